#include "bots/nav/crawl/validation.h"

#include <algorithm>
#include <numeric>

namespace rb::nav {
namespace {

constexpr std::array sloppy_offsets{-0.35F, -0.12F, 0.12F, 0.35F};
constexpr int longest_joint_period = to_ticks(60);
constexpr int most_slots = 200;
constexpr int slots_per_leap = 4;
constexpr int least_leapt_slots = 16;
/// A mover goes at most this far between two tries of a window.
constexpr float slot_tiles = 0.9F;
/// A body this near a gate counts as in it, which allows for a start that is a little off.
constexpr float gate_slack = 0.15F;

/// Follows a replay, and fills in what the edge passes on its way.
class Witness {
 public:
  Witness(const CrawlMap& crawl_map, Edge& edge)
      : terrain_(crawl_map.terrain()), shut_(crawl_map.doors() == Doors::shut), edge_(edge) {}

  void operator()(const SimBody& sim_body) {
    const Body& body = sim_body.body;
    ++tick_;
    signals_ |= body.signals;
    climbed_ |= body.stance == Stance::climbing;
    flew_ |= !body.grounded();
    const Box box = body_box(body.position);
    const Box wide{box.min - Vec2{gate_slack, 0}, box.max + Vec2{gate_slack, 0}};
    for (const Shape& shape : terrain_.shapes().near(body.centre())) {
      const Surface surface = surface_of(shape);
      if (surface == Surface::door_switch && overlap(box, shape.box))
        edge_.touch = {shape.index, tick_};
      const Box reach = surface == Surface::door && shut_ ? wide.grown(gate_slack) : wide;
      if ((surface == Surface::door || surface == Surface::hazard) && overlap(reach, shape.box)) {
        pass(shape);
      }
    }
    if (body.hook.state == HookState::flying || body.signalled(signal_bit::hook_caught)) {
      watch_hook(body.hook);
    }
  }

  EdgeKind kind() const {
    if ((signals_ & signal_bit::thrown) != 0) return EdgeKind::pad;
    if ((signals_ & signal_bit::hook_caught) != 0) return EdgeKind::hook;
    if (climbed_) return EdgeKind::ladder;
    if ((signals_ & signal_bit::wall_jumped) != 0) return EdgeKind::wall_jump;
    if ((signals_ & signal_bit::jumped) != 0) return EdgeKind::jump;
    return flew_ ? EdgeKind::drop : EdgeKind::walk;
  }

 private:
  void watch_hook(const Hook& hook) {
    const Vec2 back = direction(hook.aim) * -2;
    for (const Shape& shape : terrain_.shapes().near(hook.tip + back / 2)) {
      if (surface_of(shape) == Surface::door && cast_ray(hook.tip, back, shape)) pass(shape);
    }
  }

  void pass(const Shape& shape) {
    const bool is_door = surface_of(shape) == Surface::door;
    const auto known = std::ranges::find_if(edge_.gates, [&](const Gate& gate) {
      return gate.is_door == is_door && gate.index == shape.index;
    });
    if (known == edge_.gates.end()) {
      edge_.gates.push_back({is_door, shape.index, tick_, tick_, is_door && shut_});
    } else {
      known->last = tick_;
    }
  }

