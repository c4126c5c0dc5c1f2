// A server's settings.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "engine/core/files.h"
#include "game/protocol/lobby.h"
#include "game/world/rules.h"
#include "server/host/address_range.h"

namespace rb::server {

/// What is empty is taken from the server's own settings.
struct RotationEntry {
  std::string map;
  std::optional<Mode> mode;
  std::optional<int> score_limit;
  std::optional<int> time_limit;
  std::optional<int> fill;

  friend bool operator==(const RotationEntry&, const RotationEntry&) = default;
};

/// A bot that sits in every match.
struct SeatedBot {
  std::string character;   ///< Empty for the one least in use.
  int skill = 0;           ///< 1 to 5, or 0 for auto.
  Team team = Team::none;  ///< None for the smaller team.
};

/// What players can call a vote on.
inline constexpr auto vote_subjects = std::to_array<std::string_view>(
    {"map", "mode", "next", "restart", "skill", "kick", "difficulty", "civilians", "hunt"});

/// tools/deploy/server.toml says what each key means. The members with a comment here have no key.
struct Config {
  std::string bind = "0.0.0.0";
  int port = protocol::default_port;
  std::string name = "Ropeburn server";
  std::string message;
  std::string password;
  std::string admin_password;
  std::string moderator_password;
  std::vector<std::string> moderator_commands{"status", "kick", "ban",  "bans", "mute", "unmute",
                                              "mutes",  "move", "maps", "veto", "say"};
  std::vector<std::string> masters;
  bool require_encryption = false;
  Path identity_file;
  int max_per_address = 4;
  int load_limit = 30;

  std::string map;
  Mode mode = default_mode;
  std::vector<RotationEntry> rotation;
  bool instagib = false;
  bool friendly_fire = false;
  int score_limit = -1;
  int time_limit = 600;
  int warmup = 0;
  int countdown = 3;
  int results = 12;
  int idle_limit = 120;
  int rewind_ms = 400;
  OutbreakRules outbreak;

  int max_players = 0;
  int reserved_seats = 0;
  std::string reserved_password;
  std::vector<AddressRange> reserved_for;
  int fill = 6;
  int skill = 0;
  float auto_level = 0;  ///< Where `auto` starts, from 1 to 5; 0 for the usual level.
  /// These sit down together, in place of the bots that `fill`, `skill` and `characters` give.
  std::vector<SeatedBot> lineup;
  Team human_team = Team::none;  ///< The one that humans join; none for the smaller.
  std::vector<std::string> characters;
  std::vector<std::string> agents;
  bool learn = true;
  bool votes = true;
  std::vector<std::string> allowed_votes{vote_subjects.begin(), vote_subjects.end()};

  bool record = false;
  int replay_megabytes = 500;
  Path results_file;
  Path data_folder;
  bool log_json = false;
  std::string http_bind = "127.0.0.1";
  int http_port = -1;
  int web_port = -1;
  std::string web_bind;
  Path web_root;
  std::vector<AddressRange> web_proxies;
  int agones_join_wait = 120;
  int agones_empty_wait = 30;

  bool port_is_default = false;  ///< The host chose none, so Agones may.
  bool fill_is_default = false;  ///< The host chose none, so the mode may.
  /// For a local match that nobody else can join. Its humans count as one toward the fill, and
  /// stay on the teams that they chose.
  bool is_private = false;
  /// Whether maps are loaded and files are written on other threads. If not, a command is done by
  /// the time that it returns, and ticks wait for it.
  bool threaded = false;

  /// `max_players`; or when that is 0, 16 or the largest fill, whichever is more.
  int player_limit() const;
  /// The seats that are not reserved.
  int public_limit() const { return player_limit() - reserved_seats; }
  /// Whether players may vote on one of `vote_subjects`.
  bool allows_vote(std::string_view subject) const;
  int fill_for(Mode played, const RotationEntry& entry) const;
  Rules rules(Mode played, const RotationEntry& entry = {}) const;
  Path data() const;
  const std::string& web_address() const { return web_bind.empty() ? bind : web_bind; }
  Path site() const;
  Path ban_file() const { return data() / "bans.toml"; }
  Path identity() const { return identity_file.empty() ? data() / "identity.key" : identity_file; }
};

/// Throws Error, naming the file, the line and the cause. Paths are relative to the file.
Config read_config(const Path& file);

/// "1" to "5", or "auto" for 0. Throws Error.
int parse_skill(std::string_view text);
std::string skill_text(int skill);

}  // namespace rb::server
