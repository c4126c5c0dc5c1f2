#include "tools/programs/lab/match_page.h"

#include <fmt/format.h>

#include "engine/core/error.h"
#include "game/movement/inputs_file.h"
#include "game/movement/view_range.h"
#include "tools/libraries/travel/search_drawing.h"
#include "tools/programs/lab/crawl_page.h"
#include "tools/programs/lab/curve_editor.h"

namespace rb::lab {

void MatchPage::run_match(const InspectedMap& inspected, int ticks) {
  bool changed = ImGui::SliderInt("bots", &bots_, 1, max_seats, "%d", ImGuiSliderFlags_AlwaysClamp);
  changed |= ImGui::SliderInt("skill", &skill_, brain::min_skill, brain::max_skill, "%d",
                              ImGuiSliderFlags_AlwaysClamp);
  const std::string_view separator("\0", 1);
  changed |=
      ImGui::Combo("mode", &mode_, mode_list(separator, separator).append(separator).c_str());
  if (ImGui::Button("Restart") || changed) match_.reset();
  ImGui::SameLine();
  ImGui::Checkbox("Pause", &paused_);
  ImGui::SameLine();
  ImGui::PushButtonRepeat(true);
  const bool stepped = ImGui::Button("Step");
  ImGui::PopButtonRepeat();
  paused_ |= stepped;
  if (const auto why = why_unplayable(inspected.terrain()->map(), Mode(mode_))) {
    print(*why);
    return;
  }
  if (!match_) {
    match_.emplace(inspected.terrain(), Rules{.mode = Mode(mode_)}, ++seed_, roster_);
    match_->set_graph(inspected.findings()->crawl.graph);
    match_->set_curves(curves_);
    for (int i = 0; i < bots_; ++i) match_->add_bot({.skill = skill_});
  }
  for (int i = 0; i < (paused_ ? int(stepped) : ticks); ++i) match_->tick();
}

void MatchPage::draw_players(const Plot& plot, std::optional<Vec2> click) {
  const WorldState& state = match_->world().state();
  float nearest = 4;
  for (Seat seat = 0; seat < int(state.players.size()); ++seat) {
    const Player& player = state.players[seat];
    const std::uint32_t bits = player.team == Team::none  ? player.identity.colour
                               : player.team == Team::red ? 0xFF5140
                                                          : 0x3F9BFF;
    const Colour colour{std::uint8_t(bits >> 16), std::uint8_t(bits >> 8), std::uint8_t(bits)};
    if (!player.alive) continue;
    plot.player(player, colour);
    plot.label(player.body.position - Vec2{1, 3.5F}, player.identity.name, colour);
    if (click && distance(*click, player.body.centre()) < nearest) {
      nearest = distance(*click, player.body.centre());
      picked_ = seat;
    }
  }
  for (const Projectile& shot : state.projectiles) plot.dot(shot.position, {255, 240, 160}, 3);
  for (const Flag& flag : state.flags)
    plot.ring(flag.position, flag.team == Team::red ? Colour{255, 81, 64} : Colour{63, 155, 255},
              8);
}

void MatchPage::draw_mind(const server::Bot& bot, const InspectedMap& inspected,
                          const Plot& plot) const {
  const brain::Brain& mind = *bot.brain;
  const Player& player = match_->world().state().players[picked_];
  const Vec2 eye = player.body.centre();
  tool::draw_positions(plot, *inspected.findings()->crawl.graph, mind.goals().positions().rated());
  plot.outline(view_box(inspected.terrain()->map(), eye, player.input.aim), {255, 255, 255, 90});
  plot.ring(eye, {255, 255, 255}, 16);
  draw_route(plot, *inspected.findings(), mind.moves().navigator().route());
  if (!mind.moves().plan().empty()) tool::draw_presses(plot, mind.moves().search());
  if (const auto goal = mind.destination()) plot.ring(*goal, {110, 230, 120}, 8);
  for (const brain::Track& track : mind.memory().tracks()) {
    const Colour colour =
        track.seat == mind.decision().target ? Colour{255, 80, 80} : Colour{255, 220, 120};
    plot.outline(body_box(track.body.position).grown(0.2F), colour);
    if (track.in_sight) {
      plot.line(eye, track.body.centre(), colour);
    } else {
      plot.label(
          track.body.position,
          fmt::format("{:.1f} s ago", to_seconds(match_->world().state().tick() - track.seen_at)),
          colour);
    }
  }
  if (const auto& clue = mind.memory().clue()) plot.label(clue->position, "?", {255, 130, 255});
}

void MatchPage::show_scores(const server::Bot& bot) {
  const brain::Decision& decision = bot.brain->decision();
  const Player& player = match_->world().state().players[picked_];
  ImGui::Separator();
  print(fmt::format("{} ({}), health {}, {} frags", player.identity.name, bot.character->id,
                    player.vitals.health, player.score.frags));
  print("holds " + buttons_text(player.input.buttons));
  for (int action = 0; action < brain::action_count; ++action) {
    const float score = decision.scores.values[action];
    ImGui::RadioButton(std::string(brain::action_names[action]).c_str(), &action_, action);
    ImGui::SameLine(140);
    ImGui::PushStyleColor(ImGuiCol_PlotHistogram, decision.action == brain::Action(action)
                                                      ? IM_COL32(255, 125, 46, 255)
                                                      : IM_COL32(90, 110, 150, 255));
    ImGui::ProgressBar(score / 1.5F, {-1, 0}, fmt::format("{:.2f}", score).c_str());
    ImGui::PopStyleColor();
  }
  if (ImGui::Button("Save the curves")) {
    try {
      write_curves(brain::shipped_curves_file(), curves_);
      saved_ = "Saved " + brain::shipped_curves_file().string();
    } catch (const Error& error) {
      saved_ = error.what();
    }
  }
  print(saved_.empty() ? "Drag a point; click to add one, right-click to remove one." : saved_);
  if (edit_action_curves(curves_.actions[action_], decision.assessment.considerations)) {
    match_->set_curves(curves_);
    saved_.clear();
  }
}

void MatchPage::show(const InspectedMap& inspected, const Plot& plot, std::optional<Vec2> click,
                     int ticks) {
  if (inspected.findings() != nullptr) run_match(inspected, ticks);
  plot.terrain(*inspected.terrain(), match_ ? match_->world().state().map_state : MapState{});
  if (!match_) return;
  draw_players(plot, click);
  const server::Bot* bot = match_->bot(picked_);
  if (bot == nullptr || !bot->brain) {
    print("Click a bot to see what it is thinking.");
    return;
  }
  draw_mind(*bot, inspected, plot);
  show_scores(*bot);
}

}  // namespace rb::lab
