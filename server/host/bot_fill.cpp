#include "server/host/bot_fill.h"

#include <algorithm>
#include <array>
#include <tuple>
#include <utility>

#include "engine/core/error.h"
#include "server/agent/process_agent.h"

namespace rb::server {
namespace {

constexpr int longest_join_gap_ticks = to_ticks(0.4);
constexpr int filling_ticks = to_ticks(2);

std::optional<Seat> seat_bot(Match& match, BotOrder order) {
  try {
    return match.add_bot(order);
  } catch (const Error&) {
    // A character that was added since this match began comes in with the next.
    order.character.clear();
    return match.add_bot(order);
  }
}

/// The team that will be the smaller once the awaited humans are in; none leaves it to the match.
Team team_to_fill(const WorldState& state, int awaited_red_surplus) {
  if (awaited_red_surplus == 0) return Team::none;
  const auto size = [&](Team team) {
    return std::ranges::count(state.players, team, &Player::team);
  };
  return size(Team::red) + awaited_red_surplus > size(Team::blue) ? Team::blue : Team::red;
}

}  // namespace

void BotFill::start_agents() { agents_ = server::start_agents(config_.agents, AgentTiming::live); }

void BotFill::begin_match() {
  next_bot_at_ = 0;
  lineup_seats_.clear();
  agents_seated_ = false;
}

int BotFill::agent_count() const {
  return int(std::ranges::count(agents_, false, &ProcessAgent::failed));
}

void BotFill::seat_lineup(Match& match, int more) {
  for (std::size_t i = 0; i < config_.lineup.size() && more > 0; ++i) {
    if (lineup_seats_.contains(i)) continue;
    const SeatedBot& bot = config_.lineup[i];
    if (const auto seat = seat_bot(match, {bot.character, bot.skill, bot.team}))
      lineup_seats_[i] = *seat;
    --more;
  }
}

void BotFill::remove_one(Match& match) {
  const WorldState& state = match.world().state();
  std::array<int, 3> sizes{};
  for (const Player& player : state.players) sizes[int(player.team)] += int(player.present);
  Seat chosen = no_seat;
  const auto removal_rank = [&](Seat seat) {
    const Player& player = state.players[seat];
    const bool carrier = std::ranges::count(state.flags, seat, &Flag::carrier) > 0;
    return std::tuple(match.bot(seat) != nullptr, sizes[int(player.team)], !carrier,
                      -player.score.points);
  };
  for (Seat seat = 0; seat < int(state.players.size()); ++seat) {
    if ((match.bot(seat) != nullptr || match.agent(seat) != nullptr) &&
        (chosen == no_seat || removal_rank(seat) >= removal_rank(chosen))) {
      chosen = seat;
    }
  }
  match.remove(chosen);
  std::erase_if(lineup_seats_, [&](const auto& entry) { return entry.second == chosen; });
}

void BotFill::adjust(Match& match, int fill, const Humans& humans) {
  const WorldState& state = match.world().state();
  const int seats = std::min(config_.public_limit(), max_seats - agent_count());
  const int asked = config_.lineup.empty() ? fill - humans.playing : int(config_.lineup.size());
  const int wanted = std::max(std::min(asked, seats - humans.count), 0);
  int bots = 0;
  for (Seat seat = 0; seat < int(state.players.size()); ++seat)
    bots += int(match.bot(seat) != nullptr);
  for (; bots > wanted; --bots) remove_one(match);
  if (bots == wanted && !std::exchange(agents_seated_, true)) {
    for (const auto& agent : agents_) {
      if (!agent->failed()) match.add_agent(agent);
    }
  }
  if (bots == wanted || state.tick() < next_bot_at_ || is_finished(state.phase)) return;
  if (!config_.lineup.empty()) {
    seat_lineup(match, wanted - bots);
    return;
  }
  BotOrder order{.skill = config_.skill, .team = team_to_fill(state, humans.awaited_red_surplus)};
  if (!config_.characters.empty())
    order.character = config_.characters[bots_added_++ % config_.characters.size()];
  seat_bot(match, order);
  next_bot_at_ = state.tick() + std::min(longest_join_gap_ticks, filling_ticks / wanted);
}

}  // namespace rb::server
