#include "engine/core/files.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <unistd.h>

#include <array>
#include <cerrno>

#include "engine/core/error.h"
#include "engine/core/text.h"

namespace rb {
namespace {

class Descriptor {
 public:
  Descriptor(const Path& path, int flags) : number_(open(path.c_str(), flags | O_CLOEXEC, 0666)) {}
  Descriptor(const Descriptor&) = delete;
  Descriptor& operator=(const Descriptor&) = delete;
  ~Descriptor() {
    if (number_ >= 0) close(number_);
  }
  int number() const { return number_; }

 private:
  int number_;
};

[[noreturn]] void fail(const Path& path, std::string_view doing, int code) {
  throw Error(fmt::format("{}: cannot {}: {}", clean_text(path.string()), doing,
                          std::generic_category().message(code)));
}

bool write_all(const Descriptor& file, std::string_view content) {
  if (file.number() < 0) return false;
  while (!content.empty()) {
    const ssize_t written = write(file.number(), content.data(), content.size());
    if (written < 0 && errno != EINTR) return false;
    if (written > 0) content.remove_prefix(std::size_t(written));
  }
  return true;
}

}  // namespace

std::string read_file(const Path& path, std::size_t limit) {
  // Opened without blocking, so that a pipe nobody writes to reads as empty instead of hanging.
  const Descriptor file(path, O_RDONLY | O_NONBLOCK);
  if (file.number() < 0) fail(path, "read", errno);
  fcntl(file.number(), F_SETFL, 0);
  std::string content;
  std::array<char, 65536> block{};
  while (const ssize_t size = read(file.number(), block.data(), block.size())) {
    if (size < 0 && errno == EINTR) continue;
    if (size < 0) fail(path, "read", errno);
    if (content.size() + std::size_t(size) > limit) {
      throw Error(
          fmt::format("{}: larger than the limit of {} bytes", clean_text(path.string()), limit));
    }
    content.append(block.data(), std::size_t(size));
  }
  return content;
}

void write_file(const Path& path, std::string_view content) {
  std::error_code code;
  if (std::filesystem::is_other(path, code)) {
    if (!write_all(Descriptor(path, O_WRONLY), content)) fail(path, "write", errno);
    return;
  }
  // Renaming over a link would replace the link instead of the file it names.
  Path target = std::filesystem::weakly_canonical(path, code);
  if (code) target = path;
  if (target.has_parent_path()) {
    std::filesystem::create_directories(target.parent_path(), code);
    if (code) fail(path, "make its folder", code.value());
  }
  const Path draft = fmt::format("{}.{}.part", target.string(), gettid());
  const Descriptor file(draft, O_WRONLY | O_CREAT | O_TRUNC);
  if (!write_all(file, content) || fsync(file.number()) != 0 ||
      rename(draft.c_str(), target.c_str()) != 0) {
    const int cause = errno;
    unlink(draft.c_str());
    fail(path, "write", cause);
  }
}

std::string keep_aside(const Path& path) {
  std::error_code fault;
  Path spare = path.string() + ".damaged";
  for (int number = 2; std::filesystem::exists(spare, fault); ++number) {
    spare = path.string() + ".damaged-" + std::to_string(number);
  }
  if (std::filesystem::is_regular_file(path, fault)) std::filesystem::rename(path, spare, fault);
  if (std::filesystem::exists(path, fault)) return "it cannot be moved aside";
  return "it is kept as " + clean_text(spare.filename().string());
}

}  // namespace rb
