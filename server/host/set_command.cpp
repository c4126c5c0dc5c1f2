// The admin command that shows and changes a running server's settings.
#include <fmt/format.h>

#include <algorithm>

#include "engine/core/error.h"
#include "engine/core/stored_files.h"
#include "engine/core/text.h"
#include "server/host/admin_command.h"
#include "server/host/config_check.h"
#include "server/host/config_keys.h"
#include "server/host/server_parts.h"

namespace rb::server {
namespace {

std::string setting_line(const ConfigKey& key, const Config& config) {
  const std::string text = key.text(config);
  return fmt::format("{} = {}", key.name,
                     text.empty()      ? "(not set)"
                     : key.is_secret() ? "(hidden)"
                                       : clean_text(text));
}

/// Reads "KEY", "KEY VALUE" or "KEY = VALUE". Quotes around the value are dropped.
std::pair<std::string, std::optional<std::string>> split_assignment(std::string_view text) {
  const std::size_t end = std::min(text.find_first_of(" ="), text.size());
  const std::string key(text.substr(0, end));
  std::string_view value = trimmed(text.substr(end));
  if (value.empty()) return {key, {}};
  if (value.starts_with('=')) value = trimmed(value.substr(1));
  for (const char quote : {'"', '\''}) {
    if (value.size() > 1 && value.front() == quote && value.find(quote, 1) == value.size() - 1)
      return {key, std::string(value.substr(1, value.size() - 2))};
  }
  return {key, std::string(value)};
}

Outcome apply_setting(ServerParts& parts, const ConfigKey& key, const std::string& value) {
  const Mode mode = parts.match_host.hosted_map().mode;
  const Rules rules_before = parts.config.rules(mode);
  parts.settings.set(key.name, value);
  parts.apply_settings();
  if (key.name == "fill") parts.match_host.drop_entry_fill();
  const bool later = parts.config.rules(mode) != rules_before || key.name == "mode" ||
                     key.name == "map" || key.name == "rotation" || key.name == "record";
  return {setting_line(key, parts.config) + (later ? ", from the next match" : "")};
}

}  // namespace

Outcome command::set(const CommandCall& call) {
  ServerParts& parts = call.parts;
  if (call.arguments.empty()) {
    std::string text = "'set KEY VALUE' lasts until a reload or a restart. The settings are:";
    for (const ConfigKey& key : config_keys()) text += "\n" + setting_line(key, parts.config);
    return {text};
  }
  const auto assignment = split_assignment(call.arguments);
  const ConfigKey& key = config_key(assignment.first);
  if (!assignment.second) return {setting_line(key, parts.config)};
  if (key.change != ConfigKey::Change::set) {
    throw Error(
        fmt::format("change '{}' in the config, and then {}", key.name,
                    key.change == ConfigKey::Change::reload ? "reload" : "restart the server"));
  }
  return Outcome::after(parts.loader, [&parts, &key, value = *assignment.second,
                                       config = parts.settings.with(key.name, *assignment.second),
                                       catalog = parts.match_host.rotation().catalog()] {
    if (key.name == "map" || key.name == "mode" || key.name == "rotation") {
      *catalog = {};  // The files may have changed since they were read.
      check_maps(config, *catalog);
    }
    if (key.name == "record" && config.record)
      check_writable_folder(config.data() / "server-replays");
    return
        [&parts, &key, value, roster = key.name == "characters" ? load_roster(config) : nullptr] {
          if (roster) parts.match_host.set_roster(roster);
          return apply_setting(parts, key, value);
        };
  });
}

}  // namespace rb::server
