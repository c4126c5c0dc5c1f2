#include "engine/core/folders.h"

namespace rb {

Path shipped_folder() { return program_folder().parent_path() / "share" / "ropeburn"; }

Path expand_home(std::string_view path) {
  if (path == "~") return home_folder();
  return path.starts_with("~/") ? Path(home_folder().string().append(path.substr(1))) : Path(path);
}

}  // namespace rb
