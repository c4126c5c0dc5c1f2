#include "tools/programs/tool/report.h"

#include <cmath>
#include <cstdio>

namespace rb::tool {

void print_json(const Json& report) {
  std::puts(report.dump(-1, ' ', false, Json::error_handler_t::replace).c_str());
}

double rounded(double value, int decimals) {
  const double scale = std::pow(10.0, decimals);
  return std::round(value * scale) / scale;
}

}  // namespace rb::tool
