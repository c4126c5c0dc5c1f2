// Shows a frag again: the player's own death from the killer's side, and a match's last frag in
// slow motion. It replays what this client drew, so it shows nothing that the player was not sent.
#pragma once

#include <deque>
#include <memory>
#include <optional>

#include "game/app/hud/hud_context.h"

namespace rb::app {

struct KillcamOptions {
  bool own_deaths = true;
  bool last_frag = true;
};

class Killcam {
 public:
  /// Call it once a frame. `skip` ends the replay that is showing. A new match starts it afresh.
  void update(const Scene& live, float seconds, bool skip, KillcamOptions options = {});

  /// What to draw in place of the live scene; null when there is no replay.
  const Scene* scene() const { return playback_ ? &scene_ : nullptr; }
  /// How fast the replay's time passes; 1 when there is no replay.
  float speed() const;
  /// Whether this frame enters or leaves a replay, so that time has jumped.
  bool cut() const { return cut_; }
  /// Draws the bars, the title and how to skip, while there is a replay.
  void draw(const HudContext& hud, const KeyLabel& label) const;

 private:
  struct Keyframe {
    double time = 0;
    WorldState state;
    float fraction = 0;
    std::vector<Event> events;  ///< Since the keyframe before.
  };
  using Keyframes = std::deque<std::shared_ptr<const Keyframe>>;

  /// The keyframes around one frag. It goes on growing for a moment after the frag.
  struct Clip {
    Keyframes keyframes;
    double frag_time = 0;
    Seat killer = no_seat;
    Seat victim = no_seat;
    std::string killer_name;
  };

  struct Playback {
    std::shared_ptr<const Clip> clip;
    bool slow = false;
    double time = 0;
    double end = 0;
    std::size_t next = 0;  ///< The first keyframe after `time`.
    float age = 0;
  };

  void record(const Scene& live);
  void note_frag(const Event& frag, const Scene& live);
  void start(std::shared_ptr<const Clip> clip, bool slow, double before, double after);
  void start_if_due(const Scene& live, KillcamOptions options);
  void advance(float seconds);

  double now_ = 0;
  Keyframes history_;
  std::vector<Event> unrecorded_;
  std::shared_ptr<Clip> own_death_;
  std::shared_ptr<Clip> last_frag_;
  std::optional<double> finished_at_;
  std::optional<Playback> playback_;
  Scene scene_;
  bool cut_ = false;
};

}  // namespace rb::app
