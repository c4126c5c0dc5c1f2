// Every sound of the game, and where it seems to come from.
#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <string>
#include <string_view>

#include "engine/core/geometry.h"
#include "game/world/outfit.h"

namespace rb::view {

enum class Sound : std::uint8_t {
  // The interface plays these.
  menu_move,
  menu_accept,
  menu_back,
  menu_refuse,
  chat,
  // The view plays the rest by itself, from a scene and its events.
  hit_marker,
  frag,
  multi_kill,
  streak,
  countdown,
  match_start,
  sudden_death,
  victory,
  defeat,
  flag_taken,
  flag_dropped,
  flag_returned,
  flag_captured,
  lead_taken,
  lead_lost,
  match_point,
  round_start,
  round_won,
  round_lost,
  arena_closing,
  outside_arena,
  run_start,
  run_restart,
  checkpoint,
  split_ahead,
  split_behind,
  finish,
  new_best,
  siren,
  radio,
  boarding,
  rescued,
  // These have a place on the map.
  jump,
  wall_jump,
  land,
  step,
  jump_pad,
  hook_fire,
  hook_catch,
  hook_grab,
  hook_glance,
  blaster,
  shotgun,
  rocket,
  grenade,
  railgun,
  reload,
  weapon_switch,
  bounce,
  impact,
  explosion,
  hurt,
  death,
  sizzle,
  spawn,
  health,
  armor,
  powerup,
  weapon_pickup,
  switch_press,
  door_open,
  door_shut,
  warning,
  hazard,
  teleport,
  scream_low,
  scream_middle,
  scream_high,
  yelp,
  cheer,
  groan_low,
  groan_high,
  turn,
  bite,
  zombie_hit,
  zombie_death,
  rotor,
  // From here on are the players' voices, which have no files. `voice_sound` names them.
  first_voice,
};
inline constexpr int sound_count = int(Sound::first_voice);

/// What a voice can say. It starts with the emotes, in their order.
enum class Utterance : std::uint8_t {
  wave,
  laugh,
  angry,
  sad,
  thumbs_up,
  heart,
  question,
  taunt,
  hurt,
  death,
};
inline constexpr int utterance_count = int(Utterance::death) + 1;

/// The utterance in the outfit's voice. It is synthesised when it is first played.
Sound voice_sound(const Outfit& outfit, Utterance utterance);

/// The name of its file in assets/sounds, without the extension.
std::string_view sound_name(Sound sound);

/// Each from 0 to 1.
struct Volumes {
  float master = 0.8F;
  float world = 1;      ///< What happens on the map.
  float interface = 1;  ///< Menus, hit markers and announcements.
  float music = 1;
  float ambience = 1;
};

/// Owns the audio device. With none it stays silent, and the game plays on.
class SoundPlayer {
 public:
  /// Sounds are read from `assets`. Throws Error, naming any file that is missing or damaged.
  explicit SoundPlayer(const std::filesystem::path& assets);
  SoundPlayer(const SoundPlayer&) = delete;
  SoundPlayer& operator=(const SoundPlayer&) = delete;
  ~SoundPlayer();

  /// Why nothing can be heard; empty when there is a device.
  const std::string& device_error() const;
  void set_volumes(const Volumes& volumes);

  /// Call one of these on every frame. The music rises while `urgent`.
  void play_title_music();
  void play_music(std::string_view theme, bool urgent);

  /// Plays a sound with no position, at the interface's volume.
  void play(Sound sound);
  /// Plays a sound `offset` tiles from the listener, panned and faded, at the world's volume.
  void play_at(Sound sound, Vec2 offset, float gain = 1);
  /// Keeps one sound repeating, placed as by `play_at`, for as long as this is called every frame.
  void loop_at(Sound sound, Vec2 offset, float gain);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace rb::view
