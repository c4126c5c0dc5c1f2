#include "server/dedicated/dedicated.h"

#include <fmt/format.h>

#include <algorithm>
#include <atomic>
#include <chrono>
#include <cstdlib>
#include <deque>
#include <thread>

#include "engine/core/command_line.h"
#include "engine/core/error.h"
#include "engine/core/server_process.h"
#include "engine/net/combined_transport.h"
#include "engine/net/socket.h"
#include "engine/net/web_server.h"
#include "server/dedicated/agones.h"
#include "server/dedicated/console.h"
#include "server/dedicated/log_output.h"
#include "server/dedicated/monitoring.h"
#include "server/host/config_check.h"
#include "server/host/server.h"

namespace rb::server {
namespace {

// All in seconds.
constexpr double goodbye_wait = 0.5;
constexpr double sidecar_goodbye_wait = 2;
constexpr double log_flush_wait = 0.3;
/// For crawls and loads to notice that they are not wanted, once all that matters is stored.
constexpr double thread_end_wait = 0.3;
/// For all of the above, and a disk that does not answer.
constexpr double whole_exit_wait = 8;

/// Ends the process after that long, whatever it is still waiting for.
void exit_within(double seconds) {
  std::thread([seconds] {
    std::this_thread::sleep_for(std::chrono::duration<double>(seconds));
    std::_Exit(exit_done);
  }).detach();
}

std::unique_ptr<Agones> find_agones(const Log& log) {
  const char* port = std::getenv("AGONES_SDK_HTTP_PORT");
  if (port == nullptr || *port == '\0') return {};
  return std::make_unique<Agones>(net::parse_endpoint(fmt::format("localhost:{}", port), 0).port,
                                  log);
}

/// Under the Passthrough policy only the sidecar knows the port. One that the host chose wins.
int choose_port(const Config& config, const Agones* agones, const Log& log) {
  if (agones == nullptr || (!config.port_is_default && config.port != 0)) return config.port;
  log.info("asking Agones for the port");
  const double gives_up_at = net::steady_seconds() + (config.port_is_default ? 60 : 3);
  while (!agones->game_port() && !stop_signalled() && net::steady_seconds() < gives_up_at)
    net::wait_readable({}, 0.02);
  if (const int port = agones->game_port().value_or(0); port > 0) return port;
  if (stop_signalled()) return 0;
  if (!agones->game_port() && config.port_is_default)
    throw Error("the Agones sidecar did not answer in a minute, so the port is unknown");
  log.warn("Agones named no port");
  return config.port;
}

/// A server that can store nothing still serves, but its host should hear of it at once.
void warn_of_storage(const Config& config, const Log& log) {
  try {
    check_storage(config);
  } catch (const Error& error) {
    log.warn(error.what());
  }
}

/// Runs the console's next commands. A script may send thousands, so they are taken only as fast as
/// they are done, and for a few milliseconds at a time.
void run_typed_commands(Server& server, Console& console, std::deque<std::string>& typed) {
  constexpr double longest_turn = 0.004;
  if (typed.empty()) std::ranges::move(console.read_lines(), std::back_inserter(typed));
  const double ends_at = net::steady_seconds() + longest_turn;
  while (!typed.empty() && server.running() && !server.commands_waiting() &&
         net::steady_seconds() < ends_at) {
    server.command(typed.front());
    typed.pop_front();
  }
}

void run_until_stopped(Server& server, const LogOutput& output, Monitoring* monitoring,
                       Agones* agones) {
  Console console;
  std::deque<std::string> typed;
  while (server.running() && !stop_signalled()) {
    if (take_reload_signal()) server.command("reload");
    run_typed_commands(server, console, typed);
    const double now = net::steady_seconds();
    const double wakes_at = now + server.update(now);
    if (monitoring != nullptr) {
      Metrics metrics = server.metrics();
      metrics.dropped_log_lines = output.dropped_lines();
      monitoring->report(metrics);
    }
    if (agones != nullptr && agones->update(server.config(), server.metrics().humans, now)) {
      // It stays until Kubernetes ends it, since a container that exits is started again.
      server.close();
      agones->shut_down(0);
    }
    const double sleep_seconds = wakes_at - net::steady_seconds();
    // Nothing that arrives is of use before the next tick, and waking for each packet is costly.
    if (wakes_at - now <= tick_seconds) {
      net::wait_readable({}, sleep_seconds);
    } else if (!stop_signalled() && server.running() && typed.empty()) {
      server.transport().wait(sleep_seconds, console.descriptor());
    }
  }
}

void stop_serving(Server& server, Agones* agones) {
  const double goodbyes_end =
      net::steady_seconds() + (server.metrics().humans > 0 ? goodbye_wait : 0);
  server.shut_down();
  if (agones != nullptr) agones->shut_down(0);
  while (net::steady_seconds() < goodbyes_end)
    server.transport().wait(server.update(net::steady_seconds()), -1);
  server.finish_writing();
  if (agones != nullptr) agones->shut_down(sidecar_goodbye_wait);
}

std::unique_ptr<net::Transport> listen_for_browsers(const Config& config, std::uint16_t game_port,
                                                    const Log& log) {
  const auto is_proxy = [ranges = config.web_proxies](net::Host host) {
    return std::ranges::any_of(ranges, [&](AddressRange range) { return range.contains(host); });
  };
  auto transport = net::listen_web(
      {config.web_address(), std::uint16_t(config.web_port), config.site(), game_port, is_proxy});
  const std::string& host = config.web_address();
  const std::string link =
      fmt::format("http://{}:{}/", host.find(':') == std::string::npos ? host : '[' + host + ']',
                  transport->local_address().port);
  log.event("web", "serving the web on " + link, {{"link", link}});
  if (!net::has_site(config.site())) {
    log.warn(
        fmt::format("{} has no site, so browsers can only join from a copy on another host; "
                    "tools/build --web makes one, and 'web_root' names its folder",
                    config.site().string()));
  }
  return transport;
}

/// The sidecar does not say which port policy is in force. Under `Dynamic`, which release 0.1's
/// manifest has, players come to the default port and not to the one that it names.
std::unique_ptr<net::Transport> listen_for_players(const Config& config, int port, const Log& log) {
  const auto listen_on = [&](int number) {
    return net::listen_udp(net::resolve({config.bind, std::uint16_t(number)}));
  };
  std::vector<std::unique_ptr<net::Transport>> transports;
  transports.push_back(listen_on(port));
  if (config.port_is_default && port != config.port) {
    try {
      transports.push_back(listen_on(config.port));
      log.info(fmt::format("the default port, {}, is open too", config.port));
    } catch (const Error& error) {
      log.info(fmt::format("the default port, {}, is not open: {}", config.port, error.what()));
    }
  }
  if (config.web_port >= 0)
    transports.push_back(listen_for_browsers(config, transports[0]->local_address().port, log));
  return net::combine(std::move(transports));
}

}  // namespace

int run_dedicated(const std::function<Config()>& settings) {
  catch_signals();
  const Config config = settings();
  const LogOutput output(standard_output, config.log_json);
  const Log log = output.log();
  try {
    const std::unique_ptr<Agones> agones = find_agones(log);
    auto transport = listen_for_players(config, choose_port(config, agones.get(), log), log);
    const auto monitoring = config.http_port >= 0
                                ? std::make_unique<Monitoring>(config.http_bind, config.http_port)
                                : nullptr;
    // The file is read once for the start, since it may be a pipe, and again for each reload.
    const auto configure = [config, settings, first = std::make_shared<std::atomic<bool>>(true)] {
      Config read = first->exchange(false) ? config : settings();
      if (read.bind != config.bind || read.http_bind != config.http_bind) check_addresses(read);
      read.threaded = true;
      return read;
    };
    Server server(configure, std::move(transport), log, net::random_number());
    warn_of_storage(config, log);
    if (monitoring)
      log.info(fmt::format("serving HTTP on {}:{}", config.http_bind, monitoring->port()));
    const std::string address = net::address_text(server.transport().local_address());
    output.write_bare(
        {Log::Level::info, "listening", "listening on " + address, {{"address", address}}});

    run_until_stopped(server, output, monitoring.get(), agones.get());
    exit_within(whole_exit_wait);
    stop_serving(server, agones.get());
    log.info("stopped");
    output.flush(log_flush_wait);
    // Agents are given their own time to end.
    if (config.agents.empty()) exit_within(thread_end_wait);
  } catch (const Error&) {
    output.flush(log_flush_wait);
    throw;
  }
  return exit_done;
}

}  // namespace rb::server
