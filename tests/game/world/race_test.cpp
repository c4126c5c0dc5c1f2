#include "game/world/race.h"

#include <gmock/gmock.h>

#include "engine/core/random.h"
#include "game/map/codec.h"
#include "game/world/race_medals.h"
#include "game/world/race_run.h"
#include "tests/game/world/test_world.h"
#include "tests/support/refusal.h"

namespace rb {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

/// A corridor with its floor at 9, checkpoints at 10 and 20, and the goal at 40.
Map corridor_course() {
  Map map = test::room(44, 10);
  map.start = map.spawns.front().position;
  map.goal = {40, 9};
  map.checkpoints = {{{10, 1}, {11, 9}}, {{20, 1}, {21, 9}}};
  return map;
}

struct TestRace : test::TestWorld {
  explicit TestRace(const Map& map, int racers = 1, Rules rules = {.mode = Mode::race})
      : TestWorld(map, std::vector<Vec2>(racers, {30, 9}), rules) {}
  const Racer& racer(Seat seat = 0) const { return state().racers[seat]; }
};

TEST(Race, TheClockWaitsForTheFirstButtonAndStopsAtTheGoal) {
  TestRace race(corridor_course());
  EXPECT_EQ(race[0].body.position.x, 2.5);
  EXPECT_EQ(run_ticks(race.racer(), race.state().tick()), 0);
  race.hold(0, 300, button::right);
  EXPECT_EQ(race.racer().stage, RunStage::finished);
  // At 12 tiles a second, after a few ticks to get going.
  EXPECT_NEAR(race.racer().splits[0], 39, 2);
  EXPECT_EQ(race.racer().splits[1], race.racer().splits[0] + 50);
  EXPECT_EQ(run_ticks(race.racer(), race.state().tick()), race.racer().splits[1] + 95);
  EXPECT_EQ(race.count(EventKind::run_finished), 1);
}

TEST(Race, GatesCountOnlyInTheirOrder) {
  Map map = corridor_course();
  std::ranges::reverse(map.checkpoints);
  TestRace race(map);
  race.hold(0, 300, button::right);
  EXPECT_EQ(race.racer().next_checkpoint, 1);
  race.hold(0, 200, button::left);
  race.hold(0, 300, button::right);
  EXPECT_EQ(race.racer().stage, RunStage::finished);
}

TEST(Race, NoSpeedSkipsAThinGateButATeleporterDoes) {
  const Box gate{{10, 0}, {10.25F, 9}};
  EXPECT_TRUE(passed_through(gate, {9, 9}, {.position = {11.5F, 9}}));
  EXPECT_FALSE(passed_through(gate, {9, 9}, {.position = {11.5F, 9}, .impact = teleport_impact}));
}

TEST(Race, ARestartIsInstantAndKeepsOnlyTheTimes) {
  Map map = corridor_course();
  map.pickups = {{{6, 9}, PickupKind::grenade}};
  TestRace race(map);
  const Player fresh = race[0];
  race.hold(0, 300, button::right | button::fire, 80);
  const int best = race.racer().best_ticks;
  ASSERT_FALSE(race.state().projectiles.empty());
  race.hold(0, 1, button::restart);
  EXPECT_EQ(race[0].body, fresh.body);
  EXPECT_EQ(race[0].loadout, fresh.loadout);
  EXPECT_TRUE(race.state().projectiles.empty());
  race.hold(0, 400, button::reload);
  race.hold(0, 300, button::right);
  EXPECT_GT(race.racer().last_ticks, best);
  EXPECT_EQ(race.racer().best_ticks, best);
}

TEST(Race, ADeathGoesBackToTheLastCheckpointWithAFloorAndTheClockRunsOn) {
  Map map = corridor_course();
  test::paint(map, 19, 9, 8, 1, Tile::lava);
  map.checkpoints[1] = {{19, 1}, {20, 9}};
  TestRace race(map);
  race.hold(0, 100, button::right);
  race.wait(race_respawn_ticks);
  EXPECT_EQ(race[0].score.deaths, 1);
  EXPECT_TRUE(race[0].alive);
  EXPECT_EQ(race[0].body.position.x, 10.5);
  EXPECT_EQ(race.racer().next_checkpoint, 2);
  EXPECT_EQ(run_ticks(race.racer(), race.state().tick()), 100 + race_respawn_ticks);
}

TEST(Race, ADeathBeforeTheFirstCheckpointStartsANewRun) {
  Map map = corridor_course();
  test::paint(map, 5, 9, 4, 1, Tile::lava);
  TestRace race(map);
  race.hold(0, 30, button::right);
  race.wait(race_respawn_ticks);
  EXPECT_TRUE(race[0].alive);
  EXPECT_EQ(race.racer().stage, RunStage::ready);
}

TEST(Race, TheSameButtonsGiveTheSameRunWheneverTheyStartAndWhateverOthersDo) {
  Map map = corridor_course();
  map.pickups = {{{4, 9}, PickupKind::rocket}, {{7, 9}, PickupKind::health}};
  map.movers = {{{{5, 5}, {9, 6}}, {9, 0}, {170, 0}}};
  map.switches = {{{{{6, 8}, {7, 9}}}}};
  map.doors = {{{{13, 1}, {14, 9}}, 40, {}, 0}, {{{8, 1}, {9, 9}}, 70, {110, 0}}};
  TestRace alone(map);
  TestRace crowded(map, 4, {.mode = Mode::race, .instagib = true});
  crowded.wait(37);
  Random random(5);
  for (int turn = 0; turn < 200; ++turn) {
    for (Seat seat = 0; seat < 4; ++seat) {
      crowded.inputs[seat].buttons = Buttons(random.below(128));
      crowded.inputs[seat].aim = turned({}, random.below(Aim::steps));
    }
    alone.inputs[0] = crowded.inputs[0];
    alone.wait(10);
    crowded.wait(10);
    ASSERT_EQ(Actor(crowded[0]), Actor(alone[0])) << turn;
  }
  for (const EventKind kind : {EventKind::switch_pressed, EventKind::picked_up, EventKind::hurt})
    EXPECT_GT(alone.count(kind), 0) << int(kind);
}

TEST(Race, TheFastestWinsWhenEverybodyHasFinishedAndTheEarlierOfEqualTimes) {
  TestRace race(corridor_course(), 3, {.mode = Mode::race, .score_limit = 1});
  race.hold(0, 20, button::left);
  race.hold(0, 300, button::right);
  race.hold(2, 300, button::right);
  EXPECT_EQ(race.state().phase, Phase::playing);
  race.hold(1, 300, button::right);
  EXPECT_EQ(race.racer(1).best_ticks, race.racer(2).best_ticks);
  EXPECT_THAT(ranking(race.state()), ElementsAre(2, 1, 0));
  EXPECT_EQ(race.state().winner, 2);
}

TEST(Race, WhenTimeIsUpWithNoFinisherTheFirstToFinishWins) {
  TestRace race(corridor_course(), 2, {.mode = Mode::race, .time_limit_ticks = 60});
  EXPECT_EQ(race.state().phase, Phase::sudden_death);
  race.hold(1, 300, button::right);
  EXPECT_EQ(race.state().winner, 1);
}

TEST(Race, SpectatingEndsARunAndTheNextPlayerInASeatHasNoTimes) {
  TestRace race(corridor_course());
  race.hold(0, 60, button::right);
  race.world.apply({Command::Kind::spectate, 0});
  race.world.apply({Command::Kind::play, 0});
  race.wait(match_tuning.respawn_ticks);
  EXPECT_EQ(race.racer().next_checkpoint, 0);
  race.hold(0, 300, button::right);
  EXPECT_GT(race.racer().best_ticks, 0);
  race.world.apply({Command::Kind::leave, 0});
  race.world.apply({Command::Kind::join, 0});
  EXPECT_EQ(race.racer(), Racer{});
}

TEST(Race, IsRefusedOnAMapWithNoGoal) {
  Map map = corridor_course();
  map.goal.reset();
  EXPECT_EQ(why_unplayable(map, Mode::race), "race needs a goal, which the map lacks");
}

struct StoredRun : testing::Test {
  std::shared_ptr<const Terrain> terrain = std::make_shared<const Terrain>(corridor_course());
  RaceRun run = recorded();

