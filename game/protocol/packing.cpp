#include "game/protocol/packing.h"

#include <algorithm>

#include "engine/core/error.h"
#include "engine/core/text.h"
#include "game/map/validate.h"
#include "game/protocol/messages.h"

namespace rb::protocol {
namespace {

constexpr float steps_per_tile = 32;
constexpr int tenths_per_aim_step = 10;
constexpr int most_points = 1 << 30;
/// How far outside the map anything may be.
constexpr float outskirts = 64;

/// Fills a record's cells in turn. Unpacker mirrors it, so one function describes each record.
class Packer {
 public:
  Packer(std::span<std::uint32_t> cells, Tick /*now*/ = 0) : cells_(cells) {}

  void number(const auto& value, int low, int /*high*/) { put(std::uint32_t(int(value) - low)); }
  void signed_number(int value) { put(std::uint32_t(value)); }
  /// Shares the last cell, which `number` began, with others.
  void also(const auto& value, int low, int /*high*/, int shift) {
    cells_[at_ - 1] |= std::uint32_t(int(value) - low) << shift;
  }
  void tick(Tick value) { put(value == never ? 0 : std::uint32_t(value) * 2 + 1); }
  void place(Vec2 value) {
    signed_number(int(std::lround(value.x * steps_per_tile)));
    signed_number(int(std::lround(value.y * steps_per_tile)));
  }
  void aim(Aim value) { put(value.tenths / tenths_per_aim_step); }
  void raw(std::uint32_t value) { put(value); }

 private:
  void put(std::uint32_t value) { cells_[at_++] = value; }

  std::span<std::uint32_t> cells_;
  std::size_t at_ = 0;
};

class Unpacker {
 public:
  Unpacker(std::span<const std::uint32_t> cells, Tick now) : cells_(cells), now_(now) {}

  template <class T>
  void number(T& value, int low, int high) {
    ++at_;
    also(value, low, high, 0);
  }
  void signed_number(int& value) {
    value = std::clamp(int(cells_[at_++]), -most_points, most_points);
  }
  template <class T>
  void also(T& value, int low, int high, int shift) {
    const auto span = std::uint32_t(high - low);
    const std::uint32_t offset = cells_[at_ - 1] >> shift & ((1U << std::bit_width(span)) - 1);
    if (offset > span) throw Error("a value in a snapshot is out of range");
    value = T(low + int(offset));
  }
  void tick(Tick& value) {
    const std::uint32_t cell = cells_[at_++];
    value = cell == 0 ? never : now_ + std::int32_t(cell - 1 - std::uint32_t(now_) * 2) / 2;
  }
  void place(Vec2& value) {
    for (float* part : {&value.x, &value.y}) {
      *part = std::clamp(float(int(cells_[at_++])) / steps_per_tile, -outskirts,
                         max_map_side + outskirts);
    }
  }
  void aim(Aim& value) { value = turned({}, int(cells_[at_++] % 360) * tenths_per_aim_step); }
  void raw(std::uint32_t& value) { value = cells_[at_++]; }

