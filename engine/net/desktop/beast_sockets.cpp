#include "engine/net/desktop/beast_sockets.h"

#include <fmt/format.h>

#include <algorithm>
#include <boost/beast/websocket.hpp>

#include "engine/core/error.h"
#include "engine/core/rate_limit.h"
#include "engine/net/web_server.h"

namespace rb::net {
namespace {

namespace websocket = beast::websocket;

constexpr std::size_t most_waiting_arrivals = 1 << 16;
constexpr std::size_t most_unsent_frames = 4096;
constexpr std::chrono::seconds handshake_wait{8};
/// Halfway through, the peer is pinged. Browsers answer that by themselves.
constexpr std::chrono::seconds silence_wait{30};

}  // namespace

Address from_asio(const tcp::endpoint& endpoint) {
  const asio::ip::address host = endpoint.address();
  return {host.is_v4() ? host.to_v4().to_uint() : ipv6_host(host.to_v6().to_bytes()),
          endpoint.port()};
}

tcp::endpoint to_asio(Address address) {
  return {asio::ip::address_v4(std::uint32_t(address.host)), address.port};
}

class BeastSockets::Connection : public std::enable_shared_from_this<Connection> {
 public:
  Connection(BeastSockets& owner, Peer peer, Address from, beast::tcp_stream stream)
      : owner_(owner), peer_(peer), from_(from), socket_(std::move(stream)) {
    socket_.binary(true);
    socket_.auto_fragment(false);
    socket_.read_message_max(max_frame_bytes);
    socket_.set_option(websocket::stream_base::timeout{handshake_wait, silence_wait, true});
    socket_.control_callback([this](auto /*kind*/, auto /*content*/) { count_frame(); });
  }

  void accept(const Request& request) {
    frame_limit_.emplace(web_limits::frames_per_second, 2 * web_limits::frames_per_second);
    socket_.next_layer().expires_never();
    socket_.async_accept(request, then(&Connection::begin));
  }

  void dial() {
    socket_.next_layer().socket().async_connect(to_asio(from_), then(&Connection::ask_to_upgrade));
  }

  void send(Bytes frame) {
    if (unsent_.size() >= most_unsent_frames) return end();
    unsent_.push_back(std::move(frame));
    if (open_ && unsent_.size() == 1) write_next();
  }

  void close() {
    if (std::exchange(closing_, true)) return;
    if (!open_) return end();
    if (unsent_.empty()) write_next();
  }

  bool is_closing() const { return closing_ || !open_; }

  void end() {
    const std::shared_ptr<Connection> kept = shared_from_this();
    if (owner_.connections_.erase(peer_) == 0) return;
    socket_.next_layer().close();
    if (!closing_) owner_.deliver({Arrival::Kind::disconnected, peer_, from_});
    closing_ = true;
  }

 private:
  /// One type for every handler, so that Beast's templates are compiled once.
  struct Then {
    std::shared_ptr<Connection> self;
    void (Connection::*next)();

    void operator()(beast::error_code fault, std::size_t /*bytes*/ = 0) const {
      (*self.*(fault ? &Connection::end : next))();
    }
  };
  Then then(void (Connection::*next)()) { return {shared_from_this(), next}; }

  void ask_to_upgrade() {
    const Endpoint& server = owner_.server_;
    socket_.async_handshake(fmt::format("{}:{}", server.host, server.port),
                            fmt::format("{}{}", server.folder, websocket_name),
                            then(&Connection::begin));
  }

  void begin() {
    if (closing_) return;
    open_ = true;
    beast::error_code ignored;
    std::ignore = socket_.next_layer().socket().set_option(tcp::no_delay(true), ignored);
    if (!owner_.deliver({Arrival::Kind::connected, peer_, from_})) return end();
    if (!unsent_.empty()) write_next();
    socket_.async_read(frame_, then(&Connection::take_frame));
  }

