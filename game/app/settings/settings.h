// Everything that the player has chosen, and the file that keeps it.
#pragma once

#include <string>
#include <vector>

#include "game/app/settings/bindings.h"
#include "game/map/load.h"
#include "game/progress/ladder.h"
#include "game/view/view.h"

namespace rb::app {

struct IntRange {
  int low = 0;
  int high = 0;
};

namespace limits {
inline constexpr IntRange percent{0, 100};
inline constexpr IntRange dead_zone{5, 70};
inline constexpr IntRange ui_scale{70, 130};
inline constexpr IntRange window_width{platform::Window::min_width, 16384};
inline constexpr IntRange window_height{platform::Window::min_height, 16384};
inline constexpr IntRange max_fps{0, 1000};
inline constexpr IntRange bots{0, max_seats - 1};
inline constexpr IntRange skill{0, 5};
inline constexpr IntRange score_limit{0, 500};
inline constexpr IntRange minutes{0, 120};
inline constexpr IntRange civilians{1, OutbreakRules::max_civilians};
inline constexpr IntRange max_players{2, max_seats};
inline constexpr std::size_t address_bytes = 260;
}  // namespace limits

/// A match on a server of the player's own.
struct MatchSetup {
  std::string map;  ///< A stock name or a path; empty for all the stock arenas in turn.
  Mode mode = default_mode;
  int bots = 5;
  int skill = 0;  ///< 0 lets the server match the player.
  bool instagib = false;
  bool friendly_fire = false;
  int score_limit = 0;  ///< 0 for the mode's usual one.
  int minutes = 10;     ///< 0 for no limit.
  OutbreakRules outbreak;

  // The game sets the rest by itself, and no file keeps them.
  std::vector<std::string> rotation;        ///< The maps to play in turn, when `map` is empty.
  std::vector<progress::LadderBot> lineup;  ///< In place of `bots` and `skill`.
  float auto_level = 0;                     ///< Where `auto` starts; 0 for the usual level.
  bool endless = false;                     ///< It has no countdown and no limits.

  friend bool operator==(const MatchSetup&, const MatchSetup&) = default;
};

/// What a new player is taught, in order.
enum class Hint { run, jump, hook, wall_jump };
inline constexpr int hint_count = int(Hint::wall_jump) + 1;

/// How many can play at one machine.
inline constexpr int max_local_players = 4;

struct Settings {
  Identity player{.name = "Player"};
  /// Those who join with a gamepad.
  std::array<Identity, max_local_players - 1> other_players{
      {{"Player 2", 0x2FD0C0, 0xF5E6C8, false, {std::uint8_t(Helmet::antenna)}},
       {"Player 3", 0xF573B8, 0xF5E6C8, false, {std::uint8_t(Helmet::ears)}},
       {"Player 4", 0x7ED348, 0xF5E6C8, false, {std::uint8_t(Helmet::horns)}}}};

  platform::WindowMode window_mode = platform::WindowMode::windowed;
  int window_width = 1280;
  int window_height = 720;
  bool vsync = true;
  int max_fps = 0;  ///< 0 for the display's rate.
  view::EffectLevel effects = view::EffectLevel::high;
  /// These are in percent.
  int ui_scale = 100;
  int shake = 100;
  int camera_lead = 100;
  int master_volume = 80;
  int world_volume = 100;
  int interface_volume = 100;
  int music_volume = 70;
  int ambience_volume = 70;
  int move_dead_zone = 35;
  int aim_dead_zone = 30;
  int rumble = 70;

  bool aim_assist = true;
  bool always_split = false;
  bool killcam = true;

  bool name_plates = true;
  bool damage_numbers = true;
  bool net_graph = false;
  bool record_replays = false;
  bool hints = true;
  std::array<bool, hint_count> learned{};

  MatchSetup match{.map = std::string(default_map)};
  std::string host_name;  ///< Empty names the server after the player.
  int host_max_players = 16;
  std::string join_address;

  Bindings bindings;

  /// Of one of the players at this machine, numbered from 0.
  Identity& identity(int number) { return number == 0 ? player : other_players[number - 1]; }
  const Identity& identity(int number) const {
    return number == 0 ? player : other_players[number - 1];
  }

  friend bool operator==(const Settings&, const Settings&) = default;
};

struct ReadSettings {
  Settings settings;                  ///< With the default for anything that could not be read.
  std::vector<std::string> problems;  ///< Each names the file, the line and the cause.
};

/// As TOML.
std::string format_settings(const Settings& settings);
ReadSettings parse_settings(std::string_view content, const std::string& file_name);
/// Changes nothing on disk. With no file the defaults come back, and no problem.
ReadSettings read_settings(const Path& path);

/// The settings in use. A damaged file is kept aside under another name, and replaced.
class SettingsFile {
 public:
  explicit SettingsFile(Path path);

  Settings& settings() { return settings_; }
  /// What was wrong with the file and what became of it, or empty.
  const std::string& report() const { return report_; }
  /// Writes the settings if they have changed since it last tried. Throws Error.
  void save();

 private:
  Path path_;
  Settings settings_;
  Settings saved_;
  std::string report_;
  bool writable_ = true;
};

}  // namespace rb::app
