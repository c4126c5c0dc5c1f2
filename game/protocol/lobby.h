// What players and a server's lobby say to each other, beside the match itself.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "game/world/state.h"

namespace rb::protocol {

inline constexpr std::uint16_t default_port = 27860;

/// Longer text is cut, and all text is cleaned, by whoever sends and again by whoever receives it.
inline constexpr std::size_t max_chat_bytes = 200;
inline constexpr std::size_t max_command_bytes = 300;
inline constexpr std::size_t max_notice_bytes = 1000;
inline constexpr std::size_t max_server_name_bytes = 64;

/// Why a connection was refused or ended.
enum class Reason : std::uint8_t {
  none,
  version,
  full,
  password,  ///< Missing or wrong.
  banned,
  kicked,
  shutdown,
  flooding,
  malformed,
  replaced,  ///< The same player connected again.
  left,
  timed_out,
  unreachable,  ///< No such host, or it never answered.
};

/// A sentence for the player, such as "The server is full."
std::string_view explain(Reason reason);

struct ChatLine {
  enum class Kind : std::uint8_t { all, team, notice };
  Kind kind = Kind::notice;
  Seat seat = no_seat;  ///< Of the speaker; no_seat for the server.
  Team team = Team::none;
  std::string name;
  std::string text;

  friend bool operator==(const ChatLine&, const ChatLine&) = default;
};

struct VoteStatus {
  bool open = false;
  std::string question;
  std::string caller;
  int yes = 0;
  int no = 0;
  int needed = 0;
  int seconds_left = 0;  ///< When it was sent; a Session counts it down.

  friend bool operator==(const VoteStatus&, const VoteStatus&) = default;
};

enum class SideRequest : std::uint8_t { play, red, blue, spectate };

/// A rematch and three other maps.
inline constexpr int max_next_match_options = 4;
inline constexpr int no_option = -1;

struct NextMatchOption {
  std::string title;  ///< Of the map.
  bool rematch = false;
  int votes = 0;

  friend bool operator==(const NextMatchOption&, const NextMatchOption&) = default;
};

/// The vote on the results screen. The server sends it whenever it changes.
struct NextMatchVote {
  bool open = false;
  std::vector<NextMatchOption> options;  ///< Empty where the host allows no such votes.
  int leading = no_option;               ///< The option that would be played now.
  int ready = 0;
  int needed = 0;  ///< The results end early when this many are ready.

  friend bool operator==(const NextMatchVote&, const NextMatchVote&) = default;
};

/// One player's part in that vote.
struct NextMatchChoice {
  int option = no_option;
  bool ready = false;

  friend bool operator==(const NextMatchChoice&, const NextMatchChoice&) = default;
};

}  // namespace rb::protocol
