// The names that no player may have: blank ones, and those that pass for the server.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace rb::server {

/// Given in place of a name that is refused.
inline constexpr std::string_view plain_name = "Player";

/// A sentence for the player, or nothing for a name that is allowed. The name must be valid UTF-8.
std::optional<std::string> why_name_refused(std::string_view name);

}  // namespace rb::server
