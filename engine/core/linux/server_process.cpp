#include "engine/core/server_process.h"

#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <cerrno>
#include <csignal>

namespace rb {
namespace {

std::atomic<bool> stop_asked = false;
std::atomic<bool> reload_asked = false;

}  // namespace

void catch_signals() {
  // With a standard stream closed, a socket would take its number.
  int spare = 0;
  while ((spare = open("/dev/null", O_RDWR)) >= 0 && spare <= STDERR_FILENO) {
  }
  close(spare);
  for (const int number : {SIGINT, SIGTERM}) std::signal(number, [](int) { stop_asked = true; });
  std::signal(SIGHUP, [](int) { reload_asked = true; });
  for (const int number : {SIGPIPE, SIGTTIN, SIGXFSZ}) std::signal(number, SIG_IGN);
}

bool stop_signalled() { return stop_asked; }
bool take_reload_signal() { return reload_asked.exchange(false); }

std::optional<std::string> read_without_waiting(int descriptor) {
  pollfd watched{descriptor, POLLIN, 0};
  if (poll(&watched, 1, 0) <= 0) return "";
  std::array<char, 4096> buffer;
  const ssize_t got = read(descriptor, buffer.data(), buffer.size());
  if (got < 0 && (errno == EINTR || errno == EAGAIN)) return "";
  if (got <= 0) return {};
  return std::string(buffer.data(), std::size_t(got));
}

void write_waiting(int descriptor, std::string_view text) {
  while (!text.empty()) {
    const ssize_t written = write(descriptor, text.data(), text.size());
    if (written >= 0) {
      text.remove_prefix(std::size_t(written));
    } else if (errno == EAGAIN) {
      pollfd watched{descriptor, POLLOUT, 0};
      poll(&watched, 1, -1);
    } else if (errno != EINTR) {
      return;
    }
  }
}

}  // namespace rb
