#include <gmock/gmock.h>

#include <set>
#include <utility>

#include "game/client/replay_player.h"
#include "game/protocol/replay_writer.h"
#include "tests/support/drawn_map.h"
#include "tests/support/paths.h"
#include "tests/support/refusal.h"

namespace rb::client {
namespace {

/// Seven seconds of two players who run and shoot. From tick `lie` on, the inputs stored are wrong.
Path record(const Path& file, int lie = 1000) {
  World world(std::make_shared<const Terrain>(test::room(40, 12)), {}, 5);
  protocol::ReplayWriter writer(file, world, 5);
  std::vector<Command> commands{{Command::Kind::join, 0, {}, {"a"}},
                                {Command::Kind::join, 1, {}, {"b"}}};
  for (int tick = 1; tick <= to_ticks(7); ++tick) {
    for (const Command& command : commands) world.apply(command);
    std::vector<Input> inputs{{button::fire}, {button::toward(tick / 100 % 2 == 0 ? 1 : -1)}};
    world.tick(inputs);
    if (tick >= lie) inputs[0].buttons |= button::jump;
    writer.record(world, std::exchange(commands, {}), inputs);
  }
  return file;
}

struct Replay : testing::Test {
  test::ScratchFolder folder;
  Path file = folder.path() / "match.rbr";
};

TEST_F(Replay, VerifyingNamesTheFirstTickThatDiffers) {
  protocol::ReplayReader honest(record(file));
  EXPECT_EQ(honest.header().rules_version, rules_version);
  EXPECT_EQ(protocol::verify(honest).verdict, protocol::Verification::Verdict::same);
  protocol::ReplayReader altered(record(folder.path() / "altered.rbr", 150));
  const protocol::Verification result = protocol::verify(altered);
  EXPECT_EQ(result.verdict, protocol::Verification::Verdict::differs);
  EXPECT_EQ(result.first_difference, 150);
}

TEST_F(Replay, OneCutAnywherePlaysUpToTheCut) {
  const std::string whole = read_file(record(file), 1 << 20);
  double longest = 0;
  for (std::size_t size = whole.size() / 3; size < whole.size(); size += 23) {
    ReplayPlayer player(folder.write("cut.rbr", whole.substr(0, size)));
    EXPECT_TRUE(player.entry().cut_short);
    EXPECT_GE(player.entry().seconds, std::exchange(longest, player.entry().seconds));
    player.update(100);
    EXPECT_EQ(player.entry().problem, "");
  }
  EXPECT_GE(longest, 6);
}

TEST_F(Replay, PausesSpeedsUpAndSeeks) {
  ReplayPlayer player(record(file));
  player.set_speed(2);
  for (int frame = 0; frame < 100; ++frame) player.update(0.025);
  const Vec2 played_to = player.scene().state.players.at(1).body.position;
  player.set_paused(true);
  player.update(1);
  EXPECT_NEAR(player.position(), 5, 1e-6);
  for (const double seconds : {1.0, 5.0}) {
    player.seek(seconds);
    player.update(0);
    EXPECT_EQ(distance(player.scene().state.players.at(1).body.position, played_to) < 0.01F,
              seconds == 5);
  }
}

TEST_F(Replay, TheListSaysWhichCannotBePlayed) {
  record(file);
  folder.write("junk.rbr", "not one");
  const std::vector<ReplayEntry> entries = list_replays(folder.path());
  ASSERT_EQ(entries.size(), 2);
  for (const ReplayEntry& entry : entries) EXPECT_EQ(entry.problem.empty(), entry.path == file);
}

TEST_F(Replay, OfFormatOneStillPlays) {
  ReplayPlayer player(test::source_folder() / "tests/fixtures/replay-1.rbr");
  int shots = 0;
  while (player.position() < player.entry().seconds) {
    player.update(0.02);
    shots += int(std::ranges::count(player.scene().events, EventKind::fired, &Event::kind));
  }
  EXPECT_EQ(player.entry().problem, "");
  EXPECT_EQ(player.entry().seconds, 20);
  EXPECT_EQ(player.scene().state.players.size(), 4);
  EXPECT_GT(shots, 20);
}

TEST_F(Replay, DamageInTheMiddleEndsItThereAndIsNamed) {
  std::string bytes = read_file(record(file), 1 << 20);
  bytes.replace(bytes.size() * 3 / 4, 8, "damaged!");
  ReplayPlayer player(folder.write("damaged.rbr", bytes));
  for (int frame = 0; frame < 100; ++frame) player.update(0.1);
  EXPECT_THAT(player.entry().problem, testing::HasSubstr("damaged.rbr: damaged at byte"));
  EXPECT_GT(player.position(), 1.9);
  EXPECT_LT(player.position(), 6.1);
}

TEST_F(Replay, OneThatCannotBePlayedIsRefusedWithTheCause) {
  const std::string whole = read_file(record(file), 1 << 20);
  const auto refusal = [&](const std::string& bytes) {
    return test::refusal([&] { const ReplayPlayer player(folder.write("bad.rbr", bytes)); });
  };
  EXPECT_THAT(refusal(whole.substr(0, 40)), testing::HasSubstr("ends inside its header"));
  EXPECT_THAT(refusal("RBRP\x63" + whole.substr(5)), testing::HasSubstr("format version 99"));
  EXPECT_THAT(test::refusal([&] { const ReplayPlayer player(folder.path()); }),
              testing::HasSubstr("it is not a file"));
  {
    const protocol::ReplayWriter empty(file, test::room(9, 9), {}, no_seat, 0);
  }
  EXPECT_THAT(refusal(read_file(file, 1 << 20)), testing::HasSubstr("before its first snapshot"));
}

TEST_F(Replay, TwoOfOneSecondGetNamesOfTheirOwnWhateverTheMapIsCalled) {
  std::set<Path> paths;
  for (int i = 0; i < 4; ++i) {
    const Path path = protocol::new_replay_path(folder.path(), "../A b/c");
    EXPECT_EQ(path.parent_path(), folder.path());
    paths.insert(folder.write(path.filename(), ""));
  }
  EXPECT_EQ(paths.size(), 4);
}

TEST(Following, SkipsEmptySeatsAndSpectatorsInBothDirections) {
  WorldState state;
  state.players.resize(5);
  EXPECT_EQ(next_to_follow(state, no_seat, 1), no_seat);
  for (const Seat seat : {1, 2, 4}) state.players[seat].present = true;
  state.players[2].spectating = true;
  EXPECT_EQ(next_to_follow(state, 1, 1), 4);
  EXPECT_EQ(next_to_follow(state, 4, 1), 1);
  EXPECT_EQ(next_to_follow(state, no_seat, -1), 4);
}

}  // namespace
}  // namespace rb::client
