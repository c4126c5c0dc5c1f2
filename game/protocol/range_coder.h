// An adaptive binary range coder: a bit that is as expected costs far less than one bit.
#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>

#include "engine/core/bits.h"

namespace rb::protocol {

/// The chance that a bit is 0, learned from the bits that were coded with it: quickly at first, and
/// then over about the last 64.
class Probability {
 public:
  static constexpr int precision = 12;

  /// From 1 to 4095, of 4096.
  std::uint32_t of_zero() const { return state_ >> count_bits; }
  void learn(bool bit) {
    const std::uint32_t count = state_ & most_counted;
    const int shift = int(std::bit_width(count + 1)) + int(count == most_counted);
    std::uint32_t zero = of_zero();
    zero = bit ? zero - (zero >> shift) : zero + (((1U << precision) - zero) >> shift);
    state_ = std::uint16_t(zero << count_bits | std::min(count + 1, most_counted));
  }

 private:
  static constexpr int count_bits = 4;
  static constexpr std::uint32_t most_counted = (1 << count_bits) - 1;

  std::uint16_t state_ = 0x8000;
};

/// Both coders move on by a byte whenever the range falls below this.
inline constexpr std::uint32_t least_coder_range = 1 << 24;
inline constexpr int most_plain_bits_at_once = 12;

/// It and RangeDecoder have one interface, so that a single function both writes and reads.
class RangeEncoder {
 public:
  static constexpr bool reading = false;

  /// Unless it is `learning`, it leaves every Probability as it is.
  explicit RangeEncoder(bool learning) : learning_(learning) { bytes_.reserve(128); }

  bool learning() const { return learning_; }

  void bit(const bool& value, Probability& probability) {
    const std::uint32_t bound = (range_ >> Probability::precision) * probability.of_zero();
    low_ += value ? bound : 0;
    range_ = value ? range_ - bound : bound;
    if (learning_) probability.learn(value);
    normalise();
  }
  /// The low `count` bits of `value`, at one bit each. `count` is at most most_plain_bits_at_once.
  void plain(const std::uint32_t& value, int count) {
    range_ >>= count;
    low_ += std::uint64_t{range_} * (value & ((1U << count) - 1));
    normalise();
  }

  /// If it were finished now.
  std::size_t size_in_bits() const { return 8 * (bytes_.size() + 1); }
  /// Must come last in `out`, since the decoder reads a little past the end.
  void finish(BitWriter& out) {
    low_ += least_coder_range - 1;
    shift_out();
    for (const std::uint8_t byte : bytes_) out.bits(byte, 8);
  }

 private:
  void normalise() {
    for (; range_ < least_coder_range; range_ <<= 8) shift_out();
  }
  void shift_out() {
    bool carry = low_ >> 32 != 0;
    for (auto byte = bytes_.rbegin(); carry; ++byte) carry = ++*byte == 0;
    bytes_.push_back(std::uint8_t(low_ >> 24));
    low_ = (low_ & (least_coder_range - 1)) << 8;
  }

  bool learning_;
  std::uint64_t low_ = 0;
  std::uint32_t range_ = UINT32_MAX;
  Bytes bytes_;
};

/// Throws Error when the data ends too soon.
class RangeDecoder {
 public:
  static constexpr bool reading = true;

  RangeDecoder(BitReader& in, bool learning) : in_(&in), learning_(learning) {
    for (int i = 0; i < 4; ++i) shift_in();
  }

  bool learning() const { return learning_; }
  void bit(bool& value, Probability& probability) {
    const std::uint32_t bound = (range_ >> Probability::precision) * probability.of_zero();
    value = code_ >= bound;
    code_ -= value ? bound : 0;
    range_ = value ? range_ - bound : bound;
    if (learning_) probability.learn(value);
    normalise();
  }
  void plain(std::uint32_t& value, int count) {
    range_ >>= count;
    value = std::min(code_ / range_, (1U << count) - 1);
    code_ -= value * range_;
    normalise();
  }

 private:
  void normalise() {
    for (; range_ < least_coder_range; range_ <<= 8) shift_in();
  }
  void shift_in() {
    // The encoder leaves off its last three bytes, which are zeros.
    std::uint64_t byte = 0;
    if (in_->bits_left() >= 8 || ++missing_bytes_ > 3) in_->bits(byte, 8);
    code_ = code_ << 8 | std::uint32_t(byte);
  }

  BitReader* in_;
  bool learning_;
  std::uint32_t code_ = 0;
  std::uint32_t range_ = UINT32_MAX;
  int missing_bytes_ = 0;
};

}  // namespace rb::protocol
