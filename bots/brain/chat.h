// Now and then, a short line in chat.
#pragma once

#include <optional>
#include <string>

#include "bots/brain/character.h"
#include "bots/brain/memory.h"
#include "engine/core/random.h"

namespace rb::brain {

struct ChatMessage {
  std::string text;
  Seat about = no_seat;  ///< Whom `{name}` stands for.
};

class Chat {
 public:
  Chat(Seat own_seat, std::uint64_t seed) : own_seat_(own_seat), random_(seed) {}

  /// Call it on every tick, before the memory absorbs the observation and settles its grudges.
  std::optional<ChatMessage> listen(const Observation& now, const Memory& memory,
                                    const Character& character);

 private:
  void maybe_say(Occasion occasion, Seat about, Tick tick, const Character& character);

  Seat own_seat_;
  Random random_;
  std::optional<ChatMessage> typing_;
  Tick send_at_ = never;
  bool greeted_ = false;
};

}  // namespace rb::brain
