#include "game/client/replay_summary.h"

#include <gmock/gmock.h>

#include "game/client/replay_player.h"
#include "game/protocol/replay_writer.h"
#include "tests/support/drawn_map.h"
#include "tests/support/paths.h"

namespace rb::client {
namespace {

/// Ann waves, shoots Bob until the match is won, and leaves a second into the results.
struct RecordedDuel {
  RecordedDuel(const Rules& rules, int seconds) {
    World world(std::make_shared<const Terrain>(test::room(20, 8)), rules, 5, 1000);
    protocol::ReplayWriter writer(file, world, 5);
    std::vector<Command> commands{
        {Command::Kind::join, 0, Team::blue, {.name = "Ann", .outfit = {1, 2, 3, 4}}},
        {Command::Kind::join, 1, Team::red, {"Bob"}},
        {.kind = Command::Kind::place, .seat = 0, .position = {5, 7}},
        {.kind = Command::Kind::place, .seat = 1, .position = {9, 7}},
        {.kind = Command::Kind::emote, .seat = 0, .emote = Emote::taunt}};
    for (int tick = 1; tick <= to_ticks(seconds); ++tick) {
      const WorldState& state = world.state();
      if (state.phase == Phase::results && state.tick() == state.phase_began + 60)
        commands.push_back({Command::Kind::leave, 0});
      for (const Command& command : commands) world.apply(command);
      const std::vector<Input> inputs{{button::fire}, {}};
      world.tick(inputs);
      writer.record(world, std::exchange(commands, {}), inputs);
      if (std::ranges::count(world.events(), EventKind::died, &Event::kind) > 0)
        frag_seconds.push_back(to_seconds(tick));
    }
  }

  test::ScratchFolder folder;
  Path file = folder.path() / "duel.rbr";
  std::vector<double> frag_seconds;
};

TEST(ReplayOutcome, NamesTheWinnerEvenIfItLeftDuringTheResults) {
  EXPECT_EQ(replay_outcome(RecordedDuel({.score_limit = 1}, 10).file), "Ann won");
  EXPECT_EQ(replay_outcome(RecordedDuel({.score_limit = 1, .results_ticks = 120}, 12).file),
            "Ann won");
  EXPECT_EQ(replay_outcome(RecordedDuel({.mode = Mode::tdm, .score_limit = 1}, 8).file),
            "Blue won");
  EXPECT_EQ(replay_outcome(RecordedDuel({.time_limit_ticks = 9, .sudden_death_ticks = 0}, 1).file),
            "A draw");
}

TEST(ReplayOutcome, IsEmptyForAnUnfinishedMatchOrABrokenFile) {
  const RecordedDuel duel({}, 3);
  EXPECT_EQ(replay_outcome(duel.file), "");
  EXPECT_EQ(replay_outcome(duel.folder.write("junk.rbr", "not one")), "");
}

TEST(ReplayFrags, AreFoundAheadOfThePlayingAndDoNotDisturbIt) {
  const RecordedDuel duel({}, 14);
  ASSERT_GE(duel.frag_seconds.size(), 2);
  ReplayPlayer player(duel.file);
  EXPECT_THAT(player.find_frags(), testing::IsEmpty()) << "it reads a little at a time";
  for (int frame = 0; frame < 10; ++frame) player.find_frags();
  std::vector<double> found;
  for (const FragMark& frag : player.find_frags()) {
    EXPECT_EQ(std::pair(frag.killer, frag.victim), std::pair(0, 1));
    found.push_back(frag.seconds);
  }
  EXPECT_EQ(found, duel.frag_seconds);
  player.update(3);
  EXPECT_EQ(player.scene().state.tick(), 1180);
}

TEST(ReplayLooks, OutfitsEmotesAndTheKillersHealthAreKeptAndItStillVerifies) {
  const RecordedDuel duel({}, 7);
  protocol::ReplayReader reader(duel.file);
  std::vector<Event> events;
  for (std::size_t chunk = 0; chunk < reader.chunks().size(); ++chunk) {
    for (const protocol::ReplaySnapshot& snapshot : reader.read_chunk(chunk).snapshots) {
      ASSERT_EQ(snapshot.state.players.at(0).identity.outfit, (Outfit{1, 2, 3, 4}));
      events.insert(events.end(), snapshot.events.begin(), snapshot.events.end());
    }
  }
  using testing::Field;
  EXPECT_THAT(events, testing::Contains(testing::AllOf(Field(&Event::kind, EventKind::emote),
                                                       Field(&Event::amount, int(Emote::taunt)))));
  EXPECT_THAT(events, testing::Contains(Field(&Event::killer, KillerVitals{max_health, 0})));
  EXPECT_EQ(protocol::verify(reader).verdict, protocol::Verification::Verdict::same);
}

}  // namespace
}  // namespace rb::client
