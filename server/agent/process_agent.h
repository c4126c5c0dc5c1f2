// An agent that is another program, spoken to over its standard input and output.
#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "engine/core/child_process.h"
#include "server/agent/agent_protocol.h"
#include "server/match/agent.h"

namespace rb::server {

inline constexpr std::size_t max_agents = 16;
inline constexpr std::size_t max_answer_bytes = 1024;
inline constexpr double agent_timeout_seconds = 10;

enum class AgentTiming : std::uint8_t {
  lockstep,  ///< The game waits for each answer, so runs repeat.
  live,      ///< The game never waits, and a late agent keeps its last buttons.
};

class ProcessAgent final : public Agent {
 public:
  /// A live agent that owes this many answers is sent no more ticks until it catches up.
  static constexpr int max_unanswered = ticks_per_second;

  /// Runs the command with the shell.
  ProcessAgent(const std::string& command, AgentTiming timing,
               double timeout_seconds = agent_timeout_seconds);
  /// Closes the program's input, and gives it a moment to finish before stopping it.
  ~ProcessAgent() override;

  void begin_match(Seat seat, const Rules& rules, const Map& map) override;
  void hear(Seat from, std::string_view text, bool team_only) override;
  void tell(const brain::Observation& observation) override;
  Input answer() override;
  bool live() const override { return timing_ == AgentTiming::live; }

  /// Whether `answer` has thrown. The program has then been stopped.
  bool failed() const { return failed_; }

 private:
  void flush();
  bool take_answer(double wait_seconds);
  void wait_for_answer();
  [[noreturn]] void fail(const std::string& cause);

  std::string command_;
  AgentTiming timing_;
  double timeout_seconds_;
  ChildProcess process_;
  std::string unsent_;
  std::string unread_;
  std::string next_match_;  ///< Describes a later match, and goes out with that match's first tick.
  std::vector<HeardChat> chat_;  ///< Goes out with the next tick.
  bool introduced_ = false;
  bool failed_ = false;
  int unanswered_ = 0;
  int silent_ticks_ = 0;
  std::int64_t answers_ = 0;
  Input last_;
};

/// Throws Error for a blank command, or for more than max_agents.
void check_agent_commands(std::span<const std::string> commands);
/// Checks and starts the commands of a program's `--agent` flags.
std::vector<std::shared_ptr<ProcessAgent>> start_agents(std::span<const std::string> commands,
                                                        AgentTiming timing);

}  // namespace rb::server
