// The fields of each record of a snapshot. The layout, packing and unpacking all come from here.
//
// A record is a run of 32-bit cells, and a delta sends the cells that changed.
//   table.cell(since, usual_bits, coding, value)  starts a cell; a change usually takes usual_bits.
//   table.more(since, coding, value)              goes in the next bits of the same cell.
#pragma once

#include <cmath>

#include "game/protocol/fields.h"
#include "game/protocol/snapshot_state.h"
#include "game/simulation/course_rules.h"

namespace rb::protocol {

/// How far outside the largest map anything may be, in tiles.
inline constexpr float map_margin = 64;

/// Two's complement in a whole cell. Reading throws Error unless it is from `low` to `high`.
struct Signed {
  int low = 0;
  int high = 0;

  constexpr int bits(Version /*version*/) const { return 32; }
  constexpr std::uint64_t encode(int value, Version /*version*/) const {
    return std::uint32_t(std::clamp(value, low, high));
  }
  template <class T>
  constexpr void decode(std::uint64_t code, T& value, Version /*version*/) const {
    const auto number = std::int32_t(code);
    if (number < low || number > high) throw Error("a number is out of range");
    value = T(number);
  }
};

/// One axis of a position, to a 32nd of a tile.
struct Coordinate {
  static constexpr float steps_per_tile = 32;

  constexpr int bits(Version /*version*/) const { return 32; }
  std::uint64_t encode(float value, Version /*version*/) const {
    return std::uint32_t(std::lround(value * steps_per_tile));
  }
  void decode(std::uint64_t code, float& value, Version /*version*/) const {
    value = std::clamp(float(std::int32_t(code)) / steps_per_tile, -map_margin,
                       max_map_side + map_margin);
  }
};

/// An aim, to a whole degree.
struct Degrees {
  constexpr int bits(Version /*version*/) const { return 9; }
  constexpr std::uint64_t encode(Aim aim, Version /*version*/) const { return aim.tenths / 10; }
  constexpr void decode(std::uint64_t code, Aim& aim, Version /*version*/) const {
    aim = turned({}, int(code) * 10);
  }
};

/// `never` as 0, or the low 31 bits of a tick. Reading takes the nearest such tick to `now`.
struct NearTick {
  Tick now = 0;

