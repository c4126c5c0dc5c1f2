// The layers beneath the game's messages: sealing, WebSocket frames and HTTP.
#include <deque>
#include <set>

#include "engine/net/memory_network.h"
#include "engine/net/sealed_transport.h"
#include "engine/net/web_server.h"
#include "engine/net/websocket_transport.h"
#include "tests/fuzz/feeding.h"
#include "tests/fuzz/parsers.h"
#include "tests/support/raw_connection.h"

namespace rb::fuzz {
namespace {

Bytes bytes_of(std::string_view text) { return {text.begin(), text.end()}; }

void drain(net::Transport& transport) {
  while (transport.poll(0)) continue;
}

/// A stranger's messages, in place of the offer of keys or of the answer to it.
void forge_handshake(const net::KeyPair& identity, bool as_server, ByteSpan run) {
  constexpr net::Address address{net::loopback_host, 1};
  net::MemoryNetwork network;
  auto stranger = network.listen(address);
  auto inner = network.dial();
  if (!as_server) std::swap(stranger, inner);
  net::SealedTransport victim(std::move(inner));
  victim.set_identity(identity);
  (as_server ? victim : *stranger).connect(address);
  const net::Peer peer = victim.poll(0).value().peer;
  if (!as_server) victim.send(peer, net::Delivery::reliable, as_bytes("challenge"));
  const net::Peer back = stranger->poll(0).value().peer;
  for_each_message(run, [&](ByteSpan bytes) {
    stranger->send(back, net::Delivery::reliable, bytes);
    drain(victim);
  });
}

/// Somebody on the path drops, repeats, reorders and changes real packets. A message's first byte
/// picks the packet, and its other bytes are the changes.
void tamper(net::SessionKeys receiver, const std::vector<Bytes>& packets, ByteSpan run) {
  std::set<std::size_t> opened;
  for_each_message(run, [&](ByteSpan change) {
    if (change.empty()) return;
    const std::size_t number = change[0] % packets.size();
    Bytes packet = packets[number];
    packet.resize(std::max(packet.size(), change.size() - 1));
    for (std::size_t i = 1; i < change.size(); ++i) packet[i - 1] ^= change[i];
    if (change[0] >= 128) packet.resize(change.size() - 1);
    const std::optional<Bytes> message = receiver.open(packet);
    if (!message) return;
    require(packet == packets[number] && *message == Bytes{std::uint8_t(number)},
            "only what was sealed is opened");
    require(opened.insert(number).second, "a packet is opened once");
  });
}

struct FrameQueue final : net::WebSockets {
  explicit FrameQueue(std::deque<net::Arrival>& queue) : arrivals(queue) {}

  net::Peer open(net::Address /*to*/) override { return 1; }
  void send(Frames /*frames*/) override {}
  void close(net::Peer /*peer*/) override {}
  std::optional<net::Arrival> poll() override {
    if (arrivals.empty()) return {};
    net::Arrival first = std::move(arrivals.front());
    arrivals.pop_front();
    return first;
  }
  net::Address local_address() const override { return {}; }

  std::deque<net::Arrival>& arrivals;
};

}  // namespace

Parser sealed() {
  const auto identity = net::KeyPair::from_secret({1, 1});
  const auto fresh = net::KeyPair::from_secret({2, 2});
  const auto own = net::KeyPair::from_secret({3, 3});
  auto sender = net::SessionKeys::of_client(own, fresh.public_key, identity.public_key, {}).value();
  const auto receiver = net::SessionKeys::of_server(fresh, identity, own.public_key, {}).value();
  std::vector<Bytes> packets(16);
  for (std::size_t i = 0; i < packets.size(); ++i)
    packets[i] = sender.seal(Bytes{std::uint8_t(i)}, net::Delivery(i % 2));

  const std::string answer = "\xFFRBSEAL1" + std::string(as_text(own.public_key));
  const std::string offer = "nonce..." + answer + std::string(as_text(fresh.public_key));
  // The first byte says whose messages the rest are.
  return {
      {'0' + run_of({bytes_of(offer), packets[0]}), '1' + run_of({bytes_of(answer), packets[0]}),
       '2' + run_of({{0}, {3}, {1}, {1}, {2, 0, 0, 1}, {4}})},
      [=](ByteSpan bytes) {
        if (bytes.empty()) return;
        if (bytes[0] % 8 >= 2) return tamper(receiver, packets, bytes.subspan(1));
        forge_handshake(identity, bytes[0] % 8 == 0, bytes.subspan(1));
      }};
}

Parser websocket() {
  return {
      {run_of({{0, 0, 'a'}, {1, 0}, {3, 0, 'b'}})}, [](ByteSpan run) {
        std::deque<net::Arrival> arrivals{{net::Arrival::Kind::connected, 1}};
        const auto transport = net::over_websockets(std::make_unique<FrameQueue>(arrivals));
        double now = 0;
        std::size_t sent = 0;
        for_each_message(run, [&](ByteSpan frame) {
          arrivals.push_back({net::Arrival::Kind::message, 1, {}, {frame.begin(), frame.end()}});
          while (const auto arrival = transport->poll(now += 0.1 * double(frame.size())))
            require(arrival->bytes.size() <= net::max_packet_bytes, "a message fits a packet");
          for (const auto delivery : {net::Delivery::reliable, net::Delivery::unreliable})
            transport->send(1, delivery, as_bytes("x"));
          transport->flush(now);
          require(transport->backlog(1) <= ++sent, "no more is owed than was sent");
        });
      }};
}

Parser web_port() {
  as_file("The secret", "secret.txt");
  const Path site = as_file("The page", "site/index.html").parent_path();
  const std::shared_ptr server = net::listen_web(
      {.bind = "127.0.0.1", .site = site, .is_proxy = [](net::Host) { return true; }});
  // After a W come the bytes of a WebSocket that has been opened. All else is HTTP.
  return {{"GET /?a HTTP/1.1\r\nIf-None-Match: \"1\"\r\n\r\nHEAD /../secret.txt HTTP/1.0\r\n\r\n",
           "POST / HTTP/1.1\r\nTransfer-Encoding: chunked\r\nContent-Length: 1\r\n\r\n1\r\nx",
           "GET /socket HTTP/1.1\r\nHost: x\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n"
           "Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n"
           "X-Forwarded-For: [2001:db8::1]:5, 192.0.2.7:9\r\n\r\n",
           "W\x82\x83mask"
           "mas\x89\x80mask\x02\x81maskm\x80\x81maskm\x88\x80mask"},
          [server](ByteSpan bytes) {
            test::RawConnection connection(server->local_address().port);
            require(connection.is_open(), "the server goes on answering");
            std::string_view text = as_text(bytes);
            if (text.starts_with('W')) {
              require(connection.upgrade(), "the server goes on giving WebSockets");
              text.remove_prefix(1);
            }
            connection.write(text);
            connection.finish_writing();
            require(connection.read_to_end().find("The secret") == std::string::npos,
                    "nothing outside the site is served");
            drain(*server);
            server->flush(0);
          }};
}

}  // namespace rb::fuzz
