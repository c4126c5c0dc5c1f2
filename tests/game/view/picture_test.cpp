// Fixed scenes against their reference pictures. reference_picture.h says how to renew those.
#include "game/view/sound_player.h"
#include "game/view/view.h"
#include "tests/game/view/fixed_scenes.h"
#include "tests/game/view/reference_picture.h"

namespace rb::view {
namespace {

/// A window with a View in it.
class Screen {
 public:
  explicit Screen(int pixels_per_tile)
      : window(test::offscreen_window(48 * pixels_per_tile, 27 * pixels_per_tile)) {}

  /// The scene's events happen in the first frame.
  void draw(Scene scene, int frames = 1) {
    for (int frame = 0; frame < frames; ++frame) {
      window.clear();
      view_.draw(scene, 0.03F, {.shake = 0, .silent = true});
      scene.events.clear();
    }
  }

  platform::Window window;

 private:
  Path assets_ = test::source_folder() / "assets";
  Artwork artwork_{assets_};
  Themes themes_{assets_};
  SoundPlayer sound_player_{assets_};
  View view_{window.renderer(), sound_player_, artwork_, themes_};
};

TEST(Picture, EachThemePaintsEveryKindOfTile) {
  Screen screen(10);
  for (const char* theme : {"jungle", "foundry", "glacier", "sky", "tower"}) {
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

TEST(Picture, AFightShowsPlayersRopesShotsAndAnExplosion) {
  Scene scene = test::fight_scene();
  const Player& shooter = scene.state.players[0];
  scene.events = {{.kind = EventKind::fired,
                   .actor = 0,
                   .position = shooter.body.centre(),
                   .aim = shooter.input.aim,
                   .weapon = Weapon::railgun},
                  {.kind = EventKind::exploded, .position = {18, 18}, .weapon = Weapon::rocket}};
  Screen screen(16);
  screen.draw(scene, 4);
  EXPECT_TRUE(test::matches_reference(screen.window, "fight"));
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
