#include "tools/tournament/ratio.h"

#include <fmt/core.h>

namespace rb::tool {

void Ratio::add(const CrawledMap& crawled, double part, double whole) {
  if (counts_.empty() || counts_.back().map != crawled.name) counts_.push_back({crawled.name});
  counts_.back().part += part;
  counts_.back().whole += whole;
}

Measurement Ratio::percent(std::string name, std::string_view counted, Measurement::Bound bound,
                           double target) const {
  const auto share = [](const Count& count) {
    return count.whole > 0 ? 100 * count.part / count.whole : 0;
  };
  Measurement measurement{std::move(name), 0, "%", bound, target};
  Count total;
  for (const Count& count : counts_) {
    measurement.by_map.emplace_back(count.map, share(count));
    total.part += count.part;
    total.whole += count.whole;
  }
  measurement.value = share(total);
  measurement.basis = fmt::format("{:.0f} {}", total.whole, counted);
  return measurement;
}

}  // namespace rb::tool
