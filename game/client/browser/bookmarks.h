// The servers and masters that a player keeps, and their file.
#pragma once

#include <vector>

#include "engine/core/error.h"
#include "engine/core/files.h"

namespace rb::client {

/// Each is HOST or HOST:PORT.
struct Bookmarks {
  std::vector<std::string> favourites;
  std::vector<std::string> recent;  ///< Latest first.
  std::vector<std::string> masters;
};

/// Both throw Error. A file that is not there is empty.
Bookmarks read_bookmarks(const Path& file);
void write_bookmarks(const Path& file, const Bookmarks& bookmarks);

}  // namespace rb::client
