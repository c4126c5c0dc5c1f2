// The machine-readable form of a subcommand's answer.
#pragma once

#include <nlohmann/json.hpp>

namespace rb::tool {

using Json = nlohmann::ordered_json;

/// One line on stdout.
void print_json(const Json& report);
/// To `decimals` places, so that a float does not print as 3.5999999046325684.
double rounded(double value, int decimals);

}  // namespace rb::tool
