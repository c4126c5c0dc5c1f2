// Keeps the right bots and agents in a match as humans come and go.
#pragma once

#include <map>

#include "server/host/config.h"
#include "server/match/match.h"

namespace rb::server {

class ProcessAgent;

class BotFill {
 public:
  struct Humans {
    int count = 0;
    int playing = 0;  ///< Of those, how many count toward the fill.
    /// Of those who are loading the map, how many more will join red than blue.
    int awaited_red_surplus = 0;
  };

  /// The config must outlive it.
  explicit BotFill(const Config& config) : config_(config) {}

  /// Only the first config's agents are ever started, so nothing from the network can run a
  /// program.
  void start_agents();
  void begin_match();
  /// Before each tick.
  void adjust(Match& match, int fill, const Humans& humans);
  /// Frees the seat of the bot that is least missed, or else an agent's.
  void remove_one(Match& match);
  /// Of those that have not failed, seated or not.
  int agent_count() const;

 private:
  void seat_lineup(Match& match, int more);

  const Config& config_;
  std::vector<std::shared_ptr<ProcessAgent>> agents_;
  bool agents_seated_ = false;                ///< In this match.
  std::map<std::size_t, Seat> lineup_seats_;  ///< By place in the lineup.
  Tick next_bot_at_ = 0;
  std::size_t bots_added_ = 0;
};

}  // namespace rb::server
