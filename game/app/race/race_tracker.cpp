#include "game/app/race/race_tracker.h"

#include <algorithm>
#include <cmath>
#include <string>
#include <utility>

#include "game/map/codec.h"
#include "game/world/race.h"

namespace rb::app {
namespace {

/// A body that moves further than this in a tick has been teleported, or has respawned.
constexpr float longest_ghost_step = 3;

/// Nothing while the racer was dead. After its finish it stays at the goal.
std::optional<view::Ghost> ghost_at(const VerifiedRun& run, float clock, view::Ghost::Kind kind,
                                    std::string label) {
  const int last = int(run.frames.size()) - 1;
  const int tick = std::clamp(int(clock), 0, last);
  const Actor& from = run.frames[tick];
  const Actor& to = run.frames[std::min(tick + 1, last)];
  if (!from.alive || clock > float(last + ticks_per_second)) return {};
  view::Ghost ghost{kind, std::move(label), from.body, from.input.aim};
  if (distance(from.body.position, to.body.position) < longest_ghost_step) {
    const float fraction = clock - std::floor(clock);
    ghost.body.position = mix(from.body.position, to.body.position, fraction);
    if (from.body.hook.out() && to.body.hook.out())
      ghost.body.hook.tip = mix(from.body.hook.tip, to.body.hook.tip, fraction);
  }
  return ghost;
}

}  // namespace

void record_course(progress::ProfileStore& profile, const Map& course, std::uint64_t hash,
                   int ticks, const VerifiedRun* bot) {
  const Medal medal = bot != nullptr ? medal_for(ticks, bot->ticks) : Medal::none;
  const progress::Profile gain{.courses = {{hash, {course.title, ticks, medal}}}};
  const auto& known = profile.profile().courses;
  const auto before = known.find(hash);
  if (before == known.end() || ticks < before->second.ticks || medal > before->second.medal)
    profile.record(gain);
}

void RaceTracker::enter(const Scene& scene) {
  course_ = scene.terrain;
  records_ = {};
  best_ = rival_ = bot_ = nullptr;
  if (!is_race(scene.rules.mode)) return;
  hash_ = map_hash(course_->map());
  if (std::optional<VerifiedRun> stored = best_runs_.load(course_))
    best_ = std::make_shared<const VerifiedRun>(std::move(*stored));
}

void RaceTracker::take_finished(const RaceRun& run) {
  // The news of a run on the last map may come after the next has begun.
  if (run.map_hash != hash_) return;
  std::optional<VerifiedRun> faster = best_runs_.offer(course_, run);
  if (!faster) return;
  profile_.record({.career = {.finishes = 1}});
  if (best_ && best_->ticks <= faster->ticks) return;
  best_ = std::make_shared<const VerifiedRun>(std::move(*faster));
  record_course(profile_, course_->map(), hash_, best_->ticks, bot_.get());
}

void RaceTracker::place_ghosts(const Scene& scene, const Racer& racer) {
  // A finished racer's stopwatch stands still, but the ghosts run on.
  const float clock =
      racer.stage == RunStage::ready
          ? 0
          : std::max(float(scene.state.tick() - racer.started_at) + scene.fraction, 0.0F);
  const auto add = [&](const VerifiedRun* run, view::Ghost::Kind kind, const char* label) {
    if (run == nullptr) return;
    if (auto ghost = ghost_at(*run, clock, kind, label)) records_.ghosts.push_back(*ghost);
  };
  add(rival_.get(), view::Ghost::Kind::best, "Your best");
  add(bot_.get(), view::Ghost::Kind::bot, "Bot");
}

void RaceTracker::update(const Scene& scene, Seat seat, std::span<const RaceRun> finished) {
  if (scene.terrain != course_) enter(scene);
  if (!is_race(scene.rules.mode)) return;
  for (const RaceRun& run : finished) take_finished(run);
  if (!bot_) {
    bot_ = bot_runs_.ask(course_->map(), hash_).run;
    if (bot_) records_.bot_ticks = bot_->ticks;
    if (bot_ && best_) record_course(profile_, course_->map(), hash_, best_->ticks, bot_.get());
  }
  records_.ghosts.clear();
  const Racer* racer = scene.state.racer(seat);
  if (racer == nullptr || scene.state.players[seat].spectating) return;
  if (racer->stage != RunStage::finished && rival_ != best_) {
    rival_ = best_;
    records_.best_splits = rival_->splits;
    records_.best_splits.push_back(rival_->ticks);
  }
  if (!is_finished(scene.state.phase)) place_ghosts(scene, *racer);
}

}  // namespace rb::app
