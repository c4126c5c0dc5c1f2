#include "game/app/hud/race_hud.h"

#include <fmt/format.h>

#include <algorithm>

#include "game/app/hud/medal.h"
#include "game/app/hud/signs.h"
#include "game/view/announcer.h"
#include "game/world/race.h"

namespace rb::app {
namespace {

constexpr float split_seconds = 3;
constexpr int most_standings = 5;
constexpr std::array medals_best_first{Medal::ace, Medal::gold, Medal::silver, Medal::bronze};

Colour gap_colour(int behind) { return behind <= 0 ? ink::good : ink::bad; }

/// Gives every digit the same width, so that a running time does not shake.
void draw_running_time(Painter& paint, Vec2 centre, std::string_view text, Type font,
                       Colour colour) {
  const auto width_of = [&](char letter) {
    return font.size * (letter >= '0' && letter <= '9' ? 0.6F : 0.3F);
  };
  for (const char letter : text) centre.x -= width_of(letter) / 2;
  for (const char& letter : text) {
    paint.text(centre + Vec2{width_of(letter) / 2, 0}, {&letter, 1}, {font, colour, Align::centre});
    centre.x += width_of(letter);
  }
}

/// A segment for each checkpoint and one for the goal, coloured by how its split went.
void draw_gates(Painter& paint, Box bar, const Scene& scene, const Racer& racer,
                const RaceRecords& records) {
  const int checkpoints = int(scene.terrain->map().checkpoints.size());
  const float width = bar.size().x / float(checkpoints + 1);
  const int passed = racer.stage == RunStage::finished ? checkpoints + 1 : racer.next_checkpoint;
  for (int gate = 0; gate <= checkpoints; ++gate) {
    Colour colour = gate == passed ? ink::gold.faded(0.55F) : ink::edge;
    if (gate < passed) {
      const int ticks = gate == checkpoints ? racer.last_ticks : racer.splits[gate];
      const auto behind =
          view::ticks_behind_best(scene, scene.viewer, gate, ticks, records.best_splits);
      colour = behind ? gap_colour(*behind) : ink::text;
    }
    paint.slab(inset(cut_left(bar, width), width > 8 ? 1.5F : 0, 0), colour);
  }
}

void draw_split(Painter& paint, Vec2 at, const Scene& scene, const Racer& racer,
                const RaceRecords& records) {
  if (racer.stage != RunStage::running || racer.next_checkpoint == 0) return;
  const int gate = racer.next_checkpoint - 1;
  const int ticks = racer.splits[gate];
  const auto age = float(to_seconds(run_ticks(racer, scene.state.tick()) - ticks));
  if (ticks <= 0 || age > split_seconds) return;
  const Painter::Fade fade(paint, fade_in_out(age, split_seconds));
  const auto behind =
      view::ticks_behind_best(scene, scene.viewer, gate, ticks, records.best_splits);
  Box box = box_around(at - Vec2{0, 10 * (1 - ease_out(age * 5))}, {behind ? 210.0F : 105.0F, 30});
  const Box time = cut_left(box, 105);
  paint.slab(time, ink::panel);
  paint.text(time.centre(), race_time_text(ticks), {type::button, ink::text, Align::centre});
  if (!behind) return;
  paint.slab(box, gap_colour(*behind));
  paint.text(box.centre(), time_gap_text(*behind), {type::button, ink::night, Align::centre});
}

void draw_finish(Painter& paint, const Scene& scene, const Racer& racer, const RaceRecords& records,
                 const KeyLabel& label) {
  const int ticks = racer.last_ticks;
  const auto age = float(to_seconds(scene.state.tick() - racer.started_at - ticks));
  const Painter::Fade fade(paint, saturate(age * 8));
  const int goal = int(scene.terrain->map().checkpoints.size());
  const auto behind =
      view::ticks_behind_best(scene, scene.viewer, goal, ticks, records.best_splits);
  const bool best = behind.value_or(-1) < 0;
  const Medal medal = records.bot_ticks ? medal_for(ticks, *records.bot_ticks) : Medal::none;
  const Box box =
      box_at({paint.canvas().centre().x - 200, top_bar_height - 22 - 20 * (1 - ease_out(age * 4))},
             {400, 118});
  paint.fill(box, ink::panel, 10);
  paint.outline(box, best ? ink::gold : ink::edge, 10, 2);
  Box area = inset(box, 20, 12);
  if (medal != Medal::none) {
    const Vec2 at = cut_left(area, 84, 14).centre();
    draw_medal(paint, at - Vec2{0, 6}, 34 * (1 + 0.6F * (1 - ease_out(age * 3))), medal);
  }
  const std::string verdict =
      medal != Medal::none ? capitals(medal_name(medal)) + " MEDAL" : "FINISHED";
  const Box head = cut_top(area, 22);
  paint.text(left_of(head), verdict,
             {type::label, medal != Medal::none ? medal_colour(medal) : ink::dim});
  if (best) paint.text(right_of(head), "NEW BEST", {type::label, ink::good, Align::right});
  const Box time = cut_top(area, 50);
  paint.text(left_of(time), race_time_text(ticks), {type::title});
  if (behind)
    paint.text(right_of(time), time_gap_text(*behind),
               {type::button, gap_colour(*behind), Align::right});
  if (records.bot_ticks)
    paint.text(left_of(area), next_medal_text(ticks, *records.bot_ticks), {type::small, ink::dim});
  if (scene.viewer == scene.self)
    draw_sign(paint, {box.centre().x, box.max.y + 6}, "{restart} to run again", label);
}

void draw_time_row(Painter& paint, Box row, std::string_view name, Colour colour,
                   const std::string& time) {
  const float used = paint.text(right_of(row), time, {type::label, ink::text, Align::right});
  paint.text(left_of(row), name, {type::label, colour, Align::left, row.size().x - used - 8});
}

}  // namespace

std::string time_gap_text(int ticks) {
  return (ticks < 0 ? "-" : "+") + race_time_text(std::abs(ticks));
}

std::string next_medal_text(int ticks, int bot_ticks) {
  const Medal won = medal_for(ticks, bot_ticks);
  if (won == Medal::ace) return "";
  const auto next = Medal(int(won) + 1);
  return fmt::format("{} faster wins {}", race_time_text(ticks - medal_ticks(next, bot_ticks)),
                     medal_name(next));
}

void draw_race_bar(const HudContext& hud, const Scene& scene, const RaceRecords& records) {
  Painter& paint = hud.paint;
  const WorldState& state = scene.state;
  const Racer* racer = state.racer(scene.viewer);
  Box box = box_around({paint.canvas().centre().x, 42}, {210, 60});
  if (state.phase == Phase::playing && state.phase_ends != never) {
    const Box left =
        box_around(is_narrow(paint) ? left_of(box, -54) : right_of(box, -54), {96, 32});
    const int seconds = seconds_until(state, state.phase_ends);
    paint.slab(left, ink::glass);
    paint.text(left.centre(), clock_text(seconds) + " left",
               {type::label, seconds <= 30 ? ink::bad : ink::dim, Align::centre});
  }
  if (racer == nullptr) return;
  paint.slab(box, ink::glass);
  draw_split(paint, {box.centre().x, box.max.y + 19}, scene, *racer, records);
  box = inset(box, 16, 7).moved({-3, 0});
  draw_gates(paint, cut_bottom(box, 6, 3), scene, *racer, records);
  draw_running_time(paint, box.centre() + Vec2{3, 0},
                    race_time_text(run_ticks(*racer, state.tick())), type::title.scaled(0.85F),
                    racer->stage == RunStage::ready ? ink::dim : ink::text);
}

Box draw_race_times(const HudContext& hud, const Scene& scene, const RaceRecords& records) {
  constexpr float time_row_step = 21;
  Painter& paint = hud.paint;
  const WorldState& state = scene.state;
  const std::vector<Seat> seats = ranking(state);
  const Racer* own = state.racer(scene.self);
  int best = records.best_splits.empty() ? 0 : records.best_splits.back();
  if (own != nullptr && own->best_ticks > 0)
    best = best > 0 ? std::min(best, own->best_ticks) : own->best_ticks;
  // On a cramped canvas the list is no taller than the clock, so it stays clear of the signs.
  const bool brief = is_cramped(paint);
  const int standings =
      seats.size() > 1 ? std::min(int(seats.size()), brief ? 3 : most_standings) : 0;
  if (brief && standings > 0) best = 0;
  const std::optional<int> bot_ticks = brief ? std::nullopt : records.bot_ticks;
  const int targets = (bot_ticks ? int(medals_best_first.size()) : 0) + int(best > 0);
  const float padding = brief ? 3 : 7;
  if (standings + targets == 0) return {};
  const float rule = standings > 0 && targets > 0 ? 9 : 0;
  const Box box = box_at({paint.canvas().max.x - race_times_room, brief ? 4.0F : 12.0F},
                         {184, time_row_step * float(standings + targets) + rule + 2 * padding});
  paint.fill(box, ink::glass, 8);
  Box area = inset(box, 12, padding);
  if (best > 0)
    draw_time_row(paint, cut_top(area, time_row_step), "Your best", ink::text,
                  race_time_text(best));
  for (const Medal medal : medals_best_first) {
    if (!bot_ticks) break;
    Box row = cut_top(area, time_row_step);
    const int ticks = medal_ticks(medal, *bot_ticks);
    const Vec2 badge = cut_left(row, 16, 6).centre();
    if (best > 0 && best <= ticks) {
      draw_medal(paint, badge - Vec2{0, 1}, 7.5F, medal);
    } else {
      paint.arc(badge, 5.5F, 0, 1, medal_colour(medal), 1.5F);
    }
    draw_time_row(paint, row, medal_title(medal), medal_colour(medal), race_time_text(ticks));
  }
  if (rule > 0) paint.fill(inset(cut_top(area, rule), 0, 4), ink::edge);
  const int viewer = int(std::ranges::find(seats, scene.viewer) - seats.begin());
  for (int i = 0; i < standings; ++i) {
    const int place = i == standings - 1 && viewer > i && viewer < std::ssize(seats) ? viewer : i;
    const Player& player = state.players[seats[place]];
    Box row = cut_top(area, time_row_step);
    if (place == viewer) paint.fill(inset(row, -5, 0), ink::ember.faded(0.3F), 4);
    paint.text(cut_left(row, 16, 6).centre(), std::to_string(place + 1),
               {type::tiny, ink::dim, Align::centre});
    draw_time_row(paint, row, player.identity.name, name_colour(scene, player),
                  best_time_text(state, seats[place]));
  }
  return box;
}

void draw_race_advice(Painter& paint, const Scene& scene, const RaceRecords& records,
                      const KeyLabel& label) {
  const Racer* racer = scene.state.racer(scene.viewer);
  if (racer == nullptr || scene.state.phase == Phase::countdown) return;
  if (racer->stage == RunStage::finished) {
    draw_finish(paint, scene, *racer, records, label);
    return;
  }
  if (scene.viewer == scene.self && racer->stage == RunStage::ready)
    draw_status_line(
        paint, 88,
        fmt::format("The clock starts when you move \u00B7 {} restarts", label(Action::restart)),
        ink::text);
}

void draw_medal_cards(Painter& paint, Box area, int ticks, int bot_ticks) {
  const float width = area.size().x / float(medals_best_first.size());
  for (const Medal medal : medals_best_first) {
    Box card = inset(cut_right(area, width), 4, 0);
    const bool won = ticks > 0 && ticks <= medal_ticks(medal, bot_ticks);
    paint.fill(card, won ? medal_colour(medal).faded(0.16F) : ink::row, 8);
    draw_medal(paint, cut_left(card, 80).centre() - Vec2{0, won ? 4.0F : 0}, 22,
               won ? medal : Medal::none);
    paint.text(left_of(card) - Vec2{0, 13}, capitals(medal_name(medal)),
               {type::tiny, medal_colour(medal)});
    paint.text(left_of(card) + Vec2{0, 10}, race_time_text(medal_ticks(medal, bot_ticks)),
               {type::button, won ? ink::text : ink::dim});
  }
}

}  // namespace rb::app
