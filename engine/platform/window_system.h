// What surrounds the game's window: a desktop, or a page in a browser.
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "engine/core/files.h"

namespace rb::platform {

/// Call it first. On Windows it lets a program that has no console print to the one that started
/// it, and has ropeburn: links open this program, for this user.
void prepare_program();
/// Shows why the game cannot go on, where the player would not see the standard error.
void show_fatal_error(const std::string& message);

/// Returns the exit status once there is one. A tab that is hidden gets a few calls a second with
/// `visible` false.
using Frame = std::function<std::optional<int>(bool visible)>;
/// A desktop calls it until it ends. A browser keeps it and calls it later, so this returns at
/// once.
int run_frames(Frame frame);

/// These do nothing on a desktop.
void toggle_page_fullscreen();
void offer_download(const Path& file);

}  // namespace rb::platform
