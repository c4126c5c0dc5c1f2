// The admin commands: what each is given and gives back, and the functions that carry them out.
#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/core/worker.h"
#include "server/host/settings.h"

namespace rb::server {

struct ServerParts;

struct Caller {
  enum class Role : std::uint8_t { admin, moderator, vote };
  Role role = Role::admin;
  std::string origin = "console";  ///< For the log: "console", an address, or "players".
  Voters voters;                   ///< Of a vote.
};

/// A command's answer, or else the slow work that must come first.
struct Outcome {
  /// Carries on with the command, on the tick's thread.
  using Resume = std::function<Outcome()>;

  std::string answer;
  Worker* worker = nullptr;
  std::function<Resume()> work;  ///< Runs on `worker`, so it must own what it uses.

  static Outcome after(Worker& on, std::function<Resume()> slow) {
    return {{}, &on, std::move(slow)};
  }
};

/// What commands need of the whole Server.
struct ServerControls {
  std::function<Outcome()> reload;
  std::function<void()> shut_down;
  std::function<void(bool)> pause;
};

/// It lasts until its command has answered.
struct CommandCall {
  ServerParts& parts;
  const ServerControls& controls;
  Caller caller;
  std::string arguments;
};

std::vector<std::string_view> admin_command_names();

/// Each throws Error, at once or from its later steps, when it cannot do what is asked.
namespace command {

// In player_commands.cpp.
Outcome kick(const CommandCall& call);
Outcome ban(const CommandCall& call);
Outcome unban(const CommandCall& call);
Outcome bans(const CommandCall& call);
Outcome mute(const CommandCall& call);
Outcome unmute(const CommandCall& call);
Outcome mutes(const CommandCall& call);
Outcome move(const CommandCall& call);
Outcome veto(const CommandCall& call);

// In match_commands.cpp.
Outcome map(const CommandCall& call);
Outcome maps(const CommandCall& call);
Outcome mode(const CommandCall& call);
Outcome next(const CommandCall& call);
Outcome restart(const CommandCall& call);
Outcome bots(const CommandCall& call);
Outcome skill(const CommandCall& call);
/// Sets one of Outbreak's keys, and restarts an outbreak that is being played.
Outcome outbreak_key(const CommandCall& call, std::string_view key);

// In set_command.cpp and status_command.cpp.
Outcome set(const CommandCall& call);
Outcome status(const CommandCall& call);

}  // namespace command

/// Stores the changes to the bans, takes in those that others made, and then resumes.
Outcome after_ban_sync(ServerParts& parts, Outcome::Resume resume);

/// "NAME" or "NAME MODE".
std::pair<std::string, std::optional<Mode>> split_map_and_mode(const std::string& arguments);

}  // namespace rb::server
