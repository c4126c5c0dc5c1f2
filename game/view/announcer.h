// Which jingle tells the viewer of an event: a frag, a capture, a round, a checkpoint, the result.
#pragma once

#include <optional>
#include <span>

#include "game/view/lead_tracker.h"
#include "game/view/sound_player.h"

namespace rb::view {

/// How far the racer is behind its best at that checkpoint, or for one past the last at the goal;
/// negative when it is ahead. `best_splits` is the person's own record, and where it does not
/// apply the racer's best of this match serves. Nothing when there is no time to compare with.
std::optional<int> ticks_behind_best(const Scene& scene, Seat seat, int checkpoint, int ticks,
                                     std::span<const int> best_splits);

std::optional<Sound> jingle_of(const Event& event, const Scene& scene,
                               std::span<const int> best_splits);
std::optional<Sound> jingle_of(const LeadChange& change, const Scene& scene);

}  // namespace rb::view
