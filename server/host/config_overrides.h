// Settings that come from outside the file: flags, the environment and `set`.
#pragma once

#include <map>

#include "server/host/config_keys.h"

namespace rb::server {

/// Such as "--max-players" and "ROPEBURN_MAX_PLAYERS".
std::string flag_of(const ConfigKey& key);
std::string variable_of(const ConfigKey& key);

/// Sets a key from what was typed outside a file. A list is written as in TOML, or with commas, or
/// as several texts. Throws Error, naming `origin`.
void set_typed(Config& config, const ConfigKey& key, std::span<const std::string> texts,
               std::string_view origin);

/// The values of the flags that were given, by key.
using FlagValues = std::map<std::string_view, std::vector<std::string>>;
/// The file unless it is empty, overridden by the environment and then the flags. Throws Error.
Config load_config(const Path& file, const FlagValues& flags);

/// Throws Error when keys contradict each other.
void check_consistent(const Config& config);

}  // namespace rb::server
