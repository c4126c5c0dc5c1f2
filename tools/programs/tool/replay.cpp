// ropeburn-tool replay: what a replay holds, and whether the simulation still gives the same.
#include <fmt/format.h>

#include "engine/core/error.h"
#include "engine/core/hash.h"
#include "engine/core/text.h"
#include "game/protocol/replay_reader.h"
#include "tools/libraries/tournament/trace.h"
#include "tools/programs/tool/race_report.h"
#include "tools/programs/tool/report.h"
#include "tools/programs/tool/subcommands.h"

namespace rb::tool {
namespace {

struct ReplayFlags {
  std::string file;
  bool verify = false;
  std::string trace;
};

/// Reads every chunk on the way, so that damage anywhere is reported, and gathers the chat.
WorldState last_state(protocol::ReplayReader& replay, Json& chat) {
  WorldState state;
  for (std::size_t index = 0; index < replay.chunks().size(); ++index) {
    protocol::ReplayChunk chunk = replay.read_chunk(index);
    for (const protocol::ReplaySnapshot& snapshot : chunk.snapshots) {
      for (const protocol::ChatLine& line : snapshot.chat) {
        if (line.kind != protocol::ChatLine::Kind::notice)
          chat.push_back({{"name", line.name}, {"text", line.text}});
      }
    }
    if (!chunk.snapshots.empty()) state = std::move(chunk.snapshots.back().state);
  }
  return state;
}

/// Plays the recorded inputs again, which gives every tick exactly.
void trace_inputs(protocol::ReplayReader& replay, TraceWriter& writer) {
  const protocol::ReplayHeader& header = replay.header();
  World world(replay.terrain(), header.rules, header.seed, header.first_tick);
  for (std::size_t index = 0; index < replay.chunks().size(); ++index) {
    for (const protocol::TickRecord& record : replay.read_chunk(index).tick_records) {
      for (const Command& command : record.commands) world.apply(command);
      world.tick(record.inputs);
      writer.write(trace_rows(world));
    }
  }
}

/// Snapshots skip ticks, so each stands for the ticks since the one before it.
void trace_snapshots(protocol::ReplayReader& replay, TraceWriter& writer) {
  constexpr int longest_gap_ticks = to_ticks(10);
  Tick tick = replay.header().first_tick;
  for (std::size_t index = 0; index < replay.chunks().size(); ++index) {
    for (const protocol::ReplaySnapshot& snapshot : replay.read_chunk(index).snapshots) {
      tick = std::max(tick, snapshot.state.tick() - longest_gap_ticks);
      while (tick < snapshot.state.tick()) {
        writer.write(trace_rows(snapshot.state, snapshot.events, ++tick));
      }
    }
  }
}

void write_trace(protocol::ReplayReader& replay, const ReplayFlags& flags) {
  TraceWriter writer(flags.trace, std::vector<Path>{flags.file});
  if (replay.header().verifiable && !protocol::first_difference(replay)) {
    trace_inputs(replay, writer);
  } else {
    trace_snapshots(replay, writer);
  }
  writer.finish();
}

Json replay_players(const WorldState& state, const Map& map) {
  Json players = Json::array();
  for (const Player& player : state.players) {
    if (!player.present) continue;
    const Score& score = player.score;
    players.push_back({{"name", player.identity.name},
                       {"bot", player.identity.bot},
                       {"frags", score.frags},
                       {"deaths", score.deaths},
                       {"hazard_deaths", score.hazard_deaths},
                       {"shots", score.shots},
                       {"hits", score.hits},
                       {"hooks", score.hooks},
                       {"captures", score.captures}});
    add_race_times(players.back(), state, Seat(&player - state.players.data()), map);
  }
  return players;
}

int run_replay(const ReplayFlags& flags, const Output& output) {
  protocol::ReplayReader replay(flags.file);
  const protocol::ReplayHeader& header = replay.header();
  if (flags.verify && !header.verifiable) {
    throw Error(clean_text(flags.file) + ": a client recorded it, so it holds no inputs to verify");
  }
  Json chat = Json::array();
  const WorldState state = last_state(replay, chat);
  if (!flags.trace.empty()) write_trace(replay, flags);
  const protocol::Verification verification =
      flags.verify ? protocol::verify(replay) : protocol::Verification{};
  const std::optional<Tick>& differs = verification.first_difference;
  const bool retuned = header.tuning != tuning_fingerprint();
  const std::string hash =
      hash_text(header.verifiable && !replay.chunks().empty() ? replay.chunks().back().state_hash
                                                              : state_hash(state));
  if (output.json) {
    Json report{{"ticks", replay.ticks()},
                {"state_hash", hash},
                {"players", replay_players(state, replay.terrain()->map())},
                {"map", replay.terrain()->map().title},
                {"mode", mode_name(header.rules.mode)},
                {"cut_short", replay.cut_short()},
                {"same_tuning", !retuned},
                {"same_rules", protocol::same_rules(header)},
                {"chat", chat}};
    if (flags.verify) report["verified"] = !differs;
    if (differs) report["first_difference"] = *differs;
    print_json(report);
    return differs ? exit_negative : exit_done;
  }
  fmt::print("{} on {}: {} ticks{}, state hash {}\n", mode_title(header.rules.mode),
             replay.terrain()->map().title, replay.ticks(), replay.cut_short() ? ", cut short" : "",
             hash);
  if (is_race(header.rules.mode)) print_race_times(state, replay.terrain()->map());
  for (const Seat seat : is_race(header.rules.mode) ? std::vector<Seat>() : ranking(state)) {
    const Player& player = state.players[seat];
    fmt::print("{:>5} frags {:>5} deaths  {}\n", player.score.frags, player.score.deaths,
               player.identity.name);
  }
  if (verification.verdict == protocol::Verification::Verdict::other_rules) {
    fmt::print("It was recorded under {}, so it can be checked only up to tick {}.\n",
               retuned ? "another tuning" : "other rules", *differs - 1);
  } else if (differs) {
    fmt::print("It differs from tick {} on.\n", *differs);
  } else if (flags.verify) {
    fmt::print("Verified: every tick is the same.\n");
  }
  return differs ? exit_negative : exit_done;
}

}  // namespace

void add_replay(CommandLine& program, const Output& output) {
  const auto flags = std::make_shared<ReplayFlags>();
  CommandLine command = program.subcommand("replay", "Summarise a replay, or verify it");
  command.argument("FILE", flags->file, "A replay");
  command.flag("--verify", flags->verify,
               "Simulate its inputs, and name the first tick that differs");
  command.option("--trace", flags->trace,
                 "Write each player's state after each tick to this CSV file");
  command.action([flags, &output] { return run_replay(*flags, output); });
}

}  // namespace rb::tool
