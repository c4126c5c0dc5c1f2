// A best-first search over short presses, for where the stock moves find no way.
#pragma once

#include <functional>
#include <span>

#include "bots/nav/trial.h"

namespace rb::nav {

struct SearchTerms {
  /// Roughly how many tiles the trial still has to go.
  std::function<float(const Trial&)> distance;
  /// Asked between tries. It is the runner's landing callback that learns of success.
  std::function<bool()> satisfied;
  /// If set, it is shown each trial that is still under way and has got somewhere new.
  std::function<void(const Trial&)> on_progress;
  int budget_ticks = 0;
  int turn_rate = instant_turn;
  /// Whether the aim can be anywhere when a trial starts.
  bool aimed_beforehand = false;
  /// Whether standing in the same place at another time counts as new, so that it can wait for
  /// machines.
  bool waits = false;
  /// Trials whose feet are within this and that move alike count as the same.
  float grain = 1.5F;
};

/// Branches the trials until it is satisfied, has spent its budget or has nothing new to try.
void search(std::span<const Trial> starts, const SearchTerms& terms, TrialRunner& runner);

}  // namespace rb::nav
