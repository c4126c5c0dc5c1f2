// Runs the admin commands in order, whether they come from the console, the network or a vote.
#pragma once

#include <deque>

#include "server/host/admin_command.h"

namespace rb::server {

struct Answer {
  std::string text;  ///< One or more lines.
  bool failed = false;
};

class Admin {
 public:
  using Reply = std::function<void(const Answer&)>;

  /// The parts must outlive it.
  Admin(ServerParts& parts, ServerControls controls)
      : parts_(parts), controls_(std::move(controls)) {}

  /// Checks the caller's rights, carries the command out, logs it and replies. One that must read a
  /// map or write a file replies during a later update, and those after it wait their turn.
  void submit(std::string_view line, Caller caller, Reply reply);
  /// Whether some command has yet to reply.
  bool busy() const { return !queue_.empty(); }

 private:
  struct Queued {
    std::string word;
    CommandCall call;
    Reply reply;
  };

  void run_queue();
  void advance(const Outcome::Resume& step);
  void finish(const Answer& answer);

  ServerParts& parts_;
  ServerControls controls_;
  std::deque<Queued> queue_;
  bool started_ = false;  ///< The first of the queue.
  bool running_queue_ = false;
};

}  // namespace rb::server
