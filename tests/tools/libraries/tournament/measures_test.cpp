// The tournament's measures, on traces whose right answers are known.
#include <gmock/gmock.h>

#include <functional>
#include <utility>

#include "engine/core/random.h"
#include "tests/support/drawn_map.h"
#include "tools/libraries/tournament/classifier.h"
#include "tools/libraries/tournament/play_style.h"
#include "tools/libraries/tournament/reference_run.h"
#include "tools/programs/script/script.h"

namespace rb::tool {
namespace {

using Rows = std::vector<TraceRow>;

/// Living players that stand 10 tiles apart, until `change` says otherwise.
MatchTrace made_trace(int seats, int ticks, const std::function<void(int, Rows&)>& change) {
  MatchTrace trace;
  for (int tick = 0; tick < ticks; ++tick) {
    Rows rows;
    rows.reserve(seats);
    for (Seat seat = 0; seat < seats; ++seat) {
      rows.push_back({.seat = seat, .feet = {10.0F * seat, 0}, .health = 100, .alive = true});
    }
    change(tick, rows);
    trace.add(rows);
  }
  return trace;
}

TEST(TraceMeasures, DeathsAreSortedIntoFragsPullsPushesAndBlunders) {
  const MatchTrace trace = made_trace(2, 1600, [](int tick, Rows& rows) {
    if (tick == 370 || tick == 770) rows[0].hooked_seat = 1;
    if (tick >= 780 && tick < 800) rows[1].health = 50;
    if (tick % 400 != 399) return;
    rows[1].died_of = tick / 400 == 2 ? Cause::weapon : Cause::lava;
    rows[1].killer = tick / 400 == 3 ? no_seat : 0;
  });
  EXPECT_THAT(count_frags(trace), testing::ElementsAre(3, 0));
  EXPECT_EQ(hazard_frags(trace).part, 2);
  EXPECT_EQ(hook_hazard_frags(trace).part, 1);
  EXPECT_EQ(unforced_deaths(trace).fraction(), 0.25);
}

TEST(TraceMeasures, StandingInsideAPlayerCountsAndRunningThroughDoesNot) {
  const auto overlapping_for = [](int ticks) {
    const auto change = [&](int tick, Rows& rows) { rows[1].feet.x = tick < ticks ? 0.5F : 10; };
    return overlapping_time(made_trace(2, 100, change), 2).fraction();
  };
  EXPECT_EQ(overlapping_for(10), 0);
  EXPECT_EQ(overlapping_for(50), 0.5);
}

TEST(TraceMeasures, HoppingOnOneSpotIsBobbingAndHoppingAlongIsNot) {
  const auto bobbing_at = [](float speed) {
    const auto change = [&](int tick, Rows& rows) {
      rows[0].feet = {speed * tick / 60, 3 * std::abs(std::sin(tick / 14.0F))};
    };
    return bobbing_time(made_trace(1, 360, change), 1).fraction();
  };
  EXPECT_EQ(bobbing_at(0), 1);
  EXPECT_EQ(bobbing_at(6), 0);
}

TEST(TraceMeasures, AHitJustAfterAShieldEndsAndAnUnfinishedEnemyAreCounted) {
  const MatchTrace trace = made_trace(2, 600, [](int tick, Rows& rows) {
    rows[0].shielded = tick < 120;
    if (tick >= 135) rows[0].health = 17;
  });
  EXPECT_EQ(hits_as_shield_ends(trace, 0, 24).fraction(), 1);
  EXPECT_EQ(hits_as_shield_ends(trace, 0, 10).fraction(), 0);
  EXPECT_EQ(wounded_and_left(trace, 0).fraction(), 1);
}

TEST(PlayStyle, FiringRangeIsToTheEnemyAimedAtAndRopeTimeIsAShareOfLife) {
  const MatchTrace trace = made_trace(3, 101, [](int tick, Rows& rows) {
    rows[1].feet = {-3, 0};
    rows[0].fired = tick % 10 == 5;
    rows[0].hooked = tick > 75;
  });
  const PlayStyle style(trace, 0);
  EXPECT_EQ(style.samples(StyleFeature::firing_range).fraction(), 20);
  EXPECT_EQ(style.samples(StyleFeature::enemy_range).fraction(), 3);
  EXPECT_EQ(style.samples(StyleFeature::on_rope).fraction(), 0.25);
}

TEST(Classifier, SeesThroughNoiseThatFeaturesShareAndOnlyGuessesAmongEqualClasses) {
  const auto right_of_300 = [](double spacing) {
    Random random(1);
    const auto sample = [&](int label) {
      const double shared = random.uniform(0, 4);
      return LabelledSample{label, {shared + spacing * label, 1000 * shared, random.unit(), 7}};
    };
    std::vector<LabelledSample> training(30);
    for (int i = 0; i < 30; ++i) training[i] = sample(i % 3);
    const Classifier classifier(training);
    int right = 0;
    for (int i = 0; i < 300; ++i)
      right += int(classifier.classify(sample(i % 3).features) == i % 3);
    return right;
  };
  EXPECT_GT(right_of_300(1), 285);
  EXPECT_LT(right_of_300(0), 130);
}

TEST(ReferenceRun, SwingsOverLavaWithinTheTurnRateAndArrivesInARealWorld) {
  Map map = test::room(40, 12);
  test::paint(map, 8, 11, 24, 1, Tile::lava);
  const auto terrain = std::make_shared<const Terrain>(map);
  const auto run = find_reference_run(*terrain, {{3, 11}, {36, 11}, 320, 0, 20});
  ASSERT_TRUE(run);
  EXPECT_LT(to_seconds(std::ssize(*run)), 33.0 / 12);

  World world(terrain, {}, 1);
  world.apply({.kind = Command::Kind::join, .seat = 0});
  world.apply({.kind = Command::Kind::place, .seat = 0, .position = {3, 11}});
  Aim aim;
  for (const Input& input : *run) {
    EXPECT_LE(std::abs(turn_between(std::exchange(aim, input.aim), input.aim)), 320);
    world.tick({&input, 1});
  }
  EXPECT_EQ(world.state().players[0].score.deaths, 0);
  EXPECT_LE(distance(world.state().players[0].body.position, {36, 11}), 1);
}

TEST(ReferenceRun, GivesUpOnASealedGoal) {
  Map map = test::room(20, 6);
  test::paint(map, 10, 1, 1, 4, Tile::solid);
  EXPECT_FALSE(find_reference_run(Terrain(map), {{3, 5}, {16, 5}, 320, 0, 5}));
}

TEST(Scripts, EachLeadsItsShotAndHoldsFireAtAShieldOrUntilItHasTurned) {
  for (int kind = 0; kind < int(script_names.size()); ++kind) {
    const auto answer = [&](bool shielded, float aim) {
      const ScriptBody enemy{1, {8, -10}, {10, 0}, true, false, shielded};
      return Script(ScriptKind(kind), 320, 1)
          .play({112, 100, true, true, aim_from_degrees(aim), {}, {enemy}, {}});
    };
    EXPECT_TRUE(answer(false, 20).holds(button::fire));
    EXPECT_EQ(answer(false, 20).aim.tenths, 450);
    EXPECT_FALSE(answer(true, 20).holds(button::fire));
    EXPECT_FALSE(answer(false, 180).holds(button::fire));
  }
}

}  // namespace
}  // namespace rb::tool
