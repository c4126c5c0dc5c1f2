// Runs the real Server inside the client's process, for local and hosted matches.
#pragma once

#include <future>
#include <utility>
#include <vector>

#include "game/app/services.h"
#include "server/host/config.h"
#include "server/host/log.h"

namespace rb::app {

/// It must outlive the servers that it starts. Destroying it waits until all have stopped.
class ServerLauncher {
 public:
  /// `defaults` holds the settings that the menus do not ask about.
  ServerLauncher(server::Config defaults, server::Log log)
      : defaults_(std::move(defaults)), log_(std::move(log)) {}

  /// Throws Error when the map cannot be played, or no port can be opened.
  std::unique_ptr<LocalServer> start(const MatchSetup& setup,
                                     const std::optional<Hosting>& hosting);
  /// For an App, which the launcher must outlive.
  Services services();

 private:
  server::Config defaults_;
  server::Log log_;
  /// A server that was left stops on a thread of its own, since its goodbyes take a while.
  std::vector<std::future<void>> stopping_;
};

}  // namespace rb::app
