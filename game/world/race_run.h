// A finished run as its buttons: recording one, verifying it by simulation, and its file.
#pragma once

#include <cstdint>
#include <deque>
#include <memory>
#include <optional>
#include <vector>

#include "engine/core/bytes.h"
#include "game/simulation/course_rules.h"
#include "game/world/event.h"

namespace rb {

struct RaceRun {
  std::uint64_t map_hash = 0;
  /// One for each tick, from the button that started the clock to the tick of the finish.
  std::vector<Input> inputs;

  friend bool operator==(const RaceRun&, const RaceRun&) = default;
};

struct VerifiedRun {
  int ticks = 0;
  std::vector<int> splits;  ///< The ticks to each checkpoint.
  int deaths = 0;
  /// The racer when its clock read 0, 1 and so on up to `ticks`. A ghost is drawn from these.
  std::vector<Actor> frames;
};

/// Plays the run in a match of its own. Throws Error, with the reason, unless it is for this map
/// and reaches the goal on its last tick.
VerifiedRun verify_run(const std::shared_ptr<const Terrain>& terrain, const RaceRun& run);

/// No run of up to `max_run_ticks` encodes to more.
inline constexpr std::size_t max_run_file_bytes = std::size_t{256} << 10;
Bytes encode_run(const RaceRun& run);
/// Distrusts its input: throws Error when it is damaged, too long, or of a newer format.
RaceRun decode_run(ByteSpan bytes);

/// Keeps one player's latest inputs, so that a run can be cut from them when it finishes.
class RunRecorder {
 public:
  /// `input` advanced the match from `tick` to the next.
  void add(Tick tick, Input input);
  /// The run that this `run_finished` event ended, or nothing when some of its inputs are missing.
  std::optional<RaceRun> run_ended_by(const Event& finish, const Map& map) const;

 private:
  Tick first_tick_ = 0;
  std::deque<Input> inputs_;
};

}  // namespace rb
