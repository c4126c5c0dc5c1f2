#include "game/protocol/walker_codec.h"

#include <algorithm>

#include "game/protocol/snapshot.h"

namespace rb::protocol {
namespace {

constexpr float walker_steps_per_tile = 16;
constexpr int lowest_walker_step = -1024;
constexpr int highest_walker_step = 31743;
constexpr int wire_walkers = 384;
constexpr int oldest_turn_ticks = 126;
/// A walker that has gone further than this in a tick was teleported.
constexpr float longest_stride = 1.5F;
/// When a turn is lost, its walkers carry on as they were going for this long.
constexpr int longest_guess_ticks = 6;

static_assert(max_walkers == wire_walkers, "more walkers need a new version");
static_assert(walker_delay_ticks == (walker_turns - 1) * ticks_per_snapshot);

// The bits of PackedWalker::looks. A civilian is never dazed, and a zombie never panics.
constexpr int present_bit = 1;
constexpr int zombie_bit = 2;
constexpr int upset_bit = 4;
constexpr int stance_shift = 3;
constexpr int most_looks = 31;

PackedWalker packed_at(const PackedWalkers& walkers, std::size_t index) {
  return index < walkers.size() ? walkers[index] : PackedWalker{};
}

Vec2 feet_of(PackedWalker packed) {
  return Vec2{float(packed.x), float(packed.y)} / walker_steps_per_tile;
}

void step_change(auto& stream, std::int16_t before, std::int16_t& value, int usual_bits) {
  const int change = value - before;
  bool changed = change != 0;
  stream.flag(changed);
  if (!changed) return;
  auto zigzag = std::uint32_t(change > 0 ? 2 * change - 1 : -2 * change - 2);
  stream.count(zigzag, 0xFFFF, usual_bits);
  const int size = int(zigzag / 2) + 1;
  value = std::int16_t(std::clamp(before + (zigzag % 2 == 1 ? size : -size), lowest_walker_step,
                                  highest_walker_step));
}

/// When reading, `walker` starts as `base`.
void walker_fields(auto& stream, PackedWalker base, PackedWalker& walker) {
  bool looks_changed = walker.looks != base.looks;
  stream.flag(looks_changed);
  if (looks_changed) stream.ranged(walker.looks, 0, most_looks);
  if (walker.looks == 0) {
    walker = {};
  } else if (base.looks == 0) {
    stream.ranged(walker.x, lowest_walker_step, highest_walker_step);
    stream.ranged(walker.y, lowest_walker_step, highest_walker_step);
  } else {
    step_change(stream, base.x, walker.x, 6);
    step_change(stream, base.y, walker.y, 6);
  }
}

Walker unpack_walker(PackedWalker packed, PackedWalker before, Tick ticks) {
  if ((packed.looks & present_bit) == 0) return {};
  const bool zombie = (packed.looks & zombie_bit) != 0;
  const bool upset = (packed.looks & upset_bit) != 0;
  Walker walker{
      .body = {.position = feet_of(packed), .stance = Stance(packed.looks >> stance_shift)},
      .input = {.panicking = upset && !zombie},
      .kind = zombie ? WalkerKind::zombie : WalkerKind::civilian,
      .dazed_ticks = int(upset && zombie)};
  const Vec2 way = walker.body.position - feet_of(before);
  if (before.looks == 0 || ticks <= 0 || length(way) > longest_stride * float(ticks)) return walker;
  walker.body.velocity = way / float(to_seconds(ticks));
  walker.input.buttons = button::toward(sign(way.x));
  const float speed = std::abs(walker.body.velocity.x);
  for (const Gait gait : {Gait::sprint, Gait::jog, Gait::shamble, Gait::stroll}) {
    if (speed <= ground_speed(gait) + 1) walker.input.gait = gait;
  }
  return walker;
}

}  // namespace

PackedWalkers pack_walkers(std::span<const Walker> walkers) {
  const auto step = [](float tiles) {
    return std::int16_t(std::clamp<long>(std::lround(tiles * walker_steps_per_tile),
                                         lowest_walker_step, highest_walker_step));
  };
  PackedWalkers packed(walkers.size());
  for (std::size_t index = 0; index < walkers.size(); ++index) {
    const Walker& walker = walkers[index];
    if (walker.kind == WalkerKind::none) continue;
    const bool zombie = walker.kind == WalkerKind::zombie;
    const bool upset = zombie ? walker.dazed_ticks > 0 : walker.input.panicking;
    const int looks = present_bit | (zombie ? zombie_bit : 0) | (upset ? upset_bit : 0) |
                      int(walker.body.stance) << stance_shift;
    packed[index] = {std::uint8_t(looks), step(walker.body.position.x),
                     step(walker.body.position.y)};
  }
  return packed;
}

std::vector<Walker> unpack_walkers(const PackedWalkers& packed, const PackedWalkers& before,
                                   Tick ticks) {
  std::vector<Walker> walkers(packed.size());
  for (std::size_t index = 0; index < packed.size(); ++index) {
    walkers[index] = unpack_walker(packed[index], packed_at(before, index), ticks);
  }
  return walkers;
}

void write_walkers(BitWriter& out, const PackedWalkers& base, const PackedWalkers& walkers) {
  std::size_t count = walkers.size();
  out.count(count, wire_walkers, 0);
  for (std::size_t index = 0; index < count; ++index) {
    PackedWalker walker = walkers[index];
    walker_fields(out, packed_at(base, index), walker);
  }
}

PackedWalkers read_walkers(BitReader& in, const PackedWalkers& base) {
  std::size_t count = 0;
  in.count(count, wire_walkers, 0);
  PackedWalkers walkers = base;
  walkers.resize(count);
  for (PackedWalker& walker : walkers) walker_fields(in, walker, walker);
  return walkers;
}

void WalkerSender::write(BitWriter& out, const PackedWalkers& walkers, Tick tick) {
  bool any = !walkers.empty();
  out.flag(any);
  if (!any) return;
  turn_ = (turn_ + 1) % walker_turns;
  WalkerTurn sent{tick, turn_};
  for (auto index = std::size_t(turn_); index < walkers.size(); index += walker_turns) {
    sent.walkers.push_back(walkers[index]);
  }
  WalkerTurn& base = bases_[turn_];
  if (tick - base.tick > oldest_turn_ticks) base = {};
  Tick base_age = base.tick == never ? 0 : tick - base.tick;
  out.ranged(sent.turn, 0, walker_turns - 1);
  out.ranged(base_age, 0, oldest_turn_ticks);
  write_walkers(out, base.walkers, sent.walkers);
  unacknowledged_.push_back(std::move(sent));
  while (tick - unacknowledged_.front().tick > oldest_turn_ticks) unacknowledged_.pop_front();
}

void WalkerSender::acknowledge(Tick tick) {
  const auto found = std::ranges::find(unacknowledged_, tick, &WalkerTurn::tick);
  if (found == unacknowledged_.end()) return;
  bases_[found->turn] = *found;
  unacknowledged_.erase(unacknowledged_.begin(), found + 1);
}

std::vector<Walker> WalkerReceiver::read(BitReader& in, Tick tick) {
  bool any = false;
  in.flag(any);
  if (!any) return {};
  WalkerTurn arrived{tick};
  Tick base_age = 0;
  in.ranged(arrived.turn, 0, walker_turns - 1);
  in.ranged(base_age, 0, oldest_turn_ticks);
  const auto base = std::ranges::find(received_, tick - base_age, &WalkerTurn::tick);
  if (base_age > 0 && base == received_.end()) throw Error("walkers have no base");
  arrived.walkers = read_walkers(in, base_age > 0 ? base->walkers : PackedWalkers());
  if (arrived.walkers.size() > wire_walkers / walker_turns)
    throw Error("there are too many walkers");
  received_.push_back(std::move(arrived));
  while (tick - received_.front().tick > oldest_turn_ticks) received_.pop_front();

  std::vector<Walker> walkers;
  for (int turn = 0; turn < walker_turns; ++turn) {
    const auto end = received_.rend();
    const auto latest = std::ranges::find(received_.rbegin(), end, turn, &WalkerTurn::turn);
    if (latest == end) continue;
    const auto previous = std::ranges::find(latest + 1, end, turn, &WalkerTurn::turn);
    const WalkerTurn& before = previous == end ? *latest : *previous;
    const Tick onward =
        std::min<Tick>(tick - walker_delay_ticks - latest->tick, longest_guess_ticks);
    for (std::size_t i = 0; i < latest->walkers.size(); ++i) {
      Walker walker = unpack_walker(latest->walkers[i], packed_at(before.walkers, i),
                                    latest->tick - before.tick);
      walker.body.position += walker.body.velocity * float(to_seconds(onward));
      const std::size_t index = i * walker_turns + std::size_t(turn);
      walkers.resize(std::max(walkers.size(), index + 1));
      walkers[index] = walker;
    }
  }
  return walkers;
}

}  // namespace rb::protocol
