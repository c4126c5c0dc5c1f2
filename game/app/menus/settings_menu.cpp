#include <fmt/format.h>

#include <algorithm>

#include "engine/core/system.h"
#include "engine/core/text.h"
#include "game/app/menus/look_rows.h"
#include "game/app/menus/menus.h"
#include "game/app/ui/widgets.h"

namespace rb::app {
namespace {

enum class Tab { player, game, video, sound, controls, gamepads };
constexpr std::array<std::string_view, 6> settings_tabs{"Player", "Game",     "Video",
                                                        "Sound",  "Controls", "Gamepads"};
constexpr double binding_seconds = 5;

class SettingsMenu final : public Menu {
 public:
  std::string_view name() const override { return "settings"; }

  void show(Context& context) override {
    Ui& ui = context.ui;
    if (pending_) capture_binding(context);
    Box area = panel(ui, "Settings", {860, 540});
    tabs(ui, cut_top(area, 32, 12), tab_, settings_tabs);
    Box rest = cut_bottom(area, 40, 12);
    const auto tab = Tab(tab_);
    if (tab == Tab::player)
      draw_look_preview(context.hud(), cut_right(area, 210, 24), context.settings.player, ui.age());
    Box list = ui.begin_scroll(std::string(settings_tabs[tab_]).c_str(), area);
    if (tab == Tab::player) show_player(ui, context.settings, list);
    if (tab == Tab::game) show_game(ui, context.settings, list);
    if (tab == Tab::video) show_video(ui, context.settings, list);
    if (tab == Tab::sound) show_sound(ui, context.settings, list);
    if (tab == Tab::controls) show_controls(context, list);
    if (tab == Tab::gamepads) show_gamepads(context, list);
    ui.end_scroll(list.min.y);
    context.requests.back = push_button(ui, cut_left(rest, 130, 20), "Back") || ui.backed();
    if (tab != Tab::controls) return;
    if (push_button(ui, cut_right(rest, 150, 12), "Defaults")) {
      context.settings.bindings = {};
      taken_.clear();
    }
    if (!taken_.empty()) {
      ui.paint().paragraph(rest, taken_, {type::small, ink::gold});
      return;
    }
    ui.paint().text(left_of(rest), ui.pad() ? "X clears a binding" : "Delete clears a binding",
                    {type::small, ink::faint});
  }

 private:
  struct PendingBinding {
    Action action;
    int slot;
    double until;
  };

  static void show_player(Ui& ui, Settings& settings, Box& list) {
    text_field(ui, next_row(list), "Name", settings.player.name, {max_name_bytes, "Player"});
    if (!ui.typing() && trimmed(settings.player.name).empty())
      settings.player.name = Settings{}.player.name;
    look_rows(ui, list, settings.player);
  }

  static void show_game(Ui& ui, Settings& settings, Box& list) {
    toggle(ui, next_row(list), "Name plates", settings.name_plates);
    toggle(ui, next_row(list), "Damage numbers", settings.damage_numbers);
    toggle(ui, next_row(list), "Killcam", settings.killcam);
    if (toggle(ui, next_row(list), "Hints", settings.hints) && settings.hints)
      settings.learned = {};
    toggle(ui, next_row(list), "Net graph", settings.net_graph);
    toggle(ui, next_row(list), "Record replays", settings.record_replays);
  }

  static void show_gamepads(Context& context, Box& list) {
    Ui& ui = context.ui;
    Settings& settings = context.settings;
    slider(ui, next_row(list), "Moving dead zone", settings.move_dead_zone, limits::dead_zone, 5,
           "%");
    slider(ui, next_row(list), "Aiming dead zone", settings.aim_dead_zone, limits::dead_zone, 5,
           "%");
    if (slider(ui, next_row(list), "Rumble", settings.rumble, limits::percent, 10, "%", "Off")) {
      const float strength = float(settings.rumble) / 100;
      context.devices.rumble(ui.commanding_player(), strength, strength, 0.2F);
    }
    toggle(ui, next_row(list), "Aim assist", settings.aim_assist);
    choice_of(ui, next_row(list), "Split the screen", settings.always_split,
              {"On large arenas", "Always"});
    cut_top(list, 8);
    ui.paint().paragraph(list,
                         "Up to four can play at this screen. To join, press Start on a spare "
                         "gamepad, in the menus or in a match.",
                         {type::small, ink::dim});
  }

