#include "game/protocol/snapshot_delta.h"

#include <algorithm>
#include <bit>
#include <memory>
#include <utility>

#include "engine/core/error.h"

namespace rb::protocol {
namespace {

/// Codes the lists of changed records in fixed widths.
template <class Stream>
struct PlainRecords {
  /// Each kind of record needs one more bit to end its list.
  static constexpr std::size_t closing_bits = record_kinds;

  Stream& stream;
  std::span<const CellSpec> layout{};

  void begin_list(const SnapshotState& state, Record kind) { layout = state.layout(kind); }
  void more(bool& value, int /*next*/) { stream.flag(value); }
  void skipped(int& value, int count) { stream.count(value, count); }
  void record(int /*index*/, const std::uint32_t* base, std::uint32_t* cells) {
    for (std::size_t i = 0; i < layout.size(); ++i) {
      bool changed = cells[i] != base[i];
      stream.flag(changed);
      if (!changed) continue;
      // Zigzag coding makes small changes either way small numbers. A change is never zero.
      const std::uint32_t change = cells[i] - base[i];
      std::uint32_t zigzag = (change << 1 ^ (0 - (change >> 31))) - 1;
      stream.sized(zigzag, layout[i].usual_bits);
      ++zigzag;
      cells[i] = base[i] + (zigzag >> 1 ^ (0 - (zigzag & 1)));
    }
  }
  /// Calls `write`, and takes back what it wrote if that passes the limit.
  bool fits(std::size_t limit_bits, const auto& write) {
    const std::size_t mark = stream.size_in_bits();
    write();
    if (stream.size_in_bits() + closing_bits <= limit_bits) return true;
    stream.rewind(mark);
    return false;
  }
};

int signed_width(std::uint32_t value) {
  return int(std::bit_width(value >> 31 != 0 ? 0 - value : value));
}

/// Codes the same lists by what the stream's model has learned.
template <class Stream>
struct CompressedRecords {
  /// The most that a cell and the end of a list can cost, when all about them is a surprise.
  static constexpr std::size_t most_cell_bits = 128;
  static constexpr std::size_t closing_bits = 7 * record_kinds + 8;
  static constexpr int most_trend_gain = 64;

  Stream& stream;
  const Trend& trend;
  Record kind{};
  std::size_t first_cell = 0;  ///< In the model.
  std::size_t size = 0;

  RecordListModel& list() { return stream.model.lists[std::size_t(kind)]; }
  LongNumberModel& long_numbers() {
    return stream.model.long_numbers[kind == Record::body ? 1 : 2];
  }

