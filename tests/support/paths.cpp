#include "tests/support/paths.h"

#include <random>

#include "engine/core/folders.h"

namespace rb::test {

Path source_folder() { return ROPEBURN_SOURCE; }

Path program_path(std::string_view name) { return program_folder().parent_path() / "bin" / name; }

ScratchFolder::ScratchFolder() {
  for (std::random_device random; path_.empty() || !std::filesystem::create_directory(path_);)
    path_ = std::filesystem::temp_directory_path() / ("ropeburn-test-" + std::to_string(random()));
}

ScratchFolder::~ScratchFolder() {
  std::error_code ignored;
  std::filesystem::remove_all(path_, ignored);
}

Path ScratchFolder::write(const Path& name, std::string_view content) const {
  write_file(path_ / name, content);
  return path_ / name;
}

}  // namespace rb::test
