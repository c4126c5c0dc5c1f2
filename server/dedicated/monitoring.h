// Serves /healthz and /metrics on threads that no tick waits for.
#pragma once

#include <memory>

#include "server/host/metrics.h"

namespace rb::server {

/// The server's loop comes round at least once a second, so this long without it means a hang.
inline constexpr double hung_seconds = 10;

class Monitoring {
 public:
  /// Port 0 picks a free one. Throws Error when it cannot listen.
  Monitoring(const std::string& host, int port);
  ~Monitoring();

  int port() const;
  /// Call it on every pass of the server's loop: /healthz fails when the calls stop.
  void report(const Metrics& metrics);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace rb::server
