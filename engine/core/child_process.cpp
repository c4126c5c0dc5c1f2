#include "engine/core/child_process.h"

#include <chrono>
#include <csignal>
#include <utility>

namespace rb {
namespace {

/// Of a stream that nobody reads, only the newest bytes are kept.
constexpr std::size_t most_unread = std::size_t{16} << 20;
constexpr int look_every_milliseconds = 5;

double now() {
  return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

}  // namespace

void ChildProcess::Pipe::keep(std::string_view text) {
  if (unread.size() > most_unread) unread.erase(0, most_unread / 2);
  unread += text;
}

std::optional<std::string> ChildProcess::read_line(Stream stream, double seconds) {
  Pipe& from = pipe(stream);
  const double deadline = now() + seconds;
  collect(0);
  while (from.unread.find('\n') == std::string::npos && from.descriptor >= 0) {
    if (now() >= deadline) return {};
    collect(look_every_milliseconds);
  }
  if (from.unread.empty()) return {};
  std::string line = from.unread.substr(0, from.unread.find('\n'));
  from.unread.erase(0, line.size() + 1);
  return line;
}

std::string ChildProcess::read_all(Stream stream) {
  collect(0);
  return std::exchange(pipe(stream).unread, {});
}

bool ChildProcess::write(std::string_view text) {
  while (!text.empty()) {
    const std::optional<std::size_t> sent = write_some(text);
    if (!sent) return false;
    if (*sent == 0) collect(look_every_milliseconds);
    text.remove_prefix(*sent);
  }
  return true;
}

std::optional<std::string> ChildProcess::read_some(double seconds) {
  if (output_.unread.empty() && output_.descriptor >= 0) collect(int(seconds * 1000));
  if (output_.unread.empty() && output_.descriptor < 0) return {};
  return std::exchange(output_.unread, {});
}

std::optional<int> ChildProcess::wait(double seconds) {
  const double deadline = now() + seconds;
  while (!status_) {
    status_ = exit_status();
    if (status_ || now() >= deadline) break;
    collect(look_every_milliseconds);
  }
  collect(0);
  return status_;
}

int ChildProcess::stop(double grace_seconds) {
  signal(SIGTERM);
  if (!wait(grace_seconds)) kill();
  while (!status_) wait(1);
  return *status_;
}

}  // namespace rb
