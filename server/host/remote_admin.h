// Takes admin commands over the network.
#pragma once

#include <deque>

#include "engine/net/crypto.h"
#include "server/host/address_limits.h"
#include "server/host/admin.h"
#include "server/host/gateway/gateway.h"
#include "server/host/log.h"

namespace rb::server {

/// The password is never sent. A key made from it seals each command, under a challenge that is
/// good for that command alone, so none can be replayed or altered.
class RemoteAdmin {
 public:
  RemoteAdmin(const Log& log, Gateway& gateway, Admin& admin)
      : log_(log), gateway_(gateway), admin_(admin) {}

  /// Each is empty when its password is.
  struct Keys {
    std::optional<net::Key> admin;
    std::optional<net::Key> moderator;
  };
  /// Slow on purpose, so any thread may call it.
  static Keys make_keys(const Config& config, const net::Token& salt);
  const net::Token& salt() const { return salt_; }
  void set_keys(const Keys& keys) { keys_ = keys; }

  /// Ignores what is not meant for it.
  void answer(net::Address from, std::string_view datagram, double now);

 private:
  struct Challenge {
    net::Address from;
    net::Token nonce;
    double made_at = 0;
    std::vector<std::string> answers;  ///< Kept to answer a resent command without rerunning it.
    std::string command;               ///< Sealed, as it came; empty until then.
  };

  void take_command(net::Address from, std::string_view sealed, double now);
  void run_command(Challenge& challenge, std::string_view sealed, double now);
  void send_answer(net::Address to, const net::Token& nonce, const net::Key& key,
                   const Answer& answer);
  void refuse(net::Address to, std::string_view why);

  const Log& log_;
  Gateway& gateway_;
  Admin& admin_;
  net::Token salt_ = net::random_token();
  Keys keys_;
  std::deque<Challenge> challenges_;
  AddressLimits datagrams_{{20, 60}, {100, 200}};
  AddressLimits attempts_{{1.0 / 20, 5}, {20, 100}};
};

}  // namespace rb::server
