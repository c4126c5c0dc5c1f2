// The one table of a server's keys, which the file, the flags, the environment and `set` go by.
#pragma once

#include <functional>
#include <span>
#include <string>
#include <vector>

#include "engine/core/data_file.h"
#include "server/host/config.h"

namespace rb::server {

struct ConfigKey {
  enum class Shape : std::uint8_t { value, truth, list };
  /// The least that it takes to change it on a running server.
  enum class Change : std::uint8_t { set, reload, restart };

  std::string_view name;
  std::string help;
  /// Throws Error. Relative paths start from `folder`.
  std::function<void(Config&, const DataValue&, const Path& folder)> read;
  /// The value as text, even if it is secret.
  std::function<std::string(const Config&)> text;
  Shape shape = Shape::value;
  Change change = Change::set;

  bool is_secret() const { return name.ends_with("password"); }
};

std::span<const ConfigKey> config_keys();
/// In any letter case, with hyphens or underscores. Throws Error, naming the nearest key.
const ConfigKey& config_key(std::string_view name);

}  // namespace rb::server
