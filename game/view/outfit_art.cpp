#include "game/view/outfit_art.h"

#include <array>

namespace rb::view {

static_assert(art_of(Emote(emote_count - 1)) == Art::emote_taunt, "a new emote needs its Art");

const HelmetArt& helmet_art(const Outfit& outfit) {
  static const std::array all{HelmetArt{{Art::helmet}, 0.66F},
                              HelmetArt{{Art::trim_crest, Art::helmet_crest}, 0.98F},
                              HelmetArt{{Art::trim_horns, Art::helmet_horns}, 0.8F},
                              HelmetArt{{Art::trim_antenna, Art::helmet_antenna}, 0.9F},
                              HelmetArt{{Art::helmet_top_hat, Art::trim_top_hat}, 1.1F},
                              HelmetArt{{Art::helmet_hood, Art::trim_hood}, 0.76F},
                              HelmetArt{{Art::trim_mohawk, Art::helmet_mohawk}, 1},
                              HelmetArt{{Art::helmet_bucket, Art::trim_bucket}, 0.8F},
                              HelmetArt{{Art::trim_fin, Art::helmet_fin}, 0.95F},
                              HelmetArt{{Art::helmet_ears, Art::trim_ears}, 1.12F},
                              HelmetArt{{Art::helmet_cone, Art::trim_cone}, 1.15F},
                              HelmetArt{{Art::helmet_dome, Art::trim_dome}, 1.03F}};
  static_assert(std::tuple_size_v<decltype(all)> == helmet_count, "a new helmet needs its row");
  return all[known_outfit(outfit).helmet];
}

const VisorArt& visor_art(const Outfit& outfit) {
  static const std::array all{
      VisorArt{Art::visor, {-0.125F, 0.125F}},
      VisorArt{Art::visor_goggles, {-0.2F, 0.21F}, {0.9F, 0.8F}},
      VisorArt{Art::visor_cyclops, {0}, {1.7F, 1.25F}, platform::rgb(0xFFD94A)},
      VisorArt{Art::visor_slit, {-0.02F}, {3.4F, 0.5F}, platform::rgb(0xFF6A54)},
      VisorArt{Art::visor_shades},
      VisorArt{Art::visor_scope, {-0.17F}}};
  static_assert(std::tuple_size_v<decltype(all)> == visor_count, "a new visor needs its row");
  return all[known_outfit(outfit).visor];
}

const TrinketArt& trinket_art(const Outfit& outfit) {
  static constexpr std::array all{TrinketArt{},
                                  TrinketArt{Art::trinket_backpack, 0.1F},
                                  TrinketArt{Art::trinket_cape, 1},
                                  TrinketArt{Art::trinket_tail, 0.7F},
                                  TrinketArt{Art::trinket_wings, 0.6F},
                                  TrinketArt{Art::trinket_banner, -0.25F},
                                  TrinketArt{Art::trinket_jetcan, 0.1F},
                                  TrinketArt{Art::trinket_bow, 0.4F}};
  static_assert(all.size() == trinket_count, "a new trinket needs its row");
  return all[known_outfit(outfit).trinket];
}

platform::Colour tint_of(Art helmet_layer, const PlayerColours& colours) {
  const bool trim = helmet_layer >= Art::trim_crest && helmet_layer <= Art::trim_dome;
  return trim ? colours.scarf : colours.suit;
}

float figure_height(const Outfit& outfit) { return helmet_art(outfit).top - head_offset.y; }

std::optional<Emote> emote_of(const Event& event) {
  if (event.kind != EventKind::emote || event.amount < 0 || event.amount >= emote_count) return {};
  return Emote(event.amount);
}

}  // namespace rb::view
