#include "game/app/app.h"

#include <SDL.h>
#include <fmt/chrono.h>

#include <algorithm>
#include <iterator>
#include <utility>

#include "engine/core/background_job.h"
#include "engine/core/error.h"
#include "engine/core/folders.h"
#include "engine/core/system.h"
#include "engine/core/text.h"
#include "engine/core/version.h"
#include "engine/platform/window_system.h"
#include "game/app/hud/hud.h"
#include "game/app/menus/menus.h"
#include "game/app/play/dropped_file.h"
#include "game/app/ui/widgets.h"

namespace rb::app {
namespace {

constexpr double toast_seconds = 4;
constexpr double save_interval_seconds = 1;
/// Of each frame, where there are no threads.
constexpr double background_seconds = 0.005;
constexpr float longest_frame_seconds = 0.1F;

}  // namespace

App::App(const std::string& name, const net::Conditions& conditions, Services services)
    : assets_(shipped_folder() / "assets"),
      file_(config_folder() / "settings.toml"),
      settings_(file_.settings()),
      given_name_(clean_text(trimmed(name), max_name_bytes)),
      applied_(settings_),
      artwork_(assets_),
      themes_(assets_),
      backdrop_(assets_ / "backdrop.rbr"),
      window_({.width = settings_.window_width,
               .height = settings_.window_height,
               .mode = settings_.window_mode,
               .vsync = settings_.vsync}),
      devices_(window_),
      gui_(window_),
      sound_player_(assets_),
      views_{make_view(), make_view(), make_view(), make_view()},
      icons_(window_.renderer(), artwork_, themes_),
      ui_(gui_, devices_, sound_player_),
      browser_({config_folder() / "servers.toml"}),
      profile_(data_folder() / "profile.toml"),
      best_runs_(data_folder() / "runs"),
      bot_runs_(services.find_bot_run, cache_folder() / "bot-runs" / version()),
      ladder_(progress::read_ladder(assets_ / "ladder.toml")),
      context_{window_,    devices_,  couch_,    ui_,        views_,
               views_[0],  icons_,    settings_, browser_,   profile_,
               best_runs_, bot_runs_, ladder_,   conditions, std::move(services)} {
  if (!given_name_.empty()) settings_.player.name = given_name_;
  if (!sound_player_.device_error().empty())
    fmt::print(stderr, "ropeburn: {}\n", clean_text(sound_player_.device_error()));
  menus_.push_back(main_menu());
  if (!profile_.profile().training_offered) menus_.push_back(welcome_menu());
  if (file_.report().empty()) return;
  fmt::print(stderr, "ropeburn: {}\n", file_.report());
  menus_.push_back(notice_menu("The settings were damaged", file_.report()));
}

void App::poll_events() {
  devices_.begin_frame();
  for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
    if (event.type == SDL_QUIT && !in_browser()) context_.exit_status = 0;
    if (event.type == SDL_DROPFILE) {
      open_dropped_file(context_, event.drop.file, screen_ && screen_->is_shared());
      SDL_free(event.drop.file);
      continue;
    }
    devices_.handle(event);
    gui_.handle(event);
  }
}

void App::show_toast(std::string text) {
  toast_ = std::move(text);
  toast_until_ = context_.now + toast_seconds;
}

void App::update_couch() {
  if (!couch_.update()) show_toast("Four can play at one screen, and there are four.");
  // Those who press Start together get their pages in turn.
  const std::optional<int> joining = couch_.joining_player();
  if (!joining || page() == "player" || ui_.typing() || ui_.keyboard_entry() != nullptr) return;
  ui_.forget("player");
  menus_.push_back(player_menu(*joining));
  context_.in_menu = true;
}

void App::save_settings() {
  Settings stored = settings_;
  if (stored.player.name == given_name_) stored.player.name = file_.settings().player.name;
  file_.settings() = std::move(stored);
  try {
    file_.save();
  } catch (const Error& error) {
    show_toast(fmt::format("The settings were not saved: {}", error.what()));
    fmt::print(stderr, "ropeburn: {}\n", clean_text(toast_));
  }
}

void App::apply_settings() {
  using platform::WindowMode;
  const bool switched = context_.pressed(Action::fullscreen) && !ui_.typing();
  if (switched && in_browser()) {
    platform::toggle_page_fullscreen();
  } else if (switched) {
    settings_.window_mode = settings_.window_mode == WindowMode::windowed ? WindowMode::borderless
                                                                          : WindowMode::windowed;
  }
  if (std::exchange(applied_.window_mode, settings_.window_mode) != settings_.window_mode)
    window_.set_mode(settings_.window_mode);
  if (std::exchange(applied_.vsync, settings_.vsync) != settings_.vsync)
    window_.set_vsync(settings_.vsync);
  devices_.set_dead_zone(float(settings_.move_dead_zone) / 100);
  sound_player_.set_volumes(
      {float(settings_.master_volume) / 100, float(settings_.world_volume) / 100,
       float(settings_.interface_volume) / 100, float(settings_.music_volume) / 100,
       float(settings_.ambience_volume) / 100});
  if (context_.now < save_at_ || ui_.typing()) return;
  save_at_ = context_.now + save_interval_seconds;
  if ((SDL_GetWindowFlags(window_.handle()) & (SDL_WINDOW_FULLSCREEN | SDL_WINDOW_MAXIMIZED)) ==
      0) {
    settings_.window_width = std::max(int(window_.desktop_size().x), limits::window_width.low);
    settings_.window_height = std::max(int(window_.desktop_size().y), limits::window_height.low);
  }
  save_settings();
}

