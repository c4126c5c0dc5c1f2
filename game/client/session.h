// One stay on a server, from dialling to leaving: buttons go in and a Scene comes out.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "engine/core/files.h"
#include "engine/net/transport.h"
#include "game/protocol/lobby.h"
#include "game/world/scene.h"

namespace rb::client {

/// The player's hands during one frame.
struct Controls {
  Buttons held = 0;     ///< Down now.
  Buttons pressed = 0;  ///< Went down since the last frame, even if up again by now.
  Aim aim;
};

struct SessionOptions {
  std::string server;  ///< HOST or HOST:PORT.
  Identity identity;
  std::string password;
  net::Conditions conditions;
  /// Holds downloaded maps, and what lets a restarted client take its seat back. Usually
  /// cache_folder(); when empty nothing is stored.
  Path cache;
  /// Makes the transport for each attempt to connect; UDP under `conditions` when empty.
  std::function<std::unique_ptr<net::Transport>()> dial;
};

enum class Stage : std::uint8_t {
  connecting,
  downloading,  ///< A map: on joining, or at a change of map.
  loading,      ///< It has the map, and waits for the first snapshot.
  playing,
  rejoining,  ///< The link went silent and it is dialling again; the scene stands still.
  refused,    ///< It never got in. This and the next are final.
  ended,
};

struct Status {
  Stage stage = Stage::connecting;
  protocol::Reason reason = protocol::Reason::none;  ///< Once refused or ended.
  std::string message;                               ///< That reason as a whole sentence or two.
  std::string server_name;
  std::string map_title;
  std::size_t downloaded_bytes = 0;
  std::size_t download_bytes = 0;

  bool over() const { return stage >= Stage::refused; }
};

/// A tenth of a second of the net graph.
struct NetSample {
  float ping_ms = 0;
  int snapshots = 0;
  int lost = 0;  ///< Snapshots that never came.
  int bytes_down = 0;
  int bytes_up = 0;
  float correction = 0;  ///< The furthest that the own body was put right, in tiles.
};

struct NetStats {
  static constexpr std::size_t history_length = 100;

  /// These are over the last second or so.
  float ping_ms = 0;
  float jitter_ms = 0;
  float loss_percent = 0;
  float bytes_down_per_second = 0;
  float bytes_up_per_second = 0;
  float corrections_per_second = 0;
  float interpolation_ms = 0;      ///< How far behind the newest snapshot the others are drawn.
  float input_wait_ticks = 0;      ///< How long inputs wait at the server.
  std::vector<NetSample> history;  ///< Oldest first.

  /// These are since the session began.
  net::Traffic traffic;
  std::int64_t snapshots = 0;
  std::int64_t predicted = 0;     ///< Snapshots that were compared with a prediction.
  std::int64_t mispredicted = 0;  ///< Of those, where any bit of the own body differed.
  double mean_input_wait_ticks = 0;
  std::int64_t players_seen = 0;   ///< Summed over snapshots: other players in view.
  std::int64_t players_stale = 0;  ///< Of those, not refreshed for over a fifteenth of a second.
  int rejoins = 0;
};

/// Nothing here blocks, and nothing that a server sends makes it throw.
class Session {
 public:
  /// Throws Error when `options.server` is not HOST or HOST:PORT.
  explicit Session(SessionOptions options);
  /// Leaves.
  ~Session();

  /// Once a frame, in every stage, with seconds on a steady clock such as net::steady_seconds.
  void update(double now, const Controls& controls);
  void leave();

  const Status& status() const;
  /// As of the last `update`; null until the first snapshot of each match. Its `viewer` is the own
  /// seat, or for a spectator the player followed.
  const Scene* scene() const;
  Seat seat() const;
  bool paused() const;
  const protocol::VoteStatus& vote() const;
  const NetStats& stats() const;
  /// Chat and notices that came since the last call.
  std::vector<protocol::ChatLine> take_chat();
  /// Likewise the answers to sealed commands.
  std::vector<Bytes> take_sealed();

  /// What is sent before the server has let the player in goes once it has.
  void say(std::string_view text, bool team_only = false);
  void request(protocol::SideRequest side);
  void set_identity(const Identity& identity);
  /// Text for the lobby to interpret, such as a vote.
  void command(std::string_view text);
  /// Bytes for the lobby to interpret. Throws Error above max_sealed_bytes.
  void send_sealed(ByteSpan bytes);

  /// For a spectator: the player to follow, or no_seat for a free camera at `look_at`. The server
  /// tells of what is near there.
  void follow(Seat seat);
  void look_at(Vec2 centre);

  /// Records this match and each later one to a file of its own in `folder`. A failure to write
  /// stops the recording, with a notice in the chat.
  void start_recording(const Path& folder);
  void stop_recording();
  bool recording() const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace rb::client
