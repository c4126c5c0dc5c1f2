#include "game/app/play/dropped_file.h"

#include <fmt/format.h>

#include "engine/core/error.h"
#include "engine/core/text.h"
#include "game/app/menus/menus.h"
#include "game/app/play/match_screen.h"
#include "game/app/play/replay_viewer.h"
#include "game/app/race/time_trial.h"
#include "game/map/load.h"

namespace rb::app {
namespace {

std::unique_ptr<Screen> screen_for(Context& context, const Path& file) {
  const std::string extension = keyword(file.extension().string());
  if (extension == protocol::replay_extension) return std::make_unique<ReplayViewer>(file);
  if (extension != ".tmx" && extension != ".tmj" && extension != ".json") {
    throw Error(fmt::format("{} is not a Tiled map (.tmx or .tmj) or a replay ({})",
                            clean_text(file.filename().string()), protocol::replay_extension));
  }
  const Map map = load_map(file.string()).map;
  if (is_course(map)) return time_trial(context, file.string());
  return std::make_unique<MatchScreen>(context, MatchSetup{.map = file.string()}, std::nullopt);
}

}  // namespace

void open_dropped_file(Context& context, const Path& file, bool ask_first) {
  const auto open = [file](Context& in) { start(in, [&] { return screen_for(in, file); }); };
  if (!ask_first) return open(context);
  context.requests.open = question_menu(
      "Leave the match?",
      fmt::format("Opening {} takes you out of it.", clean_text(file.filename().string())),
      "Open it", open);
}

}  // namespace rb::app
