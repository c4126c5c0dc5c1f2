#include "tools/libraries/tournament/reference_run.h"

#include <algorithm>
#include <array>
#include <queue>
#include <set>

#include "game/weapons/pickups.h"

namespace rb::tool {
namespace {

constexpr int press_ticks = 10;
constexpr int hook_angles = 9;
enum class PressKind : std::uint8_t { nothing, jump, down, keep_hook, new_hook };
constexpr int presses_per_side = int(PressKind::new_hook) + hook_angles;
constexpr int press_count = 3 * presses_per_side;

constexpr float arrival_range = 1;
constexpr float foresight_seconds = 0.1F;
constexpr int stalled_presses = 18;
constexpr float far_away = 1e9F;

/// The distance from each tile to the goal, through tiles that are neither ground nor lava.
class OpenDistances {
 public:
  OpenDistances(const Map& map, Vec2 goal)
      : map_(map), goal_(goal), distances_(map.tiles.size(), far_away) {
    using Entry = std::pair<float, int>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> queue;
    const int goal_x = std::clamp(int(goal.x), 0, map.width - 1);
    const int goal_y = std::clamp(int(goal.y), 0, map.height - 1);
    queue.emplace(0, goal_y * map.width + goal_x);
    while (!queue.empty()) {
      const auto [so_far, tile] = queue.top();
      queue.pop();
      if (distances_[tile] != far_away) continue;
      distances_[tile] = so_far;
      const int x = tile % map.width;
      const int y = tile / map.width;
      for (int dy = -1; dy <= 1; ++dy) {
        for (int dx = -1; dx <= 1; ++dx) {
          const int next = tile + dy * map.width + dx;
          if (open(x + dx, y + dy) && open(x + dx, y) && open(x, y + dy) &&
              distances_[next] == far_away) {
            queue.emplace(so_far + length({float(dx), float(dy)}), next);
          }
        }
      }
    }
  }

  /// far_away for a point inside ground, or outside the map.
  float at(Vec2 point) const {
    const int x = int(std::floor(point.x));
    const int y = int(std::floor(point.y));
    if (!open(x, y)) return far_away;
    if (distances_[y * map_.width + x] < 2) return distance(point, goal_);
    float best = far_away;
    for (int ny = y - 1; ny <= y + 1; ++ny) {
      for (int nx = x - 1; nx <= x + 1; ++nx) {
        if (!open(nx, ny) || !open(nx, y) || !open(x, ny)) continue;
        const Vec2 centre{float(nx) + 0.5F, float(ny) + 0.5F};
        best = std::min(best, distances_[ny * map_.width + nx] + distance(point, centre));
      }
    }
    return best;
  }

 private:
  bool open(int x, int y) const {
    return x >= 0 && y >= 0 && x < map_.width && y < map_.height && !is_block(map_.tile(x, y)) &&
           map_.tile(x, y) != Tile::lava;
  }

