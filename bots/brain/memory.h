// What a bot believes, built only from what it observed, and going stale.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "bots/brain/habits.h"
#include "bots/brain/observation.h"

namespace rb::brain {

/// Another player, as last seen.
struct Track : SeenPlayer {
  Tick seen_at = never;
  bool in_sight = false;
  bool gone = false;      ///< The bot has since had a clear view of that place, and it was empty.
  Tick ready_at = never;  ///< When its weapon can fire again, going by what it was seen to do.
  int damage_taken = 0;   ///< From this bot, since it was first seen.
  Tick shielded_at = never;    ///< When it was last seen behind its spawn shield.
  Tick aimed_here_at = never;  ///< When it was last seen aiming at this bot.
  Vec2 camp;                   ///< It has stayed near here since `camping_since`.
  Tick camping_since = never;

  /// Whether its aim is within about 25 degrees of the point.
  bool aims_at(Vec2 point) const {
    return dot(direction(aim), normalised(point - body.centre())) > 0.9F;
  }
  /// Whether it is fighting this bot. One look would not tell, since the aim also throws the hook.
  bool attacking() const { return seen_at - aimed_here_at < to_ticks(0.65); }
  /// Whether it has kept to one spot for so long that it is probably still there.
  bool camping() const {
    const bool at_rest = dot(body.velocity, body.velocity) < 1;
    return !gone && (at_rest || seen_at - camping_since > to_ticks(0.7));
  }
  /// Whether this bot has hurt it, and it neither moves nor fires back.
  bool sitting_target() const {
    return damage_taken > 0 && camping() && seen_at - ready_at > to_ticks(1.5);
  }
};

/// A hint that an enemy was somewhere.
struct Clue {
  Vec2 position;
  Tick tick = never;
};

struct PlaceMemory {
  Tick seen_at = never;
  /// Its pickup was there, or will be, at some moment from the first of these to the second. They
  /// are the same when it was seen there, or seen being taken.
  Tick ready_from = never;
  Tick ready_by = never;

  /// Whether it was seen being taken, so that the moment of its return is known.
  bool timed() const { return ready_from == ready_by && ready_by > seen_at; }
};

class Memory {
 public:
  /// After this long, a track or a clue is forgotten.
  static constexpr int stale_ticks = to_ticks(6);

  /// The terrain must outlive it.
  Memory(const Terrain& terrain, Seat own_seat);

  void absorb(const Observation& now);

  /// Ascending by seat.
  std::span<const Track> tracks() const { return tracks_; }
  const Track* track(Seat seat) const;
  const std::optional<Clue>& clue() const { return clue_; }
  const PlaceMemory& place(int index) const { return places_[index]; }
  Tick hurt_at() const { return hurt_at_; }
  /// From 0 to 1: it rises with each frag suffered, and is settled by returning one.
  float grudge(Seat seat) const { return grudges_[seat]; }
  /// They outlast the player's deaths.
  const Habits& habits(Seat seat) const { return habits_[seat]; }
  /// Where the bot's own flag, or the enemy's, was last known to be since it left home.
  const std::optional<Clue>& flag(bool own) const { return flags_[int(own)]; }

 private:
  Track* find(Seat seat);
  void see(const Observation& now);
  void note(const PerceivedEvent& event, const Observation& now);
  void forget(const Observation& now);

  const Terrain* terrain_;
  const Map* map_;
  Seat own_seat_;
  std::vector<Track> tracks_;
  std::optional<Clue> clue_;
  std::vector<PlaceMemory> places_;
  std::array<float, max_seats> grudges_{};
  std::array<Habits, max_seats> habits_{};
  std::array<std::optional<Clue>, 2> flags_;
  Tick hurt_at_ = never;
};

}  // namespace rb::brain
