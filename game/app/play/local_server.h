// The server of the player's own match, as the client sees it. game/main provides the real one.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "engine/net/transport.h"
#include "game/app/settings/settings.h"

namespace rb::app {

/// How a local match is opened to other players.
struct Hosting {
  std::string name;
  std::string password;
  int max_players = 16;
};

/// It runs inside the client, and only during `update`. Destroying it returns at once.
class LocalServer {
 public:
  LocalServer() = default;
  LocalServer(const LocalServer&) = delete;
  LocalServer& operator=(const LocalServer&) = delete;
  virtual ~LocalServer() = default;

  /// Plays the ticks that are due at `now`, in seconds.
  virtual void update(double now) = 0;
  /// Carries out an admin command, such as "pause", and returns its answer. Throws Error.
  virtual std::string command(std::string_view line) = 0;
  /// Those who are still loading the map included.
  virtual int human_count() const = 0;
  /// The skill that `auto` has reached, from 1 to 5. Empty when the bots' skill is fixed.
  virtual std::optional<float> auto_level() const = 0;

  /// A transport in memory, on which the server is at `address`.
  virtual std::unique_ptr<net::Transport> dial(const net::Conditions& conditions) = 0;
  virtual net::Address address() const = 0;
  /// The UDP port that other players join. Empty when the match is private.
  virtual std::optional<std::uint16_t> hosted_port() const = 0;
  /// Whether the TCP port of the same number has the game for browsers.
  virtual bool serves_page() const = 0;
};

/// Starts a private match, or one that is hosted. Throws Error when it cannot be played.
using StartLocalServer =
    std::function<std::unique_ptr<LocalServer>(const MatchSetup&, const std::optional<Hosting>&)>;

}  // namespace rb::app
