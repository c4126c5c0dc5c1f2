// The end of a match: who won, the podium and the awards.
#pragma once

#include "game/app/hud/hud_context.h"
#include "game/app/hud/race_records.h"

namespace rb::app {

struct Award {
  std::string_view title;
  Seat seat = no_seat;
  std::string feat;
};

std::vector<Award> awards(const WorldState& state);

/// The players in the podium's order: the winner, or the winning team's players, and then the rest.
std::vector<Seat> podium_order(const WorldState& state);
/// The winner, or the best of the winning team. After a draw, no_seat.
Seat crowned(const WorldState& state);
/// How the person at this screen did; empty for one who only watched.
std::string own_result(const Scene& scene);

/// The room that the results leave under themselves for choosing the next match.
Box results_choices_box(const Painter& paint);
/// The results fade in as `age`, in seconds, grows. When no match follows, `after` is not empty: it
/// then replaces "Next match in 9", and no room is left for choices.
void draw_results(const HudContext& hud, const Scene& scene, const RaceRecords& records, float age,
                  std::string_view after);

}  // namespace rb::app
