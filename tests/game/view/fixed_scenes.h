// Scenes for the picture tests. They are set up by hand, so tuning the game does not change them.
#pragma once

#include "game/world/scene.h"
#include "tests/support/drawn_map.h"

namespace rb::test {

/// Exactly one screen, with every kind of tile and item.
inline Map sampler_map(const std::string& theme) {
  Map map = drawn_map({
      "################################################",
      "################################################",
      "######F        7#######XXXXXXX######F      7####",
      "####F            7####  XXXXX  ##F          7###",
      "###                                          ###",
      "###                                          ###",
      "###                                          ###",
      "###                                          ###",
      "###   5                                  p   ###",
      "###########H                         IIIIIIII###",
      "########F  H                          IIIIIII###",
      "####F      H          3                  IIII###",
      "###        H       =======                   ###",
      "###        H                                 ###",
      "###        H                                 ###",
      "###        H                     a           ###",
      "###        H                   =====         ###",
      "###        H                                 ###",
      "###        H                                 ###",
      "###        H    /##L                         ###",
      "### R  s   H h /####L  2             4  s  B ###",
      "##########################~~~~~~~~###XXXXXXXX###",
      "##########################~~~~~~~~###XXXXXXXX###",
      "################################################",
      "################################################",
      "################################################",
      "################################################",
  });
  map.title = "Sampler";
  map.theme = theme;
  return map;
}

/// Ten seconds into a match, with no players and with every pickup in place.
inline Scene empty_scene(Map map) {
  Scene scene;
  scene.state.map_state.tick = to_ticks(10);
  scene.state.pickups_ready_at.resize(map.pickups.size());
  scene.terrain = std::make_shared<const Terrain>(std::move(map));
  return scene;
}

/// The reference is valid until the next player is added.
inline Player& add_player(Scene& scene, const Identity& identity, Vec2 feet, Vec2 aim,
                          Weapon weapon) {
  Player& player = scene.state.players.emplace_back();
  player.present = player.alive = true;
  player.identity = identity;
  player.body.position = feet;
  player.body.stance = Stance::grounded;
  player.input.aim = aim_along(aim);
  player.loadout.held = weapon;
  return player;
}

/// Seat 0, the viewer, runs. Seat 1 swings, seat 2 has a shield and seat 3 the power-up.
inline Scene fight_scene() {
  Scene scene = empty_scene(sampler_map("jungle"));
  scene.viewer = scene.self = 0;
  add_player(scene, {"Ada", 0xE8833A}, {21, 12}, {1, 0.25F}, Weapon::railgun).body.velocity.x = 9;
  Body& swinging =
      add_player(scene, {"Bo", 0x4F7DF5, 0xF7D53F, true}, {29, 9}, {1, -1}, Weapon::rocket).body;
  swinging.stance = Stance::airborne;
  swinging.velocity = {14, 3};
  swinging.hook = {.tip = {32, 4}, .state = HookState::in_ground};
  add_player(scene, {"Cy", 0x7ED348}, {8, 21}, {-1, 0}, Weapon::shotgun).vitals.shield_ticks = 60;
  add_player(scene, {"Di", 0xF573B8}, {39, 9}, {-1, 0}, Weapon::grenade).vitals.power_ticks = 600;
  scene.state.projectiles = {
      {.position = {14, 6}, .velocity = {-20, -2}, .weapon = Weapon::rocket},
      {.position = {36, 6}, .velocity = {-9, -6}, .weapon = Weapon::grenade},
      {.position = {7, 15}, .velocity = {9, -30}, .weapon = Weapon::blaster}};
  return scene;
}

/// The reference is valid until the next walker is added.
inline Walker& add_walker(Scene& scene, WalkerKind kind, Vec2 feet, float speed) {
  Walker& walker = scene.state.walkers.emplace_back();
  walker.kind = kind;
  walker.body.position = feet;
  walker.body.velocity.x = speed;
  walker.body.stance = Stance::grounded;
  return walker;
}

/// The helicopter is boarding. Walkers 0 to 7 are calm, 8 to 10 flee from zombies 11 to 13, the
/// viewer hauls walker 14, and zombie 15 is dazed.
inline Scene outbreak_scene(const std::string& theme = "jungle") {
  Scene scene = empty_scene(sampler_map(theme));
  scene.rules.mode = Mode::outbreak;
  scene.viewer = scene.self = 0;
  for (int i = 0; i < 8; ++i)
    add_walker(scene, WalkerKind::civilian, {4 + 1.3F * float(i), 21}, i % 3 == 0 ? 0 : 4);
  for (const float x : {35.0F, 36.5F, 38.0F})
    add_walker(scene, WalkerKind::civilian, {x, 21}, -12).input.panicking = true;
  for (const float x : {40.5F, 42.0F, 43.5F}) add_walker(scene, WalkerKind::zombie, {x, 21}, -6);
  add_walker(scene, WalkerKind::civilian, {30, 13}, -9).body.stance = Stance::airborne;
  add_walker(scene, WalkerKind::zombie, {8.5F, 9}, 0).dazed_ticks = 1;
  Player& viewer = add_player(scene, {"Ada", 0xE8833A}, {24, 12}, {1, 0.2F}, Weapon::blaster);
  viewer.team = Team::blue;
  viewer.body.hook = {.holder = std::int16_t(walker_id(14)), .state = HookState::in_player};
  const Tick now = scene.state.tick();
  scene.state.outbreak = {.civilians = 100,
                          .quota = 40,
                          .rescued = 17,
                          .infected = 26,
                          .dead = 2,
                          .zombies = 9,
                          .helicopter = {Helicopter::Status::boarding,
                                         {22.5F, 21},
                                         now - to_ticks(3),
                                         now + to_ticks(12),
                                         5,
                                         12,
                                         2}};
  return scene;
}

/// The fight, in its third round. Cy is out, and the viewer is just outside the closing zone.
inline Scene rounds_scene() {
  Scene scene = fight_scene();
  scene.rules = {.mode = Mode::rounds, .score_limit = 5};
  scene.state.players[0].score.points = scene.state.players[1].score.points = 1;
  scene.state.players[2].alive = false;
  const Tick now = scene.state.tick();
  scene.state.round = {.number = 3,
                       .starts_at = now - to_ticks(9),
                       .zone = {{35, 12}, 24, now - to_ticks(5), now + to_ticks(5)}};
  return scene;
}

/// The viewer is 4 s into a run, at a sign, and has just passed the first of three checkpoints.
inline Scene race_scene() {
  Map map = sampler_map("mesa");
  map.start = {5, 21};
  map.goal = {41, 9};
  map.checkpoints = {{{13, 15}, {14, 21}}, {{24, 6}, {25, 12}}, {{31, 12}, {36, 13}}};
  map.hints = {{{{19, 17}, {25, 21}},
                "Aim at the ceiling and hold {hook} to swing. Press {jump}, then let go."}};
  Scene scene = empty_scene(std::move(map));
  scene.rules.mode = Mode::race;
  scene.viewer = scene.self = 0;
  add_player(scene, {"Ada", 0xE8833A}, {23, 21}, {1, -1}, Weapon::blaster).body.velocity.x = 12;
  add_player(scene, {"Bo", 0x4F7DF5, 0xF7D53F, true}, {21, 12}, {1, 0}, Weapon::blaster);
  scene.state.racers = {{.stage = RunStage::running,
                         .next_checkpoint = 1,
                         .started_at = scene.state.tick() - to_ticks(4),
                         .splits = {to_ticks(3.5)}},
                        {.stage = RunStage::finished, .last_ticks = 700, .best_ticks = 700}};
  return scene;
}

}  // namespace rb::test
