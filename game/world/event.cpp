#include "game/world/event.h"

#include <array>

namespace rb {

std::string_view cause_name(Cause cause) {
  constexpr std::array names{"weapon", "fall", "lava", "pit", "hazard", "crushed"};
  return names.at(std::size_t(cause));
}

}  // namespace rb
