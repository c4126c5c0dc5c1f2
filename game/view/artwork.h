// The drawings that every theme shares, from assets/art.
#pragma once

#include "engine/platform/image.h"
#include "game/map/map.h"
#include "game/weapons/weapon.h"

namespace rb::view {

/// Each value names an SVG file. The file's origin is the pivot, and its white parts take a tint.
// clang-format off
enum class Art : std::uint8_t {
  helmet,
  helmet_crest, helmet_horns, helmet_antenna, helmet_top_hat, helmet_hood, helmet_mohawk,
  helmet_bucket, helmet_fin, helmet_ears, helmet_cone, helmet_dome,
  trim_crest, trim_horns, trim_antenna, trim_top_hat, trim_hood, trim_mohawk, trim_bucket, trim_fin,
  trim_ears, trim_cone, trim_dome,
  trinket_backpack, trinket_cape, trinket_tail, trinket_wings, trinket_banner, trinket_jetcan,
  trinket_bow,
  visor_goggles, visor_cyclops, visor_slit, visor_shades, visor_scope,
  bubble, emote_wave, emote_laugh, emote_angry, emote_sad, emote_thumbs_up, emote_heart,
  emote_question, emote_taunt,
  visor, eye, torso, collar, boot, hand,
  blaster, shotgun, rocket, grenade, railgun,
  missile, bomb, casing, chip, hook,
  health, armor, powerup, pedestal, flag,
  mover, door, pad, door_switch, nozzle, chevron, warning, exit,
  mark_triangle, mark_square, mark_star, mark_circle, mark_cross, mark_moon,
  walker_arm, walker_leg, walker_shirt, walker_dress, walker_rags, walker_head,
  face_calm, face_afraid, face_zombie, face_dazed,
  hair_short, hair_long, hair_bun, hair_curly, hair_cap, hair_hat, hair_zombie,
  helicopter, rotor, helicopter_icon, zombie_icon, goal_flag, signpost, stopwatch,
  solid, disc, glow, ring, bar, spark, smoke, flash, flame,
  skull, bot, crown, fall, fire, logo,
};
// clang-format on
inline constexpr int art_count = int(Art::logo) + 1;
/// The drawings before this one can have a rim light.
inline constexpr Art first_without_rim = Art::bubble;

constexpr Art art_of(Weapon weapon) { return Art(int(Art::blaster) + int(weapon)); }
Art art_of(PickupKind kind);
/// The colour of the weapon's shots and of the glow around its pickup.
platform::Colour colour_of(Weapon weapon);

struct Artwork {
  /// Throws Error, naming any file under `assets` that is missing or damaged.
  explicit Artwork(const Path& assets);

  const platform::Drawing& operator[](Art art) const { return drawings[int(art)]; }

  std::vector<platform::Drawing> drawings;
  platform::Drawing steel;  ///< `steel` and `ice` are textures that tile in both directions.
  platform::Drawing ice;
};

}  // namespace rb::view
