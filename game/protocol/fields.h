// The widths that several tables share, and the fields that both messages and replays hold.
// A row is `wire.field(since, coding, value)`.
#pragma once

#include "game/map/validate.h"
#include "game/protocol/enum_codes.h"

namespace rb::protocol {

// Released programs rely on these, so they are plain numbers. A limit of the game that outgrows one
// stops the build, and needs a new row in a new version.

inline constexpr int wire_seats = 64;
inline constexpr int wire_actors = 448;  ///< Seats and walkers, from version 2 on.
inline constexpr Range truth{0, 1};
inline constexpr Range seat_or_none{-1, wire_seats - 1};
inline constexpr Range aim_tenths{0, 3599};
inline constexpr Range rewind_range{0, 24};
inline constexpr Range tile_number{0, 1024};
inline constexpr Bits rgb_bits{24};
/// Any value is carried, so a new choice needs no new version.
inline constexpr Bits outfit_choice{8};
inline constexpr Text name_text{24};
inline constexpr Text chat_text{200};
inline constexpr Text notice_text{1000};

/// No match starts or runs past this, so sums of ticks cannot overflow.
inline constexpr Tick latest_tick = Tick{1} << 48;
inline constexpr Range tick_range{0, latest_tick};

static_assert(max_seats == wire_seats && no_seat == seat_or_none.low);
static_assert(max_actors == wire_actors && OutbreakRules::max_civilians == 300);
static_assert(Aim::steps == aim_tenths.high + 1);
static_assert(Rules::max_rewind_ticks == rewind_range.high);
static_assert(max_map_side <= tile_number.high);
static_assert(max_name_bytes == name_text.limit);
static_assert(max_chat_bytes <= chat_text.limit && max_notice_bytes <= notice_text.limit);

static_assert(member_count<Identity>() == 5 && member_count<Outfit>() == 4,
              "a new member needs a row here, and in name_fields");
void fields(const auto& wire, Identity& identity) {
  wire.field(1, name_text, identity.name);
  wire.field(1, rgb_bits, identity.colour);
  wire.field(1, rgb_bits, identity.accent);
  wire.field(1, truth, identity.bot);
  wire.field(2, outfit_choice, identity.outfit.helmet);
  wire.field(2, outfit_choice, identity.outfit.visor);
  wire.field(2, outfit_choice, identity.outfit.trinket);
  wire.field(2, outfit_choice, identity.outfit.voice);
}

static_assert(member_count<Rules>() == 14 && member_count<OutbreakRules>() == 3,
              "a new member needs a row here");
void fields(const auto& wire, Rules& rules) {
  constexpr Range limit{0, (1 << 30) - 1};
  wire.field(1, mode_codes, rules.mode);
  wire.field(1, truth, rules.instagib);
  wire.field(1, truth, rules.friendly_fire);
  wire.field(1, limit, rules.score_limit);
  wire.field(1, limit, rules.time_limit_ticks);
  wire.field(1, limit, rules.warmup_ticks);
  wire.field(1, limit, rules.countdown_ticks);
  wire.field(1, limit, rules.sudden_death_ticks);
  wire.field(1, limit, rules.results_ticks);
  wire.field(1, rewind_range, rules.rewind_ticks);
  wire.field(2, Range{1, 300}, rules.outbreak.civilians);
  wire.field(2, Float{0, 1}, rules.outbreak.hunt);
  wire.field(2, difficulty_codes, rules.outbreak.difficulty);
  wire.field(2, truth, rules.rewind_projectiles);
  wire.field(2, truth, rules.spread_spawns);
  wire.field(2, truth, rules.balance_humans);
}

static_assert(member_count<ChatLine>() == 5, "a new member needs a row here");
void fields(const auto& wire, ChatLine& line) {
  wire.field(1, chat_kind_codes, line.kind);
  wire.field(1, seat_or_none, line.seat);
  wire.field(1, team_codes, line.team);
  wire.field(1, name_text, line.name);
  wire.field(1, line.kind == ChatLine::Kind::notice ? notice_text : chat_text, line.text);
}

static_assert(member_count<Input>() == 3 && button::count == 14,
              "a new member or button needs a row here, such as part(3, Bits{1, 14}, buttons)");
/// Each part costs one bit when it is as in `before`.
void input_fields(const auto& wire, Input& input, const Input& before) {
  if (wire.reading) input = before;
  const auto part = [&](Version since, auto coding, auto& value, auto earlier) {
    bool changed = coding.encode(value, wire.version) != coding.encode(earlier, wire.version);
    wire.field(since, truth, changed);
    if (changed && since <= wire.version) wire.field(since, coding, value);
  };
  part(1, Bits{13}, input.buttons, before.buttons);
  part(1, aim_tenths, input.aim.tenths, before.aim.tenths);
  part(1, rewind_range, input.rewind, before.rewind);
  part(2, Bits{1, 13}, input.buttons, before.buttons);
}

}  // namespace rb::protocol
