#include <gtest/gtest.h>

#include "game/app/menus/menus.h"

namespace rb::app {
namespace {

TEST(JoinMenu, NamesTheFirstReasonThatAServerWouldRefuseThePlayer) {
  client::ServerRow server;
  EXPECT_EQ(server_remark(server), "") << "nothing is known of a server that has not answered";
  server.answered = server.compatible = true;
  server.max_players = 2;
  server.bots = 2;
  EXPECT_EQ(server_remark(server), "");
  server.passworded = true;
  EXPECT_EQ(server_remark(server), "password");
  server.humans = 2;
  EXPECT_EQ(server_remark(server), "full");
  server.compatible = false;
  server.incompatibility = "needs a newer game";
  EXPECT_EQ(server_remark(server), "needs a newer game");
}

}  // namespace
}  // namespace rb::app
