#include "server/host/config_keys.h"

#include <fmt/ranges.h>

#include <algorithm>
#include <array>

#include "engine/core/duration.h"
#include "engine/core/error.h"
#include "engine/core/folders.h"
#include "engine/core/text.h"
#include "engine/net/endpoint.h"
#include "server/host/admin_command.h"

namespace rb::server {
namespace {

using Change = ConfigKey::Change;
using Texts = std::vector<std::string>;

constexpr int longest_seconds = 24 * 60 * 60;
constexpr int highest_score_limit = 100'000;

/// Calls `parse` on the value as text, and adds the file and line to any Error that it throws.
template <class Parse>
auto parsed(const DataValue& value, Parse&& parse) {
  const std::string text =
      value.is_text() ? value.exact_text() : std::to_string(value.whole(0, INT32_MAX));
  try {
    return parse(text);
  } catch (const Error& error) {
    value.fail(error.what());
  }
}

/// A number of seconds, or a text such as "10m".
int seconds_of(const DataValue& value, int low, int high) {
  if (!value.is_text() || parse_number(value.exact_text())) return int(value.whole(low, high));
  return parsed(value, [&](std::string text) {
    const std::string typed = clean_text(text, 40);
    const std::optional<std::int64_t> seconds = take_duration(text, 1);
    if (!seconds || !text.empty() || *seconds > high) {
      throw Error(fmt::format("'{}' is not a time of at most {}", typed, duration_text(high)));
    }
    return int(*seconds);
  });
}

std::string map_of(const DataValue& value, const Path& folder) {
  const Path path = expand_home(trimmed(value.exact_text()));
  std::error_code ignored;
  return std::filesystem::is_regular_file(folder / path, ignored) ? (folder / path).string()
                                                                  : path.string();
}

RotationEntry rotation_entry(const DataValue& value, const Path& folder) {
  if (value.is_text()) return {map_of(value, folder)};
  value.allow_only(
      std::array<std::string_view, 5>{"map", "mode", "score_limit", "time_limit", "fill"});
  const std::optional<DataValue> map = value.find("map");
  if (!map) value.fail("an entry of the rotation needs a 'map'");
  RotationEntry entry{map_of(*map, folder)};
  if (const auto mode = value.find("mode")) entry.mode = parsed(*mode, parse_mode);
  if (const auto limit = value.find("score_limit"))
    entry.score_limit = int(limit->whole(0, highest_score_limit));
  if (const auto limit = value.find("time_limit"))
    entry.time_limit = seconds_of(*limit, 0, longest_seconds);
  if (const auto fill = value.find("fill")) entry.fill = int(fill->whole(0, max_seats));
  return entry;
}

std::string entry_text(const RotationEntry& entry) {
  return entry.mode ? fmt::format("{} ({})", entry.map, mode_name(*entry.mode)) : entry.map;
}

AddressRange range_of(const DataValue& value) {
  const std::optional<AddressRange> range = parse_range(value.exact_text());
  if (!range) value.fail("an address is like \"192.0.2.7\", and a range like \"192.0.2.0/24\"");
  return *range;
}

/// A key that sets one member, by `read(value, folder)`, and shows it by `text(member)`.
template <class Member, class Read, class Text>
ConfigKey member_key(std::string_view name, Member Config::* member, std::string help, Read read,
                     Text text) {
  return {name, std::move(help),
          [member, reader = std::move(read)](Config& config, const DataValue& value,
                                             const Path& folder) {
            config.*member = reader(value, folder);
          },
          [=](const Config& config) { return std::string(text(config.*member)); }};
}

template <class Item, class Read, class Text>
ConfigKey list_key(std::string_view name, std::vector<Item> Config::* member, std::string help,
                   Read read, Text text) {
  const auto read_all = [name, reader = std::move(read)](const DataValue& value,
                                                         const Path& folder) {
    std::vector<Item> items;
    const bool lone = name == "agent" && value.is_text();
    for (const DataValue& item : lone ? std::vector{value} : value.list())
      items.push_back(reader(item, folder));
    return items;
  };
  ConfigKey key = member_key(name, member, std::move(help), read_all, [=](const auto& items) {
    Texts texts;
    for (const Item& item : items) texts.emplace_back(text(item));
    return fmt::format("{}", fmt::join(texts, ", "));
  });
  key.shape = ConfigKey::Shape::list;
  return key;
}

ConfigKey number_key(std::string_view name, int Config::* member, int low, int high,
                     std::string help) {
  return member_key(
      name, member, std::move(help),
      [=](const DataValue& value, const Path&) { return int(value.whole(low, high)); },
      [=](int number) { return number < low ? "" : std::to_string(number); });
}

ConfigKey seconds_key(std::string_view name, int Config::* member, int low, int high,
                      std::string help) {
  return member_key(
      name, member, std::move(help),
      [=](const DataValue& value, const Path&) { return seconds_of(value, low, high); },
      [](int seconds) { return std::to_string(seconds); });
}

ConfigKey truth_key(std::string_view name, bool Config::* member, std::string help) {
  ConfigKey key = member_key(
      name, member, std::move(help),
      [](const DataValue& value, const Path&) { return value.truth(); },
      [](bool truth) { return truth ? "true" : "false"; });
  key.shape = ConfigKey::Shape::truth;
  return key;
}

ConfigKey text_key(std::string_view name, std::string Config::* member, std::string help) {
  return member_key(
      name, member, std::move(help),
      [](const DataValue& value, const Path&) { return value.exact_text(); }, std::identity());
}

ConfigKey path_key(std::string_view name, Path Config::* member, std::string help) {
  const auto read = [=](const DataValue& value, const Path& folder) {
    const std::string text = value.exact_text();
    return text.empty() && name != "data_folder" ? Path() : folder / expand_home(text);
  };
  return member_key(name, member, std::move(help), read,
                    [](const Path& path) { return path.string(); });
}

ConfigKey address_key(std::string_view name, std::string Config::* member, const char* port_key,
                      std::string help) {
  const auto parse = [=](const std::string& text) {
    const net::Endpoint given = net::parse_endpoint(text, 0);
    if (given.port == 0) return given.host;
    throw Error(fmt::format("'{}' is an address alone: make it \"{}\", and set '{}' to {}", name,
                            given.host, port_key, given.port));
  };
  return member_key(
      name, member, std::move(help),
      [=](const DataValue& value, const Path&) { return parsed(value, parse); }, std::identity());
}

ConfigKey words_key(std::string_view name, Texts Config::* member,
                    const std::vector<std::string_view>& words, std::string help) {
  return list_key(
      name, member, std::move(help),
      [=](const DataValue& value, const Path&) { return std::string(words[value.choice(words)]); },
      std::identity());
}

/// The key, which also clears a note that the host has not set it.
ConfigKey clearing(bool Config::* is_default, ConfigKey key) {
  key.read = [is_default, read = key.read](Config& config, const DataValue& value,
                                           const Path& folder) {
    read(config, value, folder);
    config.*is_default = false;
  };
  return key;
}

ConfigKey needs(Change change, ConfigKey key) {
  key.change = change;
  return key;
}

std::vector<ConfigKey> access_keys() {
  const auto master = [](const DataValue& value, const Path&) {
    parsed(value, [](auto& text) { return net::parse_endpoint(text, 1); });
    return value.exact_text();
  };
  const auto server_name = [](const DataValue& value, const Path&) {
    return value.text(protocol::max_server_name_bytes);
  };
  using enum Change;
  return {
      needs(restart, address_key("bind", &Config::bind, "port", "The address to listen on")),
      needs(restart, clearing(&Config::port_is_default,
                              number_key("port", &Config::port, 0, 65535, "0 picks a free one"))),
      member_key("name", &Config::name, "As players see it", server_name, std::identity()),
      text_key("message", &Config::message, "Shown to each player who joins"),
      text_key("password", &Config::password, "To join"),
      needs(reload, text_key("admin_password", &Config::admin_password, "For every command")),
      needs(reload, text_key("moderator_password", &Config::moderator_password,
                             "For the moderators' commands")),
      needs(reload, words_key("moderator_commands", &Config::moderator_commands,
                              admin_command_names(), "The commands that moderators may use")),
      needs(reload, list_key("masters", &Config::masters, "dpmaster servers to be listed on",
                             master, std::identity())),
      needs(reload, truth_key("require_encryption", &Config::require_encryption,
                              "Refuse clients that cannot encrypt")),
      needs(restart, path_key("identity_file", &Config::identity_file, "The server's secret key")),
      number_key("max_players", &Config::max_players, 1, max_seats, "16, or the fill if more"),
      number_key("max_per_address", &Config::max_per_address, 0, max_seats, "0 for no limit"),
      number_key("reserved_seats", &Config::reserved_seats, 0, max_seats - 1,
                 "How many of the seats are not for the public"),
      needs(reload, text_key("reserved_password", &Config::reserved_password,
                             "To join on a reserved seat")),
      needs(reload,
            list_key(
                "reserved_for", &Config::reserved_for,
                "Addresses and ranges that may take a reserved seat",
                [](const DataValue& value, const Path&) { return range_of(value); }, range_text)),
      seconds_key("load_limit", &Config::load_limit, 0, longest_seconds,
                  "Seconds that a client has to load a map; 0 for any"),
      truth_key("votes", &Config::votes, "Whether players can call votes"),
      words_key("allowed_votes", &Config::allowed_votes,
                {vote_subjects.begin(), vote_subjects.end()}, "What they can vote on")};
}

std::vector<ConfigKey> match_keys() {
  const auto mode = [](const DataValue& value, const Path&) { return parsed(value, parse_mode); };
  const auto skill = [](const DataValue& value, const Path&) { return parsed(value, parse_skill); };
  const auto character = [](const DataValue& value, const Path&) {
    return keyword(value.text(64));
  };
  const auto command = [](const DataValue& value, const Path&) { return value.exact_text(); };
  return {
      member_key("map", &Config::map, "A Tiled map, or a stock map's name", map_of,
                 std::identity()),
      member_key("mode", &Config::mode, mode_list(), mode, mode_name),
      list_key("rotation", &Config::rotation, "The maps that take turns", rotation_entry,
               entry_text),
      truth_key("instagib", &Config::instagib, "Railguns only, and every hit kills"),
      truth_key("friendly_fire", &Config::friendly_fire, "Team-mates can hurt each other"),
      number_key("score_limit", &Config::score_limit, 0, highest_score_limit,
                 "0 for none; by default the mode's own"),
      seconds_key("time_limit", &Config::time_limit, 0, longest_seconds, "In seconds; 0 for none"),
      seconds_key("warmup", &Config::warmup, 0, longest_seconds, "Seconds before scores count"),
      seconds_key("countdown", &Config::countdown, 0, 60, "Seconds before play starts"),
      seconds_key("results", &Config::results, 1, 600, "Seconds for which results are shown"),
      seconds_key("idle_limit", &Config::idle_limit, 0, longest_seconds,
                  "Seconds until an idle player spectates"),
      number_key("rewind_ms", &Config::rewind_ms, 0,
                 Rules::max_rewind_ticks * 1000 / ticks_per_second,
                 "The furthest back that a shot is judged"),
      {"civilians", "How many an outbreak starts with",
       [](Config& config, const DataValue& value, const Path&) {
         config.outbreak.civilians = int(value.whole(1, OutbreakRules::max_civilians));
       },
       [](const Config& config) { return std::to_string(config.outbreak.civilians); }},
      {"hunt", "The share of zombies' decisions that are to hunt, from 0 to 1",
       [](Config& config, const DataValue& value, const Path&) {
         config.outbreak.hunt = value.number(0, 1);
       },
       [](const Config& config) { return fmt::format("{}", config.outbreak.hunt); }},
      {"difficulty", "Of an outbreak: easy, normal or hard",
       [](Config& config, const DataValue& value, const Path&) {
         config.outbreak.difficulty = parsed(value, parse_difficulty);
       },
       [](const Config& config) {
         return std::string(difficulty_names()[int(config.outbreak.difficulty)]);
       }},
      clearing(&Config::fill_is_default, number_key("fill", &Config::fill, 0, max_seats,
                                                    "Bots top the match up to this many")),
      member_key("skill", &Config::skill, "Of the bots: 1 to 5, or auto", skill, skill_text),
      list_key("characters", &Config::characters, "The bot characters that may join", character,
               std::identity()),
      needs(Change::restart,
            list_key("agent", &Config::agents, "Seat a program as one more bot: COMMAND", command,
                     std::identity())),
      truth_key("learn", &Config::learn, "Bots take up moves that they see players make")};
}

std::vector<ConfigKey> record_keys() {
  using enum Change;
  return {
      truth_key("record", &Config::record, "Write a replay of each match"),
      needs(reload, number_key("replay_megabytes", &Config::replay_megabytes, 1, 1'000'000,
                               "Past this, the oldest replays are removed")),
      needs(reload,
            path_key("results_file", &Config::results_file, "Gets a JSON line for each match")),
      needs(restart,
            path_key("data_folder", &Config::data_folder, "For bans, learned moves and replays")),
      needs(restart, truth_key("log_json", &Config::log_json, "Log a JSON object on each line")),
      needs(restart,
            address_key("http_bind", &Config::http_bind, "http_port", "The address for HTTP")),
      needs(restart,
            number_key("http_port", &Config::http_port, 0, 65535, "Serve /healthz and /metrics")),
      seconds_key("agones_join_wait", &Config::agones_join_wait, 1, longest_seconds,
                  "Seconds until an allocation that nobody joins is given up"),
      seconds_key("agones_empty_wait", &Config::agones_empty_wait, 0, longest_seconds,
                  "Seconds for which the last player may still come back")};
}

std::vector<ConfigKey> web_keys() {
  const auto address = [](const DataValue& value, const Path&) {
    return parsed(value, [](const std::string& typed) {
      std::string text(trimmed(typed));
      if (text.starts_with('[') && text.ends_with(']')) text = text.substr(1, text.size() - 2);
      if (text.empty() || net::parse_host(text) || net::parse_endpoint(text, 0).port == 0)
        return text;
      throw Error("'web_bind' is an address alone: its port goes in 'web_port'");
    });
  };
  std::vector<ConfigKey> keys{
      number_key("web_port", &Config::web_port, 0, 65535,
                 "Serve the game to browsers, and take their players, on this TCP port"),
      member_key("web_bind", &Config::web_bind, "The address for that port, if not that of 'bind'",
                 address, std::identity()),
      path_key("web_root", &Config::web_root, "The site's folder, if not the installed one"),
      list_key(
          "web_proxies", &Config::web_proxies,
          "Addresses and ranges of the proxies whose X-Forwarded-For is believed",
          [](const DataValue& value, const Path&) { return range_of(value); }, range_text)};
  for (ConfigKey& key : keys) key.change = Change::restart;
  return keys;
}

}  // namespace

std::span<const ConfigKey> config_keys() {
  static const std::vector<ConfigKey> keys = [] {
    std::vector<ConfigKey> all = access_keys();
    for (const std::vector<ConfigKey>& more : {match_keys(), record_keys(), web_keys()})
      all.insert(all.end(), more.begin(), more.end());
    return all;
  }();
  return keys;
}

const ConfigKey& config_key(std::string_view name) {
  std::string word = keyword(name);
  std::ranges::replace(word, '-', '_');
  std::vector<std::string_view> names;
  for (const ConfigKey& key : config_keys()) {
    if (key.name == word) return key;
    names.push_back(key.name);
  }
  throw Error(fmt::format("unknown key '{}'; did you mean '{}'?", clean_text(name, 40),
                          nearest_word(word, names)));
}

}  // namespace rb::server
