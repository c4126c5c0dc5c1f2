#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "tests/support/process.h"

namespace rb {
namespace {

Path no_pickups() { return test::source_folder() / "tests/cases/no-pickups.tmx"; }

TEST(Trips, OnAMapWithNoPickupsGoBetweenItsSpawns) {
  const test::Outcome run =
      test::run_program("ropeburn-tool", {"trips", "--map", no_pickups().string(), "--json"});
  const auto figures = nlohmann::json::parse(run.output)["maps"];
  EXPECT_EQ(figures["trips"], 100);
  EXPECT_EQ(figures["arrived_percent"], 100);
}

TEST(Trips, OnAMapWithNowhereToGoAreRefusedWithTheReason) {
  const test::ScratchFolder folder;
  std::string text = read_file(no_pickups(), 1 << 20);
  const std::size_t second_spawn = text.find("<object id=\"2\"");
  text.erase(second_spawn, text.find('\n', second_spawn) - second_spawn);
  const test::Outcome run = test::run_program(
      "ropeburn-tool", {"trips", "--map", folder.write("lonely.tmx", text).string()});
  EXPECT_EQ(run.status, 2);
  EXPECT_THAT(run.errors, testing::HasSubstr("nowhere to travel to"));
}

}  // namespace
}  // namespace rb
