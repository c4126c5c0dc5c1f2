#include "engine/core/folders.h"

#include <pwd.h>
#include <unistd.h>

#include <cstdlib>

namespace rb {
namespace {

Path xdg_folder(const char* variable, const char* under_home) {
  const char* value = std::getenv(variable);
  // The XDG specification says to ignore a relative path.
  const Path base = value != nullptr && *value == '/' ? Path(value) : home_folder() / under_home;
  return base / "ropeburn";
}

}  // namespace

Path home_folder() {
  const char* home = std::getenv("HOME");
  if (home != nullptr && *home != '\0') return home;
  const passwd* user = getpwuid(getuid());
  return user != nullptr ? user->pw_dir : ".";
}

Path config_folder() { return xdg_folder("XDG_CONFIG_HOME", ".config"); }
Path data_folder() { return xdg_folder("XDG_DATA_HOME", ".local/share"); }
Path cache_folder() { return xdg_folder("XDG_CACHE_HOME", ".cache"); }

}  // namespace rb
