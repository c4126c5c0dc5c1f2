// Where the game's own files and the user's files are. Nothing here makes a folder.
#pragma once

#include "engine/core/files.h"

namespace rb {

/// The folder of the running executable.
Path program_folder();
/// Holds assets/ and maps/: share/ropeburn beside the program's folder.
Path shipped_folder();

Path home_folder();
/// The path with a leading "~" or "~/" replaced by the user's home folder.
Path expand_home(std::string_view path);

/// ropeburn/ in the XDG folder of each kind or, on Windows, in the user's AppData.
Path config_folder();
Path data_folder();
Path cache_folder();

}  // namespace rb
