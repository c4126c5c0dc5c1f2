// Our programs, run for real with scratch XDG folders.
#pragma once

#include <functional>

#include "engine/core/child_process.h"
#include "tests/support/paths.h"

namespace rb::test {

/// How long a test waits for something that should happen, on a machine that may be very busy.
inline constexpr double patience_seconds = 120;

/// Asks every few milliseconds until `done` says yes; false when `seconds` pass first.
bool eventually(const std::function<bool()>& done, double seconds = patience_seconds);

/// Options whose XDG folders are config/, data/ and cache/ inside `home`.
ChildOptions at_home(const ScratchFolder& home, std::vector<std::string> arguments);

struct Outcome {
  int status = 0;
  std::string output;
  std::string errors;
};

/// Runs any program to its end, feeding it `input`. Throws when it does not end in five minutes.
Outcome run_child(const Path& program, ChildOptions options, std::string_view input = {});
/// Runs one of the programs in the build's bin/, in a home of its own or in the one given.
Outcome run_program(std::string_view name, std::vector<std::string> arguments);
Outcome run_program(std::string_view name, std::vector<std::string> arguments,
                    const ScratchFolder& home);

/// A real ropeburn-server on loopback. List it under RUNS in the test's CMakeLists.txt.
class RunningServer {
 public:
  /// Adds `--bind 127.0.0.1` and `--port 0` unless they are given, and returns once it listens.
  /// Throws, with what the server said, when it does not.
  explicit RunningServer(std::vector<std::string> arguments = {},
                         const std::vector<std::pair<std::string, std::string>>& environment = {});

  int port() const { return port_; }
  /// "127.0.0.1:PORT".
  std::string address() const;
  const ScratchFolder& home() const { return home_; }
  ChildProcess& process() { return *process_; }

  /// Types a line at its console.
  void command(const std::string& line);
  /// The first line holding `text` that no earlier call returned or passed over.
  std::optional<std::string> await(std::string_view text, double seconds = patience_seconds);
  /// All that it has printed, on either stream.
  const std::string& log();

 private:
  ScratchFolder home_;
  std::optional<ChildProcess> process_;
  std::string log_;
  std::size_t awaited_ = 0;
  int port_ = 0;
};

}  // namespace rb::test
