// A trial is a simulated body whose buttons are chosen as it goes, such as "jump right for 8 ticks,
// then hook at 50 degrees". Copying a trial branches it, so the ticks so far are played only once.
#pragma once

#include <functional>
#include <vector>

#include "bots/nav/rollout.h"
#include "bots/nav/triggers.h"

namespace rb::nav {

struct Trial {
  SimBody sim_body;
  Aim aim;
  int ticks = 0;
  int start_floor = no_floor;
  bool left = false;  ///< Whether it has been off `start_floor`.
  Triggers triggers;
  int origin = 0;  ///< The caller's label, for telling one start from another.
  ButtonHold last_hold;
  int hold_count = 0;
  int earlier_holds = -1;  ///< Where its TrialRunner keeps the holds before the last.

  const Body& body() const { return sim_body.body; }
  Buttons buttons() const { return last_hold.buttons; }
};

/// Plays trials, and reports those that come to stand on a floor.
class TrialRunner {
 public:
  using OnLanding = std::function<void(const Trial&, const Outcome&)>;

  /// Enough for the slowest way up the tallest map.
  static constexpr int longest_trial_ticks = to_ticks(900);

  /// `detector` may be null when machines and items are of no interest.
  TrialRunner(Simulator& simulator, const Floors& floors, const TriggerDetector* detector,
              OnLanding on_landing)
      : simulator_(simulator),
        floors_(floors),
        detector_(detector),
        on_landing_(std::move(on_landing)) {}

  /// Holds the buttons for `ticks`, or until `stop(body)`. Returns whether the trial goes on: it
  /// has not landed, died or grown too long.
  template <class Stop>
  bool hold_until(Trial& trial, int ticks, Buttons buttons, Stop&& stop) {
    int held = 0;
    bool going = true;
    do {
      going = advance(trial, buttons);
    } while (++held < ticks && going && !stop(trial.body()));
    return end_hold(trial, held, buttons, going);
  }
  bool hold(Trial& trial, int ticks, Buttons buttons);
  /// Plays a branch that holds the buttons to its end.
  void finish(Trial trial, Buttons buttons);

  /// The buttons of a trial that this runner has played.
  std::vector<ButtonHold> holds_of(const Trial& trial) const;

  /// Is told of every trial that lands or dies.
  void on_end(std::function<void(const Trial&)> observer) { on_end_ = std::move(observer); }
  /// Makes sure that a trial which passes through this item has it as its Triggers::pickup.
  void watch_item(int item, const ItemSpot& spot) { watched_ = {item, &spot}; }
  /// A trial ends, as if dead, on any tick after which `forbidden` is true of it.
  void forbid(std::function<bool(const SimBody&)> forbidden) { forbidden_ = std::move(forbidden); }
  Simulator& simulator() { return simulator_; }
  const Floors& floors() const { return floors_; }

 private:
  struct PastHold {
    ButtonHold hold;
    int earlier;
  };

  /// Plays one tick. Returns false when the trial has landed or died.
  bool advance(Trial& trial, Buttons buttons);
  bool end_hold(Trial& trial, int ticks, Buttons buttons, bool going);

  Simulator& simulator_;
  const Floors& floors_;
  const TriggerDetector* detector_;
  OnLanding on_landing_;
  std::function<void(const Trial&)> on_end_;
  std::function<bool(const SimBody&)> forbidden_;
  std::pair<int, const ItemSpot*> watched_{-1, nullptr};
  std::vector<PastHold> past_holds_;
};

/// The ladder that up or down might take hold of, or null.
const Shape* ladder_beside(const Body& body, const Terrain& terrain);

/// The aim `degrees` above the horizontal, toward `side`.
inline Aim aim_toward(int side, int degrees) {
  return turned({}, 10 * (side < 0 ? 180 - degrees : degrees));
}

}  // namespace rb::nav
