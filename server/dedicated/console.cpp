#include "server/dedicated/console.h"

#include <utility>

#include "engine/core/server_process.h"
#include "engine/core/text.h"

namespace rb::server {

std::vector<std::string> Console::read_lines() {
  constexpr std::size_t longest_line = 4096;
  if (descriptor_ < 0) return {};
  const std::optional<std::string> text = read_without_waiting(descriptor_);
  if (!text) descriptor_ = -1;

  std::vector<std::string> lines;
  for (const char letter : text.value_or("\n")) {
    if (letter != '\n') {
      if (partial_.size() < longest_line) partial_ += letter;
    } else if (const std::string line = std::exchange(partial_, {}); !trimmed(line).empty()) {
      lines.push_back(line);
    }
  }
  return lines;
}

}  // namespace rb::server
