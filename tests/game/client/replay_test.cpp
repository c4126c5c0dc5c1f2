#include <gmock/gmock.h>

#include "game/client/browser/browser.h"
#include "game/client/replay_player.h"
#include "game/protocol/replay_writer.h"
#include "tests/support/drawn_map.h"
#include "tests/support/paths.h"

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
  EXPECT_EQ(protocol::first_difference(honest), std::nullopt);
  protocol::ReplayReader altered(record(folder.path() / "altered.rbr", 150));
  EXPECT_EQ(protocol::first_difference(altered), 150);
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

TEST(ServerList, SortsFiltersAndQuickJoinsWherePeopleAre) {
  const auto row = [](const char* name, int humans, int ping_ms, bool passworded) {
    return ServerRow{.answered = true,
                     .compatible = true,
                     .passworded = passworded,
                     .name = name,
                     .humans = humans,
                     .max_players = 8,
                     .ping_ms = ping_ms};
  };
  const std::vector rows{row("empty", 0, 10, false), row("full", 8, 20, false),
                         row("busy", 3, 40, false), row("locked", 5, 30, true)};
  EXPECT_EQ(quick_join(rows)->name, "busy");
  EXPECT_EQ(arrange(rows, {}, {}).front().name, "full");
  EXPECT_EQ(arrange(rows, {.hide_empty = true, .hide_full = true}, {ServerColumn::ping, false})
                .front()
                .name,
            "locked");
  EXPECT_EQ(arrange(rows, {.text = "BUS"}, {}).size(), 1);
}

TEST(ServerList, BookmarksAreKeptAndNoMasterIsBuiltIn) {
  const test::ScratchFolder folder;
  const BrowserOptions options{folder.path() / "servers.toml", false};
  Browser(options).set_favourite("127.0.0.1:9", true);
  const Browser later(options);
  EXPECT_THAT(later.bookmarks().favourites, testing::ElementsAre("127.0.0.1:9"));
  EXPECT_THAT(later.bookmarks().masters, testing::IsEmpty());
}

}  // namespace
}  // namespace rb::client
