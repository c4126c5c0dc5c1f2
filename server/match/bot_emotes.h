// Decides when one bot makes a gesture. It draws its own random numbers, so it never affects play.
#pragma once

#include <optional>

#include "bots/brain/character.h"
#include "engine/core/random.h"
#include "server/match/senses.h"

namespace rb::server {

/// How the match has ended for one player, as the results screen shows it.
enum class Standing : std::uint8_t { undecided, won, lost };
Standing standing_of(const WorldState& state, Seat seat);

class BotEmotes {
 public:
  /// The character must outlive it.
  BotEmotes(Seat own_seat, const brain::Character& character, std::uint64_t seed)
      : own_seat_(own_seat), character_(&character), random_(seed) {}

  /// Call it on every tick, after the senses have observed. Returns the emote to make now.
  std::optional<Emote> update(const Senses& senses, Standing standing);

 private:
  void consider(brain::EmoteCause cause, Tick tick);
  bool has_just_escaped(const brain::Observation& now);

  Seat own_seat_;
  const brain::Character* character_;
  Random random_;
  std::optional<Emote> planned_;
  Tick due_at_ = never;
  Tick in_danger_at_ = never;  ///< The last tick of a fight that nearly killed it.
  bool knows_standing_ = false;
};

}  // namespace rb::server
