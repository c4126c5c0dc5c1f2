#include <fmt/chrono.h>

#include <map>
#include <utility>

#include "engine/core/system.h"
#include "engine/core/text.h"
#include "engine/platform/window_system.h"
#include "game/app/menus/menus.h"
#include "game/app/play/replay_viewer.h"
#include "game/app/ui/widgets.h"

namespace rb::app {
namespace {

std::string date_text(std::int64_t unix_time) {
  constexpr std::int64_t latest = 32'000'000'000;
  return fmt::format("{:%Y-%m-%d %H:%M}",
                     fmt::localtime(std::clamp<std::int64_t>(unix_time, 0, latest)));
}

class ReplaysMenu final : public Menu {
 public:
  std::string_view name() const override { return "replays"; }

  void show(Context& context) override {
    Ui& ui = context.ui;
    Painter& paint = ui.paint();
    Box area = panel(ui, "Replays", {in_browser() ? 1008.0F : 940.0F, 540});
    Box rest;
    context.requests.back = footer(ui, area, rest);
    toggle(ui, cut_right(rest, 420), "Record my matches", context.settings.record_replays);
    if (entries_.empty())
      paint.text(area.centre(), "No replays yet.", {type::body, ink::faint, Align::centre});
    Box list = ui.begin_scroll("replays", area);
    bool may_read = true;
    for (const client::ReplayEntry& entry : entries_) {
      Box box = next_row(list);
      if (in_browser()) show_download(ui, cut_right(box, 64, 4), entry.path);
      const Item item = ui.item(entry.path.string(), box, {.preferred = true});
      paint.slab(box, blend(ink::row, ink::ember.faded(0.3F), item.glow));
      if (item.activated)
        start(context, [&] { return std::make_unique<ReplayViewer>(entry.path); });
      if (!entry.problem.empty()) {
        paint.text(left_of(box, 18),
                   clean_text(entry.path.filename().string()) + " cannot be played",
                   {type::body, ink::faint, Align::left, 700});
        continue;
      }
      // One visible row's winner is read in each frame, so that a long list opens at once.
      if (overlap(box, area) && !outcomes_.contains(entry.path) && std::exchange(may_read, false))
        outcomes_[entry.path] = client::replay_outcome(entry.path);
      paint.text(left_of(box, 18), entry.map_title, {type::strong, ink::text, Align::left, 160});
      paint.text(left_of(box, 186), mode_title(entry.mode),
                 {type::body, ink::dim, Align::left, 170});
      if (const auto outcome = outcomes_.find(entry.path); outcome != outcomes_.end())
        paint.text(left_of(box, 364), outcome->second, {type::body, ink::gold, Align::left, 200});
      paint.text(left_of(box, 572), date_text(entry.recorded_at), {type::body, ink::dim});
      paint.text(right_of(box, 18),
                 (entry.cut_short ? "cut short, " : "") + clock_text(entry.seconds),
                 {type::body, ink::text, Align::right});
    }
    ui.end_scroll(list.min.y);
  }

 private:
  static void show_download(Ui& ui, Box box, const Path& replay) {
    const Item item = ui.item("save " + replay.string(), box);
    ui.paint().slab(box, blend(ink::row, ink::ember.faded(0.3F), item.glow));
    ui.paint().text(box.centre(), "Save", {type::strong, ink::text, Align::centre});
    if (item.activated) platform::offer_download(replay);
  }

  std::vector<client::ReplayEntry> entries_ = client::list_replays(client::replay_folder());
  std::map<Path, std::string> outcomes_;
};

}  // namespace

std::unique_ptr<Menu> replays_menu() { return std::make_unique<ReplaysMenu>(); }

}  // namespace rb::app
