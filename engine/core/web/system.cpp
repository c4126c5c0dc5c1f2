#include "engine/core/system.h"

#include <emscripten/heap.h>
#include <unistd.h>

#include <cstdlib>

#include "engine/core/folders.h"

namespace rb {

bool in_browser() { return true; }

// Emscripten puts the program's path in this variable, in a page and under Node.js.
Path program_folder() { return Path(std::getenv("_")).parent_path(); }

std::uint64_t thread_number() { return std::uint64_t(getpid()); }
void lower_thread_priority() {}
std::uint64_t resident_bytes() { return emscripten_get_heap_size(); }
bool errors_go_to_terminal() { return false; }
std::optional<std::string> ask_password(const std::string& /*prompt*/) { return {}; }

}  // namespace rb
