// Decides who may join, and logs and counts those who are turned away.
#pragma once

#include "server/host/address_limits.h"
#include "server/host/metrics.h"
#include "server/host/server_parts.h"

namespace rb::server {

class Admission {
 public:
  /// Both must outlive it.
  Admission(const ServerParts& parts, Metrics& metrics) : parts_(parts), metrics_(metrics) {}

  /// For a ban, or for want of a seat.
  std::optional<protocol::Disconnect> refusal(net::Address from,
                                              bool knows_reserved_password) const;
  /// A flood of refusals is counted in full, but logged only in part.
  void note_refusal(net::Address from, std::string_view name, const protocol::Disconnect& why,
                    double now);

 private:
  const ServerParts& parts_;
  Metrics& metrics_;
  AddressLimits lines_{{0.2, 10}, {5, 100}};
  std::uint64_t unlogged_ = 0;
};

}  // namespace rb::server
