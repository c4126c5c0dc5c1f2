// The lab's second page: a match of bots, and the mind of one of them.
#pragma once

#include "bots/brain/roster.h"
#include "server/match/bot.h"
#include "server/match/match.h"
#include "tools/programs/lab/inspected_map.h"
#include "tools/programs/lab/plot.h"

namespace rb::lab {

class MatchPage {
 public:
  explicit MatchPage(std::shared_ptr<const brain::Roster> roster)
      : roster_(std::move(roster)), curves_(roster_->curves()) {}

  void show(const InspectedMap& inspected, const Plot& plot, std::optional<Vec2> click, int ticks);
  void reset() { match_.reset(); }

 private:
  void run_match(const InspectedMap& inspected, int ticks);
  void draw_players(const Plot& plot, std::optional<Vec2> click);
  void draw_mind(const server::Bot& bot, const InspectedMap& inspected, const Plot& plot) const;
  void show_scores(const server::Bot& bot);

  std::shared_ptr<const brain::Roster> roster_;
  brain::Curves curves_;
  std::optional<server::Match> match_;
  int bots_ = 6;
  int skill_ = brain::usual_skill;
  int mode_ = 0;
  std::uint64_t seed_ = 0;
  bool paused_ = false;
  Seat picked_ = 0;
  int action_ = 0;
  std::string saved_;
};

}  // namespace rb::lab
