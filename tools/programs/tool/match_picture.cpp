#include "tools/programs/tool/match_picture.h"

#include <fmt/core.h>

#include "engine/core/error.h"
#include "engine/core/text.h"
#include "server/match/bot.h"
#include "tools/libraries/tournament/trace.h"
#include "tools/libraries/travel/drawing.h"
#include "tools/libraries/travel/search_drawing.h"

namespace rb::tool {
namespace {

constexpr Colour own_body{255, 255, 255};
constexpr Colour enemy_body{255, 80, 80};
/// Anything further in one tick is a teleport.
constexpr float longest_step = 3;
constexpr Vec2 look_ahead_reach{20, 12};

}  // namespace

MatchPicture::MatchPicture(const Map& map, std::string_view subject) : picture_(map) {
  if (subject == "look-ahead") {
    subject_ = Subject::look_ahead;
  } else if (subject == "positions") {
    subject_ = Subject::positions;
  } else if (subject != "path") {
    throw Error(
        fmt::format("--draw takes path, look-ahead or positions, not '{}'", clean_text(subject)));
  }
}

void MatchPicture::watch(const server::Match& match) {
  if (subject_ != Subject::path) return;
  const std::vector<TraceRow> rows = trace_rows(match.world());
  if (rows.empty() || rows[0].seat != 0 || !rows[0].alive) return last_place_.reset();
  const TraceRow& row = rows[0];
  using Kind = nav::EdgeKind;
  const Kind kind = row.hooked ? Kind::hook : row.grounded ? Kind::walk : Kind::jump;
  if (last_place_ && distance(*last_place_, row.feet) < longest_step)
    picture_.line(*last_place_, row.feet, edge_colour(kind), row.hooked ? 3 : 1.5F);
  if (row.fired) picture_.dot(row.feet, enemy_body, 3);
  last_place_ = row.feet;
}

void MatchPicture::draw_thoughts(const server::Match& match, const nav::Graph& graph) {
  const server::Bot* bot = match.bot(0);
  if (bot == nullptr || !bot->brain)
    throw Error("only a bot that fights has a look-ahead and positions to draw");
  const brain::Brain& brain = *bot->brain;
  const Body& body = match.world().state().players[0].body;
  for (const brain::Track& track : brain.memory().tracks()) {
    if (track.in_sight) picture_.fill(body_box(track.body.position), enemy_body);
    picture_.outline(body_box(track.body.position), enemy_body, 2);
  }
  picture_.fill(body_box(body.position), own_body);
  if (subject_ == Subject::positions)
    return draw_positions(picture_, graph, brain.goals().positions().rated());
  draw_presses(picture_, brain.moves().search());
  picture_.crop({body.centre() - look_ahead_reach, body.centre() + look_ahead_reach});
}

void MatchPicture::save(const server::Match& match, const nav::Graph& graph, const Path& file) {
  if (subject_ != Subject::path) draw_thoughts(match, graph);
  picture_.save(file);
}

}  // namespace rb::tool
