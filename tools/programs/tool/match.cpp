// ropeburn-tool match: bots play a map, as fast as the processor goes.
#include <fmt/core.h>

#include "engine/core/error.h"
#include "engine/core/text.h"
#include "game/map/load.h"
#include "game/protocol/replay_writer.h"
#include "server/agent/process_agent.h"
#include "server/match/agent_seat.h"
#include "server/match/bot.h"
#include "tools/libraries/tournament/match_setup.h"
#include "tools/programs/tool/characters.h"
#include "tools/programs/tool/match_picture.h"
#include "tools/programs/tool/match_report.h"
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
  std::string png;
  std::string draw = "path";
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

MatchOutcome play_match(server::Match& match, const MatchSetup& setup, const MatchFlags& flags,
                        std::optional<MatchPicture>& picture) {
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
    if (picture) picture->watch(match);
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
  std::optional<MatchPicture> picture;
  if (!flags.png.empty()) picture.emplace(loaded.map, flags.draw);
  const CrawledMap crawled = crawl_for_matches(loaded.name, std::move(loaded.map));
  server::Match match = start_match(crawled, setup, roster);

  const MatchOutcome outcome = play_match(match, setup, flags, picture);
  if (picture) picture->save(match, *crawled.graph, flags.png);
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
  command.option("--png", flags->png, "Draw a picture about the first player to this file");
  command.option("--draw", flags->draw,
                 "What that shows: its path, or at the end its look-ahead or its positions");
  command.option("--characters", flags->characters,
                 "A folder of more characters, in place of bots/ in the config folder");
  command.action([flags, command, &output] {
    flags->seconds_given = command.given("--seconds");
    return run_match(*flags, command.given("--bots"), output);
  });
}

}  // namespace rb::tool