  static void show_video(Ui& ui, Settings& settings, Box& list) {
    if (!in_browser()) {
      choice_of(ui, next_row(list), "Window", settings.window_mode,
                {"Windowed", "Borderless", "Full screen"});
      toggle(ui, next_row(list), "Vsync", settings.vsync);
      slider(ui, next_row(list), "Frame limit", settings.max_fps, {0, 360}, 30, "", "Display");
    }
    // In steps, since a slider would move from under the pointer as it is dragged.
    int size = (settings.ui_scale - limits::ui_scale.low + 7) / 15;
    if (choice_of(ui, next_row(list), "Interface size", size,
                  {"70%", "85%", "100%", "115%", "130%"})) {
      settings.ui_scale = limits::ui_scale.low + 15 * size;
    }
    choice_of(ui, next_row(list), "Effects", settings.effects, {"Low", "Medium", "High"});
    slider(ui, next_row(list), "Screen shake", settings.shake, limits::percent, 10, "%", "Off");
    slider(ui, next_row(list), "Camera lead", settings.camera_lead, limits::percent, 10, "%",
           "Off");
  }

  static void show_sound(Ui& ui, Settings& settings, Box& list) {
    slider(ui, next_row(list), "Master volume", settings.master_volume, limits::percent, 5, "%",
           "Off");
    slider(ui, next_row(list), "Arena", settings.world_volume, limits::percent, 5, "%", "Off");
    slider(ui, next_row(list), "Music", settings.music_volume, limits::percent, 5, "%", "Off");
    slider(ui, next_row(list), "Ambience", settings.ambience_volume, limits::percent, 5, "%",
           "Off");
    slider(ui, next_row(list), "Menus and signals", settings.interface_volume, limits::percent, 5,
           "%", "Off");
  }

  void capture_binding(Context& context) {
    context.ui.mute();
    const bool for_pad = pending_->slot >= Bindings::first_pad_slot;
    for (const platform::Press& press : context.devices.presses()) {
      const platform::Control control = press.control;
      if (!is_reserved(control) && control.on_pad() != for_pad) continue;
      if (!is_reserved(control))
        taken_ = rebind(context.settings.bindings, pending_->action, pending_->slot, control);
      pending_.reset();
      // The button that was just bound must come up without clicking anything.
      ignore_clicks_until_ = context.now + 0.4;
      return;
    }
    if (context.now > pending_->until) pending_.reset();
  }

  void show_controls(Context& context, Box& list) {
    Ui& ui = context.ui;
    Bindings& bindings = context.settings.bindings;
    for (int index = 0; index < action_count; ++index) {
      const auto action = Action(index);
      Box strip = cut_top(list, 30, 4);
      ui.paint().text(left_of(cut_left(strip, 190)), action_title(action), {type::body, ink::dim});
      const float width = strip.size().x / 4;
      for (int slot = 0; slot < 4; ++slot) {
        const Box cell = inset(cut_left(strip, width), 3, 0);
        const Item item = ui.item(fmt::format("{} {}", action_name(action), slot), cell);
        const bool pending = pending_ && pending_->action == action && pending_->slot == slot;
        if (item.activated && !pending_ && context.now > ignore_clicks_until_)
          pending_ = {action, slot, context.now + binding_seconds};
        if (item.focused && ui.take(MenuCommand::extra)) bindings.bind(action, slot, {});
        const platform::Control control = bindings.slots(action)[slot];
        const bool for_pad = slot >= Bindings::first_pad_slot;
        ui.paint().slab(cell,
                        pending ? ink::ember : blend(ink::row, ink::ember.faded(0.35F), item.glow));
        ui.paint().text(cell.centre(),
                        pending   ? "Press..."
                        : control ? platform::control_label(control)
                        : for_pad ? "pad"
                                  : "key",
                        {type::label, control || pending ? ink::text : ink::edge, Align::centre,
                         cell.size().x - 10});
      }
    }
    context.binding = pending_.has_value();
  }

  int tab_ = 0;
  std::optional<PendingBinding> pending_;
  std::string taken_;  ///< What the last binding took from another action.
  double ignore_clicks_until_ = 0;
};

}  // namespace

std::string rebind(Bindings& bindings, Action action, int slot, platform::Control control) {
  const std::optional<Action> loser = bindings.bind(action, slot, control);
  if (!loser) return "";
  const bool has_another = std::ranges::any_of(
      bindings.slots(*loser),
      [&](platform::Control other) { return other && other.on_pad() == control.on_pad(); });
  return fmt::format("{} was taken from \"{}\"{}.", platform::control_label(control),
                     action_title(*loser),
                     has_another        ? ""
                     : control.on_pad() ? ", which now has no button"
                                        : ", which now has no key");
}

std::unique_ptr<Menu> settings_menu() { return std::make_unique<SettingsMenu>(); }

}  // namespace rb::app
