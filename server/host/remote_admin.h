// Admin commands from afar. The password never crosses the wire: a key made from it seals each
// command under a challenge that is good for one command, so none can be replayed or altered.
#pragma once

#include <deque>

#include "engine/net/crypto.h"
#include "server/host/address_limits.h"
#include "server/host/admin.h"

namespace rb::server {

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
    std::vector<std::string> answers;  ///< Once it is used; sent again if the command is.
    std::string command;
  };

  void obey(net::Address from, std::string_view sealed, double now);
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
