#include "game/client/admin_call.h"

#include <fmt/format.h>

#include <algorithm>

#include "engine/core/error.h"
#include "engine/core/text.h"
#include "engine/net/transport.h"
#include "game/protocol/lobby.h"
#include "game/protocol/queries.h"

namespace rb::client {
namespace {

constexpr double resend_seconds = 1;
constexpr double giving_up_seconds = 6;
/// For a server that says that it is still at work, as on loading a big map.
constexpr double longest_wait_seconds = 60;
constexpr std::size_t longest_command = 1000;

std::string clean_lines(std::string_view text) {
  std::string clean;
  for (const std::string_view line : split(text, '\n'))
    clean += (clean.empty() ? "" : "\n") + clean_text(line);
  return clean;
}

}  // namespace

AdminCall::AdminCall(std::string_view server, std::string password, std::string command)
    : lookup_(net::parse_server(server, protocol::default_port)),
      password_(std::move(password)),
      command_(std::move(command)),
      outgoing_(protocol::admin_hello) {
  if (trimmed(command_).empty() || command_.size() > longest_command) {
    throw Error(fmt::format("a command is 1 to {} bytes long", longest_command));
  }
}

std::optional<AdminCall::Answer> AdminCall::take(std::string_view datagram, double now) {
  const auto strip = [&](std::string_view prefix) {
    const bool there = datagram.starts_with(prefix);
    if (there) datagram.remove_prefix(prefix.size());
    return there;
  };
  if (!strip(net::connectionless_mark)) return {};
  if (strip(protocol::admin_refusal)) return {{Outcome::refused, clean_text(datagram, 200)}};
  if (!key_ && strip(protocol::admin_challenge) && datagram.size() == 2 * sizeof nonce_) {
    net::Token salt;
    std::ranges::copy(datagram.substr(0, salt.size()), salt.begin());
    std::ranges::copy(datagram.substr(salt.size()), nonce_.begin());
    key_ = net::key_from_password(password_, salt);
    outgoing_ = fmt::format("{}{}{}", protocol::admin_command, as_text(nonce_),
                            as_text(net::seal(as_bytes(command_), *key_, nonce_, 0)));
    send_at_ = 0;
  } else if (key_ && strip(protocol::admin_working)) {
    heard_at_ = now;
  } else if (key_ && strip(protocol::admin_answer)) {
    const std::optional<Bytes> part =
        net::open_sealed(as_bytes(datagram), *key_, nonce_, parts_ + 1);
    if (!part) return {};
    ++parts_;
    text_ += as_text(*part).substr(1);
    const auto kind = protocol::AnswerPart(part->front());
    if (kind == protocol::AnswerPart::more) return {};
    return {
        {kind == protocol::AnswerPart::done ? Outcome::done : Outcome::failed, clean_lines(text_)}};
  }
  return {};
}

std::optional<AdminCall::Answer> AdminCall::update(double now) {
  if (!began_) began_ = heard_at_ = now;
  if (now - heard_at_ > giving_up_seconds || now - *began_ > longest_wait_seconds)
    return {{Outcome::refused, "the server did not answer"}};
  try {
    const std::optional<net::Address> server = lookup_.address();
    if (!server) return {};
    while (const std::optional<net::Datagram> datagram = socket_.receive()) {
      if (datagram->from != *server) continue;
      if (auto answer = take(as_text(datagram->bytes), now)) return answer;
    }
    if (now >= send_at_) {
      send_at_ = now + resend_seconds;
      socket_.send(*server, as_bytes(fmt::format("{}{}", net::connectionless_mark, outgoing_)));
    }
  } catch (const Error& error) {
    return {{Outcome::refused, error.what()}};
  }
  return {};
}

}  // namespace rb::client
