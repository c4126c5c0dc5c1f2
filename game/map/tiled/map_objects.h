// Turns Tiled objects into a map's spawns, pickups and machinery.
#pragma once

#include "game/map/tiled/object.h"
#include "game/map/tiled/warnings.h"

namespace rb::tiled {

/// The objects of a map that are played and are not ground.
struct PlayedObjects {
  /// Items, machines and exits.
  std::vector<Object> things;
  /// The shapes that movers follow.
  std::vector<Object> paths;
};

/// Those of `objects` that the property names, by object reference or by name, from left to right.
/// An empty `class_word` stands for any class.
std::vector<const Object*> linked_objects(const Property& link, std::span<const Object> objects,
                                          std::string_view class_word);

/// The space that one of the things needs, which an infinite map grows to hold.
Area extent_of(const Object& object, const PlayedObjects& played);

/// What adding objects to a map works with. The map has its size.
struct ObjectTarget {
  Map& map;
  Point origin;  ///< Where Tiled shows the map's top left.
  const PlayedObjects& played;
  Warnings& warnings;

  /// `what` follows "the door ".
  void warn(const Object& object, std::string_view what) const;
};

void add_objects(const ObjectTarget& target, Errors& errors);

}  // namespace rb::tiled