void App::draw_backdrop() {
  if (backdrop_.position() >= backdrop_.entry().seconds) {
    backdrop_.seek(0);
    backdrop_.follow(client::next_to_follow(backdrop_.scene().state, backdrop_.scene().viewer, 1));
  }
  backdrop_.update(context_.seconds);
  backdrop_.take_chat();
  sound_player_.play_title_music();
  context_.view.draw(backdrop_.scene(), context_.seconds,
                     {.shake = 0, .effects = settings_.effects, .lead = 0, .silent = true});
}

void App::draw_interface() {
  const float scale = layout_scale(window_.size(), settings_.ui_scale);
  gui_.begin_frame(context_.seconds, scale);
  Entry* entry = ui_.keyboard_entry();
  ui_.begin_frame(entry != nullptr ? "keyboard"
                  : menus_.empty() ? "screen"
                                   : menus_.back()->name(),
                  window_.size(), scale, context_.seconds,
                  !menus_.empty()    ? menus_.back()->player()
                  : entry != nullptr ? 0
                                     : platform::any_player);
  context_.binding = false;
  context_.aim_area.reset();
  if (entry != nullptr) {
    drawn_keyboard(ui_, *entry);
  } else if (menus_.empty()) {
    screen_->draw_overlay(context_);
  } else {
    if (screen_) screen_->draw_behind_menu(context_);
    menus_.back()->show(context_);
  }
  if (context_.now < toast_until_) draw_prompt(ui_.paint(), 0.95F, toast_);
  ui_.end_frame();
  gui_.render();
  SDL_ShowCursor(context_.aim_area || devices_.pad_in_use() ? SDL_DISABLE : SDL_ENABLE);
  window_.confine_pointer(devices_.focused() ? context_.aim_area : std::nullopt);
}

void App::apply_requests() {
  Context::Requests requests = std::exchange(context_.requests, {});
  if (requests.leave || requests.resume || requests.start) menus_.clear();
  if (requests.leave) {
    screen_.reset();
    menus_.push_back(main_menu());
  } else if (requests.back && !menus_.empty()) {
    menus_.pop_back();
  }
  if (requests.start) screen_ = std::move(requests.start);
  if (requests.open) {
    ui_.forget(requests.open->name());
    menus_.push_back(std::move(requests.open));
  }
  context_.in_menu = !menus_.empty();
}

void App::show_reports() {
  std::vector<std::string> fresh = profile_.take_reports();
  std::ranges::move(best_runs_.take_reports(), std::back_inserter(fresh));
  for (std::string& report : fresh) {
    if (std::ranges::count(reports_, report) > 0) continue;
    fmt::print(stderr, "ropeburn: {}\n", report);
    reports_.push_back(std::move(report));
    if (screen_) show_toast("There is a problem with your saved progress. Leave to read about it.");
  }
  if (screen_ || reports_.empty() || page() == "notice") return;
  menus_.push_back(notice_menu("Your saved progress", reports_.front()));
  reports_.erase(reports_.begin());
}

void App::take_screenshot() {
  const Path file = data_folder() / "screenshots" /
                    fmt::format("{:%Y-%m-%d-%H%M%S}.png", fmt::localtime(std::time(nullptr)));
  try {
    window_.save_screenshot(file);
    platform::offer_download(file);
    show_toast("Saved " + (in_browser() ? file.filename() : file).string());
  } catch (const Error& error) {
    show_toast(error.what());
  }
}

void App::frame(double now) {
  apply_requests();
  show_reports();
  context_.seconds = std::min(float(now - std::exchange(context_.now, now)), longest_frame_seconds);
  poll_events();
  update_couch();
  apply_settings();
  window_.clear();
  if (!screen_ || !screen_->update(context_)) draw_backdrop();
  draw_interface();
  if (context_.pressed(Action::screenshot) && !ui_.typing()) take_screenshot();
  step_background_jobs(background_seconds);
}

void App::hidden_frame(double now) {
  apply_requests();
  context_.now = now;
  if (screen_) screen_->update_hidden(context_);
  // A tab is hidden before it is closed.
  save_settings();
}

void App::quit_with_screenshot(const Path& file, double after) {
  last_screenshot_ = file;
  last_screenshot_at_ = net::steady_seconds() + after;
}

std::optional<int> App::run_frame(bool visible) {
  const double now = net::steady_seconds();
  if (!visible) {
    hidden_frame(now);
    return {};
  }
  frame(now);
  if (!last_screenshot_.empty() && now >= last_screenshot_at_ && !context_.exit_status) {
    window_.save_screenshot(last_screenshot_);
    context_.exit_status = 0;
  }
  window_.present(settings_.max_fps);
  if (!context_.exit_status) return {};
  save_settings();
  // Leaving a match saves the career, which may have something to report.
  menus_.clear();
  screen_.reset();
  show_reports();
  return context_.exit_status;
}

}  // namespace rb::app
