#include "engine/core/child_process.h"

#include <windows.h>

#include <array>
#include <chrono>
#include <csignal>
#include <cwchar>
#include <utility>

#include "engine/core/open_file.h"

namespace rb {
namespace {

constexpr DWORD pipe_bytes = 1 << 16;

// Only the low 32 bits of a handle matter, so it is kept in an int.
HANDLE handle_of(int number) { return LongToHandle(number); }

void shut(int& number) {
  if (number >= 0) CloseHandle(handle_of(std::exchange(number, -1)));
}

/// Returns our end of a new pipe, and sets `theirs` to the end that the child inherits.
int make_pipe(bool child_reads, HANDLE& theirs) {
  HANDLE ours = nullptr;
  CreatePipe(child_reads ? &theirs : &ours, child_reads ? &ours : &theirs, nullptr, pipe_bytes);
  SetHandleInformation(theirs, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
  return HandleToLong(ours);
}

/// As a C program's startup code reads it back.
std::string quoted_argument(std::string_view word) {
  if (!word.empty() && word.find_first_of(" \t\"") == std::string_view::npos)
    return std::string(word);
  std::string text = "\"";
  std::size_t backslashes = 0;
  for (const char letter : word) {
    if (letter == '"') text.append(backslashes + 1, '\\');
    backslashes = letter == '\\' ? backslashes + 1 : 0;
    text += letter;
  }
  return text.append(backslashes, '\\') + '"';
}

std::wstring command_line_of(const Path& program, const std::vector<std::string>& arguments) {
  std::string line = quoted_argument(program.string());
  for (const std::string& word : arguments) {
    // The shell only strips the outer quotes from its command, and knows no escapes.
    const bool for_shell = program == "cmd.exe" && &word == &arguments.back();
    line += ' ' + (for_shell ? '"' + word + '"' : quoted_argument(word));
  }
  return Path(line).wstring();
}

std::wstring environment_block(const ChildOptions& options) {
  std::vector<std::wstring> variables;
  wchar_t* all = GetEnvironmentStringsW();
  for (const wchar_t* at = all; *at != L'\0'; at += std::wcslen(at) + 1) variables.emplace_back(at);
  FreeEnvironmentStringsW(all);
  for (const auto& [name, value] : options.environment) {
    const std::wstring prefix = Path(name + "=").wstring();
    std::erase_if(variables, [&](const std::wstring& old) { return old.starts_with(prefix); });
    variables.push_back(prefix + Path(value).wstring());
  }
  std::wstring block;
  for (const std::wstring& variable : variables) block += variable + L'\0';
  return block + L'\0';
}

}  // namespace

ChildProcess::ChildProcess(const Path& program, const ChildOptions& options) {
  STARTUPINFOW startup{.cb = sizeof startup, .dwFlags = STARTF_USESTDHANDLES};
  HANDLE errors = nullptr;
  input_ = make_pipe(true, startup.hStdInput);
  output_.descriptor = make_pipe(false, startup.hStdOutput);
  errors_.descriptor = make_pipe(false, errors);
  startup.hStdError = options.inherit_errors ? GetStdHandle(STD_ERROR_HANDLE)
                      : options.merge_errors ? startup.hStdOutput
                                             : errors;
  DWORD mode = PIPE_NOWAIT;
  SetNamedPipeHandleState(handle_of(input_), &mode, nullptr, nullptr);

  PROCESS_INFORMATION child{};
  const bool started =
      CreateProcessW(nullptr, command_line_of(program, options.arguments).data(), nullptr, nullptr,
                     TRUE, CREATE_SUSPENDED | CREATE_UNICODE_ENVIRONMENT | CREATE_NO_WINDOW,
                     environment_block(options).data(), nullptr, &startup, &child) != 0;
  const std::error_code cause = last_file_error();
  for (HANDLE theirs : {startup.hStdInput, startup.hStdOutput, errors}) CloseHandle(theirs);
  if (!started || !options.piped_input) shut(input_);
  if (!started) {
    shut(output_.descriptor);
    shut(errors_.descriptor);
    fail_on_file(program, "start", cause);
  }

  // Everything in the job ends with this process, however that happens.
  HANDLE job = CreateJobObjectW(nullptr, nullptr);
  JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
  limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
  SetInformationJobObject(job, JobObjectExtendedLimitInformation, &limits, sizeof limits);
  AssignProcessToJobObject(job, child.hProcess);
  ResumeThread(child.hThread);
  CloseHandle(child.hThread);
  id_ = int(child.dwProcessId);
  process_ = HandleToLong(child.hProcess);
  job_ = HandleToLong(job);
}

ChildProcess::~ChildProcess() {
  stop();
  for (int* number : {&input_, &output_.descriptor, &errors_.descriptor, &process_, &job_})
    shut(*number);
}

// Such pipes cannot be waited on, so it looks at them again and again.
void ChildProcess::collect(int wait_milliseconds) {
  using Clock = std::chrono::steady_clock;
  const auto ends_at = Clock::now() + std::chrono::milliseconds(wait_milliseconds);
  for (bool news = false; !news; SwitchToThread()) {
    for (Pipe* from : {&output_, &errors_}) {
      if (from->descriptor < 0) continue;
      HANDLE pipe_end = handle_of(from->descriptor);
      DWORD size = 0;
      if (PeekNamedPipe(pipe_end, nullptr, 0, nullptr, &size, nullptr) == 0) {
        shut(from->descriptor);
        news = true;
      } else if (size > 0) {
        std::array<char, pipe_bytes> block;
        ReadFile(pipe_end, block.data(), block.size(), &size, nullptr);
        from->keep({block.data(), size});
        news = true;
      }
    }
    if (Clock::now() >= ends_at) return;
  }
}

std::optional<std::size_t> ChildProcess::write_some(std::string_view text) {
  // A pipe that does not wait takes all of a write or none of it, so each is small.
  const auto size = DWORD(std::min<std::size_t>(text.size(), pipe_bytes / 4));
  DWORD written = 0;
  if (input_ < 0 || WriteFile(handle_of(input_), text.data(), size, &written, nullptr) == 0)
    return {};
  return written;
}

void ChildProcess::close_input() { shut(input_); }

void ChildProcess::signal(int number) {
  if (!status_) TerminateJobObject(handle_of(job_), UINT(128 + number));
}

void ChildProcess::kill() { signal(SIGTERM); }

std::optional<int> ChildProcess::exit_status() {
  if (WaitForSingleObject(handle_of(process_), 0) == WAIT_TIMEOUT) return {};
  DWORD status = 0;
  GetExitCodeProcess(handle_of(process_), &status);
  return int(status);
}

}  // namespace rb
