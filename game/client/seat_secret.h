// The secret with which a client takes its seat back after a lost connection.
#pragma once

#include "engine/core/open_file.h"
#include "engine/net/address.h"
#include "engine/net/crypto.h"

namespace rb::client {

/// A secret that no other running client holds, and that a restarted one gets again.
class SeatSecret {
 public:
  explicit SeatSecret(const Path& cache);

  /// Differs between servers, so that one cannot use it on another.
  net::Token token_for(net::Address server) const;

 private:
  net::Token secret_ = net::random_token();
  std::optional<OpenFile> lock_;
};

}  // namespace rb::client
