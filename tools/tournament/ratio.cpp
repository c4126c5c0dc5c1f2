#include "tools/tournament/ratio.h"

#include <fmt/core.h>

namespace rb::tool {

void Ratio::add(const Venue& venue, double part, double whole) {
  if (counts_.empty() || counts_.back().map != venue.name) counts_.push_back({venue.name});
  counts_.back().part += part;
  counts_.back().whole += whole;
}

Figure Ratio::percent(std::string name, std::string_view counted, Figure::Bound bound,
                      double target) const {
  const auto share = [](const Count& count) {
    return count.whole > 0 ? 100 * count.part / count.whole : 0;
  };
  Figure figure{std::move(name), 0, "%", bound, target};
  Count total;
  for (const Count& count : counts_) {
    figure.by_map.emplace_back(count.map, share(count));
    total.part += count.part;
    total.whole += count.whole;
  }
  figure.value = share(total);
  figure.basis = fmt::format("{:.0f} {}", total.whole, counted);
  return figure;
}

}  // namespace rb::tool
