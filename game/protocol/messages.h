// Every message of a connection. A snapshot's content is in snapshot.h.
#pragma once

#include <array>
#include <optional>
#include <variant>

#include "engine/core/bits.h"
#include "game/protocol/lobby.h"
#include "game/protocol/version.h"
#include "game/world/emote.h"

namespace rb::protocol {

using Token = std::array<std::uint8_t, 16>;
/// Counts a server's matches, and wraps. It tells what belongs to an earlier one.
using MatchNumber = std::uint8_t;

inline constexpr std::size_t max_map_part_bytes = 1024;
inline constexpr std::size_t max_inputs_per_message = 32;

// From the server.

/// The first message. It and Disconnect are the same in every version, and Hello starts the same.
struct Challenge {
  Version oldest = oldest_version;  ///< The server speaks every version from this to `newest`.
  Token nonce{};
  Version newest = newest_version;
  friend bool operator==(const Challenge&, const Challenge&) = default;
};
struct Disconnect {
  Reason reason = Reason::none;
  std::string detail;
  friend bool operator==(const Disconnect&, const Disconnect&) = default;
};
struct Welcome {
  std::string server_name;
  friend bool operator==(const Welcome&, const Welcome&) = default;
};
struct MatchStart {
  MatchNumber match = 0;
  Token map_digest{};  ///< Of the encoded map.
  std::size_t map_bytes = 0;
  std::string map_title;
  Rules rules;
  Token art_digest{};         ///< Of the bundle of the map's own art.
  std::size_t art_bytes = 0;  ///< 0 when it has none.
  friend bool operator==(const MatchStart&, const MatchStart&) = default;
};
struct MapPart {
  MatchNumber match = 0;
  Bytes bytes;
  friend bool operator==(const MapPart&, const MapPart&) = default;
};
struct ArtPart {
  MatchNumber match = 0;
  Bytes bytes;
  friend bool operator==(const ArtPart&, const ArtPart&) = default;
};
/// A piece of the file (see race_run.h) of a run that the client has just finished. Only the server
/// knows which buttons counted, since it repeats the last when an input is late.
struct RunPart {
  Bytes bytes;
  bool last = false;
  friend bool operator==(const RunPart&, const RunPart&) = default;
};
/// What follows it in the message is the snapshot.
struct SnapshotHead {
  MatchNumber match = 0;
  friend bool operator==(const SnapshotHead&, const SnapshotHead&) = default;
};
struct Pause {
  bool paused = false;
  friend bool operator==(const Pause&, const Pause&) = default;
};

// From the client.

struct Hello {
  Version version = newest_version;  ///< The newest that both speak, used from here on.
  std::uint64_t tuning = 0;
  Identity identity;
  Token token{};  ///< The same on a rejoin, and known to nobody else.
  Token proof{};  ///< Of the password, for the challenge.
  friend bool operator==(const Hello&, const Hello&) = default;
};
struct MapRequest {
  MatchNumber match = 0;
  friend bool operator==(const MapRequest&, const MapRequest&) = default;
};
struct ArtRequest {
  MatchNumber match = 0;
  std::size_t from = 0;  ///< How many of the bundle's bytes the client already has.
  friend bool operator==(const ArtRequest&, const ArtRequest&) = default;
};
struct Ready {
  MatchNumber match = 0;
  friend bool operator==(const Ready&, const Ready&) = default;
};
struct Inputs {
  MatchNumber match = 0;
  /// Ticks are cut to 32 bits; the receiver takes the nearest to its own.
  std::uint32_t snapshot_tick = 0;  ///< The newest that arrived.
  std::uint32_t last_tick = 0;      ///< The one that the last input advances.
  std::vector<Input> inputs;        ///< Of consecutive ticks: all that the server may lack.
  int held_ms = 0;  ///< How long ago that snapshot arrived, which is no part of the ping.
  friend bool operator==(const Inputs&, const Inputs&) = default;
};
struct Say {
  bool team_only = false;
  std::string text;
  friend bool operator==(const Say&, const Say&) = default;
};
struct ChangeSide {
  SideRequest side = SideRequest::play;
  friend bool operator==(const ChangeSide&, const ChangeSide&) = default;
};
struct LobbyCommand {
  std::string text;
  friend bool operator==(const LobbyCommand&, const LobbyCommand&) = default;
};
struct EmoteRequest {
  Emote emote = Emote::wave;
  friend bool operator==(const EmoteRequest&, const EmoteRequest&) = default;
};
/// A spectator's camera: a seat, or with no_seat a tile.
struct Watch {
  Seat seat = no_seat;
  int x = 0;
  int y = 0;
  friend bool operator==(const Watch&, const Watch&) = default;
};

/// Each has a row in the table in messages.cpp.
using Message = std::variant<Challenge, Hello, Disconnect, Welcome, MatchStart, MapRequest, MapPart,
                             Ready, Inputs, SnapshotHead, Pause, ChatLine, VoteStatus, Say,
                             ChangeSide, Identity, LobbyCommand, Watch, ArtRequest, ArtPart,
                             RunPart, EmoteRequest, NextMatchVote, NextMatchChoice>;

enum class Sender : std::uint8_t { server, client, either };

struct MessageSpec {
  Version since = oldest_version;  ///< It is not sent to a peer with an older version.
  Sender sender = Sender::either;
  bool reliable = true;
};
const MessageSpec& spec_of(const Message& message);

/// Throws Error when the version lacks the message.
void write_message(BitWriter& out, Message message, Version version);
Bytes encode(Message message, Version version);
/// Throws Error when it is cut short, out of range or unknown to the version.
Message read_message(BitReader& in, Version version);

/// The newest version that both the server and a client that goes up to `own_newest` speak.
std::optional<Version> agree_version(const Challenge& challenge, Version own_newest);

/// The tick nearest to `near` that has these low 32 bits.
constexpr Tick widen(std::uint32_t low, Tick near) {
  return near + std::int32_t(low - std::uint32_t(near));
}

}  // namespace rb::protocol
