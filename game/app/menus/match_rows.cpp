#include "game/app/menus/match_rows.h"

#include <algorithm>
#include <cmath>

#include "game/app/maps/map_summary.h"
#include "game/app/ui/widgets.h"

namespace rb::app {
namespace {

std::string_view mode_summary(Mode mode) {
  if (is_race(mode)) return "Everybody runs the course at once, and the best time wins.";
  if (has_walkers(mode))
    return "Together, hold off the zombies and get enough civilians to the helicopter.";
  if (has_rounds(mode)) {
    return has_teams(mode) ? "One life a round, in a closing arena. The last team standing wins it."
                           : "One life a round, in a closing arena. The last one standing wins it.";
  }
  if (has_flags(mode)) return "Bring their flag to yours while yours is at home.";
  return has_teams(mode) ? "Every frag counts for your team." : "Every frag is a point.";
}

}  // namespace

std::vector<MapChoice> choices_of(std::span<const CatalogMap* const> maps) {
  std::vector<MapChoice> choices;
  for (const CatalogMap* map : maps) choices.push_back({map->source, map->title});
  return choices;
}

void map_row(Ui& ui, Box box, std::string& source, std::span<const MapChoice> choices) {
  std::vector<std::string> titles;
  for (const MapChoice& each : choices) titles.push_back(each.title);
  int index = int(std::ranges::find(choices, source, &MapChoice::source) - choices.begin()) %
              int(choices.size());
  choice(ui, box, "Map", index, titles);
  source = choices[index].source;
}

void outbreak_rows(Ui& ui, Box& list, OutbreakRules& rules) {
  choice_of(ui, next_row(list), "Difficulty", rules.difficulty, {"Easy", "Normal", "Hard"});
  slider(ui, next_row(list), "Civilians", rules.civilians, {10, OutbreakRules::max_civilians}, 10);
  int percent = int(std::lround(rules.hunt * 100));
  if (slider(ui, next_row(list), "Hunting share", percent, limits::percent, 5, "%"))
    rules.hunt = float(percent) / 100;
}

void draw_match_summary(Context& context, Box& area, MapPictures& pictures,
                        const std::shared_ptr<const Map>& map, Mode mode) {
  Painter& paint = context.ui.paint();
  pictures.draw(context, map, cut_top(area, area.size().x * 0.56F, 10));
  paint.paragraph(area, mode_summary(mode), {type::small, ink::gold});
  cut_top(area, 6);
  if (map) {
    paint.paragraph(area, is_race(mode) ? describe_course(*map) : describe_arena(*map),
                    {type::small, ink::dim});
  }
}

std::string_view score_unit(Mode mode) {
  if (has_walkers(mode)) return "";
  if (is_race(mode)) return "runs";
  if (has_rounds(mode)) return "rounds";
  return has_flags(mode) ? "captures" : "frags";
}

}  // namespace rb::app
