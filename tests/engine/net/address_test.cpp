#include "engine/net/address.h"

#include <gmock/gmock.h>

#include "tests/support/process.h"
#include "tests/support/refusal.h"

namespace rb::net {
namespace {

TEST(Endpoints, TakeTheUsualPortUnlessOneIsGiven) {
  EXPECT_EQ(parse_endpoint(" example.org ", 7).host, "example.org");
  EXPECT_EQ(parse_endpoint("example.org", 7).port, 7);
  EXPECT_EQ(parse_endpoint("192.0.2.1:65535", 7).port, 65535);
}

TEST(Endpoints, ThatAreMalformedAreRefusedWithTheCause) {
  for (const auto& [text, cause] : {std::pair{"::1", "only IPv4"},
                                    {":80", "host is missing"},
                                    {"a b", "only letters"},
                                    {"a:0", "1 to 65535"},
                                    {"a:65536", "1 to 65535"},
                                    {"a:1.5", "1 to 65535"},
                                    {"a:", "1 to 65535"}}) {
    const char* typed = text;
    EXPECT_THAT(test::refusal([&] { parse_endpoint(typed, 7); }), testing::HasSubstr(cause));
  }
}

TEST(Addresses, AreFourDecimalNumbersAndNothingElse) {
  EXPECT_EQ(parse_host("192.0.2.7"), 0xC0000207);
  EXPECT_EQ(address_text({0xC0000207, 80}), "192.0.2.7:80");
  for (const char* text : {"", "3", "1.2.3", "1.2.3.256", "010.1.1.1", "1.2.3.4 x", "localhost"}) {
    EXPECT_EQ(parse_host(text), std::nullopt) << text;
  }
}

TEST(Lookups, GiveANumberAtOnceAndANameLater) {
  EXPECT_EQ(Lookup({"192.0.2.7", 9}).address(), (Address{0xC0000207, 9}));
  const Lookup lookup({"localhost", 9});
  ASSERT_TRUE(test::eventually([&] { return lookup.address().has_value(); }));
  EXPECT_EQ(lookup.address(), (Address{loopback_host, 9}));
}

}  // namespace
}  // namespace rb::net
