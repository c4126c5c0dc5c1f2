#include "game/app/hud/results.h"

#include <fmt/format.h>

#include <algorithm>
#include <functional>

#include "game/app/hud/medal.h"
#include "game/app/hud/outbreak_hud.h"
#include "game/app/hud/race_hud.h"
#include "game/view/lead_tracker.h"

namespace rb::app {
namespace {

constexpr int shots_for_accuracy = 8;
constexpr Vec2 results_size{880, 510};
constexpr float choices_height = 112;
constexpr float choices_gap = 6;

/// The results and the choices together.
Box results_and_choices_box(const Painter& paint) {
  const float height =
      std::min(results_size.y + choices_gap + choices_height, paint.canvas().size().y - 12);
  return box_around(paint.canvas().centre(), {results_size.x, height});
}

int best_ticks_of(const WorldState& state, Seat seat) {
  return state.racer(seat) != nullptr ? state.racer(seat)->best_ticks : 0;
}

std::string winner_text(const Scene& scene) {
  const WorldState& state = scene.state;
  if (state.winning_team != Team::none) {
    const int side = team_index(state.winning_team);
    return fmt::format("{} TEAM WINS {}\u2013{}", capitals(team_name(state.winning_team)),
                       state.team_scores[side], state.team_scores[1 - side]);
  }
  if (const Player* winner = state.player(state.winner)) return winner->identity.name + " wins";
  return is_race(scene.rules.mode) ? "NOBODY FINISHED" : "A DRAW";
}

/// What is written on a step of the podium.
std::string feat_of(const Scene& scene, Seat seat) {
  const WorldState& state = scene.state;
  const Mode mode = scene.rules.mode;
  const Score& score = state.players[seat].score;
  if (is_race(mode)) {
    const int ticks = best_ticks_of(state, seat);
    const int behind = ticks - best_ticks_of(state, ranking(state).front());
    if (ticks == 0) return "did not finish";
    return best_time_text(state, seat) +
           (behind > 0 ? fmt::format(" ({})", time_gap_text(behind)) : "");
  }
  if (has_rounds(mode) && !has_teams(mode))
    return fmt::format("{}, {}", counted(score.points, "round"), counted(score.frags, "frag"));
  return fmt::format(
      "{}, {}% hits",
      has_rounds(mode) ? counted(score.frags, "frag") : counted(score.points, "point"),
      accuracy(score));
}

void draw_awards(const HudContext& hud, const Scene& scene, Box cards) {
  Painter& paint = hud.paint;
  const std::vector<Award> won = awards(scene.state);
  const float width = cards.size().x / float(std::max<std::size_t>(won.size(), 1));
  for (const Award& award : won) {
    const Box card = inset(cut_left(cards, width), 4, 0);
    const Player& player = scene.state.players[award.seat];
    paint.fill(card, ink::row, 8);
    paint.text(card.centre() - Vec2{0, 21}, capitals(award.title),
               {type::tiny, ink::gold, Align::centre});
    paint.text(card.centre(), player.identity.name,
               {type::strong, name_colour(scene, player), Align::centre, width - 16});
    paint.text(card.centre() + Vec2{0, 21}, award.feat, {type::small, ink::dim, Align::centre});
  }
}

void draw_podium(const HudContext& hud, const Scene& scene, Box area, float age) {
  constexpr std::array offsets{0.0F, -220.0F, 220.0F};
  Painter& paint = hud.paint;
  const std::vector<Seat> seats = podium_order(scene.state);
  const float rise = area.size().y * 0.06F;
  const float top_step = 68 + 2 * rise;
  // The tallest helmet, the crown and the winner's hop all fit over the top step.
  const float figure = std::min((area.size().y - top_step - 20) / 1.27F, 128.0F);
  for (int place = 0; place < std::min(int(seats.size()), 3); ++place) {
    const Player& player = scene.state.players[seats[place]];
    const Colour metal = medal_colour(Medal(int(Medal::gold) - place));
    const float x = area.centre().x + offsets[place];
    const Box step{{x - 100, area.max.y - top_step + rise * float(place)}, {x + 100, area.max.y}};
    paint.fade_down(step, metal.faded(0.4F), metal.faded(0.06F));
    paint.fill({step.min, {step.max.x, step.min.y + 5}}, metal);
    const bool crown = seats[place] == crowned(scene.state);
    const float hop = crown ? 10 * std::abs(std::sin(age * 4)) : 0;
    const Vec2 top = hud.portrait({x, step.min.y - hop}, figure, view::colours_of(scene, player),
                                  player.identity.outfit, player.loadout.held);
    if (crown) hud.icon(view::Art::crown, box_around(top, Vec2{figure, figure} / 3));
    paint.text({x, step.min.y + 26}, player.identity.name,
               {type::strong, ink::text, Align::centre, 190});
    const bool timed = is_race(scene.rules.mode);
    paint.text({x, step.min.y + 50}, feat_of(scene, seats[place]),
               {timed ? type::strong : type::small, timed ? ink::gold : ink::dim, Align::centre});
  }
}

}  // namespace

std::vector<Award> awards(const WorldState& state) {
  std::vector<Award> won;
  const std::vector<Seat> seats = ranking(state);
  const auto award_best = [&](std::string_view title, std::string_view unit, int least,
                              auto&& measure) {
    const auto of = [&](Seat seat) { return std::invoke(measure, state.players[seat].score); };
    const auto best = std::ranges::max_element(seats, {}, of);
    if (best != seats.end() && of(*best) >= least)
      won.push_back({title, *best, fmt::format("{}{}", of(*best), unit)});
  };
  award_best("Flag runner", " captures", 2, &Score::captures);
  award_best("Sharpshooter", "% hits", 1, [](const Score& score) {
    return score.shots >= shots_for_accuracy ? accuracy(score) : 0;
  });
  award_best("Unstoppable", " in a row", 3, &Score::best_streak);
  award_best("Heavy hitter", " damage", 1, &Score::damage_dealt);
  award_best("Ropeburn", " hooks", 1, &Score::hooks);
  return won;
}

std::vector<Seat> podium_order(const WorldState& state) {
  std::vector<Seat> seats = ranking(state);
  std::ranges::stable_partition(seats, [&](Seat seat) {
    return view::holds_lead({0, state.winner, state.winning_team}, state, seat);
  });
  return seats;
}

Seat crowned(const WorldState& state) {
  const std::vector<Seat> seats = podium_order(state);
  const bool won = !seats.empty() &&
                   view::holds_lead({0, state.winner, state.winning_team}, state, seats.front());
  return won ? seats.front() : no_seat;
}

std::string own_result(const Scene& scene) {
  const WorldState& state = scene.state;
  const Mode mode = scene.rules.mode;
  const std::vector<Seat> seats = podium_order(state);
  const int own = int(std::ranges::find(seats, scene.self) - seats.begin());
  if (own == std::ssize(seats)) return "";
  const Score& score = state.players[scene.self].score;
  if (has_walkers(mode))
    return fmt::format("You killed {} and hauled {} aboard", counted(score.frags, "zombie"),
                       counted(score.captures, "civilian"));
  if (is_race(mode)) {
    if (best_ticks_of(state, scene.self) == 0) return "You did not finish";
    return fmt::format("You came {}: {}, the best of {}", ordinal(own + 1),
                       feat_of(scene, scene.self), counted(score.points, "run"));
  }
  const std::string place = !has_teams(mode)                   ? "You came " + ordinal(own + 1)
                            : state.winning_team == Team::none ? "Your team drew"
                            : state.winning_team == state.players[scene.self].team
                                ? "Your team won"
                                : "Your team lost";
  return fmt::format("{}: {}, {}, {}% hits", place, counted(score.frags, "frag"),
                     counted(score.deaths, "death"), accuracy(score));
}

Box results_choices_box(const Painter& paint) {
  Box both = results_and_choices_box(paint);
  return cut_bottom(both, choices_height);
}

void draw_results(const HudContext& hud, const Scene& scene, const RaceRecords& records, float age,
                  std::string_view after) {
  Painter& paint = hud.paint;
  const WorldState& state = scene.state;
  const Painter::Fade fade(paint, ease_out(age * 2 - 1));
  Box box = box_around(paint.canvas().centre(), results_size);
  if (after.empty()) {
    box = results_and_choices_box(paint);
    cut_bottom(box, choices_height, choices_gap);
  }
  paint.fill(box, ink::panel, 12);
  paint.outline(box, ink::edge, 12, 1.5F);
  Box area = inset(box, 28, 10);
  const Box foot = cut_bottom(area, 24, 8);
  paint.text(left_of(foot), own_result(scene), {type::strong});
  const std::string next = fmt::format("Next match in {}", seconds_until(state, state.phase_ends));
  paint.text(right_of(foot), after.empty() ? next : after, {type::small, ink::dim, Align::right});
  if (has_walkers(scene.rules.mode)) {
    draw_outbreak_results(hud, scene, area, age);
    return;
  }
  paint.text(cut_top(area, 46).centre(), winner_text(scene),
             {type::large.scaled(1.3F), ink::gold, Align::centre, area.size().x});
  if (!is_race(scene.rules.mode)) {
    draw_awards(hud, scene, cut_bottom(area, 68, 8));
  } else if (records.bot_ticks) {
    const Seat seat = scene.self != no_seat ? scene.self : state.winner;
    draw_medal_cards(paint, cut_bottom(area, 68, 8), best_ticks_of(state, seat),
                     *records.bot_ticks);
  } else {
    cut_bottom(area, 44);
  }
  draw_podium(hud, scene, area, age);
}

}  // namespace rb::app
