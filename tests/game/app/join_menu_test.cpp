#include <gtest/gtest.h>

#include "game/app/menus/menus.h"
#include "game/app/menus/server_name_cell.h"
#include "game/protocol/lobby.h"
#include "tests/game/app/hud_picture.h"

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

class ServerNameCell : public HudPicture {
 protected:
  platform::Image drawn(const client::ServerRow& server) {
    draw([&] { draw_server_name(ui.paint(), box_at({0, 0}, {360, 32}), server); });
    return test::read_pixels(window);
  }
  /// Whether the two are alike from this column of pixels to the right edge.
  static bool alike_from(int left, platform::Image a, platform::Image b) {
    for (int y = 0; y < a.height(); ++y) {
      for (int x = 0; x < left; ++x) a.at(x, y) = b.at(x, y);
    }
    return test::look_alike(a, b);
  }
};

TEST_F(ServerNameCell, KeepsItsLockHoweverLongTheNameIs) {
  client::ServerRow server{.answered = true, .compatible = true, .name = "A", .max_players = 8};
  const int lock_left = int(326 * layout_scale(window.size(), 100));
  const platform::Image open = drawn(server);
  server.passworded = true;
  const platform::Image locked = drawn(server);
  server.name = std::string(protocol::max_server_name_bytes, 'W');
  EXPECT_FALSE(alike_from(lock_left, open, locked));
  EXPECT_TRUE(alike_from(lock_left, locked, drawn(server)));
}

TEST_F(ServerNameCell, ShowsASilentServersLastNameOrElseItsAddress) {
  const platform::Image named = drawn({.address = "192.0.2.1:27860", .name = "Club"});
  EXPECT_TRUE(test::look_alike(named, drawn({.address = "Club"})));
  EXPECT_FALSE(test::look_alike(named, drawn({.address = "192.0.2.1:27860"})));
}

}  // namespace
}  // namespace rb::app
