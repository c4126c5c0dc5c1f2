#include "engine/net/address.h"

#include <gmock/gmock.h>

namespace rb::net {
namespace {

TEST(Addresses, AreFourDecimalNumbersAndNothingElse) {
  EXPECT_EQ(parse_host("192.0.2.7"), 0xC0000207);
  EXPECT_EQ(address_text({0xC0000207, 80}), "192.0.2.7:80");
  for (const char* text : {"", "3", "1.2.3", "1.2.3.256", "010.1.1.1", "1.2.3.4 x", "localhost"}) {
    EXPECT_EQ(parse_host(text), std::nullopt) << text;
  }
}

TEST(Addresses, HideNothingBehindANullByte) {
  for (const std::string address : {"192.0.2.7", "2001:db8::1"})
    EXPECT_EQ(parse_host(address + '\0' + "\r\nHost: a"), std::nullopt) << address;
}

TEST(Addresses, OfIpv6StandForTheirWholeNetwork) {
  EXPECT_EQ(parse_host("2001:DB8:0:7::1"), parse_host("2001:db8:0:7:aaaa::2"));
  EXPECT_NE(parse_host("2001:db8:0:7::1"), parse_host("2001:db8:0:8::1"));
  EXPECT_EQ(address_text({parse_host("2001:db8:0:7::1").value(), 80}), "[2001:db8:0:7::]:80");
  EXPECT_EQ(parse_host("::ffff:192.0.2.7"), 0xC0000207);
  EXPECT_EQ(parse_host("::1"), loopback_host);
}

}  // namespace
}  // namespace rb::net
