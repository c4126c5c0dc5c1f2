#include "game/view/artwork.h"

#include "game/weapons/pickups.h"

namespace rb::view {
namespace {

// clang-format off
constexpr std::array<std::string_view, art_count> art_names{
    "helmet", "helmet_crest", "helmet_horns", "helmet_antenna", "helmet_top_hat", "helmet_hood",
    "helmet_mohawk", "helmet_bucket", "helmet_fin", "helmet_ears", "helmet_cone", "helmet_dome",
    "trim_crest", "trim_horns", "trim_antenna", "trim_top_hat", "trim_hood", "trim_mohawk",
    "trim_bucket", "trim_fin", "trim_ears", "trim_cone", "trim_dome", "trinket_backpack",
    "trinket_cape", "trinket_tail", "trinket_wings", "trinket_banner", "trinket_jetcan",
    "trinket_bow", "visor_goggles", "visor_cyclops", "visor_slit", "visor_shades", "visor_scope",
    "bubble", "emote_wave", "emote_laugh", "emote_angry", "emote_sad", "emote_thumbs_up",
    "emote_heart", "emote_question", "emote_taunt", "visor", "eye", "torso", "collar", "boot",
    "hand", "blaster", "shotgun", "rocket", "grenade", "railgun", "missile", "bomb", "casing",
    "chip", "hook", "health", "armor", "powerup", "pedestal", "flag", "mover", "door", "pad",
    "door_switch", "nozzle", "chevron", "warning", "exit", "mark_triangle", "mark_square",
    "mark_star", "mark_circle", "mark_cross", "mark_moon", "walker_arm", "walker_leg",
    "walker_shirt", "walker_dress", "walker_rags", "walker_head", "face_calm", "face_afraid",
    "face_zombie", "face_dazed", "hair_short", "hair_long", "hair_bun", "hair_curly", "hair_cap",
    "hair_hat", "hair_zombie", "helicopter", "rotor", "helicopter_icon", "zombie_icon", "goal_flag",
    "signpost", "stopwatch", "solid", "disc", "glow", "ring", "bar", "spark", "smoke", "flash",
    "flame", "skull", "bot", "crown", "fall", "fire", "logo"};
// clang-format on

static_assert(art_names.back() == "logo", "every Art needs its name");
static_assert(art_of(Weapon(weapon_count - 1)) == Art(int(Art::missile) - 1),
              "a new weapon needs its Art");

}  // namespace

Art art_of(PickupKind kind) {
  const std::optional<Weapon> weapon = weapon_of(kind);
  return weapon ? art_of(*weapon) : Art(int(Art::health) + int(kind));
}

platform::Colour colour_of(Weapon weapon) {
  constexpr std::array<std::uint32_t, weapon_count> colours{0x35D6FF, 0xFFC44D, 0xFF6A3C, 0x8CF04A,
                                                            0xD27BFF};
  static_assert(colours.back() != 0, "a new weapon needs its colour");
  return platform::rgb(colours[int(weapon)]);
}

Artwork::Artwork(const Path& assets)
    : steel(platform::load_drawing(assets / "art/steel.svg")),
      ice(platform::load_drawing(assets / "art/ice.svg")) {
  for (const std::string_view name : art_names) {
    drawings.push_back(platform::load_drawing(assets / "art" / (std::string(name) + ".svg")));
  }
}

}  // namespace rb::view
