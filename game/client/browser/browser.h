// Finds servers on the LAN, through masters, and among the player's favourite and recent ones.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "engine/core/files.h"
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
  ~Browser();

  /// Call when the Join screen appears, and again to refresh it.
  void open();
  void close();
  /// Call every frame, with any steady clock.
  void update(double now_seconds);
  /// Whether answers are still awaited; Quick Join should wait for this to turn false.
  bool searching() const;
  const std::vector<ServerRow>& rows() const;
  /// Sentences for the player: a master that did not answer, a file that could not be written.
  const std::vector<std::string>& problems() const;

  /// These store the change at once, and work while closed too.
  void set_favourite(const std::string& address, bool favourite);
  /// Puts a server that the player joined at the top of the recent ones.
  void remember(const std::string& address);
  /// Each HOST[:PORT] of a dpmaster. There are none until the player names one.
  void set_masters(std::vector<std::string> masters);
  const std::vector<std::string>& masters() const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

/// This machine's IPv4 addresses that friends on the LAN can reach, the likeliest first. Sends
/// nothing. Empty when it is on no network.
std::vector<std::string> lan_addresses();

}  // namespace rb::client
