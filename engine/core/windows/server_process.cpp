#include "engine/core/server_process.h"

#include <io.h>
#include <windows.h>

#include <array>
#include <atomic>
#include <memory>
#include <mutex>
#include <thread>
#include <utility>

#include "engine/core/files.h"

namespace rb {
namespace {

std::atomic<bool> stop_asked = false;

BOOL WINAPI note_console_event(DWORD event) {
  stop_asked = true;
  // Windows ends the process as soon as this returns from one of the other events.
  if (event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT) Sleep(INFINITE);
  return TRUE;
}

/// Blocks. It returns an empty text at the end of the input.
std::string read_standard_input() {
  HANDLE input = GetStdHandle(STD_INPUT_HANDLE);
  DWORD count = 0;
  if (DWORD mode = 0; GetConsoleMode(input, &mode) != 0) {
    std::array<wchar_t, 4096> typed{};
    ReadConsoleW(input, typed.data(), typed.size(), &count, nullptr);
    return Path(std::wstring(typed.data(), count)).string();
  }
  std::array<char, 4096> bytes{};
  ReadFile(input, bytes.data(), bytes.size(), &count, nullptr);
  return {bytes.data(), count};
}

/// A console cannot be asked whether a whole line waits, so a thread reads it.
struct TypedInput {
  std::mutex mutex;
  std::string unread;
  bool ended = false;

  void read_to_end() {
    for (bool more = true; more;) {
      const std::string text = read_standard_input();
      more = !text.empty();
      std::unique_lock lock(mutex);
      while (!unread.empty()) {
        lock.unlock();
        Sleep(10);
        lock.lock();
      }
      unread = text;
      ended = !more;
    }
  }
};

}  // namespace

void catch_signals() {
  SetConsoleOutputCP(CP_UTF8);
  SetConsoleCtrlHandler(note_console_event, TRUE);
}

bool stop_signalled() { return stop_asked; }
bool take_reload_signal() { return false; }

std::optional<std::string> read_without_waiting(int /*descriptor*/) {
  static const std::shared_ptr<TypedInput> input = [] {
    auto made = std::make_shared<TypedInput>();
    std::thread([made] { made->read_to_end(); }).detach();
    return made;
  }();
  const std::lock_guard lock(input->mutex);
  if (input->ended) return {};
  return std::exchange(input->unread, {});
}

void write_waiting(int descriptor, std::string_view text) {
  _write(descriptor, text.data(), unsigned(text.size()));
}

}  // namespace rb
