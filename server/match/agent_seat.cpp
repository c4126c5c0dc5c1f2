#include "server/match/agent_seat.h"

#include "bots/brain/skill.h"

namespace rb::server {

AgentSeat::AgentSeat(std::shared_ptr<Agent> agent, Seat seat, const World& world)
    : agent_(std::move(agent)), seat_(seat), senses_(seat, world.state().tick()) {
  agent_->begin_match(seat, world.rules(), world.terrain()->map());
}

void AgentSeat::tell(const World& world, const PerceptionHistory& past) {
  if (told_at_ == world.state().tick()) return;
  told_at_ = world.state().tick();
  agent_->tell(senses_.observe(world, past, brain::skill_at(brain::max_skill).reaction_ticks));
}

Input AgentSeat::answer(const World& world) {
  const Input wanted = agent_->answer();
  const Player& player = world.state().players[seat_];
  stuck_.watch(world.terrain()->map(),
               {player.body.position, senses_.last().playing, player.score.shots, {}});
  return {wanted.buttons,
          turned_toward(player.input.aim, wanted.aim, brain::skill_at(brain::max_skill).turn_rate)};
}

}  // namespace rb::server
