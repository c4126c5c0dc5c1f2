// The rows that the setup page and the vote page share: a mode, a map that suits it, and its rules.
#pragma once

#include <string>

#include "game/app/context.h"
#include "game/app/maps/map_catalog.h"
#include "game/app/maps/map_pictures.h"

namespace rb::app {

/// One of the maps to choose from. An empty source stands for no one map.
struct MapChoice {
  std::string source;
  std::string title;
};

std::vector<MapChoice> choices_of(std::span<const CatalogMap* const> maps);
/// A `source` that is not among the choices becomes the first. There must be one.
void map_row(Ui& ui, Box box, std::string& source, std::span<const MapChoice> choices);
void outbreak_rows(Ui& ui, Box& list, OutbreakRules& rules);

/// Draws the map's preview, what it is like, and what the mode is. Shrinks `area` from the top.
void draw_match_summary(Context& context, Box& area, MapPictures& pictures,
                        const std::shared_ptr<const Map>& map, Mode mode);

/// What the mode's score limit counts, such as "frags"; empty when it has none.
std::string_view score_unit(Mode mode);

}  // namespace rb::app
