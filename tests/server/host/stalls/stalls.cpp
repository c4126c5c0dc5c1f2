// Times the gaps between a real server's snapshots, through every command and vote, with a map of
// the largest size in its rotation. .ci/long runs it.
#include <fmt/format.h>
#include <gtest/gtest.h>
#include <sched.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <fstream>
#include <utility>

#include "engine/net/transport.h"
#include "game/protocol/messages.h"
#include "game/world/world.h"
#include "tests/support/process.h"
#include "tools/libraries/mapgen/generate.h"

namespace rb {
namespace {

constexpr double longest_gap_ms = 100;

/// The tiles and spawns of a generated map, as TMX. Its slopes become blocks.
std::string largest_map() {
  const Map map = tool::generate_map(1, max_map_side, max_map_side);
  std::string text = fmt::format(
      R"(<map orientation="orthogonal" width="{0}" height="{0}" tilewidth="1" tileheight="1">)"
      R"(<tileset firstgid="1" name="t" tilewidth="1" tileheight="1" tilecount="6">)",
      max_map_side);
  int id = 0;
  for (const char* type : {"solid", "nohook", "ice", "platform", "ladder", "lava"})
    text += fmt::format(R"(<tile id="{}" type="{}"/>)", id++, type);
  text += fmt::format(R"(</tileset><layer name="a" width="{0}" height="{0}"><data encoding="csv">)",
                      max_map_side);
  for (const Tile tile : map.tiles) text += fmt::format("{},", is_slope(tile) ? 1 : int(tile));
  text.pop_back();
  text += R"(</data></layer><objectgroup name="b">)";
  for (const Spawn& spawn : map.spawns) {
    text += fmt::format(R"(<object id="{}" type="spawn" x="{}" y="{}"><point/></object>)", id++,
                        spawn.position.x, spawn.position.y);
  }
  return text + "</objectgroup></map>";
}

struct Gaps {
  double longest_ms = 0;
  /// The most processor time that the tick's thread took between two snapshots. Unlike the gap, it
  /// does not grow when other programs keep the machine busy.
  double most_work_ms = 0;
  /// The longest gap, less the time for which the tick's thread or the probe waited for a core.
  double longest_unqueued_ms = 0;
  int snapshots = 0;
};

/// A player who has every map already, so that all of a gap is the server's.
class Probe {
 public:
  explicit Probe(test::RunningServer& server)
      : server_(server),
        peer_(transport_->connect({net::loopback_host, std::uint16_t(server.port())})) {
    while (watch(0.5).snapshots == 0) {
    }
  }

  void send(const protocol::Message& message) {
    transport_->send(peer_, net::Delivery::reliable, protocol::encode(message, 1));
  }

  /// For that long, and then until `done`.
  Gaps watch(double seconds, const std::function<bool()>& done = [] { return true; }) {
    Gaps gaps;
    for (const double end = net::steady_seconds() + seconds;
         net::steady_seconds() < end || !done();) {
      while (const auto arrival = transport_->poll(net::steady_seconds())) take(*arrival, gaps);
      transport_->flush(net::steady_seconds());
      transport_->wait(0.005, -1);
    }
    if (gaps.snapshots == 0) gaps.longest_ms = 1000 * seconds;
    return gaps;
  }

 private:
  void take(const net::Arrival& arrival, Gaps& gaps) {
    if (arrival.kind == net::Arrival::Kind::disconnected)
      throw std::runtime_error("it was dropped");
    if (arrival.kind != net::Arrival::Kind::message) return;
    BitReader in(arrival.bytes);
    const protocol::Message message = protocol::read_message(in, 1);
    if (std::holds_alternative<protocol::Challenge>(message))
      send(protocol::Hello{1, tuning_fingerprint(), {"probe"}});
    if (const auto* start = std::get_if<protocol::MatchStart>(&message))
      send(protocol::Ready{start->match});
    if (!std::holds_alternative<protocol::SnapshotHead>(message)) return;
    double worked_ns = 0;
    std::array<double, 2> queued_ns{};
    std::ifstream("/proc/thread-self/schedstat") >> worked_ns >> queued_ns[0];
    std::ifstream(fmt::format("/proc/{}/schedstat", server_.process().id())) >> worked_ns >>
        queued_ns[1];
    const double now = net::steady_seconds();
    if (last_at_ > 0) {
      gaps.longest_ms = std::max(gaps.longest_ms, 1000 * (now - last_at_));
      gaps.most_work_ms = std::max(gaps.most_work_ms, (worked_ns - last_worked_ns_) / 1e6);
      const double queued =
          std::max(queued_ns[0] - last_queued_ns_[0], queued_ns[1] - last_queued_ns_[1]);
      gaps.longest_unqueued_ms =
          std::max(gaps.longest_unqueued_ms, 1000 * (now - last_at_) - queued / 1e6);
    }
    ++gaps.snapshots;
    last_at_ = now;
    last_queued_ns_ = queued_ns;
    last_worked_ns_ = worked_ns;
  }

