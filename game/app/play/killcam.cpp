#include "game/app/play/killcam.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "game/view/view_math.h"
#include "game/world/race.h"
#include "game/world/tuning.h"

namespace rb::app {
namespace {

/// In seconds: how long the live scene stays, and how much is shown on either side of the frag.
struct ReplayTiming {
  double delay = 0;
  double before = 0;
  double after = 0;
};
constexpr ReplayTiming respawning_timing{0.25, 0.85, 0.3};
constexpr ReplayTiming out_of_round_timing{0.7, 2, 0.6};
constexpr ReplayTiming last_frag_timing{0.5, 1.2, 0.35};
static_assert(respawning_timing.delay + respawning_timing.before + respawning_timing.after <
                  to_seconds(match_tuning.respawn_ticks),
              "the killcam must end before the respawn");

constexpr float slow_motion_speed = 0.3F;
/// Results that are shorter than this are left to be read.
constexpr int shortest_results_for_replay = to_ticks(7);
constexpr double keyframe_seconds = 0.03;
constexpr double history_seconds = 2.1;
constexpr double clip_seconds_after = 0.7;
constexpr std::size_t max_keyframes = 256;
constexpr std::size_t max_keyframe_events = 512;
/// What has gone further than this between two keyframes was teleported.
constexpr float longest_keyframe_step = 5;

void blend_player(Player& player, const Player* later, float share) {
  if (later == nullptr || !player.known || !later->known || later->life != player.life) return;
  Body& body = player.body;
  if (distance(body.position, later->body.position) > longest_keyframe_step) return;
  body.position = mix(body.position, later->body.position, share);
  if (body.hook.out() && later->body.hook.out())
    body.hook.tip = mix(body.hook.tip, later->body.hook.tip, share);
  Aim& aim = player.input.aim;
  aim = turned(aim, int(float(turn_between(aim, later->input.aim)) * share));
}

/// Moves all that can move by `share` of the way to a state that is `seconds` later.
void blend_state(WorldState& state, const WorldState& later, float share, float seconds) {
  for (Seat seat = 0; seat < std::ssize(state.players); ++seat)
    blend_player(state.players[seat], later.player(seat), share);
  for (Projectile& shot : state.projectiles) {
    const auto same = std::ranges::find_if(later.projectiles, [&](const Projectile& other) {
      return other.owner == shot.owner && other.fired_at == shot.fired_at;
    });
    const Vec2 end =
        same != later.projectiles.end() ? same->position : shot.position + shot.velocity * seconds;
    shot.position = mix(shot.position, end, share);
  }
  for (std::size_t i = 0; i < std::min(state.flags.size(), later.flags.size()); ++i) {
    if (state.flags[i].place == later.flags[i].place)
      state.flags[i].position = mix(state.flags[i].position, later.flags[i].position, share);
  }
}

bool is_in_sight(const WorldState& state, Seat seat) {
  return state.player(seat) != nullptr && state.player(seat)->known;
}

bool is_frag(const Event& event) {
  return event.kind == EventKind::died && event.actor != no_seat && event.actor != event.target;
}

}  // namespace

void Killcam::record(const Scene& live) {
  for (const Event& event : live.events) {
    if (unrecorded_.size() < max_keyframe_events) unrecorded_.push_back(event);
  }
  const bool fragged = std::ranges::any_of(live.events, is_frag);
  if (!fragged && !history_.empty() && now_ - history_.back()->time < keyframe_seconds) return;
  history_.push_back(std::make_shared<const Keyframe>(
      Keyframe{now_, live.state, live.fraction, std::exchange(unrecorded_, {})}));
  while (history_.size() > max_keyframes || history_.front()->time < now_ - history_seconds)
    history_.pop_front();
  for (Clip* clip : {own_death_.get(), last_frag_.get()}) {
    if (clip != nullptr && clip->keyframes.back()->time < clip->frag_time + clip_seconds_after &&
        clip->keyframes.size() < 2 * max_keyframes)
      clip->keyframes.push_back(history_.back());
  }
  for (const Event& event : live.events) {
    if (is_frag(event)) note_frag(event, live);
  }
}

void Killcam::note_frag(const Event& frag, const Scene& live) {
  const Player* killer = live.state.player(frag.actor);
  const WorldState& just_before = history_[history_.size() > 1 ? history_.size() - 2 : 0]->state;
  last_frag_.reset();
  if (killer == nullptr || !is_in_sight(just_before, frag.target)) return;
  const Clip clip{history_, now_, frag.actor, frag.target, killer->identity.name};
  last_frag_ = std::make_shared<Clip>(clip);
  if (frag.target == live.self && is_in_sight(just_before, frag.actor))
    own_death_ = std::make_shared<Clip>(clip);
}

void Killcam::start(std::shared_ptr<const Clip> clip, bool slow, double before, double after) {
  const Keyframes& keyframes = clip->keyframes;
  const double time = std::max(clip->frag_time - before, keyframes.front()->time);
  const auto next = std::size_t(
      std::ranges::upper_bound(keyframes, time, {}, [](const auto& each) { return each->time; }) -
      keyframes.begin());
  const double end = clip->frag_time + after;
  playback_ = Playback{std::move(clip), slow, time, end, next};
  cut_ = true;
  advance(0);
}

void Killcam::start_if_due(const Scene& live, KillcamOptions options) {
  if (finished_at_) {
    if (!last_frag_ || now_ < *finished_at_ + last_frag_timing.delay) return;
    std::shared_ptr<const Clip> clip = std::exchange(last_frag_, nullptr);
    if (options.last_frag && live.rules.results_ticks >= shortest_results_for_replay)
      start(std::move(clip), true, last_frag_timing.before, last_frag_timing.after);
    return;
  }
  const ReplayTiming& timing =
      live.state.round.number > 0 ? out_of_round_timing : respawning_timing;
  if (!own_death_ || now_ < own_death_->frag_time + timing.delay) return;
  const Player* self = live.state.player(live.self);
  std::shared_ptr<const Clip> clip = std::exchange(own_death_, nullptr);
  if (options.own_deaths && self != nullptr && !self->alive)
    start(std::move(clip), false, timing.before, timing.after);
}

void Killcam::advance(float seconds) {
  if (!playback_) return;
  Playback& playback = *playback_;
  const Clip& clip = *playback.clip;
  playback.time += seconds * speed();
  playback.age += seconds;
  scene_.events.clear();
  for (; playback.next < clip.keyframes.size() &&
         clip.keyframes[playback.next]->time <= playback.time;
       ++playback.next) {
    const std::vector<Event>& events = clip.keyframes[playback.next]->events;
    scene_.events.insert(scene_.events.end(), events.begin(), events.end());
  }
  const Keyframe& before = *clip.keyframes[playback.next - 1];
  scene_.state = before.state;
  double ticks = before.fraction;
  if (playback.next < clip.keyframes.size()) {
    const Keyframe& after = *clip.keyframes[playback.next];
    const double span = after.time - before.time;
    const double share = (playback.time - before.time) / span;
    blend_state(scene_.state, after.state, float(share), float(span));
    ticks += share * (double(after.state.tick() - before.state.tick()) + after.fraction - ticks);
  }
  scene_.state.map_state.tick += Tick(std::floor(ticks));
  scene_.fraction = view::fract(ticks);
  scene_.viewer = is_in_sight(scene_.state, clip.killer) ? clip.killer : clip.victim;
}

void Killcam::update(const Scene& live, float seconds, bool skip, KillcamOptions options) {
  if (scene_.terrain != live.terrain) {
    *this = {};
    scene_ = {live.terrain, live.rules};
  }
  cut_ = false;
  if (is_race(live.rules.mode) || has_walkers(live.rules.mode)) return;
  scene_.self = live.self;
  now_ += seconds;
  record(live);
  if (!finished_at_ && is_finished(live.state.phase)) finished_at_ = now_;
  if (!playback_) {
    start_if_due(live, options);
    return;
  }
  const Player* self = live.state.player(live.self);
  const bool needed_live = !playback_->slow && (self == nullptr || self->alive || finished_at_);
  if (skip || needed_live || playback_->time >= playback_->end) {
    playback_.reset();
    cut_ = true;
  }
  advance(seconds);
}

float Killcam::speed() const {
  if (!playback_ || !playback_->slow) return 1;
  const auto until_frag = float(playback_->clip->frag_time - playback_->time);
  return mix(1.0F, slow_motion_speed, view::smoothstep(0.6F, 0.2F, until_frag));
}

void Killcam::draw(const HudContext& hud, const KeyLabel& label) const {
  if (!playback_) return;
  Painter& paint = hud.paint;
  Box area = paint.canvas();
  const float height = std::max(area.size().y * 0.085F, 38.0F);
  // The flash tells the eye that the picture has jumped.
  paint.fill(area, ink::text.faded(0.35F * saturate(1 - playback_->age / 0.15F)));
  paint.fill(cut_bottom(area, height), ink::night);
  const Box bar = cut_top(area, height);
  paint.fill(bar, ink::night);
  const Colour colour = playback_->slow ? ink::gold : ink::bad;
  Box words = inset(bar, 18, 0);
  paint.disc(cut_left(words, 14, 8).centre(), 7, colour);
  words.max.x -= 16 + paint.text(right_of(words), fmt::format("{} skips", label(Action::jump)),
                                 {type::label, ink::dim, Align::right, 160});
  words.min.x += 12 + paint.text(left_of(words), playback_->slow ? "FINAL FRAG" : "KILLCAM",
                                 {type::heading, colour});
  paint.text(left_of(words), playback_->clip->killer_name,
             {type::large, ink::text, Align::left, words.size().x});
}

}  // namespace rb::app
