#include "game/app/settings/settings.h"

#include <gmock/gmock.h>

#include "tests/released/fixture.h"

namespace rb::app {
namespace {

TEST(Released, SettingsKeepEveryChoice) {
  const auto [got, problems] = read_settings(test::fixture("settings.toml"));
  EXPECT_THAT(problems, testing::IsEmpty());
  EXPECT_EQ(got.player, (Identity{R"(Zoë "Z" \o/)", 0x123456, 0xABCDEF}));
  EXPECT_EQ(got.window_mode, platform::WindowMode::borderless);
  EXPECT_EQ(got.effects, view::EffectLevel::medium);
  EXPECT_THAT((std::array{got.window_width, got.window_height, got.max_fps, got.ui_scale, got.shake,
                          got.camera_lead, got.master_volume, got.world_volume,
                          got.interface_volume, got.host_max_players}),
              testing::ElementsAre(1920, 1080, 144, 110, 40, 60, 55, 65, 75, 12));
  EXPECT_TRUE(got.net_graph && got.record_replays);
  EXPECT_FALSE(got.vsync || got.name_plates || got.hints);
  EXPECT_THAT(got.learned, testing::ElementsAre(true, false, true, false));
  EXPECT_EQ(got.match, (MatchSetup{"tower", Mode::ctf, 9, 4, true, true, 7, 15}));
  EXPECT_EQ(got.other_players, Settings().other_players);
  EXPECT_EQ(platform::control_name(got.bindings.slots(Action::emote)[0]), "key:C");
  EXPECT_EQ(got.host_name, "Rope café");
  EXPECT_EQ(got.join_address, "192.0.2.7:27861");
  EXPECT_EQ(platform::control_name(got.bindings.slots(Action::jump)[0]), "key:J");
  EXPECT_EQ(platform::control_name(got.bindings.slots(Action::hook)[1]), "key:Left Shift");
  EXPECT_EQ(platform::control_name(got.bindings.slots(Action::fire)[2]), "pad:righttrigger");
}

}  // namespace
}  // namespace rb::app
