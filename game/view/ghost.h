// A recorded run of a race, shown as a translucent figure.
#pragma once

#include <string>

#include "engine/platform/colour.h"
#include "game/movement/body.h"

namespace rb::view {

struct Ghost {
  enum class Kind : std::uint8_t { best, bot };

  Kind kind = Kind::best;  ///< Decides its colour. There is at most one ghost of each kind.
  std::string label;       ///< Written over it, such as "Your best".
  Body body;               ///< Already where it should be drawn.
  Aim aim;

  platform::Colour colour() const {
    return platform::rgb(kind == Kind::best ? 0xFFE08A : 0x8FE9FF);
  }
};

}  // namespace rb::view
