// The picture that `ropeburn-tool match --png` draws of the first player.
#pragma once

#include <optional>
#include <string_view>

#include "server/match/match.h"
#include "tools/libraries/picture/picture.h"

namespace rb::tool {

class MatchPicture {
 public:
  /// `subject` is the word after --draw. Throws Error for an unknown one.
  MatchPicture(const Map& map, std::string_view subject);

  /// After every tick.
  void watch(const server::Match& match);
  /// Throws Error when the file cannot be written, or the player has no thoughts to draw.
  void save(const server::Match& match, const nav::Graph& graph, const Path& file);

 private:
  enum class Subject : std::uint8_t { path, look_ahead, positions };

  void draw_thoughts(const server::Match& match, const nav::Graph& graph);

  Picture picture_;
  Subject subject_ = Subject::path;
  std::optional<Vec2> last_place_;
};

}  // namespace rb::tool
