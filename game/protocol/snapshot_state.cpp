#include "game/protocol/snapshot_state.h"

#include "engine/core/error.h"

namespace rb::protocol {
namespace {

/// For each cell of a record, the bits that a change in it usually takes.
std::span<const std::uint8_t> usual_bits(Record kind) {
  static const std::array<std::vector<std::uint8_t>, record_kinds> table{{
      {2, 8, 8, 2, 2, 6, 2},
      {6, 6, 3},
      {18, 18, 22, 22, 18, 18, 10, 2, 2, 2, 24, 2, 2, 2, 2, 2, 2, 2, 4, 5, 1, 1, 1, 1},
      {2, 6, 5, 5, 8},
      {3},
      {3, 2},
      {5, 5, 2, 2, 2, 3, 3, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2},
      {5, 5, 4, 5, 6, 6, 4, 3},
      {2, 2, 2, 2, 2, 2, 4, 3, 2, 6, 2, 2, 3},
      {24, 24, 24, 24, 24, 24, 24, 24},
      {12},
  }};
  return table[int(kind)];
}

void serialize_record(auto& stream, Record kind, std::span<const std::uint32_t> base,
                      std::span<std::uint32_t> cells) {
  const std::span<const std::uint8_t> bits = usual_bits(kind);
  for (std::size_t i = 0; i < cells.size(); ++i) {
    bool changed = cells[i] != base[i];
    stream.flag(changed);
    if (!changed) continue;
    // Folded so that small changes either way are small numbers, and none is spent on zero.
    const std::uint32_t change = cells[i] - base[i];
    std::uint32_t folded = (change << 1 ^ (0 - (change >> 31))) - 1;
    stream.sized(folded, bits[i]);
    ++folded;
    cells[i] = base[i] + (folded >> 1 ^ (0 - (folded & 1)));
  }
}

}  // namespace

SnapshotState::SnapshotState(const Map& map) {
  counts_ = {1,         1,         1,         2,         int(map.switches.size()), max_seats,
             max_seats, max_seats, max_seats, max_seats, int(map.pickups.size())};
  int size = 0;
  for (int kind = 0; kind < record_kinds; ++kind) {
    starts_[kind] = size;
    size += counts_[kind] * int(usual_bits(Record(kind)).size());
  }
  cells_.resize(size);
}

std::span<std::uint32_t> SnapshotState::record(Record kind, int index) {
  const std::size_t size = usual_bits(kind).size();
  return std::span(cells_).subspan(starts_[int(kind)] + index * size, size);
}

std::span<const std::uint32_t> SnapshotState::record(Record kind, int index) const {
  return const_cast<SnapshotState&>(*this).record(kind, index);
}

void write_delta(BitWriter& out, const SnapshotState& base, SnapshotState& snapshot_state,
                 std::size_t limit_bits) {
  for (int number = 0; number < record_kinds; ++number) {
    const auto kind = Record(number);
    const std::size_t size = usual_bits(kind).size();
    const int count = snapshot_state.count(kind);
    const std::uint32_t* before = count > 0 ? base.record(kind).data() : nullptr;
    std::uint32_t* after = count > 0 ? snapshot_state.record(kind).data() : nullptr;
    // Most seats are empty, and one comparison passes over all of those at the end.
    int used = count;
    while (used > 1 &&
           std::equal(before + used / 2 * size, before + used * size, after + used / 2 * size))
      used /= 2;
    for (int index = 0, next = 0; index < used; ++index, before += size, after += size) {
      if (std::equal(before, before + size, after)) continue;
      const std::size_t mark = out.size_in_bits();
      out.bits(1, 1);
      int skipped = index - next;
      if (count > 1) out.count(skipped, count);
      serialize_record(out, kind, {before, size}, {after, size});
      if (out.size_in_bits() + record_kinds <= limit_bits) {
        next = index + 1;
      } else {
        out.rewind(mark);
        std::copy_n(before, size, after);
      }
    }
    out.bits(0, 1);
  }
}

void read_delta(BitReader& in, SnapshotState& snapshot_state) {
  for (int number = 0; number < record_kinds; ++number) {
    const auto kind = Record(number);
    bool more = false;
    in.flag(more);
    for (int index = 0; more; ++index, in.flag(more)) {
      int skipped = 0;
      if (snapshot_state.count(kind) > 1) in.count(skipped, snapshot_state.count(kind));
      index += skipped;
      if (index >= snapshot_state.count(kind)) throw Error("a record is out of range");
      const std::span<std::uint32_t> cells = snapshot_state.record(kind, index);
      serialize_record(in, kind, cells, cells);
    }
  }
}

}  // namespace rb::protocol
