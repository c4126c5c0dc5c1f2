#include "tools/libraries/tournament/trace_measures.h"

#include <algorithm>

#include "game/world/tuning.h"
#include "server/match/stuck_meter.h"

namespace rb::tool {
namespace {

constexpr int shortest_overlap_ticks = to_ticks(0.5);
constexpr int bobbing_ticks = to_ticks(3);
constexpr float bobbing_width = 3;
constexpr float bobbing_height = 1;
constexpr int bobbing_reversals = 4;
constexpr float waiting_enemy_range = 15;
constexpr int finishing_ticks = to_ticks(5);

bool is_frag(const MatchTrace& trace, int index, const TraceRow& row) {
  return row.killer != no_seat && are_enemies(row, trace.at(index)[row.killer]);
}

bool died_in_lava_or_pit(const TraceRow& row) {
  return row.died_of == Cause::lava || row.died_of == Cause::pit;
}

/// The share of the frags for which `counts(index, victim)` is true.
template <class Counts>
Share share_of_frags(const MatchTrace& trace, Counts counts) {
  Share share;
  for (int index = 0; index < trace.ticks(); ++index) {
    for (const TraceRow& row : trace.at(index)) {
      if (!is_frag(trace, index, row)) continue;
      ++share.whole;
      share.part += int(counts(index, row));
    }
  }
  return share;
}

bool hooked_since_last_wound(const MatchTrace& trace, int death, const TraceRow& victim) {
  for (int index = death - 1; index > std::max(death - match_tuning.credit_ticks, 0); --index) {
    if (trace.at(index)[victim.killer].hooked_seat == victim.seat) return true;
    if (trace.at(index)[victim.seat].health < trace.at(index - 1)[victim.seat].health) break;
  }
  return false;
}

double living_ticks(const MatchTrace& trace, int bots) {
  return double(std::ranges::count_if(
      trace.rows(), [&](const TraceRow& row) { return row.alive && row.seat < bots; }));
}

bool bobs(const MatchTrace& trace, Seat seat, int first) {
  Box area{trace.at(first)[seat].feet, trace.at(first)[seat].feet};
  float extreme = area.min.y;
  int heading = 0;
  int reversals = 0;
  for (int index = first; index < first + bobbing_ticks; ++index) {
    const TraceRow& row = trace.at(index)[seat];
    area = enclosing(area, {row.feet, row.feet});
    if (!row.alive || row.fired || area.size().x > bobbing_width) return false;
    const float moved = row.feet.y - extreme;
    if (sign(moved) == heading) {
      extreme = row.feet.y;
    } else if (std::abs(moved) >= bobbing_height) {
      reversals += int(heading != 0);
      heading = sign(moved);
      extreme = row.feet.y;
    }
  }
  return reversals >= bobbing_reversals;
}

}  // namespace

bool are_enemies(const TraceRow& one, const TraceRow& other) {
  return one.seat != other.seat && (one.team == Team::none || one.team != other.team);
}

std::vector<int> count_frags(const MatchTrace& trace) {
  std::vector<int> frags(trace.seats());
  share_of_frags(trace, [&](int, const TraceRow& victim) { return ++frags[victim.killer] > 0; });
  return frags;
}

Share hazard_frags(const MatchTrace& trace) {
  return share_of_frags(trace, [](int, const TraceRow& row) { return died_in_lava_or_pit(row); });
}

Share hook_hazard_frags(const MatchTrace& trace) {
  return share_of_frags(trace, [&](int index, const TraceRow& row) {
    return died_in_lava_or_pit(row) && hooked_since_last_wound(trace, index, row);
  });
}

Share unforced_deaths(const MatchTrace& trace) {
  Share share;
  for (const TraceRow& row : trace.rows()) {
    if (!row.died_of) continue;
    ++share.whole;
    share.part += int(row.died_of != Cause::weapon && row.killer == no_seat);
  }
  return share;
}

Share idle_time(const MatchTrace& trace, const Map& map, int bots) {
  Share share{0, living_ticks(trace, bots)};
  for (Seat seat = 0; seat < bots; ++seat) {
    server::StuckMeter meter;
    int shots = 0;
    for (int index = 0; index < trace.ticks(); ++index) {
      const TraceRow& row = trace.at(index)[seat];
      shots += int(row.fired);
      meter.watch(map, {row.feet, row.alive, shots, {}});
    }
    share.part += meter.stuck_ticks();
  }
  return share;
}

Share overlapping_time(const MatchTrace& trace, int bots) {
  Share share{0, living_ticks(trace, bots)};
  std::vector<int> spells(bots);
  for (int index = 0; index < trace.ticks(); ++index) {
    const std::span<const TraceRow> rows = trace.at(index);
    for (const TraceRow& row : rows.first(bots)) {
      const bool inside = row.alive && std::ranges::any_of(rows, [&](const TraceRow& other) {
                            return other.alive && other.seat != row.seat &&
                                   overlap(body_box(row.feet), body_box(other.feet));
                          });
      int& spell = spells[row.seat];
      spell = inside ? spell + 1 : 0;
      if (spell >= shortest_overlap_ticks)
        share.part += spell == shortest_overlap_ticks ? spell : 1;
    }
  }
  return share;
}

Share bobbing_time(const MatchTrace& trace, int bots) {
  constexpr int stride = to_ticks(0.5);
  Share share{0, living_ticks(trace, bots)};
  for (Seat seat = 0; seat < bots; ++seat) {
    for (int first = 0; first + bobbing_ticks <= trace.ticks();) {
      const bool bobbing = bobs(trace, seat, first);
      if (bobbing) share.part += bobbing_ticks;
      first += bobbing ? bobbing_ticks : stride;
    }
  }
  return share;
}

Share hits_as_shield_ends(const MatchTrace& trace, Seat seat, int ticks) {
  Share share;
  for (int index = 1; index + ticks < trace.ticks(); ++index) {
    const TraceRow& before = trace.at(index - 1)[seat];
    if (!before.shielded || trace.at(index)[seat].shielded) continue;
    const auto waits_near = [&](const TraceRow& other) {
      return other.alive && are_enemies(before, other) &&
             distance(before.feet, other.feet) <= waiting_enemy_range;
    };
    if (std::ranges::none_of(trace.at(index), waits_near)) continue;
    ++share.whole;
    share.part += int(trace.at(index + ticks)[seat].health < before.health);
  }
  return share;
}

Share wounded_and_left(const MatchTrace& trace, Seat seat) {
  Share share;
  int wounded_ticks = 0;
  for (int index = 0; index < trace.ticks(); ++index) {
    const TraceRow& row = trace.at(index)[seat];
    if (row.alive && row.health <= max_health / 2) {
      if (++wounded_ticks != finishing_ticks) continue;
      ++share.part;
      ++share.whole;
    } else {
      share.whole += int(!row.alive && wounded_ticks > 0 && wounded_ticks < finishing_ticks);
      wounded_ticks = 0;
    }
  }
  return share;
}

}  // namespace rb::tool
