#include "bots/nav/search.h"

#include <deque>
#include <queue>
#include <unordered_set>

#include "engine/core/random.h"

namespace rb::nav {
namespace {

constexpr int press_ticks = 8;
constexpr int first_pull_ticks = 14;
constexpr int longest_leap_ticks = 45;
/// The rank of a trial, in tiles of distance, rises by this for each tick and hold spent.
constexpr float tiles_per_tick = 0.05F;
constexpr float tiles_per_hold = 0.35F;
constexpr float tiles_per_damage = 0.3F;
constexpr int hook_fan_degrees = 24;

class Search {
 public:
  Search(const SearchTerms& terms, TrialRunner& runner) : terms_(terms), runner_(runner) {}

  void run(std::span<const Trial> starts) {
    const std::int64_t last_tick = runner_.simulator().ticks() + terms_.budget_ticks;
    for (const Trial& start : starts) enqueue(start);
    while (!open_.empty() && runner_.simulator().ticks() < last_tick && !terms_.satisfied()) {
      const Trial& trial = trials_[open_.top().second];
      open_.pop();
      expand(trial);
    }
  }

 private:
  /// Equal for trials that count as the same.
  std::uint64_t cell_of(const Trial& trial) const {
    const Body& body = trial.body();
    const auto band = [](float speed) {
      return std::uint64_t(std::clamp(speed / 8 + 4.5F, 0.F, 8.F));
    };
    const auto slot = [&](float place) {
      return std::uint64_t(std::max(place / terms_.grain, 0.F));
    };
    const std::uint64_t anchor = body.hook.caught() ? 1 + (slot(body.hook.tip.x / 2) & 0xFF) : 0;
    const bool resting = body.grounded() || body.stance == Stance::climbing;
    const std::uint64_t time = terms_.waits && resting ? trial.sim_body.tick / press_ticks : 0;
    return slot(body.position.x) | slot(body.position.y) << 12 | band(body.velocity.x) << 24 |
           band(body.velocity.y) << 28 | std::uint64_t(body.stance) << 32 | anchor << 34 |
           std::uint64_t(trial.triggers.pickup + 1) << 43 | time << 55;
  }

  void enqueue(const Trial& trial) {
    const float rank = terms_.distance(trial) + trial.ticks * tiles_per_tick +
                       trial.hold_count * tiles_per_hold + trial.sim_body.damage * tiles_per_damage;
    open_.emplace(rank, trials_.size());
    trials_.push_back(trial);
  }

  void keep_if_new(const Trial& trial) {
    if (trial.body().hook.state == HookState::spent || !seen_.insert(cell_of(trial)).second) return;
    if (terms_.on_progress) terms_.on_progress(trial);
    enqueue(trial);
  }

  void branch(Trial trial, int ticks, Buttons buttons) {
    if (runner_.hold(trial, ticks, buttons)) keep_if_new(trial);
  }

  void branch_hooks(const Trial& trial, Buttons keep) {
    const int skew = random_.below(hook_fan_degrees);
    for (int degrees = skew - 30; degrees < 210; degrees += hook_fan_degrees) {
      const Aim aim = aim_toward(1, degrees);
      const int turning = trial.ticks == 0 && terms_.aimed_beforehand
                              ? 0
                              : std::abs(turn_between(trial.aim, aim)) / terms_.turn_rate;
      if (!runner_.simulator().anchor(trial.sim_body, aim)) continue;
      Trial ready = trial;
      if (turning > 0 && !runner_.hold(ready, turning, trial.buttons())) continue;
      ready.aim = aim;
      branch(ready, first_pull_ticks, keep | button::hook | button::toward(sign(direction(aim).x)));
    }
  }

  void branch_jumps(const Trial& trial, int wall) {
    Trial ready = trial;
    if (trial.body().jump_held && !runner_.hold(ready, 1, button::toward(wall))) return;
    for (const int side : {-1, 0, 1}) {
      if (wall == 0 || side == -wall)
        branch(ready, press_ticks, button::jump | button::toward(side));
    }
  }

  void branch_ladders(const Trial& trial, Buttons keep) {
    const Body& body = trial.body();
    const bool at_ladder = ladder_beside(body, runner_.simulator().terrain()) != nullptr;
    if (at_ladder || body.grounded()) branch(trial, 2 * press_ticks, button::down);
    if (at_ladder) branch(trial, 2 * press_ticks, button::up);
    if (at_ladder || body.stance != Stance::airborne || !trial.triggers.had(Stance::climbing))
      return;
    // It has leapt off one ladder, and a press could carry it past the next.
    const auto climbing = [](const Body& now) { return now.stance == Stance::climbing; };
    Trial leap = trial;
    const Buttons onward = keep | button::up | button::toward(sign(body.velocity.x));
    if (runner_.hold_until(leap, longest_leap_ticks, onward, climbing)) keep_if_new(leap);
  }

  void expand(const Trial& trial) {
    const Body& body = trial.body();
    const Buttons keep = body.jump_rising && body.jump_held ? button::jump : 0;
    for (const int side : {-1, 0, 1}) {
      if (body.hook.out()) branch(trial, press_ticks, button::hook | button::toward(side));
      branch(trial, press_ticks, keep | button::toward(side));
    }
    if (body.hook.state == HookState::stowed) branch_hooks(trial, keep);
    const int pushing = Input{trial.buttons()}.side();
    if (body.coyote_ticks > 0 || body.grounded() || body.stance == Stance::climbing) {
      branch_jumps(trial, 0);
    } else if (pushing != 0 && body.velocity.x == 0) {
      branch_jumps(trial, pushing);
    }
    branch_ladders(trial, keep);
  }

  using Entry = std::pair<float, std::size_t>;

  const SearchTerms& terms_;
  TrialRunner& runner_;
  Random random_;
  std::deque<Trial> trials_;
  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open_;
  std::unordered_set<std::uint64_t> seen_;
};

}  // namespace

void search(std::span<const Trial> starts, const SearchTerms& terms, TrialRunner& runner) {
  Search(terms, runner).run(starts);
}

}  // namespace rb::nav
