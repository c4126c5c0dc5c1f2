// The parts of couch play that need no window: the layout, the merged scene, aim assist and rumble.
#include <gmock/gmock.h>

#include "game/app/couch/merged_scene.h"
#include "game/app/couch/screen_layout.h"
#include "game/app/play/aim_assist.h"
#include "game/app/play/rumble.h"
#include "game/app/ui/painter.h"
#include "game/view/view.h"
#include "tests/support/drawn_map.h"

namespace rb::app {
namespace {

Scene scene_with_players(Map map, const std::vector<Vec2>& feet) {
  Scene scene{std::make_shared<const Terrain>(std::move(map))};
  for (const Vec2 place : feet) {
    Player& player = scene.state.players.emplace_back();
    player.present = player.alive = true;
    player.body.position = place;
  }
  scene.self = scene.viewer = 0;
  return scene;
}

TEST(SplitScreen, NoViewOverlapsAnotherOrShowsMoreThanALonePlayerGets) {
  for (const Vec2 window : {Vec2{1280, 720}, {480, 270}, {3440, 1440}, {801, 1203}, {1024, 768}}) {
    for (std::size_t players = 2; players <= 4; ++players) {
      const std::vector<Box> areas = split_screen(window, players);
      ASSERT_GE(areas.size(), players);
      for (const Box& area : areas) {
        const view::Camera camera = view::split_camera(area);
        const Vec2 tiles = camera.world.size();
        EXPECT_TRUE(area.contains(camera.screen.min) && area.contains(camera.screen.max));
        EXPECT_LE(std::max(tiles.x / view_size.x, tiles.y / view_size.y), 1.001F);
        EXPECT_GE(std::min(tiles.x / view_size.x, tiles.y / view_size.y), 0.66F);
        EXPECT_EQ(std::ranges::count_if(areas, [&](const Box& b) { return overlap(area, b); }), 1);
        const Vec2 canvas =
            area.size() / split_layout_scale(area.size(), layout_scale(window, 130));
        EXPECT_GE(std::min(canvas.x / 640, canvas.y / 400), 0.999F);
      }
    }
  }
}

TEST(SplitScreen, OneCameraFramesASmallArenaWholeButNotALargeOneOrARace) {
  Scene small = scene_with_players(test::room(64, 42), {});
  const Box frame = shared_frame(small).value_or(Box{});
  EXPECT_TRUE(frame.contains({0, 0}) && frame.contains({64, 42}));
  EXPECT_EQ(shared_frame(scene_with_players(test::room(100, 30), {})), std::nullopt);
  small.rules.mode = Mode::race;
  EXPECT_EQ(shared_frame(small), std::nullopt);
}

TEST(SplitScreen, AnEventIsHeardByItsCauseThenByItsVictimAndThenByTheNearest) {
  const std::vector<view::Listener> listeners{{3, {0, 0}}, {5, {50, 0}}, {7, {100, 0}}};
  EXPECT_EQ(view::listener_of({.actor = 7, .target = 5}, listeners), 2U);
  EXPECT_EQ(view::listener_of({.actor = 1, .target = 5}, listeners), 1U);
  EXPECT_EQ(view::listener_of({.actor = 1, .position = {80, 0}}, listeners), 2U);
}

TEST(MergedScene, TakesWhatEachPlayerPredictsFromThatPlayerAndTheRestOnce) {
  Scene first = scene_with_players(test::room(48, 27), {{5, 9}, {10, 9}, {0, 0}});
  Scene second = scene_with_players(test::room(48, 27), {{4, 9}, {11, 9}, {40, 9}});
  first.state.players[2].known = false;
  const auto shot = [](Seat owner, float x) { return Projectile{{x, 5}, {}, 0, owner}; };
  first.state.projectiles = {shot(0, 7), shot(1, 12)};
  second.state.projectiles = {shot(0, 6), shot(1, 13), shot(2, 38)};
  const auto event = [](EventKind kind, Seat actor) { return Event{.kind = kind, .actor = actor}; };
  first.events = {event(EventKind::jumped, 1), event(EventKind::fired, 2)};
  second.events = {event(EventKind::landed, 1), event(EventKind::fired, 2)};

  const Scene merged = merged_scene(std::vector<OwnScene>{{0, &first}, {1, &second}});
  EXPECT_EQ(merged.state.players[0].body.position.x, 5);
  EXPECT_EQ(merged.state.players[1].body.position.x, 11);
  EXPECT_EQ(merged.state.players[2].body.position.x, 40);
  EXPECT_THAT(merged.state.projectiles, testing::ElementsAre(shot(0, 7), shot(1, 13), shot(2, 38)));
  EXPECT_THAT(merged.events,
              testing::ElementsAre(event(EventKind::fired, 2), event(EventKind::landed, 1)));
  EXPECT_EQ(merged.self, no_seat);
}

TEST(AimAssist, TurnsAtMostThreeDegreesAndNeverPastTheEnemy) {
  const Scene scene = scene_with_players(test::room(40, 12), {{5, 11}, {25, 11}});
  const Box shown{{0, 0}, {40, 12}};
  for (int error = -300; error <= 300; error += 5) {
    const Aim aim = turned({}, error);
    const int left = turn_between({}, assisted_aim(scene, shown, aim));
    EXPECT_LE(std::abs(left - error), 30) << error;
    EXPECT_GE(left * error, 0) << error;
    EXPECT_EQ(std::abs(left) < std::abs(error), error != 0 && std::abs(error) < 100) << error;
  }
}

TEST(AimAssist, IgnoresAnAllyAndAnEnemyWhoIsHiddenOrOffTheScreen) {
  Map walled = test::room(40, 12);
  test::paint(walled, 15, 0, 1, 12, Tile::solid);
  Scene scene = scene_with_players(test::room(40, 12), {{5, 11}, {25, 11}});
  const Box shown{{0, 0}, {40, 12}};
  const Aim aim{50};
  EXPECT_EQ(assisted_aim(scene_with_players(walled, {{5, 11}, {25, 11}}), shown, aim), aim);
  EXPECT_EQ(assisted_aim(scene, {{0, 0}, {20, 12}}, aim), aim);
  for (Player& player : scene.state.players) player.team = Team::red;
  EXPECT_EQ(assisted_aim(scene, shown, aim), aim);
}

TEST(Rumble, GrowsFromAShotToAHitToADeathAndIsOnlyForTheOwnPlayer) {
  const auto strength = [](const std::vector<Event>& events) {
    const Rumble rumble = rumble_for(events, 1);
    return rumble.low + rumble.high;
  };
  const Event shot{.kind = EventKind::fired, .actor = 1};
  const Event hit{.kind = EventKind::hurt, .actor = 2, .target = 1, .amount = 40};
  const Event death{.kind = EventKind::died, .actor = 2, .target = 1};
  EXPECT_GT(strength({shot}), 0);
  EXPECT_GT(strength({hit, shot}), strength({shot}));
  EXPECT_GT(strength({death}), strength({hit}));
  EXPECT_EQ(rumble_for(std::vector{shot, hit, death}, 3).seconds, 0);
}

}  // namespace
}  // namespace rb::app