  void begin_list(const SnapshotState& state, Record listed) {
    kind = listed;
    first_cell += std::exchange(size, state.layout(kind).size());
    SnapshotModel& model = stream.model;
    model.lists.resize(record_kinds);
    model.cells.resize(std::max(model.cells.size(), first_cell + size));
  }
  void more(bool& value, int next) {
    stream.coder.bit(value, list().more[next == 0 ? 0 : 1 + int(next >= list().last_end)]);
    if (!value && stream.coder.learning()) list().last_end = next;
  }
  void skipped(int& value, int count) {
    auto number = std::uint32_t(value);
    stream.number(number, list().skipped, long_numbers());
    if (number > std::uint32_t(count)) throw Error("a count is out of range");
    value = int(number);
  }
  void record(int index, const std::uint32_t* base, std::uint32_t* cells) {
    const std::uint32_t* earlier = trend.earlier.record(kind, index).data();
    CellModel* models = stream.model.cells.data() + first_cell;
    int surprise = 0;
    for (std::size_t i = 0; i < size; ++i) {
      // A cell that was zero has most likely just come into view.
      const std::uint32_t last_change = earlier[i] == 0 ? 0 : base[i] - earlier[i];
      bool changed = cells[i] != base[i];
      stream.coder.bit(changed, models[i].changed[int(last_change != 0)][surprise]);
      surprise = changed ? 1 + int(change(models[i], last_change, base[i], cells[i]) > 2) : 0;
    }
  }
  /// Returns how many bits wide the difference from the expected value was.
  int change(CellModel& model, std::uint32_t last_change, std::uint32_t base, std::uint32_t& cell) {
    const auto onward =
        std::uint32_t(std::int64_t{std::int32_t(last_change)} * trend.ticks / trend.earlier_ticks);
    const std::uint32_t expected = base + (model.trend_gain > 0 ? onward : 0);
    std::uint32_t difference = cell - expected;
    stream.number(difference, model.change[int(last_change != 0)], long_numbers());
    cell = expected + difference;
    if (!stream.coder.learning()) return signed_width(difference);
    const int gain = signed_width(cell - base) - signed_width(cell - base - onward);
    model.trend_gain =
        std::int16_t(std::clamp(model.trend_gain + gain, -most_trend_gain, most_trend_gain));
    return signed_width(difference);
  }
  bool fits(std::size_t limit_bits, const auto& write) {
    const auto within = [&](std::size_t more_bits) {
      return stream.coder.size_in_bits() + more_bits + closing_bits <= limit_bits;
    };
    // Taking a record back needs a copy of the model, which only a nearly full packet pays for.
    std::unique_ptr<std::pair<RangeEncoder, SnapshotModel>> before;
    if (!within((size + 1) * most_cell_bits)) {
      if (!within(8 * size)) return false;
      before = std::make_unique<std::pair<RangeEncoder, SnapshotModel>>(stream.coder, stream.model);
    }
    write();
    if (!before || within(0)) return true;
    stream.coder = std::move(before->first);
    stream.model = std::move(before->second);
    return false;
  }
};

void write_records(auto out, const SnapshotState& base, SnapshotState& state,
                   std::size_t limit_bits) {
  for (const Record kind : records_by_priority()) {
    const std::size_t size = state.layout(kind).size();
    if (size == 0) continue;
    out.begin_list(state, kind);
    const int count = state.count(kind);
    const std::uint32_t* before = base.record(kind).data();
    std::uint32_t* after = state.record(kind).data();
    // Most seats are empty, and one comparison passes over all of those at the end.
    int used = count;
    while (used > 1 &&
           std::equal(before + used / 2 * size, before + used * size, after + used / 2 * size)) {
      used /= 2;
    }
    int next = 0;
    for (int index = 0; index < used; ++index, before += size, after += size) {
      // A record is too short to be worth a call to memcmp.
      if (std::mismatch(before, before + size, after).first == before + size) continue;
      const auto write = [&] {
        bool more = true;
        out.more(more, next);
        int skipped = index - next;
        if (count > 1) out.skipped(skipped, count);
        out.record(index, before, after);
      };
      if (out.fits(limit_bits, write)) {
        next = index + 1;
      } else {
        std::copy_n(before, size, after);
      }
    }
    bool more = false;
    out.more(more, next);
  }
}

void read_records(auto in, SnapshotState& state) {
  for (const Record kind : records_by_priority()) {
    if (state.layout(kind).empty()) continue;
    in.begin_list(state, kind);
    const int count = state.count(kind);
    bool more = false;
    in.more(more, 0);
    for (int index = 0; more; in.more(more, ++index)) {
      int skipped = 0;
      if (count > 1) in.skipped(skipped, count);
      index += skipped;
      if (index >= count) throw Error("a record is out of range");
      std::uint32_t* cells = state.record(kind, index).data();
      in.record(index, cells, cells);
    }
  }
}

}  // namespace

void write_delta(BitWriter& out, const SnapshotState& base, SnapshotState& state,
                 std::size_t limit_bits) {
  write_records(PlainRecords<BitWriter>{out}, base, state, limit_bits);
}

void read_delta(BitReader& in, SnapshotState& state) {
  read_records(PlainRecords<BitReader>{in}, state);
}

void write_delta(CompressedWriter& out, const SnapshotState& base, const Trend& trend,
                 SnapshotState& state, std::size_t limit_bits) {
  write_records(CompressedRecords<CompressedWriter>{out, trend}, base, state, limit_bits);
}

void read_delta(CompressedReader& in, const Trend& trend, SnapshotState& state) {
  read_records(CompressedRecords<CompressedReader>{in, trend}, state);
}

}  // namespace rb::protocol
