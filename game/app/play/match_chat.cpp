#include "game/app/play/match_chat.h"

#include <algorithm>
#include <utility>

#include "engine/core/text.h"
#include "game/app/play/chat_input.h"

namespace rb::app {
namespace {

constexpr std::string_view chat_id = "chat";

}  // namespace

void MatchChat::notify(std::string_view text) {
  for (const std::string_view line : split(text, '\n')) {
    if (!line.empty()) log_.add({.text = clean_text(line)}, nullptr);
  }
}

void MatchChat::update(Context& context) {
  client::Session& session = connection_.session();
  log_.advance(context.seconds);
  for (protocol::ChatLine& line : session.take_chat()) {
    if (line.kind != protocol::ChatLine::Kind::notice) context.ui.play(view::Sound::chat);
    log_.add(std::move(line), session.scene());
  }
  notify(admin_.take_answer(context.now));
}

void MatchChat::submit(std::string_view line) {
  using enum ChatInput::Kind;
  client::Session& session = connection_.session();
  const ChatInput input = parse_chat_input(line);
  if (commands_refused_ && input.kind != message) {
    notify("This match is set, so it takes no commands.");
    return;
  }
  switch (input.kind) {
    case message:
      if (!input.text.empty()) session.tell(protocol::Say{team_only_, input.text});
      break;
    case lobby_command:
      session.tell(protocol::LobbyCommand{input.text});
      break;
    case admin_command:
      admin_.run(input.text, connection_);
      break;
    case login:
      admin_.log_in(input.text);
      break;
    case mistyped_login:
      notify("That was not sent, as it may hold a password. To log in, type /login PASSWORD.");
      break;
    default:
      notify("There is no such command.");
      session.tell(protocol::LobbyCommand{"help"});
      break;
  }
}

bool MatchChat::show_box(Context& context, bool beside_menu) {
  Ui& ui = context.ui;
  const Box box = box_at({18, ui.paint().canvas().max.y - 162}, {460, 32});
  if (ui.typing()) ui.paint().fill(box, ink::panel, 6);
  std::string line;
  const Typing typing = ui.type(chat_id, {box.min + Vec2{58, 0}, box.max - Vec2{10, 0}}, line);
  if (typing == Typing::busy) {
    const char* label = holds_password(line) ? "Login" : team_only_ ? "Team" : "All";
    ui.paint().text(left_of(box, 10), label, {type::label, ink::ember});
  }
  if (typing == Typing::entered) submit(line);
  if (typing != Typing::idle) return true;
  const auto steers = [](const platform::Press& press) { return steers_menus(press.control); };
  if (beside_menu && std::ranges::any_of(context.devices.presses(), steers)) return false;
  if (context.pressed(Action::chat) || context.pressed(Action::team_chat)) {
    team_only_ = context.pressed(Action::team_chat);
    ui.start_typing(chat_id, {"Chat", "", protocol::max_chat_bytes, holds_password});
  }
  return false;
}

}  // namespace rb::app
