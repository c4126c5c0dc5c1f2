// One figure of the tournament, with its target and what it was counted from.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace rb::tool {

/// Numbers that explain a figure.
struct DetailTable {
  struct Row {
    std::string name;
    std::vector<double> values;  ///< One for each column.
  };

  std::string title;
  std::vector<std::string> columns;
  std::vector<Row> rows;
};

struct Measurement {
  enum class Bound : std::uint8_t { none, at_least, at_most };

  std::string name;
  double value = 0;
  std::string unit;
  Bound bound = Bound::none;
  double target = 0;
  std::string basis;  ///< What was counted.
  /// The same figure on each map alone.
  std::vector<std::pair<std::string, double>> by_map;
  std::vector<DetailTable> details;

  bool holds() const {
    return bound == Bound::none || (bound == Bound::at_least ? value >= target : value <= target);
  }
};

using Measurements = std::vector<Measurement>;

}  // namespace rb::tool
