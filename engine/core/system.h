// What the program can ask of the system that it runs on: Linux, Windows or a browser.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace rb {

/// A page has no threads, cannot use UDP or accept connections, and does not quit.
bool in_browser();

/// Differs between any two threads that are running on this machine.
std::uint64_t thread_number();
/// Makes the calling thread give way to the program's other threads. On Linux so do those that it
/// starts.
void lower_thread_priority();
/// The memory that the process takes.
std::uint64_t resident_bytes();

bool errors_go_to_terminal();
/// Asks at the terminal, without showing what is typed. Nothing when there is no terminal.
std::optional<std::string> ask_password(const std::string& prompt);

/// The system's shell, and the arguments with which it runs `command`.
std::vector<std::string> shell_command(const std::string& command);
/// The text as one word of such a command.
std::string shell_quoted(std::string_view text);

}  // namespace rb
