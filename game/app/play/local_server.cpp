#include "game/app/play/local_server.h"

#include <fmt/format.h>

#include "engine/core/error.h"
#include "engine/core/folders.h"
#include "engine/core/text.h"
#include "engine/net/socket.h"
#include "game/protocol/lobby.h"
#include "game/protocol/queries.h"

namespace rb::app {
namespace {

/// One that a search of the LAN asks, or with all of those taken 0, for any.
int free_lan_port() {
  for (int port = protocol::default_port; port < protocol::default_port + protocol::lan_ports;
       ++port) {
    try {
      return net::Socket({net::any_host, std::uint16_t(port)}).local_address().port;
    } catch (const Error&) {
      continue;
    }
  }
  return 0;
}

ChildOptions server_options(const MatchSetup& setup, const std::optional<Hosting>& hosting) {
  ChildOptions options{.environment = {{"ROPEBURN_PASSWORD", hosting ? hosting->password : ""},
                                       {"AGONES_SDK_HTTP_PORT", ""}},
                       .piped_input = true};
  const auto flag = [&](std::string_view name, const auto& value) {
    options.arguments.push_back(fmt::format("--{}={}", name, value));
  };
  flag("bind", hosting ? "0.0.0.0" : "127.0.0.1");
  flag("port", hosting ? free_lan_port() : 0);
  flag("name", hosting ? hosting->name : "Local match");
  if (!setup.map.empty()) flag("map", setup.map);
  flag("mode", mode_name(setup.mode));
  flag("fill", setup.bots > 0 ? setup.bots + 1 : 0);
  flag("skill", setup.skill == 0 ? "auto" : std::to_string(setup.skill));
  flag("time-limit", setup.minutes * 60);
  if (setup.score_limit > 0) flag("score-limit", setup.score_limit);
  if (setup.instagib) options.arguments.emplace_back("--instagib");
  if (setup.friendly_fire) options.arguments.emplace_back("--friendly-fire");
  hosting ? flag("max-players", hosting->max_players) : flag("idle-limit", 0);
  return options;
}

}  // namespace

LocalServer::LocalServer(const MatchSetup& setup, const std::optional<Hosting>& hosting)
    : process_(program_folder() / "ropeburn-server", server_options(setup, hosting)) {}

std::vector<std::string> LocalServer::update() {
  std::vector<std::string> logged;
  while (const std::optional<std::string> line = process_.read_line()) {
    if (const std::size_t level_end = line->find(": "); level_end != std::string::npos)
      logged.push_back(line->substr(level_end + 2));
    if (!port_ && line->starts_with("listening on "))
      port_ = int(parse_number(line->substr(line->rfind(':') + 1)).value_or(0));
  }
  if (const std::optional<int> status = process_.wait()) {
    const std::string words =
        clean_text(trimmed(process_.read_all(ChildProcess::Stream::errors)), 600);
    throw Error(words.empty() ? fmt::format("The server stopped with status {}.", *status) : words);
  }
  return logged;
}

}  // namespace rb::app
