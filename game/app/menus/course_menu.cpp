#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "game/app/hud/medal.h"
#include "game/app/maps/map_catalog.h"
#include "game/app/maps/map_pictures.h"
#include "game/app/maps/map_summary.h"
#include "game/app/menus/menus.h"
#include "game/app/race/medal_times.h"
#include "game/app/race/race_tracker.h"
#include "game/app/race/time_trial.h"
#include "game/app/ui/widgets.h"
#include "game/map/codec.h"
#include "game/world/race.h"

namespace rb::app {
namespace {

/// The list of courses at the left, and the chosen one's picture and medal times at the right.
class CourseMenu final : public Menu {
 public:
  CourseMenu(Context& context, std::string chosen) : chosen_(std::move(chosen)) {
    context.profile.refresh();
    for (std::size_t i = 0; i < stock_races().size(); ++i) examine_next(context);
    if (courses_.empty() || std::ranges::count(catalog_.maps(), chosen_, &CatalogMap::source) > 0)
      return;
    const auto unfinished = std::ranges::find(courses_, 0, &Course::best_ticks);
    chosen_ = (unfinished != courses_.end() ? *unfinished : courses_.front()).entry->source;
  }

  std::string_view name() const override { return "courses"; }

  void show(Context& context) override {
    Ui& ui = context.ui;
    examine_next(context);
    Box area = panel(ui, "Race", {936, 516});
    Box rest;
    context.requests.back = footer(ui, area, rest);
    Box list = ui.begin_scroll("courses", cut_left(area, 380, 28));
    for (int index = 0; index < std::ssize(courses_); ++index) {
      if (const char* title = section_at(index))
        ui.paint().text(left_of(cut_top(list, 22, 2), 4), title, {type::tiny, ink::ember});
      show_row(context, cut_top(list, 33, 3), courses_[index]);
    }
    ui.end_scroll(list.min.y - 4);
    const auto chosen = std::ranges::find(
        courses_, chosen_, [](const Course& course) { return course.entry->source; });
    if (chosen == courses_.end()) return;
    show_course(context, area, *chosen);
    if (push_button(ui, cut_right(rest, 220), "Start", Emphasis::primary))
      play_course(context, chosen_);
  }

 private:
  struct Course {
    const CatalogMap* entry = nullptr;
    std::uint64_t hash = 0;
    int best_ticks = 0;  ///< Of the stored run, once it has been verified; 0 for none.
  };

  /// Lists one more course. Reading a map and verifying a run each take a moment.
  void examine_next(Context& context) {
    const std::vector<CatalogMap>& maps = catalog_.maps();
    while (examined_ < maps.size() && maps[examined_].kind == CatalogMap::Kind::arena) ++examined_;
    if (examined_ == maps.size()) return;
    const CatalogMap& entry = maps[examined_++];
    if (entry.kind == CatalogMap::Kind::own) catalog_.read_next();
    if (!entry.obstacle(Mode::race).empty()) return;
    Course course{&entry, map_hash(*entry.map)};
    if (context.best_runs.has_file(*entry.map)) {
      const auto best = context.best_runs.load(std::make_shared<const Terrain>(*entry.map));
      course.best_ticks = best ? best->ticks : 0;
    }
    courses_.push_back(course);
  }

  const char* section_at(int index) const {
    const auto is_own = [&](int at) { return courses_[at].entry->kind == CatalogMap::Kind::own; };
    if (index == 0) return "TRAINING";
    if (is_own(index)) return is_own(index - 1) ? nullptr : "YOUR MAPS";
    return index == training_races ? "COURSES" : nullptr;
  }

  void show_row(Context& context, Box box, const Course& course) {
    Painter& paint = context.ui.paint();
    const std::string& source = course.entry->source;
    const Item item = list_row(context.ui, box, "course " + source, source == chosen_);
    if (item.activated && !item.clicked) play_course(context, source);
    if (picks(item)) chosen_ = source;
    const auto& records = context.profile.profile().courses;
    const auto record = records.find(course.hash);
    draw_medal(paint, left_of(box, 26), 10,
               record != records.end() ? record->second.medal : Medal::none);
    paint.text(left_of(box, 50), course.entry->title,
               {type::body, ink::text, Align::left, box.size().x - 150});
    if (course.best_ticks > 0) {
      paint.text(right_of(box, 16), race_time_text(course.best_ticks),
                 {type::strong, ink::text, Align::right});
    }
  }

  void show_course(Context& context, Box area, const Course& course) {
    Painter& paint = context.ui.paint();
    const Map& map = *course.entry->map;
    pictures_.draw(context, course.entry->map, cut_top(area, 200, 12));
    Box medals = cut_right(area, 200, 16);
    paint.text(left_of(cut_top(area, 36)), course.entry->title,
               {type::large, ink::text, Align::left, area.size().x});
    paint.paragraph(area,
                    course.best_ticks > 0 ? "Your best: " + race_time_text(course.best_ticks)
                                          : "Not finished yet",
                    {type::strong, course.best_ticks > 0 ? ink::gold : ink::dim});
    cut_top(area, 6);
    paint.paragraph(area, describe_course(map), {type::small, ink::dim});
    const BotRuns::Answer bot = context.bot_runs.ask(map, course.hash);
    if (!bot.run) {
      paint.paragraph(medals,
                      bot.searching ? "The bot is running the course, to set the medal times..."
                                    : "The bot found no way to the goal, so there are no medals.",
                      {type::small, ink::dim});
      return;
    }
    draw_medal_times(paint, medals, bot.run->ticks, course.best_ticks);
    if (course.best_ticks > 0)
      record_course(context.profile, map, course.hash, course.best_ticks, bot.run.get());
  }

  MapCatalog catalog_{own_maps_folder()};
  MapPictures pictures_;
  std::size_t examined_ = 0;
  std::vector<Course> courses_;
  std::string chosen_;  ///< Its source.
};

}  // namespace

std::unique_ptr<Menu> course_menu(Context& context, std::string chosen) {
  return std::make_unique<CourseMenu>(context, std::move(chosen));
}

}  // namespace rb::app
