// Turns the words of a character's file into its outfit and emotes, which a brain knows nothing of.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "bots/brain/character.h"
#include "game/world/emote.h"
#include "game/world/state.h"

namespace rb::server {

/// How a bot of this character appears. A part that this program lacks is the standard one.
Identity identity_of(const brain::Character& character, std::string name);
/// Nothing for "none", and for an emote that this program lacks.
std::optional<Emote> emote_of(const brain::Character& character, brain::EmoteCause cause);
/// A sentence for each part or emote that the character names and this program lacks.
std::vector<std::string> unknown_looks(const brain::Character& character);

}  // namespace rb::server
