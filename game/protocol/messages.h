// Every message of a connection. A snapshot's content is in snapshot.h.
#pragma once

#include <variant>

#include "engine/core/bits.h"
#include "game/protocol/lobby.h"
#include "game/world/rules.h"

namespace rb::protocol {

using Token = std::array<std::uint8_t, 16>;
/// Counts a server's matches, and wraps. It tells what belongs to an earlier one.
using MatchNumber = std::uint8_t;

inline constexpr std::size_t max_map_part_bytes = 1024;
inline constexpr std::size_t max_inputs_per_message = 32;

// From the server.

/// The first message. With Hello and Disconnect, it starts the same in every version.
struct Challenge {
  int version = protocol_version;
  Token nonce{};
};
struct Disconnect {
  Reason reason = Reason::none;
  std::string detail;
};
struct Welcome {
  std::string server_name;
};
struct MatchStart {
  MatchNumber match = 0;
  Token map_digest{};  ///< Of the encoded map.
  std::size_t map_bytes = 0;
  std::string map_title;
  Rules rules;
};
struct MapPart {
  MatchNumber match = 0;
  Bytes bytes;
};
/// What follows it in the message is the snapshot.
struct SnapshotHead {
  MatchNumber match = 0;
};
struct Pause {
  bool paused = false;
};

// From the client.

struct Hello {
  int version = protocol_version;
  std::uint64_t tuning = 0;
  Identity identity;
  Token token{};  ///< The same on a rejoin, and known to nobody else.
  Token proof{};  ///< Of the password, for the challenge.
};
struct MapRequest {
  MatchNumber match = 0;
};
struct Ready {
  MatchNumber match = 0;
};
struct Inputs {
  MatchNumber match = 0;
  /// Ticks are cut to 32 bits; the receiver takes the nearest to its own.
  std::uint32_t snapshot_tick = 0;  ///< The newest that arrived.
  std::uint32_t last_tick = 0;      ///< The one that the last input advances.
  std::vector<Input> inputs;        ///< Of consecutive ticks: all that the server may lack.
};
struct Say {
  bool team_only = false;
  std::string text;
};
struct ChangeSide {
  SideRequest side = SideRequest::play;
};
struct LobbyCommand {
  std::string text;
};
/// A spectator's camera: a seat, or with no_seat a tile.
struct Watch {
  Seat seat = no_seat;
  int x = 0;
  int y = 0;
};

/// A message's position here is its number on the wire, so new ones go last.
using Message = std::variant<Challenge, Hello, Disconnect, Welcome, MatchStart, MapRequest, MapPart,
                             Ready, Inputs, SnapshotHead, Pause, ChatLine, VoteStatus, Say,
                             ChangeSide, Identity, LobbyCommand, Watch>;

void write_message(BitWriter& out, Message message);
Bytes encode(Message message);
/// Throws Error when it is cut short or out of range.
Message read_message(BitReader& in);

/// The tick nearest to `near` that has these low 32 bits.
constexpr Tick widen(std::uint32_t low, Tick near) {
  return near + std::int32_t(low - std::uint32_t(near));
}

}  // namespace rb::protocol