  test::RunningServer& server_;
  std::unique_ptr<net::Transport> transport_ = net::dial_udp();
  net::Peer peer_;
  double last_at_ = 0;
  double last_worked_ns_ = 0;
  std::array<double, 2> last_queued_ns_{};
};

class Stalls : public testing::Test {
 protected:
  void start() {
    const Path map = folder_.write("largest.tmx", largest_map());
    server_.emplace(std::vector<std::string>{
        "--rotation", "shrine," + map.string(), "--record", "--idle-limit", "0", "--time-limit",
        "0", "--score-limit", "0", "--countdown", "0", "--admin-password", "checking"});
    probe_.emplace(*server_);
  }

  static void report(const std::string& what, const Gaps& gaps) {
    fmt::print("{:28} gap {:5.0f} ms, less waiting for a core {:4.0f} ms, work {:5.1f} ms\n", what,
               gaps.longest_ms, gaps.longest_unqueued_ms, gaps.most_work_ms);
    std::fflush(stdout);
    EXPECT_LT(gaps.longest_ms, longest_gap_ms) << what;
  }

  /// A vote's line starts with a slash.
  void time_line(const std::string& line) {
    if (line.starts_with('/')) {
      probe_->send(protocol::LobbyCommand{line.substr(1)});
    } else {
      server_->command(line);
    }
    // Commands run in order, so this one's answer marks the end of the line's work.
    const std::string mark = fmt::format("mark {}.", ++marks_);
    const auto answered = [&, asked = false]() mutable {
      if (!std::exchange(asked, true)) server_->command("say " + mark);
      return server_->log().find("said: " + mark) != std::string::npos;
    };
    report(line, probe_->watch(line.starts_with('/') ? 1.5 : 0.6, answered));
  }

  /// It ends on the map that it starts on.
  void time_everything(const std::string& here, const std::string& other) {
    for (const std::string& line : std::vector<std::string>{"help",
                                                            "status",
                                                            "maps",
                                                            "reload",
                                                            "skill 5",
                                                            "bots 8",
                                                            "set time_limit 1h",
                                                            "set mode dm",
                                                            "ban 192.0.2.0/24",
                                                            "bans",
                                                            "unban 192.0.2.0/24",
                                                            "mute 1",
                                                            "mutes",
                                                            "unmute 1",
                                                            "move 1 spectate",
                                                            "move 1 play",
                                                            "restart",
                                                            "mode tdm",
                                                            "mode dm",
                                                            "/maps",
                                                            "/vote skill 2",
                                                            "/vote restart",
                                                            "/vote mode tdm",
                                                            "/vote map " + other,
                                                            "/vote next",
                                                            "next",
                                                            "map " + other + " dm",
                                                            "map " + here}) {
      time_line(line);
    }
  }

  int cached_crawls() const {
    std::error_code ignored;
    const Path folder = server_->home().path() / "cache/ropeburn/nav";
    return int(std::distance(std::filesystem::directory_iterator(folder, ignored), {}));
  }

  test::ScratchFolder folder_;
  std::optional<test::RunningServer> server_;
  std::optional<Probe> probe_;
  int marks_ = 0;
};

TEST_F(Stalls, NoCommandOrVoteLeavesAGap) {
  start();
  fmt::print("On a small map, while the largest is crawled:\n");
  probe_->watch(3, [&] { return cached_crawls() > 0; });
  time_everything("shrine", "largest");
  fmt::print("On the largest map, while it is crawled:\n");
  time_line("map largest");
  time_everything("largest", "shrine");
  report("to the end of the crawl", probe_->watch(1, [&] { return cached_crawls() > 1; }));
  fmt::print("On the largest map, with its whole graph:\n");
  report("playing", probe_->watch(10));
  time_everything("largest", "shrine");
}

TEST_F(Stalls, ACrawlYieldsToTheMatchOnOneCoreAndSigtermDoesNotWaitForIt) {
  cpu_set_t all;
  cpu_set_t one;
  sched_getaffinity(0, sizeof all, &all);
  CPU_ZERO(&one);
  CPU_SET(sched_getcpu(), &one);
  sched_setaffinity(0, sizeof one, &one);  // The server inherits it.
  start();
  sched_setaffinity(0, sizeof all, &all);
  server_->command("bots 16 5");
  probe_->watch(1, [&] { return cached_crawls() > 0; });
  constexpr int seconds = 5;
  const Gaps gaps = probe_->watch(seconds);
  ASSERT_EQ(cached_crawls(), 1) << "the crawl ended too soon to be measured";
  report("16 players beside a crawl", gaps);
  fmt::print("{} snapshots in {} s\n", gaps.snapshots, seconds);
  EXPECT_GE(gaps.snapshots, seconds * ticks_per_second / 2 - 2);
  const double began = net::steady_seconds();
  server_->process().signal(SIGTERM);
  EXPECT_EQ(server_->process().wait(10), 0);
  fmt::print("SIGTERM took {:.2f} s\n", net::steady_seconds() - began);
  EXPECT_LT(net::steady_seconds() - began, 1.5);
}

}  // namespace
}  // namespace rb
