// Reading with a size limit, and writing that never leaves half a file.
#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>

namespace rb {

using Path = std::filesystem::path;

/// Throws Error, naming the file, when it is unreadable or longer than `limit` bytes.
std::string read_file(const Path& path, std::size_t limit);

/// Writes beside the file, then renames, making folders as needed. On failure it throws Error and
/// what was stored before is untouched. A device or pipe is written to in place.
void write_file(const Path& path, std::string_view content);

/// Writes a key that only this user can read. If another process makes the file first, that one
/// stays. Throws Error.
void create_secret_file(const Path& path, std::string_view content);

/// Renames a damaged file to a free name beside it, and returns a clause that says where it went.
std::string keep_aside(const Path& path);

}  // namespace rb
