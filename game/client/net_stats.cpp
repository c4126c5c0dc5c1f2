#include "game/client/net_stats.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

namespace rb::client {

void NetStats::count_correction(float tiles) {
  current.correction = std::max(current.correction, tiles);
  const float steps =
      std::min(std::ceil(tiles / correction_step), float(corrections_by_size.size() - 1));
  if (steps > 0) ++corrections_by_size[std::size_t(steps)];
}

float NetStats::correction_within(double share) const {
  double left = share * double(std::reduce(corrections_by_size.begin(), corrections_by_size.end()));
  std::size_t steps = 0;
  while (left > 0 && steps + 1 < corrections_by_size.size())
    left -= double(corrections_by_size[++steps]);
  return float(steps) * correction_step;
}

void NetStats::close_sample(const net::Traffic& total) {
  constexpr std::size_t samples_per_second = 10;
  current.ping_ms = ping_ms;
  current.bytes_down = int(total.bytes_in - traffic.bytes_in);
  current.bytes_up = int(total.bytes_out - traffic.bytes_out);
  traffic = total;
  if (history.size() == history_length) history.erase(history.begin());
  history.push_back(std::exchange(current, {}));

  NetSample second;
  for (const NetSample& sample :
       std::span(history).last(std::min(history.size(), samples_per_second))) {
    second.snapshots += sample.snapshots;
    second.lost += sample.lost;
    second.bytes_down += sample.bytes_down;
    second.bytes_up += sample.bytes_up;
    second.corrections += sample.corrections;
  }
  loss_percent = 100 * float(second.lost) / float(std::max(second.lost + second.snapshots, 1));
  bytes_down_per_second = float(second.bytes_down);
  bytes_up_per_second = float(second.bytes_up);
  corrections_per_second = float(second.corrections);
}

}  // namespace rb::client