  const Terrain& terrain_;
  bool shut_;
  Edge& edge_;
  int tick_ = 0;
  std::uint8_t signals_ = 0;
  bool climbed_ = false;
  bool flew_ = false;
};

int turn_rate_needed(std::span<const ButtonHold> program) {
  int rate = 0;
  int since = 0;
  std::optional<Aim> last;
  for (std::size_t i = 0; i < program.size(); since += program[i++].ticks) {
    if (!takes_aim(program, i)) continue;
    if (last)
      rate = std::max(rate, (std::abs(turn_between(*last, program[i].aim)) + since - 1) / since);
    last = program[i].aim;
    since = 0;
  }
  return rate;
}

/// A door that the move itself opens on its way needs no planning.
void drop_gates_it_opens(Edge& edge, const Map& map) {
  std::erase_if(edge.gates, [&](const Gate& gate) {
    if (!gate.is_door || gate.shut || !edge.touch) return false;
    const Door& door = map.doors[gate.index];
    return door.switch_index == edge.touch->index && edge.touch->tick < gate.first &&
           gate.last - edge.touch->tick < door.open_ticks;
  });
}

bool ever_opens(Edge edge, const Map& map) {
  // A switch can be touched at any time, so its door only has to stay open for long enough.
  std::erase_if(edge.gates, [&](const Gate& gate) {
    return gate.is_door && map.doors[gate.index].switch_index >= 0 &&
           gate.last < map.doors[gate.index].open_ticks;
  });
  return wait_for(edge, 0, {}, map).has_value();
}

Window empty_window(const Triggers& triggers, const Map& map) {
  Window window{.period = 1, .stride = longest_joint_period};
  for (const int index : triggers.movers) {
    if (index < 0) continue;
    const Mover& mover = map.movers[index];
    // Past this, only the first mover's phase is kept, and a bot's roll-out sees to the other.
    const std::int64_t joint = std::lcm(std::int64_t{window.period}, mover.cycle.period);
    if (window.period == 1 || joint <= longest_joint_period) window.period = int(joint);
    const float tiles_per_tick = 2 * length(mover.travel) / float(mover.cycle.period);
    if (tiles_per_tick * window.stride > slot_tiles)
      window.stride = int(slot_tiles / tiles_per_tick);
  }
  window.stride = std::max({window.stride, 2, window.period / most_slots});
  window.open.resize((window.period + window.stride - 1) / window.stride);
  return window;
}

}  // namespace

template <class Watch>
std::optional<Outcome> EdgeValidator::replay(const Start& start, const Program& program,
                                             Watch&& watch) {
  const std::optional<Trial> trial = crawl_map_.begin(start);
  if (!trial) return {};
  ++trials_;
  return play_out({Playback(program), trial->start_floor}, trial->sim_body, {}, instant_turn,
                  simulator_, crawl_map_.floors(), watch);
}

std::optional<Edge> EdgeValidator::describe(const Candidate& candidate, const Program& program) {
  Edge edge{.from = candidate.start.node,
            .run = candidate.start.run,
            .offset = candidate.start.offset,
            .turn_rate = turn_rate_needed(candidate.program),
            .pickup = candidate.triggers.pickup,
            .program = candidate.program};
  Witness witness(crawl_map_, edge);
  const std::optional<Outcome> outcome = replay(candidate.start, program, witness);
  if (!outcome || !outcome->landed) return {};
  edge.to = crawl_map_.nearest_node(outcome->floor, outcome->x);
  edge.overshoot = outcome->x - crawl_map_.nodes()[edge.to].position.x;
  edge.kind = candidate.uses_rocket ? EdgeKind::rocket_jump : witness.kind();
  edge.ticks = outcome->ticks;
  edge.damage = outcome->damage;
  edge.run_after = std::abs(outcome->body.velocity.x) > 5 ? sign(outcome->body.velocity.x) : 0;
  drop_gates_it_opens(edge, crawl_map_.terrain().map());
  return edge;
}

EdgeValidator::Result EdgeValidator::repeat(const Edge& edge, const Start& start,
                                            const Program& program) {
  bool took = edge.pickup < 0;
  const std::optional<Outcome> outcome = replay(start, program, [&](const SimBody& sim_body) {
    took = took || crawl_map_.detector().pickups()[edge.pickup].taken_from(sim_body.body.position);
  });
  if (!outcome) return Result::no_start;
  if (outcome->body.life_state != LifeState::alive) return Result::died;
  const Node& to = crawl_map_.nodes()[edge.to];
  const bool arrived = took && outcome->landed && outcome->floor == to.floor &&
                       (to.mover >= 0 || std::abs(outcome->x - to.position.x) < landing_slack) &&
                       outcome->damage <= edge.damage + 3 && outcome->ticks <= edge.ticks + 20;
  return arrived ? Result::arrived : Result::strayed;
}

Tick EdgeValidator::find_window(Edge& edge, const Candidate& candidate, const Program& program) {
  Window window = empty_window(candidate.triggers, crawl_map_.terrain().map());
  const int slots = int(window.open.size());
  Start start = candidate.start;
  // Whole periods before the find, so that a mover that the window leaves out is where it was.
  const Tick base = start.tick - Cycle{window.period}.at(start.tick);
  const auto works = [&](int slot) {
    start.tick = base + Tick{slot % slots} * window.stride;
    window.open[slot % slots] = repeat(edge, start, program) == Result::arrived;
    return bool(window.open[slot % slots]);
  };
  // Every few slots from the find, and those between only where the answer changes.
  const int found = int(start.tick - base) / window.stride;
  const int leap = slots < least_leapt_slots ? 1 : slots_per_leap;
  const bool first = works(found);
  bool before = first;
  for (int from = found; from < found + slots; from += leap) {
    const int to = std::min(from + leap, found + slots);
    const bool after = to == found + slots ? first : works(to);
    for (int slot = from + 1; slot < to; ++slot) {
      window.open[slot % slots] = before == after && from != found ? before : works(slot);
    }
    before = after;
  }
  int longest = 0;
  int middle = 0;
  for (int slot = 0, streak = 0; slot < 2 * slots && streak < slots; ++slot) {
    streak = window.open[slot % slots] ? streak + 1 : 0;
    if (streak > longest) {
      longest = streak;
      middle = (slot - streak / 2) % slots;
    }
  }
  const Tick best = base + Tick{middle} * window.stride;
  if (longest < slots) edge.window = std::move(window);
  return best;
}

void EdgeValidator::test_sloppy_starts(Edge& edge, const Start& start, const Program& program) {
  int tried = 1;
  int arrived = 1;
  int died = 0;
  for (const float offset : sloppy_offsets) {
    Start sloppy = start;
    sloppy.offset += offset;
    const Result result = repeat(edge, sloppy, program);
    tried += int(result != Result::no_start);
    arrived += int(result == Result::arrived);
    died += int(result == Result::died);
  }
  edge.reliability = float(arrived) / float(tried);
  edge.risk = float(died) / float(tried);
}

std::optional<Edge> EdgeValidator::validate(const Candidate& candidate) {
  Program program;
  program.add(candidate.program);
  std::optional<Edge> edge = describe(candidate, program);
  if (!edge) return {};
  Start start = candidate.start;
  if (candidate.near_mover()) start.tick = find_window(*edge, candidate, program);
  if (edge->timed() && !ever_opens(*edge, crawl_map_.terrain().map())) return {};
  test_sloppy_starts(*edge, start, program);
  return edge;
}

}  // namespace rb::nav
