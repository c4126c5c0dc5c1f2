// What a client is sent of an outbreak, and whom the dead watch in a round.
#include <gtest/gtest.h>

#include "tests/server/host/test_server.h"

namespace rb {
namespace {

using test::Guest;
using test::TestServer;

TEST(OutbreakOnline, AFullCrowdInViewIsDrawnTrulyAndTakesUnderEightKilobytesASecond) {
  server::Config config = TestServer::quiet("wreck");
  config.mode = Mode::outbreak;
  config.outbreak.civilians = OutbreakRules::max_civilians;
  config.fill = 4;
  TestServer test(config);
  const Guest& guest = test.join("Medic", {.conditions = {75, 20, 5}});
  test.run(2);
  const auto bytes_before = guest.session->stats().traffic.bytes_in;
  constexpr int seconds = 6;
  std::map<Tick, std::vector<Walker>> history;
  int drawn = 0;
  int astray = 0;
  for (int frame = 0; frame < seconds * 125; ++frame) {
    test.run(0.001);
    history.try_emplace(test.state().tick(), test.state().walkers);
    const WorldState& shown = guest.session->scene()->state;
    const auto then =
        history.find(shown.tick() - test.player(guest).input.rewind - walker_delay_ticks);
    if (frame % 25 != 0 || then == history.end()) continue;
    for (std::size_t index = 0; index < std::min(shown.walkers.size(), then->second.size());
         ++index) {
      if (shown.walkers[index].kind == WalkerKind::none) continue;
      ++drawn;
      astray +=
          int(distance(shown.walkers[index].body.position, then->second[index].body.position) > 1);
    }
  }
  EXPECT_GT(drawn, 25 * 290);
  EXPECT_LT(astray, drawn / 50);
  EXPECT_LT((guest.session->stats().traffic.bytes_in - bytes_before) / seconds, 8000);
  EXPECT_EQ(guest.session->scene()->state.outbreak.civilians, OutbreakRules::max_civilians);
}

TEST(RoundsOnline, APlayerWhoIsOutWatchesATeamMateButNotAnEnemy) {
  server::Config config = TestServer::quiet("foundry");
  config.mode = Mode::team_rounds;
  TestServer test(config);
  Guest& out = test.join("Out");
  const Seat enemy = test.join("Enemy").session->seat();
  const Seat mate = test.join("Mate").session->seat();
  test.run(6);
  test.tell(out, protocol::ChangeSide{protocol::SideRequest::spectate});
  test.tell(out, protocol::ChangeSide{protocol::SideRequest::red});
  test.run(2);
  ASSERT_TRUE(test.state().is_out(out.session->seat()));

  test.tell(out, protocol::Watch{mate});
  const Scene& scene = *out.session->scene();
  EXPECT_EQ(std::pair(scene.viewer, scene.self), std::pair(mate, out.session->seat()));
  EXPECT_EQ(scene.state.players[mate].vitals.health, max_health);
  test.tell(out, protocol::Watch{enemy});
  EXPECT_NE(scene.viewer, enemy);
}

}  // namespace
}  // namespace rb
