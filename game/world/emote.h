// The gestures that a player can make. None of them affects play.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace rb {

enum class Emote : std::uint8_t { wave, laugh, angry, sad, thumbs_up, heart, question, taunt };
inline constexpr int emote_count = int(Emote::taunt) + 1;

/// As files spell them, in the order of Emote.
inline constexpr auto emote_names = std::to_array<std::string_view>(
    {"wave", "laugh", "angry", "sad", "thumbs_up", "heart", "question", "taunt"});
/// As players read them.
inline constexpr auto emote_titles = std::to_array<std::string_view>(
    {"Wave", "Laugh", "Angry", "Sad", "Thumbs up", "Heart", "Question", "Taunt"});
static_assert(emote_names.size() == emote_count && emote_titles.size() == emote_count);

}  // namespace rb
