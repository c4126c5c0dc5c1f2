#include "game/protocol/packing.h"

#include <algorithm>
#include <cstring>

#include "engine/core/error.h"
#include "engine/core/text.h"
#include "game/map/validate.h"
#include "game/protocol/snapshot_fields.h"

namespace rb::protocol {
namespace {

/// Goes through a record's fields and fills its cells.
class Packer {
 public:
  static constexpr Tick now = 0;  ///< Only unpacking needs it.

  Packer(SnapshotState& packed, Record kind, int index = 0)
      : next_(packed.record(kind, index).data()), version_(packed.version()) {}

  void cell(Version since, int /*usual_bits*/, const auto& coding, const auto& value,
            CellUse /*use*/ = CellUse::always) {
    if (since > oldest_version && since > version_) return;
    *next_++ = std::uint32_t(coding.encode(value, version_));
    shift_ = coding.bits(version_);
  }
  void more(Version since, const auto& coding, const auto& value) {
    if (since > oldest_version && since > version_) return;
    next_[-1] |= std::uint32_t(coding.encode(value, version_)) << shift_;
    shift_ += coding.bits(version_);
  }

 private:
  std::uint32_t* next_;
  Version version_;
  int shift_ = 0;
};

/// Goes through a record's fields and sets each from its cell.
class Unpacker {
 public:
  Unpacker(const SnapshotState& packed, Tick tick, Record kind, int index = 0)
      : now(tick), next_(packed.record(kind, index).data()), version_(packed.version()) {}

  void cell(Version since, int /*usual_bits*/, const auto& coding, auto& value,
            CellUse /*use*/ = CellUse::always) {
    if (since > oldest_version && since > version_) return;
    unread_ = *next_++;
    more(since, coding, value);
  }
  void more(Version since, const auto& coding, auto& value) {
    if (since > oldest_version && since > version_) return;
    const int bits = coding.bits(version_);
    coding.decode(unread_ & ((std::uint64_t{1} << bits) - 1), value, version_);
    unread_ >>= bits;
  }

  Tick now;

