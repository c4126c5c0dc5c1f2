// Counts the projectiles that a client shows striking a player, and what the server made of them.
#pragma once

#include <cstdlib>
#include <deque>

#include "game/world/scene.h"

namespace rb::tool {

class HitTally {
 public:
  /// Call it with every frame. A hit is counted once the server has had time to answer.
  void note(const Scene& scene) {
    for (const Event& event : scene.events) {
      const Player* victim = scene.state.player(event.target);
      const bool own = event.actor == scene.viewer;
      if (event.kind == EventKind::exploded && own && victim != nullptr &&
          victim->vitals.shield_ticks == 0) {
        waiting_.push_back(event);
      }
      if (event.kind == EventKind::died || (event.kind == EventKind::hurt && own))
        answers_.push_back(event);
    }
    const Tick now = scene.state.tick();
    for (; !waiting_.empty() && now - waiting_.front().tick > patience; waiting_.pop_front())
      count(waiting_.front());
    std::erase_if(answers_,
                  [&](const Event& old) { return std::abs(now - old.tick) > Tick{2} * patience; });
  }

  int shown = 0;
  int confirmed = 0;     ///< The server hurt that player with that weapon, within three ticks.
  int already_dead = 0;  ///< The player had died before the shooter could know.

 private:
  static constexpr int patience = to_ticks(1);

  void count(const Event& hit) {
    bool hurt = false;
    bool dead = false;
    for (const Event& answer : answers_) {
      if (answer.target != hit.target) continue;
      const Tick before = hit.tick - answer.tick;
      hurt |=
          answer.kind == EventKind::hurt && answer.weapon == hit.weapon && std::abs(before) <= 3;
      dead |= answer.kind == EventKind::died && before >= 0 && before <= Rules::max_rewind_ticks;
    }
    ++shown;
    confirmed += int(hurt);
    already_dead += int(dead && !hurt);
  }

  std::deque<Event> waiting_;
  std::deque<Event> answers_;
};

}  // namespace rb::tool
