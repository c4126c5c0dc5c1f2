// The stream that snapshots go through from version 2: each value costs as little as the earlier
// ones of its kind, in the snapshots that both sides hold, say that it should.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <vector>

#include "game/protocol/range_coder.h"
#include "game/protocol/version.h"

namespace rb::protocol {

/// The version that brought it.
inline constexpr Version compression_version = 2;

/// What has been learned about one kind of signed number. A number is coded as whether it is zero,
/// its length in bits, its sign, and the rest of its bits.
struct NumberModel {
  static constexpr int short_lengths = 7;

  Probability nonzero;
  Probability negative;
  std::array<Probability, short_lengths> length;
  std::array<Probability, short_lengths - 1> second_bit;  ///< By length, from 2.
};

/// The same for numbers of eight bits or more, which are rare enough to share.
struct LongNumberModel {
  std::array<Probability, 31> length;
  std::array<Probability, 15> trailing_zeros;  ///< Floats on the simulation's grid have many.
};

/// For one cell of a kind of record. Each pair is by whether the cell also changed the last time.
struct CellModel {
  /// Also by how the cell before it went: it stayed, went as expected, or did not.
  std::array<std::array<Probability, 3>, 2> changed;
  std::array<NumberModel, 2> change;
  std::int16_t trend_gain = 0;  ///< The bits lately saved by expecting a change to go on.
};

/// For one kind of record.
struct RecordListModel {
  std::array<Probability, 3> more;  ///< At the start, in the middle, and past the last one's end.
  NumberModel skipped;
  int last_end = 0;
};

struct EventModel {
  static constexpr std::size_t kinds = 64;
  struct OfKind {
    NumberModel position;
    NumberModel amount;
  };

  std::array<std::array<Probability, 3>, 2> more;          ///< By list, and by how many it has had.
  std::array<std::array<Probability, kinds - 1>, 2> kind;  ///< By list.
  std::array<NumberModel, 2> age;                          ///< By list.
  NumberModel seat;
  NumberModel weapon;
  NumberModel cause;
  NumberModel exact;
  NumberModel aim;
  std::vector<OfKind> of_kind;  ///< It grows as kinds are met.
};

/// A snapshot starts from its base's model, so a lost one leaves both sides in step.
struct SnapshotModel {
  NumberModel input_lead;
  NumberModel first_reliable;
  std::array<LongNumberModel, 3> long_numbers;  ///< For events, the own body, and other records.
  EventModel events;
  std::vector<RecordListModel> lists;
  std::vector<CellModel> cells;
};

template <class Coder>
struct CompressedStream {
  static constexpr bool reading = Coder::reading;

  Coder coder;
  SnapshotModel& model;  ///< Unless the coder is learning, it only gains entries at their defaults.

  /// For values that have no pattern. With this, it can serve a Wire.
  void bits(std::uint64_t& value, int count) {
    std::uint64_t whole = 0;
    for (int done = 0; done < count; done += most_plain_bits_at_once) {
      const int taken = std::min(count - done, most_plain_bits_at_once);
      auto part = std::uint32_t(value >> done) & ((1U << taken) - 1);
      coder.plain(part, taken);
      whole |= std::uint64_t{part} << done;
    }
    value = whole;
  }

  /// One of as many values as `tree` has entries and one more, which must be a power of two.
  template <std::size_t Size>
  void symbol(std::uint32_t& value, std::array<Probability, Size>& tree) {
    std::uint32_t node = 1;
    for (int place = int(std::bit_width(Size)) - 1; place >= 0; --place) {
      bool bit = (value >> place & 1) != 0;
      coder.bit(bit, tree[node - 1]);
      node = node * 2 + std::uint32_t(bit);
    }
    value = node - std::uint32_t(Size + 1);
  }

  /// `value` is in two's complement.
  void number(std::uint32_t& value, NumberModel& own, LongNumberModel& shared) {
    bool nonzero = value != 0;
    coder.bit(nonzero, own.nonzero);
    if (!nonzero) {
      value = 0;
      return;
    }
    bool negative = value >> 31 != 0;
    coder.bit(negative, own.negative);
    std::uint32_t size = negative ? 0 - value : value;
    auto lower_bits = std::uint32_t(std::min<int>(std::bit_width(size >> 1), own.short_lengths));
    symbol(lower_bits, own.length);
    if (lower_bits == 0) {
      size = 1;
    } else if (lower_bits < own.short_lengths) {
      bool second = (size >> (lower_bits - 1) & 1) != 0;
      coder.bit(second, own.second_bit[lower_bits - 1]);
      std::uint32_t rest = size;
      coder.plain(rest, int(lower_bits - 1));
      size = (second ? 3U : 2U) << (lower_bits - 1) | (rest & ((1U << (lower_bits - 1)) - 1));
    } else {
      long_size(size, shared);
    }
    value = negative ? 0 - size : size;
  }

 private:
  void long_size(std::uint32_t& size, LongNumberModel& shared) {
    auto zeros = std::uint32_t(std::min(std::countr_zero(size), 15));
    symbol(zeros, shared.trailing_zeros);
    auto top = std::uint32_t(std::bit_width(size >> 1));
    symbol(top, shared.length);
    if (zeros > top) throw Error("a number is out of range");
    // Unless the count of zeros was cut short, the bit above them is a 1.
    const std::uint32_t known = std::min(zeros + std::uint32_t(zeros < 15), top);
    std::uint64_t middle = size >> known;
    bits(middle, int(top - known));
    size = 1U << top | std::uint32_t(middle) << known | std::uint32_t(zeros < 15) << zeros;
  }
};

using CompressedWriter = CompressedStream<RangeEncoder>;
using CompressedReader = CompressedStream<RangeDecoder>;

}  // namespace rb::protocol
