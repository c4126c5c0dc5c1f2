#include "game/progress/ladder.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "engine/core/data_file.h"
#include "engine/core/text.h"
#include "game/progress/profile.h"
#include "game/world/state.h"

namespace rb::progress {
namespace {

/// Reads a list of "CHARACTER:SKILL", or a single one without brackets.
void read_bots(const DataValue& table, std::string_view key, bool ally, Rung& rung) {
  const std::optional<DataValue> value = table.find(key);
  if (!value) return;
  for (const DataValue& each : value->is_list() ? value->list() : std::vector{*value}) {
    const std::string text = each.text(100);
    const std::vector<std::string_view> parts = split(text, ':');
    const double skill = parts.size() == 2 ? parse_number(parts[1]).value_or(0) : 0;
    if (skill < 1 || skill > 5 || skill != std::floor(skill) || keyword(parts[0]).empty())
      each.fail(
          fmt::format("'{}' must be a character and a skill from 1 to 5, as in 'chaser:3'", text));
    if (std::ssize(rung.bots) == max_seats - 1)
      each.fail(fmt::format("a match has room for {} bots", max_seats - 1));
    rung.bots.push_back({keyword(parts[0]), int(skill), ally});
  }
}

Rung read_rung(const DataValue& table) {
  constexpr std::array<std::string_view, 13> keys{
      "id",       "title",     "intro",  "map",        "mode",      "score_limit", "minutes",
      "instagib", "opponents", "allies", "difficulty", "civilians", "hunt"};
  table.allow_only(keys);
  Rung rung;
  rung.id = keyword(table.at("id").text(max_rung_id_bytes));
  rung.title = table.at("title").text(60);
  rung.intro = table.at("intro").text(300);
  rung.map = table.at("map").text(100);
  rung.mode = Mode(table.at("mode").choice(mode_names()));
  rung.score_limit = usual_score_limit(rung.mode);
  if (const auto limit = table.find("score_limit")) rung.score_limit = int(limit->whole(1, 500));
  if (const auto minutes = table.find("minutes")) rung.minutes = int(minutes->whole(0, 120));
  if (const auto instagib = table.find("instagib")) rung.instagib = instagib->truth();
  if (const auto difficulty = table.find("difficulty"))
    rung.outbreak.difficulty = Difficulty(difficulty->choice(difficulty_names()));
  if (const auto civilians = table.find("civilians"))
    rung.outbreak.civilians = int(civilians->whole(1, OutbreakRules::max_civilians));
  table.read_number("hunt", rung.outbreak.hunt, 0, 1);
  read_bots(table, "opponents", false, rung);
  read_bots(table, "allies", true, rung);
  if (rung.bots.empty()) table.fail("a match needs 'opponents' or 'allies'");
  if (!rung.bots.front().ally && has_walkers(rung.mode))
    table.at("opponents").fail("in an outbreak all the bots are allies");
  if (rung.bots.back().ally && !has_teams(rung.mode) && !has_walkers(rung.mode))
    table.at("allies").fail(fmt::format("there are no allies in {}", mode_name(rung.mode)));
  return rung;
}

}  // namespace

Ladder read_ladder(const Path& file) {
  const DataValue top = DataValue::read(file);
  top.allow_only(std::array<std::string_view, 2>{"format", "match"});
  Ladder ladder;
  for (const DataValue& table : top.at("match").list()) {
    if (std::ssize(ladder) == max_rungs)
      table.fail(fmt::format("a ladder has at most {} matches", max_rungs));
    const Rung rung = read_rung(table);
    if (std::ranges::count(ladder, rung.id, &Rung::id) > 0)
      table.at("id").fail(fmt::format("an earlier match has the id '{}'", rung.id));
    ladder.push_back(rung);
  }
  if (ladder.empty()) top.at("match").fail("a ladder needs a match");
  return ladder;
}

bool is_open(const Ladder& ladder, const std::set<std::string>& won, int index) {
  return index == 0 || won.contains(ladder[index].id) || won.contains(ladder[index - 1].id);
}

int count_won(const Ladder& ladder, const std::set<std::string>& won) {
  return int(
      std::ranges::count_if(ladder, [&](const Rung& rung) { return won.contains(rung.id); }));
}

int next_rung(const Ladder& ladder, const std::set<std::string>& won) {
  int index = 0;
  while (index + 1 < std::ssize(ladder) && won.contains(ladder[index].id)) ++index;
  return index;
}

}  // namespace rb::progress
