#include "game/main/server_launcher.h"

#include <chrono>

#include "bots/brain/roster.h"
#include "bots/race/bot_run.h"
#include "engine/core/background_job.h"
#include "engine/core/error.h"
#include "engine/core/text.h"
#include "engine/net/crypto.h"
#include "engine/net/memory_network.h"
#include "engine/net/web_server.h"
#include "game/protocol/queries.h"
#include "server/host/server.h"
#include "server/match/bot_looks.h"

namespace rb::app {
namespace {

constexpr net::Address memory_address{net::loopback_host, protocol::default_port};
/// How long a stopping server keeps resending its goodbye to other players.
constexpr double goodbye_seconds = 0.5;
/// Those at one screen, who never take a bot's seat in a private match.
constexpr int most_local_players = 4;

void seat_lineup(server::Config& config, const MatchSetup& setup) {
  const bool teams = has_teams(setup.mode);
  config.agents.clear();
  config.human_team = teams ? Team::red : Team::none;
  for (const progress::LadderBot& bot : setup.lineup) {
    const Team team = bot.ally ? Team::red : Team::blue;
    config.lineup.push_back({bot.character, bot.skill, teams ? team : Team::none});
  }
}

server::Config match_config(server::Config config, const MatchSetup& setup,
                            const std::optional<Hosting>& hosting) {
  config.map = setup.map;
  config.mode = setup.mode;
  config.fill = setup.bots > 0 ? setup.bots + 1 : 0;
  config.skill = setup.skill;
  config.instagib = setup.instagib;
  config.friendly_fire = setup.friendly_fire;
  config.time_limit = setup.minutes * 60;
  if (setup.score_limit > 0) config.score_limit = setup.score_limit;
  for (const std::string& map : setup.rotation) config.rotation.push_back({map});
  config.auto_level = setup.auto_level;
  config.outbreak = setup.outbreak;
  // The setup page hides what a mode has no use for, so an earlier choice must not linger.
  if (has_walkers(setup.mode)) config.time_limit = 0;
  if (has_walkers(setup.mode) || is_race(setup.mode)) config.instagib = false;
  if (!has_teams(setup.mode)) config.friendly_fire = false;
  if (setup.endless) config.time_limit = config.score_limit = config.countdown = 0;
  if (!setup.lineup.empty()) seat_lineup(config, setup);
  if (hosting) {
    config.name = clean_text(hosting->name, protocol::max_server_name_bytes);
    config.password = hosting->password;
    config.max_players = hosting->max_players;
  } else {
    config.name = "Local match";
    config.idle_limit = 0;
    config.is_private = true;
    config.max_players =
        std::clamp(setup.bots + most_local_players, config.player_limit(), max_seats);
  }
  return config;
}

using Transports = std::vector<std::unique_ptr<net::Transport>>;

/// UDP and TCP get the same number, so that a host has only one to forward.
Transports listen_on_port(const server::Config& config, int port) {
  Transports both;
  both.push_back(net::listen_udp(net::resolve({config.bind, std::uint16_t(port)})));
  const std::uint16_t number = both.front()->local_address().port;
  both.push_back(net::listen_web({config.bind, number, config.site(), number}));
  return both;
}

/// Listens on the first free port of those that a search of the LAN asks, or else on any port.
Transports listen_on_lan(const server::Config& config) {
  for (int i = 0; i < protocol::lan_ports; ++i) {
    try {
      return listen_on_port(config, config.port == 0 ? 0 : config.port + i);
    } catch (const Error&) {
      continue;
    }
  }
  return listen_on_port(config, 0);
}

/// Tells any other players that the match is over. `now` is the time of the last update.
void say_goodbye(server::Server& running, double now) {
  const bool others = running.metrics().humans > 1;
  running.shut_down();
  const double began = net::steady_seconds();
  for (double passed = 0; others && passed < goodbye_seconds;
       passed = net::steady_seconds() - began) {
    running.transport().wait(running.update(now + passed), -1);
  }
}

class InProcessServer final : public LocalServer {
 public:
  InProcessServer(const server::Config& config, bool hosted, const server::Log& log,
                  std::vector<std::future<void>>& stopping)
      : stopping_(stopping) {
    Transports transports;
    if (hosted) {
      transports = listen_on_lan(config);
      hosted_port_ = transports.front()->local_address().port;
    }
    transports.push_back(network_.listen(memory_address));
    server_ = std::make_unique<server::Server>([config] { return config; }, std::move(transports),
                                               log, net::random_number());
  }

  ~InProcessServer() override {
    if (!has_threads()) return;  // Then nobody else can be in the match.
    stopping_.push_back(
        std::async(std::launch::async, [left = std::move(server_), now = now_]() mutable {
          const std::unique_ptr<server::Server> destroyed_here = std::move(left);
          say_goodbye(*destroyed_here, now);
        }));
  }

  void update(double now) override { server_->update(now_ = now); }
  std::string command(std::string_view line) override { return server_->run_command(line); }
  int human_count() const override { return int(server_->metrics().humans); }
  std::optional<float> auto_level() const override {
    const server::Config& config = server_->config();
    if (config.skill != server::auto_skill || config.fill == 0 || !config.lineup.empty()) return {};
    return server_->match_host().auto_level();
  }
  std::unique_ptr<net::Transport> dial(const net::Conditions& conditions) override {
    return network_.dial(conditions);
  }
  net::Address address() const override { return memory_address; }
  std::optional<std::uint16_t> hosted_port() const override { return hosted_port_; }
  bool serves_page() const override {
    return hosted_port_ && net::has_site(server_->config().site());
  }

 private:
  std::vector<std::future<void>>& stopping_;
  net::MemoryNetwork network_{net::random_number()};
  std::optional<std::uint16_t> hosted_port_;
  std::unique_ptr<server::Server> server_;
  double now_ = 0;
};

}  // namespace

std::unique_ptr<LocalServer> ServerLauncher::start(const MatchSetup& setup,
                                                   const std::optional<Hosting>& hosting) {
  std::erase_if(stopping_, [](const std::future<void>& stopped) {
    return stopped.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
  });
  return std::make_unique<InProcessServer>(match_config(defaults_, setup, hosting),
                                           hosting.has_value(), log_, stopping_);
}

Services ServerLauncher::services() {
  auto roster = std::make_shared<std::optional<brain::Roster>>();
  return {.start_local_server =
              [this](const MatchSetup& setup, const std::optional<Hosting>& hosting) {
                return start(setup, hosting);
              },
          .character_identity =
              [roster](std::string_view id) {
                if (!*roster) roster->emplace(brain::user_characters_folder());
                const brain::Character& character = (*roster)->character(id);
                return server::identity_of(character, character.names.front());
              },
          .find_bot_run = [](const std::shared_ptr<const Terrain>& course) -> BotRunSearch {
            return [search = std::make_shared<race::CourseSearch>(course)] {
              return search->step() ? std::nullopt : std::optional(search->best().inputs);
            };
          }};
}

}  // namespace rb::app
