#include "engine/net/combined_transport.h"

#include <algorithm>
#include <utility>

namespace rb::net {
namespace {

/// Each part numbers its own peers. Outside, peer `p` of part `i` is `p * parts + i`.
class CombinedTransport final : public Transport {
 public:
  explicit CombinedTransport(std::vector<std::unique_ptr<Transport>> parts)
      : parts_(std::move(parts)) {}

  Peer connect(Address to) override { return outer_peer(parts_.front()->connect(to), 0); }
  void disconnect(Peer peer) override { part_of(peer).disconnect(inner_peer(peer)); }
  void send(Peer peer, Delivery delivery, ByteSpan bytes) override {
    part_of(peer).send(inner_peer(peer), delivery, bytes);
  }
  std::size_t backlog(Peer peer) const override { return part_of(peer).backlog(inner_peer(peer)); }
  void send_datagram(Address to, ByteSpan bytes) override {
    parts_[to == last_asker_ ? last_asked_ : 0]->send_datagram(to, bytes);
  }

  /// The parts take turns, so that a flood on one does not starve the others.
  std::optional<Arrival> poll(double now) override {
    for (std::size_t tries = 0; tries < parts_.size(); ++tries) {
      const std::size_t index = std::exchange(next_polled_, (next_polled_ + 1) % parts_.size());
      std::optional<Arrival> arrival = parts_[index]->poll(now);
      if (!arrival) continue;
      if (arrival->kind == Arrival::Kind::datagram) {
        last_asker_ = arrival->from;
        last_asked_ = index;
      } else {
        arrival->peer = outer_peer(arrival->peer, index);
      }
      return arrival;
    }
    return {};
  }
  void flush(double now) override {
    for (const auto& part : parts_) part->flush(now);
  }
  void wait(double seconds, int other_fd) override {
    // Only the first part can end a wait early.
    for (const auto& part : std::span(parts_).subspan(1))
      seconds = std::min(seconds, part->poll_interval());
    parts_.front()->wait(seconds, other_fd);
  }

  Address local_address() const override { return parts_.front()->local_address(); }
  Traffic traffic() const override {
    Traffic total;
    for (const auto& part : parts_) {
      const Traffic own = part->traffic();
      total.bytes_in += own.bytes_in;
      total.bytes_out += own.bytes_out;
      total.packets_in += own.packets_in;
      total.packets_out += own.packets_out;
    }
    return total;
  }

 private:
  Peer outer_peer(Peer inner, std::size_t index) const { return inner * parts_.size() + index; }
  Peer inner_peer(Peer outer) const { return outer / parts_.size(); }
  Transport& part_of(Peer outer) const { return *parts_[outer % parts_.size()]; }

  std::vector<std::unique_ptr<Transport>> parts_;
  std::size_t next_polled_ = 0;
  Address last_asker_;
  std::size_t last_asked_ = 0;
};

}  // namespace

std::unique_ptr<Transport> combine(std::vector<std::unique_ptr<Transport>> parts) {
  if (parts.size() == 1) return std::move(parts.front());
  return std::make_unique<CombinedTransport>(std::move(parts));
}

}  // namespace rb::net
