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
  scene.viewer = 0;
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

}  // namespace rb::test
