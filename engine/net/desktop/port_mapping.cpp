#include "engine/net/port_mapping.h"

#include <fmt/format.h>
#include <miniupnpc/miniupnpc.h>
#include <miniupnpc/upnpcommands.h>

#include <array>
#include <condition_variable>
#include <set>

#include "engine/core/error.h"
#include "engine/net/desktop/enet_library.h"

namespace rb::net {
namespace {

constexpr int search_milliseconds = 2000;
constexpr const char* lease_seconds = "3600";
constexpr std::chrono::minutes renewal_interval{20};
// Error codes of UPnP.
constexpr int port_is_taken = 718;
constexpr int only_permanent_leases = 725;

/// Whether the address is one that only a private network, or a provider's, can have.
bool is_private(Host host) {
  return host >> 24 == 0 || host >> 24 == 10 || host >> 20 == 0xAC1 || host >> 16 == 0xC0A8 ||
         host >> 22 == 0x191;
}

/// It closes the ports that it has opened. Its members throw Error, with a whole sentence.
class Router {
 public:
  explicit Router(std::uint16_t port) : port_(std::to_string(port)) {}
  Router(const Router&) = delete;
  Router& operator=(const Router&) = delete;
  ~Router() {
    for (const char* protocol : opened_)
      UPNP_DeletePortMapping(urls_.controlURL, service(), port_.c_str(), protocol, nullptr);
    FreeUPNPUrls(&urls_);
  }

  /// Returns its address on the internet.
  Host find() {
    start_enet();
    UPNPDev* devices = upnpDiscover(search_milliseconds, nullptr, "", 0, 0, 2, nullptr);
#if MINIUPNPC_API_VERSION < 18
    UPNP_GetValidIGD(devices, &urls_, &description_, lan_host_.data(), int(lan_host_.size()));
#else
    UPNP_GetValidIGD(devices, &urls_, &description_, lan_host_.data(), int(lan_host_.size()),
                     nullptr, 0);
#endif
    freeUPNPDevlist(devices);
    if (urls_.controlURL == nullptr || *service() == '\0')
      throw Error("No router answered. UPnP may be switched off in yours.");
    std::array<char, 64> outside{};
    UPNP_GetExternalIPAddress(urls_.controlURL, service(), outside.data());
    const Host host = parse_host(outside.data()).value_or(any_host);
    if (is_private(host)) {
      throw Error(
          "Your router has no address of its own on the internet. It is behind another, "
          "which may be your provider's.");
    }
    return host;
  }

  void open(const char* protocol) {
    const auto ask = [&](const char* lease) {
      return UPNP_AddPortMapping(urls_.controlURL, service(), port_.c_str(), port_.c_str(),
                                 lan_host_.data(), "Ropeburn", protocol, nullptr, lease);
    };
    int answer = ask(lease_seconds);
    if (answer == only_permanent_leases) answer = ask("0");
    if (answer == port_is_taken) throw Error("Your router forwards this port to another machine.");
    if (answer != UPNPCOMMAND_SUCCESS)
      throw Error(fmt::format("Your router refused, with error {}.", answer));
    opened_.insert(protocol);
  }

 private:
  const char* service() const { return description_.first.servicetype; }

  std::string port_;
  UPNPUrls urls_{};
  IGDdatas description_{};
  std::array<char, 64> lan_host_{};
  std::set<const char*> opened_;
};

void keep_forwarded(std::uint16_t port, const std::stop_token& stop,
                    const std::function<void(PortMapping::Status)>& report) {
  using State = PortMapping::Status::State;
  Host internet_host = any_host;
  try {
    Router router(port);
    internet_host = router.find();
    std::mutex mutex;
    std::unique_lock lock(mutex);
    while (!stop.stop_requested()) {
      for (const char* protocol : {"UDP", "TCP"}) router.open(protocol);
      report({State::open, internet_host});
      std::condition_variable_any().wait_for(lock, stop, renewal_interval, [] { return false; });
    }
  } catch (const Error& error) {
    report({State::failed, internet_host, error.what()});
  }
}

}  // namespace

PortMapping::PortMapping(std::uint16_t port)
    : job_([port, shared = shared_](const std::stop_token& stop) {
        keep_forwarded(port, stop, [&](Status status) {
          const std::lock_guard lock(shared->mutex);
          shared->status = std::move(status);
        });
        return JobState::done;
      }) {}

}  // namespace rb::net
