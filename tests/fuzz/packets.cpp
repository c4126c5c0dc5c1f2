// Runs of the game's messages and queries, which travel on a network in memory.
#include "engine/net/memory_network.h"
#include "game/client/session.h"
#include "game/map/codec.h"
#include "game/protocol/queries.h"
#include "server/host/server.h"
#include "tests/fuzz/feeding.h"
#include "tests/fuzz/parsers.h"
#include "tests/support/drawn_map.h"
#include "tests/support/paths.h"

namespace rb::fuzz {
namespace {

constexpr net::Address server_address{net::loopback_host, 1000};

Bytes wire_bytes(protocol::Message message) {
  return protocol::encode(std::move(message), protocol::newest_version);
}

/// One server for all inputs, since starting one takes long.
struct Target {
  server::Config settings() const {
    setenv("XDG_CACHE_HOME", home.path().c_str(), 1);
    server::Config config{.admin_password = "x",
                          .map = "lift",
                          .countdown = 0,
                          .fill = 0,
                          .learn = false,
                          .votes = false,
                          .data_folder = home.path()};
    // The match never ends, since the next would be on a large arena.
    config.time_limit = config.score_limit = config.idle_limit = 0;
    config.load_limit = 1'000'000;
    return config;
  }
  void step(
      net::Transport& other, const std::function<void(const net::Arrival&)>& take = [](auto&) {}) {
    other.flush(now);
    server.update(now += tick_seconds);
    while (const auto arrival = other.poll(now)) take(*arrival);
  }

  test::ScratchFolder home;
  net::MemoryNetwork network;
  server::Server server{[this] { return settings(); }, network.listen(server_address),
                        server::Log([](auto, auto&) {}), 1};
  double now = 0;
};

/// A player who stays in the match from one input to the next, since joining takes longer than all
/// the rest. It joins again when the server has dropped it.
class Visitor {
 public:
  Visitor() {
    resident_->send(resident_->connect(server_address), net::Delivery::reliable, hello(1));
  }

  static Bytes hello(std::uint8_t token = 0) {
    return wire_bytes(
        protocol::Hello{.tuning = tuning_fingerprint(), .identity = {"a"}, .token = {token}});
  }

  void say(ByteSpan run) {
    if (!link_) join();
    while (resident_->poll(target_.now)) continue;
    resident_->flush(target_.now);
    for_each_message(run, [&](ByteSpan bytes) {
      try {
        BitReader in(bytes);
        protocol::Message message = protocol::read_message(in, protocol::newest_version);
        // The number of the match is not worth guessing.
        std::visit(
            [&](auto& content) {
              if constexpr (requires { content.match; }) content.match = match_;
            },
            message);
        send(wire_bytes(message));
      } catch (const Error&) {
        // The server refuses it in the same function, and drops the player, so few need to go.
        if (bytes.size() == 3) send(bytes);
      }
    });
    step();
  }

 private:
  void send(ByteSpan bytes) { link_->send(peer_, net::Delivery::reliable, bytes); }

  void join() {
    link_ = target_.network.dial();
    peer_ = link_->connect(server_address);
    send(hello());
    for (int i = 0; i < 2; ++i) step();
    require(link_ != nullptr, "the server goes on admitting players");
  }

  void step() {
    bool dropped = false;
    target_.step(*link_, [&](const net::Arrival& arrival) {
      dropped |= arrival.kind == net::Arrival::Kind::disconnected;
      if (arrival.kind != net::Arrival::Kind::message) return;
      BitReader in(arrival.bytes);
      const protocol::Message message = protocol::read_message(in, protocol::newest_version);
      if (const auto* start = std::get_if<protocol::MatchStart>(&message))
        send(wire_bytes(protocol::Ready{match_ = start->match}));
    });
    if (dropped) link_.reset();
  }

