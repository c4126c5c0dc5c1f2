// Each folder here is named after a parser, and holds inputs that once broke it.
#include <gmock/gmock.h>

#include "tests/fuzz/parsers.h"
#include "tests/support/paths.h"

namespace rb::fuzz {
namespace {

class Fuzzed : public testing::TestWithParam<std::string_view> {};

TEST_P(Fuzzed, TakesItsSeedsAndSurvivesItsFindings) {
  const Parser parser = make_parser(GetParam());
  ASSERT_FALSE(parser.seeds.empty());
  for (const std::string& seed : parser.seeds) EXPECT_TRUE(accepts(parser, as_bytes(seed)));
  std::error_code none;
  for (const auto& file : std::filesystem::directory_iterator(
           test::source_folder() / "tests/fuzz/findings" / GetParam(), none)) {
    EXPECT_NO_THROW(accepts(parser, as_bytes(read_file(file, 1 << 20)))) << file.path();
  }
}

INSTANTIATE_TEST_SUITE_P(Parsers, Fuzzed, testing::ValuesIn(parser_names),
                         [](const auto& test) { return std::string(test.param); });

}  // namespace
}  // namespace rb::fuzz
