// A page cannot start programs, so no ChildProcess is ever made there.
#include "engine/core/child_process.h"

#include "engine/core/error.h"

namespace rb {

ChildProcess::ChildProcess(const Path& /*program*/, const ChildOptions& /*options*/) {
  throw Error("a browser cannot start other programs");
}

ChildProcess::~ChildProcess() = default;
void ChildProcess::collect(int /*wait_milliseconds*/) {}
std::optional<std::size_t> ChildProcess::write_some(std::string_view /*text*/) { return {}; }
void ChildProcess::close_input() { input_ = -1; }
void ChildProcess::signal(int /*number*/) {}
void ChildProcess::kill() {}
std::optional<int> ChildProcess::exit_status() { return status_; }

}  // namespace rb
