// The game's side of the page. web/page.js has the other.
#include "engine/platform/window_system.h"

#include <SDL.h>
#include <emscripten/emscripten.h>

#include <exception>
#include <utility>

#include "engine/core/text.h"

// The JavaScript inside SDL calls these without asking for them.
EM_JS_DEPS(sdl, "$autoResumeAudioContext,$dynCall");

namespace rb::platform {
namespace {

Frame page_frame;

}  // namespace

void prepare_program() {}

void show_fatal_error(const std::string& message) {
  EM_ASM({ Module.page.fail(UTF8ToString($0)); }, message.c_str());
}

int run_frames(Frame frame) {
  page_frame = std::move(frame);
  return 0;
}

void toggle_page_fullscreen() {
  EM_ASM({ Module.page.toggleFullscreen(); });
}

void offer_download(const Path& file) {
  EM_ASM({ Module.page.download(UTF8ToString($0)); }, file.c_str());
}

extern "C" {

/// Returns whether the game goes on.
EMSCRIPTEN_KEEPALIVE bool ropeburn_frame(bool visible) {
  try {
    return page_frame && !page_frame(visible);
  } catch (const std::exception& fault) {
    show_fatal_error(fault.what());
    return false;
  }
}

EMSCRIPTEN_KEEPALIVE void ropeburn_drop(const char* path) {
  SDL_Event event{.drop = {.type = SDL_DROPFILE, .file = SDL_strdup(path)}};
  SDL_PushEvent(&event);
}

/// SDL has no clipboard in a page, so what is pasted arrives as if typed.
EMSCRIPTEN_KEEPALIVE void ropeburn_paste(const char* pasted) {
  constexpr std::size_t longest_paste = 2000;
  if (SDL_IsTextInputActive() == SDL_FALSE) return;
  for (std::string rest = clean_text(trimmed(pasted), longest_paste); !rest.empty();) {
    SDL_Event event{
        .text = {.type = SDL_TEXTINPUT, .windowID = SDL_GetWindowID(SDL_GetKeyboardFocus())}};
    rest.erase(0, clean_text(rest, sizeof event.text.text - 1).copy(event.text.text, rest.size()));
    SDL_PushEvent(&event);
  }
}
}

}  // namespace rb::platform
