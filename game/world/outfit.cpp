#include "game/world/outfit.h"

#include <algorithm>

namespace rb {
namespace {

constexpr auto helmet_choices = std::to_array<OutfitChoice>({
    {"standard", "Standard"},
    {"crest", "Crest"},
    {"horns", "Horns"},
    {"antenna", "Antenna"},
    {"top_hat", "Top hat"},
    {"hood", "Hood"},
    {"mohawk", "Mohawk"},
    {"bucket", "Bucket"},
    {"fin", "Fin"},
    {"ears", "Ears"},
    {"cone", "Cone"},
    {"dome", "Dome"},
});
constexpr auto visor_choices = std::to_array<OutfitChoice>({
    {"standard", "Standard"},
    {"goggles", "Goggles"},
    {"cyclops", "Cyclops"},
    {"slit", "Slit"},
    {"shades", "Shades"},
    {"scope", "Scope"},
});
constexpr auto trinket_choices = std::to_array<OutfitChoice>({
    {"none", "None"},
    {"backpack", "Backpack"},
    {"cape", "Cape"},
    {"tail", "Tail"},
    {"wings", "Wings"},
    {"banner", "Banner"},
    {"jetcan", "Jet can"},
    {"bow", "Bow"},
});
constexpr auto voice_choices = std::to_array<OutfitChoice>({
    {"standard", "Standard"},
    {"gruff", "Gruff"},
    {"chirpy", "Chirpy"},
    {"deep", "Deep"},
    {"nasal", "Nasal"},
    {"whisper", "Whisper"},
    {"buzzy", "Buzzy"},
    {"squeaky", "Squeaky"},
    {"mellow", "Mellow"},
});
static_assert(helmet_choices.size() == helmet_count && visor_choices.size() == visor_count &&
                  trinket_choices.size() == trinket_count && voice_choices.size() == voice_count,
              "every choice needs its row");

}  // namespace

const std::array<OutfitSlot, 4>& outfit_slots() {
  static constexpr std::array<OutfitSlot, 4> slots{{
      {"helmet", "Helmet", &Outfit::helmet, helmet_choices},
      {"visor", "Visor", &Outfit::visor, visor_choices},
      {"trinket", "Trinket", &Outfit::trinket, trinket_choices},
      {"voice", "Voice", &Outfit::voice, voice_choices},
  }};
  return slots;
}

std::optional<std::uint8_t> OutfitSlot::find(std::string_view choice_name) const {
  const auto found = std::ranges::find(choices, choice_name, &OutfitChoice::name);
  if (found == choices.end()) return {};
  return std::uint8_t(found - choices.begin());
}

Outfit known_outfit(Outfit outfit) {
  for (const OutfitSlot& slot : outfit_slots()) {
    if (outfit.*slot.member >= slot.choices.size()) outfit.*slot.member = 0;
  }
  return outfit;
}

}  // namespace rb
