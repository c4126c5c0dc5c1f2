// A socket on loopback that stands in for a server or a master, and answers as a test tells it to.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "engine/net/socket.h"
#include "engine/net/transport.h"

namespace rb::test {

class FakeHost {
 public:
  /// Takes a query and gives the replies, all without the connectionless mark.
  using Answer = std::function<std::vector<std::string>(const std::string& query)>;

  explicit FakeHost(Answer answer) : answer_(std::move(answer)) {}

  net::Address address() const { return socket_.local_address(); }
  std::string name() const { return net::address_text(address()); }
  /// Answers all that has arrived. Loopback delivers at once, so there is nothing to wait for.
  void serve() {
    while (const std::optional<net::Datagram> datagram = socket_.receive()) {
      queries.emplace_back(as_text(datagram->bytes).substr(net::connectionless_mark.size()));
      for (const std::string& reply : answer_(queries.back())) {
        socket_.send(datagram->from, as_bytes(std::string(net::connectionless_mark) + reply));
      }
    }
  }

  std::vector<std::string> queries;

 private:
  net::Socket socket_{{net::loopback_host, 0}};
  Answer answer_;
};

}  // namespace rb::test
