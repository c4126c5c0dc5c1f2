// What civilians and zombies do, in a world where the test places them.
#include "bots/crowd/crowd.h"

#include <gtest/gtest.h>

#include "bots/crowd/placement.h"
#include "game/world/outbreak_tuning.h"
#include "game/world/world.h"
#include "tests/support/drawn_map.h"
#include "tools/libraries/tournament/crawled_map.h"

namespace rb::crowd {
namespace {

class Street {
 public:
  Street(const Map& map, float hunt, std::uint64_t seed = 1)
      : crawled_(tool::crawl_for_matches("street", map)),
        graph(std::make_shared<const WalkGraph>(crawled_.terrain, crawled_.graph)),
        world_(crawled_.terrain, {.mode = Mode::outbreak}, seed),
        crowd_(graph, hunt, seed) {}

  void add(Command::Kind kind, Vec2 feet) { world_.apply({.kind = kind, .position = feet}); }
  void play(int ticks) {
    for (int i = 0; i < ticks; ++i) world_.tick({}, crowd_.steer(view()));
  }
  CrowdView view() const {
    return {state().walkers, players, state().map_state,
            state().outbreak.helicopter.open_landing()};
  }
  const WorldState& state() const { return world_.state(); }
  const Walker& operator[](int index) const { return state().walkers.at(index); }

 private:
  tool::CrawledMap crawled_;

 public:
  std::shared_ptr<const WalkGraph> graph;
  std::vector<Vec2> players;

 private:
  World world_;
  Crowd crowd_;
};

constexpr auto civilian = Command::Kind::add_civilian;
constexpr auto zombie = Command::Kind::add_zombie;

/// The ledge takes the ladder, and the far side a jump over lava. Only a hook gets to the perch.
Map obstacles() {
  return test::drawn_map({
      "##############################",
      "#                            #",
      "#                            #",
      "#                       ######",
      "#                            #",
      "#####H                       #",
      "#    H                       #",
      "#    H                       #",
      "#    H                       #",
      "#    H                       #",
      "#    H                       #",
      "#    H  s                    #",
      "############~~~~##############",
      "##############################",
  });
}

TEST(Crowd, CalmCiviliansJumpAndClimbAllOverTheMapAndNoneDies) {
  Street street(obstacles(), 0);
  for (int i = 0; i < 20; ++i) street.add(civilian, {8, 12});
  int on_ledge = 0;
  int across = 0;
  for (int second = 0; second < 60; ++second) {
    street.play(ticks_per_second);
    for (const Walker& walker : street.state().walkers) {
      on_ledge += int(walker.body.position.y < 5.1F);
      across += int(walker.body.position.x > 17);
      ASSERT_FALSE(walker.input.panicking);
    }
  }
  EXPECT_GT(on_ledge, 20);
  EXPECT_GT(across, 100);
  EXPECT_EQ(street.state().outbreak.remaining(), 20);
}

TEST(Crowd, NoWayLeadsThroughADoorThatOnlyASwitchOpens) {
  Map map = test::room(40, 10);
  map.switches.push_back({{Box{{17, 8}, {18, 9}}}});
  map.doors.push_back({.box = {{20, 1}, {21, 9}}, .open_ticks = 120, .switch_index = 0});
  const Street street(map, 0);
  const WalkGraph& graph = *street.graph;
  const Place near = graph.below({5, 9});
  const Place far = graph.below({35, 9});
  ASSERT_TRUE(graph.graph().connects(graph.graph().locate({5, 9}), graph.graph().locate({35, 9})));
  EXPECT_FALSE(graph.field_to(far).leads_from(near));
}

TEST(Crowd, StartsAndLandingPlacesAreWhereWalkersCanGo) {
  Street street(obstacles(), 0);
  Random random(1);
  for (int i = 0; i < 30; ++i) street.add(civilian, civilian_start(*street.graph, random));
  ASSERT_EQ(street.state().outbreak.civilians, 30);
  for (const Walker& walker : street.state().walkers) EXPECT_GT(walker.body.position.y, 4);
  const Vec2 first = landing_place(*street.graph, street.view(), {}, random);
  const Vec2 second = landing_place(*street.graph, street.view(), first, random);
  EXPECT_GT(std::min(first.y, second.y), 4);
  EXPECT_GT(distance(first, second), 8);
}

TEST(Crowd, ACivilianInRangeRunsForTheHelicopterAndOneOutOfRangeDoesNot) {
  Street street(test::room(200, 10), 0);
  street.add(civilian, {30, 9});
  street.add(civilian, {190, 9});
  street.add(Command::Kind::call_helicopter, {10, 9});
  street.play(to_ticks(7));
  EXPECT_NEAR(street[0].body.position.x, 10, 2);
  EXPECT_NE(street[1].input.gait, Gait::jog);
  street.play(outbreak_tuning.coming_ticks);
  EXPECT_EQ(street.state().outbreak.rescued, 1);
}

TEST(Crowd, APanickingCivilianOutrunsAHunterAndHeedsNotEvenTheHelicopter) {
  Street street(test::room(90, 10), 1);
  street.add(zombie, {30, 9});
  street.play(outbreak_tuning.rising_ticks);
  street.add(civilian, {street[0].body.position.x + 4, 9});
  street.play(10);
  ASSERT_TRUE(street[1].input.panicking);
  street.add(Command::Kind::call_helicopter, street[1].body.position);
  street.play(45);
  EXPECT_TRUE(street[1].input.panicking);
  EXPECT_EQ(street[1].body.velocity.x, ground_speed(Gait::sprint));
  EXPECT_GT(street[1].body.position.x - street[0].body.position.x, 5);
}

TEST(Crowd, TheHuntingShareSetsHowManyZombiesGoForACivilian) {
  const auto hunters = [](float share) {
    Street street(test::room(400, 10), share);
    street.add(civilian, {390, 9});
    for (int i = 0; i < 200; ++i) street.add(zombie, {20, 9});
    street.play(outbreak_tuning.rising_ticks + 20);
    return std::ranges::count_if(street.state().walkers, [](const Walker& walker) {
      return walker.kind == WalkerKind::zombie && walker.input.gait == Gait::jog;
    });
  };
  EXPECT_EQ(hunters(0), 0);
  EXPECT_NEAR(hunters(0.25F), 50, 18);
  EXPECT_EQ(hunters(1), 200);
}

TEST(Crowd, AZombieTurnsOnAPlayerBesideIt) {
  Street street(test::room(60, 10), 0);
  street.add(zombie, {30, 9});
  street.players = {{27, 9}};
  street.play(outbreak_tuning.rising_ticks + to_ticks(2));
  EXPECT_NEAR(street[0].body.position.x, 27, 0.5);
}

}  // namespace
}  // namespace rb::crowd
