#include "tests/support/process.h"

#include <algorithm>
#include <chrono>
#include <stdexcept>
#include <thread>

namespace rb::test {

bool eventually(const std::function<bool()>& done, double seconds) {
  const auto deadline = std::chrono::steady_clock::now() + std::chrono::duration<double>(seconds);
  while (!done()) {
    if (std::chrono::steady_clock::now() > deadline) return false;
    std::this_thread::sleep_for(std::chrono::milliseconds(4));
  }
  return true;
}

ChildOptions at_home(const ScratchFolder& home, std::vector<std::string> arguments) {
  return {.arguments = std::move(arguments),
          .environment = {{"XDG_CONFIG_HOME", (home.path() / "config").string()},
                          {"XDG_DATA_HOME", (home.path() / "data").string()},
                          {"XDG_CACHE_HOME", (home.path() / "cache").string()},
                          // Tests that themselves run under Agones must not talk to its sidecar.
                          {"AGONES_SDK_HTTP_PORT", ""}}};
}

Outcome run_child(const Path& program, ChildOptions options, std::string_view input) {
  constexpr double longest_seconds = 300;
  options.piped_input = !input.empty();
  ChildProcess child(program, options);
  child.write(input);
  child.close_input();
  const std::optional<int> status = child.wait(longest_seconds);
  if (!status) throw std::runtime_error(program.string() + " did not end");
  return {*status, child.read_all(), child.read_all(ChildProcess::Stream::errors)};
}

Outcome run_program(std::string_view name, std::vector<std::string> arguments) {
  return run_program(name, std::move(arguments), ScratchFolder());
}

Outcome run_program(std::string_view name, std::vector<std::string> arguments,
                    const ScratchFolder& home) {
  return run_child(program_path(name), at_home(home, std::move(arguments)));
}

RunningServer::RunningServer(std::vector<std::string> arguments,
                             const std::vector<std::pair<std::string, std::string>>& environment) {
  const auto unless_given = [&](const char* flag, const char* value) {
    if (std::ranges::count(arguments, flag) == 0) arguments.insert(arguments.end(), {flag, value});
  };
  unless_given("--bind", "127.0.0.1");
  const bool sidecar_gives_port = std::ranges::any_of(
      environment, [](const auto& entry) { return entry.first == "AGONES_SDK_HTTP_PORT"; });
  if (!sidecar_gives_port) unless_given("--port", "0");
  ChildOptions options = at_home(home_, std::move(arguments));
  options.environment.insert(options.environment.end(), environment.begin(), environment.end());
  options.piped_input = true;
  options.merge_errors = true;
  process_.emplace(program_path("ropeburn-server"), options);
  const std::optional<std::string> line = await("listening on ");
  if (!line) throw std::runtime_error("the server did not start: " + log());
  port_ = std::stoi(line->substr(line->rfind(':') + 1));
  awaited_ = 0;
}

std::string RunningServer::address() const { return "127.0.0.1:" + std::to_string(port_); }

void RunningServer::command(const std::string& line) { process_->write(line + "\n"); }

std::optional<std::string> RunningServer::await(std::string_view text, double seconds) {
  std::optional<std::string> found;
  eventually(
      [&] {
        const bool ended = process_->wait().has_value();
        const std::size_t at = log().find(text, awaited_);
        const std::size_t end = log_.find('\n', at);
        if (end == std::string::npos) return ended;
        const std::size_t begin = log_.rfind('\n', at) + 1;  // npos + 1 is 0.
        found = log_.substr(begin, end - begin);
        awaited_ = end + 1;
        return true;
      },
      seconds);
  return found;
}

const std::string& RunningServer::log() { return log_ += process_->read_all(); }

}  // namespace rb::test
