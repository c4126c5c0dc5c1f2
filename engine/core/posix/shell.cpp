#include "engine/core/system.h"

namespace rb {

std::vector<std::string> shell_command(const std::string& command) {
  return {"/bin/sh", "-c", command};
}

std::string shell_quoted(std::string_view text) {
  std::string word = "'";
  for (const char letter : text) word += letter == '\'' ? "'\\''" : std::string(1, letter);
  return word + '\'';
}

}  // namespace rb
