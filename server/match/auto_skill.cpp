#include "server/match/auto_skill.h"

namespace rb::server {
namespace {

constexpr int review_ticks = to_ticks(5);
/// Levels for each frag that the average human won or lost since the last review.
constexpr float step_per_frag = 0.1F;
constexpr float largest_step = 0.25F;

}  // namespace

void AutoSkill::watch(const WorldState& state) {
  if (state.tick() % review_ticks != 0) return;
  int humans = 0;
  int balance = 0;
  for (Seat seat = 0; seat < int(state.players.size()); ++seat) {
    const Player& player = state.players[seat];
    const bool human = player.present && !player.identity.bot;
    const Score now = human ? player.score : Score{};
    // A count that went down was reset, which is neither a win nor a loss.
    balance += std::max(now.frags - reviewed_[seat].frags, 0);
    balance -= std::max(now.deaths - reviewed_[seat].deaths, 0);
    reviewed_[seat] = now;
    humans += int(human);
  }
  if (humans == 0) {
    level_ = brain::usual_skill;
    return;
  }
  const float step = step_per_frag * float(balance) / float(humans);
  level_ = std::clamp<float>(level_ + std::clamp(step, -largest_step, largest_step),
                             brain::min_skill, brain::max_skill);
}

}  // namespace rb::server
