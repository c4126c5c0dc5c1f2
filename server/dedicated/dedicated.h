// The process around a dedicated Server: its signals, its sockets, its loop and its exit.
#pragma once

#include <functional>

#include "server/host/config.h"

namespace rb::server {

/// Serves until SIGTERM, SIGINT or the `shutdown` command, and returns the exit status. `settings`
/// is called again, on another thread, at each reload. Throws Error when it cannot start.
int run_dedicated(const std::function<Config()>& settings);

}  // namespace rb::server
