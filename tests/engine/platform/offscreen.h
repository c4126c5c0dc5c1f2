// A window that needs no display, drawn by SDL's software renderer, and reading its pixels back.
#pragma once

#include <SDL.h>

#include <cstdlib>

#include "engine/platform/image.h"
#include "engine/platform/window.h"

namespace rb::test {

/// Also gives SDL an audio device that plays nothing.
inline platform::Window offscreen_window(int width, int height) {
  for (const char* variable : {"SDL_VIDEODRIVER", "SDL_AUDIODRIVER"}) setenv(variable, "dummy", 1);
  setenv("SDL_RENDER_DRIVER", "software", 1);
  return platform::Window(
      {.width = width, .height = height, .vsync = false, .allow_offscreen = true});
}

/// What has been drawn since the window was last cleared.
inline platform::Image read_pixels(const platform::Window& window) {
  platform::Image image(int(window.size().x), int(window.size().y));
  SDL_RenderReadPixels(window.renderer(), nullptr, SDL_PIXELFORMAT_RGBA32, image.pixels().data(),
                       image.width() * int(sizeof(platform::Pixel)));
  return image;
}

}  // namespace rb::test
