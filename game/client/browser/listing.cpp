#include "game/client/browser/listing.h"

#include <fmt/format.h>

#include <algorithm>

#include "engine/core/text.h"
#include "game/world/world.h"

namespace rb::client {
namespace {

bool passes(const ServerRow& row, const ServerFilter& filter) {
  const std::array known{true, row.lan, row.listed, row.favourite, row.recent};
  const std::string words = keyword(fmt::format("{} {} {}", row.name, row.map, row.address));
  // A master goes on naming a stopped server for a quarter of an hour.
  const bool stale = !row.answered && !row.favourite && !row.recent;
  return !stale && known[int(filter.source)] &&
         words.find(keyword(filter.text)) != std::string::npos &&
         (!filter.mode || (row.answered && row.mode == filter.mode)) &&
         !(filter.hide_empty && row.humans == 0) && !(filter.hide_full && row.full()) &&
         !(filter.hide_passworded && row.passworded) &&
         (filter.max_ping_ms == 0 || row.ping_ms <= filter.max_ping_ms);
}

std::pair<std::string, int> sort_key(const ServerRow& row, ServerColumn column) {
  if (column == ServerColumn::name) return {keyword(row.name), 0};
  if (column == ServerColumn::map) return {keyword(row.map), 0};
  const std::array numbers{int(row.mode), row.humans, row.bots, row.ping_ms};
  return {"", numbers[int(column) - int(ServerColumn::mode)]};
}

}  // namespace

std::string_view incompatibility(const protocol::Requirements& requirements) {
  if (requirements.needed > protocol::newest_version) return "needs a newer game";
  if (requirements.newest < protocol::oldest_version) return "older server";
  if (requirements.tuning != tuning_fingerprint()) return "other tuning";
  return {};
}

std::vector<ServerRow> arrange(std::span<const ServerRow> rows, const ServerFilter& filter,
                               ServerOrder order) {
  std::vector<ServerRow> shown;
  std::ranges::copy_if(rows, std::back_inserter(shown),
                       [&](const ServerRow& row) { return passes(row, filter); });
  std::ranges::stable_sort(shown, [&](const ServerRow& a, const ServerRow& b) {
    if (a.answered != b.answered) return a.answered;
    const auto first = sort_key(a, order.column);
    const auto second = sort_key(b, order.column);
    if (first == second) return a.ping_ms < b.ping_ms;
    return (first < second) != order.descending;
  });
  return shown;
}

std::optional<ServerRow> quick_join(std::span<const ServerRow> rows) {
  constexpr int ms_for_company = 80;
  constexpr int ms_per_human = 8;
  const auto appeal = [](const ServerRow& row) {
    return (row.humans > 0 ? ms_for_company : 0) + ms_per_human * std::min(row.humans, 8) -
           row.ping_ms;
  };
  std::optional<ServerRow> best;
  for (const ServerRow& row : rows) {
    if (!row.answered || !row.compatible || row.passworded || row.full()) continue;
    if (!best || appeal(row) > appeal(*best)) best = row;
  }
  return best;
}

}  // namespace rb::client
