#include "engine/core/system.h"

#include <sys/resource.h>
#include <unistd.h>

#include <fstream>

#include "engine/core/folders.h"

namespace rb {

bool in_browser() { return false; }

Path program_folder() { return std::filesystem::read_symlink("/proc/self/exe").parent_path(); }

std::uint64_t thread_number() { return std::uint64_t(gettid()); }

void lower_thread_priority() {
  // Each thread has its own nice value. Ten more leaves it a tenth of a contested core.
  constexpr int nicer_by = 10;
  setpriority(PRIO_PROCESS, id_t(gettid()), getpriority(PRIO_PROCESS, id_t(getpid())) + nicer_by);
}

std::uint64_t resident_bytes() {
  std::uint64_t all_pages = 0;
  std::uint64_t resident_pages = 0;
  std::ifstream("/proc/self/statm") >> all_pages >> resident_pages;
  return resident_pages * std::uint64_t(sysconf(_SC_PAGESIZE));
}

bool errors_go_to_terminal() { return isatty(STDERR_FILENO) != 0; }

std::optional<std::string> ask_password(const std::string& prompt) {
  const char* typed = isatty(STDIN_FILENO) != 0 ? getpass(prompt.c_str()) : nullptr;
  if (typed == nullptr) return {};
  return typed;
}

}  // namespace rb
