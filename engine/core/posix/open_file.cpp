#include "engine/core/open_file.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>

namespace rb {
namespace {

int open_for(const Path& path, OpenFile::Access access) {
  const auto open_with = [&](int flags, mode_t permissions = 0666) {
    return open(path.c_str(), flags | O_CLOEXEC, permissions);
  };
  switch (access) {
    case OpenFile::Access::read: {
      // A pipe that nobody writes to reads as empty instead of hanging.
      const int number = open_with(O_RDONLY | O_NONBLOCK);
      if (number >= 0) fcntl(number, F_SETFL, 0);
      return number;
    }
    case OpenFile::Access::write:
      return open_with(O_WRONLY);
    case OpenFile::Access::replace:
      return open_with(O_WRONLY | O_CREAT | O_TRUNC);
    case OpenFile::Access::append:
      return open_with(O_WRONLY | O_APPEND | O_CREAT | O_NONBLOCK);
    case OpenFile::Access::secret:
      return open_with(O_RDWR | O_CREAT, S_IRUSR | S_IWUSR);
    case OpenFile::Access::folder:
      return open_with(O_RDONLY | O_DIRECTORY);
  }
  return -1;
}

bool write_to(int number, std::string_view content) {
  while (!content.empty()) {
    const ssize_t written = write(number, content.data(), content.size());
    if (written < 0 && errno != EINTR) return false;
    if (written > 0) content.remove_prefix(std::size_t(written));
  }
  return true;
}

/// A file with no name vanishes with the process, so a crash while writing leaves nothing. Returns
/// nothing where the file system has no such files.
std::optional<bool> write_unnamed(const Path& target, const Path& draft, std::string_view content) {
  const int number = open(draft.parent_path().c_str(), O_WRONLY | O_TMPFILE | O_CLOEXEC, 0666);
  if (number < 0) return {};
  flock(number, LOCK_EX);
  std::optional<bool> done;
  const std::string self = fmt::format("/proc/self/fd/{}", number);
  if (!write_to(number, content) || fsync(number) != 0) {
    done = false;
  } else if (linkat(AT_FDCWD, self.c_str(), AT_FDCWD, draft.c_str(), AT_SYMLINK_FOLLOW) == 0) {
    done = rename(draft.c_str(), target.c_str()) == 0;
  }
  close(number);
  return done;
}

}  // namespace

OpenFile::OpenFile(const Path& path, Access access) : handle_(open_for(path, access)) {}

OpenFile::~OpenFile() {
  if (is_open()) close(int(handle_));
}

std::optional<std::size_t> OpenFile::read_some(std::span<char> into) const {
  for (;;) {
    const ssize_t got = read(int(handle_), into.data(), into.size());
    if (got >= 0) return std::size_t(got);
    if (errno != EINTR) return {};
  }
}

bool OpenFile::write_all(std::string_view content) const {
  return is_open() && write_to(int(handle_), content);
}

bool OpenFile::sync() const { return fsync(int(handle_)) == 0; }
bool OpenFile::seek(std::int64_t offset) const {
  return lseek(int(handle_), offset, SEEK_SET) >= 0;
}
bool OpenFile::truncate(std::int64_t size) const { return ftruncate(int(handle_), size) == 0; }

std::optional<std::int64_t> OpenFile::size() const {
  struct stat status{};
  if (fstat(int(handle_), &status) != 0 || !S_ISREG(status.st_mode)) return {};
  return status.st_size;
}

// A file system that has no locks counts as locked.
bool OpenFile::try_lock() const {
  return is_open() && (flock(int(handle_), LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK);
}

std::error_code last_file_error() { return {errno, std::generic_category()}; }

bool write_through_draft(const Path& target, const Path& draft, std::string_view content) {
  if (const std::optional<bool> done = write_unnamed(target, draft, content)) return *done;
  const OpenFile named(draft, OpenFile::Access::replace);
  named.try_lock();
  return named.write_all(content) && named.sync() && rename(draft.c_str(), target.c_str()) == 0;
}

bool place_unless_taken(const Path& draft, const Path& target) {
  // Some file systems have no links.
  return link(draft.c_str(), target.c_str()) == 0 || errno == EEXIST ||
         rename(draft.c_str(), target.c_str()) == 0;
}

bool may_write(const Path& path) { return access(path.c_str(), W_OK) == 0; }

}  // namespace rb