  void count_frame() {
    if (frame_limit_ && !frame_limit_->allows(steady_seconds())) socket_.next_layer().close();
  }

  void take_frame() {
    const auto* bytes = static_cast<const std::uint8_t*>(frame_.data().data());
    Arrival arrival{Arrival::Kind::message, peer_, from_, {bytes, bytes + frame_.size()}};
    frame_.clear();
    count_frame();
    if (!socket_.got_binary() || (!closing_ && !owner_.deliver(std::move(arrival)))) return end();
    socket_.async_read(frame_, then(&Connection::take_frame));
  }

  void write_next() {
    if (!unsent_.empty()) {
      socket_.async_write(asio::buffer(unsent_.front()), then(&Connection::finish_writing));
    } else if (closing_) {
      socket_.async_close(websocket::close_code::normal, then(&Connection::end));
    }
  }

  void finish_writing() {
    unsent_.pop_front();
    write_next();
  }

  BeastSockets& owner_;
  Peer peer_;
  Address from_;
  websocket::stream<beast::tcp_stream, false> socket_;
  beast::flat_buffer frame_;
  std::deque<Bytes> unsent_;  ///< The first is being written.
  std::optional<RateLimit> frame_limit_;
  bool open_ = false;
  bool closing_ = false;
};

BeastSockets::~BeastSockets() {
  io_.stop();
  if (thread_.joinable()) thread_.join();
  // Goodbyes that were just sent still get their turn.
  io_.restart();
  constexpr int most_last_handlers = 4096;
  for (int i = 0; i < most_last_handlers && io_.poll_one() > 0; ++i) {
  }
}

void BeastSockets::start(Address local) {
  local_ = local;
  thread_ = std::thread([this, work = asio::make_work_guard(io_)] { io_.run(); });
}

void BeastSockets::accept(beast::tcp_stream stream, const Request& request, Address from) {
  if (connections_.size() >= web_limits::websockets) {
    const auto leaving = std::ranges::find_if(
        connections_, [](const auto& entry) { return entry.second->is_closing(); });
    if (leaving == connections_.end()) return;
    leaving->second->end();
  }
  const Peer peer = ++last_peer_;
  connections_[peer] = std::make_shared<Connection>(*this, peer, from, std::move(stream));
  connections_[peer]->accept(request);
}

Peer BeastSockets::open(Address to) {
  const Peer peer = ++last_peer_;
  asio::post(io_, [this, peer, to] {
    connections_[peer] = std::make_shared<Connection>(*this, peer, to, beast::tcp_stream(io_));
    connections_[peer]->dial();
  });
  return peer;
}

void BeastSockets::send(Frames frames) {
  asio::post(io_, [this, all = std::move(frames)]() mutable {
    for (auto& [peer, frame] : all) {
      if (const auto found = connections_.find(peer); found != connections_.end())
        found->second->send(std::move(frame));
    }
  });
}

void BeastSockets::close(Peer peer) {
  asio::post(io_, [this, peer] {
    if (const auto found = connections_.find(peer); found != connections_.end())
      found->second->close();
  });
}

bool BeastSockets::deliver(Arrival arrival) {
  const std::lock_guard lock(mutex_);
  arrivals_.push_back(std::move(arrival));
  return arrivals_.size() < most_waiting_arrivals;
}

std::optional<Arrival> BeastSockets::poll() {
  const std::lock_guard lock(mutex_);
  if (arrivals_.empty()) return {};
  Arrival arrival = std::move(arrivals_.front());
  arrivals_.pop_front();
  return arrival;
}

std::unique_ptr<Transport> dial(const Endpoint& server, const Conditions& conditions) {
  if (server.kind != Endpoint::Kind::websocket) return dial_udp(conditions);
  if (server.secure) throw Error("only a browser can open wss:; give the server's HOST:PORT");
  auto sockets = std::make_unique<BeastSockets>(server);
  sockets->start({});
  return over_websockets(std::move(sockets));
}

}  // namespace rb::net
