#include "engine/net/web_server.h"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <list>

#include "tests/support/process.h"
#include "tests/support/raw_connection.h"
#include "tests/support/refusal.h"

namespace rb::net {
namespace {

using namespace std::string_literals;
using test::RawConnection;
using testing::EndsWith;
using testing::HasSubstr;
using testing::StartsWith;

class WebPort : public testing::Test {
 protected:
  WebPort() {
    folder.write("site/index.html", "the page");
    folder.write("site/big.pack", std::string(300'000, 'x') + "end");
    folder.write("site/.hidden", "secret");
    create_symlink(folder.write("outside", "secret"), options.site / "link");
    start();
  }
  void start() {
    server = listen_web(options);
    port = server->local_address().port;
  }
  std::string get(const std::string& target, const std::string& headers = "") const {
    return test::http_get(port, target, headers);
  }
  std::string answer_to(std::string_view request) const {
    RawConnection connection(port);
    connection.write(request);
    return connection.read_to_end();
  }
  static Arrival next_at(Transport& transport) {
    std::optional<Arrival> arrival;
    test::eventually([&] {
      transport.flush(steady_seconds());
      return (arrival = transport.poll(steady_seconds())).has_value();
    });
    return arrival.value();
  }
  std::string host_seen_with(const std::string& headers) {
    RawConnection connection(port);
    EXPECT_TRUE(connection.upgrade(headers));
    const Arrival arrival = next_at(*server);
    server->disconnect(arrival.peer);
    return host_text(arrival.from.host);
  }

  test::ScratchFolder folder;
  WebOptions options{"127.0.0.1", 0, folder.path() / "site", 4242};
  std::unique_ptr<Transport> server;
  std::uint16_t port = 0;
};

TEST_F(WebPort, ServesTheSiteAndLetsABrowserKeepIt) {
  const std::string page = get("/?name=Ada");
  EXPECT_THAT(page, testing::AllOf(StartsWith("HTTP/1.1 200"), HasSubstr("text/html"),
                                   HasSubstr("Ropeburn-Port: 4242"), EndsWith("\r\n\r\nthe page")));
  EXPECT_THAT(get("/big.pack"), testing::AllOf(HasSubstr("Length: 300003"), EndsWith("xend")));
  const std::size_t tag = page.find("ETag: ") + 6;
  EXPECT_THAT(get("/", "If-None-Match: " + page.substr(tag, page.find('\n', tag) + 1 - tag)),
              testing::AllOf(StartsWith("HTTP/1.1 304"), EndsWith("\r\n\r\n")));
}

TEST_F(WebPort, ServesNothingOutsideTheSite) {
  for (const std::string& target :
       {"/../outside"s, "/%2e%2e/outside"s, "/..\\outside"s, "/link"s, "/.hidden"s, "/metrics"s,
        "/index.html/../../outside"s, "/" + (folder.path() / "outside").string()}) {
    EXPECT_THAT(get(target), StartsWith("HTTP/1.1 404")) << target;
  }
}

TEST_F(WebPort, WithoutASiteSaysSoAndStillTakesPlayers) {
  options.site = folder.path();
  start();
  EXPECT_THAT(get("/"), HasSubstr("without the game for browsers"));
  EXPECT_THAT(get("/outside"), testing::Not(HasSubstr("secret")));
  EXPECT_TRUE(RawConnection(port).upgrade());
}

TEST_F(WebPort, RefusesWhatIsMalformedTooLargeOrNoRead) {
  EXPECT_THAT(answer_to("\x16\x03\x01 hello\r\n\r\n"), StartsWith("HTTP/1.1 400"));
  EXPECT_THAT(answer_to("GET / HTTP/1.1\r\nContent-Length: 1000000000\r\n\r\n"),
              StartsWith("HTTP/1.1 400"));
  EXPECT_THAT(answer_to("DELETE / HTTP/1.0\r\n\r\n"), StartsWith("HTTP/1.1 405"));
  EXPECT_THAT(get("/" + std::string(web_limits::request_bytes, 'a')), StartsWith("HTTP/1.1 431"));
}

TEST_F(WebPort, ClosesARequestThatNeverEnds) {
  options.request_seconds = 0.05;
  start();
  EXPECT_EQ(answer_to("GET / HTTP/1.1\r\nSlow: "), "");
}

TEST_F(WebPort, ConnectionsThatAskNothingGiveWayToOneThatDoes) {
  options.request_seconds = 1000;
  start();
  std::list<RawConnection> idle;
  for (std::size_t i = 0; i < web_limits::connections + 10; ++i) idle.emplace_back(port);
  EXPECT_THAT(get("/"), EndsWith("the page"));
  EXPECT_EQ(idle.front().read_to_end(), "");
}

TEST_F(WebPort, CarriesMessagesAndAGoodbyeWhileOthersSendBadFrames) {
  const Endpoint link = parse_server(fmt::format("ws://127.0.0.1:{}/any/folder", port), 0);
  const std::unique_ptr<Transport> client = dial(link);
  const Peer at_client = client->connect(resolve(link));
  ASSERT_EQ(next_at(*client).kind, Arrival::Kind::connected);
  const Peer at_server = next_at(*server).peer;

  std::string flood;
  for (int i = 0; i < 100'000; ++i) flood += "\x82\x82\0\0\0\0\0\0"s;
  // Not masked, text, too long, an unknown kind, and too many.
  for (const std::string& frame : {"\x82\x02\0\0"s, "\x81\x82\0\0\0\0ab"s,
                                   "\x82\xFE\xFF\xFF\0\0\0\0"s, "\x83\x80\0\0\0\0"s, flood}) {
    RawConnection rude(port);
    ASSERT_TRUE(rude.upgrade());
    rude.write(frame);
    rude.read_to_end();
  }
  for (int gone = 0; gone < 5;) gone += int(next_at(*server).kind == Arrival::Kind::disconnected);

  const Bytes longest(max_packet_bytes, 7);
  client->send(at_client, Delivery::reliable, longest);
  client->flush(steady_seconds());
  EXPECT_EQ(next_at(*server).bytes, longest);
  server->send(at_server, Delivery::reliable, as_bytes("bye"));
  server->disconnect(at_server);
  EXPECT_EQ(as_text(next_at(*client).bytes), "bye");
  EXPECT_EQ(next_at(*client).kind, Arrival::Kind::disconnected);
}

TEST_F(WebPort, BelievesOnlyNamedProxiesAndOnlyWhatTheyAdded) {
  EXPECT_EQ(host_seen_with("X-Forwarded-For: 192.0.2.7\r\n"), "127.0.0.1");
  options.is_proxy = [](Host host) { return is_loopback(host) || host == 0x0A000001; };
  start();
  EXPECT_EQ(host_seen_with("X-Forwarded-For: 127.0.0.1, 192.0.2.7:5, 10.0.0.1\r\n"), "192.0.2.7");
  EXPECT_EQ(host_seen_with("X-Forwarded-For: 1.1.1.1\r\nX-Forwarded-For: 2001:db8:1:2::9\r\n"),
            "2001:db8:1:2::");
  EXPECT_EQ(host_seen_with("X-Forwarded-For: 192.0.2.7, unknown\r\n"), "127.0.0.1");
}

TEST_F(WebPort, OnLoopbackTakesIpv6Too) {
  if (test::refusal([] { listen_web({"::1"}); }) != "accepted") GTEST_SKIP() << "there is no IPv6";
  RawConnection connection(port, "::1");
  EXPECT_TRUE(connection.upgrade());
  EXPECT_EQ(next_at(*server).from.host, loopback_host);
}

TEST_F(WebPort, ThatIsTakenIsRefused) {
  options.port = port;
  EXPECT_THAT(test::refusal([&] { listen_web(options); }), HasSubstr("the port is in use"));
}

TEST_F(WebPort, TellsTheInstalledGameWhichPortALinkStandsFor) {
  const Lookup lookup(parse_server(fmt::format("http://127.0.0.1:{}/", port), 7));
  ASSERT_TRUE(test::eventually([&] { return lookup.address().has_value(); }));
  EXPECT_EQ(lookup.address(), (Address{loopback_host, 4242}));
}

}  // namespace
}  // namespace rb::net
