#include "server/match/bot_looks.h"

#include <fmt/format.h>

#include <algorithm>

namespace rb::server {

Identity identity_of(const brain::Character& character, std::string name) {
  Identity identity{std::move(name), character.colour, character.accent, true};
  for (const OutfitSlot& slot : outfit_slots()) {
    const auto worn = character.outfit.find(slot.name);
    if (worn != character.outfit.end())
      identity.outfit.*slot.member = slot.find(worn->second).value_or(0);
  }
  return identity;
}

std::optional<Emote> emote_of(const brain::Character& character, brain::EmoteCause cause) {
  const auto index =
      std::ranges::find(emote_names, character.emotes[int(cause)]) - emote_names.begin();
  return index < emote_count ? std::optional(Emote(index)) : std::nullopt;
}

std::vector<std::string> unknown_looks(const brain::Character& character) {
  std::vector<std::string> sentences;
  const auto report = [&](std::string_view kind, const std::string& word) {
    sentences.push_back(
        fmt::format("the character {} names an unknown {}, '{}'", character.id, kind, word));
  };
  for (const OutfitSlot& slot : outfit_slots()) {
    const auto worn = character.outfit.find(slot.name);
    if (worn != character.outfit.end() && !slot.find(worn->second)) report(slot.name, worn->second);
  }
  for (const std::string& word : character.emotes) {
    if (word != "none" && std::ranges::count(emote_names, word) == 0) report("emote", word);
  }
  return sentences;
}

}  // namespace rb::server
