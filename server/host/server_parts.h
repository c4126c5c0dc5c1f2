// The parts of a running server that its commands and its lobby work on.
#pragma once

#include "server/host/bans.h"
#include "server/host/match_host.h"
#include "server/host/mutes.h"
#include "server/host/vote.h"

namespace rb::server {

struct ServerParts {
  /// Throws Error when the ban file is faulty, or there is no map to play.
  ServerParts(Config first, Log to, std::unique_ptr<net::Transport> transport,
              GatewayListener& listener, std::uint64_t seed);

  /// Passes changed settings on to the gateway and the match.
  void apply_settings();
  /// Disconnects everybody whom a ban covers.
  void drop_banned();
  /// What a banned address is told; nothing for any other.
  std::optional<protocol::Disconnect> ban_refusal(net::Host host) const;

  /// The player that the text starts with, by "#3" or "3" as `status` shows it or by a name that
  /// may have spaces, and the rest of the text. Throws Error.
  std::pair<ClientInfo, std::string> split_client(const std::string& text) const;
  /// The same for a text that has nothing else.
  ClientInfo find_client(const std::string& text) const;

  Settings settings;
  const Config& config = settings.current();
  Log log;
  /// One reads maps and the other writes files, so that a ban never waits for a big map.
  Worker loader{config.threaded};
  Worker disk{config.threaded};
  Bans bans{config.ban_file(), log};
  Mutes mutes;
  Vote vote;
  Gateway gateway;
  MatchHost match_host;
};

/// The first word, in lower case, and the rest.
std::pair<std::string, std::string> first_word(std::string_view line);
/// Bans and mutes go by the calendar, since they must mean the same after a restart.
std::int64_t unix_time();

}  // namespace rb::server
