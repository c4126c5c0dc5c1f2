#include "game/view/player_voices.h"

#include <algorithm>

#include "game/view/outfit_art.h"

namespace rb::view {
namespace {

static_assert(int(Utterance::hurt) == emote_count, "a new emote needs its Utterance");
constexpr double seconds_between_cries = 0.5;

std::optional<Utterance> utterance_of(const Event& event) {
  if (const std::optional<Emote> emote = emote_of(event)) return Utterance(*emote);
  if (event.kind == EventKind::hurt) return Utterance::hurt;
  if (event.kind == EventKind::died && event.cause != Cause::forfeit) return Utterance::death;
  return {};
}

}  // namespace

std::vector<PlayerVoice> PlayerVoices::update(const Scene& scene, float seconds) {
  now_ += seconds;
  std::vector<PlayerVoice> voices;
  for (const Event& event : scene.events) {
    const std::optional<Utterance> utterance = utterance_of(event);
    const Seat seat = event.kind == EventKind::emote ? event.actor : event.target;
    const Player* player = scene.state.player(seat);
    if (!utterance || player == nullptr) continue;
    if (utterance == Utterance::hurt && now_ < quiet_until_.at(seat)) continue;
    quiet_until_.at(seat) = now_ + seconds_between_cries;
    // A death replaces the cry for the hit that caused it.
    std::erase_if(voices, [&](const PlayerVoice& voice) { return voice.seat == seat; });
    voices.push_back({seat, voice_sound(player->identity.outfit, *utterance), event.position});
  }
  return voices;
}

}  // namespace rb::view
