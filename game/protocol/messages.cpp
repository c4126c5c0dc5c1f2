#include "game/protocol/messages.h"

#include "engine/core/error.h"
#include "game/map/codec.h"
#include "game/map/validate.h"
#include "game/protocol/fields.h"

namespace rb::protocol {
namespace {

constexpr int highest_message_number = 31;

void content(auto& stream, Token& token) {
  for (std::uint8_t& byte : token) stream.whole(byte);
}

/// Returns whether the rest can be understood.
bool serialize_version(auto& stream, int& version) {
  stream.ranged(version, 0, 0xFFFF);
  return version == protocol_version;
}

void content(auto& stream, Challenge& message) {
  if (serialize_version(stream, message.version)) content(stream, message.nonce);
}

void content(auto& stream, Hello& message) {
  if (!serialize_version(stream, message.version)) return;
  stream.whole(message.tuning);
  serialize(stream, message.identity);
  content(stream, message.token);
  content(stream, message.proof);
}

void content(auto& stream, Disconnect& message) {
  stream.ranged(message.reason, 0, int(Reason::unreachable));
  stream.text(message.detail, max_chat_bytes);
}

void content(auto& stream, Welcome& message) {
  stream.text(message.server_name, max_server_name_bytes);
}

void content(auto& stream, MatchStart& message) {
  stream.whole(message.match);
  content(stream, message.map_digest);
  stream.ranged(message.map_bytes, 1, max_encoded_map_bytes);
  stream.text(message.map_title, max_map_text_bytes);
  serialize(stream, message.rules);
}

void content(auto& stream, MapPart& message) {
  stream.whole(message.match);
  stream.bytes(message.bytes, max_map_part_bytes);
}

void content(auto& stream, Inputs& message) {
  stream.whole(message.match);
  stream.whole(message.snapshot_tick);
  stream.whole(message.last_tick);
  std::size_t count = message.inputs.size();
  stream.ranged(count, 0, max_inputs_per_message);
  message.inputs.resize(count);
  Input before;
  for (Input& input : message.inputs) {
    serialize_input(stream, input, before);
    before = input;
  }
}

void content(auto& stream, VoteStatus& vote) {
  stream.flag(vote.open);
  stream.text(vote.question, max_chat_bytes);
  stream.text(vote.caller, max_name_bytes);
  for (int* number : {&vote.yes, &vote.no, &vote.needed, &vote.seconds_left}) {
    stream.ranged(*number, 0, 255);
  }
}

void content(auto& stream, Say& message) {
  stream.flag(message.team_only);
  stream.text(message.text, max_chat_bytes);
}

void content(auto& stream, Watch& message) {
  serialize_seat(stream, message.seat);
  stream.ranged(message.x, 0, max_map_side);
  stream.ranged(message.y, 0, max_map_side);
}

void content(auto& stream, ChatLine& line) { serialize(stream, line); }
void content(auto& stream, Identity& identity) { serialize(stream, identity); }
void content(auto& stream, MapRequest& message) { stream.whole(message.match); }
void content(auto& stream, Ready& message) { stream.whole(message.match); }
void content(auto& stream, SnapshotHead& message) { stream.whole(message.match); }
void content(auto& stream, Pause& message) { stream.flag(message.paused); }
void content(auto& stream, LobbyCommand& message) { stream.text(message.text, max_command_bytes); }
void content(auto& stream, ChangeSide& message) {
  stream.ranged(message.side, 0, int(SideRequest::spectate));
}

template <std::size_t Number = 0>
Message blank_message(std::size_t number) {
  if constexpr (Number == std::variant_size_v<Message>) {
    throw Error("the kind of message is unknown");
  } else {
    return number == Number ? Message(std::in_place_index<Number>)
                            : blank_message<Number + 1>(number);
  }
}

void serialize_message(auto& stream, Message& message) {
  std::size_t number = message.index();
  stream.ranged(number, 0, highest_message_number);
  if (stream.reading) message = blank_message(number);
  std::visit([&](auto& body) { content(stream, body); }, message);
}

}  // namespace

void write_message(BitWriter& out, Message message) { serialize_message(out, message); }

Bytes encode(Message message) {
  BitWriter out;
  serialize_message(out, message);
  return out.written();
}

Message read_message(BitReader& in) {
  Message message;
  serialize_message(in, message);
  return message;
}

}  // namespace rb::protocol
