// Fixed scenes against their reference pictures. reference_picture.h says how to renew those.
#include "game/view/view_math.h"
#include "tests/game/view/fixed_scenes.h"
#include "tests/game/view/screen.h"

namespace rb::view {
namespace {

TEST(Picture, EachThemePaintsEveryKindOfTile) {
  Screen screen(10);
  for (const char* theme :
       {"jungle", "foundry", "glacier", "sky", "tower", "reef", "orbit", "mesa", "shrine"}) {
    screen.draw(test::empty_scene(test::sampler_map(theme)));
    EXPECT_TRUE(test::matches_reference(screen.window, theme));
  }
}

TEST(Picture, MachineryShowsItsState) {
  Map map = test::room(48, 27);
  map.theme = "tower";
  const auto standing = [](float x, float width, float height) {
    return Box{{x, 26 - height}, {x + width, 26}};
  };
  // The scene is at tick 600, where each of these cycles starts again.
  const Cycle cycle{.period = 300};
  map.switches = {{.boxes = {standing(3, 1.5F, 0.5F)}}};
  map.doors = {
      {.box = standing(7, 1, 5), .open_ticks = 60, .switch_index = 0},
      {.box = standing(11, 1, 5), .open_ticks = 200, .cycle = {.period = 300, .phase = 50}},
      {.box = standing(15, 1, 5), .open_ticks = 80, .cycle = {.period = 300, .phase = 50}}};
  map.hazards = {
      {.box = standing(20, 3, 6), .on_ticks = 100, .cycle = cycle},
      {.box = standing(26, 3, 6), .on_ticks = 100, .cycle = {.period = 300, .phase = 285}}};
  map.jump_pads = {{.box = standing(33, 2, 0.5F), .height = 10},
                   {.box = standing(39, 2, 0.5F), .height = 8, .push = -15}};
  map.movers = {
      {.box = {{8, 10}, {13, 11}}, .travel = {24, -4}, .cycle = {.period = 300, .phase = 75}}};
  Screen screen(16);
  screen.draw(test::empty_scene(map));
  EXPECT_TRUE(test::matches_reference(screen.window, "machinery"));
}

TEST(Picture, TeleportersPathsAndEveryShapeOfHazardShowWhatTheyDo) {
  Map map = test::room(48, 27);
  map.theme = "tower";
  map.teleporters = {{{{2, 22.5F}, {4, 26}}, {43, 8}},
                     {{{44, 4.5F}, {46, 8}}, {5.5F, 26}},
                     {{{3, 3}, {9, 4}}, {9, 26}}};
  const auto diamond = [](Vec2 top, int on_ticks) {
    return Hazard{{top - Vec2{2, 0}, top + Vec2{4, 6}},
                  on_ticks,
                  {.period = 400},
                  {top + Vec2{-2, 2}, top, top + Vec2{4, 4}, top + Vec2{2, 6}}};
  };
  Hazard saw{{{38, 19}, {42, 23}}, 1};
  for (int corner = 0; corner < 16; ++corner)
    saw.outline.push_back(saw.box.centre() + heading(pi + float(corner) * pi / 8) * 2);
  map.hazards = {{{{12, 25}, {17, 26}}, 1}, {{{12, 20}, {17, 20.3F}}, 1}, saw,
                 diamond({20, 18}, 400),    diamond({26, 18}, 300),       diamond({32, 18}, 100)};
  map.movers = {{.box = {{12, 6}, {15, 7}},
                 .cycle = {.period = 400},
                 .path = {{{0, 0}, {10, -2}, {12, 6}, {2, 7}}, true}},
                {.box = {{30, 12}, {33, 13}},
                 .cycle = {.period = 500},
                 .path = {{{0, 0}, {0, -7}, {6, -2}}, false}}};
  Scene scene = test::empty_scene(map);
  test::add_player(scene, {"Ada", 0xE8833A}, {4.5F, 26}, {-1, 0}, Weapon::blaster);
  Screen screen(16);
  screen.draw(scene);
  scene.state.players[0].body.position = map.teleporters[0].exit;
  screen.draw(scene, 3);
  EXPECT_TRUE(test::matches_reference(screen.window, "teleporters"));
}

TEST(Picture, TheCameraCutsToAPlayerWhoTeleports) {
  Map map = test::room(120, 27);
  map.teleporters = {{{{40, 23}, {42, 26}}, {70, 26}}};
  Scene scene = test::empty_scene(map);
  scene.viewer = 0;
  test::add_player(scene, {"Ada"}, {39.5F, 26}, {0, -1}, Weapon::blaster);
  Screen screen(2);
  screen.draw(scene);
  scene.state.players[0].body.position = {70, 26};
  screen.draw(scene);
  EXPECT_NEAR(screen.camera().world.centre().x, 70, 0.01);
}

TEST(Picture, AFightShowsPlayersRopesShotsAnExplosionAndACapture) {
  Scene scene = test::fight_scene();
  const Player& shooter = scene.state.players[0];
  scene.events = {{.kind = EventKind::fired,
                   .actor = 0,
                   .position = shooter.body.centre(),
                   .aim = shooter.input.aim,
                   .weapon = Weapon::railgun},
                  {.kind = EventKind::flag_captured, .position = {42, 21}, .team = Team::red},
                  {.kind = EventKind::exploded, .position = {18, 18}, .weapon = Weapon::rocket}};
  Screen screen(16);
  screen.draw(scene, 4);
  EXPECT_TRUE(test::matches_reference(screen.window, "fight"));
}

TEST(Picture, ACutInTimeLeavesNoRagdollOrParticlesBehind) {
  Scene scene = test::fight_scene();
  Screen screen(5);
  screen.cut_to(scene);
  const platform::Image before = test::read_pixels(screen.window);
  Scene later = scene;
  later.events = {{.kind = EventKind::died, .target = 1, .position = {29, 9}}};
  screen.cut_to(later);
  EXPECT_FALSE(test::look_alike(test::read_pixels(screen.window), before));
  screen.cut_to(scene);
  EXPECT_TRUE(test::look_alike(test::read_pixels(screen.window), before));
}

TEST(Picture, TheToleranceDoesNotHideOneMissingPickupOrAFaintTint) {
  const platform::Image reference = test::load_png(test::reference_file("jungle"));
  Scene scene = test::empty_scene(test::sampler_map("jungle"));
  scene.state.pickups_ready_at.front() = pickup_absent;
  Screen screen(10);
  screen.draw(scene);
  EXPECT_FALSE(test::look_alike(test::halved(test::read_pixels(screen.window)), reference));

  platform::Image tinted = reference;
  tinted.paste({reference.width(), reference.height(), {255, 0, 0, 6}}, 0, 0);
  EXPECT_FALSE(test::look_alike(tinted, reference));
}

}  // namespace
}  // namespace rb::view
