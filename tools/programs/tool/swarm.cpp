// ropeburn-tool swarm: many real clients at once, to measure a server and its network.
#include <fmt/format.h>

#include <algorithm>

#include "engine/core/text.h"
#include "engine/net/socket.h"
#include "game/client/session.h"
#include "tools/libraries/swarm/hit_tally.h"
#include "tools/libraries/swarm/random_player.h"
#include "tools/programs/tool/report.h"
#include "tools/programs/tool/subcommands.h"

namespace rb::tool {
namespace {

struct SwarmFlags {
  std::string server;
  int clients = 1;
  double seconds = 10;
  net::Conditions conditions;
};

struct SwarmMember {
  std::unique_ptr<client::Session> session;
  RandomPlayer random_player;
  std::optional<double> in_since;
  double in_until = 0;
  double bytes_joining = 0;
  HitTally hits{};
};

struct SwarmTotals {
  int connected = 0;
  int dropped = 0;
  int sealed = 0;
  int bots_seen = 0;
  double client_seconds = 0;
  double most_bytes_down = 0;
  double bytes_joining = 0;
  double ping_ms = 0;
  HitTally hits;
  client::NetStats sum;
  std::string complaint;
};

void run_members(std::vector<SwarmMember>& members, double seconds, SwarmTotals& totals) {
  constexpr double frame_seconds = 1.0 / 120;
  // A session adds up its traffic ten times a second.
  constexpr double traffic_lag_seconds = 0.15;
  const double began = net::steady_seconds();
  for (bool any = true, connecting = true; any;) {
    const double frame_began = net::steady_seconds();
    // A run shorter than an attempt to connect still learns how the attempt ends.
    if (frame_began - began >= seconds && (totals.connected > 0 || !connecting)) return;
    any = connecting = false;
    for (SwarmMember& member : members) {
      client::Session& session = *member.session;
      if (session.status().over()) continue;
      any = true;
      const double now = net::steady_seconds();
      session.update(now, member.random_player.play(session.scene(), now));
      session.take_chat();
      member.in_until = now;
      connecting |= session.status().connection == client::ConnectionState::connecting;
      if (session.scene() == nullptr) continue;
      member.hits.note(*session.scene());
      if (!member.in_since) {
        member.in_since = now;
        ++totals.connected;
      }
      if (now - *member.in_since <= traffic_lag_seconds)
        member.bytes_joining = double(session.stats().traffic.bytes_in);
      const auto bots = std::ranges::count_if(
          session.scene()->state.players, [](const Player& player) { return player.identity.bot; });
      totals.bots_seen = std::max(totals.bots_seen, int(bots));
    }
    net::wait_readable({}, frame_began + frame_seconds - net::steady_seconds());
  }
}

void add_up(const SwarmMember& member, SwarmTotals& totals) {
  const client::Status& status = member.session->status();
  const client::NetStats& stats = member.session->stats();
  if (status.over()) totals.complaint = status.message;
  if (!member.in_since) return;
  const double seconds = std::max(member.in_until - *member.in_since, 0.1);
  totals.dropped += int(status.over());
  totals.client_seconds += seconds;
  totals.bytes_joining += member.bytes_joining;
  totals.most_bytes_down =
      std::max(totals.most_bytes_down, double(stats.traffic.bytes_in) / seconds);
  totals.sum.traffic.bytes_in += stats.traffic.bytes_in;
  totals.sum.traffic.bytes_out += stats.traffic.bytes_out;
  totals.sum.snapshots += stats.snapshots;
  totals.sum.predicted += stats.predicted;
  totals.sum.mispredicted += stats.mispredicted;
  totals.sum.input_wait_ticks += stats.input_wait_ticks;
  totals.sum.rejoins += stats.rejoins;
  for (std::size_t size = 0; size < stats.corrections_by_size.size(); ++size)
    totals.sum.corrections_by_size[size] += stats.corrections_by_size[size];
  totals.ping_ms += stats.ping_ms;
  totals.sealed += int(!member.session->server_key().empty());
  totals.hits.shown += member.hits.shown;
  totals.hits.confirmed += member.hits.confirmed;
  totals.hits.already_dead += member.hits.already_dead;
}

int run_swarm(const SwarmFlags& flags, const Output& output) {
  const char* password = std::getenv("ROPEBURN_PASSWORD");
  std::vector<SwarmMember> members;
  for (int i = 1; i <= flags.clients; ++i) {
    const client::SessionOptions options{flags.server,
                                         {fmt::format("swarm {}", i)},
                                         password != nullptr ? password : "",
                                         flags.conditions};
    members.push_back({std::make_unique<client::Session>(options), RandomPlayer(i)});
  }
  SwarmTotals totals;
  run_members(members, flags.seconds, totals);
  for (const SwarmMember& member : members) add_up(member, totals);

  const auto ratio = [](auto part, auto whole) {
    return whole > 0 ? double(part) / double(whole) : 0;
  };
  const client::NetStats& sum = totals.sum;
  const Json report{
      {"connected", totals.connected},
      {"dropped", totals.dropped},
      {"bytes_down", rounded(ratio(sum.traffic.bytes_in, totals.client_seconds), 1)},
      {"mispredicted", rounded(ratio(sum.mispredicted, sum.predicted), 6)},
      {"bots_seen", totals.bots_seen},
      {"most_bytes_down", rounded(totals.most_bytes_down, 1)},
      {"bytes_joining", rounded(ratio(totals.bytes_joining, totals.connected), 1)},
      {"bytes_up", rounded(ratio(sum.traffic.bytes_out, totals.client_seconds), 1)},
      {"snapshots_per_second", rounded(ratio(sum.snapshots, totals.client_seconds), 2)},
      {"input_wait_ticks", rounded(ratio(sum.input_wait_ticks, sum.snapshots), 2)},
      {"rejoins", sum.rejoins},
      {"sealed", totals.sealed},
      {"ping_ms", rounded(ratio(totals.ping_ms, totals.connected), 1)},
      {"correction_median", rounded(sum.correction_within(0.5), 2)},
      {"correction_95", rounded(sum.correction_within(0.95), 2)},
      {"hits_shown", totals.hits.shown},
      {"hits_confirmed", totals.hits.confirmed},
      {"hits_on_the_dead", totals.hits.already_dead}};
  if (output.json) {
    print_json(report);
  } else {
    for (const auto& item : report.items())
      fmt::print("{:<22}{}\n", item.key(), item.value().dump());
  }
  if (!totals.complaint.empty()) {
    fmt::print(stderr, "ropeburn-tool: {}: {}\n", clean_text(flags.server), totals.complaint);
  }
  return totals.connected == flags.clients && totals.dropped == 0 ? exit_done : exit_negative;
}

}  // namespace

void add_swarm(CommandLine& program, const Output& output) {
  const auto flags = std::make_shared<SwarmFlags>();
  CommandLine command =
      program.subcommand("swarm", "Join a server with clients that run, hook and shoot");
  command.argument("SERVER", flags->server,
                   "HOST:PORT; its password is taken from ROPEBURN_PASSWORD");
  command.option("--clients", flags->clients, 1, 2 * max_seats, "How many join");
  command.option("--seconds", flags->seconds, 0.1, 86'400, "How long they stay");
  command.option("--delay", flags->conditions.delay_ms, 0, 2000, "Milliseconds, each way");
  command.option("--jitter", flags->conditions.jitter_ms, 0, 2000,
                 "Up to this many milliseconds more");
  command.option("--loss", flags->conditions.loss_percent, 0, 100, "Percent, each way");
  command.action([flags, &output] { return run_swarm(*flags, output); });
}

}  // namespace rb::tool
