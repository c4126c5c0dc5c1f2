// Travel away from any floor: to items in mid-air, over long distances, and where there is no
// floor.
#include "bots/nav/unreachable.h"
#include "game/weapons/pickups.h"
#include "tests/bots/nav/crawled.h"

namespace rb::nav {
namespace {

using test::paint;
using test::room;

TEST(MidAir, AFlagBaseIsJumpedThrough) {
  const CrawledMap crawled(case_map("flag-two-up"));
  const Map& map = crawled.terrain->map();
  const auto high = std::ranges::find(map.flags, Team::blue, &FlagBase::team);
  const Goal goal{high->position, flag_item(map, int(high - map.flags.begin()))};
  const tool::TripLog log = crawled.travel({4, 18}, goal);
  EXPECT_TRUE(log.arrived);
  EXPECT_TRUE(overlap(body_box(log.path.back()), item_box(high->position)));
}

TEST(MidAir, AFlagThatNoMoveReachesIsUnreachable) {
  Map map = room(30, 30, Tile::nohook);
  map.flags = {{{8, 26}, Team::red}, {{15, 10}, Team::blue}};
  const CrawledMap crawled(map);
  const std::vector<MapItem> items = unreachable_items(*crawled.terrain, crawled.graph);
  ASSERT_EQ(items.size(), 1);
  EXPECT_EQ(items[0].position, (Vec2{15, 10}));
}

TEST(MidAir, APickupIsTakenInMidSwingOverLavaAndTheBotLands) {
  const CrawledMap crawled(case_map("pickup-over-lava"));
  EXPECT_THAT(unreachable_items(*crawled.terrain, crawled.graph), testing::IsEmpty());
  const Vec2 item = crawled.terrain->map().pickups[0].position;
  for (const float x : {1.7F, 2.9F, 58.0F}) {
    SteeredBody bot(crawled, {x, 14});
    bot.navigator.go_to({item, 0});
    bool taken = false;
    for (int tick = 0; tick < to_ticks(20) && bot.navigator.progress() != Progress::arrived;
         ++tick) {
      bot.tick();
      taken |= overlap(body_box(bot.self.body.position), item_box(item));
    }
    EXPECT_TRUE(taken && bot.alive() && bot.self.body.grounded()) << x;
  }
}

TEST(MidAir, ABotThatStillWantsThePickupGoesForItAgain) {
  const CrawledMap crawled(case_map("pickup-midair"));
  const Vec2 item = crawled.terrain->map().pickups[0].position;
  SteeredBody bot(crawled, {4, 18});
  bot.navigator.go_to({item, 0});
  int passes = 0;
  bool inside = false;
  for (int tick = 0; tick < to_ticks(15); ++tick) {
    bot.tick();
    const bool was_inside = inside;
    inside = overlap(body_box(bot.self.body.position), item_box(item));
    passes += int(inside && !was_inside);
  }
  EXPECT_GE(passes, 4);
}

TEST(LongWays, ARaggedRoofOfSixHundredTilesIsCrossed) {
  Map map = room(600, 14);
  paint(map, 1, 10, 6, 3, Tile::nohook);
  paint(map, 593, 10, 6, 3, Tile::nohook);
  paint(map, 7, 12, 586, 1, Tile::lava);
  for (int x = 10; x < 590; x += 3)
    paint(map, x, 1, 3, x * x % 7 / 2, x % 5 == 0 ? Tile::nohook : Tile::solid);
  map.spawns = {{{3, 10}}};
  map.goal = {596, 10};
  EXPECT_TRUE(CrawledMap(map).is_finished_alive(2));
}

TEST(LongWays, ASingleWallOfThreeHundredTilesIsClimbedWithTheHook) {
  Map map = room(50, 310, Tile::nohook);
  paint(map, 40, 8, 9, 301, Tile::solid);
  map.goal = {45, 8};
  EXPECT_TRUE(CrawledMap(map).is_finished_alive(1));
}

TEST(NoFloor, ABotSpawnedOnALadderHoldsOnAndThenGoesFromLadderToLadder) {
  const CrawledMap crawled(case_map("ladder-spawn"));
  ASSERT_TRUE(crawled.graph->nodes().empty());
  SteeredBody bot(crawled, {4.5F, 10});
  bot.play(5);
  EXPECT_EQ(bot.self.body.stance, Stance::climbing);
  bot.navigator.go_to({{34.5F, 6}});
  bot.play(10);
  EXPECT_TRUE(bot.alive());
  EXPECT_LT(distance(bot.self.body.position, {34.5F, 6}), 2);
}

TEST(NoFloor, ABotOnATrampolineBouncesToWhereItIsSent) {
  const CrawledMap crawled(case_map("trampoline"));
  EXPECT_TRUE(crawled.travel({3, 8}, {{17, 10}}).arrived);
}

TEST(NoFloor, ABotGetsOffAWideFieldOfPads) {
  Map map = room(120, 16, Tile::nohook);
  map.jump_pads.push_back({{{1, 14.5F}, {105, 15}}, 6});
  map.spawns = {{{3, 8}}};
  map.goal = {115, 15};
  EXPECT_TRUE(CrawledMap(map).is_finished_alive(1));
}

TEST(NoFloor, ABotLivesAndTravelsByTheRopeAlone) {
  Map map = room(90, 16);
  paint(map, 1, 14, 88, 1, Tile::lava);
  SteeredBody bot(CrawledMap(map), {4, 6});
  for (const Vec2 goal : {Vec2{80, 4}, Vec2{20, 4}}) {
    bot.navigator.go_to({goal});
    bot.play(10);
    EXPECT_TRUE(bot.alive());
    EXPECT_LT(distance(bot.self.body.position, goal), 4);
  }
}

}  // namespace
}  // namespace rb::nav
