// Has std::filesystem read narrow paths as UTF-8. That of g++ 12 writes them so, but reads them
// with mbrtowc, which in MinGW's C library cannot be set to UTF-8. The linker calls this instead.
#include <windows.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <cwchar>
#include <utility>

/// A character that takes two UTF-16 units is given over two calls, with the second in `pending`.
extern "C" std::size_t __wrap_mbrtowc(wchar_t* unit, const char* text, std::size_t size,
                                      std::mbstate_t* pending) {
  if (*pending != 0) {
    *unit = wchar_t(std::exchange(*pending, 0));
    return 1;
  }
  const auto length = std::clamp<std::size_t>(std::countl_one(std::uint8_t(*text)), 1, size);
  std::array<wchar_t, 8> units{};
  MultiByteToWideChar(CP_UTF8, 0, text, int(length), units.data(), units.size());
  *unit = units[0];
  if (!IS_HIGH_SURROGATE(units[0])) return length;
  *pending = units[1];
  return length - 1;
}
