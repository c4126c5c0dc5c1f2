// Sums up samples into a Measurement, over all maps and on each.
#pragma once

#include "tools/libraries/tournament/crawled_map.h"
#include "tools/libraries/tournament/measurement.h"
#include "tools/libraries/tournament/trace_measures.h"

namespace rb::tool {

/// A part of a whole.
class Ratio {
 public:
  /// A map's counts are added one after another.
  void add(const CrawledMap& crawled, Share share);
  void add(const CrawledMap& crawled, double part, double whole) { add(crawled, {part, whole}); }
  /// Adds a share of ticks as a share of seconds.
  void add_time(const CrawledMap& crawled, Share ticks);

  bool empty() const { return counts_.empty(); }
  Share total() const;
  /// As a percentage; `counted` names the whole, in the plural.
  Measurement percent(std::string name, std::string_view counted,
                      Measurement::Bound bound = Measurement::Bound::none, double target = 0) const;
  /// How many times as large this ratio is as another one, which covers the same maps.
  Measurement times(const Ratio& other, std::string name, std::string_view counted,
                    double at_least) const;

 private:
  std::vector<std::pair<std::string, Share>> counts_;
};

class Median {
 public:
  /// A map's values are added one after another.
  void add(const CrawledMap& crawled, double value);

  bool empty() const { return values_.empty(); }
  Measurement at_most(std::string name, std::string unit, std::string_view counted,
                      double target) const;

 private:
  std::vector<std::pair<std::string, std::vector<double>>> values_;
};

}  // namespace rb::tool
