// A connection to a server, from connecting to leaving: buttons go in and a Scene comes out.
#pragma once

#include <functional>
#include <utility>

#include "engine/core/error.h"
#include "engine/net/sealed_transport.h"
#include "game/client/art_download.h"
#include "game/client/client_match.h"
#include "game/client/seat_secret.h"
#include "game/protocol/replay_writer.h"
#include "game/world/race_run.h"

namespace rb::client {

struct SessionOptions {
  std::string server;  ///< HOST, HOST:PORT or a link.
  Identity identity;
  std::string password;
  net::Conditions conditions;
  /// Holds downloaded maps, and what lets a restarted client take its seat back. Usually
  /// cache_folder(); when empty nothing is stored.
  Path cache;
  /// Makes the transport for each attempt to connect; when empty, net::dial does.
  std::function<std::unique_ptr<net::Transport>()> dial;
  /// The newest version of the protocol to offer; a lower one makes it act as an older release.
  protocol::Version newest_version = protocol::newest_version;
  /// The file that lists the player's favourites, whose identity keys must not change. The keys are
  /// kept beside it. When empty, none is checked or stored.
  Path bookmarks;
  /// An earlier attempt's Status::unexpected_key, once the player has chosen to join anyway.
  std::string accepted_key;
};

enum class ConnectionState : std::uint8_t {
  connecting,
  downloading,  ///< A map or its art: on joining, or at a change of map.
  loading,      ///< It waits for a map to be named, or for the first snapshot.
  playing,
  rejoining,  ///< The link went silent and it is dialling again; the scene stands still.
  refused,    ///< It never got in. This and the next are final.
  ended,
};

struct Status {
  ConnectionState connection = ConnectionState::connecting;
  protocol::Reason reason = protocol::Reason::none;  ///< Once refused or ended.
  std::string message;                               ///< That reason as a whole sentence or two.
  std::string server_name;
  std::string map_title;
  std::size_t downloaded_bytes = 0;
  std::size_t download_bytes = 0;
  /// Not empty when it ended because the server's key has changed or it no longer encrypts. The
  /// server has then been told nothing, and `message` is the warning.
  std::string unexpected_key;

  bool over() const { return connection >= ConnectionState::refused; }
};

/// Nothing here blocks, and nothing that a server sends makes it throw.
class Session {
 public:
  /// Throws Error when `options.server` is not HOST, HOST:PORT or a link.
  explicit Session(SessionOptions options);
  ~Session() { leave(); }

  /// Once a frame, in every state, with seconds on a steady clock such as net::steady_seconds.
  void update(double now, const Controls& controls);
  void leave();

  const Status& status() const { return status_; }
  /// As of the last `update`; null until the first snapshot of each match. Its `viewer` is the own
  /// seat, or for a spectator the player followed.
  const Scene* scene() const { return match_ ? match_->scene() : nullptr; }
  /// The map's own art, or null. Art that is slow to download arrives during the match.
  const std::shared_ptr<const art::MapArt>& art() const { return art_download_.art(); }
  Seat seat() const { return match_ ? match_->seat() : no_seat; }
  /// Of the protocol, as agreed with the server.
  protocol::Version version() const { return version_; }
  /// The fingerprint of the server's identity key; empty when the traffic is in clear.
  const std::string& server_key() const { return server_key_; }
  bool paused() const { return paused_; }
  const protocol::VoteStatus& vote() const { return vote_; }
  const NetStats& stats() const { return stats_; }
  /// Chat and notices that came since the last call.
  std::vector<protocol::ChatLine> take_chat() { return std::exchange(chat_, {}); }
  /// The own runs of a race that were finished since the last call, as the server played them.
  /// They are not verified yet.
  std::vector<RaceRun> take_runs() { return std::exchange(runs_, {}); }

  /// For Say, ChangeSide, Identity, LobbyCommand, EmoteRequest and Watch. What is sent before the
  /// server has let the player in goes once it has, so an early ChangeSide picks the first team.
  /// A message that the server is too old for is not sent.
  void tell(protocol::Message message);

  /// Open during the results, on a server that is new enough.
  const protocol::NextMatchVote& next_match_vote() const { return next_match_vote_; }
  const protocol::NextMatchChoice& next_match_choice() const { return next_match_choice_; }
  /// These two may be called every frame: they send only a change, and only while the vote is open.
  void vote_for(int option) { choose({option, next_match_choice_.ready}); }
  void set_ready(bool ready) { choose({next_match_choice_.option, ready}); }

  /// Records this match and each later one to a file of its own in `folder`. A failure to write
  /// stops the recording, with a notice in the chat.
  void start_recording(const Path& folder) { replay_folder_ = folder; }
  void stop_recording();
  bool recording() const { return !replay_folder_.empty(); }

 private:
  void dial();
  void send(protocol::Message message);
  void end(protocol::Reason reason, const std::string& detail = {});
  bool check_key(const std::string& key);
  net::Token seat_token(const std::optional<net::Seal>& seal) const;
  void take(const net::Arrival& arrival);
  void watch_link();
  void choose(const protocol::NextMatchChoice& choice);
  void take_map(ByteSpan encoded_map);
  void enter_match_when_ready();
  void record(const protocol::Snapshot& snapshot);

  void handle(const protocol::Challenge& challenge);
  void handle(const protocol::Disconnect& goodbye) { end(goodbye.reason, goodbye.detail); }
  void handle(const protocol::Welcome& welcome);
  void handle(const protocol::MatchStart& start);
  void handle(const protocol::MapPart& part);
  void handle(const protocol::ArtPart& part);
  void handle(const protocol::RunPart& part);
  void handle(const protocol::Pause& pause);
  void handle(const protocol::ChatLine& line);
  void handle(const protocol::VoteStatus& vote);
  void handle(const protocol::NextMatchVote& vote) { next_match_vote_ = vote; }
  void handle(const auto& /*message*/) { throw Error("the server sent a client's message"); }

  SessionOptions options_;
  net::Endpoint endpoint_;
  net::Lookup lookup_;
  SeatSecret secret_;
  ArtDownload art_download_;
  net::Address address_;
  std::unique_ptr<net::Transport> transport_;
  const net::SealedTransport* sealing_ = nullptr;  ///< `transport_`, unless it never seals.
  std::string server_key_;
  net::Peer peer_ = 0;
  net::Traffic earlier_traffic_;  ///< Of the links before this one.
  Status status_;
  protocol::Version version_ = protocol::oldest_version;
  bool challenged_ = false;
  bool welcomed_ = false;
  bool paused_ = false;

  double now_ = 0;
  std::optional<double> dialled_at_;
  double heard_at_ = 0;
  std::uint64_t packets_heard_ = 0;
  double greeted_at_ = 0;
  double round_trip_ = 0;
  double sampled_at_ = 0;
  double vote_ends_at_ = 0;

  protocol::MatchStart announced_;
  Bytes download_;
  std::shared_ptr<const Terrain> waiting_terrain_;  ///< Of a match that waits for its art.
  double announced_at_ = 0;
  NetStats stats_;
  std::unique_ptr<ClientMatch> match_;
  protocol::VoteStatus vote_;
  protocol::NextMatchVote next_match_vote_;
  protocol::NextMatchChoice next_match_choice_;
  std::vector<protocol::ChatLine> chat_;
  Bytes run_file_;  ///< Of the run that is arriving.
  std::vector<RaceRun> runs_;
  std::vector<protocol::Message> unsent_;  ///< Until the server has let the player in.
  Path replay_folder_;
  std::unique_ptr<protocol::ReplayWriter> replay_;
};

}  // namespace rb::client
