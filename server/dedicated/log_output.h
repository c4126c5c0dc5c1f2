// Writes a log to a file descriptor on a thread of its own, so that nothing waits for its reader.
#pragma once

#include <cstdint>
#include <memory>

#include "server/host/log.h"

namespace rb::server {

/// When the reader falls `most_waiting_bytes` behind, new lines are dropped. A later line says how
/// many.
class LogOutput {
 public:
  static constexpr std::size_t most_waiting_bytes = std::size_t{1} << 20;

  /// The descriptor must stay open for as long as lines wait.
  LogOutput(int descriptor, bool json);
  /// It does not wait for the lines that are left.
  ~LogOutput();
  LogOutput(const LogOutput&) = delete;
  LogOutput& operator=(const LogOutput&) = delete;

  /// It may outlive this object.
  Log log() const;
  /// A line for scripts to wait for, which in a text log has no time or level in front.
  void write_bare(const Log::Record& record) const;
  /// Waits until all is written, or the time is up.
  void flush(double seconds) const;
  std::uint64_t dropped_lines() const;

 private:
  struct State;
  std::shared_ptr<State> state_;
};

}  // namespace rb::server
