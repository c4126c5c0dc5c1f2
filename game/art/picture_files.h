// Reads the picture files that a map names, each once, within one allowance for them all.
#pragma once

#include <map>
#include <string>

#include "engine/core/files.h"
#include "game/art/map_art.h"

namespace rb::art {

inline constexpr std::size_t max_picture_file_bytes = std::size_t{16} << 20;
/// These three are for all of a map's picture files together, used in full or not.
inline constexpr std::size_t max_picture_files = 4096;
inline constexpr std::size_t max_read_bytes = std::size_t{64} << 20;
inline constexpr std::size_t max_decoded_pixels = 3 * max_pixels;

class PictureFiles {
 public:
  /// Takes PNG, JPEG, GIF and BMP. Sizes are checked before anything is decoded. Null for a file
  /// that cannot be used, which is then among the `problems`.
  const Picture* read(const Path& file);

  /// Each names a file and the cause.
  const std::vector<std::string>& problems() const { return problems_; }

 private:
  Picture decode(const Path& file);

  std::map<Path, std::optional<Picture>> pictures_;
  std::vector<std::string> problems_;
  std::size_t bytes_ = 0;
  std::size_t pixels_ = 0;
};

}  // namespace rb::art
