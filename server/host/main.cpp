// ropeburn-server: flags, signals and the loop around a Server.
#include <fcntl.h>
#include <fmt/format.h>
#include <unistd.h>

#include <atomic>
#include <csignal>
#include <cstdlib>
#include <functional>

#include "bots/brain/roster.h"
#include "engine/core/command_line.h"
#include "engine/core/error.h"
#include "engine/core/text.h"
#include "engine/net/socket.h"
#include "server/agent/process_agent.h"
#include "server/host/console.h"
#include "server/host/monitoring.h"
#include "server/host/server.h"

namespace rb::server {
namespace {

std::atomic<bool> stop_asked = false;
std::atomic<bool> reload_asked = false;

struct Flags {
  std::string file;
  bool check = false;
  std::string mode{mode_name(default_mode)};
  std::string skill = "auto";
  Config values;
};

void declare(CommandLine& program, Flags& flags) {
  Config& values = flags.values;
  program.option("--config", flags.file, "A TOML file; flags override it");
  program.flag("--check-config", flags.check, "Check the settings and every map, and exit");
  program.option("--bind", values.bind, "The address to listen on");
  program.option("--port", values.port, 0, 65535, "0 picks a free one");
  program.option("--name", values.name, "As players see it");
  program.option("--map", values.map, "A Tiled map, or a stock map's name");
  program.option("--mode", flags.mode, mode_list());
  program.flag("--instagib", values.instagib, "Railguns only, and every hit kills");
  program.flag("--friendly-fire", values.friendly_fire, "Team-mates can hurt each other");
  program.option("--fill", values.fill, 0, max_seats, "Bots top the match up to this many");
  program.option("--skill", flags.skill, "Of the bots: 1 to 5, or auto");
  program.option("--agent", values.agents, "Seat a program as one more bot: COMMAND");
  program.option("--max-players", values.max_players, 1, max_seats,
                 "16, or --fill if that is more");
  program.option("--score-limit", values.score_limit, 0, 100'000,
                 "0 for none; by default the mode's own");
  program.option("--time-limit", values.time_limit, 0, 86'400, "In seconds; 0 for none");
  program.option("--idle-limit", values.idle_limit, 0, 86'400,
                 "Seconds until an idle player spectates");
  program.flag("--record", values.record, "Write a replay of each match");
  program.option("--http-port", values.http_port, 0, 65535, "Serve /healthz and /metrics");
}

Config configure(const CommandLine& program, const Flags& flags) {
  Config config = program.given("--config") ? read_config(flags.file) : Config{};
  const auto take = [&](const char* flag, auto member) {
    if (program.given(flag)) config.*member = flags.values.*member;
  };
  take("--bind", &Config::bind);
  take("--port", &Config::port);
  take("--name", &Config::name);
  take("--map", &Config::map);
  take("--instagib", &Config::instagib);
  take("--friendly-fire", &Config::friendly_fire);
  take("--fill", &Config::fill);
  take("--agent", &Config::agents);
  take("--max-players", &Config::max_players);
  take("--score-limit", &Config::score_limit);
  take("--time-limit", &Config::time_limit);
  take("--idle-limit", &Config::idle_limit);
  take("--record", &Config::record);
  take("--http-port", &Config::http_port);
  if (program.given("--mode")) config.mode = parse_mode(flags.mode);
  if (program.given("--skill")) config.skill = parse_skill(flags.skill);
  config.name = clean_text(config.name, protocol::max_server_name_bytes);
  // Passwords are not flags, because every user of the machine can read a command line.
  if (const char* password = std::getenv("ROPEBURN_PASSWORD")) config.password = password;
  if (const char* password = std::getenv("ROPEBURN_ADMIN_PASSWORD"))
    config.admin_password = password;
  return config;
}

int check(const Config& config) {
  const brain::Roster roster(brain::user_characters_folder());
  if (!roster.problems().empty()) throw Error(roster.problems().front());
  for (const std::string& id : config.characters) roster.character(id);
  check_agent_commands(config.agents);
  if (!config.map.empty()) load_hosted_map(config.map, config.mode);
  for (const RotationEntry& entry : rotation_of(config))
    load_hosted_map(entry.map, entry.mode.value_or(config.mode));
  fmt::print("The settings are valid.\n");
  return exit_done;
}

void prepare_process() {
  // With a standard stream closed, a socket would take its number.
  int spare = 0;
  while ((spare = open("/dev/null", O_RDWR)) >= 0 && spare <= STDERR_FILENO) {
  }
  close(spare);
  for (const int number : {SIGINT, SIGTERM}) std::signal(number, [](int) { stop_asked = true; });
  std::signal(SIGHUP, [](int) { reload_asked = true; });
  for (const int number : {SIGPIPE, SIGTTIN, SIGXFSZ}) std::signal(number, SIG_IGN);
}

int serve(const std::function<Config()>& settings) {
  constexpr double disconnect_seconds = 0.5;
  prepare_process();
  const Config config = settings();
  const Log log = Log::to_standard_output();
  auto transport = net::listen_udp(net::resolve({config.bind, std::uint16_t(config.port)}));
  std::optional<Monitoring> monitoring;
  if (config.http_port >= 0) monitoring.emplace(config.http_bind, config.http_port);
  Server server(settings, std::move(transport), log, net::random_number());
  if (monitoring)
    log.info(fmt::format("serving HTTP on {}:{}", config.http_bind, monitoring->port()));
  std::optional<Agones> agones;
  if (const char* port = std::getenv("AGONES_SDK_HTTP_PORT"); port != nullptr && *port != '\0') {
    agones.emplace(net::parse_endpoint(fmt::format("localhost:{}", port), 0).port, log);
  }
  const std::string ready =
      fmt::format("listening on {}\n", net::address_text(server.transport().local_address()));
  std::fputs(ready.c_str(), stdout);
  std::fflush(stdout);

  Console console;
  while (server.running() && !stop_asked) {
    if (reload_asked.exchange(false)) server.command("reload");
    for (const std::string& line : console.read_lines()) server.command(line);
    const double now = net::steady_seconds();
    const double wakes_at = now + server.update(now);
    if (monitoring) monitoring->report(server.metrics());
    if (agones) agones->report(server.metrics());
    const double sleep_seconds = wakes_at - net::steady_seconds();
    // Nothing that arrives is of use before the next tick, and waking for each packet is costly.
    if (wakes_at - now <= tick_seconds) {
      net::wait_readable({}, sleep_seconds);
    } else if (!stop_asked) {
      server.transport().wait(sleep_seconds, console.descriptor());
    }
  }
  const double exits_at =
      net::steady_seconds() + (server.metrics().humans > 0 ? disconnect_seconds : 0);
  server.shut_down();
  while (net::steady_seconds() < exits_at)
    server.transport().wait(server.update(net::steady_seconds()), -1);
  log.info("stopped");
  return exit_done;
}

}  // namespace
}  // namespace rb::server

int main(int argc, char** argv) {
  using namespace rb::server;
  rb::CommandLine program("ropeburn-server", "The dedicated server of Ropeburn.");
  Flags flags;
  declare(program, flags);
  const auto settings = [&] { return configure(program, flags); };
  program.action([&] { return flags.check ? check(settings()) : serve(settings); });
  return program.run(argc, argv);
}
