// One admin command to a server, sealed with its password, and the answer.
#pragma once

#include "engine/net/crypto.h"
#include "engine/net/endpoint.h"
#include "engine/net/socket.h"

namespace rb::client {

class AdminCall {
 public:
  enum class Outcome : std::uint8_t { done, failed, refused };
  struct Answer {
    Outcome outcome = Outcome::refused;
    std::string text;  ///< Cleaned, line by line.
  };

  /// Throws Error when `server` is not HOST or HOST:PORT, or the command is too long.
  AdminCall(std::string_view server, std::string password, std::string command);

  /// Sends what is due, without waiting. It gives up on a server that is silent for a few seconds.
  std::optional<Answer> update(double now);

 private:
  std::optional<Answer> take(std::string_view datagram, double now);

  net::Lookup lookup_;
  net::Socket socket_;
  std::string password_;
  std::string command_;
  std::string outgoing_;
  std::optional<double> began_;
  double heard_at_ = 0;
  double send_at_ = 0;
  std::optional<net::Key> key_;
  net::Token nonce_{};
  std::uint64_t parts_ = 0;
  std::string text_;
};

}  // namespace rb::client
