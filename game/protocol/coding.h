// The ways in which a value becomes bits, and the stream that writes or reads a table's rows.
// A coding of fixed width has `bits`, `encode` and `decode`; any other has `serialize`.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <optional>
#include <stdexcept>

#include "engine/core/bits.h"
#include "game/protocol/reflection.h"
#include "game/protocol/version.h"

namespace rb::protocol {

/// An integer or bool from `low` to `high`. Writing clamps it, and reading throws Error.
struct Range {
  std::int64_t low = 0;
  std::int64_t high = 0;

  constexpr int bits(Version /*version*/) const {
    return int(std::bit_width(std::uint64_t(high - low)));
  }
  constexpr std::uint64_t encode(auto value, Version /*version*/) const {
    return std::uint64_t(std::clamp(std::int64_t(value), low, high) - low);
  }
  template <class T>
  constexpr void decode(std::uint64_t code, T& value, Version /*version*/) const {
    if (code > std::uint64_t(high - low)) throw Error("a number is out of range");
    value = T(low + std::int64_t(code));
  }
};

/// `count` bits of an integer, from bit `first` up. Reading leaves its other bits alone, so a later
/// row can add bits to a mask.
struct Bits {
  int count = 0;
  int first = 0;

  constexpr int bits(Version /*version*/) const { return count; }
  constexpr std::uint64_t mask() const { return ~std::uint64_t{0} >> (64 - count); }
  constexpr std::uint64_t encode(auto value, Version /*version*/) const {
    return std::uint64_t(value) >> first & mask();
  }
  template <class T>
  constexpr void decode(std::uint64_t code, T& value, Version /*version*/) const {
    value = T((std::uint64_t(value) & ~(mask() << first)) | code << first);
  }
};

/// Every bit of a float. Reading throws Error unless it is from `low` to `high`.
struct Float {
  float low = 0;
  float high = 0;

  constexpr int bits(Version /*version*/) const { return 32; }
  constexpr std::uint64_t encode(float value, Version /*version*/) const {
    return std::bit_cast<std::uint32_t>(value);
  }
  constexpr void decode(std::uint64_t code, float& value, Version /*version*/) const {
    value = std::bit_cast<float>(std::uint32_t(code));
    if (!(value >= low && value <= high)) throw Error("a number is out of range");
  }
};

/// A number from 0 to `limit` that is cheapest when it fits in `usual_bits`.
struct Count {
  std::uint32_t limit = 0;
  int usual_bits = 1;

  void serialize(auto& stream, auto& value) const { stream.count(value, limit, usual_bits); }
};

/// A length and at most `limit` bytes of text, which is cleaned on both sides.
struct Text {
  std::size_t limit = 0;

  void serialize(auto& stream, std::string& value) const { stream.text(value, limit); }
};

/// A length and at most `limit` bytes.
struct Blob {
  std::size_t limit = 0;

  void serialize(auto& stream, Bytes& value) const { stream.bytes(value, limit); }
};

/// Exactly `Size` bytes.
template <std::size_t Size>
struct FixedBytes {
  void serialize(auto& stream, std::array<std::uint8_t, Size>& value) const {
    for (std::uint8_t& byte : value) stream.whole(byte);
  }
};

template <class Enum>
struct EnumRow {
  Enum value{};
  Version since = oldest_version;
  /// What an older version gets in its place. With none, it cannot be sent in such a version.
  std::optional<Enum> older{};
};

/// An enum, whose code on the wire is its row's position and not its value in C++. So new rows go
/// last, and a version has as many bits as its own rows need.
template <class Enum>
class EnumCodes {
 public:
  static constexpr std::size_t size = value_count<Enum>();

  /// `rows` are EnumRows, or have the same members. It does not compile unless each value has one.
  template <class Rows = std::initializer_list<EnumRow<Enum>>>
  consteval explicit EnumCodes(const Rows& rows) {
    if (std::size(rows) != size) throw std::logic_error("every value of the enum needs a row");
    Version latest = oldest_version;
    std::size_t code = 0;
    for (const auto& row : rows) {
      const auto index = std::size_t(row.value);
      if (since_[index] != 0) throw std::logic_error("a value has two rows");
      if (row.since < latest || row.since > newest_version) {
        throw std::logic_error("rows go in the order of their versions");
      }
      since_[index] = latest = row.since;
      values_[code] = row.value;
      for (Version version = oldest_version; version <= newest_version; ++version) {
        if (version >= row.since) {
          codes_[version][index] = int(code);
          counts_[version] = code + 1;
        } else {
          codes_[version][index] = row.older ? codes_[version][std::size_t(*row.older)] : no_code;
        }
      }
      ++code;
    }
  }

  constexpr Version since(Enum value) const { return since_.at(std::size_t(value)); }
  /// Whether the version has the value, or one that stands in for it.
  constexpr bool expresses(Enum value, Version version) const {
    return std::size_t(value) < size && codes_[version][std::size_t(value)] != no_code;
  }

  constexpr int bits(Version version) const { return int(std::bit_width(counts_[version] - 1)); }
  constexpr std::uint64_t encode(Enum value, Version version) const {
    if (!expresses(value, version)) throw Error("a value needs a newer version of the protocol");
    return std::uint64_t(codes_[version][std::size_t(value)]);
  }
  constexpr void decode(std::uint64_t code, Enum& value, Version version) const {
    if (code >= counts_[version]) throw Error("a number is out of range");
    value = values_[code];
  }

 private:
  static constexpr int no_code = -1;

  std::array<Enum, size> values_{};                                ///< By code.
  std::array<Version, size> since_{};                              ///< By value.
  std::array<std::array<int, size>, newest_version + 1> codes_{};  ///< By version and value.
  std::array<std::size_t, newest_version + 1> counts_{};           ///< By version.
};

/// Writes or reads rows in one version, so that a single function describes both directions.
template <class Stream>
struct Wire {
  static constexpr bool reading = Stream::reading;

  Stream& stream;
  Version version;

  /// A field that is newer than the version is not written, and keeps its default when read.
  void field(Version since, const auto& coding, auto& value) const {
    if (since > version) return;
    if constexpr (requires { coding.bits(version); }) {
      std::uint64_t code = reading ? 0 : coding.encode(value, version);
      stream.bits(code, coding.bits(version));
      // A writer decodes too, so that it goes on with the value that the reader will have.
      coding.decode(code, value, version);
    } else {
      coding.serialize(stream, value);
    }
  }
};

template <class Stream>
Wire(Stream&, Version) -> Wire<Stream>;

}  // namespace rb::protocol
