// The rows of the Join screen: sorting, filtering and the choice that Quick Join makes.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "game/protocol/queries.h"
#include "game/world/rules.h"

namespace rb::client {

/// Its texts came from a stranger, and have been through clean_text.
struct ServerRow {
  std::string address;  ///< HOST:PORT, as Connect takes it.
  /// How it is known; several may hold.
  bool lan = false;
  bool listed = false;  ///< By a master.
  bool favourite = false;
  bool recent = false;
  /// Favourite and recent servers have a row even when silent. The rest is then unset, but for the
  /// name that the server last gave.
  bool answered = false;
  bool compatible = false;           ///< Its version, tuning and match would let this client in.
  std::string_view incompatibility;  ///< A few words on why not; otherwise empty.
  bool passworded = false;
  std::string name;
  std::string map;
  Mode mode = default_mode;
  bool instagib = false;
  int humans = 0;
  int bots = 0;
  int max_players = 0;
  int ping_ms = 0;

  /// Bots give up their seats, so they do not count.
  bool full() const { return answered && humans >= max_players; }
};

/// A few words on why such a server would refuse this client, or none when it would not.
std::string_view incompatibility(const protocol::Requirements& requirements);

enum class ServerSource { any, lan, master, favourite, recent };
enum class ServerColumn { name, map, mode, humans, bots, ping };

struct ServerFilter {
  ServerSource source = ServerSource::any;
  std::string text;  ///< Part of the name, map or address, in any letter case.
  std::optional<Mode> mode;
  bool hide_empty = false;  ///< Of humans.
  bool hide_full = false;
  bool hide_passworded = false;
  int max_ping_ms = 0;  ///< 0 for any.
};

struct ServerOrder {
  ServerColumn column = ServerColumn::humans;
  bool descending = true;
};

/// Silent servers are left out, but for favourite and recent ones, which come last. Ties go to the
/// lower ping.
std::vector<ServerRow> arrange(std::span<const ServerRow> rows, const ServerFilter& filter,
                               ServerOrder order);

/// The best open server that we can join: near, and with people on it.
std::optional<ServerRow> quick_join(std::span<const ServerRow> rows);

}  // namespace rb::client
