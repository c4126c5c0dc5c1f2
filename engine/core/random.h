// Seeded random numbers that are the same on every machine and standard library.
#pragma once

#include <cstdint>

namespace rb {

/// SplitMix64. Never draw twice in one argument list: the order is the compiler's choice.
class Random {
 public:
  constexpr explicit Random(std::uint64_t seed = 0) : state_(seed) {}

  constexpr std::uint64_t next() {
    std::uint64_t bits = state_ += 0x9e3779b97f4a7c15;
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
    return bits ^ (bits >> 31);
  }
  /// In [0, count).
  constexpr int below(int count) { return int(((next() >> 32) * std::uint64_t(count)) >> 32); }
  /// In [low, high], both included.
  constexpr int between(int low, int high) { return low + below(high - low + 1); }
  /// In [0, 1).
  constexpr float unit() { return float(next() >> 40) / float(1 << 24); }
  constexpr float uniform(float low, float high) { return low + (high - low) * unit(); }
  constexpr bool chance(float probability) { return unit() < probability; }

  constexpr std::uint64_t state() const { return state_; }
  friend bool operator==(const Random&, const Random&) = default;

 private:
  std::uint64_t state_;
};

}  // namespace rb
