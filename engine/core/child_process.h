// Another program, run for as long as this object and this process live.
#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "engine/core/files.h"

namespace rb {

struct ChildOptions {
  std::vector<std::string> arguments;
  /// Added to this process's environment, replacing variables of the same names.
  std::vector<std::pair<std::string, std::string>> environment;
  /// Gives it a standard input to `write` to, instead of /dev/null.
  bool piped_input = false;
  /// Sends its standard error to Stream::output too.
  bool merge_errors = false;
  /// Lets it write straight to this process's standard error.
  bool inherit_errors = false;
  /// Puts it in a process group of its own, so that `signal` reaches its children too.
  bool own_group = false;
};

/// The kernel sends the child SIGTERM when the thread that started it ends, however that happens,
/// so start it from a thread that lasts. Its output is collected whenever a member is called.
class ChildProcess {
 public:
  enum class Stream { output, errors };

  /// A name with no slash is looked for on PATH. Throws Error when the program cannot be started.
  explicit ChildProcess(const Path& program, const ChildOptions& options = {});
  ChildProcess(const ChildProcess&) = delete;
  ChildProcess& operator=(const ChildProcess&) = delete;
  ~ChildProcess();

  /// The next line, without its line break. Waits up to `seconds` for one, and not at all once the
  /// stream has ended.
  std::optional<std::string> read_line(Stream stream = Stream::output, double seconds = 0);
  /// All that has arrived and not been read.
  std::string read_all(Stream stream = Stream::output);
  /// To its standard input; false when it no longer reads.
  bool write(std::string_view text);
  /// Writes what fits without waiting, and returns how many bytes that was; nothing when it no
  /// longer reads.
  std::optional<std::size_t> write_some(std::string_view text);
  /// Some of its output, or an empty text if none comes within `seconds`; nothing once it has
  /// ended.
  std::optional<std::string> read_some(double seconds);
  void close_input();

  /// These do nothing once it has ended. On Windows every signal ends it, with its children.
  void signal(int number);
  void kill();
  /// Its exit status, or 128 plus the signal that ended it; nothing if it still runs after
  /// `seconds`.
  std::optional<int> wait(double seconds = 0);
  /// Sends SIGTERM, then SIGKILL after `grace_seconds`, and returns the status.
  int stop(double grace_seconds = 2);
  int id() const { return id_; }

 private:
  struct Pipe {
    int descriptor = -1;
    std::string unread;

    void keep(std::string_view text);
  };

  Pipe& pipe(Stream stream) { return stream == Stream::output ? output_ : errors_; }
  void collect(int wait_milliseconds);
  std::optional<int> exit_status();

  int id_ = -1;
  [[maybe_unused]] bool own_group_ = false;
  [[maybe_unused]] int process_ = -1;  ///< On Windows, its handle and that of its job.
  [[maybe_unused]] int job_ = -1;
  int input_ = -1;
  Pipe output_;
  Pipe errors_;
  std::optional<int> status_;
};

}  // namespace rb
