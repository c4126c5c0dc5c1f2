#include "server/host/metrics.h"

#include <fmt/format.h>

#include "engine/core/system.h"

namespace rb::server {

void Metrics::count_tick(double seconds) {
  ++ticks;
  tick_seconds += seconds;
  for (std::size_t i = 0; i < tick_bounds.size(); ++i)
    ticks_within[i] += int(seconds <= tick_bounds[i]);
}

std::string metrics_text(const Metrics& metrics) {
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
  single("players", "Humans who are connected.", metrics.humans);
  single("bots", "Bots in the match.", metrics.bots);
  single("crawl_seconds", "Time taken to crawl the present map, or to load its graph.",
         metrics.crawl_seconds);
  single("received_bytes_total", "UDP and WebSocket payload received.", metrics.traffic.bytes_in);
  single("sent_bytes_total", "UDP and WebSocket payload sent.", metrics.traffic.bytes_out);
  single("received_packets_total", "Datagrams and frames received.", metrics.traffic.packets_in);
  single("sent_packets_total", "Datagrams and frames sent.", metrics.traffic.packets_out);
  single("resident_memory_bytes", "Memory that the server takes.", resident_bytes());
  single("ping_mean_seconds", "Mean ping of the humans in the match.", metrics.mean_ping_seconds);
  single("ping_max_seconds", "Worst ping of the humans in the match.", metrics.worst_ping_seconds);
  single("unanswered_queries_total", "Queries that were over a limit.", metrics.unanswered_queries);
  single("dropped_log_lines_total", "Lines dropped because nothing read the log.",
         metrics.dropped_log_lines);
  single("storage_problems", "Kinds of file that could not be stored when last tried.",
         metrics.storage_problems);
  describe("refusals_total", "counter", "Players who were turned away.");
  for (std::size_t i = 0; i < refusal_names.size(); ++i)
    sample(fmt::format("refusals_total{{reason=\"{}\"}}", refusal_names[i]), metrics.refusals[i]);
  describe("tick_seconds", "histogram", "Time taken by a tick, with its bots and snapshots.");
  for (std::size_t i = 0; i < Metrics::tick_bounds.size(); ++i) {
    sample(fmt::format("tick_seconds_bucket{{le=\"{}\"}}", Metrics::tick_bounds[i]),
           metrics.ticks_within[i]);
  }
  sample("tick_seconds_bucket{le=\"+Inf\"}", metrics.ticks);
  sample("tick_seconds_sum", metrics.tick_seconds);
  sample("tick_seconds_count", metrics.ticks);
  return text;
}

}  // namespace rb::server
