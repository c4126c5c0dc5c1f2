// Turns Tiled objects into pads, movers, doors, switches, hazards and teleporters.
#pragma once

#include "game/map/tiled/map_objects.h"

namespace rb::tiled {

bool is_machine(std::string_view class_word);
/// The box around everywhere that the machine goes.
Area machine_extent(const Object& object, const PlayedObjects& played);
void add_machines(const ObjectTarget& target, Errors& errors);

}  // namespace rb::tiled
