#include "game/app/hud/announcements.h"

#include <fmt/format.h>

#include <utility>

#include "game/view/helicopter.h"

namespace rb::app {
namespace {

constexpr float line_seconds = 2;
constexpr float band_seconds = 2.2F;
/// A band gives way this soon when another is waiting.
constexpr float hurried_band_seconds = 1.3F;
constexpr std::size_t max_announcements = 3;

std::string team_headline(Team team, std::string_view rest) {
  return fmt::format("{} {}", capitals(team_name(team)), rest);
}

std::optional<Announcement> phase_announcement(Phase phase, const Scene& scene) {
  const Mode mode = scene.rules.mode;
  if (phase == Phase::sudden_death) return {{"SUDDEN DEATH", "The next point wins", ink::bad}};
  // Each round, and each run of a race, has a start of its own.
  if (phase != Phase::playing || has_rounds(mode) || is_race(mode)) return {};
  if (!has_walkers(mode)) return {{"FIGHT!", "", ink::ember}};
  const int quota = scene.state.outbreak.quota;
  return {{"OUTBREAK!",
           quota > 0 ? fmt::format("Get {} to the helicopter", counted(quota, "civilian")) : "",
           ink::bad}};
}

Announcement flag_announcement(const Event& event, std::string_view verb, const Scene& scene) {
  const std::string who = subject(scene, event.actor);
  const Colour of_flag = view::team_colour(event.team);
  if (who.empty())
    return {"", fmt::format("The {} flag is back", team_name(event.team)),
            blend(of_flag, {}, 0.35F)};
  const std::string text = fmt::format("{} {} the {} flag", who, verb, team_name(event.team));
  if (event.kind != EventKind::flag_captured) return {"", text, blend(of_flag, {}, 0.35F)};
  const Team scorer = event.team == Team::red ? Team::blue : Team::red;
  return {team_headline(scorer, "SCORES"), text, view::team_colour(scorer)};
}

Announcement round_result(const Event& event, const Scene& scene) {
  const WorldState& state = scene.state;
  if (event.team != Team::none)
    return {team_headline(event.team, "TAKES THE ROUND"), "", view::team_colour(event.team)};
  const Player* winner = state.player(event.actor);
  if (winner == nullptr) return {"A DRAW", "Nobody is left standing", ink::dim};
  if (event.actor == scene.self) return {"ROUND WON", "You are the last one standing", ink::gold};
  return {"ROUND OVER", winner->identity.name + " is the last one standing",
          name_colour(scene, *winner)};
}

std::optional<Announcement> helicopter_announcement(Helicopter::Status status, const Scene& scene) {
  const Helicopter& helicopter = scene.state.outbreak.helicopter;
  if (status == Helicopter::Status::coming) {
    return {{"",
             helicopter.flights_left == 0 ? "The last helicopter is on its way"
                                          : "A helicopter is on its way",
             view::rescue_green}};
  }
  if (status == Helicopter::Status::boarding) {
    return {{helicopter.flights_left == 0 ? "LAST FLIGHT" : "", "Bring civilians to the ladder",
             view::rescue_green}};
  }
  if (status != Helicopter::Status::leaving) return {};
  return {{"", helicopter.load == 0 ? "The helicopter left empty"
                                    : fmt::format("The helicopter left with {}",
                                                  counted(helicopter.load, "civilian"))}};
}

/// What concerns only the player who did it.
std::optional<Announcement> own_announcement(const Event& event, const Scene& scene) {
  using enum EventKind;
  const std::string who = subject(scene, event.actor);
  const Player* victim = scene.state.player(event.target);
  if (event.kind == died && victim != nullptr && event.target != event.actor)
    return {{"", fmt::format("{} fragged {}", who, victim->identity.name)}};
  if (event.kind == assisted) return {{"", "Assist", ink::dim}};
  if (event.kind == civilian_rescued) return {{"", who + " hauled one aboard", view::rescue_green}};
  if (event.kind == multi_kill)
    return {{event.amount == 2   ? "DOUBLE FRAG"
             : event.amount == 3 ? "TRIPLE FRAG"
                                 : "RAMPAGE",
             "", ink::gold}};
  if (event.kind == team_changed && event.actor == scene.self && has_teams(scene.rules.mode) &&
      event.team != Team::none)
    return {{"", fmt::format("You now play for {}", team_name(event.team)),
             view::team_colour(event.team)}};
  return {};
}

void draw_band(Painter& paint, Vec2 at, const Announcement& announcement, float age, float life) {
  const Painter::Fade fade(paint, saturate(age / 0.08F) * saturate((life - age) / 0.25F));
  const float size = banner_scale(paint);
  const float height = 54 * size;
  const float width = (paint.width(announcement.headline, type::title) + 90) * size;
  const float opened = ease_out(age * 5);
  const Box band = box_around(at, {width * opened, height});
  const Colour colour = announcement.colour;
  paint.slab(band, blend(ink::night, colour, 0.22F).faded(0.8F));
  for (const float side : {-1.0F, 1.0F}) {
    for (int stripe = 0; stripe < 3; ++stripe) {
      const float out = width / 2 + (float(stripe) * (20 + 4 * age) + 6) * size;
      paint.slab(
          box_around(at + Vec2{side * out * opened, 0}, {(14 - 4 * float(stripe)) * size, height}),
          colour.faded(1 - 0.28F * float(stripe)));
    }
  }
  paint.slab(band, Colour{}.faded(0.8F * saturate(1 - age * 5)));
  paint.text(at, announcement.headline,
             {type::title.scaled(size * (1.5F - 0.5F * ease_out(age * 6))),
              blend(colour, {}, 0.35F), Align::centre, 900, true});
  paint.text(at + Vec2{0, 43 * size}, announcement.text,
             {type::strong, ink::text, Align::centre, paint.canvas().size().x - 36, true});
}

}  // namespace

std::optional<Announcement> announcement_of(const Event& event, const Scene& scene) {
  using enum EventKind;
  const bool own = event.actor == scene.viewer && event.actor != no_seat;
  if (event.kind == phase_changed) return phase_announcement(Phase(event.amount), scene);
  if (event.kind == flag_taken) return flag_announcement(event, "took", scene);
  if (event.kind == flag_dropped) return flag_announcement(event, "dropped", scene);
  if (event.kind == flag_returned) return flag_announcement(event, "returned", scene);
  if (event.kind == flag_captured) return flag_announcement(event, "captured", scene);
  if (event.kind == round_ended) return round_result(event, scene);
  if (event.kind == helicopter_changed)
    return helicopter_announcement(Helicopter::Status(event.amount), scene);
  if (event.kind == streak) {
    return {{"ON A SPREE",
             fmt::format("{} fragged {} in a row", subject(scene, event.actor), event.amount),
             own ? ink::gold : ink::ember}};
  }
  return own ? own_announcement(event, scene) : std::nullopt;
}

std::optional<Announcement> announcement_of(const view::LeadChange& change, const Scene& scene) {
  const Lead& lead = change.lead;
  // The countdown to a round tells of a match point.
  if (has_rounds(scene.rules.mode)) return {};
  if (change.match_point) return {{"MATCH POINT", match_point_text(scene), ink::bad}};
  if (lead.team != Team::none)
    return {{team_headline(lead.team, "LEADS"), "", view::team_colour(lead.team)}};
  if (lead.seat == scene.self) return {{"YOU LEAD", "", ink::gold}};
  const bool lost = scene.self != no_seat && change.before.seat == scene.self;
  // To a third player it is only a line, since the lead of a large match changes often.
  return {{lost                    ? "LEAD LOST"
           : scene.self == no_seat ? "NEW LEADER"
                                   : "",
           subject(scene, lead.seat) + " took the lead", lost ? ink::bad : ink::gold}};
}

void Announcements::add(std::optional<Announcement> announcement) {
  if (!announcement) return;
  std::deque<Shown>& queue = announcement->headline.empty() ? lines_ : big_;
  // A line that comes again, as when several are hauled aboard, is renewed and not repeated.
  if (&queue == &lines_)
    std::erase_if(lines_, [&](const Shown& line) { return line.what.text == announcement->text; });
  queue.push_back({std::move(*announcement)});
  if (queue.size() > max_announcements) queue.pop_front();
}

void Announcements::update(const Scene& scene, float seconds) {
  for (Shown& line : lines_) line.age += seconds;
  std::erase_if(lines_, [](const Shown& line) { return line.age > line_seconds; });
  if (!big_.empty()) big_.front().age += seconds;
  if (!big_.empty() && big_.front().age > (big_.size() > 1 ? hurried_band_seconds : band_seconds))
    big_.pop_front();
  for (const Event& event : scene.events) add(announcement_of(event, scene));
  if (const auto change = lead_tracker_.update(scene)) add(announcement_of(*change, scene));
  const OutbreakState& outbreak = scene.state.outbreak;
  if (outbreak.civilians == 0) return;
  const bool met = outbreak.rescued >= outbreak.quota;
  if (std::exchange(short_of_quota_, !met) && met)
    add({{"QUOTA MET", "Save as many more as you can", view::rescue_green}});
}

void Announcements::draw(Painter& paint) const {
  Vec2 at{paint.canvas().centre().x, top_bar_height + 18};
  const float size = banner_scale(paint);
  if (!big_.empty()) {
    const Shown& band = big_.front();
    draw_band(paint, at + Vec2{0, is_cramped(paint) ? 2.0F : 12.0F}, band.what, band.age,
              band_seconds);
    at.y += (band.what.text.empty() ? 60.0F : 84.0F) * size;
  }
  // On a cramped canvas a band leaves room for only the newest line.
  const bool only_newest = is_cramped(paint) && !big_.empty();
  for (const Shown& line : lines_) {
    if (only_newest && &line != &lines_.back()) continue;
    const Painter::Fade fade(paint, fade_in_out(line.age, line_seconds));
    paint.text(at, line.what.text,
               {type::large.scaled(size * (1.3F - 0.3F * ease_out(line.age * 6))), line.what.colour,
                Align::centre, paint.canvas().size().x - 36, true});
    at.y += 32 * size;
  }
}

}  // namespace rb::app
