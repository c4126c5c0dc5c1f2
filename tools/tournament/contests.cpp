#include "tools/tournament/contests.h"

#include <fmt/core.h>

#include <algorithm>

#include "server/match/bot.h"
#include "tools/tournament/ratio.h"

namespace rb::tool {
namespace {

using brain::Features;
using Bound = Measurement::Bound;
using Figures = std::vector<Measurement>;

/// Gives a contest's bouts their seeds, and deals out the characters in turn.
class Draw {
 public:
  explicit Draw(const Tournament& tournament) : tournament_(tournament), random_(tournament.seed) {}

  MatchSetup setup(Mode mode) {
    return {{.mode = mode}, random_.next(), {}, tournament_.match_ticks};
  }
  MatchSetup melee(int bots, int skill) {
    MatchSetup next = setup(Mode::dm);
    for (int i = 0; i < bots; ++i) next.bots.push_back({character(), skill});
    return next;
  }
  /// Both teams field the same characters.
  MatchSetup teams(Mode mode, int bots, server::BotOrder red, server::BotOrder blue) {
    MatchSetup next = setup(mode);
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
  for (const CrawledMap& crawled : tournament.maps) {
    for (int leg = 0; leg < 2 * tournament.rounds; ++leg) {
      const bool as_red = leg % 2 == 0;
      const MatchSetup setup =
          draw.teams(Mode::tdm, crawled.crowd(), as_red ? one : other, as_red ? other : one);
      server::Match match = start_match(crawled, setup, tournament.roster);
      play_ticks(match, setup.ticks);
      for (const Player& player : match.world().state().players) {
        const bool ours = (player.team == Team::red) == as_red;
        frags.add(crawled, ours ? player.score.frags : 0, player.score.frags);
      }
    }
  }
  return frags;
}

Figures skills_contest(const Tournament& tournament) {
  Figures measurements;
  for (int skill = brain::min_skill + 1; skill <= brain::max_skill; ++skill) {
    measurements.push_back(face_off(tournament, {.skill = skill}, {.skill = skill - 1})
                               .percent(fmt::format("Skill {} against skill {}", skill, skill - 1),
                                        "frags", Bound::at_least, 60));
  }
  return measurements;
}

Ratio against_lesser_brain(const Tournament& tournament, const Features& features) {
  return face_off(tournament, {.skill = brain::usual_skill},
                  {.skill = brain::usual_skill, .features = features});
}

Figures brains_contest(const Tournament& tournament) {
  return {against_lesser_brain(tournament, Features::run_and_shoot())
              .percent("Full brain against run-and-shoot", "frags", Bound::at_least, 60)};
}

Figures features_contest(const Tournament& tournament) {
  const auto without = [&](std::string_view name, const Features& features) {
    return against_lesser_brain(tournament, features)
        .percent(fmt::format("Full brain against one without {}", name), "frags");
  };
  return {without("cover", {.cover = false}),
          without("firing-line avoidance", {.firing_lines = false}),
          without("dodging", {.dodging = false})};
}

struct Conduct {
  Ratio stuck;
  Ratio unforced;
  Ratio own_explosions;
  Ratio hookers;
  Ratio hits;
  std::array<Ratio, weapon_count> weapons;
  Ratio pushed;

