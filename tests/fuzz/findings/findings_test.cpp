// Each folder here is named after a parser, and holds inputs that once broke it.
#include <gmock/gmock.h>

#include "tests/fuzz/parsers.h"
#include "tests/support/paths.h"

namespace rb::fuzz {
namespace {

class Fuzzed : public testing::TestWithParam<std::size_t> {};

TEST_P(Fuzzed, TakesItsSeedsAndSurvivesItsFindings) {
  const NamedParser& named = parsers.at(GetParam());
  const Parser parser = named.make();
  ASSERT_FALSE(parser.seeds.empty());
  for (const std::string& seed : parser.seeds) EXPECT_TRUE(accepts(parser, as_bytes(seed)));
  std::error_code none;
  for (const auto& file : std::filesystem::directory_iterator(
           test::source_folder() / "tests/fuzz/findings" / named.name, none)) {
    EXPECT_NO_THROW(accepts(parser, as_bytes(read_file(file, 1 << 20)))) << file.path();
  }
}

INSTANTIATE_TEST_SUITE_P(Parsers, Fuzzed, testing::Range<std::size_t>(0, parsers.size()),
                         [](const auto& test) { return std::string(parsers.at(test.param).name); });

}  // namespace
}  // namespace rb::fuzz
