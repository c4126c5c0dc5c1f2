// One direction of a link that delays, reorders and drops.
#pragma once

#include <map>

#include "engine/core/random.h"
#include "engine/net/transport.h"

namespace rb::net {

template <class Parcel>
class BadLink {
 public:
  explicit BadLink(std::uint64_t seed) : random_(seed) {}

  void send(Parcel parcel, const Conditions& conditions, double now) {
    if (loses(conditions)) return;
    parcels_.emplace(now + delay(conditions), std::move(parcel));
  }

  /// As a protocol that resends would: each loss costs a round trip, and order is kept.
  void send_surely(Parcel parcel, const Conditions& conditions, double now) {
    if (conditions.loss_percent >= 100) return;
    while (loses(conditions)) now += 2 * delay(conditions) + 0.05;
    last_sure_ = std::max(last_sure_, now + delay(conditions));
    parcels_.emplace(last_sure_, std::move(parcel));
  }

  std::optional<Parcel> receive(double now) {
    if (parcels_.empty() || parcels_.begin()->first > now) return {};
    return std::move(parcels_.extract(parcels_.begin()).mapped());
  }

 private:
  bool loses(const Conditions& conditions) {
    return random_.chance(float(conditions.loss_percent / 100));
  }
  double delay(const Conditions& conditions) {
    return (conditions.delay_ms + conditions.jitter_ms * random_.unit()) / 1000;
  }

  Random random_;
  std::multimap<double, Parcel> parcels_;
  double last_sure_ = 0;
};

}  // namespace rb::net