  void add(const CrawledMap& crawled, const server::Match& match, const MatchStats& tally) {
    const WorldState& state = match.world().state();
    int frags = 0;
    int deaths = 0;
    for (Seat seat = 0; seat < int(state.players.size()); ++seat) {
      const Score& score = state.players[seat].score;
      stuck.add(crawled, to_seconds(match.bot(seat)->stuck.stuck_ticks()),
                to_seconds(state.tick()));
      unforced.add(crawled, score.hazard_deaths, score.deaths);
      hookers.add(crawled, int(score.hooks > 0), 1);
      hits.add(crawled, score.hits, score.shots);
      frags += score.frags;
      deaths += score.deaths;
    }
    own_explosions.add(crawled, tally.own_explosion_deaths, deaths);
    pushed.add(crawled, tally.pushed_frags, frags);
    for (int i = 0; i < weapon_count; ++i) weapons[i].add(crawled, tally.weapon_frags[i], frags);
  }
};

Figures melee_contest(const Tournament& tournament) {
  Draw draw(tournament);
  Conduct conduct;
  for (const CrawledMap& crawled : tournament.maps) {
    for (int round = 0; round < tournament.rounds; ++round) {
      for (int skill = brain::usual_skill; skill <= brain::max_skill; ++skill) {
        const MatchSetup setup = draw.melee(crawled.crowd(), skill);
        server::Match match = start_match(crawled, setup, tournament.roster);
        conduct.add(crawled, match, play_ticks(match, setup.ticks));
      }
    }
  }
  Figures measurements{
      conduct.stuck.percent("Time stuck", "bot seconds", Bound::at_most, 0.5),
      conduct.unforced.percent("Unforced hazard deaths", "deaths", Bound::at_most, 5),
      conduct.own_explosions.percent("Deaths by own splash", "deaths"),
      conduct.hookers.percent("Bots that use the hook", "bots", Bound::at_least, 100),
      conduct.hits.percent("Shots that hit", "shots")};
  for (int i = 0; i < weapon_count; ++i) {
    measurements.push_back(conduct.weapons[i].percent(
        fmt::format("Frags by {}", spec(Weapon(i)).name), "frags", Bound::at_most, 40));
  }
  measurements.push_back(conduct.pushed.percent("Frags by pushing or pulling", "frags"));
  return measurements;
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
  Measurement measurement{"Five bots find and hit an idle player (median)", 0, "s", Bound::at_most,
                          15};
  std::vector<double> all;
  for (const CrawledMap& crawled : tournament.maps) {
    if (std::abs(crawled.map().width * crawled.map().height - 100 * 60) > 1000) continue;
    std::vector<double> times;
    for (int i = 0; i < tries_per_round * tournament.rounds; ++i) {
      server::Match match =
          start_match(crawled, draw.melee(searchers, brain::usual_skill), tournament.roster);
      const Seat idler = *match.add_human({"Idle"});
      play_ticks(match, longest_ticks, [&] {
        return std::ranges::none_of(match.world().events(), [&](const Event& event) {
          return event.kind == EventKind::hurt && event.target == idler && event.actor != no_seat;
        });
      });
      times.push_back(to_seconds(match.world().state().tick()));
    }
    measurement.by_map.emplace_back(crawled.name, median_of(times));
    all.insert(all.end(), times.begin(), times.end());
  }
  if (all.empty()) return {};
  measurement.value = median_of(all);
  measurement.basis = fmt::format("{} searches", all.size());
  return {measurement};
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
  for (const CrawledMap& crawled : tournament.maps) {
    if (why_unplayable(crawled.map(), Mode::ctf)) continue;
    for (int leg = 0; leg < 2 * tournament.rounds; ++leg) {
      const server::BotOrder order{.skill = brain::usual_skill};
      const MatchSetup setup = draw.teams(Mode::ctf, std::max(crawled.crowd(), 6), order, order);
      server::Match match = start_match(crawled, setup, tournament.roster);
      const WorldState& state = match.world().state();
      play_ticks(match, length_factor * setup.ticks, [&] {
        for (Seat seat = 0; seat < int(setup.bots.size()); ++seat) {
          if (!state.players[seat].alive) continue;
          const float role = match.bot(seat)
                                 ->brain->decision()
                                 .assessment.considerations[brain::Consideration::defender];
          const bool home = in_own_half(crawled.map(), state.players[seat]);
          at_home[int(role)].add(crawled, home ? tick_seconds : 0, tick_seconds);
          defenders.add(crawled, role * tick_seconds, tick_seconds);
        }
        return true;
      });
      for (const int score : state.team_scores) {
        scoring_teams.add(crawled, int(score > 0), 1);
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

Measurement pace(const Tournament& tournament, int bots, int ticks, double target) {
  Draw draw(tournament);
  Measurement measurement{fmt::format("Speed of {} bots on one core", bots), 0, "x real time",
                          Bound::at_least, target};
  double cpu_seconds = 0;
  for (const CrawledMap& crawled : tournament.maps) {
    server::Match match =
        start_match(crawled, draw.melee(bots, brain::usual_skill), tournament.roster);
    const double took = std::max(play_ticks(match, ticks).cpu_seconds, 1e-6);
    measurement.by_map.emplace_back(crawled.name, to_seconds(ticks) / took);
    cpu_seconds += took;
  }
  const double played = to_seconds(ticks) * double(tournament.maps.size());
  measurement.value = played / cpu_seconds;
  measurement.basis = fmt::format("{:.0f} seconds", played);
  return measurement;
}

Figures speed_contest(const Tournament& tournament) {
  return {pace(tournament, 16, tournament.match_ticks, 100),
          pace(tournament, max_seats, tournament.match_ticks / 4, 15)};
}

}  // namespace

std::span<const Contest> contests() {
  static constexpr auto all = std::to_array<Contest>({{"skills", skills_contest},
                                                      {"brains", brains_contest},
                                                      {"faculties", features_contest},
                                                      {"melee", melee_contest},
                                                      {"search", search_contest},
                                                      {"flags", flags_contest},
                                                      {"speed", speed_contest}});
  return all;
}

}  // namespace rb::tool