 private:
  std::span<const std::uint32_t> cells_;
  Tick now_;
  std::size_t at_ = 0;
};

void match_record(auto cells, auto& state) {
  cells.number(state.phase, 0, int(Phase::over));
  cells.tick(state.phase_began);
  cells.tick(state.phase_ends);
  for (auto& score : state.team_scores) cells.signed_number(score);
  cells.number(state.winner, no_seat, max_seats - 1);
  cells.number(state.winning_team, 0, int(Team::blue));
}

void flag_record(auto cells, auto& flag) {
  cells.number(flag.place, 0, int(FlagPlace::dropped));
  cells.number(flag.carrier, no_seat, max_seats - 1);
  cells.place(flag.position);
  cells.tick(flag.returns_at);
}

void seat_record(auto cells, auto& player) {
  cells.number(player.alive, 0, 1);
  cells.also(player.present, 0, 1, 1);
  cells.also(player.spectating, 0, 1, 2);
  cells.also(player.team, 0, int(Team::blue), 3);
  cells.also(player.identity.bot, 0, 1, 5);
  cells.number(player.life, 0, 255);
}

void player_state_record(auto cells, auto& player) {
  cells.number(player.vitals.health, 0, max_health);
  cells.number(player.vitals.armor, 0, max_armor);
  for (auto* ticks :
       {&player.vitals.power_ticks, &player.vitals.shield_ticks, &player.respawn_ticks}) {
    cells.number(*ticks, 0, 0xFFFF);
  }
  auto& loadout = player.loadout;
  cells.number(loadout.cooldown_ticks, 0, 255);
  cells.number(loadout.reload_ticks, 0, 255);
  cells.number(loadout.owned, 0, (1 << weapon_count) - 1);
  cells.also(loadout.endless, 0, 1, weapon_count);
  for (auto& rounds : loadout.magazine) cells.number(rounds, 0, 255);
  for (auto& rounds : loadout.reserve) cells.number(rounds, 0, 255);
}

/// What a figure shows of the things that only a kit holds in full.
struct Signs {
  bool known = false;
  bool reloading = false;
  bool powered = false;
  bool shielded = false;
  int side = 0;
  Vec2 tip;
};

void entity_state_record(auto cells, auto& player, Signs& signs) {
  auto& body = player.body;
  cells.place(body.position);
  cells.aim(player.input.aim);
  cells.number(signs.side, -1, 1);
  cells.also(body.stance, 0, int(Stance::climbing), 2);
  cells.also(body.hook.state, 0, int(HookState::spent), 4);
  cells.also(body.wall, -1, 1, 7);
  cells.place(signs.tip);
  cells.number(signs.reloading, 0, 1);
  cells.also(player.loadout.held, 0, weapon_count - 1, 1);
  cells.also(signs.known, 0, 1, 4);
  cells.also(signs.shielded, 0, 1, 5);
  cells.also(signs.powered, 0, 1, 6);
  cells.number(body.hook.holder, -1, 2046);
  cells.also(body.mover, -1, 2046, 11);
}

void score_record(auto cells, auto& score, int& ping) {
  for (auto* count : {&score.points, &score.frags, &score.deaths, &score.hazard_deaths,
                      &score.assists, &score.captures, &score.shots, &score.hits, &score.hooks,
                      &score.damage_dealt, &score.streak, &score.best_streak}) {
    cells.signed_number(*count);
  }
  cells.number(ping, 0, 0xFFFF);
}
/// The cells of a score record from here on may be held back.
constexpr int standing_cells = 6;

void pack_player(const Player& player, Seat seat, int ping, SnapshotState& snapshot_state) {
  seat_record(Packer(snapshot_state.record(Record::seat, seat)), player);
  player_state_record(Packer(snapshot_state.record(Record::player_state, seat)), player);
  score_record(Packer(snapshot_state.record(Record::score, seat)), player.score, ping);
  if (player.known && !player.spectating) {
    Signs signs{true,
                player.loadout.reload_ticks > 0,
                player.vitals.power_ticks > 0,
                player.vitals.shield_ticks > 0,
                player.input.side(),
                player.body.hook.out() ? player.body.hook.tip : Vec2{}};
    entity_state_record(Packer(snapshot_state.record(Record::entity_state, seat)), player, signs);
  }
  const std::span<std::uint32_t> name = snapshot_state.record(Record::name, seat);
  name[0] = player.identity.colour;
  name[1] = player.identity.accent;
  std::memcpy(&name[2], player.identity.name.data(),
              std::min(player.identity.name.size(), max_name_bytes));
}

void check_references(const Body& body, const Map& map) {
  const int movers = int(map.movers.size());
  const Hook& hook = body.hook;
  const int holders = hook.state == HookState::in_mover ? movers : max_seats;
  const bool held = hook.state == HookState::in_mover || hook.state == HookState::in_player;
  if (body.mover < -1 || body.mover >= movers ||
      (held && (hook.holder < 0 || hook.holder >= holders))) {
    throw Error("a body holds on to something that is not there");
  }
}

Player unpack_player(const SnapshotState& snapshot_state, Seat seat, Tick tick, const Map& map,
                     int& ping) {
  Player player;
  seat_record(Unpacker(snapshot_state.record(Record::seat, seat), tick), player);
  if (!player.present) return {};
  player_state_record(Unpacker(snapshot_state.record(Record::player_state, seat), tick), player);
  score_record(Unpacker(snapshot_state.record(Record::score, seat), tick), player.score, ping);
  Signs signs;
  entity_state_record(Unpacker(snapshot_state.record(Record::entity_state, seat), tick), player,
                      signs);
  check_references(player.body, map);
  player.known = signs.known;
  player.body.hook.tip = signs.tip;
  player.input.buttons = button::toward(signs.side);
  player.loadout.reload_ticks =
      std::max<std::uint8_t>(player.loadout.reload_ticks, signs.reloading);
  if (player.loadout.owned == 0) {
    player.vitals.power_ticks = signs.powered ? to_ticks(10) : 0;
    player.vitals.shield_ticks = signs.shielded ? to_ticks(1) : 0;
  }
  const std::span<const std::uint32_t> name = snapshot_state.record(Record::name, seat);
  player.identity.colour = name[0] & 0xFFFFFF;
  player.identity.accent = name[1] & 0xFFFFFF;
  const char* letters = reinterpret_cast<const char*>(&name[2]);
  player.identity.name = clean_text({letters, strnlen(letters, max_name_bytes)}, max_name_bytes);
  return player;
}

Body unpack_body(std::span<const std::uint32_t> cells, const Map& map) {
  Body body;
  for_each_field(body, [&, at = 0](auto& field) mutable {
    using Field = std::remove_reference_t<decltype(field)>;
    if constexpr (std::is_same_v<Field, float>) {
      field = std::bit_cast<float>(cells[at++]);
    } else {
      field = Field(std::int32_t(cells[at++]));
    }
  });
  const Box room = bounds_of(map).grown(outskirts);
  const Box speeds = Box{}.grown(4096);
  if (!room.contains(body.position) || !room.contains(body.hook.tip) ||
      !speeds.contains(body.velocity) || !speeds.contains({body.impact, 0}) ||
      body.hook.aim.tenths >= Aim::steps || body.hook.state > HookState::spent ||
      body.stance > Stance::climbing || body.life_state > LifeState::crushed ||
      std::abs(body.wall) > 1 || std::abs(body.slope) > 1) {
    throw Error("a body is out of range");
  }
  check_references(body, map);
  return body;
}

}  // namespace

SnapshotState pack(const WorldState& state, const Map& map, std::span<const int> pings) {
  SnapshotState snapshot_state(map);
  match_record(Packer(snapshot_state.record(Record::match)), state);
  for (int i = 0; i < int(state.flags.size()); ++i) {
    flag_record(Packer(snapshot_state.record(Record::flag, i)), state.flags[i]);
  }
  for (int i = 0; i < snapshot_state.count(Record::door_switch); ++i) {
    Packer(snapshot_state.record(Record::door_switch, i)).tick(state.map_state.touched[i]);
  }
  for (int i = 0; i < snapshot_state.count(Record::pickup); ++i) {
    const Tick ready_at = state.pickups_ready_at[i];
    const bool due = ready_at > state.tick() && ready_at != pickup_absent;
    Packer(snapshot_state.record(Record::pickup, i)).tick(due ? ready_at : never);
  }
  for (Seat seat = 0; seat < int(state.players.size()); ++seat) {
    const int ping = seat < std::ssize(pings) ? std::min(pings[seat], 0xFFFF) : 0;
    if (state.players[seat].present) pack_player(state.players[seat], seat, ping, snapshot_state);
  }
  return snapshot_state;
}

void pack_receiver(const WorldState& state, Seat seat, Seat watched, int ping_ms,
                   SnapshotState& snapshot_state) {
  Packer receiver(snapshot_state.record(Record::receiver));
  receiver.number(seat, no_seat, 0);
  receiver.number(watched, no_seat, 0);
  receiver.number(std::min(ping_ms, 0xFFFF), 0, 0);
  const Player* player = state.player(seat);
  if (player == nullptr) return;
  Packer cells(snapshot_state.record(Record::body));
  for_each_field(player->body, [&](auto field) {
    if constexpr (std::is_same_v<decltype(field), float>) {
      cells.raw(std::bit_cast<std::uint32_t>(field));
    } else {
      cells.raw(std::uint32_t(int(field)));
    }
  });
  // The exact body says all that these would.
  const std::span<std::uint32_t> entity_state = snapshot_state.record(Record::entity_state, seat);
  std::fill_n(entity_state.begin(), 6, 0);
}

void hold_back_statistics(const SnapshotState& earlier, Seat seat, SnapshotState& snapshot_state) {
  const std::span<const std::uint32_t> before = earlier.record(Record::score, seat);
  const std::span<std::uint32_t> now = snapshot_state.record(Record::score, seat);
  if (snapshot_state.record(Record::seat, seat)[0] != 0 &&
      std::equal(now.begin(), now.begin() + standing_cells, before.begin())) {
    std::ranges::copy(before, now.begin());
  }
}

UnpackedState unpack(const SnapshotState& snapshot_state, Tick tick, const Map& map,
                     const Rules& rules) {
  UnpackedState frame;
  WorldState& state = frame.state;
  state.map_state.tick = tick;
  match_record(Unpacker(snapshot_state.record(Record::match), tick), state);
  if (has_flags(rules.mode)) state.flags = {{Team::red}, {Team::blue}};
  for (int i = 0; i < int(state.flags.size()); ++i) {
    flag_record(Unpacker(snapshot_state.record(Record::flag, i), tick), state.flags[i]);
  }
  for (int i = 0; i < snapshot_state.count(Record::door_switch); ++i) {
    Unpacker(snapshot_state.record(Record::door_switch, i), tick).tick(state.map_state.touched[i]);
  }
  state.pickups_ready_at.assign(map.pickups.size(), pickup_absent);
  for (int i = 0; i < snapshot_state.count(Record::pickup) && !rules.instagib; ++i) {
    Unpacker(snapshot_state.record(Record::pickup, i), tick).tick(state.pickups_ready_at[i]);
  }
  int seats = max_seats;
  while (seats > 0 && snapshot_state.record(Record::seat, seats - 1)[0] == 0) --seats;
  frame.pings.resize(seats);
  for (Seat seat = 0; seat < seats; ++seat) {
    state.players.push_back(unpack_player(snapshot_state, seat, tick, map, frame.pings[seat]));
  }

  Unpacker receiver(snapshot_state.record(Record::receiver), tick);
  receiver.number(frame.seat, no_seat, max_seats - 1);
  receiver.number(frame.watched, no_seat, max_seats - 1);
  receiver.number(frame.ping_ms, 0, 0xFFFF);
  if (state.player(frame.watched) == nullptr) frame.watched = no_seat;
  if (state.player(state.winner) == nullptr) state.winner = no_seat;
  if (state.player(frame.seat) == nullptr) {
    frame.seat = no_seat;
  } else {
    state.players[frame.seat].body = unpack_body(snapshot_state.record(Record::body), map);
  }
  return frame;
}

}  // namespace rb::protocol
