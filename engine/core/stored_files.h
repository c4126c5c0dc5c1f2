// Care of the files that programs keep: locks, whole lines, size limits and what crashes leave.
#pragma once

#include <cstdint>
#include <memory>
#include <string_view>

#include "engine/core/files.h"

namespace rb {

class OpenFile;

/// While it lives, no other FolderLock of any process holds the same folder.
class FolderLock {
 public:
  /// Makes the folder, and waits a few seconds for the lock. Throws Error when it cannot.
  explicit FolderLock(const Path& folder);
  ~FolderLock();
  FolderLock(const FolderLock&) = delete;
  FolderLock& operator=(const FolderLock&) = delete;

 private:
  std::unique_ptr<OpenFile> folder_;
};

/// Adds whole lines to a file that other processes may add to as well. When they do not all fit,
/// it takes back what it wrote and throws Error.
void append_lines(const Path& file, std::string_view lines);

/// These throw Error, naming the path and the cause, and leave nothing behind. The folder may be
/// one that has yet to be made, but the file's folder must exist.
void check_writable_folder(const Path& folder);
void check_appendable_file(const Path& file);

/// Removes the drafts that `write_file` left in the folder when its process died. With a `name`,
/// it removes only the drafts of the file of that name.
void remove_abandoned_drafts(const Path& folder, std::string_view name = {});

/// Removes the files that were written or marked longest ago, until the rest take at most `bytes`.
/// The newest always stays. With an `extension`, other files are left alone. Abandoned drafts go.
void prune_folder(const Path& folder, std::uintmax_t bytes, std::string_view extension = {});
/// Has `prune_folder` treat the file as new.
void mark_used(const Path& file);

}  // namespace rb
