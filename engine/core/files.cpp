#include "engine/core/files.h"

#include <fmt/core.h>

#include <array>

#include "engine/core/error.h"
#include "engine/core/open_file.h"
#include "engine/core/stored_files.h"
#include "engine/core/system.h"
#include "engine/core/text.h"

namespace rb {
namespace {

Path draft_of(const Path& file) {
  return fmt::format("{}.{}.part", file.string(), thread_number());
}

}  // namespace

void fail_on_file(const Path& path, const std::string& doing, std::error_code cause) {
  throw Error(fmt::format("{}: cannot {}: {}", clean_text(path.string()), doing, cause.message()));
}

std::string read_file(const Path& path, std::size_t limit) {
  const OpenFile file(path, OpenFile::Access::read);
  if (!file.is_open()) fail_on_file(path, "read");
  std::string content;
  std::array<char, 65536> block{};
  for (;;) {
    const std::optional<std::size_t> size = file.read_some(block);
    if (!size) fail_on_file(path, "read");
    if (*size == 0) return content;
    if (content.size() + *size > limit) {
      throw Error(
          fmt::format("{}: larger than the limit of {} bytes", clean_text(path.string()), limit));
    }
    content.append(block.data(), *size);
  }
}

void write_file(const Path& path, std::string_view content) {
  std::error_code code;
  if (std::filesystem::is_other(path, code)) {
    if (!OpenFile(path, OpenFile::Access::write).write_all(content)) fail_on_file(path, "write");
    return;
  }
  // Renaming over a link would replace the link instead of the file it names.
  Path target = std::filesystem::weakly_canonical(path, code);
  if (code) target = path;
  if (target.has_parent_path()) {
    std::filesystem::create_directories(target.parent_path(), code);
    if (code) fail_on_file(path, "make its folder", code);
  }
  if (!target.has_parent_path()) target = "." / target;
  remove_abandoned_drafts(target.parent_path(), target.filename().string());
  const Path draft = draft_of(target);
  if (!write_through_draft(target, draft, content)) {
    const std::error_code cause = last_file_error();
    std::filesystem::remove(draft, code);
    fail_on_file(path, "write", cause);
  }
}

void create_secret_file(const Path& path, std::string_view content) {
  std::error_code ignored;
  std::filesystem::create_directories(path.parent_path(), ignored);
  const Path draft = draft_of(path);
  std::filesystem::remove(draft, ignored);
  const OpenFile file(draft, OpenFile::Access::secret);
  file.try_lock();
  const bool placed = file.write_all(content) && file.sync() && place_unless_taken(draft, path);
  const std::error_code cause = last_file_error();
  std::filesystem::remove(draft, ignored);
  if (!placed) fail_on_file(path, "write the key", cause);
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
