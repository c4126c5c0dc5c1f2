#include "engine/net/websocket_transport.h"

#include <algorithm>
#include <deque>
#include <map>

#include "engine/net/socket.h"

namespace rb::net {
namespace {

/// A peer is behind when a message has taken this much longer than its best round trip.
constexpr double behind_seconds = 0.3;
constexpr double assumed_round_trip_seconds = 0.7;
/// It is long, since a browser may put a tab to sleep for a while.
constexpr double unanswered_seconds = 60;
constexpr double busy_poll_seconds = 0.01;
constexpr double idle_poll_seconds = 0.1;

class WebSocketTransport final : public Transport {
 public:
  explicit WebSocketTransport(std::unique_ptr<WebSockets> sockets) : sockets_(std::move(sockets)) {}

  Peer connect(Address to) override {
    const Peer peer = sockets_->open(to);
    links_[peer];
    return peer;
  }

  void disconnect(Peer peer) override {
    if (links_.erase(peer) == 0) return;
    send_frames();
    sockets_->close(peer);
  }

  void send(Peer peer, Delivery delivery, ByteSpan bytes) override {
    const auto found = links_.find(peer);
    if (found == links_.end() || bytes.empty()) return;
    Link& link = found->second;
    const bool reliable = delivery == Delivery::reliable;
    if (!reliable && waited(link) > link.best_round_trip + behind_seconds) return;
    link.unacknowledged.push_back({now_, reliable});
    link.backlog += std::size_t(reliable);
    add_frame(peer, link, bytes);
  }

  std::size_t backlog(Peer peer) const override {
    const auto found = links_.find(peer);
    return found == links_.end() ? 0 : found->second.backlog;
  }

  void send_datagram(Address /*to*/, ByteSpan /*bytes*/) override {}

  std::optional<Arrival> poll(double now) override {
    now_ = now;
    while (std::optional<Arrival> arrival = sockets_->poll()) {
      if (arrival->kind == Arrival::Kind::connected) links_[arrival->peer];
      const auto link = links_.find(arrival->peer);
      if (link == links_.end()) continue;
      if (arrival->kind == Arrival::Kind::disconnected) links_.erase(link);
      if (arrival->kind != Arrival::Kind::message) return arrival;
      if (!take_header(link->second, arrival->bytes)) return give_up(arrival->peer);
      if (!arrival->bytes.empty()) return arrival;
    }
    const auto silent = std::ranges::find_if(
        links_, [&](const auto& entry) { return waited(entry.second) > unanswered_seconds; });
    if (silent != links_.end()) return give_up(silent->first);
    return {};
  }

  void flush(double now) override {
    now_ = now;
    for (auto& [peer, link] : links_) {
      if (link.owes_count) add_frame(peer, link, {});
    }
    send_frames();
  }

  void wait(double seconds, int other_fd) override {
    wait_readable({other_fd}, std::min(seconds, poll_interval()));
  }
  double poll_interval() const override {
    return links_.empty() ? idle_poll_seconds : busy_poll_seconds;
  }

  Address local_address() const override { return sockets_->local_address(); }
  Traffic traffic() const override { return traffic_; }

 private:
  struct Sent {
    double at;
    bool reliable;
  };
  struct Link {
    std::deque<Sent> unacknowledged;
    std::size_t backlog = 0;  ///< How many of those are reliable.
    std::uint16_t acknowledged = 0;
    std::uint16_t received = 0;
    bool owes_count = false;
    double best_round_trip = assumed_round_trip_seconds;
  };

  double waited(const Link& link) const {
    return link.unacknowledged.empty() ? 0 : now_ - link.unacknowledged.front().at;
  }

  void add_frame(Peer peer, Link& link, ByteSpan message) {
    Bytes frame(frame_header_bytes + message.size());
    frame[0] = std::uint8_t(link.received);
    frame[1] = std::uint8_t(link.received >> 8);
    std::ranges::copy(message, frame.begin() + frame_header_bytes);
    link.owes_count = false;
    traffic_.bytes_out += frame.size();
    ++traffic_.packets_out;
    frames_.emplace_back(peer, std::move(frame));
  }

  void send_frames() {
    if (!frames_.empty()) sockets_->send(std::exchange(frames_, {}));
  }

  /// Leaves the frame's message. Returns false when the frame is malformed.
  bool take_header(Link& link, Bytes& frame) {
    traffic_.bytes_in += frame.size();
    ++traffic_.packets_in;
    if (frame.size() < frame_header_bytes || frame.size() > max_frame_bytes) return false;
    const auto count = std::uint16_t(frame[0] | frame[1] << 8);
    if (std::uint16_t(count - link.acknowledged) > link.unacknowledged.size()) return false;
    for (; link.acknowledged != count; ++link.acknowledged) {
      link.best_round_trip = std::min(link.best_round_trip, waited(link));
      link.backlog -= std::size_t(link.unacknowledged.front().reliable);
      link.unacknowledged.pop_front();
    }
    frame.erase(frame.begin(), frame.begin() + frame_header_bytes);
    if (frame.empty()) return true;
    ++link.received;
    link.owes_count = true;
    return true;
  }

  Arrival give_up(Peer peer) {
    disconnect(peer);
    return {Arrival::Kind::disconnected, peer};
  }

  std::unique_ptr<WebSockets> sockets_;
  std::map<Peer, Link> links_;
  WebSockets::Frames frames_;
  Traffic traffic_;
  double now_ = 0;
};

}  // namespace

std::unique_ptr<Transport> over_websockets(std::unique_ptr<WebSockets> sockets) {
  return std::make_unique<WebSocketTransport>(std::move(sockets));
}

}  // namespace rb::net
