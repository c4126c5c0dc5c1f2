// A map's own art, from the server's files to its clients.
#include <gmock/gmock.h>

#include "game/art/load.h"
#include "game/client/art_cache.h"
#include "tests/server/host/test_server.h"

namespace rb {
namespace {

using test::Guest;
using test::TestServer;

TEST(HostedArt, ReachesAPlayerBeforeTheMatchAndIsGoneWithItsMap) {
  TestServer test(TestServer::quiet("wreck"));
  const Guest& guest = test.join("a");
  ASSERT_NE(guest.session->art(), nullptr);
  EXPECT_TRUE(*guest.session->art() == *art::load_art(load_map("wreck")).art);
  test.command("map shrine");
  test.run(1);
  EXPECT_EQ(guest.connection(), client::ConnectionState::playing);
  EXPECT_EQ(guest.session->art(), nullptr);
}

TEST(HostedArt, AMissingPictureIsLoggedAndTheMapIsPlayedWithoutArt) {
  const test::ScratchFolder folder;
  const Path map = folder.write("bare.tmx", read_file(load_map("wreck").path, 1 << 20));
  TestServer test(TestServer::quiet(map));
  const Guest& guest = test.join("a");
  EXPECT_EQ(guest.connection(), client::ConnectionState::playing);
  EXPECT_EQ(guest.session->art(), nullptr);
  EXPECT_THAT(test.log(), testing::HasSubstr("wreck/kelp.png is missing"));
}

}  // namespace
}  // namespace rb