  Target target_;
  /// It never finishes loading. Without it, the server would start afresh at each drop.
  std::unique_ptr<net::Transport> resident_ = target_.network.dial();
  std::unique_ptr<net::Transport> link_;
  net::Peer peer_ = 0;
  protocol::MatchNumber match_ = 0;
};

}  // namespace

Parser to_server() {
  using namespace protocol;
  const Bytes inputs = wire_bytes(Inputs{0, 0, 6, {{button::fire, {5}, 3}, {button::hook}}});
  // The network in memory never forgets a closed connection, so it is replaced now and then.
  constexpr int inputs_per_server = 3000;
  Parser parser{{}, [visitor = std::shared_ptr<Visitor>(), fed = 0](ByteSpan run) mutable {
                  if (fed++ % inputs_per_server == 0) visitor = std::make_shared<Visitor>();
                  visitor->say(run);
                }};
  for (const Bytes& message :
       {wire_bytes(Say{true, "hi"}), wire_bytes(ChangeSide{SideRequest::spectate}),
        wire_bytes(Watch{no_seat, 3, 4}), wire_bytes(Identity{"b"}),
        wire_bytes(LobbyCommand{"vote kick a"}), wire_bytes(EmoteRequest{}),
        wire_bytes(NextMatchChoice{1, true}), wire_bytes(MapRequest{}), wire_bytes(ArtRequest{}),
        Visitor::hello()}) {
    parser.seeds.push_back(run_of({inputs, message}));
  }
  return parser;
}

Parser to_client() {
  using namespace protocol;
  const auto terrain =
      std::make_shared<const Terrain>(test::drawn_map({"......", "s.h..s", "######"}));
  const Bytes map = encode_map(terrain->map());
  const std::vector<Bytes> opening{wire_bytes(Challenge{}), wire_bytes(Welcome{}),
                                   wire_bytes(MatchStart{0, net::digest(map), map.size()}),
                                   wire_bytes(MapPart{0, map})};

  const std::vector<Bytes> lobby{wire_bytes(ChatLine{.text = "hi"}),
                                 wire_bytes(VoteStatus{true, "?"}), wire_bytes(Pause{}),
                                 wire_bytes(NextMatchVote{true, {{"a"}}})};
  std::vector<Bytes> sample;
  World world(terrain, {}, 1);
  for (const Seat seat : {0, 1}) world.apply({Command::Kind::join, seat});
  SnapshotSender sender(terrain->map(), 0, newest_version);
  for (int i = 0; i < 3; ++i) {
    world.tick(std::vector<Input>(2, {button::fire | button::hook | button::jump, {450}}));
    for (const Event& event : world.events()) sender.add_event(event, i % 2 == 0);
    SnapshotState packed = pack(world.state(), terrain->map(), newest_version);
    pack_receiver(world.state(), {0, 0, 1}, packed);
    sample.push_back(sender.encode(packed, world.state().tick(), 0, i, 0));
    sender.acknowledge(std::uint32_t(world.state().tick()));
  }

  return {{run_of(lobby), run_of(sample)}, [=](ByteSpan run) {
            net::MemoryNetwork network;
            const auto server = network.listen(server_address);
            client::Session session({.server = net::address_text(server_address),
                                     .dial = [&] { return network.dial(); }});
            double now = 0;
            net::Peer peer = 0;
            const auto step = [&] {
              server->flush(now);
              session.update(now += 0.04, {button::right | button::fire | button::hook});
              while (const auto arrival = server->poll(now)) peer = arrival->peer;
            };
            const auto send = [&](ByteSpan bytes) {
              server->send(peer, net::Delivery::reliable, bytes);
            };
            while (peer == 0) step();
            for (const Bytes& message : opening) send(message);
            step();
            for_each_message(run, send);
            for (int i = 0; i < 2; ++i) step();
            if (session.status().over()) throw Error(session.status().message);
          }};
}

Parser queries() {
  return {{"getinfo abc", "getstatus", "rbadmin hello ",
           "rbadmin command 0123456789abcdef0123456789abcdef", "\\mapname\\x\\bots\\3"},
          [target = std::make_shared<Target>()](ByteSpan bytes) {
            const std::string_view text = as_text(bytes).substr(0, 1000);
            protocol::format_info(protocol::parse_info(text));
            protocol::parse_server_list(text);
            const auto link = target->network.dial();
            link->send_datagram(server_address,
                                as_bytes(std::string(net::connectionless_mark).append(text)));
            target->now += 0.01;
            target->step(*link);
          }};
}

}  // namespace rb::fuzz
