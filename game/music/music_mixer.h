// Mixes the music and ambience that the game asks for. It fades from one piece to the next, and
// ducks under big moments. The audio thread calls `add_to`, and the game's thread the rest.
#pragma once

#include <map>
#include <memory>
#include <mutex>
#include <string>

#include "game/music/ambience_player.h"
#include "game/music/sequencer.h"

namespace rb::music {

/// What the menus play. Every other piece has the name of a theme.
inline constexpr std::string_view title_piece = "title";

class MusicMixer {
 public:
  /// Reads every piece in the folder. Throws Error, naming a file that is damaged.
  explicit MusicMixer(const Path& folder);

  /// Asking for the piece that is playing changes only its urgency. An unknown name is silence.
  void play(std::string_view name, bool urgent);
  /// Each from 0 to 1.
  void set_volumes(float music, float ambience);
  void duck(float seconds);

  /// Adds to interleaved stereo.
  void add_to(std::span<float> stereo);

  const std::map<std::string, Piece, std::less<>>& pieces() const { return pieces_; }

 private:
  struct Playing {
    const Piece* piece;
    Sequencer sequencer{*piece};
    AmbiencePlayer ambience{*piece};
  };

  void add_scratch(std::span<float> stereo, float& gain, float wanted, float seconds) const;

  std::map<std::string, Piece, std::less<>> pieces_;
  std::mutex mutex_;
  const Piece* wanted_ = nullptr;
  std::unique_ptr<Playing> playing_;
  bool urgent_ = false;
  float music_volume_ = 1;
  float ambience_volume_ = 1;
  float ducked_seconds_ = 0;
  float music_gain_ = 0;
  float ambience_gain_ = 0;
  std::vector<float> scratch_;
};

}  // namespace rb::music
