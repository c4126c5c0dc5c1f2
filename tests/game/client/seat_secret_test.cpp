#include "game/client/seat_secret.h"

#include <gtest/gtest.h>

#include "tests/support/paths.h"

namespace rb::client {
namespace {

TEST(SeatSecrets, SurviveARestartAndDifferBetweenClientsAndServers) {
  const test::ScratchFolder cache;
  const net::Address server{net::loopback_host, 1};
  const net::Token before = SeatSecret(cache.path()).token_for(server);
  const SeatSecret restarted(cache.path());
  const SeatSecret second(cache.path());
  EXPECT_EQ(restarted.token_for(server), before);
  EXPECT_NE(second.token_for(server), before);
  EXPECT_NE(restarted.token_for({net::loopback_host, 2}), before);
}

TEST(SeatSecrets, ThatCannotBeStoredStillDiffer) {
  const test::ScratchFolder folder;
  const Path not_a_folder = folder.write("cache", "");
  EXPECT_NE(SeatSecret(not_a_folder).token_for({}), SeatSecret(not_a_folder).token_for({}));
}

}  // namespace
}  // namespace rb::client
