// The contests that watch how bots behave among their own kind, and how fast they think.
#include <fmt/core.h>

#include <algorithm>

#include "server/match/bot.h"
#include "tools/libraries/tournament/match_maker.h"
#include "tools/libraries/tournament/ratio.h"

namespace rb::tool {
namespace {

using Bound = Measurement::Bound;

bool has_lava_or_pit(const Map& map) {
  const auto bottom_row = std::span(map.tiles).last(map.width);
  return std::ranges::count(map.tiles, Tile::lava) > 0 ||
         std::ranges::count(bottom_row, Tile::empty) > 0;
}

struct MeleeCounts {
  Ratio stuck;
  Ratio idle;
  Ratio unforced;
  Ratio own_explosions;
  Ratio hook_users;
  Ratio hits;
  std::array<Ratio, weapon_count> weapons;
  Ratio pushed;
  Ratio into_hazards;
  Ratio hooked_into_hazards;

  void add(const CrawledMap& crawled, const server::Match& match, const MatchStats& stats,
           const MatchTrace& trace) {
    const WorldState& state = match.world().state();
    int frags = 0;
    int deaths = 0;
    for (Seat seat = 0; seat < trace.seats(); ++seat) {
      const Score& score = state.players[seat].score;
      stuck.add(crawled, to_seconds(match.bot(seat)->stuck.stuck_ticks()),
                to_seconds(state.tick()));
      hook_users.add(crawled, int(score.hooks > 0), 1);
      hits.add(crawled, score.hits, score.shots);
      frags += score.frags;
      deaths += score.deaths;
    }
    idle.add_time(crawled, idle_time(trace, crawled.map(), trace.seats()));
    unforced.add(crawled, unforced_deaths(trace));
    own_explosions.add(crawled, stats.own_explosion_deaths, deaths);
    pushed.add(crawled, stats.pushed_frags, frags);
    for (int i = 0; i < weapon_count; ++i) weapons[i].add(crawled, stats.weapon_frags[i], frags);
    if (!has_lava_or_pit(crawled.map())) return;
    into_hazards.add(crawled, hazard_frags(trace));
    hooked_into_hazards.add(crawled, hook_hazard_frags(trace));
  }
};

bool in_own_half(const Map& map, const TraceRow& row) {
  const auto nearest = std::ranges::min_element(
      map.flags, {}, [&](const FlagBase& base) { return distance(base.position, row.feet); });
  return nearest->team == row.team;
}

struct FlagCounts {
  Ratio scoring_teams;
  Ratio defenders;
  std::array<Ratio, 2> at_home;  ///< Of the attackers, and of the defenders.
  Ratio loitering;
  int captures = 0;
  double minutes = 0;

  /// A defender is a bot that spends two thirds of its life in its own half.
  void add_roles(const CrawledMap& crawled, const MatchTrace& trace) {
    std::vector<Share> home(trace.seats());
    for (const TraceRow& row : trace.rows()) {
      if (row.alive) home[row.seat] += {in_own_half(crawled.map(), row) ? 1.0 : 0, 1};
    }
    for (const Share& share : home) {
      const bool defender = share.fraction() >= 2.0 / 3;
      at_home[int(defender)].add_time(crawled, share);
      defenders.add_time(crawled, {defender ? share.whole : 0, share.whole});
    }
  }

