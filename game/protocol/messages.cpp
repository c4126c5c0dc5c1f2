#include "game/protocol/messages.h"

#include "engine/core/error.h"
#include "game/art/bundle.h"
#include "game/map/codec.h"
#include "game/map/validate.h"
#include "game/protocol/fields.h"

namespace rb::protocol {
namespace {

struct MessageRow {
  std::size_t index;  ///< In the Message variant.
  Message (*blank)();
  MessageSpec spec;
};

template <class Content, std::size_t Index = 0>
constexpr MessageRow message_row(MessageSpec spec) {
  if constexpr (std::is_same_v<Content, std::variant_alternative_t<Index, Message>>) {
    return {Index, [] { return Message(std::in_place_index<Index>); }, spec};
  } else {
    return message_row<Content, Index + 1>(spec);
  }
}

/// A row's position is the message's number on the wire, so new rows go last.
// clang-format off
constexpr std::array message_table{
    //                        since  sender          reliable
    message_row<Challenge>   ({1,    Sender::server, true}),
    message_row<Hello>       ({1,    Sender::client, true}),
    message_row<Disconnect>  ({1,    Sender::either, true}),
    message_row<Welcome>     ({1,    Sender::server, true}),
    message_row<MatchStart>  ({1,    Sender::server, true}),
    message_row<MapRequest>  ({1,    Sender::client, true}),
    message_row<MapPart>     ({1,    Sender::server, true}),
    message_row<Ready>       ({1,    Sender::client, true}),
    message_row<Inputs>      ({1,    Sender::client, false}),
    message_row<SnapshotHead>({1,    Sender::server, false}),
    message_row<Pause>       ({1,    Sender::server, true}),
    message_row<ChatLine>    ({1,    Sender::server, true}),
    message_row<VoteStatus>  ({1,    Sender::server, true}),
    message_row<Say>         ({1,    Sender::client, true}),
    message_row<ChangeSide>  ({1,    Sender::client, true}),
    message_row<Identity>    ({1,    Sender::client, true}),
    message_row<LobbyCommand>({1,    Sender::client, true}),
    message_row<Watch>       ({1,    Sender::client, true}),
    message_row<ArtRequest>  ({2,    Sender::client, true}),
    message_row<ArtPart>     ({2,    Sender::server, true}),
    message_row<RunPart>     ({2,    Sender::server, true}),
    message_row<EmoteRequest>({2,    Sender::client, true}),
    message_row<NextMatchVote>({2,   Sender::server, true}),
    message_row<NextMatchChoice>({2, Sender::client, true}),
};
// clang-format on

constexpr Range message_number{0, 31};
static_assert(message_table.size() <= message_number.high + 1);

/// By position in the Message variant.
constexpr auto message_numbers = [] {
  std::array<std::size_t, std::variant_size_v<Message>> numbers{};
  for (std::size_t index = 0; index < numbers.size(); ++index) {
    const auto row = std::ranges::find(message_table, index, &MessageRow::index);
    if (row == message_table.end()) throw std::logic_error("every message needs a row");
    numbers[index] = std::size_t(row - message_table.begin());
  }
  return numbers;
}();

constexpr Range version_number{0, 0xFFFF};
constexpr Bits match_number{8};
constexpr FixedBytes<16> token_bytes;
constexpr Text server_name_text{64};
constexpr Text map_title_text{96};
constexpr Text command_text{300};
constexpr Range map_size{1, 2 << 20};
constexpr Range art_size{0, 16 << 20};
constexpr Blob map_part_bytes{1024};
constexpr Range input_count{0, 32};
constexpr Range option_count{0, 4};
constexpr Range option_or_none{-1, 3};

static_assert(max_server_name_bytes <= server_name_text.limit);
static_assert(max_map_text_bytes <= map_title_text.limit);
static_assert(max_command_bytes <= command_text.limit);
static_assert(max_encoded_map_bytes <= map_size.high);
static_assert(art::max_bundle_bytes <= art_size.high);
static_assert(max_map_part_bytes <= map_part_bytes.limit);
static_assert(max_inputs_per_message <= input_count.high);
static_assert(max_next_match_options == option_count.high && no_option == option_or_none.low);

using protocol::fields;

void fields(const auto& wire, Challenge& message) {
  wire.field(1, version_number, message.oldest);
  wire.field(1, token_bytes, message.nonce);
  // Release 0.1 stops reading here, and pads its own Challenge with zeros where this flag is.
  bool several = message.newest > message.oldest;
  wire.field(1, truth, several);
  if (!several) message.newest = message.oldest;
  if (several) wire.field(1, version_number, message.newest);
}

void fields(const auto& opening, Hello& message) {
  opening.field(1, version_number, message.version);
  if (message.version < oldest_version || message.version > newest_version) return;
  const Wire wire{opening.stream, message.version};
  wire.field(1, Bits{64}, message.tuning);
  fields(wire, message.identity);
  wire.field(1, token_bytes, message.token);
  wire.field(1, token_bytes, message.proof);
}

/// It may cross the Hello that chooses a version, so it never changes.
void fields(const auto& agreed, Disconnect& message) {
  const Wire wire{agreed.stream, oldest_version};
  wire.field(1, reason_codes, message.reason);
  wire.field(1, chat_text, message.detail);
}

void fields(const auto& wire, Welcome& message) {
  wire.field(1, server_name_text, message.server_name);
}

void fields(const auto& wire, MatchStart& message) {
  wire.field(1, match_number, message.match);
  wire.field(1, token_bytes, message.map_digest);
  wire.field(1, map_size, message.map_bytes);
  wire.field(1, map_title_text, message.map_title);
  fields(wire, message.rules);
  wire.field(2, art_size, message.art_bytes);
  if (message.art_bytes > 0) wire.field(2, token_bytes, message.art_digest);
}

void fields(const auto& wire, ArtRequest& message) {
  wire.field(2, match_number, message.match);
  wire.field(2, art_size, message.from);
}

void fields(const auto& wire, ArtPart& message) {
  wire.field(2, match_number, message.match);
  wire.field(2, map_part_bytes, message.bytes);
}

void fields(const auto& wire, RunPart& message) {
  wire.field(2, map_part_bytes, message.bytes);
  wire.field(2, truth, message.last);
}

void fields(const auto& wire, MapPart& message) {
  wire.field(1, match_number, message.match);
  wire.field(1, map_part_bytes, message.bytes);
}

void fields(const auto& wire, Inputs& message) {
  wire.field(1, match_number, message.match);
  wire.field(1, Bits{32}, message.snapshot_tick);
  wire.field(1, Bits{32}, message.last_tick);
  std::size_t count = std::min(message.inputs.size(), max_inputs_per_message);
  wire.field(1, input_count, count);
  message.inputs.resize(count);
  Input before;
  for (Input& input : message.inputs) {
    input_fields(wire, input, before);
    before = input;
  }
  wire.field(2, Range{0, 255}, message.held_ms);
}

void fields(const auto& wire, VoteStatus& vote) {
  wire.field(1, truth, vote.open);
  wire.field(1, chat_text, vote.question);
  wire.field(1, name_text, vote.caller);
  wire.field(1, Range{0, 255}, vote.yes);
  wire.field(1, Range{0, 255}, vote.no);
  wire.field(1, Range{0, 255}, vote.needed);
  wire.field(1, Range{0, 255}, vote.seconds_left);
}

void fields(const auto& wire, NextMatchVote& vote) {
  wire.field(2, truth, vote.open);
  std::size_t count = vote.options.size();
  wire.field(2, option_count, count);
  vote.options.resize(count);
  for (NextMatchOption& option : vote.options) {
    wire.field(2, map_title_text, option.title);
    wire.field(2, truth, option.rematch);
    wire.field(2, Range{0, 255}, option.votes);
  }
  wire.field(2, option_or_none, vote.leading);
  wire.field(2, Range{0, 255}, vote.ready);
  wire.field(2, Range{0, 255}, vote.needed);
}

void fields(const auto& wire, NextMatchChoice& choice) {
  wire.field(2, option_or_none, choice.option);
  wire.field(2, truth, choice.ready);
}

void fields(const auto& wire, EmoteRequest& message) { wire.field(2, emote_codes, message.emote); }

void fields(const auto& wire, Say& message) {
  wire.field(1, truth, message.team_only);
  wire.field(1, chat_text, message.text);
}

void fields(const auto& wire, Watch& message) {
  wire.field(1, seat_or_none, message.seat);
  wire.field(1, tile_number, message.x);
  wire.field(1, tile_number, message.y);
}

void fields(const auto& wire, MapRequest& message) { wire.field(1, match_number, message.match); }
void fields(const auto& wire, Ready& message) { wire.field(1, match_number, message.match); }
void fields(const auto& wire, SnapshotHead& message) { wire.field(1, match_number, message.match); }
void fields(const auto& wire, Pause& message) { wire.field(1, truth, message.paused); }
void fields(const auto& wire, LobbyCommand& message) { wire.field(1, command_text, message.text); }
void fields(const auto& wire, ChangeSide& message) {
  wire.field(1, side_request_codes, message.side);
}

void message_fields(const auto& wire, Message& message) {
  std::size_t number = message_numbers[message.index()];
  wire.field(1, message_number, number);
  if (number >= message_table.size() || message_table[number].spec.since > wire.version) {
    throw Error("the kind of message is unknown");
  }
  if (wire.reading) message = message_table[number].blank();
  std::visit([&](auto& content) { fields(wire, content); }, message);
}

}  // namespace

const MessageSpec& spec_of(const Message& message) {
  return message_table[message_numbers[message.index()]].spec;
}

void write_message(BitWriter& out, Message message, Version version) {
  message_fields(Wire{out, version}, message);
}

Bytes encode(Message message, Version version) {
  BitWriter out;
  message_fields(Wire{out, version}, message);
  return out.written();
}

Message read_message(BitReader& in, Version version) {
  Message message;
  message_fields(Wire{in, version}, message);
  return message;
}

std::optional<Version> agree_version(const Challenge& challenge, Version own_newest) {
  const Version version = std::min(challenge.newest, own_newest);
  if (version < std::max(challenge.oldest, oldest_version)) return {};
  return version;
}

}  // namespace rb::protocol
