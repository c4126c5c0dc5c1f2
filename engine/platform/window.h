// The window and its renderer. Every size and position here is in pixels of the picture.
#pragma once

#include <memory>
#include <optional>
#include <string>

#include "engine/core/files.h"
#include "engine/core/geometry.h"

struct SDL_Renderer;
struct SDL_Window;

namespace rb::platform {

enum class WindowMode { windowed, borderless, fullscreen };

struct WindowOptions {
  std::string title = "Ropeburn";
  int width = 1280;  ///< While windowed, in the desktop's units.
  int height = 720;
  WindowMode mode = WindowMode::windowed;
  bool vsync = true;
  /// Whether a driver that shows nothing will do when there is no display, as for a test.
  bool allow_offscreen = false;
};

class Window {
 public:
  static constexpr int min_width = 480;
  static constexpr int min_height = 270;

  /// Starts SDL's video. Throws Error when there is no display, or nothing to draw with.
  explicit Window(const WindowOptions& options);

  SDL_Window* handle() const { return window_.get(); }
  SDL_Renderer* renderer() const { return renderer_.get(); }

  Vec2 size() const;
  /// In the desktop's units, of which a dense display has fewer than pixels.
  Vec2 desktop_size() const;
  /// Converts a position in one of SDL's mouse events into pixels.
  Vec2 to_pixels(Vec2 pointer) const;
  /// The rate of the display that the window is on, or 60 when that is unknown.
  int refresh_rate() const;

  void set_mode(WindowMode mode);
  void set_vsync(bool vsync);
  /// Keeps the pointer inside a part of the window, or with none lets it go.
  void confine_pointer(const std::optional<Box>& area);

  /// Starts a frame, black.
  void clear();
  /// Writes what has been drawn since `clear` as a PNG; call it before `present`. Throws Error.
  void save_screenshot(const Path& path) const;
  /// Shows the frame, and sleeps so that there are at most `max_fps` a second. With 0 the limit is
  /// the display's rate, also where the driver ignores vsync.
  void present(int max_fps = 0);

 private:
  struct Video {
    explicit Video(bool allow_offscreen);
    Video(const Video&) = delete;
    Video& operator=(const Video&) = delete;
    ~Video();
  };

  Video video_;
  std::unique_ptr<SDL_Window, void (*)(SDL_Window*)> window_;
  std::unique_ptr<SDL_Renderer, void (*)(SDL_Renderer*)> renderer_;
  bool vsync_;
  std::optional<Box> pointer_area_;
  double frame_due_ = 0;
};

/// Seconds since some moment in the past. It never runs backward.
double clock_seconds();

}  // namespace rb::platform
