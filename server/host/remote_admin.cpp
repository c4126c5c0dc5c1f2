#include "server/host/remote_admin.h"

#include <fmt/format.h>

#include <algorithm>

#include "engine/core/error.h"
#include "game/protocol/queries.h"

namespace rb::server {
namespace {

constexpr std::size_t most_challenges = 512;
constexpr double challenge_seconds = 15;
constexpr std::size_t answer_part_bytes = 1000;
constexpr std::size_t most_answer_parts = 32;

}  // namespace

void RemoteAdmin::set_password(const std::string& password) {
  key_ = password.empty() ? std::nullopt : std::optional(net::key_from_password(password, salt_));
}

void RemoteAdmin::refuse(net::Address to, std::string_view why) {
  gateway_.send_datagram(to, fmt::format("{}{}", protocol::admin_refusal, why));
}

void RemoteAdmin::answer(net::Address from, std::string_view datagram, double now) {
  const bool hello = datagram.starts_with(protocol::admin_hello);
  if (!hello && !datagram.starts_with(protocol::admin_command)) return;
  if (!datagrams_.allows(from.host, now)) return;
  if (!key_) {
    refuse(from, "the server has no admin_password");
  } else if (hello) {
    if (challenges_.size() == most_challenges) challenges_.pop_front();
    const Challenge& challenge =
        challenges_.emplace_back(Challenge{from, net::random_token(), now});
    gateway_.send_datagram(from, fmt::format("{}{}{}", protocol::admin_challenge, as_text(salt_),
                                             as_text(challenge.nonce)));
  } else {
    run_command(from, datagram.substr(protocol::admin_command.size()), now);
  }
}

void RemoteAdmin::run_command(net::Address from, std::string_view sealed, double now) {
  const auto challenge = std::ranges::find_if(challenges_, [&](const Challenge& open) {
    return open.from == from && sealed.starts_with(as_text(open.nonce)) &&
           now - open.made_at < challenge_seconds;
  });
  if (challenge == challenges_.end()) return;
  if (challenge->answers.empty()) {
    if (!attempts_.allows(from.host, now)) {
      refuse(from, "too many wrong passwords; wait a minute");
      return;
    }
    const auto command =
        net::open_sealed(as_bytes(sealed.substr(sizeof(net::Token))), *key_, challenge->nonce, 0);
    if (!command) {
      challenges_.erase(challenge);
      log_.warn("a wrong admin password from " + net::address_text(from));
      refuse(from, "the password is wrong");
      return;
    }
    attempts_.reset(from.host);
    log_.info(fmt::format("admin {}: {}", net::address_text(from), as_text(*command)));
    // `reload` may change the key, and the sender knows only this one.
    const net::Key key = *key_;
    std::string text;
    protocol::AnswerPart last = protocol::AnswerPart::done;
    try {
      text = admin_.run(as_text(*command)).substr(0, answer_part_bytes * most_answer_parts);
    } catch (const Error& error) {
      text = error.what();
      last = protocol::AnswerPart::failed;
    }
    for (std::size_t at = 0, number = 1; at < text.size(); at += answer_part_bytes, ++number) {
      const auto kind = at + answer_part_bytes < text.size() ? protocol::AnswerPart::more : last;
      const Bytes box = net::seal(as_bytes(char(kind) + text.substr(at, answer_part_bytes)), key,
                                  challenge->nonce, number);
      challenge->answers.push_back(fmt::format("{}{}", protocol::admin_answer, as_text(box)));
    }
    challenge->command = sealed;
  }
  if (challenge->command != sealed) return;
  for (const std::string& part : challenge->answers) gateway_.send_datagram(from, part);
}

}  // namespace rb::server
