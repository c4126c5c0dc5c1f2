// The class defaults and enums of the Tiled project that a map belongs to.
#pragma once

#include "game/map/tiled/sources.h"
#include "game/map/tiled/warnings.h"

namespace rb::tiled {

class Project {
 public:
  /// Reads the nearest `.tiled-project` in the map's folder or above it, if there is one. One that
  /// cannot be read draws a warning, and the map is read without it.
  Project(const Path& map_file, Sources& sources, Warnings& warnings);

  /// Why the project cannot be read; empty when it can, or when there is none.
  const std::string& fault() const { return fault_; }
  /// Null when the project does not have the class.
  const Properties* defaults_of(std::string_view class_word) const;
  /// The property's value as a keyword; for an enum that is stored as a number, the value's name.
  std::string word_of(const Property& property) const;

 private:
  struct Enum {
    std::vector<std::string> values;
    bool as_flags = false;
  };

  void add_types(const Element& project, const Path& file, Sources& sources);

  std::string fault_;
  std::map<std::string, Properties, std::less<>> classes_;
  std::map<std::string, Enum, std::less<>> enums_;
};

/// The defaults that the kit's project gives a class of object, which hold also for a map that has
/// no project beside it. Null for a class that has none.
const Properties* kit_defaults_of(std::string_view class_word);

}  // namespace rb::tiled