  constexpr int bits(Version /*version*/) const { return 32; }
  constexpr std::uint64_t encode(Tick value, Version /*version*/) const {
    return value == never ? 0 : std::uint32_t(value) * 2 + 1;
  }
  constexpr void decode(std::uint64_t code, Tick& value, Version /*version*/) const {
    value = code == 0 ? never : now + std::int32_t(code - 1 - std::uint64_t(now) * 2) / 2;
  }
};

inline constexpr Range byte_range{0, 255};
inline constexpr Range word_range{0, 0xFFFF};
inline constexpr Range side_range{-1, 1};
inline constexpr Signed points_range{-(1 << 30), 1 << 30};

static_assert(member_count<WorldState>() == 15 && member_count<MapState>() == 2,
              "a new member needs a row here, or a record in snapshot_state.cpp");
void match_fields(auto table, auto& state) {
  table.cell(1, 2, phase_codes, state.phase);
  table.cell(1, 8, NearTick{table.now}, state.phase_began);
  table.cell(1, 8, NearTick{table.now}, state.phase_ends);
  table.cell(1, 2, points_range, state.team_scores[0]);
  table.cell(1, 2, points_range, state.team_scores[1]);
  table.cell(1, 6, seat_or_none, state.winner);
  table.cell(1, 2, team_codes, state.winning_team);
}

static_assert(member_count<OutbreakState>() == 7 && member_count<Helicopter>() == 7,
              "a new member needs a row here");
void outbreak_fields(auto table, auto& outbreak) {
  constexpr Range count{0, 511};
  auto& helicopter = outbreak.helicopter;
  table.cell(2, 9, count, outbreak.civilians);
  table.more(2, count, outbreak.quota);
  table.cell(2, 2, count, outbreak.rescued);
  table.cell(2, 2, count, outbreak.infected);
  table.cell(2, 2, count, outbreak.dead);
  table.cell(2, 2, count, outbreak.zombies);
  table.cell(2, 2, helicopter_status_codes, helicopter.status);
  table.more(2, count, helicopter.flights_left);
  table.more(2, count, helicopter.capacity);
  table.cell(2, 10, Coordinate{}, helicopter.landing.x);
  table.cell(2, 10, Coordinate{}, helicopter.landing.y);
  table.cell(2, 12, NearTick{table.now}, helicopter.began);
  table.cell(2, 12, NearTick{table.now}, helicopter.ends);
  table.cell(2, 2, count, helicopter.load);
}

static_assert(member_count<RoundState>() == 6 && member_count<Zone>() == 4,
              "a new member needs a row here");
void round_fields(auto table, auto& round) {
  table.cell(2, 2, word_range, round.number);
  table.cell(2, 12, NearTick{table.now}, round.starts_at);
  table.cell(2, 12, NearTick{table.now}, round.ended_at);
  table.cell(2, 6, seat_or_none, round.winner);
  table.more(2, team_codes, round.winning_team);
  table.cell(2, 10, Coordinate{}, round.zone.centre.x);
  table.cell(2, 10, Coordinate{}, round.zone.centre.y);
  table.cell(2, 24, Float{0, 2 * max_map_side}, round.zone.first_radius);
  table.cell(2, 12, NearTick{table.now}, round.zone.closes_from);
  table.cell(2, 12, NearTick{table.now}, round.zone.closed_at);
}

void receiver_fields(auto table, auto& receiver) {
  table.cell(1, 6, seat_or_none, receiver.seat);
  table.cell(1, 6, seat_or_none, receiver.watched);
  table.cell(1, 3, word_range, receiver.ping_ms);
}

static_assert(member_count<Body>() == 17 && member_count<Hook>() == 5,
              "a new member needs a row here, or prediction will go wrong");
void body_fields(auto table, auto& body) {
  constexpr Float position{-map_margin, max_map_side + map_margin};
  constexpr Float speed{-4096, 4096};
  constexpr Signed index{-1, 32767};
  table.cell(1, 18, position, body.position.x);
  table.cell(1, 18, position, body.position.y);
  table.cell(1, 22, speed, body.velocity.x);
  table.cell(1, 22, speed, body.velocity.y);
  table.cell(1, 18, position, body.hook.tip.x);
  table.cell(1, 18, position, body.hook.tip.y);
  table.cell(1, 10, aim_tenths, body.hook.aim.tenths);
  table.cell(1, 2, index, body.hook.holder);
  table.cell(1, 2, hook_state_codes, body.hook.state);
  table.cell(1, 2, byte_range, body.hook.age);
  table.cell(1, 24, speed, body.impact);
  table.cell(1, 2, index, body.mover);
  table.cell(1, 2, stance_codes, body.stance);
  table.cell(1, 2, life_state_codes, body.life_state);
  table.cell(1, 2, Signed{-1, 1}, body.wall);
  table.cell(1, 2, Signed{-1, 1}, body.slope);
  table.cell(1, 2, byte_range, body.coyote_ticks);
  table.cell(1, 2, byte_range, body.jump_buffer_ticks);
  table.cell(1, 4, byte_range, body.wall_lock_ticks);
  table.cell(1, 5, Bits{8}, body.signals);
  table.cell(1, 1, truth, body.on_ice);
  table.cell(1, 1, truth, body.coasting);
  table.cell(1, 1, truth, body.jump_held);
  table.cell(1, 1, truth, body.jump_rising);
}

// A flag's team follows from its position in the list, and only the server needs its fall speed.
static_assert(member_count<Flag>() == 6, "a new member needs a row here");
void flag_fields(auto table, auto& flag) {
  table.cell(1, 2, flag_place_codes, flag.place);
  table.cell(1, 6, seat_or_none, flag.carrier);
  table.cell(1, 5, Coordinate{}, flag.position.x);
  table.cell(1, 5, Coordinate{}, flag.position.y);
  table.cell(1, 8, NearTick{table.now}, flag.returns_at);
}

void switch_fields(auto table, auto& touched_at) {
  table.cell(1, 3, NearTick{table.now}, touched_at);
}

void pickup_fields(auto table, auto& ready_at) { table.cell(1, 12, NearTick{table.now}, ready_at); }

static_assert(member_count<Actor>() == 5 && member_count<Player>() == 9,
              "a new member needs a row in one of the next records");
void seat_fields(auto table, auto& player) {
  table.cell(1, 3, truth, player.alive);
  table.more(1, truth, player.present);
  table.more(1, truth, player.spectating);
  table.more(1, team_codes, player.team);
  table.more(1, truth, player.identity.bot);
  table.cell(1, 2, byte_range, player.life);
  table.cell(2, 2, rewind_range, player.input.rewind);
}

static_assert(member_count<Vitals>() == 4 && member_count<Loadout>() == 7,
              "a new member needs a row here");
static_assert(weapon_count == 5, "a new weapon needs rows here, for its bit of `owned` and rounds");
static_assert(max_health == 100 && max_armor == 100, "a higher limit needs a new row here");
void player_state_fields(auto table, auto& player) {
  auto& loadout = player.loadout;
  table.cell(1, 5, Range{0, 100}, player.vitals.health);
  table.cell(1, 5, Range{0, 100}, player.vitals.armor);
  table.cell(1, 2, word_range, player.vitals.power_ticks);
  table.cell(1, 2, word_range, player.vitals.shield_ticks);
  table.cell(1, 2, word_range, player.respawn_ticks);
  table.cell(1, 3, byte_range, loadout.cooldown_ticks);
  table.cell(1, 3, byte_range, loadout.reload_ticks);
  table.cell(1, 2, Bits{5}, loadout.owned);
  table.more(1, truth, loadout.endless);
  for (int weapon = 0; weapon < 5; ++weapon) table.cell(1, 2, byte_range, loadout.magazine[weapon]);
  for (int weapon = 0; weapon < 5; ++weapon) table.cell(1, 2, byte_range, loadout.reserve[weapon]);
}

/// What others see of the things that only the player's own records hold in full.
struct Appearance {
  bool known = false;
  bool reloading = false;
  bool powered = false;
  bool shielded = false;
  int side = 0;   ///< Of the buttons.
  Vec2 hook_tip;  ///< Zero while the hook is not out.
};

static_assert(max_objects <= 2047, "the index of a mover needs a wider row here");
void entity_state_fields(auto table, auto& player, auto& appearance) {
  auto& body = player.body;
  table.cell(1, 5, Coordinate{}, body.position.x, CellUse::others_only);
  table.cell(1, 5, Coordinate{}, body.position.y, CellUse::others_only);
  table.cell(1, 4, Degrees{}, player.input.aim, CellUse::others_only);
  table.cell(1, 5, side_range, appearance.side, CellUse::others_only);
  table.more(1, stance_codes, body.stance);
  table.more(1, hook_state_codes, body.hook.state);
  table.more(1, side_range, body.wall);
  table.cell(1, 6, Coordinate{}, appearance.hook_tip.x, CellUse::others_only);
  table.cell(1, 6, Coordinate{}, appearance.hook_tip.y, CellUse::others_only);
  table.cell(1, 4, truth, appearance.reloading);
  table.more(1, weapon_codes, player.loadout.held);
  table.more(1, truth, appearance.known);
  table.more(1, truth, appearance.shielded);
  table.more(1, truth, appearance.powered);
  table.cell(1, 3, Range{-1, 2046}, body.hook.holder);
  table.more(1, Range{-1, 2046}, body.mover);
}

static_assert(member_count<Score>() == 12, "a new member needs a row here");
void score_fields(auto table, auto& score, auto& ping_ms) {
  table.cell(1, 2, points_range, score.points);
  table.cell(1, 2, points_range, score.frags);
  table.cell(1, 2, points_range, score.deaths);
  table.cell(1, 2, points_range, score.hazard_deaths);
  table.cell(1, 2, points_range, score.assists);
  table.cell(1, 2, points_range, score.captures);
  table.cell(1, 4, points_range, score.shots, CellUse::statistic);
  table.cell(1, 3, points_range, score.hits, CellUse::statistic);
  table.cell(1, 2, points_range, score.hooks, CellUse::statistic);
  table.cell(1, 6, points_range, score.damage_dealt, CellUse::statistic);
  table.cell(1, 2, points_range, score.streak, CellUse::statistic);
  table.cell(1, 2, points_range, score.best_streak, CellUse::statistic);
  table.cell(1, 3, word_range, ping_ms, CellUse::statistic);
}

static_assert(member_count<Racer>() == 9, "a new member needs a row in one of the next records");
static_assert(max_checkpoints == 64 && max_run_ticks <= 0xFFFF, "a higher limit needs a new row");
void racer_fields(auto table, auto& racer) {
  table.cell(2, 3, run_stage_codes, racer.stage);
  table.more(2, Range{0, 64}, racer.next_checkpoint);
  table.cell(2, 12, NearTick{table.now}, racer.started_at);
  table.cell(2, 10, word_range, racer.last_ticks);
  table.cell(2, 10, word_range, racer.best_ticks);
  table.cell(2, 14, NearTick{table.now}, racer.best_at);
}

void split_fields(auto table, auto& racer, int checkpoint) {
  table.cell(2, 11, word_range, racer.splits[checkpoint]);
  table.cell(2, 8, word_range, racer.best_splits[checkpoint]);
}

/// A racer's switches go by its run's clock, which starts at 0.
void racer_switch_fields(auto table, auto& touched_at) { table.cell(2, 3, NearTick{}, touched_at); }

/// A name's bytes, four to a cell and padded with zeros.
using NameCells = std::array<std::uint32_t, 6>;
static_assert(sizeof(NameCells) == max_name_bytes);

void name_fields(auto table, auto& identity, auto& name) {
  table.cell(1, 24, rgb_bits, identity.colour);
  table.cell(1, 24, rgb_bits, identity.accent);
  for (auto& letters : name) table.cell(1, 24, Bits{32}, letters);
  table.cell(2, 28, outfit_choice, identity.outfit.helmet);
  table.more(2, outfit_choice, identity.outfit.visor);
  table.more(2, outfit_choice, identity.outfit.trinket);
  table.more(2, outfit_choice, identity.outfit.voice);
}

}  // namespace rb::protocol
