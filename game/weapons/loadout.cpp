#include "game/weapons/loadout.h"

namespace rb {
namespace {

/// What replaces an empty weapon: those that cannot hurt their owner come first.
constexpr std::array fallbacks{Weapon::shotgun, Weapon::railgun, Weapon::blaster, Weapon::rocket,
                               Weapon::grenade};

Loadout carrying_only(Weapon weapon) {
  Loadout loadout;
  loadout.held = weapon;
  loadout.owned = std::uint8_t(1 << int(weapon));
  loadout.magazine[int(weapon)] = std::uint8_t(spec(weapon).magazine);
  return loadout;
}

bool is_endless(const Loadout& loadout, Weapon weapon) {
  return loadout.endless || spec(weapon).max_reserve == 0;
}

/// How many rounds a reload would add.
int refill(const Loadout& loadout) {
  const int room = spec(loadout.held).magazine - loadout.magazine[int(loadout.held)];
  if (is_endless(loadout, loadout.held)) return room;
  return std::min<int>(room, loadout.reserve[int(loadout.held)]);
}

void finish_reload(Loadout& loadout) {
  const int rounds = refill(loadout);
  loadout.magazine[int(loadout.held)] += rounds;
  if (!is_endless(loadout, loadout.held)) loadout.reserve[int(loadout.held)] -= rounds;
}

Weapon wanted_weapon(const Loadout& loadout, Input input) {
  for (int i = 0; i < weapon_count; ++i) {
    if (input.holds(select_button(Weapon(i))) && usable(loadout, Weapon(i))) return Weapon(i);
  }
  if (loadout.cooldown_ticks > switch_ticks || usable(loadout, loadout.held)) return loadout.held;
  const auto next = std::ranges::find_if(fallbacks, [&](Weapon w) { return usable(loadout, w); });
  return next == fallbacks.end() ? loadout.held : *next;
}

}  // namespace

Loadout starting_loadout() { return carrying_only(Weapon::blaster); }

Loadout instagib_loadout() {
  Loadout loadout = carrying_only(Weapon::railgun);
  loadout.endless = true;
  return loadout;
}

bool usable(const Loadout& loadout, Weapon weapon) {
  return loadout.owns(weapon) && (loadout.magazine[int(weapon)] > 0 ||
                                  loadout.reserve[int(weapon)] > 0 || is_endless(loadout, weapon));
}

Loadout with_weapon_selected(Loadout loadout, Weapon weapon) {
  loadout.held = weapon;
  loadout.reload_ticks = 0;
  loadout.cooldown_ticks = std::max<std::uint8_t>(loadout.cooldown_ticks, switch_ticks);
  return loadout;
}

WeaponUpdate update_weapon(Loadout loadout, Input input) {
  WeaponUpdate result;
  if (loadout.cooldown_ticks > 0) --loadout.cooldown_ticks;
  if (loadout.reload_ticks > 0) {
    if (--loadout.reload_ticks == 0) finish_reload(loadout);
  }

  if (const Weapon wanted = wanted_weapon(loadout, input); wanted != loadout.held) {
    loadout = with_weapon_selected(loadout, wanted);
    result.switched = true;
  }
  if (loadout.reload_ticks == 0 && loadout.owns(loadout.held)) {
    std::uint8_t& rounds = loadout.magazine[int(loadout.held)];
    if (input.holds(button::fire) && loadout.cooldown_ticks == 0 && rounds > 0) {
      --rounds;
      loadout.cooldown_ticks = std::uint8_t(spec(loadout.held).refire_ticks);
      result.fired = true;
    }
    if ((rounds == 0 || input.holds(button::reload)) && refill(loadout) > 0) {
      loadout.reload_ticks = std::uint8_t(spec(loadout.held).reload_ticks);
      result.reload_started = true;
    }
  }
  result.loadout = loadout;
  return result;
}

}  // namespace rb
