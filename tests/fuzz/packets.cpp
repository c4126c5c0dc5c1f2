// An input is a run of messages, each after a byte that gives a quarter of its length. They travel
// on a network in memory.
#include "engine/net/memory_network.h"
#include "game/client/session.h"
#include "game/map/codec.h"
#include "game/map/load.h"
#include "game/protocol/queries.h"
#include "server/host/server.h"
#include "tests/fuzz/parsers.h"
#include "tests/support/paths.h"

namespace rb::fuzz {
namespace {

constexpr net::Address server_address{net::loopback_host, 1000};

Bytes wire_bytes(protocol::Message message) {
  return protocol::encode(std::move(message), protocol::newest_version);
}

std::string run_of(const std::vector<Bytes>& messages) {
  std::string run;
  for (Bytes message : messages) {
    message.resize((message.size() + 3) / 4 * 4);
    run.append(1, char(message.size() / 4)).append(as_text(message));
  }
  return run;
}

void for_each_message(ByteSpan run, const std::function<void(ByteSpan)>& visit) {
  for (int count = 0; !run.empty() && count < 40; ++count) {
    const std::size_t size = std::min(std::size_t{4} * run[0], run.size() - 1);
    visit(run.subspan(1, size));
    run = run.subspan(1 + size);
  }
}

/// One server for all inputs, since starting one takes long.
struct Target {
  server::Config settings() const {
    setenv("XDG_CACHE_HOME", home.path().c_str(), 1);
    return {.admin_password = "x",
            .map = "lift",
            .countdown = 0,
            .fill = 0,
            .learn = false,
            .votes = false,
            .data_folder = home.path()};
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

}  // namespace

Parser to_server() {
  using namespace protocol;
  const Bytes hello = wire_bytes(Hello{.tuning = tuning_fingerprint(), .identity = {"a"}});
  const std::vector<Bytes> sample{
      wire_bytes(Inputs{0, 0, 6, {{button::fire, {5}, 3}, {button::hook}}}),
      wire_bytes(Say{true, "hi"}),
      wire_bytes(ChangeSide{SideRequest::spectate}),
      wire_bytes(Watch{no_seat, 3, 4}),
      wire_bytes(Identity{"b"}),
      wire_bytes(LobbyCommand{"vote kick a"}),
      wire_bytes(EmoteRequest{}),
      wire_bytes(NextMatchChoice{1, true}),
      wire_bytes(MapRequest{}),
      hello};
  return {{run_of(sample)}, [=, target = std::make_shared<Target>()](ByteSpan run) {
            const auto link = target->network.dial();
            const net::Peer peer = link->connect(server_address);
            const auto send = [&](ByteSpan bytes) {
              link->send(peer, net::Delivery::reliable, bytes);
            };
            MatchNumber match = 0;
            for (int i = 0; i < 4; ++i) {
              target->step(*link, [&](const net::Arrival& arrival) {
                if (arrival.kind == net::Arrival::Kind::connected) send(hello);
                if (arrival.kind != net::Arrival::Kind::message) return;
                BitReader in(arrival.bytes);
                const Message message = read_message(in, newest_version);
                if (const auto* start = std::get_if<MatchStart>(&message))
                  send(wire_bytes(Ready{match = start->match}));
              });
            }
            for_each_message(run, [&](ByteSpan bytes) {
              // The number of the match is not worth guessing.
              try {
                BitReader in(bytes);
                Message message = read_message(in, newest_version);
                std::visit(
                    [&](auto& content) {
                      if constexpr (requires { content.match; }) content.match = match;
                    },
                    message);
                send(wire_bytes(message));
              } catch (const Error&) {
                send(bytes);
              }
              target->step(*link);
            });
            link->disconnect(peer);
            target->step(*link);
          }};
}

Parser to_client() {
  using namespace protocol;
  const auto terrain = std::make_shared<const Terrain>(load_map("ferry").map);
  const Bytes map = encode_map(terrain->map());
  const std::vector<Bytes> opening{wire_bytes(Challenge{}), wire_bytes(Welcome{}),
                                   wire_bytes(MatchStart{0, net::digest(map), map.size()}),
                                   wire_bytes(MapPart{0, map})};

  std::vector<Bytes> sample{wire_bytes(ChatLine{.text = "hi"}), wire_bytes(VoteStatus{true, "?"}),
                            wire_bytes(Pause{}), wire_bytes(NextMatchVote{true, {{"a"}}})};
  World world(terrain, {}, 1);
  for (const Seat seat : {0, 1}) world.apply({Command::Kind::join, seat});
  SnapshotSender sender(terrain->map(), 0, newest_version);
  for (int i = 0; i < 8; ++i) {
    world.tick(std::vector<Input>(2, {button::fire | button::hook | button::jump, {450}}));
    for (const Event& event : world.events()) sender.add_event(event, i % 2 == 0);
    SnapshotState packed = pack(world.state(), terrain->map(), newest_version);
    pack_receiver(world.state(), {0, 0, 1}, packed);
    sample.push_back(sender.encode(packed, world.state().tick(), 0, i, 0));
    sender.acknowledge(std::uint32_t(world.state().tick()));
  }

  return {{run_of(sample)}, [=](ByteSpan run) {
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
              step();
            };
            while (peer == 0) step();
            for (const Bytes& message : opening) send(message);
            for_each_message(run, send);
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
            target->now += 1;
            target->step(*link);
          }};
}

}  // namespace rb::fuzz
