#include "server/host/admission.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "engine/core/text.h"

namespace rb::server {

std::optional<protocol::Disconnect> Admission::refusal(net::Address from,
                                                       bool knows_reserved_password) const {
  if (auto banned = parts_.ban_refusal(from.host)) return banned;
  const Config& config = parts_.config;
  const int humans = int(parts_.gateway.client_count());
  if (humans >= config.player_limit()) return {{protocol::Reason::full}};
  const auto covers = [&](const AddressRange& range) { return range.contains(from.host); };
  if (humans < config.public_limit() || knows_reserved_password ||
      std::ranges::any_of(config.reserved_for, covers)) {
    return {};
  }
  return {{protocol::Reason::full, "The seats that are left are reserved."}};
}

void Admission::note_refusal(net::Address from, std::string_view name,
                             const protocol::Disconnect& why, double now) {
  using enum protocol::Reason;
  constexpr std::array counted_apart{version, full, password, banned, shutdown};
  static_assert(counted_apart.size() + 1 == refusal_names.size());
  const auto kind =
      std::size_t(std::ranges::find(counted_apart, why.reason) - counted_apart.begin());
  ++metrics_.refusals[kind];
  if (!lines_.allows(from.host, now)) {
    ++unlogged_;
    return;
  }
  const std::string address = net::address_text(from);
  const std::string told(trimmed(fmt::format("{} {}", protocol::explain(why.reason), why.detail)));
  const std::uint64_t skipped = std::exchange(unlogged_, 0);
  parts_.log.event(
      "refusal",
      fmt::format("refused {} as '{}' ({}): {}{}", address, name, refusal_names[kind], told,
                  skipped > 0 ? fmt::format(" ({} earlier refusals are not logged)", skipped) : ""),
      {{"address", address},
       {"name", std::string(name)},
       {"reason", std::string(refusal_names[kind])}});
}

}  // namespace rb::server
