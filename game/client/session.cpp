#include "game/client/session.h"

#include <fmt/format.h>

#include <utility>

#include "engine/core/error.h"
#include "engine/core/text.h"
#include "engine/net/password_proof.h"
#include "game/client/art_cache.h"
#include "game/client/map_cache.h"
#include "game/client/server_keys.h"
#include "game/map/codec.h"

namespace rb::client {
namespace {

using protocol::Reason;

constexpr double connecting_seconds = 8;
constexpr double silence_seconds = 4;
/// After this long the match begins with its theme alone, while the art goes on arriving.
constexpr double art_wait_seconds = 5;
constexpr double sample_seconds = 0.1;
constexpr std::size_t most_unread_chat = 512;
constexpr std::size_t most_unread_runs = 16;
constexpr int most_arrivals_per_update = 2000;

net::Traffic sum(const net::Traffic& a, const net::Traffic& b) {
  return {a.bytes_in + b.bytes_in, a.bytes_out + b.bytes_out, a.packets_in + b.packets_in,
          a.packets_out + b.packets_out};
}

}  // namespace

Session::Session(SessionOptions options)
    : options_(std::move(options)),
      endpoint_(net::parse_server(options_.server, protocol::default_port)),
      lookup_(endpoint_),
      secret_(options_.cache),
      art_download_(options_.cache) {}

void Session::dial() {
  if (transport_) earlier_traffic_ = sum(earlier_traffic_, transport_->traffic());
  transport_ = options_.dial ? options_.dial() : net::dial(endpoint_, options_.conditions);
  if (options_.newest_version > protocol::oldest_version) {
    auto sealed = std::make_unique<net::SealedTransport>(std::move(transport_));
    sealing_ = sealed.get();
    transport_ = std::move(sealed);
  }
  transport_->flush(now_);
  peer_ = transport_->connect(address_);
  version_ = protocol::oldest_version;
  challenged_ = welcomed_ = false;
  packets_heard_ = 0;
  heard_at_ = greeted_at_ = now_;
}

void Session::send(protocol::Message message) {
  const protocol::MessageSpec& kind = protocol::spec_of(message);
  if (kind.since > version_) return;
  transport_->send(peer_, kind.reliable ? net::Delivery::reliable : net::Delivery::unreliable,
                   protocol::encode(std::move(message), version_));
}

void Session::tell(protocol::Message message) {
  if (const auto* identity = std::get_if<Identity>(&message)) options_.identity = *identity;
  welcomed_ ? send(std::move(message)) : unsent_.push_back(std::move(message));
}

void Session::choose(const protocol::NextMatchChoice& choice) {
  if (!welcomed_ || !next_match_vote_.open || choice == next_match_choice_) return;
  next_match_choice_ = choice;
  send(choice);
}

void Session::end(Reason reason, const std::string& detail) {
  if (status_.over()) return;
  status_.connection = status_.connection == ConnectionState::connecting ? ConnectionState::refused
                                                                         : ConnectionState::ended;
  status_.reason = reason;
  status_.message = std::string(trimmed(fmt::format("{} {}", protocol::explain(reason), detail)));
  welcomed_ = false;
  replay_.reset();
  if (!transport_) return;
  transport_->disconnect(peer_);
  transport_->flush(now_);
}

void Session::leave() {
  if (welcomed_) {
    // A closing handshake would need us to stay for the answer.
    transport_->send(peer_, net::Delivery::unreliable,
                     protocol::encode(protocol::Disconnect{Reason::left}, version_));
  }
  end(Reason::left);
}

bool Session::check_key(const std::string& key) {
  // A server that is dialled again must be the same one, favourite or not.
  std::string expected = server_key_;
  try {
    if (expected.empty() && !options_.bookmarks.empty())
      expected = favourite_key(options_.bookmarks, options_.server);
  } catch (const Error& error) {
    handle(protocol::ChatLine{.text = fmt::format("The key is not checked: {}", error.what())});
  }
  const std::string offered = key.empty() ? "none" : key;
  if (expected.empty() || key == expected || offered == std::exchange(options_.accepted_key, "")) {
    server_key_ = key;
    return true;
  }
  status_.unexpected_key = offered;
  end(Reason::none,
      key.empty() ? "This server used to encrypt its traffic, and no longer does. Its host may "
                    "have gone back to an older version, or somebody may be posing as it."
                  : fmt::format("This server's key has changed. Its host may have set it up anew, "
                                "or somebody may be posing as it. The key was {}, and is now {}.",
                                expected, key));
  return false;
}

net::Token Session::seat_token(const std::optional<net::Seal>& seal) const {
  if (!seal) return secret_.token_for(address_);
  // One who poses as the server, in clear or under another key, must not learn the real one's. The
  // token for no address is never sent, so it serves as the secret.
  return net::digest(as_bytes(net::address_text(address_) + server_key_), secret_.token_for({}));
}

void Session::handle(const protocol::Challenge& challenge) {
  if (std::exchange(challenged_, true)) throw Error("the server sent a second challenge");
  const std::optional<protocol::Version> agreed =
      protocol::agree_version(challenge, options_.newest_version);
  if (!agreed) {
    const bool newer = challenge.oldest > options_.newest_version;
    end(Reason::version, newer ? "It is a newer one: please update." : "It is too old.");
    return;
  }
  const std::optional<net::Seal> seal =
      sealing_ != nullptr ? sealing_->seal_of(peer_) : std::nullopt;
  if (!check_key(seal ? net::fingerprint(seal->server_identity) : "")) return;
  version_ = *agreed;
  // Two round trips have passed, and a third follows. Either span may have waited for a resend.
  round_trip_ = (now_ - std::exchange(greeted_at_, now_)) / 2;
  send(protocol::Hello{.version = version_,
                       .tuning = tuning_fingerprint(),
                       .identity = options_.identity,
                       .token = seat_token(seal),
                       .proof = net::password_proof(options_.password, challenge.nonce, seal)});
}

void Session::handle(const protocol::Welcome& welcome) {
  welcomed_ = true;
  round_trip_ = std::min(round_trip_, now_ - greeted_at_);
  status_.server_name = welcome.server_name;
  if (status_.connection == ConnectionState::connecting)
    status_.connection = ConnectionState::loading;
  // Only now has the server shown that it holds the key which it offered.
  try {
    if (!options_.bookmarks.empty()) remember_key(options_.bookmarks, options_.server, server_key_);
  } catch (const Error& error) {
    handle(protocol::ChatLine{.text = fmt::format("The key is not stored: {}", error.what())});
  }
  for (protocol::Message& message : std::exchange(unsent_, {})) send(std::move(message));
}

void Session::handle(const protocol::MatchStart& start) {
  announced_ = start;
  announced_at_ = now_;
  match_.reset();
  waiting_terrain_.reset();
  replay_.reset();
  download_.clear();
  run_file_.clear();
  next_match_vote_ = {};
  next_match_choice_ = {};
  status_.map_title = start.map_title;
  status_.connection = ConnectionState::downloading;
  status_.download_bytes = start.map_bytes + start.art_bytes;
  if (const std::optional<Bytes> map = cached_map(options_.cache, start.map_digest)) {
    take_map(*map);
  } else {
    send(protocol::MapRequest{start.match});
  }
  if (const auto request = art_download_.begin(start)) send(*request);
  enter_match_when_ready();
}

void Session::handle(const protocol::MapPart& part) {
  if (part.match != announced_.match || status_.connection != ConnectionState::downloading ||
      waiting_terrain_) {
    return;
  }
  download_.insert(download_.end(), part.bytes.begin(), part.bytes.end());
  if (download_.size() < announced_.map_bytes) return;
  if (net::digest(download_) != announced_.map_digest)
    throw Error("the map does not match its hash");
  take_map(download_);
  cache_map(options_.cache, std::exchange(download_, {}));
  enter_match_when_ready();
}

void Session::handle(const protocol::ArtPart& part) {
  try {
    art_download_.add(part);
  } catch (const Error& error) {
    handle(protocol::ChatLine{.text = fmt::format("The map's art is left out: {}", error.what())});
  }
}

void Session::handle(const protocol::RunPart& part) {
  run_file_.insert(run_file_.end(), part.bytes.begin(), part.bytes.end());
  if (run_file_.size() > max_run_file_bytes) throw Error("a run is too long");
  if (!part.last) return;
  if (runs_.size() == most_unread_runs) runs_.erase(runs_.begin());
  runs_.push_back(decode_run(std::exchange(run_file_, {})));
}

void Session::take_map(ByteSpan encoded_map) {
  waiting_terrain_ = std::make_shared<const Terrain>(decode_map(encoded_map));
  if (announced_.art_bytes > 0)
    remember_art(options_.cache, waiting_terrain_->map(), announced_.art_digest);
}

void Session::enter_match_when_ready() {
  if (status_.connection != ConnectionState::downloading) return;
  status_.downloaded_bytes =
      (waiting_terrain_ ? announced_.map_bytes : download_.size()) + art_download_.received_bytes();
  if (!waiting_terrain_ || (art_download_.pending() && now_ - announced_at_ < art_wait_seconds))
    return;
  match_ = std::make_unique<ClientMatch>(std::exchange(waiting_terrain_, nullptr), announced_.rules,
                                         announced_.match, version_, round_trip_, stats_);
  status_.connection = ConnectionState::loading;
  send(protocol::Ready{announced_.match});
}

void Session::handle(const protocol::Pause& pause) { paused_ = pause.paused; }

void Session::handle(const protocol::ChatLine& line) {
  if (chat_.size() < most_unread_chat) chat_.push_back(line);
  if (replay_) replay_->add_chat(line);
}

void Session::handle(const protocol::VoteStatus& vote) {
  vote_ = vote;
  vote_ends_at_ = now_ + vote.seconds_left;
}

void Session::stop_recording() {
  replay_folder_.clear();
  replay_.reset();
}

void Session::record(const protocol::Snapshot& snapshot) {
  const WorldState& state = snapshot.state;
  try {
    if (!replay_) {
      const Map& map = scene()->terrain->map();
      replay_ = std::make_unique<protocol::ReplayWriter>(
          protocol::new_replay_path(replay_folder_, map.title), map, announced_.rules,
          snapshot.receiver.watched, std::max<Tick>(state.tick() - 2, 0));
    }
    replay_->record(state, snapshot.events);
  } catch (const Error& error) {
    stop_recording();
    handle(protocol::ChatLine{.text = fmt::format("Recording stopped: {}", error.what())});
  }
}

void Session::take(const net::Arrival& arrival) {
  if (arrival.kind == net::Arrival::Kind::disconnected) {
    end(status_.connection == ConnectionState::connecting ? Reason::unreachable
                                                          : Reason::timed_out);
  }
  if (arrival.kind != net::Arrival::Kind::message) return;
  BitReader in(arrival.bytes);
  const protocol::Message message = protocol::read_message(in, version_);
  // The key is checked at the Challenge, so nothing but a refusal may come before it.
  if (!challenged_ && !std::holds_alternative<protocol::Challenge>(message) &&
      !std::holds_alternative<protocol::Disconnect>(message)) {
    throw Error("the server did not start with a challenge");
  }
  const auto* head = std::get_if<protocol::SnapshotHead>(&message);
  if (head == nullptr) {
    std::visit([&](const auto& content) { handle(content); }, message);
  } else if (match_ && head->match == match_->number() &&
             status_.connection != ConnectionState::rejoining) {
    const std::optional<protocol::Snapshot> snapshot = match_->receive(in, now_);
    if (snapshot) status_.connection = ConnectionState::playing;
    if (snapshot && recording()) record(*snapshot);
  }
}

void Session::watch_link() {
  const net::Traffic traffic = transport_->traffic();
  if (std::exchange(packets_heard_, traffic.packets_in) != traffic.packets_in) heard_at_ = now_;
  if (now_ - sampled_at_ >= sample_seconds) {
    sampled_at_ = std::max(sampled_at_ + sample_seconds, now_ - sample_seconds);
    stats_.close_sample(sum(earlier_traffic_, traffic));
  }
  if (status_.connection == ConnectionState::playing && !paused_ &&
      now_ - heard_at_ > silence_seconds) {
    status_.connection = ConnectionState::rejoining;
    ++stats_.rejoins;
    dialled_at_ = now_;
    dial();
  }
}

void Session::update(double now, const Controls& controls) {
  now_ = now;
  if (status_.over()) return;
  if (!dialled_at_) dialled_at_ = now;
  try {
    if (const auto address = transport_ ? std::nullopt : lookup_.address()) {
      address_ = *address;
      dial();
    }
    for (int i = 0; transport_ && i < most_arrivals_per_update && !status_.over(); ++i) {
      const std::optional<net::Arrival> arrival = transport_->poll(now);
      if (!arrival) break;
      take(*arrival);
    }
    enter_match_when_ready();
  } catch (const Error& error) {
    end(transport_ ? Reason::malformed : Reason::unreachable, fmt::format("({})", error.what()));
  }
  // A server that has answered at all exists, so it is given longer.
  const double patience = connecting_seconds * (packets_heard_ > 0 ? 3 : 1);
  if (!welcomed_ && now - *dialled_at_ > patience) {
    end(status_.connection == ConnectionState::connecting ? Reason::unreachable
                                                          : Reason::timed_out);
  }
  if (status_.over() || !transport_) return;

  if (match_ && (paused_ || status_.connection == ConnectionState::rejoining)) match_->halt();
  if (auto inputs = match_ ? match_->play(now, controls) : std::nullopt) {
    send(std::move(*inputs));
  }
  vote_.seconds_left = int(std::ceil(std::max(vote_ends_at_ - now, 0.0)));
  transport_->flush(now);
  watch_link();
}

}  // namespace rb::client
