// Serves /healthz and /metrics, and calls an Agones sidecar, on threads that no tick waits for.
#pragma once

#include <memory>

#include "server/host/log.h"
#include "server/host/metrics.h"

namespace rb::server {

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

class Agones {
 public:
  /// Calls /ready on the loopback port until the sidecar answers, and /health from then on.
  Agones(int port, Log log);
  ~Agones();

  /// Call it on every pass of the server's loop. The first human brings /allocate, and the last to
  /// leave /shutdown.
  void report(const Metrics& metrics);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace rb::server
