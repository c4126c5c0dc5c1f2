#include "game/world/rules.h"

#include <fmt/core.h>

#include "engine/core/error.h"
#include "engine/core/text.h"
#include "game/world/game_mode.h"

namespace rb {

std::string_view mode_name(Mode mode) { return game_mode(mode).name; }
std::string_view mode_title(Mode mode) { return game_mode(mode).title; }
int usual_score_limit(Mode mode) { return game_mode(mode).usual_score_limit; }

bool has_teams(Mode mode) { return game_mode(mode).teams; }
bool has_flags(Mode mode) { return game_mode(mode).flags; }
bool has_walkers(Mode mode) { return game_mode(mode).walkers; }
bool has_rounds(Mode mode) { return game_mode(mode).rounds; }
bool is_race(Mode mode) { return game_mode(mode).race; }

std::span<const std::string_view> mode_names() {
  static const auto names = [] {
    std::array<std::string_view, mode_count> all;
    for (int i = 0; i < mode_count; ++i) all[i] = mode_name(Mode(i));
    return all;
  }();
  return names;
}

std::vector<std::string> mode_titles() {
  std::vector<std::string> titles(mode_count);
  for (int i = 0; i < mode_count; ++i) titles[i] = mode_title(Mode(i));
  return titles;
}

std::string mode_list(std::string_view separator, std::string_view last_separator) {
  std::string list;
  for (int i = 0; i < mode_count; ++i) {
    if (i > 0) list += i + 1 < mode_count ? separator : last_separator;
    list += mode_name(Mode(i));
  }
  return list;
}

Mode parse_mode(std::string_view name) {
  for (int i = 0; i < mode_count; ++i) {
    if (keyword(name) == mode_name(Mode(i))) return Mode(i);
  }
  throw Error(fmt::format("unknown mode '{}': the modes are {}", clean_text(name, 40),
                          mode_list(", ", " and ")));
}

std::optional<std::string> why_unplayable(const Map& map, Mode mode) {
  const std::optional<std::string> lack = game_mode(mode).lacks(map);
  if (!lack) return {};
  return fmt::format("{} needs {}, which the map lacks", mode_name(mode), *lack);
}

}  // namespace rb
