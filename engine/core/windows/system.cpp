#include "engine/core/system.h"

#include <fmt/core.h>
#include <windows.h>
// It needs windows.h first.
#include <psapi.h>

#include <array>

#include "engine/core/files.h"

namespace rb {

bool in_browser() { return false; }

std::uint64_t thread_number() { return GetCurrentThreadId(); }
void lower_thread_priority() {
  SetThreadPriority(GetCurrentThread(), THREAD_PRIORITY_BELOW_NORMAL);
}

std::uint64_t resident_bytes() {
  PROCESS_MEMORY_COUNTERS counters{};
  GetProcessMemoryInfo(GetCurrentProcess(), &counters, sizeof counters);
  return counters.WorkingSetSize;
}

bool errors_go_to_terminal() {
  DWORD mode = 0;
  return GetConsoleMode(GetStdHandle(STD_ERROR_HANDLE), &mode) != 0;
}

std::optional<std::string> ask_password(const std::string& prompt) {
  HANDLE input = GetStdHandle(STD_INPUT_HANDLE);
  DWORD mode = 0;
  if (GetConsoleMode(input, &mode) == 0) return {};
  fmt::print(stderr, "{}", prompt);
  SetConsoleMode(input, mode & ~DWORD(ENABLE_ECHO_INPUT));
  std::array<wchar_t, 1024> typed{};
  DWORD count = 0;
  ReadConsoleW(input, typed.data(), typed.size(), &count, nullptr);
  SetConsoleMode(input, mode);
  fmt::print(stderr, "\n");
  const std::string line = Path(std::wstring(typed.data(), count)).string();
  return line.substr(0, line.find_first_of("\r\n"));
}

std::vector<std::string> shell_command(const std::string& command) {
  return {"cmd.exe", "/d", "/s", "/c", command};
}

std::string shell_quoted(std::string_view text) { return fmt::format("\"{}\"", text); }

}  // namespace rb
