// An agent's seat in a match, which holds it to the senses and the turn rate of a skill 5 bot.
#pragma once

#include <memory>

#include "server/match/agent.h"
#include "server/match/senses.h"
#include "server/match/stuck_meter.h"

namespace rb::server {

class AgentSeat {
 public:
  AgentSeat(std::shared_ptr<Agent> agent, Seat seat, const World& world);

  /// Tells the agent what it perceives now, unless it has been told on this tick already.
  void tell(const World& world, const PerceptionHistory& past);
  /// Its Input for the coming tick. Throws Error when the agent has failed.
  Input answer(const World& world);

  Agent& agent() { return *agent_; }
  int stuck_ticks() const { return stuck_.stuck_ticks(); }

 private:
  std::shared_ptr<Agent> agent_;
  Seat seat_;
  Senses senses_;
  StuckMeter stuck_;
  Tick told_at_ = never;
};

}  // namespace rb::server
