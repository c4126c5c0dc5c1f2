// A server's settings, and the TOML file that holds them.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/core/files.h"
#include "game/protocol/lobby.h"
#include "game/world/rules.h"

namespace rb::server {

struct RotationEntry {
  std::string map;
  std::optional<Mode> mode;  ///< Empty for the server's.
};

/// A bot that sits in every match.
struct SeatedBot {
  std::string character;   ///< Empty for the one least in use.
  int skill = 0;           ///< 1 to 5, or 0 for auto.
  Team team = Team::none;  ///< None for the smaller team.
};

/// tools/deploy/server.toml says what each means.
struct Config {
  std::string bind = "0.0.0.0";
  int port = protocol::default_port;
  std::string name = "Ropeburn server";
  std::string message;
  std::string password;
  std::string admin_password;
  std::vector<std::string> masters;

  std::string map;
  Mode mode = default_mode;
  std::vector<RotationEntry> rotation;
  bool instagib = false;
  bool friendly_fire = false;
  int score_limit = -1;  ///< -1 for the mode's usual one.
  int time_limit = 600;  ///< In seconds, as are the next four.
  int warmup = 0;
  int countdown = 3;
  int results = 12;
  int idle_limit = 120;
  int rewind_ms = 400;

  int max_players = 0;  ///< 0 for 16, or for `fill` when that is more.
  int fill = 6;
  int skill = 0;         ///< 0 for auto.
  float auto_level = 0;  ///< Where `auto` starts, from 1 to 5; 0 for the usual level.
  /// These sit down together, in place of the bots that `fill`, `skill` and `characters` give.
  std::vector<SeatedBot> lineup;
  Team human_team = Team::none;  ///< The one that humans join; none for the smaller.
  std::vector<std::string> characters;
  std::vector<std::string> agents;  ///< Commands. Only those of the first Config are ever run.
  bool learn = true;
  bool votes = true;

  bool record = false;
  int replay_megabytes = 500;
  Path results_file;
  Path data_folder;  ///< Empty for the XDG one.
  std::string http_bind = "127.0.0.1";
  int http_port = -1;  ///< -1 for none, and 0 for any that is free.
  /// For a local match that nobody else can join. No file or flag sets it.
  bool is_private = false;

  int player_limit() const;
  Path data() const;
  Rules rules(Mode played) const;
};

/// Throws Error, naming the file, the line and the cause. Paths are relative to the file.
Config read_config(const Path& file);

/// "1" to "5", or "auto" for 0. Throws Error.
int parse_skill(std::string_view text);
std::string skill_text(int skill);

}  // namespace rb::server
