#include "server/dedicated/monitoring.h"

#include <gmock/gmock.h>

#include "server/host/address_limits.h"
#include "tests/support/refusal.h"

namespace rb {
namespace {

using testing::HasSubstr;

TEST(Metrics, ATickCountsInEveryBucketThatItFits) {
  server::Metrics metrics{.humans = 2, .traffic = {.bytes_out = 77}};
  for (const double seconds : {0.001, 0.0035, 1.0}) metrics.count_tick(seconds);
  const std::string text = server::metrics_text(metrics);
  for (const char* line :
       {"\nropeburn_players 2\n", "\nropeburn_sent_bytes_total 77\n", "{le=\"0.0005\"} 0\n",
        "{le=\"0.001\"} 1\n", "{le=\"0.004\"} 2\n", "{le=\"0.016\"} 2\n", "{le=\"+Inf\"} 3\n",
        "_sum 1.0045\n", "# TYPE ropeburn_sent_bytes_total counter\n"}) {
    EXPECT_THAT(text, HasSubstr(line));
  }
}

TEST(Monitoring, TwoServersCannotShareAPort) {
  const server::Monitoring first("127.0.0.1", 0);
  EXPECT_THAT(test::refusal([&] { server::Monitoring("127.0.0.1", first.port()); }),
              HasSubstr("cannot serve HTTP on 127.0.0.1:" + std::to_string(first.port())));
}

TEST(AddressLimits, AFloodFromOneAddressLeavesTheOthersTheirShare) {
  server::AddressLimits limits({1, 2}, {1, 3});
  int allowed = 0;
  for (int i = 0; i < 100; ++i) allowed += int(limits.allows(1, 0));
  EXPECT_EQ(allowed, 2);
  EXPECT_TRUE(limits.allows(2, 0));
  EXPECT_FALSE(limits.allows(3, 0));
}

TEST(AddressLimits, AFloodFromManyAddressesIsForgottenOnceItIsOver) {
  server::AddressLimits limits({1, 1}, {1e6, 1e6});
  int allowed = 0;
  for (std::uint32_t host = 0; host < 5000; ++host) allowed += int(limits.allows(host, 0));
  EXPECT_LT(allowed, 5000);
  EXPECT_TRUE(limits.allows(5000, 2));
}

}  // namespace
}  // namespace rb