  const Map& map_;
  Vec2 goal_;
  std::vector<float> distances_;
};

struct Runner {
  Body body;
  Aim aim;
  int health = max_health;
  MapState map_state;
  std::vector<std::uint8_t> presses;
};

struct PressResult {
  int ticks = 0;
  bool arrived = false;
  bool useless = false;  ///< The runner died, or the press would repeat another.
};

/// Holds one press, and appends its inputs to `inputs` if that is given.
PressResult hold_press(Runner& runner, int press, const Terrain& terrain, const RunRequest& request,
                       std::vector<Input>* inputs = nullptr) {
  const int choice = press % presses_per_side;
  const auto kind = PressKind(std::min(choice, int(PressKind::new_hook)));
  const Aim hook_aim = turned({}, 100 + 200 * (choice - int(PressKind::new_hook)));
  Body& body = runner.body;
  if (kind == PressKind::keep_hook && !body.hook.out()) return {.useless = true};
  Surroundings around{runner.map_state, {}};
  PressResult result;
  while (result.ticks < press_ticks && !result.arrived) {
    Input input{button::toward(press / presses_per_side - 1), runner.aim};
    // A button must come up before it can act again.
    const bool first = result.ticks++ == 0;
    if (kind == PressKind::jump && !(first && body.jump_held && !body.jump_rising)) {
      input.buttons |= button::jump;
    }
    if (kind == PressKind::down) input.buttons |= button::down;
    if (kind == PressKind::keep_hook) input.buttons |= button::hook;
    if (kind == PressKind::new_hook) {
      input.aim = runner.aim = turned_toward(runner.aim, hook_aim, request.turn_rate);
      if (input.aim == hook_aim && !(first && body.hook.state != HookState::stowed)) {
        input.buttons |= button::hook;
      }
    }
    step_in_place(body, input, terrain, around);
    ++around.map_state.tick;
    if (body.signalled(signal_bit::on_switch)) {
      touch_switches(terrain.map(), body_box(body.position), around.map_state);
    }
    if (body.signalled(signal_bit::landed)) runner.health -= fall_damage(body.impact);
    if (inputs != nullptr) inputs->push_back(input);
    if (body.life_state != LifeState::alive || runner.health <= 0) return {.useless = true};
    result.arrived = distance(body.position, request.to) <= arrival_range;
  }
  runner.map_state = around.map_state;
  return result;
}

float score_of(const Body& body, const OpenDistances& distances) {
  const float now = distances.at(body.centre());
  const float soon = distances.at(body.centre() + body.velocity * foresight_seconds);
  return now + (soon < far_away ? soon : now);
}

/// Bodies that agree in this are as good as one, and the beam keeps only the best of them.
std::array<int, 5> rough_state(const Body& body) {
  return {int(body.position.x * 2), int(body.position.y * 2), int(std::floor(body.velocity.x / 4)),
          int(std::floor(body.velocity.y / 4)), int(body.hook.caught())};
}

struct Candidate {
  float score = 0;
  int parent = 0;
  int press = 0;
  std::array<int, 5> state{};
};

std::vector<Input> inputs_of(Runner runner, const std::vector<std::uint8_t>& presses,
                             const Terrain& terrain, const RunRequest& request) {
  std::vector<Input> inputs;
  for (const int press : presses) hold_press(runner, press, terrain, request, &inputs);
  return inputs;
}

}  // namespace

std::optional<std::vector<Input>> find_reference_run(const Terrain& terrain,
                                                     const RunRequest& request) {
  const OpenDistances distances(terrain.map(), body_box(request.to).centre());
  Runner start;
  start.map_state.tick = request.first_tick;
  start.body = body_at(request.from, terrain, start.map_state);
  std::vector<Runner> beam{start};
  float best_score = far_away;
  for (int stalled = 0; stalled < stalled_presses && !beam.empty(); ++stalled) {
    std::vector<Candidate> candidates;
    std::vector<std::uint8_t> winner;
    int winner_ticks = press_ticks + 1;
    for (int parent = 0; parent < int(beam.size()); ++parent) {
      const Runner& from = beam[parent];
      for (int press = 0; press < press_count; ++press) {
        Runner runner{from.body, from.aim, from.health, from.map_state, {}};
        const PressResult result = hold_press(runner, press, terrain, request);
        if (result.useless) continue;
        if (result.arrived && result.ticks < winner_ticks) {
          winner_ticks = result.ticks;
          winner = from.presses;
          winner.push_back(std::uint8_t(press));
        }
        candidates.push_back(
            {score_of(runner.body, distances), parent, press, rough_state(runner.body)});
      }
    }
    if (!winner.empty()) return inputs_of(start, winner, terrain, request);

    std::ranges::stable_sort(candidates, {}, &Candidate::score);
    std::vector<Runner> next;
    std::set<std::array<int, 5>> kept;
    for (const Candidate& candidate : candidates) {
      if (std::ssize(next) == request.beam_width) break;
      if (!kept.insert(candidate.state).second) continue;
      Runner& runner = next.emplace_back(beam[candidate.parent]);
      hold_press(runner, candidate.press, terrain, request);
      runner.presses.push_back(std::uint8_t(candidate.press));
    }
    beam = std::move(next);
    if (!candidates.empty() && candidates.front().score < best_score - 1) {
      best_score = candidates.front().score;
      stalled = -1;
    }
  }
  return {};
}

}  // namespace rb::tool
