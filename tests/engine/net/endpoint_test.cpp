#include "engine/net/endpoint.h"

#include <fmt/format.h>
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

TEST(Lookups, GiveANumberAtOnceAndANameLater) {
  EXPECT_EQ(Lookup({"192.0.2.7", 9}).address(), (Address{0xC0000207, 9}));
  const Lookup lookup({"localhost", 9});
  ASSERT_TRUE(test::eventually([&] { return lookup.address().has_value(); }));
  EXPECT_EQ(lookup.address(), (Address{loopback_host, 9}));
}

std::string described(std::string_view link) {
  const Endpoint server = parse_server(link, 7);
  constexpr std::array kinds{"plain", "page", "websocket"};
  return fmt::format("{}{} {} {} {}", server.secure ? "secure " : "", kinds.at(int(server.kind)),
                     server.host, server.port, server.folder);
}

TEST(Links, AreReadAsPeoplePasteThem) {
  for (const auto& [link, meaning] : {
           std::pair{"example.org", "plain example.org 7 /"},
           {"ropeburn://example.org:9/", "plain example.org 9 /"},
           {"Ropeburn://example.org", "plain example.org 7 /"},
           {" <http://192.0.2.1:8080/> \n", "page 192.0.2.1 8080 /"},
           {"192.0.2.1:8080/", "page 192.0.2.1 8080 /"},
           {"HTTPS://example.org/play/index.html?name=a#b", "secure page example.org 443 /play/"},
           {"http://[2001:db8::1]:81", "page [2001:db8::1] 81 /"},
           {"ws://example.org/a", "websocket example.org 80 /a/"},
           {"http://example.com/?name=a&connect=example.org:81", "page example.org 81 /"},
           {"http://example.com/?connect=https%3A%2F%2Fexample.org",
            "secure page example.org 443 /"},
       }) {
    EXPECT_EQ(described(link), meaning);
  }
}

TEST(Links, ThatNameNoServerAreRefusedWithTheCause) {
  for (const auto& [link, cause] : {std::pair<std::string, const char*>{"ftp://a", "starts with"},
                                    {"http://", "host is missing"},
                                    {"http://user@a/", "only letters"},
                                    {"http://a:0/", "1 to 65535"},
                                    {"http://a/b\r\nHost: c", "spaces"},
                                    {"ropeburn://a\" --agent b", "only letters"},
                                    {"http://a/" + std::string(2000, 'b'), "at most 2000"}}) {
    const std::string& pasted = link;
    EXPECT_THAT(test::refusal([&] { parse_server(pasted, 7); }), testing::HasSubstr(cause));
  }
}

}  // namespace
}  // namespace rb::net
