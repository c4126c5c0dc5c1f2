// One direction of a link that delays, reorders and drops.
#pragma once

#include <map>

#include "engine/core/random.h"
#include "engine/net/transport.h"

namespace rb::net {

template <class Packet>
class LinkSimulator {
 public:
  explicit LinkSimulator(std::uint64_t seed) : random_(seed) {}

  void send(Packet packet, const Conditions& conditions, double now) {
    if (loses(conditions)) return;
    packets_.emplace(now + delay(conditions), std::move(packet));
  }

  /// As a protocol that resends would: each loss costs a round trip, and order is kept.
  void send_reliably(Packet packet, const Conditions& conditions, double now) {
    if (conditions.loss_percent >= 100) return;
    while (loses(conditions)) now += 2 * delay(conditions) + 0.05;
    last_reliable_ = std::max(last_reliable_, now + delay(conditions));
    packets_.emplace(last_reliable_, std::move(packet));
  }

  std::optional<Packet> receive(double now) {
    if (packets_.empty() || packets_.begin()->first > now) return {};
    return std::move(packets_.extract(packets_.begin()).mapped());
  }

 private:
  bool loses(const Conditions& conditions) {
    return random_.chance(float(conditions.loss_percent / 100));
  }
  double delay(const Conditions& conditions) {
    return (conditions.delay_ms + conditions.jitter_ms * random_.unit()) / 1000;
  }

  Random random_;
  std::multimap<double, Packet> packets_;
  double last_reliable_ = 0;
};

}  // namespace rb::net
