// Takes admin commands over the network.
#pragma once

#include <deque>

#include "engine/net/crypto.h"
#include "server/host/address_limits.h"
#include "server/host/admin.h"

namespace rb::server {

/// The password is never sent. A key made from it seals each command, under a challenge that is
/// good for that command alone, so none can be replayed or altered.
class RemoteAdmin {
 public:
  RemoteAdmin(const Log& log, Gateway& gateway, Admin& admin)
      : log_(log), gateway_(gateway), admin_(admin) {}

  /// An empty one switches it off.
  void set_password(const std::string& password);
  /// Ignores what is not meant for it.
  void answer(net::Address from, std::string_view datagram, double now);

 private:
  struct Challenge {
    net::Address from;
    net::Token nonce;
    double made_at = 0;
    std::vector<std::string> answers;  ///< Kept to answer a resent command without rerunning it.
    std::string command;
  };

  void run_command(net::Address from, std::string_view sealed, double now);
  void refuse(net::Address to, std::string_view why);

  const Log& log_;
  Gateway& gateway_;
  Admin& admin_;
  net::Token salt_ = net::random_token();
  std::optional<net::Key> key_;
  std::deque<Challenge> challenges_;
  AddressLimits datagrams_{{20, 60}, {100, 200}};
  AddressLimits attempts_{{1.0 / 20, 5}, {20, 100}};
};

}  // namespace rb::server
