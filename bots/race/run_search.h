// Searches for the buttons of a whole run, a few ticks at a time, through the real simulation.
#pragma once

#include <cstdint>
#include <memory>
#include <unordered_map>
#include <vector>

#include "bots/race/course_field.h"
#include "bots/race/runner.h"
#include "engine/core/random.h"

namespace rb::race {

/// How hard a search tries, and how well its runner plays.
struct RunStyle {
  int width = 40;       ///< Runners kept after each press.
  int press_ticks = 6;  ///< Between one decision and the next.
  int turn_rate = 320;  ///< Tenths of a degree that the aim turns in a tick.
  /// Going faster than this counts against a runner, in tiles a second.
  float easy_speed = 1000;
  float throw_cost = 0;  ///< Tiles that a throw of the hook must gain to be worth making.
  int rest_ticks = 0;    ///< At most, that it stands to look about after it lands from a swing.
  float variety = 0;     ///< Up to this many tiles are added to each estimate, at random.
};

/// The ticks that the map's slowest machine takes to come round; 0 when it has none.
int slowest_period(const Map& map);

/// A beam search. It tries every press on each of its runners, and keeps those with the least of
/// the course left. Places count as further the longer the beam stays in them, so it spreads out of
/// a dead end, and it always keeps some runners on safe ground, from where they can wait for
/// machinery.
class RunSearch {
 public:
  /// The terrain must be a course. It and the field must outlive the search.
  RunSearch(const Terrain& terrain, CourseField& field, const RunStyle& style, std::uint64_t seed);

  /// Simulates about this many ticks. Returns false when the search is over. The result does not
  /// depend on how the work is divided.
  bool step(std::int64_t ticks);

  bool found() const { return found_.has_value(); }
  /// The runner after each tick of the run that was found.
  std::vector<Runner> run() const;
  /// Whether the beam had to spread out or wait, so that the run may have wasted time.
  bool wandered() const { return wandered_; }
  /// The most gates that any runner has passed.
  int gates_passed() const { return gates_passed_; }

 private:
  struct Kept {
    Runner runner;
    int trail = -1;      ///< Its last press, in `trails_`.
    bool swung = false;  ///< Since it last rested.
  };
  struct Trail {
    int before = -1;
    Press press;
  };
  struct Candidate {
    int parent = 0;
    Press press;
    float left = 0;   ///< Of the course.
    float score = 0;  ///< Lower is better.
    std::uint64_t place = 0;
    std::uint64_t motion = 0;
    int health = 0;
    bool standing = false;
    bool riding = false;
  };

  void try_presses(int parent);
  Candidate judge(const Runner& runner, int parent, const Press& press);
  std::vector<const Candidate*> choose();
  void advance_beam();
  void rest(Kept& kept);

  const Terrain& terrain_;
  CourseField& field_;
  RunStyle style_;
  Random random_;
  int patience_ticks_;

  std::vector<Kept> beam_;
  int next_parent_ = 0;
  std::vector<Candidate> candidates_;
  std::vector<Trail> trails_;
  /// For each place, after how many presses the beam has been there.
  std::unordered_map<std::uint64_t, int> visits_;
  std::pair<int, SwitchSet> distances_for_{-1, 0};
  std::shared_ptr<const CourseField::Distances> distances_;

  std::int64_t simulated_ticks_ = 0;
  float least_left_ = CourseField::far_away;
  int ticks_since_gain_ = 0;
  int ticks_since_new_place_ = 0;
  int gates_passed_ = 0;
  bool wandered_ = false;
  bool over_ = false;
  std::optional<Trail> found_;
  Tick found_ticks_ = 0;
};

}  // namespace rb::race
