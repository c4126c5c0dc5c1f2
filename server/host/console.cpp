#include "server/host/console.h"

#include <poll.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <utility>

#include "engine/core/text.h"

namespace rb::server {

std::vector<std::string> Console::read_lines() {
  constexpr std::size_t longest_line = 4096;
  pollfd watched{descriptor_, POLLIN, 0};
  if (descriptor_ < 0 || poll(&watched, 1, 0) <= 0) return {};
  std::array<char, longest_line> buffer;
  const ssize_t got = read(descriptor_, buffer.data(), buffer.size());
  if (got < 0 && (errno == EINTR || errno == EAGAIN)) return {};
  if (got <= 0) descriptor_ = -1;

  std::vector<std::string> lines;
  for (const char letter : got > 0 ? std::string_view(buffer.data(), got) : "\n") {
    if (letter != '\n') {
      if (partial_.size() < longest_line) partial_ += letter;
    } else if (const std::string line = std::exchange(partial_, {}); !trimmed(line).empty()) {
      lines.push_back(line);
    }
  }
  return lines;
}

}  // namespace rb::server
