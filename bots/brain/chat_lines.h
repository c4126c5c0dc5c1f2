// The lines that bots can say, from assets/bots/chat/lines.toml and the characters' own files.
#pragma once

#include <array>
#include <map>
#include <string>
#include <vector>

#include "bots/brain/character.h"

namespace rb::brain {

/// What a line is about.
enum class Topic : std::uint8_t {
  // Banter, to everybody. These match Occasion.
  greeting,
  frag,
  revenge,
  death,
  blunder,
  capture,
  // Replies to a player.
  named,
  greeted,
  will_attack,
  will_defend,
  will_follow,
  dismissed,
  // Call-outs, to the team.
  took_flag,
  flag_lost,
  carrier_seen,
  defending,
  need_help,
};
inline constexpr auto topic_names = std::to_array<std::string_view>(
    {"greeting", "frag", "revenge", "death", "blunder", "capture", "named", "greeted",
     "will_attack", "will_defend", "will_follow", "dismissed", "took_flag", "flag_lost",
     "carrier_seen", "defending", "need_help"});

constexpr bool is_banter(Topic topic) { return topic < Topic::named; }
constexpr bool is_call_out(Topic topic) { return topic >= Topic::took_flag; }
constexpr bool is_reply(Topic topic) { return !is_banter(topic) && !is_call_out(topic); }

/// In a line, `{name}` stands for the other player and `{place}` for a part of the map.
class ChatLines {
 public:
  /// Throws Error, naming the file, the line and the cause.
  ChatLines(const Path& file, std::span<const Character> characters);

  /// Those of the character's own file, and those that the lines file has for it.
  std::vector<std::string> own(const Character& character, Topic topic) const;
  /// Those that any character may say.
  const std::vector<std::string>& shared(Topic topic) const { return shared_[int(topic)]; }

 private:
  using ByTopic = std::array<std::vector<std::string>, topic_names.size()>;

  ByTopic shared_;
  std::map<std::string, ByTopic> by_character_;
};

Path shipped_chat_file();

}  // namespace rb::brain
