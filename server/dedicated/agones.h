// Takes a server through the life that Agones expects, by its sidecar's REST API.
#pragma once

#include <memory>
#include <optional>

#include "server/host/config.h"
#include "server/host/log.h"

namespace rb::server {

/// Decides when a server that was allocated has had its use. It has no clock of its own.
class AllocationTimer {
 public:
  /// Whether it is time to shut down: the last human left `agones_empty_wait` ago, or an allocation
  /// from outside has found no player in `agones_join_wait`.
  bool is_over(const Config& config, bool allocated, int humans, double now);
  bool had_humans() const { return had_humans_; }

 private:
  bool had_humans_ = false;
  std::optional<double> empty_since_;
};

/// The calls are made on a thread of its own, and each is repeated until the sidecar takes it.
class Agones {
 public:
  /// The sidecar is on that port of loopback. It may start after the server does.
  Agones(int sidecar_port, Log log);
  ~Agones();
  Agones(const Agones&) = delete;
  Agones& operator=(const Agones&) = delete;

  /// Nothing until the sidecar has answered. Then the port that is named "game", or else the first,
  /// or 0 when it names none.
  std::optional<int> game_port() const;

  /// Call it on every pass of the server's loop, once that listens. The first call brings /ready,
  /// /health goes out for as long as they continue, and the first human brings /allocate. Returns
  /// whether the server should now admit nobody, and then `shut_down`.
  bool update(const Config& config, int humans, double now);
  /// Has /shutdown sent, and waits up to `seconds` for the sidecar to take it.
  void shut_down(double seconds);

 private:
  struct State;
  std::unique_ptr<State> state_;
  AllocationTimer timer_;
};

}  // namespace rb::server
