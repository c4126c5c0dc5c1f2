// Counts a part of a whole, over all maps and on each.
#pragma once

#include "tools/tournament/contests.h"

namespace rb::tool {

class Ratio {
 public:
  /// A map's counts are added one after another.
  void add(const CrawledMap& crawled, double part, double whole);
  /// As a percentage; `counted` names the whole, in the plural.
  Measurement percent(std::string name, std::string_view counted,
                      Measurement::Bound bound = Measurement::Bound::none, double target = 0) const;

 private:
  struct Count {
    std::string map;
    double part = 0;
    double whole = 0;
  };

  std::vector<Count> counts_;
};

}  // namespace rb::tool
