// A best-first search over short presses, for where the stock moves find no way.
#pragma once

#include <functional>
#include <optional>
#include <span>

#include "bots/nav/trial.h"

namespace rb::nav {

struct SearchTerms {
  /// Roughly how many tiles feet here are from what is sought.
  std::function<float(Vec2)> distance;
  /// Asked between tries; the runner's landing callback is what learns of success.
  std::function<bool()> satisfied;
  int budget_ticks = 0;
  int turn_rate = instant_turn;
  /// Whether the aim can be anywhere when a trial starts.
  bool aimed_beforehand = false;
  /// Trials whose feet are within this and that move alike count as the same.
  float grain = 1.5F;
};

/// Returns the first trial that hung safely from its hook, which buys time when nothing landed.
std::optional<Trial> search(std::span<const Trial> starts, const SearchTerms& terms,
                            TrialRunner& runner);

}  // namespace rb::nav
