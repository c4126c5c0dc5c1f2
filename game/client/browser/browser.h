// Finds servers on the LAN, through masters, and among the player's favourite and recent ones.
#pragma once

#include "engine/net/endpoint.h"
#include "engine/net/socket.h"
#include "game/client/browser/bookmarks.h"
#include "game/client/browser/listing.h"

namespace rb::client {

struct BrowserOptions {
  /// Keeps the favourites, recent servers and masters: config_folder() / "servers.toml" in the
  /// game, or empty to keep nothing. A damaged one is kept aside and reported in `problems`.
  Path file;
  bool lan = true;  ///< Whether to broadcast.
};

/// It has no socket, and looks no name up, until `open`. No member blocks or throws.
class Browser {
 public:
  explicit Browser(BrowserOptions options);

  /// Call when the Join screen appears, and again to refresh it.
  void open(double now);
  void close() { socket_.reset(); }
  /// Call every frame, with any steady clock.
  void update(double now);
  /// Whether answers are still awaited; Quick Join should wait for this to turn false.
  bool searching() const { return socket_ && now_ < quiet_at_; }

  const std::vector<ServerRow>& rows() const { return rows_; }
  /// Sentences for the player: a master that did not answer, a file that could not be written.
  const std::vector<std::string>& problems() const { return problems_; }

  /// These store the change at once, and work while closed too.
  void set_favourite(const std::string& address, bool favourite);
  /// Puts a server that the player joined at the top of the recent ones.
  void remember(const std::string& address);
  /// Each HOST[:PORT] of a dpmaster. There are none until the player names one.
  void set_masters(std::vector<std::string> masters);
  const Bookmarks& bookmarks() const { return bookmarks_; }

 private:
  /// Somewhere to send a query, a few times until it is answered.
  struct Probe {
    enum class Kind : std::uint8_t { server, master, broadcast };
    Kind kind = Kind::server;
    std::string name;
    std::optional<net::Lookup> lookup;
    net::Address address;
    int tries = 0;
    double sent_at = 0;
    bool done = false;
  };

  void store();
  void store_names();
  void add_probe(Probe::Kind kind, const std::string& name);
  void send_if_due(Probe& probe, int& budget);
  ServerRow& row_of(const std::string& name);
  void take_info(net::Address from, std::string_view text);
  void take_servers(net::Address from, std::string_view list);

  BrowserOptions options_;
  Bookmarks bookmarks_;
  std::optional<net::Socket> socket_;
  std::vector<Probe> probes_;
  std::vector<ServerRow> rows_;
  std::vector<std::string> problems_;
  std::size_t lasting_problems_ = 0;
  std::uint32_t challenge_ = 0;
  double now_ = 0;
  double opened_at_ = 0;
  double quiet_at_ = 0;
};

}  // namespace rb::client
