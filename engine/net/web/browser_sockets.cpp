// The browser's own WebSockets.
#include <emscripten/emscripten.h>
#include <emscripten/websocket.h>
#include <fmt/format.h>

#include <deque>
#include <set>

#include "engine/core/error.h"
#include "engine/net/websocket_transport.h"

namespace rb::net {
namespace {

class BrowserSockets final : public WebSockets {
 public:
  explicit BrowserSockets(std::string link) : link_(std::move(link)) {}
  BrowserSockets(const BrowserSockets&) = delete;
  BrowserSockets& operator=(const BrowserSockets&) = delete;
  ~BrowserSockets() override {
    while (!open_.empty()) close(*open_.begin());
  }

  Peer open(Address /*to*/) override {
    EmscriptenWebSocketCreateAttributes attributes{link_.c_str(), nullptr, false};
    const EMSCRIPTEN_WEBSOCKET_T socket = emscripten_websocket_new(&attributes);
    emscripten_websocket_set_onopen_callback(socket, this, note<Arrival::Kind::connected>);
    emscripten_websocket_set_onclose_callback(socket, this, note<Arrival::Kind::disconnected>);
    emscripten_websocket_set_onmessage_callback(socket, this, note<Arrival::Kind::message>);
    return *open_.insert(Peer(socket)).first;
  }

  void send(Frames frames) override {
    constexpr unsigned short is_open = 1;
    for (auto& [peer, frame] : frames) {
      unsigned short state = 0;
      emscripten_websocket_get_ready_state(int(peer), &state);
      if (state == is_open) emscripten_websocket_send_binary(int(peer), frame.data(), frame.size());
    }
  }

  void close(Peer peer) override {
    constexpr unsigned short normal_closure = 1000;
    if (open_.erase(peer) == 0) return;
    emscripten_websocket_close(int(peer), normal_closure, nullptr);
    emscripten_websocket_delete(int(peer));
  }

  std::optional<Arrival> poll() override {
    if (arrivals_.empty()) return {};
    Arrival arrival = std::move(arrivals_.front());
    arrivals_.pop_front();
    return arrival;
  }

  Address local_address() const override { return {}; }

 private:
  template <Arrival::Kind Kind, class Event>
  static bool note(int /*type*/, const Event* event, void* self) {
    Arrival arrival{Kind, Peer(event->socket)};
    if constexpr (Kind == Arrival::Kind::message)
      arrival.bytes.assign(event->data, event->data + event->numBytes);
    static_cast<BrowserSockets*>(self)->arrivals_.push_back(std::move(arrival));
    return true;
  }

  std::string link_;
  std::set<Peer> open_;
  std::deque<Arrival> arrivals_;
};

}  // namespace

std::unique_ptr<Transport> dial(const Endpoint& server, const Conditions& /*conditions*/) {
  const bool secure_page = EM_ASM_INT({ return location.protocol == "https:"; }) != 0;
  const bool secure = server.secure || (secure_page && server.kind == Endpoint::Kind::plain);
  const std::string link = fmt::format("{}://{}:{}{}{}", secure ? "wss" : "ws", server.host,
                                       server.port, server.folder, websocket_name);
  if (secure_page && !secure)
    throw Error("a page on https: may only join servers on https:; open the server's own link");
  // The browser's constructor throws for a link that it cannot read, which would end the game.
  if (EM_ASM_INT({ return URL.canParse(UTF8ToString($0)); }, link.c_str()) == 0)
    throw Error("the browser cannot read that address");
  return over_websockets(std::make_unique<BrowserSockets>(link));
}

}  // namespace rb::net
