// An open file, and the other calls on files that differ between systems.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <system_error>

#include "engine/core/files.h"

namespace rb {

/// Nothing here throws or waits for a pipe's other end. After a failure `last_file_error` says why.
class OpenFile {
 public:
  enum class Access : std::uint8_t {
    read,
    write,    ///< In place, to a file or device that exists.
    replace,  ///< The file is made, or emptied.
    append,   ///< The file is made if need be. On Windows, `seek` to its end first.
    secret,   ///< To read and write a file that is made, if need be, for this user alone.
    folder,   ///< Only to lock it.
  };

  OpenFile(const Path& path, Access access);
  OpenFile(const OpenFile&) = delete;
  OpenFile& operator=(const OpenFile&) = delete;
  ~OpenFile();

  bool is_open() const { return handle_ != -1; }
  /// How many bytes it read, which is 0 at the end; nothing on failure.
  std::optional<std::size_t> read_some(std::span<char> into) const;
  bool write_all(std::string_view content) const;
  /// Waits until what was written is on the disk.
  bool sync() const;
  bool seek(std::int64_t offset) const;
  bool truncate(std::int64_t size) const;
  /// Nothing for a pipe or a device.
  std::optional<std::int64_t> size() const;
  /// False when another OpenFile, of any process, holds the lock. It lasts as long as this object,
  /// and stops nobody from reading or writing.
  bool try_lock() const;

 private:
  std::intptr_t handle_;
};

std::error_code last_file_error();
/// Throws an Error such as "bans.toml: cannot write: No space left on device".
[[noreturn]] void fail_on_file(const Path& path, const std::string& doing,
                               std::error_code cause = last_file_error());

/// Writes the draft, and renames it to `target` while it still holds the draft's lock.
bool write_through_draft(const Path& target, const Path& draft, std::string_view content);
/// Gives a finished draft the name `target`, unless another file has it by then, which is no
/// failure. The draft may be left behind.
bool place_unless_taken(const Path& draft, const Path& target);
/// Whether it may be written, found without opening it.
bool may_write(const Path& path);

}  // namespace rb
