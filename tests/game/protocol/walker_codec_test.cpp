// Walkers as deltas, and a third at a time over a link that loses and delays.
#include "game/protocol/walker_codec.h"

#include <gtest/gtest.h>

#include "engine/core/random.h"

namespace rb::protocol {
namespace {

std::vector<Walker> random_walkers(Random& random) {
  std::vector<Walker> walkers(random.below(max_walkers + 1));
  for (Walker& walker : walkers) {
    walker.kind = WalkerKind(random.below(3));
    if (walker.kind == WalkerKind::none) continue;
    walker.body.position.x = float(random.below(1024 * 16)) / 16;
    walker.body.position.y = float(random.between(-16, 1024 * 16)) / 16;
    walker.body.stance = Stance(random.below(4));
    const bool upset = random.chance(0.5F);
    walker.input.panicking = upset && walker.kind == WalkerKind::civilian;
    walker.dazed_ticks = int(upset && walker.kind == WalkerKind::zombie);
  }
  return walkers;
}

TEST(WalkerCodec, AnyCrowdSurvivesAsADeltaFromAnyOther) {
  Random random(5);
  PackedWalkers base;
  for (int round = 0; round < 50; ++round) {
    const std::vector<Walker> walkers = random_walkers(random);
    BitWriter out;
    write_walkers(out, base, pack_walkers(walkers));
    BitReader in(out.written());
    base = read_walkers(in, base);
    ASSERT_TRUE(unpack_walkers(base, {}, 0) == walkers);
  }
}

TEST(WalkerCodec, EveryWalkerOfAFullCrowdIsRefreshedInAnyThreeSnapshots) {
  WalkerSender sender;
  WalkerReceiver receiver;
  std::vector<Walker> walkers(max_walkers, {.kind = WalkerKind::civilian});
  for (Tick tick = 0; tick < 60; tick += 2) {
    const bool turned = tick >= 30;
    for (Walker& walker : walkers) walker.kind = turned ? WalkerKind::zombie : WalkerKind::civilian;
    BitWriter out;
    sender.write(out, pack_walkers(walkers), tick);
    EXPECT_LT(out.written().size(), 600) << "The rest of a snapshot needs room too.";
    BitReader in(out.written());
    const std::vector<Walker> got = receiver.read(in, tick);
    if (tick < 34) continue;
    EXPECT_EQ(std::ranges::count(got, WalkerKind::zombie, &Walker::kind), max_walkers);
  }
}

TEST(WalkerCodec, AWalkerIsShownWhereItWasAFixedTimeAgoDespiteLossAndLateAcknowledgements) {
  const auto x_at = [](Tick tick) { return 10 + 8 * float(to_seconds(tick)); };
  WalkerSender sender;
  WalkerReceiver receiver;
  std::deque<Tick> received;
  int compared = 0;
  for (Tick tick = 0; tick < 600; tick += 2) {
    const std::vector<Walker> walkers(7, {{.position = {x_at(tick), 5}}, {}, WalkerKind::zombie});
    BitWriter out;
    sender.write(out, pack_walkers(walkers), tick);
    for (; !received.empty() && received.front() < tick - 10; received.pop_front()) {
      sender.acknowledge(received.front());
    }
    if (tick > 20 && tick % 14 == 0) continue;
    received.push_back(tick);
    BitReader in(out.written());
    const std::vector<Walker> got = receiver.read(in, tick);
    if (tick < 12) continue;
    for (const Walker& walker : got) {
      ASSERT_NEAR(walker.body.position.x, x_at(tick - walker_delay_ticks), 0.1) << tick;
      ++compared;
    }
  }
  EXPECT_GT(compared, 1500);
}

}  // namespace
}  // namespace rb::protocol
