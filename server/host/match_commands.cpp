// The admin commands that choose what is played.
#include <fmt/ranges.h>

#include <cmath>

#include "engine/core/error.h"
#include "engine/core/folders.h"
#include "engine/core/text.h"
#include "server/host/admin_command.h"
#include "server/host/config_keys.h"
#include "server/host/server_parts.h"

namespace rb::server {
namespace {

void change_setting(const CommandCall& call, std::string_view key, const std::string& value) {
  call.parts.settings.set(key, value, call.caller.voters);
  call.parts.apply_settings();
}

Outcome play_chosen(const CommandCall& call, HostedMap chosen) {
  chosen.voted = call.caller.role == Caller::Role::vote;
  call.parts.match_host.play(std::move(chosen));
  return {"the map is now " + call.parts.match_host.hosted_map().name};
}

std::string map_list(const Config& config, MapCatalog& catalog, const std::string& playing,
                     const std::string& upcoming) {
  std::string text = "the rotation:";
  for (const RotationEntry& entry : catalog.rotation(config)) {
    const std::string name = clean_text(Path(entry.map).stem().string());
    const Mode mode = entry.mode.value_or(config.mode);
    const Rules rules = config.rules(mode, entry);
    text += fmt::format("\n{} {}, score limit {}, time limit {} s, fill {}{}{}", name,
                        mode_name(mode), rules.score_limit,
                        rules.time_limit_ticks / ticks_per_second, config.fill_for(mode, entry),
                        name == playing ? " (now)" : "", name == upcoming ? " (next)" : "");
  }
  std::vector<std::string> names;
  for (const OfferedMap& offered : catalog.offered(config)) names.push_back(offered.name);
  return fmt::format("{}\nby name: {}", text, fmt::join(names, ", "));
}

}  // namespace

std::pair<std::string, std::optional<Mode>> split_map_and_mode(const std::string& arguments) {
  for (int i = 0; i < mode_count; ++i) {
    const std::string suffix = fmt::format(" {}", mode_name(Mode(i)));
    if (keyword(arguments).ends_with(suffix))
      return {std::string(trimmed(arguments.substr(0, arguments.size() - suffix.size()))), Mode(i)};
  }
  return {arguments, {}};
}

Outcome command::map(const CommandCall& call) {
  MatchHost& match_host = call.parts.match_host;
  return Outcome::after(
      call.parts.loader,
      [&call, config = call.parts.config, catalog = match_host.rotation().catalog(),
       asked = split_map_and_mode(call.arguments), present = match_host.hosted_map().mode,
       any_file = call.caller.role == Caller::Role::admin] {
        const std::optional<OfferedMap> offered = catalog->find_offered(config, asked.first);
        if (!offered && !any_file)
          throw Error(
              fmt::format("no map is called '{}'; 'maps' lists them", clean_text(asked.first, 60)));
        const RotationEntry entry =
            offered ? offered->entry : RotationEntry{expand_home(asked.first).string()};
        const Mode played = asked.second.value_or(entry.mode.value_or(present));
        return [&call, loaded = load_hosted_map(entry, played, config.threaded)] {
          return play_chosen(call, loaded);
        };
      });
}

Outcome command::maps(const CommandCall& call) {
  Rotation& rotation = call.parts.match_host.rotation();
  return Outcome::after(
      call.parts.loader,
      [config = call.parts.config, catalog = rotation.catalog(),
       playing = call.parts.match_host.hosted_map().name,
       upcoming = rotation.upcoming() != nullptr ? rotation.upcoming()->name : ""] {
        return [text = map_list(config, *catalog, playing, upcoming)] { return Outcome{text}; };
      });
}

Outcome command::mode(const CommandCall& call) {
  const HostedMap chosen = in_mode(call.parts.match_host.hosted_map(), parse_mode(call.arguments));
  change_setting(call, "mode", call.arguments);
  play_chosen(call, chosen);
  return {fmt::format("the mode is now {}", mode_name(chosen.mode))};
}

Outcome command::next(const CommandCall& call) {
  MatchHost& match_host = call.parts.match_host;
  if (match_host.try_play_next()) return {"the map is now " + match_host.hosted_map().name};
  // The loader does its jobs in order, so the map is there after this empty one.
  return Outcome::after(call.parts.loader, [&call] { return [&call] { return next(call); }; });
}

Outcome command::restart(const CommandCall& call) {
  call.parts.match_host.play(call.parts.match_host.hosted_map());
  return {"the match starts again"};
}

Outcome command::bots(const CommandCall& call) {
  const auto [word, rest] = first_word(call.arguments);
  const double fill = parse_number(word).value_or(-1);
  if (fill < 0 || fill > max_seats || fill != std::floor(fill)) {
    throw Error(fmt::format("the fill is a number from 0 to {}, not '{}'", max_seats,
                            clean_text(word, 40)));
  }
  if (!rest.empty()) change_setting(call, "skill", skill_text(parse_skill(rest)));
  change_setting(call, "fill", word);
  call.parts.match_host.drop_entry_fill();
  return {fmt::format("bots fill the match to {}, at skill {}", call.parts.config.fill,
                      skill_text(call.parts.config.skill))};
}

Outcome command::skill(const CommandCall& call) {
  change_setting(call, "skill", skill_text(parse_skill(call.arguments)));
  return {"the bots' skill is now " + skill_text(call.parts.config.skill)};
}

Outcome command::outbreak_key(const CommandCall& call, std::string_view key) {
  change_setting(call, key, call.arguments);
  if (has_walkers(call.parts.match_host.rules().mode)) restart(call);
  return {fmt::format("{} is now {}", key, config_key(key).text(call.parts.config))};
}

}  // namespace rb::server
