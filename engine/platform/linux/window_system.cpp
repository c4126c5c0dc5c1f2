// The desktop entry registers the game's links, and errors go to the standard error.
#include "engine/platform/window_system.h"

namespace rb::platform {

void prepare_program() {}
void show_fatal_error(const std::string& /*message*/) {}

}  // namespace rb::platform
