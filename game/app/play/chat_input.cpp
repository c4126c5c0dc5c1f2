#include "game/app/play/chat_input.h"

#include <algorithm>
#include <array>
#include <utility>

#include "engine/core/text.h"

namespace rb::app {
namespace {

constexpr std::string_view login_word = "login";
/// Only these reach the server. Any other word might be a slip for "login".
constexpr std::array<std::string_view, 5> lobby_words{"vote", "yes", "no", "maps", "help"};
/// The second is the full-width slash of Chinese and Japanese input methods.
constexpr std::array<std::string_view, 2> slashes{"/", "\uFF0F"};

/// The first word in lower case, and the rest as it was typed.
std::pair<std::string, std::string_view> split_command(std::string_view line) {
  const std::size_t space = std::min(line.find_first_of(" \t"), line.size());
  return {keyword(line.substr(0, space)), trimmed(line.substr(space))};
}

/// Takes any slashes, and the spaces after them, off the front. Returns whether there was one.
bool strip_slashes(std::string_view& line) {
  const std::size_t length = line.size();
  for (std::size_t before = 0; before != line.size();) {
    before = line.size();
    for (const std::string_view slash : slashes) {
      if (line.starts_with(slash)) line = trimmed(line.substr(slash.size()));
    }
  }
  return line.size() != length;
}

/// Whether a command starts with most of the letters of "login", in any order, and goes on for long
/// enough to hold a password: "logn secret", "lgoin secret" or "loginsecret".
bool resembles_login(std::string_view command) {
  const std::string start = keyword(command.substr(0, login_word.size() + 1));
  const auto shared = std::ranges::count_if(
      login_word, [&](char letter) { return start.find(letter) != std::string::npos; });
  return shared >= std::ssize(login_word) - 1 && command.size() > login_word.size();
}

/// Whether a line is a login whose slash is wrong, missing or not at the start: "\logn secret",
/// ".login secret", "login secret" or "t/login secret".
bool hides_login(std::string_view line) {
  if (line.starts_with('\\') && resembles_login(line.substr(1))) return true;
  const auto [word, rest] = split_command(line);
  // The first letter can be lost too, when typing starts before the chat box has opened.
  const bool first_word = word.ends_with(login_word.substr(1)) || word.find("/log") != word.npos;
  if (first_word && !rest.empty()) return true;
  const std::string lower = keyword(line);
  const std::size_t found = lower.find("/login");
  return found != std::string::npos && found + 1 + login_word.size() < lower.size();
}

}  // namespace

ChatInput parse_chat_input(std::string_view line) {
  using enum ChatInput::Kind;
  line = trimmed(line);
  if (!strip_slashes(line))
    return hides_login(line) ? ChatInput{mistyped_login} : ChatInput{message, std::string(line)};
  const auto [word, rest] = split_command(line);
  if (word == login_word) return {login, std::string(rest)};
  if (hides_login(line) || hides_login(rest)) return {mistyped_login};
  if (word == "admin") return {admin_command, std::string(rest)};
  if (std::ranges::count(lobby_words, word) > 0) return {lobby_command, std::string(line)};
  return {resembles_login(line) ? mistyped_login : unknown_command};
}

bool holds_password(std::string_view line) {
  const ChatInput input = parse_chat_input(line);
  return input.kind == ChatInput::Kind::mistyped_login ||
         (input.kind == ChatInput::Kind::login && !input.text.empty());
}

}  // namespace rb::app
