#include "tools/libraries/tournament/ratio.h"

#include <fmt/core.h>

#include <algorithm>

namespace rb::tool {
namespace {

double median_of(std::vector<double> values) {
  std::ranges::sort(values);
  return (values[(values.size() - 1) / 2] + values[values.size() / 2]) / 2;
}

}  // namespace

void Ratio::add(const CrawledMap& crawled, Share share) {
  if (counts_.empty() || counts_.back().first != crawled.name) {
    counts_.emplace_back(crawled.name, Share{});
  }
  counts_.back().second += share;
}

void Ratio::add_time(const CrawledMap& crawled, Share ticks) {
  add(crawled, ticks.part / ticks_per_second, ticks.whole / ticks_per_second);
}

Share Ratio::total() const {
  Share sum;
  for (const auto& [map, share] : counts_) sum += share;
  return sum;
}

Measurement Ratio::percent(std::string name, std::string_view counted, Measurement::Bound bound,
                           double target) const {
  Measurement measurement{std::move(name), 100 * total().fraction(), "%", bound, target};
  for (const auto& [map, share] : counts_) {
    measurement.by_map.emplace_back(map, 100 * share.fraction());
  }
  measurement.basis = fmt::format("{:.0f} {}", total().whole, counted);
  return measurement;
}

Measurement Ratio::times(const Ratio& other, std::string name, std::string_view counted,
                         double at_least) const {
  const auto quotient = [](Share one, Share another) {
    return Share{one.fraction(), another.fraction()}.fraction();
  };
  Measurement measurement{std::move(name), quotient(total(), other.total()), "x",
                          Measurement::Bound::at_least, at_least};
  for (std::size_t i = 0; i < counts_.size(); ++i) {
    measurement.by_map.emplace_back(counts_[i].first,
                                    quotient(counts_[i].second, other.counts_[i].second));
  }
  measurement.basis =
      fmt::format("{:.3g} against {:.3g}, over {:.0f} {}", total().fraction(),
                  other.total().fraction(), total().whole + other.total().whole, counted);
  return measurement;
}

void Median::add(const CrawledMap& crawled, double value) {
  if (values_.empty() || values_.back().first != crawled.name) {
    values_.emplace_back(crawled.name, std::vector<double>());
  }
  values_.back().second.push_back(value);
}

Measurement Median::at_most(std::string name, std::string unit, std::string_view counted,
                            double target) const {
  Measurement measurement{std::move(name), 0, std::move(unit), Measurement::Bound::at_most, target};
  std::vector<double> all;
  for (const auto& [map, values] : values_) {
    measurement.by_map.emplace_back(map, median_of(values));
    all.insert(all.end(), values.begin(), values.end());
  }
  measurement.value = median_of(all);
  measurement.basis = fmt::format("{} {}", all.size(), counted);
  return measurement;
}

}  // namespace rb::tool