  /// Counts who is at the enemy's flag stand while a team-mate has the flag.
  void watch_stands(const CrawledMap& crawled, const WorldState& state) {
    constexpr float stand_range = 6;
    for (const FlagBase& base : crawled.map().flags) {
      const Flag& flag = state.flags[team_index(base.team)];
      if (flag.place != FlagPlace::carried) continue;
      for (Seat seat = 0; seat < int(state.players.size()); ++seat) {
        const Player& player = state.players[seat];
        if (!player.alive || player.team == base.team || seat == flag.carrier) continue;
        const bool there = distance(player.body.position, base.position) < stand_range;
        loitering.add_time(crawled, {there ? 1.0 : 0, 1});
      }
    }
  }
};

Measurement match_speed(const Tournament& tournament, int bots, int ticks, double target) {
  MatchMaker maker(tournament);
  Measurement measurement{fmt::format("Speed of {} bots of skill 5 on one core", bots), 0,
                          "x real time", Bound::at_least, target};
  double cpu_seconds = 0;
  for (const CrawledMap& crawled : tournament.maps) {
    server::Match match =
        start_match(crawled, maker.melee(bots, brain::max_skill), tournament.roster);
    const double took = std::max(play_ticks(match, ticks).cpu_seconds, 1e-6);
    measurement.by_map.emplace_back(crawled.name, to_seconds(ticks) / took);
    cpu_seconds += took;
  }
  const double played = to_seconds(ticks) * double(tournament.maps.size());
  measurement.value = played / cpu_seconds;
  measurement.basis = fmt::format("{:.0f} seconds", played);
  return measurement;
}

}  // namespace

Measurements melee_contest(const Tournament& tournament) {
  MatchMaker maker(tournament);
  MeleeCounts counts;
  for (const CrawledMap& crawled : tournament.maps) {
    for (int round = 0; round < tournament.rounds; ++round) {
      for (int skill = tournament.skill; skill <= brain::max_skill; ++skill) {
        const MatchSetup setup = maker.melee(crawled.crowd(), skill);
        server::Match match = start_match(crawled, setup, tournament.roster);
        MatchTrace trace;
        const MatchStats stats = play_ticks(match, setup.ticks, [&] {
          trace.add(trace_rows(match.world()));
          return true;
        });
        counts.add(crawled, match, stats, trace);
      }
    }
  }
  Measurements measurements{
      counts.stuck.percent("Time stuck", "bot seconds", Bound::at_most, 0.5),
      counts.idle.percent("Time idle in one place", "bot seconds", Bound::at_most, 0.5),
      counts.unforced.percent("Unforced hazard deaths", "deaths", Bound::at_most, 5),
      counts.own_explosions.percent("Deaths by own splash", "deaths"),
      counts.hook_users.percent("Bots that use the hook", "bots", Bound::at_least, 100),
      counts.hits.percent("Shots that hit", "shots")};
  for (int i = 0; i < weapon_count; ++i) {
    measurements.push_back(counts.weapons[i].percent(
        fmt::format("Frags by {}", spec(Weapon(i)).name), "frags", Bound::at_most, 40));
  }
  measurements.push_back(counts.pushed.percent("Frags by pushing or pulling", "frags"));
  if (counts.into_hazards.empty()) return measurements;
  measurements.push_back(counts.into_hazards.percent("Frags into lava or a pit, where there is one",
                                                     "frags", Bound::at_least, 5));
  measurements.push_back(
      counts.hooked_into_hazards.percent("Frags into lava or a pit by the hook alone", "frags"));
  return measurements;
}

/// Bots play with one idle player, in a deathmatch, in instagib and in teams.
Measurements tells_contest(const Tournament& tournament) {
  constexpr int shield_end_ticks = to_ticks(0.4);
  MatchMaker maker(tournament);
  Ratio overlapping;
  Ratio bobbing;
  Ratio shield_hits;
  Ratio left_wounded;
  for (const CrawledMap& crawled : tournament.maps) {
    for (int game = 0; game < 3 * tournament.rounds; ++game) {
      const int bots = crawled.crowd();
      MatchSetup setup = maker.melee(bots, tournament.skill);
      setup.rules.instagib = game % 3 == 1;
      if (game % 3 == 2) setup.rules.mode = Mode::tdm;
      server::Match match = start_match(crawled, setup, tournament.roster);
      const Seat idler = *match.add_human({"Idle"});
      const MatchTrace trace = play_traced(match, setup.ticks);
      overlapping.add_time(crawled, overlapping_time(trace, bots));
      bobbing.add_time(crawled, bobbing_time(trace, bots));
      shield_hits.add(crawled, hits_as_shield_ends(trace, idler, shield_end_ticks));
      left_wounded.add(crawled, wounded_and_left(trace, idler));
    }
  }
  return {overlapping.percent("Time spent inside another player", "bot seconds"),
          bobbing.percent("Time spent bobbing in one place", "bot seconds"),
          shield_hits.percent("An idle player is hit within 0.4 s of its shield's end", "shields"),
          left_wounded.percent("An idle player at half health is left for 5 s", "lives")};
}

/// The player is found when a bot first hurts it, which is later than when one first sees it.
Measurements search_contest(const Tournament& tournament) {
  constexpr int searchers = 5;
  constexpr int tries_per_round = 9;
  constexpr int longest_ticks = to_ticks(60);
  MatchMaker maker(tournament);
  Median seconds;
  for (const CrawledMap& crawled : tournament.maps) {
    if (std::abs(crawled.map().width * crawled.map().height - 100 * 60) > 1000) continue;
    for (int i = 0; i < tries_per_round * tournament.rounds; ++i) {
      server::Match match =
          start_match(crawled, maker.melee(searchers, tournament.skill), tournament.roster);
      const Seat idler = *match.add_human({"Idle"});
      play_ticks(match, longest_ticks, [&] {
        return std::ranges::none_of(match.world().events(), [&](const Event& event) {
          return event.kind == EventKind::hurt && event.target == idler && event.actor != no_seat;
        });
      });
      seconds.add(crawled, to_seconds(match.world().state().tick()));
    }
  }
  if (seconds.empty()) return {};
  return {seconds.at_most("Five bots find and hit an idle player (median)", "s", "searches", 15)};
}

Measurements flags_contest(const Tournament& tournament) {
  constexpr int length_factor = 3;
  MatchMaker maker(tournament);
  FlagCounts counts;
  for (const CrawledMap& crawled : tournament.maps) {
    if (why_unplayable(crawled.map(), Mode::ctf)) continue;
    for (int game = 0; game < 2 * tournament.rounds; ++game) {
      const server::BotOrder order{.skill = tournament.skill, .features = tournament.features};
      const MatchSetup setup = maker.teams(Mode::ctf, std::max(crawled.crowd(), 6), order, order);
      server::Match match = start_match(crawled, setup, tournament.roster);
      const WorldState& state = match.world().state();
      MatchTrace trace;
      play_ticks(match, length_factor * setup.ticks, [&] {
        trace.add(trace_rows(match.world()));
        counts.watch_stands(crawled, state);
        return true;
      });
      counts.add_roles(crawled, trace);
      for (const int score : state.team_scores) {
        counts.scoring_teams.add(crawled, int(score > 0), 1);
        counts.captures += score;
      }
      counts.minutes += to_seconds(state.tick()) / 60;
    }
  }
  if (counts.minutes == 0) return {};
  return {
      {"Captures in ten minutes", 10 * counts.captures / counts.minutes, "", Bound::at_least, 2,
       fmt::format("{:.0f} minutes", counts.minutes)},
      counts.scoring_teams.percent("Teams that capture", "teams"),
      counts.defenders.percent("Bots on defence", "bot seconds", Bound::at_least, 20),
      counts.at_home[1].percent("Defenders' time in their own half", "bot seconds", Bound::at_least,
                                75),
      counts.at_home[0].percent("Attackers' time in their own half", "bot seconds", Bound::at_most,
                                65),
      counts.loitering.percent("Time at the empty stand while a team-mate carries", "bot seconds")};
}

Measurements speed_contest(const Tournament& tournament) {
  return {match_speed(tournament, 16, tournament.match_ticks, 60),
          match_speed(tournament, max_seats, tournament.match_ticks / 4, 12)};
}

}  // namespace rb::tool
