#include <gmock/gmock.h>

#include "engine/core/random.h"
#include "game/art/bundle.h"
#include "game/art/load.h"
#include "game/client/art_cache.h"
#include "tests/server/host/gateway/test_gateway.h"
#include "tests/support/drawn_map.h"
#include "tests/support/paths.h"

namespace rb {
namespace {

using test::GatewayClient;

/// Noise does not pack, so its bundle has about that many kibibytes.
art::MapArt noise(int kibibytes, std::uint64_t seed = 1) {
  art::Picture picture{256, kibibytes, Bytes(std::size_t(kibibytes) << 10)};
  Random random(seed);
  for (std::uint8_t& byte : picture.rgba) byte = std::uint8_t(random.next());
  return {.pictures = {picture}};
}

/// Its backlog is what a link that carries `rate` reliable messages a second would have.
class ThrottledTransport : public test::ForwardingTransport {
 public:
  ThrottledTransport(std::unique_ptr<net::Transport> inner, const double& now, const double& rate)
      : ForwardingTransport(std::move(inner), now), clock_(now), rate_(rate) {}

  void send(net::Peer peer, net::Delivery delivery, ByteSpan bytes) override {
    if (delivery == net::Delivery::reliable) idle_at_ = std::max(idle_at_, clock_) + 1 / rate_;
    ForwardingTransport::send(peer, delivery, bytes);
  }
  std::size_t backlog(net::Peer /*peer*/) const override {
    return std::size_t(std::max(idle_at_ - clock_, 0.0) * rate_);
  }

 private:
  const double& clock_;
  const double& rate_;
  double idle_at_ = 0;
};

class ArtDownloads : public testing::Test {
 protected:
  void play(Bytes bundle) {
    host.world.emplace(std::make_shared<const Terrain>(map), Rules{}, 1);
    host.gateway.begin_match(*host.world, std::move(bundle));
  }
  void play(const art::MapArt& art) { play(art::encode_bundle(art)); }
  std::uint64_t bytes_sent() const { return host.gateway.transport().traffic().bytes_out; }
  static bool has(const GatewayClient& guest, const art::MapArt& art) {
    return guest.session->art() && *guest.session->art() == art;
  }

  Map map = test::drawn_map({"#    #", "# s  #", "######"});
  test::ScratchFolder cache;
  double messages_a_second = 1000;
  test::TestGateway host{map, {}, [this](std::unique_ptr<net::Transport> inner, const double& now) {
                           return std::make_unique<ThrottledTransport>(std::move(inner), now,
                                                                       messages_a_second);
                         }};
};

TEST_F(ArtDownloads, AreCachedByDigestAndRepeatedWhenTheCacheIsDamaged) {
  play(noise(200));
  const auto cost_of_joining = [&] {
    const std::uint64_t before = bytes_sent();
    const GatewayClient& guest = host.join({.cache = cache.path()});
    EXPECT_TRUE(has(guest, noise(200)));
    guest.session->leave();
    return bytes_sent() - before;
  };
  EXPECT_GT(cost_of_joining(), 200'000);
  EXPECT_LT(cost_of_joining(), 20'000);
  const Path file = "art/" + net::token_text(net::digest(art::encode_bundle(noise(200)))) + ".art";
  ASSERT_TRUE(exists(cache.path() / file));
  cache.write(file, "damaged");
  EXPECT_GT(cost_of_joining(), 200'000);
}

TEST_F(ArtDownloads, AReleasedClientGetsNoneAndPlays) {
  play(noise(200));
  const GatewayClient& guest = host.join({.newest_version = 1});
  EXPECT_TRUE(guest.playing());
  EXPECT_EQ(guest.session->art(), nullptr);
  EXPECT_LT(bytes_sent(), 20'000);
}

TEST_F(ArtDownloads, ASlowOneGoesOnDuringPlayAndThroughARestart) {
  play(noise(900));
  messages_a_second = 100;
  const GatewayClient& guest = host.join();
  EXPECT_TRUE(guest.playing());
  EXPECT_EQ(guest.session->art(), nullptr);
  play(noise(900));
  for (int second = 0; second < 60 && !guest.session->art(); ++second) host.run(1);
  EXPECT_TRUE(has(guest, noise(900)));
  EXPECT_LT(bytes_sent(), 1'200'000);
}

TEST_F(ArtDownloads, ChangesOfMapDuringOneDropNobody) {
  messages_a_second = 100;
  const GatewayClient& guest = host.join({.conditions = {75, 20, 5}});
  for (int change = 0; change < 12; ++change) {
    play(noise(150, change / 2));
    host.run(0.05 * change);
  }
  host.run(5);
  EXPECT_TRUE(guest.playing());
  EXPECT_TRUE(has(guest, noise(150, 5)));
  EXPECT_TRUE(host.departures.empty());
}

TEST_F(ArtDownloads, ADamagedBundleIsLeftOutWithANotice) {
  play(Bytes(3000, 7));
  const GatewayClient& guest = host.join({.cache = cache.path()});
  EXPECT_TRUE(guest.playing());
  EXPECT_EQ(guest.session->art(), nullptr);
  EXPECT_THAT(guest.session->take_chat().at(0).text, testing::HasSubstr("art is left out"));
}

TEST_F(ArtDownloads, AReplayFindsTheArtOfAStockArenaOrOfAMapThatWasPlayed) {
  EXPECT_NE(client::find_art({}, load_map("wreck").map), nullptr);
  EXPECT_EQ(client::find_art(cache.path(), map), nullptr);
  play(noise(4));
  host.join({.cache = cache.path()});
  const auto found = client::find_art(cache.path(), map);
  EXPECT_TRUE(found && *found == noise(4));
}

TEST_F(ArtDownloads, AFullCacheLosesTheArtThatWasUsedLongestAgo) {
  std::vector<net::Token> digests;
  for (int i = 0; i < 3; ++i) {
    const Bytes bundle = art::encode_bundle(noise(40, i));
    digests.push_back(net::digest(bundle));
    client::cache_art(cache.path(), bundle, 100'000);
    last_write_time(cache.path() / "art" / (net::token_text(digests.back()) + ".art"),
                    std::filesystem::file_time_type::clock::now() - std::chrono::hours(9 - i));
    EXPECT_NE(client::cached_art(cache.path(), digests[0]), nullptr);
  }
  EXPECT_EQ(client::cached_art(cache.path(), digests[1]), nullptr);
  EXPECT_NE(client::cached_art(cache.path(), digests[2]), nullptr);
}

}  // namespace
}  // namespace rb
