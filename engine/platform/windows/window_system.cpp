#include "engine/platform/window_system.h"

#include <SDL.h>
#include <windows.h>

#include <cstdio>

#include "engine/core/folders.h"

namespace rb::platform {
namespace {

bool errors_are_read() { return GetFileType(GetStdHandle(STD_ERROR_HANDLE)) != FILE_TYPE_UNKNOWN; }

void set_link_value(const std::wstring& key, const wchar_t* name, const std::wstring& value) {
  RegSetKeyValueW(HKEY_CURRENT_USER, (L"Software\\Classes\\ropeburn" + key).c_str(), name, REG_SZ,
                  value.c_str(), DWORD((value.size() + 1) * sizeof(wchar_t)));
}

}  // namespace

void prepare_program() {
  if (!errors_are_read() && AttachConsole(ATTACH_PARENT_PROCESS) != 0) {
    std::freopen("CONOUT$", "w", stdout);
    std::freopen("CONOUT$", "w", stderr);
  }
  // With nowhere to print, printing would fail, and the library that does it would throw.
  if (!errors_are_read()) std::freopen("NUL", "w", stderr);
  SDL_SetHint(SDL_HINT_WINDOWS_DPI_AWARENESS, "permonitorv2");
  SDL_SetHint(SDL_HINT_WINDOWS_DPI_SCALING, "1");

  set_link_value(L"", nullptr, L"URL:Ropeburn");
  set_link_value(L"", L"URL Protocol", L"");
  // After the two hyphens, nothing in a link can be taken for a flag.
  set_link_value(L"\\shell\\open\\command", nullptr,
                 L'"' + (program_folder() / "ropeburn.exe").wstring() + L"\" -- \"%1\"");
}

void show_fatal_error(const std::string& message) {
  const DWORD kind = GetFileType(GetStdHandle(STD_OUTPUT_HANDLE));
  if (kind == FILE_TYPE_UNKNOWN)
    SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, "Ropeburn", message.c_str(), nullptr);
}

}  // namespace rb::platform
