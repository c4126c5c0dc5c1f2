#include "server/host/config_overrides.h"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <cstdlib>

#include "engine/core/error.h"
#include "engine/core/text.h"

namespace rb::server {
namespace {

std::string truth_word(std::string_view text) {
  const std::string word = keyword(text);
  if (word == "1" || word == "yes" || word == "on") return "true";
  return word == "0" || word == "no" || word == "off" ? "false" : word;
}

DataValue typed_value(const ConfigKey& key, std::span<const std::string> texts,
                      std::string_view origin) {
  const std::string& text = texts.back();
  if (key.shape == ConfigKey::Shape::truth)
    return DataValue::typed_text(origin, key.name, truth_word(text));
  if (key.name == "name")
    return DataValue::typed_text(origin, key.name,
                                 clean_text(text, protocol::max_server_name_bytes));
  if (key.shape == ConfigKey::Shape::value) return DataValue::typed_text(origin, key.name, text);
  const std::string_view list = trimmed(text);
  if (texts.size() == 1 && list.starts_with('[') && list.ends_with(']'))
    return DataValue::typed_toml(origin, key.name, list);
  // A command may have commas of its own.
  if (key.name == "agent") return DataValue::typed_list(origin, key.name, texts);
  std::vector<std::string> items;
  for (const std::string& each : texts) {
    for (const std::string_view item : split(each, ',')) {
      if (!trimmed(item).empty()) items.emplace_back(trimmed(item));
    }
  }
  return DataValue::typed_list(origin, key.name, items);
}

void take_environment(Config& config, const ConfigKey& key) {
  const std::string variable = variable_of(key);
  const char* value = std::getenv(variable.c_str());
  if (value == nullptr) return;
  const std::string text = value;
  // Templates leave variables empty, and only for a password does that mean something.
  if (text.empty() && !key.is_secret()) return;
  // Kubernetes sets ROPEBURN_PORT to such a text when a Service is called "ropeburn".
  if (key.name.ends_with("port") && (text.starts_with("tcp://") || text.starts_with("udp://")))
    return;
  set_typed(config, key, std::span(&text, 1), variable);
}

}  // namespace

std::string flag_of(const ConfigKey& key) {
  std::string flag = fmt::format("--{}", key.name);
  std::ranges::replace(flag, '_', '-');
  return flag;
}

std::string variable_of(const ConfigKey& key) {
  std::string variable = fmt::format("ROPEBURN_{}", key.name);
  for (char& letter : variable) letter = char(std::toupper(letter));
  return variable;
}

void set_typed(Config& config, const ConfigKey& key, std::span<const std::string> texts,
               std::string_view origin) {
  key.read(config, typed_value(key, texts, origin), {});
}

Config load_config(const Path& file, const FlagValues& flags) {
  Config config =
      file.empty() ? Config{.port_is_default = true, .fill_is_default = true} : read_config(file);
  for (const ConfigKey& key : config_keys()) {
    if (const auto given = flags.find(key.name); given != flags.end()) {
      set_typed(config, key, given->second, flag_of(key));
    } else {
      take_environment(config, key);
    }
  }
  check_consistent(config);
  return config;
}

void check_consistent(const Config& config) {
  if (config.public_limit() < 1) {
    throw Error(fmt::format("'reserved_seats' is {}, which leaves the public none of the {} seats",
                            config.reserved_seats, config.player_limit()));
  }
  if (!config.moderator_password.empty() && config.moderator_password == config.admin_password)
    throw Error("'moderator_password' must differ from 'admin_password'");
  if (!config.reserved_password.empty() && config.reserved_password == config.password)
    throw Error("'reserved_password' must differ from 'password'");
}

}  // namespace rb::server
