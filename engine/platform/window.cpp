#include "engine/platform/window.h"

#include <SDL.h>
#include <fmt/core.h>
#include <stb_image_write.h>

#include <string_view>
#include <thread>
#include <vector>

#include "engine/core/error.h"
#include "engine/core/system.h"

namespace rb::platform {
namespace {

/// SDL falls back on these when it finds no display, and would then run unseen for ever.
bool shows_nothing(std::string_view driver) {
  return driver == "offscreen" || driver == "dummy" || driver == "evdev";
}

SDL_Window* open_window(const WindowOptions& options) {
  int width = options.width;
  int height = options.height;
  if (SDL_Rect display; !options.allow_offscreen && SDL_GetDisplayBounds(0, &display) == 0) {
    width = std::min(width, display.w);
    height = std::min(height, display.h);
  }
  SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);
  SDL_Window* window =
      SDL_CreateWindow(options.title.c_str(), SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, width,
                       height, SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI | SDL_WINDOW_HIDDEN);
  if (window == nullptr) throw Error(fmt::format("cannot open a window: {}", SDL_GetError()));
  SDL_SetWindowMinimumSize(window, Window::min_width, Window::min_height);
  return window;
}

SDL_Renderer* open_renderer(SDL_Window* window, bool vsync) {
  SDL_Renderer* renderer = SDL_CreateRenderer(window, -1, vsync ? SDL_RENDERER_PRESENTVSYNC : 0);
  if (renderer == nullptr) throw Error(fmt::format("cannot draw in a window: {}", SDL_GetError()));
  SDL_SetRenderDrawBlendMode(renderer, SDL_BLENDMODE_BLEND);
  return renderer;
}

}  // namespace

double clock_seconds() {
  return double(SDL_GetPerformanceCounter()) / double(SDL_GetPerformanceFrequency());
}

Window::Video::Video(bool allow_offscreen) {
  SDL_SetHint(SDL_HINT_APP_NAME, "Ropeburn");
  SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");

  SDL_SetHint(SDL_HINT_RENDER_SCALE_QUALITY, "linear");
  SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
  if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0) {
    throw Error(fmt::format("there is no display to open a window on: {}", SDL_GetError()));
  }
  const char* asked_for = SDL_GetHint(SDL_HINT_VIDEODRIVER);
  const bool chosen = asked_for != nullptr && *asked_for != '\0';
  if (!allow_offscreen && !chosen && shows_nothing(SDL_GetCurrentVideoDriver())) {
    SDL_QuitSubSystem(SDL_INIT_VIDEO);
    throw Error("there is no display to open a window on: set DISPLAY or WAYLAND_DISPLAY");
  }
}

Window::Video::~Video() { SDL_QuitSubSystem(SDL_INIT_VIDEO); }

Window::Window(const WindowOptions& options)
    : video_(options.allow_offscreen),
      window_(open_window(options), SDL_DestroyWindow),
      renderer_(open_renderer(window_.get(), options.vsync), SDL_DestroyRenderer),
      vsync_(options.vsync) {
  SDL_ShowWindow(handle());
  if (options.mode != WindowMode::windowed && !in_browser()) set_mode(options.mode);
}

Vec2 Window::size() const {
  int width = 0;
  int height = 0;
  SDL_GetRendererOutputSize(renderer(), &width, &height);
  return {float(std::max(width, 1)), float(std::max(height, 1))};
}

Vec2 Window::desktop_size() const {
  int width = 0;
  int height = 0;
  SDL_GetWindowSize(handle(), &width, &height);
  return {float(std::max(width, 1)), float(std::max(height, 1))};
}

Vec2 Window::to_pixels(Vec2 pointer) const {
  const Vec2 pixels = size();
  const Vec2 units = desktop_size();
  return {pointer.x * pixels.x / units.x, pointer.y * pixels.y / units.y};
}

int Window::refresh_rate() const {
  SDL_DisplayMode mode;
  const bool known = SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(handle()), &mode) == 0;
  return known && mode.refresh_rate > 0 ? mode.refresh_rate : 60;
}

void Window::set_mode(WindowMode mode) {
  Uint32 flags = mode == WindowMode::borderless ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0;
  SDL_DisplayMode desktop;
  if (mode == WindowMode::fullscreen &&
      SDL_GetDesktopDisplayMode(SDL_GetWindowDisplayIndex(handle()), &desktop) == 0) {
    SDL_SetWindowDisplayMode(handle(), &desktop);
    flags = SDL_WINDOW_FULLSCREEN;
  }
  SDL_SetWindowFullscreen(handle(), flags);
}

void Window::set_vsync(bool vsync) {
  vsync_ = vsync;
  SDL_RenderSetVSync(renderer(), int(vsync));
}

void Window::confine_pointer(const std::optional<Box>& area) {
  if (pointer_area_ == area) return;
  pointer_area_ = area;
  SDL_SetWindowMouseGrab(handle(), area ? SDL_TRUE : SDL_FALSE);
  const Box part = area.value_or(Box{{}, size()});
  const float units = desktop_size().x / size().x;
  const SDL_Rect rect{int(part.min.x * units), int(part.min.y * units), int(part.size().x * units),
                      int(part.size().y * units)};
  SDL_SetWindowMouseRect(handle(), part.size() == size() ? nullptr : &rect);
}

void Window::clear() {
  SDL_SetRenderDrawColor(renderer(), 0, 0, 0, 255);
  SDL_RenderClear(renderer());
}

void Window::save_screenshot(const Path& path) const {
  constexpr int channels = 3;
  const SDL_Rect all{0, 0, int(size().x), int(size().y)};
  const int pitch = all.w * channels;
  std::vector<unsigned char> pixels(std::size_t(pitch) * all.h);
  if (SDL_RenderReadPixels(renderer(), &all, SDL_PIXELFORMAT_RGB24, pixels.data(), pitch) != 0) {
    throw Error(fmt::format("{}: cannot read the screen: {}", path.string(), SDL_GetError()));
  }
  std::string png;
  const auto append = [](void* to, void* data, int count) {
    static_cast<std::string*>(to)->append(static_cast<const char*>(data), count);
  };
  if (stbi_write_png_to_func(append, &png, all.w, all.h, channels, pixels.data(), pitch) == 0) {
    throw Error(fmt::format("{}: cannot encode the picture", path.string()));
  }
  write_file(path, png);
}

void Window::present(int max_fps) {
  SDL_RenderPresent(renderer());
  if (in_browser()) return;  // It asks for each frame itself.
  // Under vsync the limit is a little loose, so that it never fights a display that does wait.
  const double display_rate = refresh_rate() * (vsync_ ? 1.05 : 1);
  const double period = 1 / (max_fps > 0 ? max_fps : display_rate);
  const double now = clock_seconds();
  frame_due_ = std::max(frame_due_ + period, now);
  std::this_thread::sleep_for(std::chrono::duration<double>(frame_due_ - now));
}

}  // namespace rb::platform
