#include "bots/nav/crawl/timing.h"

#include <algorithm>

namespace rb::nav {
namespace {

/// Allows for a start that is a little off.
constexpr float usual_slack = 0.15F;
/// Ticks kept clear before and after a mover is in the way.
constexpr int crossing_margin = 2;
/// A mover is compared with a path each time it has gone this far, but not more often in a period
/// than `most_track_samples`.
constexpr float track_sample_tiles = 0.12F;
constexpr int most_track_samples = 2048;

}  // namespace

TimingRecorder::TimingRecorder(const CrawlMap& crawl_map, Candidate& candidate)
    : crawl_map_(crawl_map), candidate_(candidate), slack_(usual_slack) {
  for (const NodeId node : {candidate.edge.from, candidate.edge.to}) {
    if (crawl_map.floors()[crawl_map.nodes()[node].floor].narrow) slack_ = 0;
  }
}

void TimingRecorder::watch(const Body& body) {
  ++tick_;
  const Map& map = crawl_map_.map();
  const Box box = body_box(body.position);
  const Box wide{box.min - Vec2{slack_, 0}, box.max + Vec2{slack_, 0}};
  for (const Shape& shape : crawl_map_.terrain().shapes().near(body.centre())) {
    const Surface surface = surface_of(shape);
    if (surface == Surface::door_switch && overlap(box, shape.box)) {
      candidate_.edge.touch = {shape.index, tick_};
    } else if (surface == Surface::door) {
      const bool shut =
          candidate_.start.scene.shut_doors && crawl_map_.can_stand_on_door(shape.index);
      // A shut door matters to a body that rests against it too.
      if (overlap(shut ? box.grown(4 * skin) : wide, shape.box)) pass_gate(shape);
    } else if (surface == Surface::hazard && is_timed(shape, map)) {
      if (touches(map.hazards[shape.index], wide)) pass_gate(shape);
    } else if (surface == Surface::mover && overlap(wide, shape.box)) {
      cross_track(shape.index, wide);
    }
  }
  if (hook_flew(body)) watch_hook(body.hook);
}

void TimingRecorder::watch_hook(const Hook& hook) {
  const Vec2 back = direction(hook.aim) * -2;
  for (const Shape& shape : crawl_map_.terrain().shapes().near(hook.tip + back / 2)) {
    if (surface_of(shape) < Surface::mover || !cast_ray(hook.tip, back, shape)) continue;
    if (surface_of(shape) == Surface::door) pass_gate(shape);
    if (surface_of(shape) == Surface::mover) {
      cross_track(shape.index, enclosing({hook.tip, hook.tip}, {hook.tip + back, hook.tip + back}));
    }
  }
}

void TimingRecorder::pass_gate(const Shape& shape) {
  std::vector<Gate>& gates = candidate_.edge.gates;
  const bool is_door = surface_of(shape) == Surface::door;
  const bool shut =
      is_door && candidate_.start.scene.shut_doors && crawl_map_.can_stand_on_door(shape.index);
  if (is_door && !shut) {
    // A door that never opens is in the trials' terrain already.
    const Door& door = crawl_map_.map().doors[shape.index];
    if (door.open_ticks == 0 && door.switch_index < 0) return;
  }
  const auto known = std::ranges::find_if(gates, [&](const Gate& gate) {
    return gate.is_door == is_door && gate.index == shape.index;
  });
  if (known == gates.end()) {
    gates.push_back({is_door, shape.index, tick_, tick_, shut});
  } else {
    known->last = tick_;
  }
}

void TimingRecorder::cross_track(int mover, const Box& box) {
  // The timing of a mover that the move uses is found by replaying it instead.
  const auto& used = candidate_.triggers.movers;
  if (candidate_.uses_mover() && std::ranges::find(used, mover) != used.end()) return;
  crossings_.push_back({mover, tick_, box});
}

void TimingRecorder::add_blackouts_of(std::span<const Crossing> crossings) {
  const Mover& mover = crawl_map_.map().movers[crossings.front().mover];
  const int period = mover.cycle.period;
  const int samples =
      std::clamp(int(mover_lap_length(mover) / track_sample_tiles), 1, most_track_samples);
  const int stride = (period + samples - 1) / samples;
  Box bounds = crossings.front().box;
  for (const Crossing& crossing : crossings) bounds = enclosing(bounds, crossing.box);

  const float stride_tiles = mover_lap_length(mover) * float(stride) / float(period) + skin;
  std::vector<bool> blocked(period);
  Box next = mover_box(mover, 0);
  for (int tick = 0; tick < period; tick += stride) {
    const Box now = next;
    next = mover_box(mover, tick + stride);
    const Box swept = enclosing(now, next);
    if (!overlap(swept, bounds)) {
      // Most of a lap is too far from the move to need a look.
      const float gap = std::max({bounds.min.x - next.max.x, next.min.x - bounds.max.x,
                                  bounds.min.y - next.max.y, next.min.y - bounds.max.y});
      const int skipped = int(std::min(gap / stride_tiles, float(samples)));
      if (skipped <= 0) continue;
      tick += skipped * stride;
      next = mover_box(mover, tick + stride);
      continue;
    }
    int marked_from = tick + stride + crossing_margin + 1;
    for (const Crossing& crossing : crossings) {
      if (!overlap(swept, crossing.box)) continue;
      const int last = std::min(tick + stride + crossing_margin - crossing.tick, marked_from - 1);
      marked_from = tick - crossing_margin - crossing.tick;
      for (int start = marked_from, at = Cycle{period}.at(start); start <= last; ++start) {
        blocked[at] = true;
        if (++at == period) at = 0;
      }
    }
  }
  add_blackouts(blocked, candidate_.edge.blackouts);
}

void TimingRecorder::finish() {
  std::ranges::stable_sort(crossings_, {}, &Crossing::mover);
  for (auto first = crossings_.begin(); first != crossings_.end();) {
    const auto end = std::ranges::upper_bound(crossings_, first->mover, {}, &Crossing::mover);
    add_blackouts_of({first, end});
    first = end;
  }
  // A door that the move itself opens on its way needs no planning.
  Edge& edge = candidate_.edge;
  std::erase_if(edge.gates, [&](const Gate& gate) {
    if (!gate.is_door || gate.shut || !edge.touch) return false;
    const Door& door = crawl_map_.map().doors[gate.index];
    return door.switch_index == edge.touch->index && edge.touch->tick < gate.first &&
           gate.last - edge.touch->tick < door.open_ticks;
  });
}

bool too_near_machine(const Body& body, Tick tick, const Terrain& terrain) {
  constexpr int margin = 4;
  const Map& map = terrain.map();
  const Box box = body_box(body.position);
  const Box wide{box.min - Vec2{usual_slack, 0}, box.max + Vec2{usual_slack, 0}};
  const auto in_the_way = [&](const Shape& shape, Tick when) {
    if (surface_of(shape) == Surface::mover)
      return overlap(wide, mover_box(map.movers[shape.index], when));
    if (surface_of(shape) == Surface::hazard) {
      return is_on(map.hazards[shape.index], when) && touches(map.hazards[shape.index], wide);
    }
    const Door& door = map.doors[shape.index];
    return door.switch_index < 0 && door.cycle.at(when) >= door.open_ticks;
  };
  return std::ranges::any_of(terrain.shapes().near(body.centre()), [&](const Shape& shape) {
    return is_timed(shape, map) && overlap(wide, shape.box) &&
           (in_the_way(shape, tick - margin) || in_the_way(shape, tick + margin));
  });
}

std::optional<int> typical_wait(const Edge& edge, const Map& map) {
  constexpr int samples = 8;
  constexpr Tick sample_ticks = 173;
  if (!edge.timed()) return 0;
  Edge timing{.blackouts = edge.blackouts, .gates = edge.gates};
  // A switch can be touched at any time, so its door only has to stay open for long enough.
  std::erase_if(timing.gates, [&](const Gate& gate) {
    return gate.is_door && map.doors[gate.index].switch_index >= 0 &&
           gate.last < map.doors[gate.index].open_ticks;
  });
  const MapState untouched;
  const std::optional<int> first = wait_for(timing, 0, untouched, map);
  if (!first) return {};
  int total = *first;
  for (int sample = 1; sample < samples; ++sample) {
    total += wait_for(timing, sample * sample_ticks, untouched, map).value_or(longest_wait_ticks);
  }
  return total / samples;
}

}  // namespace rb::nav
