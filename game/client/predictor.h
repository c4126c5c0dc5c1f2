// The own player, run ahead of the server with the world's own code, and corrected by snapshots.
#pragma once

#include <deque>

#include "game/client/interpolation_buffer.h"
#include "game/client/predicted_projectiles.h"
#include "game/protocol/snapshot.h"
#include "game/world/predict.h"
#include "game/world/scene.h"

namespace rb::client {

class Predictor {
 public:
  Predictor(const Terrain& terrain, const Rules& rules, const InterpolationBuffer& others)
      : terrain_(terrain), rules_(rules), others_(others), in_flight_(terrain) {}

  struct Correction {
    bool compared = false;  ///< It had predicted this tick of the same life.
    bool differed = false;
    float distance = 0;  ///< How far the present body moved, in tiles.
  };
  /// Starts again from the snapshot, and replays the inputs since. Explosions that only now turn
  /// out to have happened are added to `events`.
  Correction correct(const protocol::Snapshot& snapshot, std::vector<Event>& events);

  /// Applies the input for `tick()`, and adds to `events` what that brings about.
  void advance(Input input, double now, std::vector<Event>& events);
  /// Whether `advance` already gave this event of the server's. Each is matched once.
  bool already_predicted(const Event& event);

  Tick tick() const { return state_.tick(); }
  Seat seat() const { return seat_; }
  /// The inputs from `first` on, or as many of the latest as fit in a message.
  std::vector<Input> inputs_from(Tick first) const;
  /// The latest input that went into the state of `state_tick`.
  Input input_before(Tick state_tick) const;
  std::optional<double> sent_at(Tick input_tick) const;

  /// Puts the own player, its shots, the pickups and the map's state into a scene of the others.
  void draw(Scene& scene, float fraction, double seconds_passed);

 private:
  struct PredictedTick {
    Tick tick;
    Input input;
    double sent_at;
    std::optional<Body> result;  ///< Empty while dead.
    std::uint8_t life = 0;
  };

  /// Another player in the latest snapshot.
  struct Sighting {
    Tick tick = never;
    Vec2 position;
    Tick roped_at = never;  ///< When its hook caught the own player.
  };

  void fill_in_pullers(const protocol::Snapshot& snapshot);
  std::vector<PastPlace> own_past() const;
  std::vector<Target> projectile_targets(const std::vector<Target>& drawn,
                                         const PredictedTick& predicted) const;
  /// Returns the events of that tick that are to be shown, if it is played for the first time.
  std::vector<Event> apply(PredictedTick& predicted);

  const Terrain& terrain_;
  const Rules& rules_;
  const InterpolationBuffer& others_;
  RemoteProjectiles in_flight_;  ///< Everybody's, at the tick of the newest snapshot.
  PredictedProjectiles shown_;
  std::vector<Sighting> sightings_;  ///< By seat.
  WorldState state_;
  Seat seat_ = no_seat;
  Body previous_;  ///< The own body a tick before `state_`.
  std::deque<PredictedTick> history_;
  std::deque<Event> predicted_events_;
  Vec2 error_;  ///< Added to the drawn body, and fading, so that a correction does not show.
};

}  // namespace rb::client
