#include "server/host/remote_admin.h"

#include <fmt/format.h>

#include <algorithm>

#include "game/protocol/queries.h"

namespace rb::server {
namespace {

constexpr std::size_t most_challenges = 512;
constexpr double challenge_seconds = 15;
/// For how long a command that was taken can be asked for its answer.
constexpr double answer_seconds = 90;
constexpr std::size_t answer_part_bytes = 1000;
constexpr std::size_t most_answer_parts = 32;

}  // namespace

RemoteAdmin::Keys RemoteAdmin::make_keys(const Config& config, const net::Token& salt) {
  const auto key_of = [&](const std::string& password) {
    return password.empty() ? std::nullopt : std::optional(net::key_from_password(password, salt));
  };
  return {key_of(config.admin_password), key_of(config.moderator_password)};
}

void RemoteAdmin::refuse(net::Address to, std::string_view why) {
  gateway_.send_datagram(to, fmt::format("{}{}", protocol::admin_refusal, why));
}

void RemoteAdmin::answer(net::Address from, std::string_view datagram, double now) {
  const bool hello = datagram.starts_with(protocol::admin_hello);
  if (!hello && !datagram.starts_with(protocol::admin_command)) return;
  if (!datagrams_.allows(from.host, now)) return;
  if (!keys_.admin && !keys_.moderator) {
    refuse(from, "the server has no admin_password");
  } else if (hello) {
    if (challenges_.size() == most_challenges) challenges_.pop_front();
    const Challenge& challenge =
        challenges_.emplace_back(Challenge{from, net::random_token(), now});
    gateway_.send_datagram(from, fmt::format("{}{}{}", protocol::admin_challenge, as_text(salt_),
                                             as_text(challenge.nonce)));
  } else {
    take_command(from, datagram.substr(protocol::admin_command.size()), now);
  }
}

void RemoteAdmin::take_command(net::Address from, std::string_view sealed, double now) {
  const auto challenge = std::ranges::find_if(challenges_, [&](const Challenge& open) {
    return open.from == from && sealed.starts_with(as_text(open.nonce)) &&
           now - open.made_at < (open.command.empty() ? challenge_seconds : answer_seconds);
  });
  if (challenge == challenges_.end()) return;
  if (challenge->command.empty()) {
    run_command(*challenge, sealed, now);
  } else if (challenge->command == sealed) {
    if (challenge->answers.empty()) gateway_.send_datagram(from, protocol::admin_working);
    for (const std::string& part : challenge->answers) gateway_.send_datagram(from, part);
  }
}

void RemoteAdmin::run_command(Challenge& challenge, std::string_view sealed, double now) {
  const net::Address from = challenge.from;
  const net::Token nonce = challenge.nonce;
  if (!attempts_.allows(from.host, now)) {
    refuse(from, "too many wrong passwords; wait a minute");
    return;
  }
  const ByteSpan box = as_bytes(sealed.substr(sizeof nonce));
  for (const auto role : {Caller::Role::admin, Caller::Role::moderator}) {
    const std::optional<net::Key> key = role == Caller::Role::admin ? keys_.admin : keys_.moderator;
    const auto command = key ? net::open_sealed(box, *key, nonce, 0) : std::nullopt;
    if (!command) continue;
    // Only this try is given back, or a moderator could guess the admin's password without limit.
    attempts_.refund(from.host);
    challenge.command = sealed;
    // `reload` may change the key, and the sender knows only this one.
    admin_.submit(as_text(*command), {role, net::address_text(from)},
                  [this, from, nonce, used = *key](const Answer& answer) {
                    send_answer(from, nonce, used, answer);
                  });
    return;
  }
  std::erase_if(challenges_, [&](const Challenge& open) { return open.nonce == nonce; });
  log_.write({Log::Level::warning,
              "admin_refused",
              "a wrong admin password from " + net::address_text(from),
              {{"address", net::address_text(from)}}});
  refuse(from, "the password is wrong");
}

void RemoteAdmin::send_answer(net::Address to, const net::Token& nonce, const net::Key& key,
                              const Answer& answer) {
  using protocol::AnswerPart;
  const std::string text = answer.text.substr(0, answer_part_bytes * most_answer_parts);
  const AnswerPart last = answer.failed ? AnswerPart::failed : AnswerPart::done;
  const auto challenge = std::ranges::find(challenges_, nonce, &Challenge::nonce);
  for (std::size_t at = 0, number = 1; at < text.size(); at += answer_part_bytes, ++number) {
    const AnswerPart kind = at + answer_part_bytes < text.size() ? AnswerPart::more : last;
    const Bytes box =
        net::seal(as_bytes(char(kind) + text.substr(at, answer_part_bytes)), key, nonce, number);
    const std::string part = fmt::format("{}{}", protocol::admin_answer, as_text(box));
    gateway_.send_datagram(to, part);
    if (challenge != challenges_.end()) challenge->answers.push_back(part);
  }
}

}  // namespace rb::server
