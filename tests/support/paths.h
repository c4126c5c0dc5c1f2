// Folders that tests read from and write to.
#pragma once

#include "engine/core/files.h"

namespace rb::test {

/// The root of the checkout.
Path source_folder();
/// One of the programs in the build's bin/.
Path program_path(std::string_view name);

/// A new, empty folder that is removed with this object.
class ScratchFolder {
 public:
  ScratchFolder();
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;
  ~ScratchFolder();

  const Path& path() const { return path_; }
  /// Writes a file inside, and returns its path.
  Path write(const Path& name, std::string_view content) const;

 private:
  Path path_;
};

}  // namespace rb::test
