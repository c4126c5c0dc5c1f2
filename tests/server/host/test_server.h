// A whole server and its clients on a network in memory, on a clock that the test advances.
#pragma once

#include <cstdlib>
#include <deque>
#include <functional>
#include <mutex>

#include "engine/net/memory_network.h"
#include "game/client/session.h"
#include "server/host/server.h"
#include "tests/support/paths.h"
#include "tools/libraries/swarm/random_player.h"

namespace rb::test {

struct Guest {
  const Player& self() const { return session->scene()->state.players.at(session->seat()); }
  client::ConnectionState connection() const { return session->status().connection; }

  std::unique_ptr<client::Session> session;
  net::Address address;
  client::Controls controls;
  std::optional<tool::RandomPlayer> random_player;  ///< Works the controls, when there is one.
  bool frozen = false;
  std::string heard;  ///< All chat, line by line.
  std::vector<Event> events;
};

class TestServer {
 public:
  static constexpr net::Address address{net::loopback_host, 1000};
  static server::Config quiet(const std::string& map = "shrine") {
    return {.map = map, .score_limit = 0, .countdown = 0, .fill = 0, .learn = false};
  }

  explicit TestServer(server::Config first = quiet()) : config(std::move(first)) {
    setenv("XDG_CACHE_HOME", home.path().c_str(), 1);
    setenv("XDG_CONFIG_HOME", home.path().c_str(), 1);
    config.data_folder = home.path();
    restart();
  }

  void restart() {
    server.reset();
    const auto configure = [this] {
      if (on_configure) on_configure();
      return config;
    };
    server.emplace(configure, network.listen(address),
                   server::Log([this](auto, const std::string& line) {
                     const std::lock_guard lock(mutex_);
                     log_ += line + "\n";
                   }),
                   1);
    server->match_host().hosted_map().nav_cache->wait();
  }

  /// Each comes from an address of its own, unless `host` is given.
  Guest& dial(client::SessionOptions options, net::Host host = 0) {
    Guest& guest = guests.emplace_back();
    if (host == 0) host = 0xC0000200 + std::uint32_t(guests.size());
    options.server = net::address_text(address);
    options.dial = [this, &guest, host, conditions = options.conditions] {
      auto transport = network.dial(conditions, host);
      guest.address = transport->local_address();
      return transport;
    };
    guest.session = std::make_unique<client::Session>(options);
    return guest;
  }
  /// Returns once it plays or has been turned away.
  Guest& join(const std::string& name, client::SessionOptions options = {}, net::Host host = 0) {
    options.identity.name = name;
    Guest& guest = dial(std::move(options), host);
    for (int i = 0; i < 300 && guest.connection() < client::ConnectionState::playing; ++i) run(0.1);
    return guest;
  }

  void run(double seconds) {
    for (const double end = now + seconds; now < end; now += 1.0 / 125) {
      server->update(now);
      for (Guest& guest : guests) {
        if (guest.frozen) continue;
        if (guest.random_player)
          guest.controls = guest.random_player->play(guest.session->scene(), now);
        guest.session->update(now, guest.controls);
        guest.controls.pressed = 0;
        for (const auto& line : guest.session->take_chat()) guest.heard += line.text + "\n";
        if (const Scene* scene = guest.session->scene())
          guest.events.insert(guest.events.end(), scene->events.begin(), scene->events.end());
      }
    }
  }
  void tell(Guest& guest, protocol::Message message) {
    guest.session->tell(std::move(message));
    run(0.2);
  }

  /// Types an admin command at the console, and returns what that added to the log, but for the
  /// line that records the command itself.
  std::string command(std::string_view line) {
    const std::size_t before = log().size();
    server->command(line);
    server->settle();
    std::string added = log().substr(before);
    if (const std::size_t at = added.find("admin console: "); at != std::string::npos)
      added.erase(at, added.find('\n', at) + 1 - at);
    return added;
  }

  /// Sends a connectionless datagram, and returns the replies without their marks.
  std::vector<std::string> ask(net::Transport& asker, const std::string& query, int times = 1) {
    for (int i = 0; i < times; ++i)
      asker.send_datagram(address, as_bytes(std::string(net::connectionless_mark) + query));
    asker.flush(now);
    run(0.05);
    std::vector<std::string> replies;
    while (const auto reply = asker.poll(now))
      replies.emplace_back(as_text(reply->bytes).substr(4));
    return replies;
  }

  const std::string& map_name() const { return server->match_host().hosted_map().name; }
  const WorldState& state() const { return server->match_host().state(); }
  const Player& player(const Guest& guest) const {
    return state().players.at(guest.session->seat());
  }
  std::string log() {
    const std::lock_guard lock(mutex_);
    return log_;
  }

 private:
  std::mutex mutex_;
  std::string log_;

 public:
  ScratchFolder home;
  server::Config config;
  std::function<void()> on_configure;
  net::MemoryNetwork network;
  std::optional<server::Server> server;
  std::deque<Guest> guests;
  double now = 100;
};

}  // namespace rb::test
