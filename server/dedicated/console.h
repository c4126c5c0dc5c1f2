// Lines typed at a server's standard input, which may be closed, at its end, or /dev/null.
#pragma once

#include <string>
#include <vector>

#include "engine/core/server_process.h"

namespace rb::server {

class Console {
 public:
  explicit Console(int descriptor = standard_input) : descriptor_(descriptor) {}

  /// The complete lines that have arrived, each cut to 4096 bytes. It never waits.
  std::vector<std::string> read_lines();
  /// To wait on; -1 once nothing more can come.
  int descriptor() const { return descriptor_; }

 private:
  int descriptor_;
  std::string partial_;
};

}  // namespace rb::server
