// An admin command and its answer, against a server on loopback that the test plays.
#include "game/client/admin_call.h"

#include <gmock/gmock.h>

#include "game/protocol/queries.h"
#include "tests/game/client/fake_host.h"
#include "tests/support/process.h"
#include "tests/support/refusal.h"

namespace rb::client {
namespace {

using protocol::AnswerPart;
using Replies = std::vector<std::string>;

struct Admin : testing::Test {
  std::string part(AnswerPart kind, const std::string& text, int number) const {
    const Bytes box = net::seal(as_bytes(char(kind) + text), key, nonce, number);
    return std::string(protocol::admin_answer).append(as_text(box));
  }
  /// The server gives `replies` to the command, after losing the first `lost` datagrams.
  AdminCall::Answer call(const Replies& replies, std::size_t lost = 0) {
    test::FakeHost host([&](const std::string& query) -> Replies {
      heard += query;
      if (lost > 0) {
        --lost;
        return {};
      }
      if (query == protocol::admin_hello) {
        return {
            std::string(protocol::admin_challenge).append(as_text(salt)).append(as_text(nonce))};
      }
      const std::string box = query.substr(protocol::admin_command.size() + nonce.size());
      command = as_text(net::open_sealed(as_bytes(box), key, nonce, 0).value());
      return replies;
    });
    AdminCall admin_call(host.name(), "sesame", "kick 3");
    std::optional<AdminCall::Answer> answer;
    double now = 0;
    test::eventually([&] {
      host.serve();
      answer = admin_call.update(now += 0.25);
      return answer.has_value();
    });
    return answer.value();
  }

  net::Token salt{1};
  net::Token nonce{2};
  net::Key key = net::key_from_password("sesame", salt);
  std::string heard;
  std::string command;
};

TEST_F(Admin, ACommandGoesSealedThroughLossAndItsAnswerIsJoinedInOrder) {
  const std::string first = part(AnswerPart::more, "one\n\x1Btw", 1);
  const std::string last = part(AnswerPart::done, "o", 2);
  const AdminCall::Answer answer = call({last, first, first, "noise", last}, 2);
  EXPECT_EQ(command, "kick 3");
  for (const char* secret : {"sesame", "kick"})
    EXPECT_THAT(heard, testing::Not(testing::HasSubstr(secret)));
  EXPECT_EQ(answer.outcome, AdminCall::Outcome::done);
  EXPECT_EQ(answer.text, "one\ntwo");
}

TEST_F(Admin, AFailureARefusalAndSilenceAreToldApart) {
  const AdminCall::Answer failed = call({part(AnswerPart::failed, "no such player", 1)});
  EXPECT_EQ(failed.outcome, AdminCall::Outcome::failed);
  EXPECT_EQ(failed.text, "no such player");
  const AdminCall::Answer refused = call({std::string(protocol::admin_refusal) + "wrong"});
  EXPECT_EQ(refused.outcome, AdminCall::Outcome::refused);
  EXPECT_EQ(refused.text, "wrong");
  EXPECT_EQ(call({}, 100).text, "the server did not answer");
}

TEST(AdminCommand, ThatIsEmptyOrTooLongIsRefused) {
  for (const std::string& command : {std::string("  "), std::string(1001, 'x')}) {
    EXPECT_EQ(test::refusal([&] { const AdminCall call("127.0.0.1", "", command); }),
              "a command is 1 to 1000 bytes long");
  }
}

}  // namespace
}  // namespace rb::client
