#include "server/host/config.h"

#include <fmt/format.h>

#include <algorithm>

#include "engine/core/error.h"
#include "engine/core/folders.h"
#include "engine/core/text.h"
#include "engine/net/web_server.h"
#include "server/host/config_keys.h"

namespace rb::server {
namespace {

constexpr int usual_player_limit = 16;
constexpr int usual_fill_against_walkers = 4;

}  // namespace

int parse_skill(std::string_view text) {
  const std::string word = keyword(text);
  if (word == "auto") return 0;
  if (word.size() == 1 && word[0] >= '1' && word[0] <= '5') return word[0] - '0';
  throw Error(fmt::format("the skill is 1 to 5 or auto, not '{}'", clean_text(text, 40)));
}

std::string skill_text(int skill) { return skill == 0 ? "auto" : std::to_string(skill); }

int Config::player_limit() const {
  if (max_players > 0) return max_players;
  int limit = std::max(usual_player_limit, fill);
  for (const RotationEntry& entry : rotation) limit = std::max(limit, entry.fill.value_or(0));
  return limit;
}

bool Config::allows_vote(std::string_view subject) const {
  return votes && std::ranges::count(allowed_votes, subject) > 0;
}

int Config::fill_for(Mode played, const RotationEntry& entry) const {
  return entry.fill.value_or(fill_is_default && has_walkers(played) ? usual_fill_against_walkers
                                                                    : fill);
}

Path Config::site() const { return web_root.empty() ? net::shipped_site() : web_root; }

Path Config::data() const { return data_folder.empty() ? rb::data_folder() : data_folder; }

Rules Config::rules(Mode played, const RotationEntry& entry) const {
  // An entry's limit counts in the points of its own mode.
  const int limit =
      entry.mode.value_or(played) == played ? entry.score_limit.value_or(score_limit) : score_limit;
  return {.mode = played,
          .instagib = instagib,
          .friendly_fire = friendly_fire,
          .score_limit = limit < 0 ? usual_score_limit(played) : limit,
          .time_limit_ticks = to_ticks(entry.time_limit.value_or(time_limit)),
          .warmup_ticks = to_ticks(warmup),
          .countdown_ticks = to_ticks(countdown),
          .results_ticks = to_ticks(results),
          .rewind_ticks = to_ticks(rewind_ms / 1000.0),
          .outbreak = has_walkers(played) ? outbreak : OutbreakRules{},
          .rewind_projectiles = true,
          .spread_spawns = true,
          .balance_humans = !is_private};
}

Config read_config(const Path& file) {
  const DataValue top = DataValue::read(file);
  Config config{.port_is_default = true, .fill_is_default = true};
  std::vector<std::string_view> names{"format"};
  for (const ConfigKey& key : config_keys()) {
    names.push_back(key.name);
    if (const std::optional<DataValue> value = top.find(key.name))
      key.read(config, *value, file.parent_path());
  }
  top.allow_only(names);
  return config;
}

}  // namespace rb::server
