#include "server/dedicated/agones.h"

#include <httplib.h>

#include <atomic>
#include <chrono>
#include <condition_variable>
#include <mutex>
#include <nlohmann/json.hpp>
#include <thread>

#include "server/dedicated/monitoring.h"

namespace rb::server {
namespace {

struct GameServerStatus {
  int port = 0;
  std::string state;
};

GameServerStatus parse_game_server(const std::string& body) {
  GameServerStatus parsed;
  try {
    const nlohmann::json status = nlohmann::json::parse(body).at("status");
    parsed.state = status.value("state", "");
    for (const nlohmann::json& port : status.value("ports", nlohmann::json::array())) {
      const int number = port.value("port", 0);
      if (number > 0 && number <= 65535 && (parsed.port == 0 || port.value("name", "") == "game"))
        parsed.port = number;
    }
  } catch (const nlohmann::json::exception&) {
    return parsed;
  }
  return parsed;
}

}  // namespace

bool AllocationTimer::is_over(const Config& config, bool allocated, int humans, double now) {
  had_humans_ |= humans > 0;
  if (humans > 0 || (!had_humans_ && !allocated)) {
    empty_since_.reset();
    return false;
  }
  if (!empty_since_) empty_since_ = now;
  return now - *empty_since_ >= (had_humans_ ? config.agones_empty_wait : config.agones_join_wait);
}

struct Agones::State {
  std::atomic<int> game_port = -1;
  std::atomic<bool> allocated = false;
  std::atomic<bool> listening = false;
  std::atomic<bool> had_humans = false;
  std::atomic<double> updated_at = 0;

  std::mutex mutex;  ///< Guards the next two.
  bool shutdown_wanted = false;
  bool shutdown_told = false;
  std::condition_variable_any changed;
  std::jthread thread;

  void read_status(httplib::Client& sidecar) {
    const httplib::Result result = sidecar.Get("/gameserver");
    // A sidecar that is starting answers with a server error.
    if (!result || result->status >= 500) return;
    const GameServerStatus status = parse_game_server(result->body);
    allocated = status.state == "Allocated";
    if (game_port < 0) game_port = status.port;
  }

  void call_sidecar(const std::stop_token& stop, int port, const Log& log) {
    using namespace std::chrono_literals;
    constexpr int rounds_per_status = 4;
    constexpr int rounds_per_health = 8;
    httplib::Client sidecar("127.0.0.1", port);
    sidecar.set_connection_timeout(1s);
    sidecar.set_read_timeout(1s);
    const auto post = [&](const std::string& path) {
      const httplib::Result result = sidecar.Post(path, "{}", "application/json");
      const bool taken = result && result->status == 200;
      if (taken && path != "/health") log.event("agones", "told Agones " + path, {{"call", path}});
      return taken;
    };
    bool ready = false;
    bool allocate_told = false;
    std::unique_lock lock(mutex);
    for (unsigned round = 0; !stop.stop_requested();) {
      const bool ending = shutdown_wanted;
      bool told = shutdown_told;
      lock.unlock();
      if (ending) {
        told = told || post("/shutdown");
      } else {
        if (game_port < 0 || round % rounds_per_status == 0) read_status(sidecar);
        // After a restart of the container, /ready would take back an allocation that stands.
        if (!ready && listening) ready = allocated || post("/ready");
        if (ready && had_humans && !allocate_told) allocate_told = post("/allocate");
      }
      lock.lock();
      shutdown_told = told;
      changed.notify_all();
      lock.unlock();
      const bool healthy = net::steady_seconds() - updated_at < hung_seconds;
      if (ready && round++ % rounds_per_health == 0 && healthy) post("/health");
      lock.lock();
      changed.wait_for(lock, stop, 250ms, [&] { return shutdown_wanted != ending; });
    }
  }
};

Agones::Agones(int sidecar_port, Log log) : state_(std::make_unique<State>()) {
  state_->thread = std::jthread(
      [state = state_.get(), sidecar_port, log = std::move(log)](const std::stop_token& stop) {
        state->call_sidecar(stop, sidecar_port, log);
      });
}

Agones::~Agones() = default;

std::optional<int> Agones::game_port() const {
  const int port = state_->game_port;
  return port < 0 ? std::nullopt : std::optional(port);
}

bool Agones::update(const Config& config, int humans, double now) {
  state_->updated_at = net::steady_seconds();
  state_->listening = true;
  const bool over = timer_.is_over(config, state_->allocated, humans, now);
  state_->had_humans = timer_.had_humans();
  return over;
}

void Agones::shut_down(double seconds) {
  std::unique_lock lock(state_->mutex);
  state_->shutdown_wanted = true;
  state_->changed.notify_all();
  state_->changed.wait_for(lock, std::chrono::duration<double>(seconds),
                           [&] { return state_->shutdown_told; });
}

}  // namespace rb::server
