#include "tools/libraries/tournament/trace.h"

#include <fmt/format.h>

#include <algorithm>
#include <cerrno>
#include <iterator>

#include "engine/core/error.h"
#include "engine/core/text.h"
#include "game/map/class_names.h"

namespace rb::tool {
namespace {

constexpr std::string_view trace_columns =
    "tick,seat,alive,x,y,vx,vy,grounded,hooked,aim,health,weapon,fired,"
    "shielded,team,hooked_seat,died_of,killer,exact\n";

TraceRow row_of(const WorldState& state, Seat seat, Tick tick) {
  const Player& player = state.players[seat];
  const Body& body = player.body;
  TraceRow row;
  row.tick = tick;
  row.seat = seat;
  row.feet = body.position;
  row.velocity = body.velocity;
  row.health = player.vitals.health;
  if (body.hook.state == HookState::in_player) row.hooked_seat = body.hook.holder;
  row.aim = player.input.aim;
  row.weapon = player.loadout.held;
  row.team = player.team;
  row.alive = player.alive;
  row.grounded = body.grounded();
  row.hooked = body.hook.caught();
  row.shielded = player.vitals.shield_ticks > 0;
  row.exact = player.known && tick == state.tick();
  return row;
}

}  // namespace

std::vector<TraceRow> trace_rows(const WorldState& state, std::span<const Event> events,
                                 Tick tick) {
  std::vector<TraceRow> rows;
  rows.reserve(state.players.size());
  for (Seat seat = 0; seat < int(state.players.size()); ++seat) {
    if (state.players[seat].present) rows.push_back(row_of(state, seat, tick));
  }
  for (const Event& event : events) {
    const bool death = event.kind == EventKind::died;
    if (event.tick != tick || (!death && event.kind != EventKind::fired)) continue;
    const auto row = std::ranges::find(rows, death ? event.target : event.actor, &TraceRow::seat);
    if (row == rows.end()) continue;
    if (death) {
      row->died_of = event.cause;
      row->killer = event.actor;
    } else {
      row->fired = true;
    }
  }
  return rows;
}

void MatchTrace::add(std::span<const TraceRow> rows) {
  if (rows_.empty()) seats_ = int(rows.size());
  if (int(rows.size()) != seats_) throw Error("a player left or joined a match that is measured");
  rows_.insert(rows_.end(), rows.begin(), rows.end());
}

TraceWriter::TraceWriter(const Path& path, std::span<const Path> inputs) : path_(path) {
  std::error_code ignored;
  const auto resolved = [&](const Path& file) {
    return std::filesystem::weakly_canonical(std::filesystem::absolute(file, ignored), ignored);
  };
  for (const Path& input : inputs) {
    if (!input.empty() &&
        (std::filesystem::equivalent(path, input, ignored) || resolved(path) == resolved(input))) {
      throw Error(fmt::format("{}: the trace needs a file of its own", clean_text(path.string())));
    }
  }
  std::filesystem::create_directories(path.parent_path(), ignored);
  file_.open(path, std::ios::binary);
  file_ << trace_columns;
  check();
}

void TraceWriter::check() const {
  if (file_) return;
  throw Error(fmt::format("{}: cannot write the trace: {}", clean_text(path_.string()),
                          std::generic_category().message(errno)));
}

void TraceWriter::write(std::span<const TraceRow> rows) {
  std::string text;
  for (const TraceRow& row : rows) {
    fmt::format_to(std::back_inserter(text),
                   "{},{},{:d},{},{},{},{},{:d},{:d},{},{},{},{:d},{:d},{},{},{},{},{:d}\n",
                   row.tick, row.seat, row.alive, row.feet.x, row.feet.y, row.velocity.x,
                   row.velocity.y, row.grounded, row.hooked, degrees(row.aim), row.health,
                   spec(row.weapon).name, row.fired, row.shielded,
                   row.team == Team::none ? "none" : team_words[int(row.team) - 1], row.hooked_seat,
                   row.died_of ? cause_name(*row.died_of) : "none", row.killer, row.exact);
  }
  file_ << text;
  check();
}

void TraceWriter::finish() {
  file_.close();
  check();
}

}  // namespace rb::tool
