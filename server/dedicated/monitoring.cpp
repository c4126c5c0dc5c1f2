#include "server/dedicated/monitoring.h"

#include <fmt/format.h>
#include <httplib.h>

#include <atomic>
#include <mutex>
#include <thread>

#include "engine/core/error.h"
#include "engine/core/text.h"
#include "engine/net/desktop/socket_setup.h"

namespace rb::server {
namespace {

using namespace std::chrono_literals;

/// The latest metrics, handed from the server's loop to other threads.
class SharedMetrics {
 public:
  void update(const Metrics& metrics) {
    const std::lock_guard lock(mutex_);
    metrics_ = metrics;
    updated_at_ = net::steady_seconds();
  }
  Metrics metrics() const {
    const std::lock_guard lock(mutex_);
    return metrics_;
  }
  bool healthy() const { return net::steady_seconds() - updated_at_ < hung_seconds; }

 private:
  mutable std::mutex mutex_;
  Metrics metrics_;
  std::atomic<double> updated_at_ = net::steady_seconds();
};

}  // namespace

struct Monitoring::State {
  SharedMetrics shared;
  httplib::Server http;
  int port = 0;
  std::jthread thread;
};

Monitoring::Monitoring(const std::string& host, int port) : state_(std::make_unique<State>()) {
  httplib::Server& http = state_->http;
  http.new_task_queue = [] { return new httplib::ThreadPool(2); };
  http.set_keep_alive_max_count(1)
      .set_keep_alive_timeout(1)
      .set_read_timeout(1s)
      .set_payload_max_length(0);
  // The library would set SO_REUSEPORT, which lets two servers share the port unnoticed.
  http.set_socket_options([](auto socket) { net::prepare_listening_socket(int(socket)); });
  const SharedMetrics& shared = state_->shared;
  http.Get("/healthz", [&shared](const httplib::Request&, httplib::Response& response) {
    response.status = shared.healthy() ? 200 : 503;
    response.set_content(response.status == 200 ? "ok\n" : "the game loop has stalled\n",
                         "text/plain");
  });
  http.Get("/metrics", [&shared](const httplib::Request&, httplib::Response& response) {
    response.set_content(metrics_text(shared.metrics()), "text/plain; version=0.0.4");
  });
  state_->port = port == 0                       ? http.bind_to_any_port(host)
                 : http.bind_to_port(host, port) ? port
                                                 : -1;
  if (state_->port < 0) {
    throw Error(fmt::format(
        "cannot serve HTTP on {}:{}: the port is in use, or the address is not this machine's",
        clean_text(host), port));
  }
  state_->thread = std::jthread([&http] { http.listen_after_bind(); });
  // A stop that came before it runs would be lost, and the destructor would then wait for ever.
  while (!http.is_running()) std::this_thread::sleep_for(1ms);
}

Monitoring::~Monitoring() { state_->http.stop(); }
int Monitoring::port() const { return state_->port; }
void Monitoring::report(const Metrics& metrics) { state_->shared.update(metrics); }

}  // namespace rb::server
