#include "engine/core/child_process.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <poll.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <utility>

#include "engine/core/error.h"
#include "engine/core/text.h"

namespace rb {
namespace {

void shut(int& descriptor) {
  if (descriptor >= 0) close(std::exchange(descriptor, -1));
}

[[noreturn]] void fail(const Path& program, int code) {
  throw Error(fmt::format("{}: cannot start: {}", clean_text(program.string()),
                          std::generic_category().message(code)));
}

/// The two ends of a pipe, closed unless they are taken.
struct Ends {
  Ends(const Path& program, bool socket) {
    std::array<int, 2> ends{};
    if ((socket ? socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data())
                : pipe2(ends.data(), O_CLOEXEC)) != 0) {
      fail(program, errno);
    }
    // If this process has closed a standard stream, an end would otherwise take its number.
    for (int& end : ends) {
      if (end > STDERR_FILENO) continue;
      int low = std::exchange(end, fcntl(end, F_DUPFD_CLOEXEC, STDERR_FILENO + 1));
      shut(low);
    }
    reading = ends[0];
    writing = ends[1];
  }
  Ends(const Ends&) = delete;
  Ends& operator=(const Ends&) = delete;
  ~Ends() {
    shut(reading);
    shut(writing);
  }

  int reading = -1;
  int writing = -1;
};

std::vector<std::string> environment_for(const ChildOptions& options) {
  std::vector<std::string> variables;
  for (char** variable = environ; *variable != nullptr; ++variable) {
    variables.emplace_back(*variable);
  }
  for (const auto& [name, value] : options.environment) {
    const std::string prefix = name + "=";
    std::erase_if(variables, [&](const std::string& old) { return old.starts_with(prefix); });
    variables.push_back(prefix + value);
  }
  return variables;
}

std::vector<char*> pointers_to(std::vector<std::string>& texts) {
  std::vector<char*> pointers(texts.size() + 1);
  std::ranges::transform(texts, pointers.begin(), [](std::string& text) { return text.data(); });
  return pointers;
}

/// Runs between fork and exec, where nothing may allocate. `streams` become 0, 1 and 2.
[[noreturn]] void become(char** arguments, char** variables, std::array<int, 3> streams,
                         pid_t parent, int report, bool own_group) {
  if (own_group) setpgid(0, 0);
  for (const int number : {SIGTERM, SIGINT, SIGPIPE}) std::signal(number, SIG_DFL);
  sigset_t none;
  sigemptyset(&none);
  sigprocmask(SIG_SETMASK, &none, nullptr);
  prctl(PR_SET_PDEATHSIG, SIGTERM);
  if (getppid() != parent) _exit(EXIT_FAILURE);
  if (streams[0] < 0) streams[0] = open("/dev/null", O_RDONLY);
  for (int number = 0; number < 3; ++number) dup2(streams[number], number);
  close_range(STDERR_FILENO + 1, ~0U, CLOSE_RANGE_CLOEXEC);
  execvpe(arguments[0], arguments, variables);
  const int cause = errno;
  _exit(::write(report, &cause, sizeof cause) < 0 ? EXIT_FAILURE : EXIT_SUCCESS);
}

}  // namespace

ChildProcess::ChildProcess(const Path& program, const ChildOptions& options)
    : own_group_(options.own_group) {
  std::vector<std::string> words = options.arguments;
  words.insert(words.begin(), program.string());
  std::vector<std::string> variables = environment_for(options);
  std::vector<char*> word_pointers = pointers_to(words);
  std::vector<char*> variable_pointers = pointers_to(variables);
  // Input is a socket, because writing to one can be told not to raise SIGPIPE.
  Ends input(program, true);
  Ends output(program, false);
  Ends errors(program, false);
  Ends report(program, false);

  const pid_t parent = getpid();
  id_ = fork();
  if (id_ < 0) fail(program, errno);
  if (id_ == 0) {
    const int piped_errors = options.merge_errors ? output.writing : errors.writing;
    become(word_pointers.data(), variable_pointers.data(),
           {options.piped_input ? input.reading : -1, output.writing,
            options.inherit_errors ? STDERR_FILENO : piped_errors},
           parent, report.writing, own_group_);
  }

  shut(report.writing);
  int cause = 0;
  if (TEMP_FAILURE_RETRY(read(report.reading, &cause, sizeof cause)) > 0) {
    waitpid(id_, nullptr, 0);
    fail(program, cause);
  }
  if (options.piped_input) input_ = std::exchange(input.writing, -1);
  output_.descriptor = std::exchange(output.reading, -1);
  errors_.descriptor = std::exchange(errors.reading, -1);
}

ChildProcess::~ChildProcess() {
  stop();
  shut(input_);
  shut(output_.descriptor);
  shut(errors_.descriptor);
}

void ChildProcess::collect(int wait_milliseconds) {
  std::array<pollfd, 2> watched{{{output_.descriptor, POLLIN}, {errors_.descriptor, POLLIN}}};
  if (poll(watched.data(), watched.size(), wait_milliseconds) <= 0) return;
  for (const pollfd& ready : watched) {
    if (ready.revents == 0) continue;
    Pipe& from = ready.fd == output_.descriptor ? output_ : errors_;
    std::array<char, 65536> block{};  // All that a pipe holds.
    const ssize_t size = TEMP_FAILURE_RETRY(read(from.descriptor, block.data(), block.size()));
    if (size <= 0) {
      shut(from.descriptor);
      continue;
    }
    from.keep({block.data(), std::size_t(size)});
  }
}

std::optional<std::size_t> ChildProcess::write_some(std::string_view text) {
  const ssize_t sent = send(input_, text.data(), text.size(), MSG_NOSIGNAL | MSG_DONTWAIT);
  if (sent < 0 && errno != EAGAIN) return {};
  return std::size_t(std::max<ssize_t>(sent, 0));
}

void ChildProcess::close_input() { shut(input_); }

void ChildProcess::signal(int number) {
  if (!status_) ::kill(own_group_ ? -id_ : id_, number);
}

void ChildProcess::kill() { signal(SIGKILL); }

std::optional<int> ChildProcess::exit_status() {
  int raw = 0;
  if (waitpid(id_, &raw, WNOHANG) == 0) return {};
  return WIFSIGNALED(raw) ? 128 + WTERMSIG(raw) : WEXITSTATUS(raw);
}

}  // namespace rb
