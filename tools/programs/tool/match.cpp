// ropeburn-tool match: bots play a map, as fast as the processor goes.
#include <fmt/core.h>

#include "engine/core/error.h"
#include "engine/core/hash.h"
#include "engine/core/text.h"
#include "game/map/load.h"
#include "game/protocol/replay_writer.h"
#include "server/agent/process_agent.h"
#include "server/match/agent_seat.h"
#include "server/match/bot.h"
#include "tools/libraries/tournament/match_setup.h"
#include "tools/programs/tool/characters.h"
#include "tools/programs/tool/race_report.h"
#include "tools/programs/tool/report.h"
#include "tools/programs/tool/subcommands.h"

namespace rb::tool {
namespace {

/// Well past the helicopter's last flight.
constexpr double longest_outbreak_seconds = 600;

struct MatchFlags {
  std::string map;
  int bots = 8;
  int skill = brain::usual_skill;
  std::vector<std::string> named;
  std::string mode{mode_name(default_mode)};
  bool instagib = false;
  int civilians = OutbreakRules().civilians;
  double hunt = OutbreakRules().hunt;
  std::string difficulty{difficulty_names()[int(OutbreakRules().difficulty)]};
  bool seconds_given = false;
  double seconds = 120;
  std::uint64_t seed = 1;
  std::vector<std::string> agents;
  std::string record;
  std::string trace;
  std::string characters;
};

MatchSetup setup_of(const MatchFlags& flags, bool count_given, const brain::Roster& roster) {
  MatchSetup setup{{.mode = parse_mode(flags.mode), .instagib = flags.instagib}, flags.seed};
  const bool outbreak = has_walkers(setup.rules.mode);
  setup.rules.outbreak = {flags.civilians, float(flags.hunt), parse_difficulty(flags.difficulty)};
  setup.ticks =
      to_ticks(outbreak && !flags.seconds_given ? longest_outbreak_seconds : flags.seconds);
  for (const std::string& text : flags.named) {
    const brain::BotChoice choice = brain::parse_bot(text, flags.skill);
    setup.bots.push_back({roster.character(choice.character).id, choice.skill});
  }
  if (count_given || setup.bots.empty()) {
    while (std::ssize(setup.bots) < flags.bots) setup.bots.push_back({.skill = flags.skill});
  }
  const std::size_t players = setup.bots.size() + flags.agents.size();
  if ((players == 0 && !outbreak) || players > max_seats) {
    throw Error(fmt::format("a match takes 1 to {} bots, not {}", max_seats, players));
  }
  return setup;
}

std::string_view team_word(Team team) {
  return team == Team::none ? "" : team == Team::red ? "red" : "blue";
}

/// One line of the results.
struct Entrant {
  Player player;
  std::string character = "agent";
  int skill = brain::max_skill;
  int stuck_ticks = 0;
  std::string failure;  ///< Why an agent was unseated.
};

struct MatchOutcome {
  MatchStats stats;
  std::vector<Entrant> entrants;  ///< By seat.
};

Json match_report(const World& world, const MatchOutcome& outcome) {
  const WorldState& state = world.state();
  Json report{{"ticks", state.tick()},
              {"cpu_seconds", rounded(outcome.stats.cpu_seconds, 6)},
              {"state_hash", hash_text(state_hash(state))},
              {"players", Json::array()}};
  for (const Entrant& entrant : outcome.entrants) {
    const Player& player = entrant.player;
    Json entry{{"name", player.identity.name},
               {"personality", entrant.character},
               {"skill", entrant.skill},
               {"frags", player.score.frags},
               {"deaths", player.score.deaths},
               {"hazard_deaths", player.score.hazard_deaths},
               {"shots", player.score.shots},
               {"hits", player.score.hits},
               {"hooks", player.score.hooks},
               {"captures", player.score.captures},
               {"stuck_seconds", rounded(to_seconds(entrant.stuck_ticks), 2)}};
    if (has_teams(world.rules().mode)) entry["team"] = team_word(player.team);
    if (has_rounds(world.rules().mode) && player.team == Team::none)
      entry["rounds_won"] = player.score.points;
    if (!entrant.failure.empty()) entry["unseated"] = entrant.failure;
    add_race_times(entry, state, Seat(report["players"].size()), world.terrain()->map());
    report["players"].push_back(std::move(entry));
  }
  for (int i = 0; i < weapon_count; ++i) {
    report["weapon_frags"][std::string(spec(Weapon(i)).name)] = outcome.stats.weapon_frags[i];
  }
  if (has_teams(world.rules().mode)) {
    report["team_scores"] = {{"red", state.team_scores[0]}, {"blue", state.team_scores[1]}};
  }
  if (has_rounds(world.rules().mode)) report["rounds"] = state.round.number;
  if (has_walkers(world.rules().mode)) {
    const OutbreakState& outbreak = state.outbreak;
    report["outbreak"] = {{"civilians", outbreak.civilians},
                          {"rescued", outbreak.rescued},
                          {"infected", outbreak.infected},
                          {"remaining", outbreak.remaining()},
                          {"dead", outbreak.dead},
                          {"quota", outbreak.quota},
                          {"won", outbreak.civilians > 0 && outbreak.rescued >= outbreak.quota},
                          {"seconds", rounded(to_seconds(state.tick()), 2)}};
  }
  return report;
}

void print_match_scoreboard(const CrawledMap& crawled, const World& world,
                            const MatchOutcome& outcome) {
  const WorldState& state = world.state();
  const Mode mode = world.rules().mode;
  fmt::print("{} on {}, {:g} s\n", mode_title(mode), crawled.name, to_seconds(state.tick()));
  if (is_race(mode)) return print_race_times(state, world.terrain()->map());
  if (has_teams(mode)) fmt::print("red {}, blue {}\n", state.team_scores[0], state.team_scores[1]);
  if (const OutbreakState& outbreak = state.outbreak; has_walkers(mode)) {
    fmt::print(
        "Of {} civilians, {} were saved (the quota is {}), {} turned, {} died and {} remain\n",
        outbreak.civilians, outbreak.rescued, outbreak.quota, outbreak.infected, outbreak.dead,
        outbreak.remaining());
  }
  if (has_rounds(mode)) fmt::print("{} rounds were begun\n", state.round.number);
  constexpr std::string_view row =
      "{:<16} {:<10} {:<4} {:>5} {:>5} {:>6} {:>6} {:>9} {:>5} {:>5} {:>7}{}\n";
  fmt::print("\n");
  fmt::print(row, "name", "character", has_teams(mode) ? "team" : "", "skill", "frags", "deaths",
             "hazard", "hits", "hooks", "flags", "stuck", "");
  std::vector<Seat> order = ranking(state);
  for (Seat seat = 0; seat < int(outcome.entrants.size()); ++seat) {
    if (!outcome.entrants[seat].failure.empty()) order.push_back(seat);
  }
  for (const Seat seat : order) {
    const Entrant& entrant = outcome.entrants[seat];
    const Score& score = entrant.player.score;
    fmt::print(row, entrant.player.identity.name, entrant.character,
               has_teams(mode) ? team_word(entrant.player.team) : "", entrant.skill, score.frags,
               score.deaths, score.hazard_deaths, fmt::format("{}/{}", score.hits, score.shots),
               score.hooks, score.captures,
               fmt::format("{:.1f} s", to_seconds(entrant.stuck_ticks)),
               entrant.failure.empty() ? "" : "  unseated");
  }
  fmt::print("\n{} ticks in {:.2f} s of processor time; state hash {}\n", state.tick(),
             outcome.stats.cpu_seconds, hash_text(state_hash(state)));
}

void record_tick(const server::Match& match, protocol::ReplayWriter& writer) {
  writer.record(match.world(), match.applied_commands(), match.applied_inputs());
  for (const server::BotLine& line : match.bot_lines()) {
    const Player& speaker = match.world().state().players[line.seat];
    using Kind = protocol::ChatLine::Kind;
    writer.add_chat({line.team_only ? Kind::team : Kind::all, line.seat, speaker.team,
                     speaker.identity.name, line.text});
  }
}

void note_seated_players(const server::Match& match, std::vector<Entrant>& entrants) {
  for (Seat seat = 0; seat < int(entrants.size()); ++seat) {
    const Player* player = match.world().state().player(seat);
    if (const server::Bot* bot = match.bot(seat)) {
      entrants[seat] = {*player, bot->character->id, bot->skill, bot->stuck.stuck_ticks()};
    } else if (const server::AgentSeat* agent = match.agent(seat)) {
      entrants[seat] = {.player = *player, .stuck_ticks = agent->stuck_ticks()};
    }
  }
}

MatchOutcome play_match(server::Match& match, const MatchSetup& setup, const MatchFlags& flags) {
  for (auto& agent : server::start_agents(flags.agents, server::AgentTiming::lockstep)) {
    match.add_agent(std::move(agent));
  }
  std::optional<TraceWriter> trace;
  if (!flags.trace.empty()) trace.emplace(flags.trace, std::vector<Path>{flags.map, flags.record});
  std::optional<protocol::ReplayWriter> replay;
  if (!flags.record.empty()) replay.emplace(flags.record, match.world(), setup.seed);

  MatchOutcome outcome;
  outcome.entrants.resize(match.world().state().players.size());
  outcome.stats = play_ticks(match, setup.ticks, [&] {
    if (replay) record_tick(match, *replay);
    if (trace) trace->write(trace_rows(match.world()));
    for (const server::AgentFailure& failure : match.agent_failures()) {
      fmt::print(stderr, "ropeburn-tool: seat {} is unseated at tick {}: {}\n", failure.seat,
                 match.world().state().tick(), failure.cause);
      outcome.entrants[failure.seat] = {
          .player = failure.player, .stuck_ticks = failure.stuck_ticks, .failure = failure.cause};
    }
    return !is_finished(match.world().state().phase);
  });
  if (replay) replay->finish();
  if (trace) trace->finish();
  note_seated_players(match, outcome.entrants);
  return outcome;
}

int run_match(const MatchFlags& flags, bool count_given, const Output& output) {
  std::error_code ignored;
  if (!flags.characters.empty() && !std::filesystem::is_directory(flags.characters, ignored)) {
    throw Error(fmt::format("{}: no such folder", clean_text(flags.characters)));
  }
  const auto roster = load_roster(flags.characters.empty() ? brain::user_characters_folder()
                                                           : Path(flags.characters));
  const MatchSetup setup = setup_of(flags, count_given, *roster);
  LoadedMap loaded = load_map(flags.map);
  if (const auto reason = why_unplayable(loaded.map, setup.rules.mode)) {
    throw Error(fmt::format("{}: {}", clean_text(flags.map), *reason));
  }
  const CrawledMap crawled = crawl_for_matches(loaded.name, std::move(loaded.map));
  server::Match match = start_match(crawled, setup, roster);

  const MatchOutcome outcome = play_match(match, setup, flags);
  if (output.json) {
    print_json(match_report(match.world(), outcome));
  } else {
    print_match_scoreboard(crawled, match.world(), outcome);
  }
  return exit_done;
}

}  // namespace

void add_match(CommandLine& program, const Output& output) {
  const auto flags = std::make_shared<MatchFlags>();
  CommandLine command = program.subcommand("match", "Let bots play a map, and print the scores");
  command.argument("MAP", flags->map, "A Tiled map, or a stock map's name");
  command.option("--bots", flags->bots, 0, max_seats, "How many play, counting those of --bot");
  command.option("--skill", flags->skill, brain::min_skill, brain::max_skill,
                 "For bots that are given none");
  command.option("--bot", flags->named, "Seat a character: NAME[:SKILL]");
  command.option("--mode", flags->mode, mode_list() + "; bots join red and blue in turn");
  command.option("--agent", flags->agents, "Seat a program as a bot, after the others: COMMAND");
  command.flag("--instagib", flags->instagib, "Railguns only, and every hit kills");
  command.option("--civilians", flags->civilians, 1, OutbreakRules::max_civilians,
                 "In an outbreak");
  command.option("--hunt", flags->hunt, 0, 1, "The share of a zombie's decisions that are to hunt");
  command.option("--difficulty", flags->difficulty, "Of an outbreak: easy, normal or hard");
  command.option("--seconds", flags->seconds, tick_seconds, 86400,
                 "Of play, whatever the score; without it, an outbreak is played to its end");
  command.option("--seed", flags->seed, "The same seed plays the same match");
  command.option("--record", flags->record, "Write a replay to this file");
  command.option("--trace", flags->trace,
                 "Write each player's state after each tick to this CSV file");
  command.option("--characters", flags->characters,
                 "A folder of more characters, in place of bots/ in the config folder");
  command.action([flags, command, &output] {
    flags->seconds_given = command.given("--seconds");
    return run_match(*flags, command.given("--bots"), output);
  });
}

}  // namespace rb::tool
