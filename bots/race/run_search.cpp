#include "bots/race/run_search.h"

#include <algorithm>
#include <cmath>
#include <tuple>
#include <unordered_set>
#include <utility>

#include "bots/race/cut_waits.h"

namespace rb::race {
namespace {

constexpr float foresight_seconds = 0.12F;
/// In tiles, as are the next two.
constexpr float cost_of_health = 0.08F;
constexpr float cost_of_visit = 0.8F;
constexpr float cost_of_excess_speed = 0.6F;
constexpr float tiles_of_chance_per_tick = 0.04F;
constexpr float most_tiles_of_chance = 10;
/// The side of a place, in tiles.
constexpr float place_size = 3;
constexpr float rearguard_tiles = 90;
constexpr int most_kept_in_place = 5;
constexpr int wandering_ticks = to_ticks(1.5);
constexpr int least_patience_ticks = to_ticks(15);

std::uint64_t key_of(std::uint64_t key, std::initializer_list<int> parts) {
  for (const int part : parts) key = Random(key + std::uint64_t(part)).next();
  return key;
}

int band(float value, float width) { return int(std::floor(value / width)); }

}  // namespace

int slowest_period(const Map& map) {
  int period = 0;
  for (const Mover& mover : map.movers) period = std::max(period, mover.cycle.period);
  for (const Door& door : map.doors) period = std::max(period, door.cycle.period);
  for (const Hazard& hazard : map.hazards) period = std::max(period, hazard.cycle.period);
  return period;
}

RunSearch::RunSearch(const Terrain& terrain, CourseField& field, const RunStyle& style,
                     std::uint64_t seed)
    : terrain_(terrain),
      field_(field),
      style_(style),
      random_(seed),
      patience_ticks_(least_patience_ticks + 2 * slowest_period(terrain.map())),
      beam_{{Runner(terrain)}} {}

bool RunSearch::step(std::int64_t ticks) {
  if (!field_.prepare()) return true;
  const std::int64_t until = simulated_ticks_ + ticks;
  while (!over_ && simulated_ticks_ < until) {
    try_presses(next_parent_++);
    if (next_parent_ < std::ssize(beam_)) continue;
    if (!found_) advance_beam();
    over_ = found_ || beam_.empty() || ticks_since_new_place_ > patience_ticks_;
  }
  return !over_;
}

void RunSearch::try_presses(int parent) {
  const Kept& from = beam_[parent];
  for (const Press& press : presses_for(from.runner, terrain_, style_.press_ticks)) {
    Runner runner = from.runner;
    simulated_ticks_ += press.ticks;
    if (!play(runner, press, terrain_, style_.turn_rate)) continue;
    const Tick time = runner.map_state.tick;
    if (time > max_run_ticks) continue;
    gates_passed_ = std::max(gates_passed_, runner.gate);
    if (!runner.finished(terrain_.map())) {
      const Candidate candidate = judge(runner, parent, press);
      if (candidate.left < CourseField::far_away) candidates_.push_back(candidate);
    } else if (!found_ || time < found_ticks_) {
      found_ = {from.trail, press};
      found_ticks_ = time;
    }
  }
}

RunSearch::Candidate RunSearch::judge(const Runner& runner, int parent, const Press& press) {
  const Body& body = runner.body;
  const SwitchSet open = open_switches(terrain_.map(), runner.map_state);
  if (distances_for_ != std::pair(runner.gate, open)) {
    distances_for_ = {runner.gate, open};
    distances_ = field_.toward(runner.gate, open);
  }
  const float left = field_.at(*distances_, body.centre());
  // Where it will soon be may lie beyond a wall, so that counts for no more than it could travel.
  const float speed = length(body.velocity);
  const float reach = 2 * speed * foresight_seconds;
  const float ahead = field_.at(*distances_, body.centre() + body.velocity * foresight_seconds);
  const float soon = std::abs(ahead - left) <= 3 * reach ? ahead : left;

  Candidate candidate{parent, press, left, left + soon};
  candidate.place =
      key_of(open, {band(body.position.x, place_size), band(body.position.y, place_size),
                    runner.gate, body.mover, int(body.stance), int(runner.has_rockets())});
  candidate.motion =
      key_of(candidate.place, {band(body.position.x, 0.6F), band(body.position.y, 0.6F),
                               band(body.velocity.x + 2, 4), band(body.velocity.y + 2, 4),
                               int(body.hook.caught()), int(runner.rockets.size())});
  candidate.health = runner.vitals.health;
  candidate.standing = body.grounded() && body.mover < 0 && speed < 1;
  candidate.riding = body.mover >= 0 || body.hook.state == HookState::in_mover;

  const auto visits = visits_.find(candidate.place);
  if (visits != visits_.end()) candidate.score += cost_of_visit * float(visits->second);
  candidate.score += cost_of_health * float(max_health - candidate.health);
  candidate.score += cost_of_excess_speed * std::max(speed - style_.easy_speed, 0.0F);
  if (press.aims()) candidate.score += style_.throw_cost;
  // A beam that is stuck would otherwise try the same things for ever.
  const float restlessness =
      std::min(float(ticks_since_gain_) * tiles_of_chance_per_tick, most_tiles_of_chance);
  candidate.score += (style_.variety + restlessness) * random_.unit();
  return candidate;
}

std::vector<const RunSearch::Candidate*> RunSearch::choose() {
  std::ranges::stable_sort(candidates_, {}, &Candidate::score);
  std::vector<const Candidate*> chosen;
  std::unordered_set<std::uint64_t> motions;
  std::unordered_map<std::uint64_t, int> in_place;
  const int most_in_place = std::min(most_kept_in_place, 1 + style_.width / 6);
  for (const Candidate& candidate : candidates_) {
    if (std::ssize(chosen) == style_.width) break;
    if (in_place[candidate.place] == most_in_place || !motions.insert(candidate.motion).second)
      continue;
    ++in_place[candidate.place];
    chosen.push_back(&candidate);
  }

  const auto reserve = [&](bool Candidate::* kind, const auto& rank) {
    const Candidate* best = nullptr;
    for (const Candidate& candidate : candidates_) {
      if (candidate.*kind && (best == nullptr || rank(candidate) < rank(*best))) best = &candidate;
    }
    if (best != nullptr && std::ranges::count(chosen, best) == 0) chosen.push_back(best);
  };
  const auto furthest = [](const Candidate& one) { return one.left; };
  reserve(&Candidate::standing, furthest);
  reserve(&Candidate::riding, furthest);
  reserve(&Candidate::standing, [](const Candidate& one) { return one.score; });
  reserve(&Candidate::standing,
          [](const Candidate& one) { return std::pair(-one.health, one.left); });
  // The furthest floor may be a trap, so one runner follows some way behind, and stops there when
  // the beam does.
  reserve(&Candidate::standing, [&](const Candidate& one) {
    return std::pair(
        ticks_since_gain_ < wandering_ticks && one.left > least_left_ + rearguard_tiles, -one.left);
  });
  return chosen;
}

void RunSearch::rest(Kept& kept) {
  const Body& body = kept.runner.body;
  kept.swung = kept.swung || body.hook.caught() || body.signalled(signal_bit::wall_jumped);
  if (style_.rest_ticks == 0 || !kept.swung || !body.grounded() || body.hook.out()) return;
  kept.swung = false;
  const Press stand{.ticks =
                        std::uint8_t(random_.between(style_.rest_ticks / 2, style_.rest_ticks))};
  Runner rested = kept.runner;
  const Map& map = terrain_.map();
  if (!play(rested, stand, terrain_, style_.turn_rate) || !rested.body.grounded() ||
      rested.finished(map) || open_switches(map, rested.map_state) != 0) {
    return;
  }
  trails_.push_back({kept.trail, stand});
  kept = {rested, int(trails_.size()) - 1};
}

void RunSearch::advance_beam() {
  ticks_since_gain_ += style_.press_ticks;
  ticks_since_new_place_ += style_.press_ticks;
  std::vector<Kept> next;
  std::unordered_set<std::uint64_t> places;
  for (const Candidate* candidate : choose()) {
    Kept& kept = next.emplace_back(beam_[candidate->parent]);
    play(kept.runner, candidate->press, terrain_, style_.turn_rate);
    trails_.push_back({kept.trail, candidate->press});
    kept.trail = int(trails_.size()) - 1;
    rest(kept);
    if (places.insert(candidate->place).second && visits_[candidate->place]++ == 0) {
      ticks_since_new_place_ = 0;
    }
    if (candidate->left < least_left_ - 1) {
      least_left_ = candidate->left;
      ticks_since_gain_ = 0;
    }
  }
  wandered_ = wandered_ || ticks_since_gain_ > wandering_ticks;
  beam_ = std::move(next);
  candidates_.clear();
  next_parent_ = 0;
}

std::vector<Runner> RunSearch::run() const {
  std::vector<Press> presses;
  if (found_) presses.push_back(found_->press);
  for (int trail = found_ ? found_->before : -1; trail >= 0; trail = trails_[trail].before) {
    presses.push_back(trails_[trail].press);
  }
  std::ranges::reverse(presses);
  std::vector<Runner> played;
  Runner runner(terrain_);
  for (const Press& press : cut_waits(std::move(presses), terrain_, style_.turn_rate)) {
    play(runner, press, terrain_, style_.turn_rate, &played);
  }
  return played;
}

}  // namespace rb::race
