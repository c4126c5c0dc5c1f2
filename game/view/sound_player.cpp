#include "game/view/sound_player.h"

#include "engine/core/random.h"
#include "engine/platform/audio.h"
#include "game/movement/view_range.h"
#include "game/music/music_mixer.h"
#include "game/view/voices.h"

namespace rb::view {
namespace {

static_assert(music::sample_rate == platform::audio_rate);
/// The music ducks under an announcement that is at least this long.
constexpr float big_moment_seconds = 0.6F;

constexpr std::array<std::string_view, sound_count> sound_names{
    "menu_move",     "menu_accept",   "menu_back",     "menu_refuse",   "chat",
    "hit_marker",    "frag",          "multi_kill",    "streak",        "countdown",
    "match_start",   "sudden_death",  "victory",       "defeat",        "flag_taken",
    "flag_dropped",  "flag_returned", "flag_captured", "lead_taken",    "lead_lost",
    "match_point",   "round_start",   "round_won",     "round_lost",    "arena_closing",
    "outside_arena", "run_start",     "run_restart",   "checkpoint",    "split_ahead",
    "split_behind",  "finish",        "new_best",      "siren",         "radio",
    "boarding",      "rescued",       "jump",          "wall_jump",     "land",
    "step",          "jump_pad",      "hook_fire",     "hook_catch",    "hook_grab",
    "hook_glance",   "blaster",       "shotgun",       "rocket",        "grenade",
    "railgun",       "reload",        "weapon_switch", "bounce",        "impact",
    "explosion",     "hurt",          "death",         "sizzle",        "spawn",
    "health",        "armor",         "powerup",       "weapon_pickup", "switch_press",
    "door_open",     "door_shut",     "warning",       "hazard",        "teleport",
    "scream_low",    "scream_middle", "scream_high",   "yelp",          "cheer",
    "groan_low",     "groan_high",    "turn",          "bite",          "zombie_hit",
    "zombie_death",  "rotor"};
static_assert(!sound_names.back().empty(), "every Sound needs its name");

constexpr int voice_sound_count = voice_count * utterance_count;
static_assert(sound_count + voice_sound_count <= 256, "every voice's sounds must fit in a Sound");

/// Each world sound gets one of these pitches at random, so that repeated shots vary.
constexpr std::array pitches{1.0F, 0.94F, 1.06F, 0.97F, 1.03F};

float loudness_at(Vec2 offset) {
  constexpr float full_range = 5;
  const float nearness =
      std::clamp((hearing_range - length(offset)) / (hearing_range - full_range), 0.0F, 1.0F);
  return nearness * nearness;
}

float pan_at(Vec2 offset) { return std::clamp(offset.x / (view_size.x / 2), -0.85F, 0.85F); }

}  // namespace

std::string_view sound_name(Sound sound) { return sound_names[int(sound)]; }

Sound voice_sound(const Outfit& outfit, Utterance utterance) {
  return Sound(sound_count + known_outfit(outfit).voice * utterance_count + int(utterance));
}

struct SoundPlayer::State {
  explicit State(const std::filesystem::path& assets) : music(assets / "music") {}

  const std::vector<int>& clips_of(Sound sound) {
    std::vector<int>& found = clips[int(sound)];
    if (found.empty()) {
      const int index = int(sound) - sound_count;
      found.push_back(audio.add(
          synthesise_voice(Voice(index / utterance_count), Utterance(index % utterance_count))));
    }
    return found;
  }

  music::MusicMixer music;
  platform::Audio audio{[this](std::span<float> mix) { music.add_to(mix); }};
  std::array<float, sound_count> seconds{};
  std::array<std::vector<int>, sound_count + voice_sound_count> clips;
  Volumes volumes;
  Random random;
};

SoundPlayer::SoundPlayer(const std::filesystem::path& assets)
    : state_(std::make_unique<State>(assets)) {
  for (int sound = 0; sound < sound_count; ++sound) {
    const platform::Wave wave =
        platform::load_wave(assets / "sounds" / (std::string(sound_names[sound]) + ".wav"));
    state_->seconds[sound] = float(wave.samples.size()) / float(wave.rate);
    for (const float pitch :
         std::span(pitches).first(Sound(sound) < Sound::jump ? 1 : pitches.size())) {
      state_->clips[sound].push_back(state_->audio.add(resampled(wave, pitch)));
    }
  }
}

SoundPlayer::~SoundPlayer() = default;
const std::string& SoundPlayer::device_error() const { return state_->audio.device_error(); }
void SoundPlayer::set_volumes(const Volumes& volumes) {
  state_->volumes = volumes;
  state_->music.set_volumes(volumes.master * volumes.music, volumes.master * volumes.ambience);
}

void SoundPlayer::play_title_music() { state_->music.play(music::title_piece, false); }
void SoundPlayer::play_music(std::string_view theme, bool urgent) {
  state_->music.play(theme, urgent);
}

void SoundPlayer::play(Sound sound) {
  const float seconds = sound < Sound::first_voice ? state_->seconds[int(sound)] : 0;
  if (seconds >= big_moment_seconds && state_->volumes.interface > 0) state_->music.duck(seconds);
  state_->audio.play(state_->clips_of(sound).front(),
                     state_->volumes.master * state_->volumes.interface, 0);
}

void SoundPlayer::play_at(Sound sound, Vec2 offset, float gain) {
  const std::vector<int>& clips = state_->clips_of(sound);
  state_->audio.play(clips[state_->random.below(int(clips.size()))],
                     gain * loudness_at(offset) * state_->volumes.master * state_->volumes.world,
                     pan_at(offset));
}

void SoundPlayer::loop_at(Sound sound, Vec2 offset, float gain) {
  state_->audio.loop(state_->clips_of(sound).front(),
                     gain * loudness_at(offset) * state_->volumes.master * state_->volumes.world,
                     pan_at(offset));
}

}  // namespace rb::view
