// An open file, for the sources of engine/core that call the system directly.
#pragma once

#include <fcntl.h>
#include <unistd.h>

#include <cerrno>
#include <string>
#include <string_view>
#include <system_error>

#include "engine/core/error.h"
#include "engine/core/files.h"
#include "engine/core/text.h"

namespace rb {

class Descriptor {
 public:
  /// When it fails, `is_open` is false and errno says why.
  Descriptor(const Path& path, int flags) : number_(open(path.c_str(), flags | O_CLOEXEC, 0666)) {}
  Descriptor(const Descriptor&) = delete;
  Descriptor& operator=(const Descriptor&) = delete;
  ~Descriptor() {
    if (is_open()) close(number_);
  }

  bool is_open() const { return number_ >= 0; }
  int number() const { return number_; }
  bool write_all(std::string_view content) const {
    if (!is_open()) return false;
    while (!content.empty()) {
      const ssize_t written = write(number_, content.data(), content.size());
      if (written < 0 && errno != EINTR) return false;
      if (written > 0) content.remove_prefix(std::size_t(written));
    }
    return true;
  }

 private:
  int number_;
};

/// Throws an Error such as "bans.toml: cannot write: No space left on device".
[[noreturn]] inline void fail_on_file(const Path& path, const std::string& doing, int code) {
  throw Error(clean_text(path.string()) + ": cannot " + doing + ": " +
              std::generic_category().message(code));
}

}  // namespace rb
