// Watching a replay.
#pragma once

#include "game/app/hud/chat_log.h"
#include "game/app/hud/notices.h"
#include "game/app/play/spectator.h"
#include "game/client/replay_player.h"

namespace rb::app {

class ReplayViewer final : public Screen {
 public:
  /// Throws Error.
  explicit ReplayViewer(const Path& replay);

  bool update(Context& context) override;
  void draw_overlay(Context& context) override;

 private:
  void seek(double seconds);
  void draw_seek_bar(Context& context);

  client::ReplayPlayer player_;
  std::shared_ptr<const art::MapArt> art_;
  Spectator spectator_;
  HudNotices hud_notices_;
  ChatLog chat_log_;
  bool over_seek_bar_ = false;  ///< A click there seeks, and does not follow the next player.
};

}  // namespace rb::app
