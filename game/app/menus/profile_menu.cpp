#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <tuple>

#include "game/app/hud/medal.h"
#include "game/app/menus/menus.h"
#include "game/app/play/quick_play.h"
#include "game/app/ui/widgets.h"
#include "game/world/race.h"

namespace rb::app {
namespace {

using progress::Career;
using progress::Profile;

std::string share_text(std::int64_t part, std::int64_t whole) {
  return whole == 0 ? "-" : fmt::format("{}%", std::min<std::int64_t>(100 * part / whole, 100));
}

void draw_section_title(Painter& paint, Box& area, std::string_view title, std::string_view note) {
  const Box strip = cut_top(area, 22, 6);
  paint.text(left_of(strip), title, {type::label, ink::ember});
  paint.text(right_of(strip), note, {type::small, ink::dim, Align::right, strip.size().x - 90});
}

class ProfileMenu final : public Menu {
 public:
  std::string_view name() const override { return "profile"; }

  void show(Context& context) override {
    Ui& ui = context.ui;
    const Profile& profile = context.profile.profile();
    Box area = panel(ui, "Profile", {936, 516});
    Box rest;
    context.requests.back = footer(ui, area, rest);
    show_player(context, cut_left(area, 220, 26));
    show_ladder(context, cut_top(area, 62, 14));
    show_career(ui.paint(), cut_right(area, 290, 26), profile.career);
    show_medals(ui, area, profile);
  }

 private:
  static void show_player(Context& context, Box area) {
    Painter& paint = context.ui.paint();
    const Profile& profile = context.profile.profile();
    Box card = cut_top(area, 240, 14);
    paint.fill(card, ink::row, 10);
    paint.text(cut_bottom(card, 46).centre(), context.settings.player.name,
               {type::large, ink::text, Align::centre, card.size().x - 16});
    const Identity& identity = context.settings.player;
    const Vec2 top =
        context.hud().portrait({card.centre().x, card.max.y}, 136,
                               view::colours_of({.identity = identity}), identity.outfit);
    if (count_won(context.ladder, profile.rungs_won) == std::ssize(context.ladder))
      context.hud().icon(view::Art::crown, box_around(top, {44, 44}));

    const float level = starting_auto_level(profile);
    const std::string& rank = skill_names[std::lround(level)];
    draw_section_title(paint, area, "LEVEL",
                       profile.auto_level
                           ? fmt::format("{:.1f}, {}", level, rank.substr(rank.find(' ') + 1))
                           : "Not yet known");
    Box bar = cut_top(area, 12, 10);
    const float width = bar.size().x / 5;
    for (int step = 0; step < 5; ++step) {
      Box cell = inset(cut_left(bar, width), 2, 0);
      paint.slab(cell, ink::edge);
      const float share = profile.auto_level ? saturate(level - float(step)) : 0;
      if (share > 0) paint.slab(cut_left(cell, cell.size().x * share), ink::ember);
    }
    paint.paragraph(area, "The skill at which bots that match you start. It follows your score.",
                    {type::small, ink::dim});
  }

  static void show_ladder(Context& context, Box area) {
    Painter& paint = context.ui.paint();
    const progress::Ladder& ladder = context.ladder;
    const std::set<std::string>& won = context.profile.profile().rungs_won;
    const int count = count_won(ladder, won);
    draw_section_title(paint, area, "LADDER",
                       count == std::ssize(ladder)
                           ? "Champion"
                           : fmt::format("{} of {} won. Next: {}", count, ladder.size(),
                                         ladder[next_rung(ladder, won)].title));
    const float width = area.size().x / float(ladder.size());
    for (int index = 0; index < std::ssize(ladder); ++index) {
      const Box cell = inset(cut_left(area, width), 2, 0);
      const bool beaten = won.contains(ladder[index].id);
      const bool open = is_open(ladder, won, index);
      paint.slab(cell, beaten ? ink::gold : open ? ink::ember.faded(0.4F) : ink::row);
      paint.text(cell.centre(), std::to_string(index + 1),
                 {type::strong,
                  beaten ? ink::night
                  : open ? ink::text
                         : ink::faint,
                  Align::centre});
    }
  }

  static void show_career(Painter& paint, Box area, const Career& career) {
    draw_section_title(paint, area, "CAREER", "");
    const auto line = [&](std::string_view title, const std::string& value) {
      const Box strip = cut_top(area, 24);
      paint.text(left_of(strip), title, {type::body, ink::dim});
      paint.text(right_of(strip), value, {type::strong, ink::text, Align::right});
    };
    line("Time played", clock_text(to_seconds(career.ticks)));
    line("Matches won", fmt::format("{} of {}", career.wins, career.matches));
    line("Frags", std::to_string(career.frags));
    line("Deaths", std::to_string(career.deaths));
    line("Best streak", std::to_string(career.best_streak));
    line("Shots that hit", share_text(career.hits, career.shots));
    line("Hooks thrown", std::to_string(career.hooks));
    line("Flags captured", std::to_string(career.captures));
    line("Civilians saved", std::to_string(career.rescued));
    line("Runs finished", std::to_string(career.finishes));
  }

  static void show_medals(Ui& ui, Box area, const Profile& profile) {
    Painter& paint = ui.paint();
    std::vector<progress::CourseRecord> records;
    records.reserve(profile.courses.size());
    for (const auto& [hash, record] : profile.courses) records.push_back(record);
    std::ranges::sort(records, [](const auto& one, const auto& other) {
      return std::tie(other.medal, one.title) < std::tie(one.medal, other.title);
    });
    draw_section_title(paint, area, "MEDALS", "");
    Box counts = cut_top(area, 40, 8);
    const float width = counts.size().x / 4;
    for (const Medal medal : {Medal::ace, Medal::gold, Medal::silver, Medal::bronze}) {
      const Box cell = cut_left(counts, width);
      const auto count = std::ranges::count(records, medal, &progress::CourseRecord::medal);
      draw_medal(paint, left_of(cell, 18), 14, medal);
      paint.text(left_of(cell, 40), std::to_string(count),
                 {type::large, count > 0 ? ink::text : ink::faint});
    }
    if (records.empty())
      paint.paragraph(area, "Finish a course under Race to win one.", {type::small, ink::dim});
    Box list = ui.begin_scroll("medals", area);
    for (std::size_t i = 0; i < records.size(); ++i) {
      const Box box = cut_top(list, 23, 2);
      if (!overlap(box, area.grown(80))) continue;
      const Item item = ui.item(fmt::format("course {}", i), box);
      paint.slab(box, blend(ink::row, ink::ember.faded(0.24F), item.glow));
      draw_medal(paint, left_of(box, 18), 7, records[i].medal);
      paint.text(left_of(box, 36), records[i].title,
                 {type::small, ink::text, Align::left, box.size().x - 120});
      paint.text(right_of(box, 14), race_time_text(records[i].ticks),
                 {type::label, ink::text, Align::right});
    }
    ui.end_scroll(list.min.y - 3);
  }
};

}  // namespace

std::unique_ptr<Menu> profile_menu(Context& context) {
  context.profile.refresh();
  return std::make_unique<ProfileMenu>();
}

}  // namespace rb::app
