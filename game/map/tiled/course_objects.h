// Turns Tiled objects into a race course's checkpoints and hints.
#pragma once

#include "game/map/tiled/map_objects.h"

namespace rb::tiled {

bool is_course_object(std::string_view class_word);
/// The map has its start and its goal already, if it has them at all.
void add_course_objects(const ObjectTarget& target, Errors& errors);

}  // namespace rb::tiled
