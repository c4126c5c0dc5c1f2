// All that a bot is told. Its own body is as it is now; everything else is a reaction time old.
#pragma once

#include <optional>
#include <vector>

#include "bots/nav/navigator.h"
#include "game/simulation/walker.h"
#include "game/simulation/zone.h"
#include "game/weapons/pickups.h"
#include "game/weapons/shots.h"

namespace rb::brain {

/// What holds for a whole match.
struct MatchInfo {
  Seat seat = no_seat;
  bool flags = false;
  bool pickups = true;  ///< Whether the rules leave the map's pickups in.

  /// Only instagib leaves them out.
  bool instagib() const { return !pickups; }
};

/// What anyone can tell by looking at a player.
struct SeenPlayer {
  Seat seat = no_seat;
  bool ally = false;
  Body body;
  Aim aim;
  bool shielded = false;
  bool powered = false;
  bool carrying = false;
  Weapon weapon = Weapon::blaster;
};

struct SeenWalker {
  ActorId id = no_seat;
  bool zombie = false;
  bool panicking = false;
  Body body;
};

/// A place is one of the map's pickups or, numbered on after those, one of its spawns.
inline int place_count(const Map& map) { return int(map.pickups.size() + map.spawns.size()); }
inline Vec2 place_position(const Map& map, int place) {
  const int pickups = int(map.pickups.size());
  return place < pickups ? map.pickups[place].position : map.spawns[place - pickups].position;
}

struct PlaceSighting {
  int place = 0;
  bool stocked = false;
};

/// One look around: what was inside the bot's view and not behind ground.
struct Vision {
  Tick tick = never;  ///< At which things were so.
  Vec2 eye;           ///< Where the bot was then.
  std::vector<SeenPlayer> players;
  std::vector<Projectile> projectiles;
  std::vector<PlaceSighting> places;  ///< A different few of those in view each time.
  std::vector<SeenWalker> walkers;    ///< The nearest few of each kind, nearest first.
};

struct PerceivedEvent {
  enum class Kind : std::uint8_t {
    noise,        ///< position: roughly where an enemy fired or hooked.
    hurt,         ///< position: some way off toward where the shot came from.
    taken,        ///< pickup: seen being taken; for the power-up, also heard.
    death,        ///< From the kill feed. target; actor, or no_seat.
    capture,      ///< actor.
    shot,         ///< actor, weapon: an enemy was seen to fire.
    reload,       ///< actor, weapon: an enemy was seen to start reloading.
    hit,          ///< target, damage: the hit marker of the bot's own shot.
    walker_gone,  ///< target: a walker was seen to die, or to board the helicopter.
  };
  Kind kind = Kind::noise;
  Tick tick = never;
  Vec2 position;
  Seat actor = no_seat;
  Seat target = no_seat;
  int pickup = -1;
  Weapon weapon = Weapon::blaster;
  int damage = 0;
};

/// Everyone is told whether a flag is at home and who has it, but not where it is.
struct FlagStatus {
  bool home = true;
  Seat carrier = no_seat;
  std::optional<Vec2> position;  ///< When in sight, or with a team-mate.
};

/// A racer's own run.
struct RunStatus {
  Tick clock = 0;  ///< Which its movers, doors and hazards go by.
  int checkpoints = 0;
  bool finished = false;
};

struct Observation {
  nav::SelfState self;
  Vitals vitals;
  bool playing = false;  ///< Alive, in a phase where buttons work.
  std::uint8_t life = 0;
  Team team = Team::none;
  int team_rank = 0;  ///< How many bots of its team sit in lower seats.
  int team_size = 1;  ///< Counting only bots.

  bool vision_updated = false;  ///< Whether `vision` is new on this tick.
  Vision vision;
  std::vector<PerceivedEvent> events;  ///< New on this tick.
  FlagStatus own_flag;
  FlagStatus enemy_flag;
  std::optional<RunStatus> run;  ///< In a race.
  // These are on every player's screen.
  std::optional<Vec2> landing;  ///< Of a helicopter that is coming or boarding.
  bool boarding = false;
  std::optional<Zone> zone;  ///< During a round.

  Tick tick() const { return self.map_state.tick; }
  Vec2 feet() const { return self.body.position; }
  Vec2 eye() const { return self.body.centre(); }
};

}  // namespace rb::brain
