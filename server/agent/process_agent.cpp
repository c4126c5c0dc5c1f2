#include "server/agent/process_agent.h"

#include <fmt/core.h>

#include <chrono>
#include <utility>

#include "engine/core/error.h"
#include "engine/core/system.h"
#include "engine/core/text.h"

namespace rb::server {
namespace {

/// An agent that answers without reading is sent nothing more while this much waits for it.
constexpr std::size_t max_unsent_bytes = std::size_t{4} << 20;
constexpr std::size_t max_waiting_chat = 64;
constexpr std::size_t shown_bytes = 80;
constexpr double exit_grace_seconds = 1;

ChildOptions agent_options(const std::string& command) {
  ChildOptions options;
  options.arguments = shell_command(command);
  options.arguments.erase(options.arguments.begin());
  options.piped_input = true;
  options.inherit_errors = true;
  options.own_group = true;
  return options;
}

}  // namespace

ProcessAgent::ProcessAgent(const std::string& command, AgentTiming timing, double timeout_seconds)
    : command_(command),
      timing_(timing),
      timeout_seconds_(timeout_seconds),
      process_(shell_command(command).front(), agent_options(command)) {}

ProcessAgent::~ProcessAgent() {
  process_.close_input();
  process_.wait(exit_grace_seconds);
  process_.stop(exit_grace_seconds);
}

void ProcessAgent::begin_match(Seat seat, const Rules& rules, const Map& map) {
  const std::string members = match_members(seat, rules, map);
  if (std::exchange(introduced_, true)) {
    // Only the very first line goes unanswered, so an agent that ignores the map needs no care.
    next_match_ = members + ',';
  } else {
    unsent_ = '{' + members + "}\n";
  }
}

void ProcessAgent::hear(Seat from, std::string_view text, bool team_only) {
  if (chat_.size() < max_waiting_chat) chat_.push_back({from, std::string(text), team_only});
}

void ProcessAgent::flush() {
  if (unsent_.empty()) return;
  // A program that has closed its input may still have answers to give.
  unsent_.erase(0, process_.write_some(unsent_).value_or(unsent_.size()));
}

void ProcessAgent::tell(const brain::Observation& observation) {
  if (unanswered_ >= max_unanswered) return;
  ++unanswered_;
  if (unsent_.size() < max_unsent_bytes) {
    unsent_ += '{' + std::exchange(next_match_, {}) + tick_members(observation) + ',' +
               chat_member(std::exchange(chat_, {})) + "}\n";
  }
  flush();
}

void ProcessAgent::fail(const std::string& cause) {
  failed_ = true;
  process_.kill();
  throw Error(fmt::format("agent '{}' {}", clean_text(command_, 2 * shown_bytes), cause));
}

bool ProcessAgent::take_answer(double wait_seconds) {
  if (unread_.find('\n') == std::string::npos) {
    if (const std::optional<std::string> more = process_.read_some(wait_seconds)) {
      unread_ += *more;
    } else if (!unread_.empty()) {
      unread_ += '\n';
    } else {
      const std::optional<int> status = process_.wait(live() ? 0 : exit_grace_seconds);
      fail(fmt::format("exited{} before its line {}",
                       status ? fmt::format(" with status {}", *status) : " or closed its output",
                       answers_ + 1));
    }
  }
  const std::size_t end = unread_.find('\n');
  const std::string_view line = std::string_view(unread_).substr(0, end);
  const auto refuse = [&](std::string_view cause) {
    fail(fmt::format("answered '{}' on its line {}: {}", trimmed(clean_text(line, shown_bytes)),
                     answers_ + 1, cause));
  };
  if (line.size() > max_answer_bytes) {
    refuse(fmt::format("an answer has at most {} bytes", max_answer_bytes));
  }
  if (end == std::string::npos) return false;
  try {
    last_ = parse_answer(line, last_.aim);
  } catch (const Error& error) {
    refuse(error.what());
  }
  unread_.erase(0, end + 1);
  ++answers_;
  --unanswered_;
  silent_ticks_ = 0;
  return true;
}

void ProcessAgent::wait_for_answer() {
  using Clock = std::chrono::steady_clock;
  const auto deadline = Clock::now() + std::chrono::duration<double>(timeout_seconds_);
  while (!take_answer(unsent_.empty() ? 0.1 : 0.001) && Clock::now() < deadline) flush();
}

Input ProcessAgent::answer() {
  flush();
  if (live()) {
    ++silent_ticks_;
    while (unanswered_ > 0 && take_answer(0)) {
    }
  } else {
    wait_for_answer();
  }
  if (live() ? silent_ticks_ > to_ticks(timeout_seconds_) : unanswered_ > 0) {
    fail(fmt::format("gave no answer for {:g} s on its line {}; does it flush its output?",
                     timeout_seconds_, answers_ + 1));
  }
  return last_;
}

void check_agent_commands(std::span<const std::string> commands) {
  if (commands.size() > max_agents) {
    throw Error(fmt::format("at most {} agents can play, not {}", max_agents, commands.size()));
  }
  for (const std::string& command : commands) {
    if (trimmed(command).empty()) throw Error("an agent needs a command to run");
  }
}

std::vector<std::shared_ptr<ProcessAgent>> start_agents(std::span<const std::string> commands,
                                                        AgentTiming timing) {
  check_agent_commands(commands);
  std::vector<std::shared_ptr<ProcessAgent>> agents;
  for (const std::string& command : commands) {
    agents.push_back(std::make_shared<ProcessAgent>(command, timing));
  }
  return agents;
}

}  // namespace rb::server
