// The connectionless texts of Quake 3 and dpmaster, and our own for remote administration.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "engine/core/bytes.h"
#include "game/protocol/version.h"

namespace rb::protocol {

inline constexpr std::string_view game_name = "Ropeburn";
inline constexpr std::uint16_t default_master_port = 27950;
/// A search of the LAN asks this many ports, from the default one up.
inline constexpr int lan_ports = 8;

/// A tool asks for a challenge, answers it with one sealed command, and gets sealed answers.
inline constexpr std::string_view admin_hello = "rbadmin hello ";
inline constexpr std::string_view admin_challenge = "rbadmin challenge ";
inline constexpr std::string_view admin_command = "rbadmin command ";
inline constexpr std::string_view admin_answer = "rbadmin answer ";
inline constexpr std::string_view admin_refusal = "rbadmin refused ";
/// Answers a resent command that is still being carried out.
inline constexpr std::string_view admin_working = "rbadmin working";
/// Each part of an answer starts with one of these.
enum class AnswerPart : std::uint8_t { more, done, failed };

using Info = std::map<std::string, std::string, std::less<>>;

/// Without what would end a value or a line of a reply.
std::string info_value(std::string_view text);
/// "\key\value\key\value".
std::string format_info(const Info& info);
/// The values are cleaned.
Info parse_info(std::string_view text);

/// What a server asks of a client's program, as its replies to queries tell.
struct Requirements {
  Version needed = oldest_version;  ///< By the match that it plays now.
  Version newest = oldest_version;
  std::uint64_t tuning = first_release_tuning;

  friend bool operator==(const Requirements&, const Requirements&) = default;
};
void add_requirements(const Requirements& requirements, Info& info);
/// Release 0.1 lists only `protocol`, so the rest defaults to what it had.
Requirements requirements_in(const Info& info);

/// A whole number from 0 to 9999; 0 when the key is missing or holds no number.
int number_in(const Info& info, std::string_view key);

/// The hosts and ports that follow "getserversResponse".
std::vector<std::pair<std::uint32_t, std::uint16_t>> parse_server_list(std::string_view list);

}  // namespace rb::protocol
