// Figures taken from a piece's rendered sound, and not from its notes.
#pragma once

#include <span>

#include "game/music/piece.h"

namespace rb::tool {

/// Levels are decibels below full scale.
struct MusicMeasures {
  double loudness = 0;  ///< The root mean square.
  double quietest = 0;  ///< Of any four seconds, as is `loudest`.
  double loudest = 0;
  double peak = 0;
  /// Of the energy at the pitches of four octaves, the share at those of the piece's scale.
  double in_key = 0;
  /// The largest step between two samples at the repeat, over the largest anywhere else.
  double seam = 0;
};

/// `stereo` is the piece played once, and a little of its repeat, which starts at sample `repeat`.
MusicMeasures measure_music(const music::Piece& piece, std::span<const float> stereo,
                            std::size_t repeat);

}  // namespace rb::tool
