// The range coder, and snapshots that go through it.
#include <gtest/gtest.h>

#include <deque>
#include <vector>

#include "engine/core/random.h"
#include "game/protocol/snapshot.h"
#include "game/world/world.h"
#include "tests/support/drawn_map.h"

namespace rb::protocol {
namespace {

Bytes compress(const std::vector<std::uint32_t>& numbers) {
  SnapshotModel model;
  CompressedWriter writer{RangeEncoder(true), model};
  for (std::uint32_t number : numbers)
    writer.number(number, writer.model.input_lead, writer.model.long_numbers[0]);
  BitWriter out;
  writer.coder.finish(out);
  return out.written();
}

std::vector<std::uint32_t> expand(ByteSpan bytes, std::size_t count) {
  BitReader in(bytes);
  SnapshotModel model;
  CompressedReader reader{RangeDecoder(in, true), model};
  std::vector<std::uint32_t> numbers(count);
  for (std::uint32_t& number : numbers)
    reader.number(number, reader.model.input_lead, reader.model.long_numbers[0]);
  return numbers;
}

TEST(CompressedNumbers, OfEveryWidthAndSignComeBack) {
  Random random;
  for (int round = 0; round < 200; ++round) {
    std::vector<std::uint32_t> numbers{0, 1, UINT32_MAX, 1U << 31, 1U << 15, 127, 128};
    for (int i = 0; i < round; ++i) {
      auto number = std::uint32_t(random.next());
      number >>= random.below(32);
      number <<= random.below(20);
      numbers.push_back(i % 2 == 0 ? number : 0 - number);
    }
    ASSERT_EQ(expand(compress(numbers), numbers.size()), numbers);
  }
}

TEST(CompressedNumbers, ThatRepeatCostAlmostNothingAndCannotBeReadWithoutEnd) {
  const Bytes bytes = compress(std::vector<std::uint32_t>(1000, 3));
  EXPECT_LT(bytes.size(), 25);
  EXPECT_THROW(expand(bytes, 100'000), Error);
}

/// Plays a fight and sends it in one version, with acknowledgements that come late or never.
struct SentFight {
  SentFight(Version version, int players) {
    World world(terrain, {}, 1);
    for (Seat seat = 0; seat < players; ++seat)
      world.apply({Command::Kind::join, seat, {}, {std::string(24, char('0' + seat))}});
    SnapshotSender sender(terrain->map(), 0, version);
    SnapshotReceiver receiver(terrain->map(), {}, version);
    Random random;
    std::vector<Input> inputs(players);
    for (int tick = 1; tick <= 400; ++tick) {
      for (Input& input : inputs) {
        if (random.chance(0.05F)) input.buttons = Buttons(random.below(128));
        if (random.chance(0.2F)) input.aim = turned(input.aim, random.below(100));
      }
      world.tick(inputs);
      for (Event event : world.events()) {
        event.killer.reset();  // Version 1 lacks it, and the two are compared.
        sender.add_event(event, event.kind == EventKind::fired);
      }
      if (tick % ticks_per_snapshot != 0) continue;
      SnapshotState packed = pack(world.state(), terrain->map(), version);
      pack_receiver(world.state(), {0, 0, 1}, packed);
      const Bytes message = sender.encode(packed, tick, 0, tick + tick % 3, 0);
      bytes += message.size();
      largest = std::max(largest, message.size());
      if (random.chance(0.1F)) continue;
      BitReader in(message);
      read_message(in, version);
      snapshots.push_back(receiver.decode(in).value());
      if (random.chance(0.8F)) sender.acknowledge(std::uint32_t(tick));
    }
  }

  std::shared_ptr<const Terrain> terrain = std::make_shared<const Terrain>(test::room(60, 30));
  std::vector<Snapshot> snapshots;
  std::size_t bytes = 0;
  std::size_t largest = 0;
};

TEST(CompressedSnapshots, TellWhatPlainOnesDoInFarFewerBytesThroughLoss) {
  const SentFight plain(1, 12);
  const SentFight compressed(compression_version, 12);
  EXPECT_LT(double(compressed.bytes), 0.7 * double(plain.bytes));
  ASSERT_EQ(compressed.snapshots.size(), plain.snapshots.size());
  for (std::size_t i = 0; i < plain.snapshots.size(); ++i) {
    ASSERT_EQ(compressed.snapshots[i].state, plain.snapshots[i].state) << i;
    ASSERT_EQ(compressed.snapshots[i].events, plain.snapshots[i].events) << i;
    ASSERT_EQ(compressed.snapshots[i].newest_input, plain.snapshots[i].newest_input) << i;
  }
}

TEST(CompressedSnapshots, FillAPacketAndSendTheRestLater) {
  const SentFight fight(compression_version, max_seats);
  EXPECT_LE(fight.largest, max_snapshot_bytes);
  EXPECT_GT(fight.largest, max_snapshot_bytes - 50);
  EXPECT_EQ(fight.snapshots.front().state.players.back().identity.name, "");
  EXPECT_EQ(fight.snapshots.at(10).state.players.at(63).identity.name, std::string(24, 'o'));
}

}  // namespace
}  // namespace rb::protocol
