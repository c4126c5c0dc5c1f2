// Asks the home's router, by UPnP, to forward a port to this machine.
#pragma once

#include <memory>
#include <mutex>
#include <string>

#include "engine/core/background_job.h"
#include "engine/net/address.h"

namespace rb::net {

/// The port stays forwarded, for UDP and TCP, while this lives. Nothing here waits: the router is
/// spoken to on another thread, which closes the port again before the program exits. After a
/// crash, the router does so within an hour.
class PortMapping {
 public:
  struct Status {
    enum class State : std::uint8_t { asking, open, failed };
    State state = State::asking;
    Host internet_host = any_host;  ///< The router's address outside, if it has told.
    std::string problem;            ///< A whole sentence, once it has failed.
  };

  explicit PortMapping(std::uint16_t port);

  Status status() const {
    const std::lock_guard lock(shared_->mutex);
    return shared_->status;
  }

 private:
  struct Shared {
    std::mutex mutex;
    Status status;
  };

  std::shared_ptr<Shared> shared_ = std::make_shared<Shared>();
  BackgroundJob job_;
};

}  // namespace rb::net
