// The one set of commands, whether they come from the console, the game, the tool or a vote.
#pragma once

#include <functional>
#include <map>

#include "server/host/bans.h"
#include "server/host/match_host.h"

namespace rb::server {

/// The first word, in lower case, and the rest.
std::pair<std::string, std::string> first_word(std::string_view line);

class Admin {
 public:
  /// The commands that need the whole Server.
  struct Callbacks {
    std::function<void()> reload;  ///< Throws Error, and changes nothing, for a faulty file.
    std::function<void()> shut_down;
    std::function<void(bool)> pause;
  };

  /// The references must outlive it.
  Admin(Config& config, const Log& log, Gateway& gateway, MatchHost& match_host,
        Callbacks callbacks);

  /// Returns the answer, of one or more lines. Throws Error for a command that it cannot carry out.
  std::string run(std::string_view line);

  /// By "#3" or "3" as `status` shows it, or by name. Throws Error.
  ClientInfo find_client(std::string_view words) const;
  const Ban* ban_of(std::uint32_t host) const;
  bool is_muted(std::uint32_t host) const;

 private:
  struct Entry;
  static std::span<const Entry> entries();

  /// The player that the arguments start with, whose name may have spaces, and the rest of them.
  std::pair<ClientInfo, std::string> split_client(const std::string& arguments) const;
  std::string help(const std::string& arguments);
  std::string status(const std::string& arguments);
  std::string kick(const std::string& arguments);
  std::string ban(const std::string& arguments);
  std::string unban(const std::string& arguments);
  std::string list_bans(const std::string& arguments);
  std::string mute(const std::string& arguments);
  std::string unmute(const std::string& arguments);
  std::string map(const std::string& arguments);
  std::string mode(const std::string& arguments);
  std::string next(const std::string& arguments);
  std::string bots(const std::string& arguments);
  std::string skill(const std::string& arguments);
  std::string say(const std::string& arguments);
  std::string pause(const std::string& arguments);
  std::string resume(const std::string& arguments);
  std::string reload(const std::string& arguments);
  std::string shutdown(const std::string& arguments);

  Config& config_;
  Gateway& gateway_;
  MatchHost& match_host_;
  Callbacks callbacks_;
  Bans bans_;
  std::map<std::uint32_t, std::int64_t> muted_until_;
};

}  // namespace rb::server
