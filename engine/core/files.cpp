#include "engine/core/files.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/file.h>
#include <unistd.h>

#include <array>
#include <cerrno>

#include "engine/core/descriptor.h"
#include "engine/core/error.h"
#include "engine/core/stored_files.h"
#include "engine/core/text.h"

namespace rb {
namespace {

/// Writes the draft, and renames it to `target` while it still holds the draft's lock. Returns
/// false, with errno set, when a step fails.
bool write_through_draft(const Path& target, const Path& draft, std::string_view content) {
  // A file with no name vanishes with the process, so a crash while writing leaves nothing.
  const Descriptor unnamed(draft.parent_path(), O_WRONLY | O_TMPFILE);
  if (unnamed.is_open()) {
    flock(unnamed.number(), LOCK_EX);
    if (!unnamed.write_all(content) || fsync(unnamed.number()) != 0) return false;
    const std::string self = fmt::format("/proc/self/fd/{}", unnamed.number());
    if (linkat(AT_FDCWD, self.c_str(), AT_FDCWD, draft.c_str(), AT_SYMLINK_FOLLOW) == 0)
      return rename(draft.c_str(), target.c_str()) == 0;
  }
  // Some file systems have no such files.
  const Descriptor named(draft, O_WRONLY | O_CREAT | O_TRUNC);
  if (named.is_open()) flock(named.number(), LOCK_EX);
  return named.write_all(content) && fsync(named.number()) == 0 &&
         rename(draft.c_str(), target.c_str()) == 0;
}

}  // namespace

std::string read_file(const Path& path, std::size_t limit) {
  // Opened without blocking, so that a pipe nobody writes to reads as empty instead of hanging.
  const Descriptor file(path, O_RDONLY | O_NONBLOCK);
  if (file.number() < 0) fail_on_file(path, "read", errno);
  fcntl(file.number(), F_SETFL, 0);
  std::string content;
  std::array<char, 65536> block{};
  while (const ssize_t size = read(file.number(), block.data(), block.size())) {
    if (size < 0 && errno == EINTR) continue;
    if (size < 0) fail_on_file(path, "read", errno);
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
    if (!Descriptor(path, O_WRONLY).write_all(content)) fail_on_file(path, "write", errno);
    return;
  }
  // Renaming over a link would replace the link instead of the file it names.
  Path target = std::filesystem::weakly_canonical(path, code);
  if (code) target = path;
  if (target.has_parent_path()) {
    std::filesystem::create_directories(target.parent_path(), code);
    if (code) fail_on_file(path, "make its folder", code.value());
  }
  if (!target.has_parent_path()) target = "." / target;
  remove_abandoned_drafts(target.parent_path(), target.filename().string());
  const Path draft = fmt::format("{}.{}.part", target.string(), gettid());
  if (!write_through_draft(target, draft, content)) {
    const int cause = errno;
    unlink(draft.c_str());
    fail_on_file(path, "write", cause);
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
