#include "engine/core/folders.h"

#include <windows.h>

#include <cstdlib>

namespace rb {
namespace {

Path folder_in(const wchar_t* variable) {
  const wchar_t* value = _wgetenv(variable);
  return value != nullptr && *value != L'\0' ? value : L".";
}

}  // namespace

Path program_folder() {
  constexpr DWORD longest_path = 32'768;
  std::wstring path(longest_path, L'\0');
  path.resize(GetModuleFileNameW(nullptr, path.data(), longest_path));
  return Path(path).parent_path();
}

Path home_folder() { return folder_in(L"USERPROFILE"); }
Path config_folder() { return folder_in(L"APPDATA") / "ropeburn"; }
Path data_folder() { return config_folder(); }
Path cache_folder() { return folder_in(L"LOCALAPPDATA") / "ropeburn"; }

}  // namespace rb
