#include "game/view/crowd_voices.h"

#include <cstdlib>
#include <utility>

#include "game/movement/view_range.h"

namespace rb::view {
namespace {

/// A civilian always screams in the same voice.
Sound scream_of(int index) { return Sound(int(Sound::scream_low) + index % 3); }

}  // namespace

void CrowdVoices::offer(Kind kind, Sound sound, Vec2 position) {
  std::optional<WalkerVoice>& best = offers_[kind];
  const float range = best ? distance(best->position, listener_) : hearing_range * 0.7F;
  if (distance(position, listener_) < range) best = WalkerVoice{sound, position};
}

void CrowdVoices::offer_event(const Event& event, const WorldState& state) {
  using enum EventKind;
  if (!is_walker(event.target)) return;
  const Walker* walker = state.walker(event.target);
  const bool civilian = walker != nullptr && walker->kind == WalkerKind::civilian;
  const Vec2 at = event.position;
  if (event.kind == civilian_turned) offer(turn, Sound::turn, at);
  if (event.kind == civilian_rescued) offer(cheer, Sound::cheer, at);
  if (event.kind == hook_caught && civilian) offer(yelp, Sound::yelp, at);
  if (event.kind == hurt && !civilian) offer(hit, Sound::zombie_hit, at);
  if (event.kind == walker_died)
    offer(death, event.amount == 1 ? Sound::zombie_death : scream_of(walker_index(event.target)),
          at);
}

void CrowdVoices::offer_walkers(const WorldState& state) {
  constexpr float groans_a_second = 0.25F;
  constexpr float screams_a_second = 0.3F;
  const auto seconds = float(to_seconds(std::clamp<Tick>(state.tick() - tick_, 0, 6)));
  for (int index = 0; index < std::min(int(state.walkers.size()), max_walkers); ++index) {
    const Walker& walker = state.walkers[index];
    const bool panicking = walker.kind == WalkerKind::civilian && walker.input.panicking;
    if (panicking && (!panicking_[index] || random_.chance(screams_a_second * seconds)))
      offer(scream, scream_of(index), walker.body.position);
    panicking_[index] = panicking;
    if (walker.kind == WalkerKind::zombie && walker.dazed_ticks == 0 &&
        random_.chance(groans_a_second * seconds))
      offer(groan, index % 2 == 0 ? Sound::groan_low : Sound::groan_high, walker.body.position);
  }
}

std::vector<WalkerVoice> CrowdVoices::update(const Scene& scene, Vec2 listener) {
  constexpr std::array<int, kind_count> pauses{to_ticks(0.6), to_ticks(0.3), to_ticks(0.7),
                                               to_ticks(1.6), to_ticks(0.7), to_ticks(0.12),
                                               to_ticks(0.25)};
  const Tick now = scene.state.tick();
  listener_ = listener;
  for (const Event& event : scene.events) offer_event(event, scene.state);
  if (!is_finished(scene.state.phase)) offer_walkers(scene.state);
  tick_ = now;
  std::vector<WalkerVoice> voices;
  for (int kind = 0; kind < kind_count; ++kind) {
    const std::optional<WalkerVoice> voice = std::exchange(offers_[kind], std::nullopt);
    if (!voice || (last_heard_[kind] && std::abs(now - *last_heard_[kind]) < pauses[kind]))
      continue;
    last_heard_[kind] = now;
    voices.push_back(*voice);
  }
  return voices;
}

}  // namespace rb::view
