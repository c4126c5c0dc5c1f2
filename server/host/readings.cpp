#include "server/host/readings.h"

#include <fmt/format.h>

namespace rb::server {

void Readings::count_tick(double seconds) {
  ++ticks;
  tick_seconds += seconds;
  for (std::size_t i = 0; i < tick_bounds.size(); ++i)
    ticks_within[i] += int(seconds <= tick_bounds[i]);
}

std::string metrics_text(const Readings& readings) {
  std::string text;
  const auto describe = [&](std::string_view name, std::string_view type, std::string_view help) {
    text += fmt::format("# HELP ropeburn_{0} {1}\n# TYPE ropeburn_{0} {2}\n", name, help, type);
  };
  const auto sample = [&](std::string_view name, auto value) {
    text += fmt::format("ropeburn_{} {}\n", name, value);
  };
  const auto single = [&](std::string_view name, std::string_view help, auto value) {
    describe(name, name.ends_with("_total") ? "counter" : "gauge", help);
    sample(name, value);
  };
  single("players", "Humans who are connected.", readings.humans);
  single("bots", "Bots in the match.", readings.bots);
  single("crawl_seconds", "Time taken to crawl the present map, or to load its graph.",
         readings.crawl_seconds);
  single("received_bytes_total", "UDP payload received.", readings.traffic.bytes_in);
  single("sent_bytes_total", "UDP payload sent.", readings.traffic.bytes_out);
  single("received_packets_total", "Datagrams received.", readings.traffic.packets_in);
  single("sent_packets_total", "Datagrams sent.", readings.traffic.packets_out);
  describe("tick_seconds", "histogram", "Time taken by a tick, with its bots and snapshots.");
  for (std::size_t i = 0; i < Readings::tick_bounds.size(); ++i) {
    sample(fmt::format("tick_seconds_bucket{{le=\"{}\"}}", Readings::tick_bounds[i]),
           readings.ticks_within[i]);
  }
  sample("tick_seconds_bucket{le=\"+Inf\"}", readings.ticks);
  sample("tick_seconds_sum", readings.tick_seconds);
  sample("tick_seconds_count", readings.ticks);
  return text;
}

}  // namespace rb::server
