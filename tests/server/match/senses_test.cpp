// Bots cannot cheat.
#include <gmock/gmock.h>

#include <set>

#include "server/match/auto_skill.h"
#include "tests/server/match/scenario.h"

namespace rb {
namespace {

using test::Scenario;

/// Two rooms with a wall between them.
tool::CrawledMap two_rooms() {
  Map map = test::room(40, 14);
  test::paint(map, 19, 1, 2, 12, Tile::solid);
  map.spawns.push_back({{36, 13}});
  return tool::crawl_for_matches("", map);
}

TEST(Senses, MovingAnUnseenUnheardEnemyChangesNoInput) {
  const tool::CrawledMap crawled = two_rooms();
  Scenario still(crawled, {"chaser", 5}, {10, 13}, {24, 13}, 1);
  Scenario moving(crawled, {"chaser", 5}, {10, 13}, {34, 13}, 1);
  std::set<Buttons> pressed;
  for (int tick = 0; tick < to_ticks(30); ++tick) {
    still.play(1);
    moving.play(1, button::toward(tick / 50 % 2 * 2 - 1) | (tick % 40 < 20 ? button::jump : 0),
                float(tick));
    ASSERT_EQ(moving.bot().input, still.bot().input) << tick;
    pressed.insert(still.bot().input.buttons);
  }
  EXPECT_GT(pressed.size(), 1);
}

TEST(Senses, AShotBehindAWallIsHeardRoughlyAndLateAndThenForgotten) {
  Scenario scene(two_rooms(), {"chaser", 5}, {10, 13}, {30, 13}, 1);
  scene.play(60);
  scene.play(1, button::fire);
  scene.play(to_ticks(0.15));
  EXPECT_FALSE(scene.brain().memory().clue());
  scene.play(to_ticks(0.15));
  ASSERT_TRUE(scene.brain().memory().clue());
  EXPECT_THAT(distance(scene.brain().memory().clue()->position, scene.human().body.centre()),
              testing::AllOf(testing::Gt(0), testing::Lt(8)));
  EXPECT_EQ(scene.brain().memory().track(Scenario::human_seat), nullptr);
  scene.play(brain::Memory::stale_ticks + 10);
  EXPECT_FALSE(scene.brain().memory().clue());
}

TEST(Senses, NothingOutsideAPlayersViewIsSeen) {
  Scenario scene(tool::crawl_for_matches("", test::room(140, 8)), {"chaser", 5}, {50, 7}, {90, 7},
                 1);
  scene.play(30);
  EXPECT_EQ(scene.brain().memory().track(Scenario::human_seat), nullptr);
}

TEST(Senses, NoSkillKillsWithinAFifthOfASecondOfFirstSight) {
  const tool::CrawledMap crawled = two_rooms();
  for (int skill = 1; skill <= 5; ++skill) {
    Scenario scene(crawled, {"chaser", skill}, {10, 13}, {30, 13}, skill, {.instagib = true});
    scene.play(200);
    scene.place(Scenario::human_seat, {scene.bot().body.position.x < 10 ? 16.0F : 4.0F, 13});
    // A bot holds its fire at a shield anyway, so the human drops it with a shot at the floor.
    scene.play(1, button::fire, 270);
    ASSERT_EQ(scene.human().vitals.shield_ticks, 0);
    ASSERT_TRUE(scene.bot().alive);
    scene.play(to_ticks(0.2) - 1);
    EXPECT_EQ(scene.brain().memory().track(Scenario::human_seat), nullptr) << skill;
    EXPECT_EQ(scene.bot().score.shots, 0) << skill;
    scene.play(to_ticks(20));
    EXPECT_GT(scene.bot().score.frags, 0) << skill;
  }
}

TEST(Senses, APickupTakenOutOfSightHasNoTimerUnlessItIsThePowerUpWhichIsHeard) {
  for (const PickupKind kind : {PickupKind::armor, PickupKind::powerup}) {
    Map map = two_rooms().map();
    map.pickups.push_back({{30, 13}, kind});
    Scenario scene(tool::crawl_for_matches("", map), {"chaser", 5}, {10, 13}, {30, 13}, 1);
    scene.play(120);
    EXPECT_GT(scene.match.world().state().pickups_ready_at[0], 120);
    EXPECT_EQ(scene.brain().memory().place(0).timed(), kind == PickupKind::powerup);
  }
}

TEST(Senses, APickupInSightIsLookedAtSeveralTimesASecond) {
  Map map = two_rooms().map();
  map.pickups.push_back({{12, 13}, PickupKind::health});
  Scenario scene(tool::crawl_for_matches("", map), test::unarmed("shambler"), {10, 13}, {30, 13},
                 1);
  scene.play(30);
  std::set<Tick> looks;
  for (int tick = 0; tick < ticks_per_second; ++tick) {
    scene.play(1);
    looks.insert(scene.brain().memory().place(0).seen_at);
  }
  EXPECT_GE(looks.size(), 8);
}

TEST(AutoSkill, FollowsTheScoreboardAndIsThreeWithoutHumans) {
  const auto level_after = [](bool bot, int Score::* count) {
    WorldState state{.players = {{.present = true, .identity = {.bot = bot}},
                                 {.present = true, .identity = {.bot = true}}}};
    server::AutoSkill skill;
    for (; state.tick() < to_ticks(240); ++state.map_state.tick) {
      state.players[0].score.*count += int(state.tick() % 300 == 0);
      skill.watch(state);
    }
    return skill.level();
  };
  EXPECT_GT(level_after(false, &Score::frags), 4);
  EXPECT_LT(level_after(false, &Score::deaths), 2);
  EXPECT_EQ(level_after(true, &Score::frags), 3);
}

}  // namespace
}  // namespace rb
