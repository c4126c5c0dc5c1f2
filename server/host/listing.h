// Lets players find the server: answers getinfo and getstatus, and keeps it on its masters.
#pragma once

#include "game/protocol/queries.h"
#include "server/host/address_limits.h"
#include "server/host/heartbeats.h"
#include "server/host/server_parts.h"

namespace rb::server {

class Listing {
 public:
  /// The parts must outlive it.
  explicit Listing(ServerParts& parts) : parts_(parts), heartbeats_(parts.log, parts.gateway) {}

  /// Ignores what is not a query.
  void answer(net::Address from, std::string_view query, double now);
  void update(double now);
  void sign_off() { heartbeats_.sign_off(); }
  /// Of the queries that were over a limit.
  std::uint64_t unanswered_count() const { return unanswered_count_; }

 private:
  /// The public's seats, and the reserved ones that are taken.
  int listed_seats() const;
  protocol::Info info(std::string_view challenge) const;
  std::string player_lines() const;

  ServerParts& parts_;
  Heartbeats heartbeats_;
  /// This one bounds the work of making replies. The other two bound their bytes, since the sender
  /// of a query may have given a victim's address. A flood of getstatus leaves getinfo its share.
  AddressLimits queries_{{4, 12}, {100, 200}};
  AddressLimits bytes_{{1000, 4000}, {48'000, 96'000}};
  RateLimit status_bytes_{16'000, 32'000};
  std::uint64_t unanswered_count_ = 0;
};

}  // namespace rb::server
