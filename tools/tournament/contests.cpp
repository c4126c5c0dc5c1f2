#include "tools/tournament/contests.h"

#include <fmt/core.h>

#include <algorithm>

#include "server/match/bot.h"
#include "tools/tournament/ratio.h"

namespace rb::tool {
namespace {

using brain::Faculties;
using Bound = Figure::Bound;
using Figures = std::vector<Figure>;

/// Gives a contest's bouts their seeds, and deals out the characters in turn.
class Draw {
 public:
  explicit Draw(const Tournament& tournament) : tournament_(tournament), random_(tournament.seed) {}

  Bout bout(Mode mode) { return {{.mode = mode}, random_.next(), {}, tournament_.bout_ticks}; }
  Bout melee(int bots, int skill) {
    Bout next = bout(Mode::dm);
    for (int i = 0; i < bots; ++i) next.bots.push_back({character(), skill});
    return next;
  }
  /// Both teams field the same characters.
  Bout teams(Mode mode, int bots, server::BotOrder red, server::BotOrder blue) {
    Bout next = bout(mode);
    red.team = Team::red;
    blue.team = Team::blue;
    for (int pair = 0; pair < bots / 2; ++pair) {
      red.character = blue.character = character();
      next.bots.insert(next.bots.end(), {red, blue});
    }
    return next;
  }

 private:
  const std::string& character() {
    const auto all = tournament_.roster->characters();
    return all[dealt_++ % all.size()].id;
  }

  const Tournament& tournament_;
  Random random_;
  std::size_t dealt_ = 0;
};

/// The share of the frags that one kind of bot takes in team deathmatch against another.
Ratio face_off(const Tournament& tournament, const server::BotOrder& one,
               const server::BotOrder& other) {
  Draw draw(tournament);
  Ratio frags;
  for (const Venue& venue : tournament.venues) {
    for (int leg = 0; leg < 2 * tournament.rounds; ++leg) {
      const bool as_red = leg % 2 == 0;
      const Bout bout =
          draw.teams(Mode::tdm, venue.crowd(), as_red ? one : other, as_red ? other : one);
      server::Match match = seat_bout(venue, bout, tournament.roster);
      play_ticks(match, bout.ticks);
      for (const Player& player : match.world().state().players) {
        const bool ours = (player.team == Team::red) == as_red;
        frags.add(venue, ours ? player.score.frags : 0, player.score.frags);
      }
    }
  }
  return frags;
}

Figures skills_contest(const Tournament& tournament) {
  Figures figures;
  for (int skill = brain::min_skill + 1; skill <= brain::max_skill; ++skill) {
    figures.push_back(face_off(tournament, {.skill = skill}, {.skill = skill - 1})
                          .percent(fmt::format("Skill {} against skill {}", skill, skill - 1),
                                   "frags", Bound::at_least, 60));
  }
  return figures;
}

Ratio against_lesser_brain(const Tournament& tournament, const Faculties& faculties) {
  return face_off(tournament, {.skill = brain::usual_skill},
                  {.skill = brain::usual_skill, .faculties = faculties});
}

Figures brains_contest(const Tournament& tournament) {
  return {against_lesser_brain(tournament, Faculties::run_and_shoot())
              .percent("Full brain against run-and-shoot", "frags", Bound::at_least, 60)};
}

Figures faculties_contest(const Tournament& tournament) {
  const auto without = [&](std::string_view name, const Faculties& faculties) {
    return against_lesser_brain(tournament, faculties)
        .percent(fmt::format("Full brain against one without {}", name), "frags");
  };
  return {without("cover", {.cover = false}),
          without("firing-line avoidance", {.firing_lines = false}),
          without("dodging", {.dodging = false})};
}

struct Conduct {
  Ratio stuck;
  Ratio unforced;
  Ratio own_splash;
  Ratio hookers;
  Ratio hits;
  std::array<Ratio, weapon_count> weapons;
  Ratio pushed;

