#include "engine/platform/window_system.h"

namespace rb::platform {

int run_frames(Frame frame) {
  const Frame kept = std::move(frame);
  for (;;) {
    if (const std::optional<int> status = kept(true)) return *status;
  }
}

void toggle_page_fullscreen() {}
void offer_download(const Path& /*file*/) {}

}  // namespace rb::platform
