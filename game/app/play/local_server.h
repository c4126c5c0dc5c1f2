// The real ropeburn-server, as a child that ends when the client does.
#pragma once

#include "engine/core/child_process.h"
#include "game/app/settings/settings.h"

namespace rb::app {

struct Hosting {
  std::string name;
  std::string password;
  int max_players = 16;
};

class LocalServer {
 public:
  /// On loopback, or with `hosting` open to the LAN. Throws Error when it cannot be started.
  LocalServer(const MatchSetup& setup, const std::optional<Hosting>& hosting);

  /// Call it every frame, for what the server has logged since. Throws Error, with the server's own
  /// words, when it has ended.
  std::vector<std::string> update();
  /// Empty until it listens.
  std::optional<int> port() const { return port_; }
  /// An admin command, such as "pause".
  void command(const std::string& line) { process_.write(line + "\n"); }

 private:
  ChildProcess process_;
  std::optional<int> port_;
};

}  // namespace rb::app
