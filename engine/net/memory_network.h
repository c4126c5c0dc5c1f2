// A network with no sockets and no clock of its own, so that tests are repeatable and fast.
#pragma once

#include <memory>

#include "engine/net/transport.h"

namespace rb::net {

/// Its transports may outlive it. Time is whatever they are told in `poll` and `flush`.
class MemoryNetwork {
 public:
  explicit MemoryNetwork(std::uint64_t seed = 1);

  std::unique_ptr<Transport> listen(Address address);
  /// Each gets a new port on `host`. The conditions hold in both directions.
  std::unique_ptr<Transport> dial(const Conditions& conditions = {}, Host host = loopback_host);
  /// Changes the conditions of a dialled transport; 100% loss cuts its link.
  void set_conditions(Address client, const Conditions& conditions);

  struct State;

 private:
  std::shared_ptr<State> state_;
};

}  // namespace rb::net