  void add(const Venue& venue, const server::Match& match, const Tally& tally) {
    const WorldState& state = match.world().state();
    int frags = 0;
    int deaths = 0;
    for (Seat seat = 0; seat < int(state.players.size()); ++seat) {
      const Score& score = state.players[seat].score;
      stuck.add(venue, to_seconds(match.bot(seat)->stuck.stuck_ticks()), to_seconds(state.tick()));
      unforced.add(venue, score.hazard_deaths, score.deaths);
      hookers.add(venue, int(score.hooks > 0), 1);
      hits.add(venue, score.hits, score.shots);
      frags += score.frags;
      deaths += score.deaths;
    }
    own_splash.add(venue, tally.own_splash_deaths, deaths);
    pushed.add(venue, tally.pushed_frags, frags);
    for (int i = 0; i < weapon_count; ++i) weapons[i].add(venue, tally.weapon_frags[i], frags);
  }
};

Figures melee_contest(const Tournament& tournament) {
  Draw draw(tournament);
  Conduct conduct;
  for (const Venue& venue : tournament.venues) {
    for (int round = 0; round < tournament.rounds; ++round) {
      for (int skill = brain::usual_skill; skill <= brain::max_skill; ++skill) {
        const Bout bout = draw.melee(venue.crowd(), skill);
        server::Match match = seat_bout(venue, bout, tournament.roster);
        conduct.add(venue, match, play_ticks(match, bout.ticks));
      }
    }
  }
  Figures figures{conduct.stuck.percent("Time stuck", "bot seconds", Bound::at_most, 0.5),
                  conduct.unforced.percent("Unforced hazard deaths", "deaths", Bound::at_most, 5),
                  conduct.own_splash.percent("Deaths by own splash", "deaths"),
                  conduct.hookers.percent("Bots that use the hook", "bots", Bound::at_least, 100),
                  conduct.hits.percent("Shots that hit", "shots")};
  for (int i = 0; i < weapon_count; ++i) {
    figures.push_back(conduct.weapons[i].percent(fmt::format("Frags by {}", spec(Weapon(i)).name),
                                                 "frags", Bound::at_most, 40));
  }
  figures.push_back(conduct.pushed.percent("Frags by pushing or pulling", "frags"));
  return figures;
}

double median_of(std::vector<double> values) {
  std::ranges::sort(values);
  return (values[(values.size() - 1) / 2] + values[values.size() / 2]) / 2;
}

/// The player is found when a bot first hurts it, which is later than when one first sees it.
Figures search_contest(const Tournament& tournament) {
  constexpr int searchers = 5;
  constexpr int tries_per_round = 9;
  constexpr int longest_ticks = to_ticks(60);
  Draw draw(tournament);
  Figure figure{"Five bots find and hit an idle player (median)", 0, "s", Bound::at_most, 15};
  std::vector<double> all;
  for (const Venue& venue : tournament.venues) {
    if (std::abs(venue.map().width * venue.map().height - 100 * 60) > 1000) continue;
    std::vector<double> times;
    for (int i = 0; i < tries_per_round * tournament.rounds; ++i) {
      server::Match match =
          seat_bout(venue, draw.melee(searchers, brain::usual_skill), tournament.roster);
      const Seat idler = *match.add_human({"Idle"});
      play_ticks(match, longest_ticks, [&] {
        return std::ranges::none_of(match.world().events(), [&](const Event& event) {
          return event.kind == EventKind::hurt && event.target == idler && event.actor != no_seat;
        });
      });
      times.push_back(to_seconds(match.world().state().tick()));
    }
    figure.by_map.emplace_back(venue.name, median_of(times));
    all.insert(all.end(), times.begin(), times.end());
  }
  if (all.empty()) return {};
  figure.value = median_of(all);
  figure.basis = fmt::format("{} searches", all.size());
  return {figure};
}

bool in_own_half(const Map& map, const Player& player) {
  const auto nearest = std::ranges::min_element(map.flags, {}, [&](const FlagBase& base) {
    return distance(base.position, player.body.position);
  });
  return nearest->team == player.team;
}

Figures flags_contest(const Tournament& tournament) {
  constexpr int length_factor = 3;
  Draw draw(tournament);
  Ratio scoring_teams;
  std::array<Ratio, 2> at_home;  // Of the attackers, and of the defenders.
  Ratio defenders;
  int captures = 0;
  double minutes = 0;
  for (const Venue& venue : tournament.venues) {
    if (why_unplayable(venue.map(), Mode::ctf)) continue;
    for (int leg = 0; leg < 2 * tournament.rounds; ++leg) {
      const server::BotOrder order{.skill = brain::usual_skill};
      const Bout bout = draw.teams(Mode::ctf, std::max(venue.crowd(), 6), order, order);
      server::Match match = seat_bout(venue, bout, tournament.roster);
      const WorldState& state = match.world().state();
      play_ticks(match, length_factor * bout.ticks, [&] {
        for (Seat seat = 0; seat < int(bout.bots.size()); ++seat) {
          if (!state.players[seat].alive) continue;
          const float role =
              match.bot(seat)->brain->decision().assessment.cues[brain::Cue::defender];
          const bool home = in_own_half(venue.map(), state.players[seat]);
          at_home[int(role)].add(venue, home ? tick_seconds : 0, tick_seconds);
          defenders.add(venue, role * tick_seconds, tick_seconds);
        }
        return true;
      });
      for (const int score : state.team_scores) {
        scoring_teams.add(venue, int(score > 0), 1);
        captures += score;
      }
      minutes += to_seconds(state.tick()) / 60;
    }
  }
  if (minutes == 0) return {};
  return {
      {"Captures in ten minutes", 10 * captures / minutes, "", Bound::at_least, 2,
       fmt::format("{:.0f} minutes", minutes)},
      scoring_teams.percent("Teams that capture", "teams"),
      defenders.percent("Bots on defence", "bot seconds", Bound::at_least, 20),
      at_home[1].percent("Defenders' time in their own half", "bot seconds", Bound::at_least, 75),
      at_home[0].percent("Attackers' time in their own half", "bot seconds", Bound::at_most, 65)};
}

Figure pace(const Tournament& tournament, int bots, int ticks, double target) {
  Draw draw(tournament);
  Figure figure{fmt::format("Speed of {} bots on one core", bots), 0, "x real time",
                Bound::at_least, target};
  double cpu_seconds = 0;
  for (const Venue& venue : tournament.venues) {
    server::Match match = seat_bout(venue, draw.melee(bots, brain::usual_skill), tournament.roster);
    const double took = std::max(play_ticks(match, ticks).cpu_seconds, 1e-6);
    figure.by_map.emplace_back(venue.name, to_seconds(ticks) / took);
    cpu_seconds += took;
  }
  const double played = to_seconds(ticks) * double(tournament.venues.size());
  figure.value = played / cpu_seconds;
  figure.basis = fmt::format("{:.0f} seconds", played);
  return figure;
}

Figures speed_contest(const Tournament& tournament) {
  return {pace(tournament, 16, tournament.bout_ticks, 100),
          pace(tournament, max_seats, tournament.bout_ticks / 4, 15)};
}

}  // namespace

std::span<const Contest> contests() {
  static constexpr auto all = std::to_array<Contest>({{"skills", skills_contest},
                                                      {"brains", brains_contest},
                                                      {"faculties", faculties_contest},
                                                      {"melee", melee_contest},
                                                      {"search", search_contest},
                                                      {"flags", flags_contest},
                                                      {"speed", speed_contest}});
  return all;
}

}  // namespace rb::tool
