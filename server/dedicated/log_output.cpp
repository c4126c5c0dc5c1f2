#include "server/dedicated/log_output.h"

#include <fmt/chrono.h>

#include <condition_variable>
#include <ctime>
#include <deque>
#include <mutex>
#include <nlohmann/json.hpp>
#include <thread>
#include <utility>

#include "engine/core/server_process.h"

namespace rb::server {
namespace {

std::string log_line(const Log::Record& record, bool json) {
  const char* level = record.level == Log::Level::info ? "info" : "warning";
  const std::time_t now = std::time(nullptr);
  if (!json)
    return fmt::format("{:%Y-%m-%d %H:%M:%S} {}: {}\n", fmt::localtime(now), level, record.message);
  nlohmann::ordered_json line{{"time", fmt::format("{:%Y-%m-%dT%H:%M:%SZ}", fmt::gmtime(now))},
                              {"level", level},
                              {"event", record.event.empty() ? "message" : record.event},
                              {"message", record.message}};
  for (const auto& [name, value] : record.fields) line[std::string(name)] = value;
  return line.dump() + "\n";
}

}  // namespace

struct LogOutput::State {
  int descriptor = -1;
  bool json = false;
  std::mutex mutex;  ///< Guards all that follows.
  std::condition_variable changed;
  std::deque<std::string> lines;  ///< The first is being written.
  std::size_t waiting_bytes = 0;
  std::uint64_t dropped = 0;
  std::uint64_t dropped_unreported = 0;
  bool closed = false;

  void add(std::string line) {
    const std::lock_guard lock(mutex);
    if (dropped_unreported > 0 || waiting_bytes + line.size() > most_waiting_bytes) {
      ++dropped;
      ++dropped_unreported;
    } else {
      push(std::move(line));
    }
    changed.notify_all();
  }

  void push(std::string line) {
    waiting_bytes += line.size();
    lines.push_back(std::move(line));
  }

  void write_lines() {
    std::unique_lock lock(mutex);
    for (;;) {
      if (dropped_unreported > 0 && waiting_bytes <= most_waiting_bytes / 2) {
        const std::string count = std::to_string(std::exchange(dropped_unreported, 0));
        push(log_line({Log::Level::warning,
                       "log_dropped",
                       count + " lines of the log were dropped, since nothing was reading it",
                       {{"lines", count}}},
                      json));
      }
      if (lines.empty()) {
        if (closed) return;
        changed.wait(lock);
        continue;
      }
      const std::string_view line = lines.front();
      lock.unlock();
      write_waiting(descriptor, line);
      lock.lock();
      waiting_bytes -= line.size();
      lines.pop_front();
      changed.notify_all();
    }
  }
};

LogOutput::LogOutput(int descriptor, bool json) : state_(std::make_shared<State>()) {
  state_->descriptor = descriptor;
  state_->json = json;
  // A write cannot be cancelled, and the program must be able to end while one is stuck.
  std::thread([state = state_] { state->write_lines(); }).detach();
}

LogOutput::~LogOutput() {
  const std::lock_guard lock(state_->mutex);
  state_->closed = true;
  state_->changed.notify_all();
}

Log LogOutput::log() const {
  return Log::of_records(
      [state = state_](const Log::Record& record) { state->add(log_line(record, state->json)); });
}

void LogOutput::write_bare(const Log::Record& record) const {
  state_->add(state_->json ? log_line(record, true) : record.message + "\n");
}

void LogOutput::flush(double seconds) const {
  std::unique_lock lock(state_->mutex);
  state_->changed.wait_for(lock, std::chrono::duration<double>(seconds),
                           [&] { return state_->lines.empty(); });
}

std::uint64_t LogOutput::dropped_lines() const {
  const std::lock_guard lock(state_->mutex);
  return state_->dropped;
}

}  // namespace rb::server
