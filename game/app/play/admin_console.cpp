#include "game/app/play/admin_console.h"

#include <utility>

#include "engine/core/error.h"

namespace rb::app {

void AdminConsole::log_in(std::string password) {
  password_ = std::move(password);
  answer_ = password_.empty() ? "Type /login and the admin password."
                              : "The password is kept for /admin, and is not sent.";
}

void AdminConsole::run(const std::string& command, const MatchConnection& connection) {
  const std::string line = command.empty() ? "help" : command;
  try {
    if (LocalServer* server = connection.local_server()) {
      answer_ = server->command(line);
    } else if (password_.empty()) {
      answer_ = "First type /login and the admin password.";
    } else {
      call_.emplace(connection.server_address(), password_, line);
    }
  } catch (const Error& error) {
    answer_ = error.what();
  }
}

std::string AdminConsole::take_answer(double now) {
  if (!answer_.empty()) return std::exchange(answer_, {});
  const std::optional<client::AdminCall::Answer> answer = call_ ? call_->update(now) : std::nullopt;
  if (!answer) return "";
  call_.reset();
  return answer->text;
}

}  // namespace rb::app
