#include "engine/core/open_file.h"

#include <io.h>
#include <windows.h>

#include <bit>

namespace rb {
namespace {

HANDLE file_handle(std::intptr_t number) { return std::bit_cast<HANDLE>(number); }

HANDLE create_file(const Path& path, OpenFile::Access access) {
  const auto open_with = [](const Path& file, DWORD rights, DWORD creation) {
    return CreateFileW(file.c_str(), rights, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                       nullptr, creation, FILE_ATTRIBUTE_NORMAL, nullptr);
  };
  switch (access) {
    case OpenFile::Access::read:
      return open_with(path, GENERIC_READ, OPEN_EXISTING);
    case OpenFile::Access::write:
      return open_with(path, GENERIC_WRITE, OPEN_EXISTING);
    case OpenFile::Access::replace:
      return open_with(path, GENERIC_WRITE, CREATE_ALWAYS);
    case OpenFile::Access::append:
      return open_with(path, GENERIC_WRITE, OPEN_ALWAYS);
    case OpenFile::Access::secret:  // Only its user can read AppData.
      return open_with(path, GENERIC_READ | GENERIC_WRITE, OPEN_ALWAYS);
    case OpenFile::Access::folder:  // Windows cannot lock a folder itself.
      return open_with(path / ".lock", GENERIC_WRITE, OPEN_ALWAYS);
  }
  return INVALID_HANDLE_VALUE;
}

}  // namespace

OpenFile::OpenFile(const Path& path, Access access)
    : handle_(std::bit_cast<std::intptr_t>(create_file(path, access))) {}

OpenFile::~OpenFile() {
  const DWORD cause = GetLastError();
  if (is_open()) CloseHandle(file_handle(handle_));
  SetLastError(cause);
}

std::optional<std::size_t> OpenFile::read_some(std::span<char> into) const {
  DWORD got = 0;
  if (ReadFile(file_handle(handle_), into.data(), DWORD(into.size()), &got, nullptr) == 0)
    return {};
  return got;
}

bool OpenFile::write_all(std::string_view content) const {
  DWORD written = 0;
  return is_open() &&
         WriteFile(file_handle(handle_), content.data(), DWORD(content.size()), &written,
                   nullptr) != 0 &&
         written == content.size();
}

bool OpenFile::sync() const { return FlushFileBuffers(file_handle(handle_)) != 0; }

bool OpenFile::seek(std::int64_t offset) const {
  return SetFilePointerEx(file_handle(handle_), {.QuadPart = offset}, nullptr, FILE_BEGIN) != 0;
}

bool OpenFile::truncate(std::int64_t size) const {
  return seek(size) && SetEndOfFile(file_handle(handle_)) != 0;
}

std::optional<std::int64_t> OpenFile::size() const {
  LARGE_INTEGER bytes{};
  if (GetFileType(file_handle(handle_)) != FILE_TYPE_DISK ||
      GetFileSizeEx(file_handle(handle_), &bytes) == 0) {
    return {};
  }
  return bytes.QuadPart;
}

// Windows keeps others from the locked bytes, so the lock is on one that no file reaches.
bool OpenFile::try_lock() const {
  OVERLAPPED place{};
  place.OffsetHigh = 1U << 30;
  return is_open() &&
         (LockFileEx(file_handle(handle_), LOCKFILE_EXCLUSIVE_LOCK | LOCKFILE_FAIL_IMMEDIATELY, 0,
                     1, 0, &place) != 0 ||
          GetLastError() != ERROR_LOCK_VIOLATION);
}

std::error_code last_file_error() { return {int(GetLastError()), std::system_category()}; }

bool write_through_draft(const Path& target, const Path& draft, std::string_view content) {
  constexpr int most_tries = 100;
  constexpr DWORD retry_milliseconds = 10;
  const OpenFile file(draft, OpenFile::Access::replace);
  file.try_lock();
  if (!file.write_all(content) || !file.sync()) return false;
  // A file cannot be replaced while anything has it open, be it a reader or a virus scanner.
  for (int tries = 1; MoveFileExW(draft.c_str(), target.c_str(), MOVEFILE_REPLACE_EXISTING) == 0;
       ++tries) {
    const DWORD cause = GetLastError();
    if (tries == most_tries || (cause != ERROR_ACCESS_DENIED && cause != ERROR_SHARING_VIOLATION))
      return false;
    Sleep(retry_milliseconds);
  }
  return true;
}

bool place_unless_taken(const Path& draft, const Path& target) {
  return MoveFileExW(draft.c_str(), target.c_str(), 0) != 0 ||
         GetLastError() == ERROR_ALREADY_EXISTS;
}

bool may_write(const Path& path) { return _waccess(path.c_str(), 2) == 0; }

}  // namespace rb
