#include "server/host/config.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "engine/core/data_file.h"
#include "engine/core/error.h"
#include "engine/core/folders.h"
#include "engine/core/text.h"
#include "engine/net/address.h"

namespace rb::server {
namespace {

constexpr int usual_player_limit = 16;
constexpr int longest_seconds = 24 * 60 * 60;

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

std::string map_of(const DataValue& value, const Path& folder) {
  const std::string text(trimmed(value.exact_text()));
  std::error_code ignored;
  return std::filesystem::is_regular_file(folder / text, ignored) ? (folder / text).string() : text;
}

RotationEntry rotation_entry(const DataValue& value, const Path& folder) {
  if (value.is_text()) return {map_of(value, folder)};
  value.allow_only(std::array<std::string_view, 2>{"map", "mode"});
  const std::optional<DataValue> map = value.find("map");
  if (!map) value.fail("an entry of the rotation needs a 'map'");
  RotationEntry entry{map_of(*map, folder)};
  if (const auto mode = value.find("mode")) entry.mode = parsed(*mode, parse_mode);
  return entry;
}

/// Reads each key that the file has, and notes each that it may have.
class KeyReader {
 public:
  explicit KeyReader(const Path& file) : top_(DataValue::read(file)) {}

  template <class Read>
  void with(std::string_view key, Read&& read) {
    keys_.push_back(key);
    if (const std::optional<DataValue> value = top_.find(key)) read(*value);
  }
  void number(std::string_view key, int& target, int low, int high) {
    with(key, [&](const DataValue& value) { target = int(value.whole(low, high)); });
  }
  void truth(std::string_view key, bool& target) {
    with(key, [&](const DataValue& value) { target = value.truth(); });
  }
  void text(std::string_view key, std::string& target) {
    with(key, [&](const DataValue& value) { target = value.exact_text(); });
  }
  /// An address and its port, which may have a key of its own or follow the address.
  void endpoint(std::string_view host_key, std::string& host, std::string_view port_key,
                int& port) {
    number(port_key, port, 0, 65535);
    with(host_key, [&](const DataValue& value) {
      const net::Endpoint given =
          parsed(value, [](auto& written) { return net::parse_endpoint(written, 0); });
      host = given.host;
      if (given.port == 0) return;
      if (top_.find(port_key) && port != given.port) {
        value.fail(fmt::format("'{}' names port {}, but '{}' is {}; keep one of them", host_key,
                               given.port, port_key, port));
      }
      port = given.port;
    });
  }
  void refuse_others() const { top_.allow_only(keys_); }

 private:
  DataValue top_;
  std::vector<std::string_view> keys_{"format"};
};

}  // namespace

int parse_skill(std::string_view text) {
  const std::string word = keyword(text);
  if (word == "auto") return 0;
  if (word.size() == 1 && word[0] >= '1' && word[0] <= '5') return word[0] - '0';
  throw Error(fmt::format("the skill is 1 to 5 or auto, not '{}'", clean_text(text, 40)));
}

std::string skill_text(int skill) { return skill == 0 ? "auto" : std::to_string(skill); }

int Config::player_limit() const {
  return max_players > 0 ? max_players : std::max(usual_player_limit, fill);
}

Path Config::data() const { return data_folder.empty() ? rb::data_folder() : data_folder; }

Rules Config::rules(Mode played) const {
  return {.mode = played,
          .instagib = instagib,
          .friendly_fire = friendly_fire,
          .score_limit = score_limit < 0 ? usual_score_limit(played) : score_limit,
          .time_limit_ticks = to_ticks(time_limit),
          .warmup_ticks = to_ticks(warmup),
          .countdown_ticks = to_ticks(countdown),
          .results_ticks = to_ticks(results),
          .rewind_ticks = to_ticks(rewind_ms / 1000.0)};
}

Config read_config(const Path& file) {
  const Path folder = file.parent_path();
  Config config;
  KeyReader keys(file);
  keys.endpoint("bind", config.bind, "port", config.port);
  keys.with("name",
            [&](auto& value) { config.name = value.text(protocol::max_server_name_bytes); });
  keys.text("message", config.message);
  keys.text("password", config.password);
  keys.text("admin_password", config.admin_password);
  keys.with("masters", [&](auto& value) {
    for (const DataValue& master : value.list()) {
      parsed(master, [](auto& text) { return net::parse_endpoint(text, 1); });
      config.masters.push_back(master.exact_text());
    }
  });
  keys.with("map", [&](auto& value) { config.map = map_of(value, folder); });
  keys.with("mode", [&](auto& value) { config.mode = parsed(value, parse_mode); });
  keys.with("rotation", [&](auto& value) {
    for (const DataValue& entry : value.list())
      config.rotation.push_back(rotation_entry(entry, folder));
  });
  keys.truth("instagib", config.instagib);
  keys.truth("friendly_fire", config.friendly_fire);
  keys.number("score_limit", config.score_limit, 0, 100'000);
  keys.number("time_limit", config.time_limit, 0, longest_seconds);
  keys.number("warmup", config.warmup, 0, longest_seconds);
  keys.number("countdown", config.countdown, 0, 60);
  keys.number("results", config.results, 1, 600);
  keys.number("idle_limit", config.idle_limit, 0, longest_seconds);
  keys.number("rewind_ms", config.rewind_ms, 0, Rules::max_rewind_ticks * 1000 / ticks_per_second);
  keys.number("max_players", config.max_players, 1, max_seats);
  keys.number("fill", config.fill, 0, max_seats);
  keys.with("skill", [&](auto& value) { config.skill = parsed(value, parse_skill); });
  keys.with("characters", [&](auto& value) {
    for (const DataValue& name : value.list()) config.characters.push_back(keyword(name.text(64)));
  });
  keys.with("agent", [&](const DataValue& value) {
    for (const DataValue& command : value.is_text() ? std::vector{value} : value.list()) {
      config.agents.push_back(command.exact_text());
    }
  });
  keys.truth("learn", config.learn);
  keys.truth("votes", config.votes);
  keys.truth("record", config.record);
  keys.number("replay_megabytes", config.replay_megabytes, 1, 1'000'000);
  keys.with("results_file", [&](auto& value) {
    if (!value.exact_text().empty()) config.results_file = folder / value.exact_text();
  });
  keys.with("data_folder", [&](auto& value) { config.data_folder = folder / value.exact_text(); });
  keys.endpoint("http_bind", config.http_bind, "http_port", config.http_port);
  keys.refuse_others();
  return config;
}

}  // namespace rb::server
