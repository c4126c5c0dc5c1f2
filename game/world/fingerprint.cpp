#include "engine/core/hash.h"
#include "game/weapons/tuning.h"
#include "game/world/tuning.h"
#include "game/world/world.h"

namespace rb {
namespace {

/// Raise this when a change to the code, and to no number, makes a client's prediction differ.
/// Clients of every earlier release are then refused.
constexpr int prediction_version = 1;

/// For a table of four-byte numbers, which has no padding.
template <class Table>
void put_table(ByteWriter& out, const Table& table) {
  out.put_bytes(std::bit_cast<std::array<std::uint8_t, sizeof table>>(table));
}

}  // namespace

std::uint64_t tuning_fingerprint() {
  ByteWriter out;
  out.put(prediction_version, movement_fingerprint(), switch_ticks, max_health, max_armor);
  put_table(out, combat_tuning);
  put_table(out, match_tuning);
  for (int i = 0; i < weapon_count; ++i) {
    const WeaponSpec& gun = spec(Weapon(i));
    out.put(gun.magazine, gun.pickup_rounds, gun.max_reserve, gun.refire_ticks, gun.reload_ticks,
            gun.damage, gun.knockback, gun.pellets, gun.spread_tenths, gun.range, gun.speed,
            gun.gravity, gun.bounce, gun.fuse_ticks, gun.explosion_radius);
  }
  return hash_bytes(out.bytes());
}

}  // namespace rb
