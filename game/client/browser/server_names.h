// The names that a player's favourite and recent servers last gave, to show while they are silent.
#pragma once

#include <map>
#include <string>

#include "engine/core/files.h"

namespace rb::client {

/// By address, as the bookmarks spell it.
using ServerNames = std::map<std::string, std::string>;

/// They are kept beside the bookmarks' file, since release 0.1 refuses new keys in that one. A
/// damaged file counts as empty, because the names come back as the servers answer.
ServerNames read_server_names(const Path& bookmarks);
/// Throws Error.
void write_server_names(const Path& bookmarks, const ServerNames& names);

}  // namespace rb::client