  static RaceRun recorded() {
    TestRace race(corridor_course());
    RunRecorder recorder;
    for (int i = 0; race.count(EventKind::run_finished) == 0; ++i) {
      const Tick tick = race.state().tick();
      race.hold(0, 1, i == 50 ? button::restart : button::right, float(i));
      recorder.add(tick, race[0].input);
    }
    return recorder.run_ended_by(race.events.back(), corridor_course()).value();
  }
  std::string fault() const {
    return test::refusal([&] { verify_run(terrain, run); });
  }
};

TEST_F(StoredRun, GivesItsTimeItsSplitsAndAFrameForEachTick) {
  const VerifiedRun verified = verify_run(terrain, decode_run(encode_run(run)));
  EXPECT_EQ(verified.ticks, std::ssize(run.inputs));
  ASSERT_EQ(verified.splits.size(), 2);
  EXPECT_NEAR(verified.frames.at(verified.splits[1]).body.position.x, 19.7, 0.2);
  EXPECT_EQ(verified.frames.size(), run.inputs.size() + 1);
}

TEST_F(StoredRun, IsRefusedWhenItIsCutShortPaddedOrOfAnotherMap) {
  run.inputs.pop_back();
  EXPECT_THAT(fault(), HasSubstr("does not reach the goal"));
  run.inputs.insert(run.inputs.end(), 2, {button::right});
  EXPECT_THAT(fault(), HasSubstr("after the goal"));
  run.inputs[9].buttons = button::restart;
  EXPECT_THAT(fault(), HasSubstr("back at the start"));
  ++run.map_hash;
  EXPECT_THAT(fault(), HasSubstr("another version of the map"));
}

TEST_F(StoredRun, InAFileThatIsDamagedAnywhereIsRefusedOrUnchanged) {
  const Bytes file = encode_run(run);
  for (std::size_t i = 0; i < file.size(); ++i) {
    EXPECT_THROW(decode_run(ByteSpan(file).first(i)), Error);
    Bytes damaged = file;
    damaged[i] ^= 0x10;
    test::refusal([&] { EXPECT_EQ(decode_run(damaged), run); });
  }
}

TEST_F(StoredRun, OfTheGreatestLengthFitsItsFileAndALongerOneIsRefused) {
  Random random(1);
  run.inputs.resize(max_run_ticks);
  for (Input& input : run.inputs)
    input = {Buttons(random.next()), turned({}, int(random.state() >> 40))};
  EXPECT_LE(encode_run(run).size(), max_run_file_bytes);
  EXPECT_EQ(decode_run(encode_run(run)), run);
  run.inputs.emplace_back();
  EXPECT_THROW(decode_run(encode_run(run)), Error);
}

TEST(Medals, FollowFromTheBotsTime) {
  EXPECT_EQ(medal_for(600, 600), Medal::ace);
  EXPECT_EQ(medal_for(601, 600), Medal::gold);
  EXPECT_EQ(race_time_text(medal_ticks(Medal::gold, 600)), "15.00");
  EXPECT_EQ(medal_for(to_ticks(38), 600), Medal::bronze);
  EXPECT_EQ(medal_for(to_ticks(38) + 1, 600), Medal::none);
  EXPECT_EQ(race_time_text(3601), "1:00.02");
}

}  // namespace
}  // namespace rb
