#include "engine/core/stored_files.h"

#include <algorithm>
#include <chrono>
#include <functional>
#include <thread>
#include <tuple>
#include <vector>

#include "engine/core/error.h"
#include "engine/core/open_file.h"
#include "engine/core/system.h"
#include "engine/core/text.h"

namespace rb {
namespace {

namespace fs = std::filesystem;

void lock_or_fail(const OpenFile& file, const Path& path) {
  using namespace std::chrono_literals;
  const auto gives_up_at = std::chrono::steady_clock::now() + 3s;
  while (!file.try_lock()) {
    if (std::chrono::steady_clock::now() > gives_up_at) {
      throw Error(clean_text(path.string()) + ": another program keeps it locked");
    }
    std::this_thread::sleep_for(2ms);
  }
}

std::vector<Path> files_in(const Path& folder) {
  std::vector<Path> files;
  std::error_code fault;
  std::error_code ignored;
  for (fs::directory_iterator entry(folder, fault), end; !fault && entry != end;
       entry.increment(fault)) {
    if (entry->is_regular_file(ignored)) files.push_back(entry->path());
  }
  return files;
}

/// A draft of NAME is called NAME.NUMBER.part.
bool is_draft(const Path& file) {
  const std::string number = file.stem().extension().string();
  return file.extension() == ".part" && number.size() > 1 &&
         number.find_first_not_of("0123456789", 1) == std::string::npos;
}

/// Permissions alone do not tell: root passes them, and the disk may be full or read-only.
void try_writing_in(const Path& folder, const Path& named) {
  const Path probe = folder / ("probe." + std::to_string(thread_number()) + ".part");
  const bool written = OpenFile(probe, OpenFile::Access::replace).write_all("\n");
  const std::error_code cause = last_file_error();
  std::error_code ignored;
  fs::remove(probe, ignored);
  if (!written) fail_on_file(named, "write", cause);
}

}  // namespace

FolderLock::FolderLock(const Path& folder) {
  std::error_code fault;
  fs::create_directories(folder, fault);
  if (fault) fail_on_file(folder, "make the folder", fault);
  folder_ = std::make_unique<OpenFile>(folder, OpenFile::Access::folder);
  if (!folder_->is_open()) fail_on_file(folder, "open the folder");
  lock_or_fail(*folder_, folder);
}

FolderLock::~FolderLock() = default;

void append_lines(const Path& file, std::string_view lines) {
  const OpenFile out(file, OpenFile::Access::append);
  if (!out.is_open()) fail_on_file(file, "write");
  lock_or_fail(out, file);
  const std::optional<std::int64_t> size = out.size();
  std::string text(lines);
  if (size > 0) {
    // An editor, or a loss of power, may have left the last line without its end.
    char last = '\n';
    if (const OpenFile in(file, OpenFile::Access::read); in.seek(*size - 1))
      in.read_some({&last, 1});
    if (last != '\n') text.insert(0, "\n");
    out.seek(*size);
  }
  if (out.write_all(text) && (!size || out.sync())) return;
  const std::error_code cause = last_file_error();
  if (size) out.truncate(*size);
  fail_on_file(file, "write", cause);
}

void check_writable_folder(const Path& folder) {
  std::error_code ignored;
  Path existing = fs::absolute(folder, ignored);
  while (!fs::exists(fs::symlink_status(existing, ignored)) && existing.has_relative_path()) {
    existing = existing.parent_path();
  }
  try_writing_in(existing, folder);
}

void check_appendable_file(const Path& file) {
  std::error_code ignored;
  if (!fs::exists(file, ignored)) {
    try_writing_in(file.parent_path(), file);
  } else if (fs::is_fifo(file, ignored)) {
    // Opening and closing a pipe would end its reader's input.
    if (!may_write(file)) fail_on_file(file, "write");
  } else if (const OpenFile out(file, OpenFile::Access::append); !out.is_open()) {
    fail_on_file(file, "write");
  }
}

void remove_abandoned_drafts(const Path& folder, std::string_view name) {
  for (const Path& file : files_in(folder)) {
    if (!is_draft(file) || (!name.empty() && file.stem().stem() != name)) continue;
    // A writer holds the lock on its draft, and the system frees it when the writer dies.
    std::error_code ignored;
    if (const OpenFile draft(file, OpenFile::Access::read); draft.try_lock())
      fs::remove(file, ignored);
  }
}

void prune_folder(const Path& folder, std::uintmax_t bytes, std::string_view extension) {
  constexpr std::uintmax_t disk_block_bytes = 4096;
  remove_abandoned_drafts(folder);
  std::error_code fault;
  std::vector<std::tuple<fs::file_time_type, Path, std::uintmax_t>> files;
  for (const Path& file : files_in(folder)) {
    if (is_draft(file) || (!extension.empty() && file.extension() != extension)) continue;
    const std::uintmax_t size = fs::file_size(file, fault);
    if (!fault) files.emplace_back(fs::last_write_time(file, fault), file, size);
  }
  std::ranges::sort(files, std::greater());
  std::uintmax_t total = 0;
  for (const auto& [time, file, size] : files) {
    const bool newest = total == 0;
    total += std::max(size, disk_block_bytes);
    if (total > bytes && !newest) fs::remove(file, fault);
  }
}

void mark_used(const Path& file) {
  std::error_code ignored;
  fs::last_write_time(file, fs::file_time_type::clock::now(), ignored);
}

}  // namespace rb
