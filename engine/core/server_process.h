// The signals and standard streams of a program that runs until it is told to stop.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace rb {

inline constexpr int standard_input = 0;
inline constexpr int standard_output = 1;

/// From now on SIGTERM, Ctrl+C and SIGHUP are only noted, and a broken pipe is only a failed write.
void catch_signals();
/// Whether SIGTERM or Ctrl+C has come, or the console of Windows is closing.
bool stop_signalled();
/// Whether SIGHUP has come since the last call.
bool take_reload_signal();

/// What has arrived on the descriptor, which may be an empty text; nothing once it has ended. It
/// never waits. On Windows it can only be the standard input.
std::optional<std::string> read_without_waiting(int descriptor);
/// Waits for as long as the reader does. What nobody will ever read is lost.
void write_waiting(int descriptor, std::string_view text);

}  // namespace rb
