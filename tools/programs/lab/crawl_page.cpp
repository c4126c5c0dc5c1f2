#include "tools/programs/lab/crawl_page.h"

#include <fmt/format.h>

#include <algorithm>

#include "game/movement/inputs_file.h"
#include "tools/libraries/travel/drawing.h"

namespace rb::lab {
namespace {

constexpr Colour trouble{255, 70, 70};
constexpr Colour marker{255, 255, 255};

}  // namespace

void draw_route(const Plot& plot, const InspectedMap::Findings& findings,
                std::span<const nav::EdgeId> route) {
  for (const nav::EdgeId edge : route)
    plot.path(findings.edge_paths[edge],
              tool::edge_colour(findings.crawl.graph->edges()[edge].kind), 4);
}

void CrawlPage::reset() {
  sim_bodies_.clear();
  trip_.reset();
}

void CrawlPage::show_trials(InspectedMap& inspected, const Plot& plot, int ticks) {
  for (InspectedMap::TrialPath& path : inspected.take_trials())
    sim_bodies_.push_back({std::move(path)});
  std::erase_if(sim_bodies_,
                [](const SimBody& sim_body) { return sim_body.tick >= sim_body.path.feet.size(); });
  for (SimBody& sim_body : sim_bodies_) {
    const Colour colour =
        sim_body.path.survived ? Colour{200, 230, 255, 70} : Colour{255, 90, 70, 110};
    plot.path(std::span(sim_body.path.feet).first(sim_body.tick + 1), colour);
    plot.fill(body_box(sim_body.path.feet[sim_body.tick]), colour);
    sim_body.tick += ticks;
  }
}

void CrawlPage::show_graph(const InspectedMap& inspected, const InspectedMap::Findings& findings,
                           const Plot& plot) {
  const nav::Graph& graph = *findings.crawl.graph;
  print(fmt::format("{} nodes and {} edges, from {} trials", graph.nodes().size(),
                    graph.edges().size(), findings.crawl.trials));
  for (std::size_t kind = 0; kind < kinds_.size(); ++kind) {
    const Colour colour = tool::edge_colour(nav::EdgeKind(kind));
    ImGui::PushStyleColor(ImGuiCol_Text, IM_COL32(colour.red, colour.green, colour.blue, 255));
    if (kind % 2 == 1) ImGui::SameLine(180);
    ImGui::Checkbox(std::string(tool::kind_name(nav::EdgeKind(kind))).c_str(), &kinds_[kind]);
    ImGui::PopStyleColor();
  }
  ImGui::SliderFloat("reliability", &least_reliability_, 0, 1, "at least %.1f");
  for (std::size_t i = 0; i < graph.edges().size(); ++i) {
    const nav::Edge& edge = graph.edges()[i];
    if (!kinds_[int(edge.kind)] || edge.reliability < least_reliability_) continue;
    Colour colour = tool::edge_colour(edge.kind, edge.reliability);
    if (trip_) colour.alpha /= 5;
    plot.path(findings.edge_paths[i], colour);
  }
  const nav::NodeId home = graph.locate(inspected.terrain()->map().spawns.front().position);
  for (nav::NodeId node = 0; node < int(graph.nodes().size()); ++node) {
    plot.dot(graph.nodes()[node].position, graph.connects(home, node, true) ? marker : trouble, 2);
  }
  for (const MapItem& item : findings.unreachable) {
    plot.ring(item.position, trouble, 16);
    print(fmt::format("Unreachable: the {} at {:g}, {:g}", item.object_class, item.position.x,
                      item.position.y));
  }
}

void CrawlPage::choose_trip(const InspectedMap& inspected, const brain::Roster& roster,
                            std::optional<Vec2> click) {
  ImGui::Separator();
  print(from_ && !to_ ? "Click where it should go." : "Click where a bot should start.");
  const auto name = [](void* characters, int index, const char** text) {
    *text = static_cast<const brain::Character*>(characters)[index].id.c_str();
    return true;
  };
  bool changed = ImGui::Combo("character", &character_, name,
                              const_cast<brain::Character*>(roster.characters().data()),
                              int(roster.characters().size()));
  changed |= ImGui::SliderInt("skill", &skill_, brain::min_skill, brain::max_skill, "%d",
                              ImGuiSliderFlags_AlwaysClamp);
  if (changed || click) trip_.reset();
  const Map& map = inspected.terrain()->map();
  const std::shared_ptr<const nav::Graph>& graph = inspected.findings()->crawl.graph;
  if (click && !graph->nodes().empty()) {
    const nav::Spot spot = nav::destination_of({*click}, *graph).spot;
    const auto pickup = std::ranges::find_if(
        map.pickups, [&](const Pickup& any) { return distance(any.position, *click) < 1.5F; });
    const Vec2 place = pickup != map.pickups.end()
                           ? pickup->position
                           : graph->floors()[spot.floor].nearest_spot(spot.x);
    if (to_) from_ = to_ = std::nullopt;
    (from_ ? to_ : from_) = place;
  }
  if (to_ && !trip_) {
    trip_.emplace(inspected.terrain(), graph,
                  tool::TripOrder{*from_, tool::goal_at(*to_, map),
                                  travel_style(roster.characters()[character_], float(skill_))});
  }
}

void CrawlPage::show_trip(const InspectedMap::Findings& findings, const Plot& plot, int ticks) {
  for (int i = 0; i < ticks && !trip_->over(); ++i) trip_->tick();
  const tool::TripLog& log = trip_->log();
  const Player& bot = trip_->world().state().players.front();
  plot.path(log.path, {255, 255, 255, 150}, 2);
  if (!trip_->over()) draw_route(plot, findings, trip_->navigator().route());
  plot.player(bot, {255, 125, 46});
  plot.label(bot.body.position - Vec2{0, 3.5F}, buttons_text(bot.input.buttons), marker);
  print(log.no_way
            ? "There is no way."
            : fmt::format("{} {:.2f} s (planned {:.2f} s), {} damage",
                          log.arrived ? "Arrived after" : "Under way for", to_seconds(log.ticks()),
                          to_seconds(log.planned_ticks), log.damage));
  if (ImGui::Button("Again")) trip_.reset();
}

void CrawlPage::show(InspectedMap& inspected, const brain::Roster& roster, const Plot& plot,
                     std::optional<Vec2> click, int ticks) {
  plot.terrain(*inspected.terrain(), trip_ ? trip_->world().state().map_state : MapState{});
  for (const MapWarning& warning : inspected.loaded().warnings) {
    if (warning.position) plot.ring(*warning.position, {255, 220, 0}, 13);
    print(describe(warning));
  }
  show_trials(inspected, plot, ticks);
  const InspectedMap::Findings* findings = inspected.findings();
  if (findings == nullptr) {
    const nav::CrawlProgress progress = inspected.progress();
    ImGui::ProgressBar(float(progress.done) / float(std::max(progress.total, 1)), {-1, 0},
                       std::string(progress.stage).c_str());
    return;
  }
  show_graph(inspected, *findings, plot);
  choose_trip(inspected, roster, click);
  for (const auto& end : {from_, to_}) {
    if (end) plot.ring(*end, marker, 9);
  }
  if (trip_) show_trip(*findings, plot, ticks);
}

}  // namespace rb::lab
