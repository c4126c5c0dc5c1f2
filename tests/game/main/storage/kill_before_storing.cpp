// Preloaded by .ci/long storage-client. It kills the program just before that would put a draft in
// the place of the file that KILL_BEFORE_STORING names.
#include <fcntl.h>

#include <csignal>
#include <cstdlib>
#include <string_view>

extern "C" int renameat(int from_folder, const char* from, int to_folder, const char* to) noexcept;

extern "C" int rename(const char* from, const char* to) noexcept {
  const char* fatal = std::getenv("KILL_BEFORE_STORING");
  if (fatal != nullptr && std::string_view(fatal) == to) std::raise(SIGKILL);
  return renameat(AT_FDCWD, from, AT_FDCWD, to);
}
