// Turns the chosen action into somewhere to go, and gives up on what cannot be reached.
#pragma once

#include <optional>

#include "bots/brain/assessment.h"
#include "bots/brain/stations.h"

namespace rb::brain {

struct Errand {
  enum class Kind : std::uint8_t { pickup, haunt, stroll, clue, station, post, spot };
  Kind kind = Kind::stroll;
  nav::Goal goal;
  Tick until = never;  ///< When it is thought over again; for a place, given up.
  int place = -1;
  Tactic tactic = Tactic::skirmish;  ///< Of a station.
};

class Errands {
 public:
  Errands(const Map& map, std::uint64_t seed);

  /// Call it at each decision. It sends the legs somewhere new when that is due.
  void run(const Situation& situation, Action action, const Assessment& assessment,
           nav::Navigator& legs);
  /// As after a respawn, or on a new graph.
  void drop();

  const std::optional<Errand>& present() const { return errand_; }
  std::span<const Tick> shunned_until() const { return shunned_until_; }
  const Stations& stations() const { return stations_; }

 private:
  void review(const Situation& situation, const nav::Navigator& legs);
  bool on(Errand::Kind kind) const { return errand_ && errand_->kind == kind; }

  // Each of these returns the present errand while that still serves.
  Errand next(const Situation& situation, Action action, const Assessment& assessment);
  Errand fetch(const Situation& situation, const Find& find);
  Errand take_station(const Situation& situation, Tactic tactic);
  Errand hunt(const Situation& situation);
  Errand visit_haunt(const Situation& situation);
  Errand stroll(const Situation& situation);
  Errand flee(const Situation& situation, const Assessment& assessment);
  Errand keep_post(const Situation& situation, Vec2 post, float range);
  Errand go_to_spot(const Situation& situation, Vec2 spot);
  Errand go_for_flag(const Situation& situation, bool own);

  Random random_;
  Stations stations_;
  std::optional<Errand> errand_;
  std::vector<Tick> shunned_until_;
  Action last_action_ = Action::wander;
  Tick lost_until_ = never;  ///< While it strolls, because it could not go where it wanted.
};

}  // namespace rb::brain
