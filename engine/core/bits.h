// Bit streams with one interface, so that a single function both writes and reads a message.
#pragma once

#include <algorithm>
#include <bit>

#include "engine/core/bytes.h"
#include "engine/core/error.h"
#include "engine/core/text.h"

namespace rb {

/// Everything is built on `Stream::bits`. Reading throws Error for a value out of its range, and
/// writing clamps it.
template <class Stream>
class BitStream {
 public:
  void flag(bool& value) { ranged(value, 0, 1); }

  /// An integer or enum in [low, high], in as few bits as that takes.
  template <class T>
  void ranged(T& value, std::int64_t low, std::int64_t high) {
    const auto span = std::uint64_t(high - low);
    auto offset = std::uint64_t(std::clamp(std::int64_t(value), low, high) - low);
    self().bits(offset, int(std::bit_width(span)));
    if (offset > span) throw Error("a number is out of range");
    value = T(low + std::int64_t(offset));
  }

  /// A number at its full width.
  template <Scalar T>
  void whole(T& value) {
    std::uint64_t raw = 0;
    std::memcpy(&raw, &value, sizeof value);
    self().bits(raw, 8 * sizeof value);
    std::memcpy(&value, &raw, sizeof value);
  }

  /// Any 32-bit number, in one of four widths. It is shortest when it fits in `usual_bits`.
  void sized(std::uint32_t& value, int usual_bits) {
    const std::array widths{usual_bits, std::min(usual_bits + 3, 32), std::min(usual_bits + 8, 32),
                            32};
    int size = 0;
    while (int(std::bit_width(value)) > widths[size]) ++size;
    int longer = 0;
    for (bool more = true; more && longer < 3; longer += int(more)) {
      more = longer < size;
      flag(more);
    }
    std::uint64_t raw = value;
    self().bits(raw, widths[longer]);
    value = std::uint32_t(raw);
  }

  /// A count up to `limit` that is usually small.
  template <class T>
  void count(T& value, std::uint32_t limit, int usual_bits = 1) {
    auto raw = std::uint32_t(std::clamp<std::int64_t>(std::int64_t(value), 0, limit));
    sized(raw, usual_bits);
    if (raw > limit) throw Error("a count is out of range");
    value = T(raw);
  }

  /// A string or vector of bytes.
  template <class Container>
  void bytes(Container& value, std::size_t limit) {
    std::size_t size = value.size();
    ranged(size, 0, std::int64_t(limit));
    value.resize(size);
    for (auto& byte : value) whole(byte);
  }

  /// Text is cleaned and cut to `limit` bytes, both when it is written and when it is read.
  void text(std::string& value, std::size_t limit) {
    value = clean_text(value, limit);
    bytes(value, limit);
    value = clean_text(value, limit);
  }

 private:
  BitStream() = default;
  friend Stream;
  Stream& self() { return static_cast<Stream&>(*this); }
};

class BitWriter : public BitStream<BitWriter> {
 public:
  static constexpr bool reading = false;

  /// The low `count` bits of `value`.
  void bits(std::uint64_t value, int count) {
    while (count > 0) {
      const int used = int(size_ % 8);
      const int taken = std::min(count, 8 - used);
      if (size_ == 0) bytes_.reserve(usual_bytes);
      if (used == 0) bytes_.push_back(0);
      bytes_.back() |= std::uint8_t((value & ((1U << taken) - 1)) << used);
      value >>= taken;
      count -= taken;
      size_ += taken;
    }
  }

  std::size_t size_in_bits() const { return size_; }
  /// Takes back all that was written after the stream had this size.
  void rewind(std::size_t size_in_bits) {
    size_ = size_in_bits;
    bytes_.resize((size_ + 7) / 8);
    if (size_ % 8 != 0) bytes_.back() &= std::uint8_t((1U << size_ % 8) - 1);
  }
  const Bytes& written() const { return bytes_; }

 private:
  static constexpr std::size_t usual_bytes = 128;

  Bytes bytes_;
  std::size_t size_ = 0;
};

class BitReader : public BitStream<BitReader> {
 public:
  static constexpr bool reading = true;

  explicit BitReader(ByteSpan source) : source_(source) {}

  std::size_t bits_left() const { return 8 * source_.size() - at_; }

  void bits(std::uint64_t& value, int count) {
    if (at_ + count > 8 * source_.size()) throw Error("the data ends too soon");
    value = 0;
    for (int got = 0; got < count;) {
      const int used = int(at_ % 8);
      const int taken = std::min(count - got, 8 - used);
      value |= std::uint64_t(source_[at_ / 8] >> used & ((1U << taken) - 1)) << got;
      got += taken;
      at_ += taken;
    }
  }

 private:
  ByteSpan source_;
  std::size_t at_ = 0;
};

}  // namespace rb
