#include "bots/nav/crawl/validation.h"

#include <algorithm>
#include <numeric>
#include <utility>

#include "bots/nav/crawl/timing.h"

namespace rb::nav {
namespace {

/// A move may end this far from its node and still count as having got there.
constexpr float landing_slack = 3;
constexpr float very_sloppy_tiles = 0.35F;
constexpr float a_little_sloppy_tiles = 0.12F;
constexpr int longest_joint_period = to_ticks(60);
/// A mover goes at most this far from one slot to the next.
constexpr float slot_tiles = 0.9F;
constexpr int most_slots = 4096;

/// The start times at which a move that uses movers may be tried: every `stride` ticks of the time
/// in which those movers repeat, counted from `origin`.
struct Slots {
  int period = 1;
  int stride = longest_joint_period;
  Tick origin = 0;

  int count() const { return (period + stride - 1) / stride; }
  Tick tick(int slot) const { return origin + Tick{Cycle{count()}.at(slot)} * stride; }
};

Slots slots_for(const Candidate& candidate, const Map& map) {
  Slots slots{.origin = candidate.start.tick};
  for (const int index : candidate.triggers.movers) {
    if (index < 0) continue;
    const Mover& mover = map.movers[index];
    // Past this, only the first mover's phase is kept, and a bot's rollout sees to the other.
    const std::int64_t joint = std::lcm(std::int64_t{slots.period}, mover.cycle.period);
    if (slots.period == 1 || joint <= longest_joint_period) slots.period = int(joint);
    const float speed = mover_lap_length(mover) / float(mover.cycle.period);
    if (speed * slots.stride > slot_tiles) slots.stride = int(slot_tiles / speed);
  }
  slots.stride = std::max({slots.stride, 2, slots.period / most_slots});
  return slots;
}

/// The slots at which the movers are about where they are, `ahead` ticks after slot 0: on their way
/// back, or in another lap of a joint period. The move may work there too.
std::vector<int> similar_slots(const Slots& slots, const Candidate& candidate, int ahead,
                               const Map& map) {
  const auto miss = [&](int slot) {
    float tiles = 0;
    for (const int index : candidate.triggers.movers) {
      if (index < 0) continue;
      const Mover& mover = map.movers[index];
      tiles += distance(mover_box(mover, slots.tick(slot) + ahead).min,
                        mover_box(mover, slots.origin + ahead).min);
    }
    return tiles;
  };
  std::vector<int> similar{0};
  for (int slot = 2; slot + 1 < slots.count(); ++slot) {
    const float tiles = miss(slot);
    if (tiles < 2 * slot_tiles && tiles < miss(slot - 1) && tiles <= miss(slot + 1)) {
      similar.push_back(slot);
    }
  }
  return similar;
}

/// Between two slots that work the move is taken to work, and after a lone one only just after.
void add_blackouts_between(const Slots& slots, const std::vector<bool>& works, Edge& edge) {
  std::vector<bool> blocked(slots.period, true);
  for (int slot = 0; slot < slots.count(); ++slot) {
    if (!works[slot]) continue;
    const int ticks = works[(slot + 1) % slots.count()] ? slots.stride : 2;
    for (int tick = 0; tick < std::min(ticks, slots.period); ++tick) {
      blocked[Cycle{slots.period}.at(slots.tick(slot) + tick)] = false;
    }
  }
  add_blackouts(blocked, edge.blackouts);
}

}  // namespace

template <class Watch>
std::optional<Outcome> EdgeValidator::replay(const Edge& edge, const Start& start, Watch&& watch) {
  const std::optional<Trial> trial = crawl_map_.begin(start);
  if (!trial) return {};
  worker_.count_replay();
  return play_out({Playback(edge.program), trial->start_floor}, trial->sim_body, {}, instant_turn,
                  worker_.simulator(start.scene), crawl_map_.floors(), watch);
}

EdgeValidator::Result EdgeValidator::repeat(const Edge& edge, const Start& start) {
  bool took = edge.pickup < 0;
  const std::optional<Outcome> outcome = replay(edge, start, [&](const SimBody& sim_body) {
    took = took || crawl_map_.detector().items()[edge.pickup].taken_from(sim_body.body.position);
  });
  if (!outcome) return Result::no_start;
  if (outcome->body.life_state != LifeState::alive) return Result::died;
  const Node& to = crawl_map_.nodes()[edge.to];
  const bool arrived = took && outcome->landed && outcome->floor == to.floor &&
                       (to.mover >= 0 || std::abs(outcome->x - to.position.x) < landing_slack) &&
                       outcome->damage <= edge.damage + 3 && outcome->ticks <= edge.ticks + 20;
  return arrived ? Result::arrived : Result::strayed;
}

void EdgeValidator::find_mover_timing(Candidate& candidate) {
  const Map& map = crawl_map_.map();
  const Slots slots = slots_for(candidate, map);
  const int count = slots.count();
  std::vector<bool> works(count);
  const auto try_slot = [&](int slot) {
    Start start = candidate.start;
    start.tick = slots.tick(slot);
    return repeat(candidate.edge, start) == Result::arrived;
  };
  const auto known_to_work = [&](int slot) { return works[Cycle{count}.at(slot)]; };
  // Goes in longer leaps while the move keeps working, and returns how many slots that is.
  const auto extent = [&](int from, int way) {
    int good = 0;
    for (int leap = 1; good < count && !known_to_work(from + way * (good + 1));) {
      if (try_slot(from + way * (good + leap))) {
        for (int i = 0; i < leap; ++i) works[Cycle{count}.at(from + way * ++good)] = true;
        leap = std::min(leap + 1, 4);
      } else if (std::exchange(leap, 1) == 1) {
        break;
      }
    }
    return good;
  };
  const bool riding = crawl_map_.nodes()[candidate.edge.from].mover >= 0;
  for (const int slot : similar_slots(slots, candidate, riding ? 0 : candidate.edge.ticks, map)) {
    if (works[slot] || (slot != 0 && !try_slot(slot))) continue;
    works[slot] = true;
    const int after = extent(slot, 1);
    const int before = extent(slot, -1);
    if (slot == 0) candidate.start.tick = slots.tick((after - before) / 2);
  }
  add_blackouts_between(slots, works, candidate.edge);
}

std::optional<int> EdgeValidator::find_timing(Candidate& candidate) {
  Edge& edge = candidate.edge;
  if (candidate.triggers.gated || candidate.triggers.switch_index >= 0) {
    TimingRecorder recorder(crawl_map_, candidate);
    const std::optional<Outcome> outcome = replay(
        edge, candidate.start, [&](const SimBody& sim_body) { recorder.watch(sim_body.body); });
    if (!outcome || !outcome->landed || outcome->ticks != edge.ticks ||
        crawl_map_.nearest_node(outcome->floor, outcome->x) != edge.to) {
      return {};
    }
    recorder.finish();
  }
  if (candidate.uses_mover()) find_mover_timing(candidate);
  return typical_wait(edge, crawl_map_.map());
}

void EdgeValidator::test_sloppy_starts(Candidate& candidate) {
  int tried = 1;
  int arrived = 1;
  int died = 0;
  const auto test = [&](float offset) {
    Start sloppy = candidate.start;
    sloppy.offset += offset;
    const Result result = repeat(candidate.edge, sloppy);
    tried += int(result != Result::no_start);
    arrived += int(result == Result::arrived);
    died += int(result == Result::died);
    return result == Result::arrived;
  };
  for (const float side : {-1.0F, 1.0F}) {
    // A start that is far off and arrives vouches for those between.
    if (test(side * very_sloppy_tiles)) {
      ++tried;
      ++arrived;
    } else {
      test(side * a_little_sloppy_tiles);
    }
  }
  candidate.edge.reliability = float(arrived) / float(tried);
  candidate.edge.risk = float(died) / float(tried);
}

bool EdgeValidator::validate(Candidate& candidate) {
  if (!find_timing(candidate)) return false;
  test_sloppy_starts(candidate);
  return true;
}

}  // namespace rb::nav
