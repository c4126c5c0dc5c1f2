#include "game/world/rules.h"

#include <fmt/core.h>

#include "engine/core/error.h"
#include "engine/core/text.h"
#include "game/world/game_mode.h"

namespace rb {

std::string_view mode_name(Mode mode) { return game_mode(mode).name; }
std::string_view mode_title(Mode mode) { return game_mode(mode).title; }
int usual_score_limit(Mode mode) { return game_mode(mode).usual_score_limit; }

Mode parse_mode(std::string_view name) {
  std::string known;
  for (int i = 0; i < mode_count; ++i) {
    if (keyword(name) == mode_name(Mode(i))) return Mode(i);
    known += i == 0 ? "" : i + 1 < mode_count ? ", " : " and ";
    known += mode_name(Mode(i));
  }
  throw Error(fmt::format("unknown mode '{}': the modes are {}", clean_text(name, 40), known));
}

std::optional<std::string> why_unplayable(const Map& map, Mode mode) {
  const std::optional<std::string> lack = game_mode(mode).lacks(map);
  if (!lack) return {};
  return fmt::format("{} needs {}, which the map lacks", mode_name(mode), *lack);
}

}  // namespace rb
