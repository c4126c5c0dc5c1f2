#include "game/app/play/match_screen.h"

#include <fmt/format.h>

#include <utility>

#include "engine/core/command_line.h"
#include "engine/core/error.h"
#include "engine/core/folders.h"
#include "engine/core/text.h"
#include "game/app/hud/gauges.h"
#include "game/app/hud/hud.h"
#include "game/app/menus/menus.h"
#include "game/app/play/hints.h"
#include "game/app/ui/widgets.h"
#include "game/client/replay_player.h"

namespace rb::app {
namespace {

constexpr std::string_view chat_id = "chat";
constexpr double watch_seconds = 0.15;
/// What the own server logs this soon after a command is taken for its answer.
constexpr double answer_seconds = 1;

}  // namespace

MatchScreen::MatchScreen(const MatchSetup& setup, std::optional<Hosting> hosting)
    : hosting_(std::move(hosting)), server_(std::in_place, setup, hosting_) {}

MatchScreen::MatchScreen(const Context& context, JoinRequest join_request)
    : join_request_(std::move(join_request)) {
  connect(context);
}

void MatchScreen::connect(const Context& context) {
  told_identity_ = context.settings.player;
  session_.emplace(client::SessionOptions{join_request_.server, told_identity_,
                                          join_request_.password, context.conditions,
                                          cache_folder()});
}

const Player* MatchScreen::self() const {
  return scene() != nullptr ? scene()->state.player(session_->seat()) : nullptr;
}

std::string MatchScreen::lan_address() const {
  if (!hosting_ || !server_->port()) return "";
  const std::vector<net::Interface> networks = net::lan_interfaces();
  return net::address_text({networks.empty() ? net::loopback_host : networks.front().host,
                            std::uint16_t(*server_->port())});
}

void MatchScreen::notify(std::string text) { kill_feed_.add_chat({.text = std::move(text)}, {}); }

void MatchScreen::end(Context& context, const std::string& why) {
  context.requests.leave = true;
  if (join_request_.essential && !arrived_) {
    fmt::print(stderr, "ropeburn: {}: {}\n", clean_text(join_request_.server), why);
    context.exit_status = exit_negative;
  } else if (!server_ && session_->status().reason == protocol::Reason::password) {
    context.requests.open = password_menu(join_request_.server);
  } else {
    context.requests.open = notice_menu(arrived_ ? "Disconnected" : "Could not join", why);
  }
}

void MatchScreen::keep_in_step(Context& context) {
  const Settings& settings = context.settings;
  if (!arrived_ && scene() != nullptr) {
    arrived_ = true;
    if (!server_) context.browser.remember(join_request_.server);
    if (hosting_) notify("Friends on your network can join at " + lan_address());
    if (settings.record_replays) session_->start_recording(client::replay_folder());
  }
  if (std::exchange(was_in_menu_, context.in_menu) != context.in_menu &&
      (is_private() || (server_ && !context.in_menu))) {
    server_->command(context.in_menu ? "pause" : "resume");
  }
  if (!context.in_menu && std::exchange(told_identity_, settings.player) != settings.player)
    session_->tell(settings.player);
  for (protocol::ChatLine& line : session_->take_chat()) {
    if (line.kind != protocol::ChatLine::Kind::notice) context.ui.play(view::Sound::chat);
    kill_feed_.add_chat(std::move(line), scene() != nullptr ? scene()->state : WorldState{});
  }
  if (const auto answer = admin_call_ ? admin_call_->update(context.now) : std::nullopt) {
    for (const std::string_view line : split(answer->text, '\n')) notify(std::string(line));
    admin_call_.reset();
  }
}

void MatchScreen::advance(Context& context) {
  for (std::string& line : server_ ? server_->update() : std::vector<std::string>()) {
    if (context.now < answer_until_) notify(std::move(line));
  }
  if (!session_ && server_->port()) {
    join_request_ = {fmt::format("127.0.0.1:{}", *server_->port()),
                     hosting_ ? hosting_->password : ""};
    connect(context);
  }
  if (!session_) return;
  const bool resting =
      context.in_menu || context.ui.typing() || context.ui.keyboard_entry() != nullptr;
  session_->update(context.now, input_mapper_.read(context, self(), resting));
  if (session_->status().over()) throw Error(session_->status().message);
  keep_in_step(context);
}

void MatchScreen::spectate(const Context& context, const Scene& now) {
  const Seat seat = spectator_.steer(context, now);
  const Vec2 centre = context.view.camera().world.centre();
  const protocol::Watch watch{seat, seat == no_seat ? int(centre.x) : 0,
                              seat == no_seat ? int(centre.y) : 0};
  if (context.now < watch_due_ ||
      (watch.seat == now.viewer && watch.x == told_watch_.x && watch.y == told_watch_.y))
    return;
  watch_due_ = context.now + watch_seconds;
  session_->tell(told_watch_ = watch);
}

bool MatchScreen::play(Context& context) {
  try {
    advance(context);
  } catch (const Error& error) {
    end(context, error.what());
    return false;
  }
  if (scene() == nullptr) return false;
  view::ViewOptions options = context.view_options();
  if (self() != nullptr && self()->spectating) {
    spectate(context, *scene());
    options.free_camera = spectator_.free_camera();
    options.lead /= 2;
  } else {
    options.lead *= input_mapper_.reach();
    note_hints(*scene(), context.settings.learned);
  }
  context.view.draw(*scene(), session_->paused() ? 0 : context.seconds, options);
  kill_feed_.follow(*scene(), context.seconds);
  return true;
}

void MatchScreen::enter(const std::string& text, double now) {
  constexpr std::string_view login = "/login ";
  constexpr std::string_view admin = "/admin ";
  if (text.starts_with(login)) {
    admin_password_ = text.substr(login.size());
    notify("The password is kept for /admin, and is not sent.");
  } else if (!text.starts_with(admin)) {
    text.starts_with('/') ? session_->tell(protocol::LobbyCommand{text.substr(1)})
                          : session_->tell(protocol::Say{team_chat_, text});
  } else if (server_) {
    server_->command(text.substr(admin.size()));
    answer_until_ = now + answer_seconds;
  } else if (admin_password_.empty()) {
    notify("First type /login and the admin password.");
  } else {
    admin_call_.emplace(join_request_.server, admin_password_, text.substr(admin.size()));
  }
}

void MatchScreen::converse(Context& context) {
  Ui& ui = context.ui;
  const Box box = box_at({18, ui.paint().canvas().max.y - 162}, {460, 32});
  if (ui.typing()) {
    ui.paint().fill(box, ink::panel, 6);
    ui.paint().text(left_of(box, 10), team_chat_ ? "Team" : "All", {type::label, ink::ember});
  }
  std::string text;
  const Typing typing = ui.type(chat_id, {box.min + Vec2{58, 0}, box.max - Vec2{10, 0}}, text);
  if (typing == Typing::entered && !trimmed(text).empty())
    enter(std::string(trimmed(text)), context.now);
  if (typing != Typing::idle) return;
  if (context.pressed(Action::chat) || context.pressed(Action::team_chat)) {
    team_chat_ = context.pressed(Action::team_chat);
    ui.start_typing(chat_id, {"Chat", "", protocol::max_chat_bytes});
  }
  if (context.pressed(Action::vote_yes)) session_->tell(protocol::LobbyCommand{"yes"});
  if (context.pressed(Action::vote_no)) session_->tell(protocol::LobbyCommand{"no"});
  if (context.pressed(Action::net_graph)) context.settings.net_graph = !context.settings.net_graph;
  if (ui.take(MenuCommand::menu)) context.requests.open = match_menu(*this);
}

void MatchScreen::draw_waiting(Context& context) {
  Box area = panel(context.ui,
                   arrived_  ? "Next match"
                   : server_ ? "Starting"
                             : "Joining",
                   {520, 220});
  const client::Status status = session_ ? session_->status() : client::Status{};
  const bool downloading = status.connection == client::ConnectionState::downloading;
  Painter& paint = context.ui.paint();
  paint.text(left_of(cut_top(area, 30, 8)),
             downloading                ? "Downloading " + status.map_title
             : status.map_title.empty() ? join_request_.server
                                        : status.map_title,
             {type::body, ink::dim, Align::left, area.size().x});
  Box bar = cut_top(area, 10);
  paint.slab(bar, ink::edge);
  const float share = downloading ? float(status.downloaded_bytes) / float(status.download_bytes)
                                  : float(std::fmod(context.now, 1));
  paint.slab(cut_left(bar, bar.size().x * saturate(share)), ink::ember);
  Box strip = cut_bottom(area, 40);
  if (push_button(context.ui, cut_right(strip, 140), "Cancel") || context.ui.backed())
    context.requests.leave = true;
}

void MatchScreen::draw_vote(Context& context) {
  const protocol::VoteStatus& vote = session_->vote();
  Painter& paint = context.ui.paint();
  const Box box = box_at({18, 150}, {330, 84});
  paint.fill(box, ink::panel, 8);
  Box area = inset(box, 14, 8);
  paint.text(left_of(cut_top(area, 20)),
             fmt::format("{} asks ({} s)", vote.caller, vote.seconds_left),
             {type::tiny, ink::dim, Align::left, 300});
  paint.text(left_of(cut_top(area, 26)), vote.question,
             {type::strong, ink::text, Align::left, 300});
  paint.text(
      left_of(area),
      fmt::format("{} yes: {} of {}", context.label(Action::vote_yes), vote.yes, vote.needed),
      {type::label, ink::good});
  paint.text(right_of(area), fmt::format("{} no: {}", context.label(Action::vote_no), vote.no),
             {type::label, ink::bad, Align::right});
}

void MatchScreen::overlay(Context& context) {
  if (scene() == nullptr) {
    draw_waiting(context);
    return;
  }
  Painter& paint = context.ui.paint();
  const bool watching = self() == nullptr || self()->spectating;
  const bool scoreboard = context.held(Action::scoreboard) && !context.ui.typing();
  if (session_->status().connection == client::ConnectionState::rejoining) {
    draw_prompt(paint, 0.35F, "The connection is lost. Rejoining...");
  } else if (session_->paused()) {
    draw_prompt(paint, 0.35F, "Paused");
  } else if (watching) {
    draw_prompt(paint, 0.84F,
                fmt::format("Watching. {} follows the next player; join from the menu",
                            context.label(Action::fire)));
  } else if (!scoreboard && !is_finished(scene()->state.phase) &&
             scene()->state.phase != Phase::countdown) {
    draw_hint(context);
  }
  if (context.settings.net_graph) draw_net_graph(context.hud(), session_->stats());
  if (session_->vote().open) draw_vote(context);
  draw_hud(context.hud(), *scene(), context.view.camera(), kill_feed_,
           {context.settings.name_plates, scoreboard, context.ui.typing(),
            watching ? std::nullopt : std::optional(input_mapper_.crosshair(context, self())),
            session_->status().server_name});
  converse(context);
}

}  // namespace rb::app
