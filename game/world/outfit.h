// What a player wears and how it sounds. None of it affects play.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

namespace rb {

// Values are sent as they are, so new ones go last.

enum class Helmet : std::uint8_t {
  standard,
  crest,
  horns,
  antenna,
  top_hat,
  hood,
  mohawk,
  bucket,
  fin,
  ears,
  cone,
  dome
};
enum class Visor : std::uint8_t { standard, goggles, cyclops, slit, shades, scope };
enum class Trinket : std::uint8_t { none, backpack, cape, tail, wings, banner, jetcan, bow };
enum class Voice : std::uint8_t {
  standard,
  gruff,
  chirpy,
  deep,
  nasal,
  whisper,
  buzzy,
  squeaky,
  mellow
};
inline constexpr int helmet_count = int(Helmet::dome) + 1;
inline constexpr int visor_count = int(Visor::scope) + 1;
inline constexpr int trinket_count = int(Trinket::bow) + 1;
inline constexpr int voice_count = int(Voice::mellow) + 1;

/// Each member is a value of the enum of its name. One from a newer release may be past the enum's
/// end; it is stored and passed on unchanged, and is drawn as `known_outfit` gives it.
struct Outfit {
  std::uint8_t helmet = 0;
  std::uint8_t visor = 0;
  std::uint8_t trinket = 0;
  std::uint8_t voice = 0;

  friend bool operator==(const Outfit&, const Outfit&) = default;
};

/// The outfit with 0 in place of each choice that this program does not have.
Outfit known_outfit(Outfit outfit);

struct OutfitChoice {
  std::string_view name;   ///< As files spell it, such as "top_hat".
  std::string_view title;  ///< As players read it, such as "Top hat".
};

/// One member of Outfit, for code that treats all four alike.
struct OutfitSlot {
  std::string_view name;   ///< The key in files, such as "helmet".
  std::string_view title;  ///< Such as "Helmet".
  std::uint8_t Outfit::* member;
  std::span<const OutfitChoice> choices;  ///< By value.

  /// The value of the choice that has this name, if any has.
  std::optional<std::uint8_t> find(std::string_view choice_name) const;
};

/// Helmet, visor, trinket and voice, in that order.
const std::array<OutfitSlot, 4>& outfit_slots();

}  // namespace rb
