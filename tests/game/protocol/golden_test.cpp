// Version 1 is exactly the bytes that release 0.1 wrote.
#include <fmt/format.h>
#include <gtest/gtest.h>

#include <set>

#include "game/protocol/event_table.h"
#include "game/protocol/snapshot.h"
#include "game/world/world.h"
#include "tests/game/protocol/samples.h"
#include "tests/support/paths.h"

namespace rb::protocol {
namespace {

Bytes golden(std::string_view name) {
  const std::string file =
      read_file(test::source_folder() / "tests/fixtures/0.1/messages.txt", 1 << 20);
  Bytes bytes;
  for (const std::string_view line : split(file, '\n')) {
    if (!line.starts_with(fmt::format("{} ", name))) continue;
    for (std::size_t at = name.size() + 1; at + 1 < line.size(); at += 2) {
      bytes.push_back(std::uint8_t(std::stoi(std::string(line.substr(at, 2)), nullptr, 16)));
    }
  }
  return bytes;
}

TEST(VersionOne, EveryMessageIsWrittenAndReadAsReleased) {
  std::set<std::size_t> kinds;
  for (const auto& [name, message] : test::sample_messages()) {
    const Bytes bytes = golden(name);
    EXPECT_EQ(encode(message, 1), bytes) << name;
    BitReader in(bytes);
    EXPECT_TRUE(read_message(in, 1) == message) << name;
    kinds.insert(message.index());
  }
  EXPECT_EQ(kinds.size(), 18);
}

TEST(VersionOne, TheTuningIsTheReleasedOne) {
  EXPECT_EQ(tuning_fingerprint(), first_release_tuning);
}

TEST(VersionOne, TodaysChallengeStartsWithAllThatTheReleaseReads) {
  Challenge challenge = std::get<Challenge>(test::sample_messages()[0].second);
  challenge.newest = newest_version;
  Bytes start = encode(challenge, 1);
  constexpr int released_bits = 5 + 16 + 128;
  start.resize(released_bits / 8 + 1);
  start.back() &= (1 << released_bits % 8) - 1;
  EXPECT_EQ(start, golden("challenge"));
}

TEST(VersionOne, TheSamplesHoldEveryKindOfEvent) {
  const std::vector<Event> events = test::sample_events();
  for (const EventRow& row : event_table) {
    EXPECT_EQ(std::ranges::count(events, row.value, &Event::kind) > 0, row.since == 1)
        << int(row.value);
  }
}

TEST(VersionOne, SnapshotsAreWrittenAsReleased) {
  const Map map = test::sample_map();
  SnapshotSender sender(map, 205, 1);
  bool reliable = false;
  for (const Event& event : test::sample_events()) sender.add_event(event, reliable = !reliable);
  Tick tick = test::sample_tick;
  for (const char* name : {"full_snapshot", "delta_snapshot"}) {
    const WorldState state = test::sample_state(tick);
    SnapshotState packed = pack(state, map, 1, test::sample_pings);
    pack_receiver(state, {test::sample_seat, test::sample_seat, 48}, packed);
    EXPECT_EQ(sender.encode(packed, tick, test::sample_seat, tick + 3, 0), golden(name)) << name;
    sender.acknowledge(std::uint32_t(tick));
    tick += 2;
  }
}

TEST(VersionOne, ReleasedSnapshotsAreReadWhole) {
  const Map map = test::sample_map();
  SnapshotReceiver receiver(map, test::sample_rules, 1);
  Tick tick = test::sample_tick;
  for (const char* name : {"full_snapshot", "delta_snapshot"}) {
    const Bytes bytes = golden(name);
    BitReader in(bytes);
    ASSERT_TRUE(read_message(in, 1) == Message(SnapshotHead{205}));
    Snapshot got = receiver.decode(in).value();
    EXPECT_EQ(got.events, tick == test::sample_tick ? test::sample_events() : std::vector<Event>());
    EXPECT_EQ(got.newest_input, tick + 3);
    EXPECT_EQ(got.receiver, (Receiver{test::sample_seat, test::sample_seat, 48}));
    EXPECT_EQ(got.pings, test::sample_pings);

    WorldState wanted = test::sample_state(tick);
    EXPECT_EQ(got.state.players.at(1).identity, wanted.players[1].identity);
    EXPECT_TRUE(got.state.players[1].spectating && !got.state.players[1].known);
    // Neither a spectator's body nor the receiver's own buttons are sent.
    wanted.players[1] = got.state.players[1];
    wanted.players[test::sample_seat].input = got.state.players.at(test::sample_seat).input;
    EXPECT_EQ(got.state.players, wanted.players);
    EXPECT_EQ(got.state, wanted);
    tick += 2;
  }
}

}  // namespace
}  // namespace rb::protocol
