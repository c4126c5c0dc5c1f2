#include "game/view/sound_player.h"

#include "engine/core/random.h"
#include "engine/platform/audio.h"
#include "game/movement/view_range.h"

namespace rb::view {
namespace {

constexpr std::array<std::string_view, sound_count> sound_names{
    "menu_move",  "menu_accept", "menu_back",     "menu_refuse",   "chat",          "hit_marker",
    "frag",       "multi_kill",  "streak",        "countdown",     "match_start",   "sudden_death",
    "victory",    "defeat",      "flag_taken",    "flag_dropped",  "flag_returned", "flag_captured",
    "jump",       "wall_jump",   "land",          "step",          "jump_pad",      "hook_fire",
    "hook_catch", "hook_grab",   "hook_glance",   "blaster",       "shotgun",       "rocket",
    "grenade",    "railgun",     "reload",        "weapon_switch", "bounce",        "impact",
    "explosion",  "hurt",        "death",         "sizzle",        "spawn",         "health",
    "armor",      "powerup",     "weapon_pickup", "switch_press",  "door_open",     "door_shut",
    "warning",    "hazard"};

/// A sound of the arena is played at one of these, so that no two shots in a row are alike.
constexpr std::array pitches{1.0F, 0.94F, 1.06F, 0.97F, 1.03F};

}  // namespace

std::string_view sound_name(Sound sound) { return sound_names[int(sound)]; }

struct SoundPlayer::Parts {
  platform::Audio audio;
  std::array<std::vector<int>, sound_count> clips;
  Volumes volumes;
  Random random;
};

SoundPlayer::SoundPlayer(const std::filesystem::path& assets) : parts_(std::make_unique<Parts>()) {
  for (int sound = 0; sound < sound_count; ++sound) {
    const platform::Wave wave =
        platform::load_wave(assets / "sounds" / (std::string(sound_names[sound]) + ".wav"));
    for (const float pitch :
         std::span(pitches).first(Sound(sound) < Sound::jump ? 1 : pitches.size())) {
      parts_->clips[sound].push_back(parts_->audio.add(resampled(wave, pitch)));
    }
  }
}

SoundPlayer::~SoundPlayer() = default;
const std::string& SoundPlayer::device_error() const { return parts_->audio.device_error(); }
void SoundPlayer::set_volumes(const Volumes& volumes) { parts_->volumes = volumes; }

void SoundPlayer::play(Sound sound) {
  parts_->audio.play(parts_->clips[int(sound)].front(),
                     parts_->volumes.master * parts_->volumes.interface, 0);
}

void SoundPlayer::play_at(Sound sound, Vec2 offset, float gain) {
  constexpr float full_range = 5;
  const float nearness =
      std::min((hearing_range - length(offset)) / (hearing_range - full_range), 1.0F);
  if (nearness <= 0) return;
  const std::vector<int>& clips = parts_->clips[int(sound)];
  parts_->audio.play(clips[parts_->random.below(int(clips.size()))],
                     gain * nearness * nearness * parts_->volumes.master * parts_->volumes.world,
                     std::clamp(offset.x / (view_size.x / 2), -0.85F, 0.85F));
}

}  // namespace rb::view
