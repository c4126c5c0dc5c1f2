// What Outbreak, Rounds and Race add to the picture.
#include <set>

#include "game/view/crowd.h"
#include "game/view/helicopter.h"
#include "game/view/zone.h"
#include "tests/game/view/fixed_scenes.h"
#include "tests/game/view/screen.h"

namespace rb::view {
namespace {

TEST(Picture, AnOutbreakShowsCalmFleeingHauledAndTurningWalkersAndTheHelicopter) {
  Scene scene = test::outbreak_scene();
  scene.events = {
      {.kind = EventKind::civilian_turned, .target = walker_id(11), .position = {40.5F, 20.25F}},
      {.kind = EventKind::hurt, .actor = 0, .target = walker_id(13), .position = {43.5F, 20.25F}},
      {.kind = EventKind::walker_died, .target = walker_id(20), .position = {40, 8}, .amount = 1},
      {.kind = EventKind::civilian_rescued, .target = walker_id(21), .position = {22, 20.25F}}};
  Screen screen(16);
  screen.draw(scene, 6);
  EXPECT_TRUE(test::matches_reference(screen.window, "outbreak"));
}

TEST(Picture, TheStormCoversAllThatIsOutsideTheZone) {
  Screen screen(10);
  screen.draw(test::rounds_scene());
  EXPECT_TRUE(test::matches_reference(screen.window, "zone"));
}

TEST(Picture, AViewFarOutsideTheZoneIsAllStorm) {
  Scene scene = test::rounds_scene();
  Screen screen(4);
  scene.state.round.zone.centre = {-900, 500};
  screen.draw(scene);
  const platform::Image stormy = test::read_pixels(screen.window);
  scene.state.round = {};
  screen.draw(scene);
  const platform::Image clear = test::read_pixels(screen.window);
  int untouched = 0;
  for (std::size_t i = 0; i < clear.pixels().size(); ++i)
    untouched += int(clear.pixels()[i] == stormy.pixels()[i]);
  EXPECT_LT(untouched, int(clear.pixels().size()) / 100);
}

TEST(Picture, ARaceShowsItsGatesAndTranslucentRivalsAndGhosts) {
  const std::array ghosts{Ghost{.body = {.position = {8, 21}, .stance = Stance::grounded}},
                          Ghost{.kind = Ghost::Kind::bot,
                                .body = {.position = {29, 9},
                                         .hook = {.tip = {32, 4}, .state = HookState::in_ground}}}};
  Screen screen(16);
  screen.draw(test::race_scene(), 2, ghosts);
  EXPECT_TRUE(test::matches_reference(screen.window, "race"));
}

TEST(WalkerLooks, CiviliansVaryAndAreNeverDressedLikeZombies) {
  std::set<std::tuple<Art, Art, float, float, float>> outfits;
  for (int index = 0; index < OutbreakRules::max_civilians; ++index) {
    const WalkerLooks civilian = walker_looks(index, WalkerKind::civilian);
    const WalkerLooks zombie = walker_looks(index, WalkerKind::zombie);
    outfits.emplace(civilian.hair, civilian.clothes, civilian.clothes_colour.luma(),
                    civilian.skin.luma(), civilian.hair_colour.luma());
    EXPECT_FALSE(look_alike(civilian.skin, zombie.skin)) << index;
    EXPECT_GT(civilian.clothes_colour.luma(), zombie.clothes_colour.luma() + 0.25F) << index;
  }
  EXPECT_GT(outfits.size(), 250U);
}

TEST(HelicopterFlight, ItFliesInAndOutWithoutAJumpAndLowersItsLadderOnlyAtTheLandingPlace) {
  using enum Helicopter::Status;
  Scene scene = test::outbreak_scene();
  Helicopter& helicopter = scene.state.outbreak.helicopter;
  Tick& now = scene.state.map_state.tick;
  std::optional<HelicopterPose> last;
  float longest_ladder = 0;
  for (const auto status : {coming, boarding, leaving}) {
    helicopter = {status, helicopter.landing, now, now + to_ticks(8)};
    for (; now < helicopter.ends; ++now) {
      const std::optional<HelicopterPose> pose = helicopter_pose(scene);
      if (pose.has_value() != last.has_value()) {
        EXPECT_LT((pose ? *pose : *last).nearness, 0.02F);
      } else if (pose) {
        EXPECT_LT(distance(pose->door, last->door), 0.3F);
        EXPECT_TRUE(status != coming || pose->ladder == 0);
        longest_ladder = std::max(longest_ladder, pose->door.y + pose->ladder);
      }
      last = pose;
    }
  }
  EXPECT_LT(last.value().nearness, 0.02F);
  EXPECT_NEAR(longest_ladder, helicopter.landing.y, 0.25F);
}

TEST(OwnFigure, TheCameraLooksPastTheMapsEdgeToKeepItClearOfTheHud) {
  Scene scene = test::empty_scene(test::room(120, 60));
  scene.viewer = scene.self = 0;
  const Vec2 eye =
      test::add_player(scene, {"Ada"}, {1.5F, 59}, {1, -1}, Weapon::blaster).body.centre();
  Screen screen(2);
  screen.draw(scene);
  const Box view = screen.camera().world;
  EXPECT_TRUE(view.grown(-7).contains(eye));
  const Box allowed = view_box(scene.terrain->map(), eye, scene.state.players[0].input.aim);
  EXPECT_LE(view.max.x, allowed.max.x);
  EXPECT_GE(view.min.y, allowed.min.y);
}

TEST(OwnFigure, NobodyElseIsDrawnInItsColour) {
  Scene scene = test::fight_scene();
  const std::vector<Player>& players = scene.state.players;
  const Colour bo = colours_of(players[1]).suit;
  EXPECT_EQ(colours_of(scene, players[1]).suit, bo);
  for (std::uint32_t colour = 0; colour < 0x1000000; colour += 0x1357B) {
    scene.state.players[0].identity.colour = colour;
    scene.state.players[2].identity.colour = colour ^ 0x0C0C0C;
    EXPECT_EQ(colours_of(scene, players[0]).suit, rgb(colour));
    EXPECT_FALSE(look_alike(colours_of(scene, players[2]).suit, rgb(colour))) << colour;
  }
}

TEST(OwnFigure, PlayersKeepTheirOwnColoursInAnOutbreak) {
  const Scene scene = test::outbreak_scene();
  EXPECT_EQ(colours_of(scene, scene.state.players[0]).suit, rgb(0xE8833A));
}

}  // namespace
}  // namespace rb::view
