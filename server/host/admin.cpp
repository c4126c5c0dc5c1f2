#include "server/host/admin.h"

#include <fmt/format.h>

#include <algorithm>
#include <exception>
#include <new>
#include <utility>

#include "engine/core/error.h"
#include "engine/core/text.h"
#include "server/host/server_parts.h"

namespace rb::server {
namespace {

constexpr std::size_t most_queued_commands = 4096;

struct CommandRow {
  std::string_view name;
  std::string arguments;  ///< Those in brackets are optional.
  Outcome (*run)(const CommandCall&);
  bool only_reads = false;
};

const std::vector<CommandRow>& command_rows();

bool may_use(const CommandCall& call, std::string_view name) {
  return call.caller.role != Caller::Role::moderator || name == "help" ||
         std::ranges::count(call.parts.config.moderator_commands, name) > 0;
}

Outcome list_commands(const CommandCall& call) {
  std::string text =
      "PLAYER is a name, or a number from 'status'. ADDRESS may be a range like 192.0.2.0/24. TIME "
      "is like 30m, 1h30m, 2 weeks or forever.";
  for (const CommandRow& row : command_rows()) {
    if (may_use(call, row.name)) text += fmt::format("\n{} {}", row.name, row.arguments);
  }
  return {text};
}

Outcome say_to_all(const CommandCall& call) {
  call.parts.match_host.announce("Server: " + call.arguments);
  return {"said: " + call.arguments};
}

template <bool Paused>
Outcome set_paused(const CommandCall& call) {
  call.controls.pause(Paused);
  return {Paused ? "paused" : "resumed"};
}

Outcome shut_server_down(const CommandCall& call) {
  call.controls.shut_down();
  return {"shutting down"};
}

const std::vector<CommandRow>& command_rows() {
  using Call = const CommandCall&;
  static const std::vector<CommandRow> rows{
      {"help", "", list_commands, true},
      {"status", "", command::status, true},
      {"kick", "PLAYER [REASON]", command::kick},
      {"ban", "PLAYER|ADDRESS [TIME] [REASON]", command::ban},
      {"unban", "ADDRESS", command::unban},
      {"bans", "[TEXT]", command::bans, true},
      {"mute", "PLAYER [TIME]", command::mute},
      {"unmute", "PLAYER|ADDRESS", command::unmute},
      {"mutes", "", command::mutes, true},
      {"move", "PLAYER red|blue|spectate|play", command::move},
      {"veto", "", command::veto},
      {"map", "MAP [MODE]", command::map},
      {"maps", "", command::maps, true},
      {"mode", mode_list("|", "|"), command::mode},
      {"next", "", command::next},
      {"restart", "", command::restart},
      {"bots", "FILL [SKILL]", command::bots},
      {"skill", "1-5|auto", command::skill},
      {"difficulty", "easy|normal|hard",
       [](Call call) { return command::outbreak_key(call, "difficulty"); }},
      {"civilians", "NUMBER", [](Call call) { return command::outbreak_key(call, "civilians"); }},
      {"hunt", "SHARE", [](Call call) { return command::outbreak_key(call, "hunt"); }},
      {"set", "[KEY [VALUE]]", command::set},
      {"say", "TEXT", say_to_all},
      {"pause", "", set_paused<true>},
      {"resume", "", set_paused<false>},
      {"reload", "", [](Call call) { return call.controls.reload(); }},
      {"shutdown", "", shut_server_down}};
  return rows;
}

const CommandRow* find_row(std::string_view word) {
  const auto row = std::ranges::find(command_rows(), word, &CommandRow::name);
  return row == command_rows().end() ? nullptr : &*row;
}

Outcome start_command(const std::string& word, const CommandCall& call) {
  const CommandRow* row = find_row(word);
  if (row == nullptr) {
    throw Error(fmt::format("unknown command '{}'; did you mean '{}'? 'help' lists them",
                            clean_text(word, 40), nearest_word(word, admin_command_names())));
  }
  if (!may_use(call, word))
    throw Error(fmt::format("a moderator may not use '{}'; 'help' lists what one may", word));
  if (call.arguments.empty() && !row->arguments.empty() && !row->arguments.starts_with('['))
    throw Error(fmt::format("usage: {} {}", row->name, row->arguments));
  return row->run(call);
}

/// The line without whatever follows a key that may be a password's, even a mistyped one.
std::string line_for_log(const std::string& word, const std::string& arguments) {
  if (find_row(word) == nullptr) return clean_text(word, 40);
  const auto [key, value] = first_word(arguments);
  if (word == "set" && key.find("pas") != std::string::npos)
    return fmt::format("set {} (hidden)", key.substr(0, key.find('=')));
  return std::string(trimmed(word + " " + arguments));
}

void log_command(const std::string& word, const CommandCall& call, const Answer& answer) {
  const CommandRow* row = find_row(word);
  const bool only_reads = row != nullptr && row->only_reads;
  const Caller& caller = call.caller;
  if (only_reads && caller.origin == "console") return;
  const char* role = std::array{"admin", "moderator", "vote of the"}[int(caller.role)];
  const std::string line = line_for_log(word, call.arguments);
  const std::string result =
      only_reads && !answer.failed ? "done" : answer.text.substr(0, answer.text.find('\n'));
  call.parts.log.event("admin",
                       fmt::format("{} {}: {} -> {}{}", role, caller.origin, line,
                                   answer.failed ? "failed: " : "", result),
                       {{"role", first_word(role).first},
                        {"origin", caller.origin},
                        {"command", line},
                        {"outcome", answer.failed ? "failed" : "done"},
                        {"answer", result}});
}

}  // namespace

std::vector<std::string_view> admin_command_names() {
  std::vector<std::string_view> names;
  for (const CommandRow& row : command_rows()) names.push_back(row.name);
  return names;
}

void Admin::submit(std::string_view line, Caller caller, Reply reply) {
  if (queue_.size() >= most_queued_commands) {
    reply({"too many commands are waiting; this one was not run", true});
    return;
  }
  auto [word, arguments] = first_word(clean_text(line));
  queue_.push_back(
      {word, {parts_, controls_, std::move(caller), std::move(arguments)}, std::move(reply)});
  run_queue();
}

void Admin::run_queue() {
  // A command that is done at once comes back here through `finish`.
  if (std::exchange(running_queue_, true)) return;
  while (!queue_.empty() && !std::exchange(started_, true))
    advance([this] { return start_command(queue_.front().word, queue_.front().call); });
  running_queue_ = false;
}

void Admin::advance(const Outcome::Resume& step) {
  Outcome outcome;
  try {
    outcome = step();
  } catch (const std::runtime_error& error) {
    finish({error.what(), true});
    return;
  } catch (const std::bad_alloc&) {
    finish({"there is not enough memory for that", true});
    return;
  }
  if (outcome.worker == nullptr) {
    finish({outcome.answer});
    return;
  }
  outcome.worker->post([this, work = std::move(outcome.work)] {
    Outcome::Resume resume;
    try {
      resume = work();
    } catch (const std::exception&) {
      resume = [fault = std::current_exception()]() -> Outcome { std::rethrow_exception(fault); };
    }
    return [this, resume = std::move(resume)] { advance(resume); };
  });
}

void Admin::finish(const Answer& answer) {
  const Queued& done = queue_.front();
  log_command(done.word, done.call, answer);
  done.reply(answer);
  queue_.pop_front();
  started_ = false;
  run_queue();
}

}  // namespace rb::server