 private:
  const std::uint32_t* next_;
  Version version_;
  std::uint64_t unread_ = 0;
};

// Flattening lets the compiler reduce each row to a few instructions, which it does not do unasked.
[[gnu::flatten]] void pack_player(const Player& player, Seat seat, int ping_ms,
                                  SnapshotState& packed) {
  seat_fields(Packer(packed, Record::seat, seat), player);
  player_state_fields(Packer(packed, Record::player_state, seat), player);
  score_fields(Packer(packed, Record::score, seat), player.score, ping_ms);
  if (player.known && !player.spectating) {
    const Appearance appearance{.known = true,
                                .reloading = player.loadout.reload_ticks > 0,
                                .powered = player.vitals.power_ticks > 0,
                                .shielded = player.vitals.shield_ticks > 0,
                                .side = player.input.side(),
                                .hook_tip = player.body.hook.out() ? player.body.hook.tip : Vec2{}};
    entity_state_fields(Packer(packed, Record::entity_state, seat), player, appearance);
  }
  NameCells name{};
  player.identity.name.copy(reinterpret_cast<char*>(name.data()), sizeof name);
  name_fields(Packer(packed, Record::name, seat), player.identity, name);
}

void pack_racer(const Racer& racer, Seat seat, const Map& map, SnapshotState& packed) {
  racer_fields(Packer(packed, Record::racer, seat), racer);
  const int checkpoints = int(map.checkpoints.size());
  for (int i = 0; i < checkpoints; ++i) {
    split_fields(Packer(packed, Record::split, seat * checkpoints + i), racer, i);
  }
  const int switches = int(map.switches.size());
  for (int i = 0; i < switches; ++i) {
    racer_switch_fields(Packer(packed, Record::racer_switch, seat * switches + i),
                        racer.touched[i]);
  }
}

Racer unpack_racer(const SnapshotState& packed, Seat seat, Tick tick, const Map& map) {
  Racer racer;
  racer_fields(Unpacker(packed, tick, Record::racer, seat), racer);
  const int checkpoints = int(map.checkpoints.size());
  if (racer.next_checkpoint > checkpoints) throw Error("a racer is past the last checkpoint");
  if (racer.stage != RunStage::ready && (racer.started_at == never || racer.started_at > tick)) {
    throw Error("a racer runs without having started");
  }
  for (int i = 0; i < checkpoints; ++i) {
    split_fields(Unpacker(packed, tick, Record::split, seat * checkpoints + i), racer, i);
  }
  const int switches = int(map.switches.size());
  for (int i = 0; i < switches; ++i) {
    racer_switch_fields(Unpacker(packed, tick, Record::racer_switch, seat * switches + i),
                        racer.touched[i]);
  }
  return racer;
}

bool is_taken(const SnapshotState& packed, Seat seat) {
  return packed.record(Record::seat, seat)[0] != 0;
}

void check_references(const Body& body, const Map& map) {
  const int movers = int(map.movers.size());
  const Hook& hook = body.hook;
  const int holders = hook.state == HookState::in_mover ? movers : max_actors;
  const bool held = hook.state == HookState::in_mover || hook.state == HookState::in_player;
  if (body.mover >= movers || (held && (hook.holder < 0 || hook.holder >= holders))) {
    throw Error("a body holds on to something that is not there");
  }
}

/// Stands in for the details that are not sent of another player.
void apply_appearance(const Appearance& appearance, Player& player) {
  player.known = appearance.known;
  player.body.hook.tip = appearance.hook_tip;
  player.input.buttons = button::toward(appearance.side);
  player.loadout.reload_ticks =
      std::max<std::uint8_t>(player.loadout.reload_ticks, appearance.reloading);
  if (player.loadout.owned != 0) return;
  player.vitals.power_ticks = appearance.powered ? to_ticks(10) : 0;
  player.vitals.shield_ticks = appearance.shielded ? to_ticks(1) : 0;
}

[[gnu::flatten]] Player unpack_player(const SnapshotState& packed, Seat seat, Tick tick,
                                      const Map& map, int& ping_ms) {
  const auto record = [&](Record kind) { return Unpacker(packed, tick, kind, seat); };
  Player player;
  seat_fields(record(Record::seat), player);
  if (!player.present) return {};
  player_state_fields(record(Record::player_state), player);
  score_fields(record(Record::score), player.score, ping_ms);
  Appearance appearance;
  entity_state_fields(record(Record::entity_state), player, appearance);
  check_references(player.body, map);
  apply_appearance(appearance, player);
  NameCells name{};
  name_fields(record(Record::name), player.identity, name);
  const char* letters = reinterpret_cast<const char*>(name.data());
  player.identity.name = clean_text({letters, strnlen(letters, sizeof name)}, max_name_bytes);
  return player;
}

[[gnu::flatten]] Body unpack_body(const SnapshotState& packed, Tick tick, const Map& map) {
  Body body;
  body_fields(Unpacker(packed, tick, Record::body), body);
  const Box allowed = bounds_of(map).grown(map_margin);
  if (!allowed.contains(body.position) || !allowed.contains(body.hook.tip)) {
    throw Error("a body is far outside the map");
  }
  check_references(body, map);
  return body;
}

}  // namespace

SnapshotState pack(const WorldState& state, const Map& map, Version version,
                   std::span<const int> pings) {
  SnapshotState packed(map, version);
  match_fields(Packer(packed, Record::match), state);
  if (!state.walkers.empty()) outbreak_fields(Packer(packed, Record::outbreak), state.outbreak);
  if (state.round.number > 0) round_fields(Packer(packed, Record::round), state.round);
  packed.walkers() = pack_walkers(state.walkers);
  for (int i = 0; i < std::min(int(state.flags.size()), packed.count(Record::flag)); ++i) {
    flag_fields(Packer(packed, Record::flag, i), state.flags[i]);
  }
  for (int i = 0; i < packed.count(Record::door_switch); ++i) {
    switch_fields(Packer(packed, Record::door_switch, i), state.map_state.touched[i]);
  }
  for (int i = 0; i < packed.count(Record::pickup); ++i) {
    const Tick ready_at = state.pickups_ready_at[i];
    const Tick awaited = ready_at > state.tick() && ready_at != pickup_absent ? ready_at : never;
    pickup_fields(Packer(packed, Record::pickup, i), awaited);
  }
  for (Seat seat = 0; seat < int(state.players.size()); ++seat) {
    const int ping_ms = seat < std::ssize(pings) ? pings[seat] : 0;
    if (state.players[seat].present) pack_player(state.players[seat], seat, ping_ms, packed);
    if (state.racer(seat) != nullptr && seat < packed.count(Record::racer)) {
      pack_racer(state.racers[seat], seat, map, packed);
    }
  }
  return packed;
}

[[gnu::flatten]] void pack_receiver(const WorldState& state, const Receiver& receiver,
                                    SnapshotState& packed) {
  receiver_fields(Packer(packed, Record::receiver), receiver);
  const Player* player = state.player(receiver.seat);
  if (player == nullptr) return;
  body_fields(Packer(packed, Record::body), player->body);
  const std::span<const CellSpec> layout = packed.layout(Record::entity_state);
  const std::span<std::uint32_t> cells = packed.record(Record::entity_state, receiver.seat);
  for (std::size_t i = 0; i < cells.size(); ++i) {
    if (layout[i].use == CellUse::others_only) cells[i] = 0;
  }
}

void hold_back_statistics(const SnapshotState& earlier, Seat seat, SnapshotState& packed) {
  if (!is_taken(packed, seat)) return;
  const std::span<const CellSpec> layout = packed.layout(Record::score);
  const std::span<const std::uint32_t> before = earlier.record(Record::score, seat);
  const std::span<std::uint32_t> cells = packed.record(Record::score, seat);
  for (std::size_t i = 0; i < cells.size(); ++i) {
    if (layout[i].use != CellUse::statistic && cells[i] != before[i]) return;
  }
  std::ranges::copy(before, cells.begin());
}

UnpackedState unpack(const SnapshotState& packed, Tick tick, const Map& map, const Rules& rules) {
  UnpackedState unpacked;
  WorldState& state = unpacked.state;
  state.map_state.tick = tick;
  match_fields(Unpacker(packed, tick, Record::match), state);
  if (has_walkers(rules.mode)) {
    outbreak_fields(Unpacker(packed, tick, Record::outbreak), state.outbreak);
  }
  if (has_rounds(rules.mode) && packed.version() >= 2 && packed.record(Record::round)[0] != 0) {
    round_fields(Unpacker(packed, tick, Record::round), state.round);
  }
  if (has_flags(rules.mode)) state.flags = {{Team::red}, {Team::blue}};
  for (int i = 0; i < int(state.flags.size()); ++i) {
    flag_fields(Unpacker(packed, tick, Record::flag, i), state.flags[i]);
  }
  for (int i = 0; i < packed.count(Record::door_switch); ++i) {
    switch_fields(Unpacker(packed, tick, Record::door_switch, i), state.map_state.touched[i]);
  }
  const bool has_pickups = !rules.instagib || is_race(rules.mode);
  state.pickups_ready_at.assign(map.pickups.size(), pickup_absent);
  for (int i = 0; i < packed.count(Record::pickup) && has_pickups; ++i) {
    pickup_fields(Unpacker(packed, tick, Record::pickup, i), state.pickups_ready_at[i]);
  }
  int seats = packed.count(Record::seat);
  while (seats > 0 && !is_taken(packed, seats - 1)) --seats;
  unpacked.pings.resize(seats);
  state.players.reserve(seats);
  for (Seat seat = 0; seat < seats; ++seat) {
    state.players.push_back(unpack_player(packed, seat, tick, map, unpacked.pings[seat]));
    if (is_race(rules.mode) && seat < packed.count(Record::racer)) {
      state.racers.push_back(unpack_racer(packed, seat, tick, map));
    }
  }

  Receiver& receiver = unpacked.receiver;
  receiver_fields(Unpacker(packed, tick, Record::receiver), receiver);
  for (Seat* seat : {&receiver.seat, &receiver.watched, &state.winner, &state.round.winner}) {
    if (state.player(*seat) == nullptr) *seat = no_seat;
  }
  if (receiver.seat != no_seat) state.players[receiver.seat].body = unpack_body(packed, tick, map);
  return unpacked;
}

}  // namespace rb::protocol
