// How the values that both messages and replays hold are written and read.
#pragma once

#include "engine/core/bits.h"
#include "game/protocol/lobby.h"
#include "game/world/rules.h"

namespace rb::protocol {

/// No match starts or runs past this, so sums of ticks cannot overflow.
inline constexpr Tick latest_tick = Tick{1} << 48;

template <class Stream>
void serialize_seat(Stream& stream, Seat& seat) {
  stream.ranged(seat, no_seat, max_seats - 1);
}

template <class Stream>
void serialize(Stream& stream, Team& team) {
  stream.ranged(team, 0, int(Team::blue));
}

template <class Stream>
void serialize(Stream& stream, Identity& identity) {
  stream.text(identity.name, max_name_bytes);
  stream.ranged(identity.colour, 0, 0xFFFFFF);
  stream.ranged(identity.accent, 0, 0xFFFFFF);
  stream.flag(identity.bot);
}

template <class Stream>
void serialize(Stream& stream, Rules& rules) {
  stream.ranged(rules.mode, 0, mode_count - 1);
  stream.flag(rules.instagib);
  stream.flag(rules.friendly_fire);
  for (int* number : {&rules.score_limit, &rules.time_limit_ticks, &rules.warmup_ticks,
                      &rules.countdown_ticks, &rules.sudden_death_ticks, &rules.results_ticks}) {
    stream.ranged(*number, 0, (1 << 30) - 1);
  }
  stream.ranged(rules.rewind_ticks, 0, Rules::max_rewind_ticks);
}

template <class Stream>
void serialize(Stream& stream, ChatLine& line) {
  stream.ranged(line.kind, 0, int(ChatLine::Kind::notice));
  serialize_seat(stream, line.seat);
  serialize(stream, line.team);
  stream.text(line.name, max_name_bytes);
  stream.text(line.text, line.kind == ChatLine::Kind::notice ? max_notice_bytes : max_chat_bytes);
}

/// Each part costs one bit when it is as in `before`.
template <class Stream>
void serialize_input(Stream& stream, Input& input, const Input& before) {
  const auto part = [&](auto& value, auto earlier, int high) {
    bool changed = value != earlier;
    stream.flag(changed);
    changed ? stream.ranged(value, 0, high) : void(value = earlier);
  };
  part(input.buttons, before.buttons, (1 << button::count) - 1);
  part(input.aim.tenths, before.aim.tenths, Aim::steps - 1);
  part(input.rewind, before.rewind, Rules::max_rewind_ticks);
}

}  // namespace rb::protocol
