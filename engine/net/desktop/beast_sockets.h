// WebSockets by Boost.Beast, on a thread of their own. Only this folder's sources include it.
#pragma once

// The Asio of Boost 1.74 needs this first.
#include <utility>
// clang-format off
#include <boost/asio/ip/tcp.hpp>
#include <boost/beast/core.hpp>
#include <boost/beast/http.hpp>
// clang-format on

#include <deque>
#include <map>
#include <mutex>
#include <thread>

#include "engine/net/websocket_transport.h"

namespace rb::net {

namespace asio = boost::asio;
namespace beast = boost::beast;
namespace http = beast::http;
using asio::ip::tcp;

using Request = http::request<http::empty_body>;

Address from_asio(const tcp::endpoint& endpoint);
/// For an IPv4 address.
tcp::endpoint to_asio(Address address);

class BeastSockets final : public WebSockets {
 public:
  /// `open` asks for this server's WebSocket.
  explicit BeastSockets(Endpoint server = {}) : server_(std::move(server)) {}
  BeastSockets(const BeastSockets&) = delete;
  BeastSockets& operator=(const BeastSockets&) = delete;
  ~BeastSockets() override;

  /// Whatever uses it must be owned by its handlers, which outlive the rest of this object.
  asio::io_context& io() { return io_; }
  /// Starts the thread, once anything that listens is set up.
  void start(Address local);
  /// On that thread: answers a request to upgrade. With no room, it closes the connection.
  void accept(beast::tcp_stream stream, const Request& request, Address from);

  Peer open(Address to) override;
  void send(Frames frames) override;
  void close(Peer peer) override;
  std::optional<Arrival> poll() override;
  Address local_address() const override { return local_; }

 private:
  class Connection;

  /// False when so much waits that the sender has to go.
  bool deliver(Arrival arrival);

  asio::io_context io_{1};
  Endpoint server_;
  Address local_;
  Peer last_peer_ = 0;  ///< Only one thread uses it, since sockets are either opened or accepted.
  std::map<Peer, std::shared_ptr<Connection>> connections_;  ///< Belongs to the thread.
  std::mutex mutex_;                                         ///< Guards `arrivals_`.
  std::deque<Arrival> arrivals_;
  std::thread thread_;
};

}  // namespace rb::net
