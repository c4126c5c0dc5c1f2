#include "tests/support/paths.h"

#include <cstdlib>

#include "engine/core/folders.h"

namespace rb::test {

Path source_folder() { return ROPEBURN_SOURCE; }

Path program_path(std::string_view name) { return program_folder().parent_path() / "bin" / name; }

ScratchFolder::ScratchFolder() {
  std::string name = std::filesystem::temp_directory_path() / "ropeburn-test-XXXXXX";
  if (mkdtemp(name.data()) == nullptr) throw std::runtime_error("cannot make a scratch folder");
  path_ = name;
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
