// The values that release 0.1 encoded into tests/fixtures/0.1/messages.txt. They must not change.
#pragma once

#include <string>
#include <utility>
#include <vector>

#include "game/protocol/messages.h"
#include "game/world/event.h"
#include "game/world/state.h"

namespace rb::test {

inline constexpr Rules sample_rules{.mode = Mode::ctf,
                                    .instagib = false,
                                    .friendly_fire = true,
                                    .score_limit = 3,
                                    .time_limit_ticks = 36'000,
                                    .warmup_ticks = 600,
                                    .countdown_ticks = 180,
                                    .sudden_death_ticks = 7200,
                                    .results_ticks = 720,
                                    .rewind_ticks = 18};

inline std::vector<std::pair<std::string, protocol::Message>> sample_messages() {
  using namespace protocol;
  const Token rising{1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16};
  const Token falling{255, 254, 253, 252, 251, 250, 249, 248, 7, 6, 5, 4, 3, 2, 1, 0};
  const Identity identity{"Zoë", 0x123456, 0xABCDEF, true};
  const std::vector<Input> inputs{{button::right, {450}, 3},
                                  {button::right, {450}, 3},
                                  {0x1FFF, {3599}, 24},
                                  {button::fire, {3599}, 0}};
  return {{"challenge", Challenge{1, rising, 1}},
          {"hello", Hello{1, 0xFEDCBA9876543210, identity, rising, falling}},
          {"disconnect", Disconnect{Reason::banned, "It lasts for ever."}},
          {"welcome", Welcome{"Rope café"}},
          {"match_start", MatchStart{200, falling, 54'321, "Foundry", sample_rules}},
          {"map_request", MapRequest{201}},
          {"map_part", MapPart{202, {0, 1, 128, 255}}},
          {"ready", Ready{203}},
          {"inputs", Inputs{204, 0xFFFFFFF0, 5, inputs}},
          {"snapshot_head", SnapshotHead{205}},
          {"pause", Pause{true}},
          {"chat", ChatLine{ChatLine::Kind::team, 63, Team::blue, "Zoë", "Left side!"}},
          {"notice", ChatLine{ChatLine::Kind::notice, no_seat, Team::none, "", "Zoë joined."}},
          {"vote_status", VoteStatus{true, "Play tower?", "Zoë", 3, 1, 4, 27}},
          {"say", Say{true, "gg"}},
          {"change_side", ChangeSide{SideRequest::spectate}},
          {"identity", identity},
          {"lobby_command", LobbyCommand{"vote map tower"}},
          {"watch", Watch{5, 1024, 77}}};
}

/// Only its size and the lengths of its lists matter to the wire.
inline Map sample_map() {
  Map map;
  map.width = 100;
  map.height = 50;
  map.switches.resize(3);
  map.pickups.resize(5);
  map.movers.resize(2);
  return map;
}

inline constexpr Tick sample_tick = 5'000'000'000;
inline constexpr Seat sample_seat = 2;
inline const std::vector<int> sample_pings{0, 0, 48, 151};

/// The receiver of the snapshots, with a value in every field.
inline Player sample_own_player() {
  Player player;
  player.present = player.alive = true;
  player.team = Team::red;
  player.life = 201;
  player.respawn_ticks = 9;
  player.identity = {"Twenty-four bytes of me!", 0x102030, 0xF0E0D0, false};
  player.vitals = {87, 45, 333, 21};
  player.loadout = {Weapon::grenade, 0b11011, 17, 55, {12, 4, 0, 5, 3}, {0, 16, 0, 15, 9}, true};
  player.score = {-2, 11, 12, 3, 4, 1, 250, 99, 41, 7654, 2, 6};
  Body& body = player.body;
  body.position = {41.123046875F, 17.999755859375F};
  body.velocity = {-13.37F, 0.001F};
  body.hook = {{47.7F, 9.1F}, {1234}, 1, HookState::in_mover, 13};
  body.impact = 31.4F;
  body.mover = 0;
  body.stance = Stance::climbing;
  body.life_state = LifeState::hazard;
  body.wall = -1;
  body.slope = 1;
  body.coyote_ticks = 5;
  body.jump_buffer_ticks = 6;
  body.wall_lock_ticks = 7;
  body.signals = 0xA5;
  body.on_ice = body.coasting = body.jump_held = body.jump_rising = true;
  return player;
}

/// Seat 0 is empty and seat 1 spectates. What others see of seat 3 needs no rounding.
inline WorldState sample_state(Tick tick) {
  WorldState state;
  state.map_state.tick = tick;
  state.map_state.touched[1] = sample_tick - 40;
  state.phase = Phase::sudden_death;
  state.phase_began = sample_tick - 1000;
  state.phase_ends = sample_tick + 6200;
  state.team_scores = {2, -1};
  state.winner = 3;
  state.winning_team = Team::blue;
  state.pickups_ready_at = {never, sample_tick + 900, never, never, sample_tick + 30};
  state.flags = {{Team::red, FlagPlace::carried, 3, {60.5F, 20.25F}, 0, never},
                 {Team::blue, FlagPlace::dropped, no_seat, {3.03125F, 48}, 0, sample_tick + 1200}};
  state.players.resize(4);
  state.players[1].present = state.players[1].spectating = true;
  state.players[1].identity.name = "Watcher";
  state.players[sample_seat] = sample_own_player();
  Player& other = state.players[3];
  other.present = other.alive = true;
  other.team = Team::blue;
  other.life = 7;
  other.identity = {"Zoë", 0x8A93A6, 0x000001, true};
  other.vitals = {100, 0, 120, 30};
  other.loadout = {Weapon::railgun, 0b10001, 0, 80, {1, 0, 0, 0, 2}, {0, 0, 0, 0, 6}, false};
  other.score.points = other.score.frags = 5 + int(tick - sample_tick);
  other.input = {button::right, {2700}};
  other.body.position = {60.5F + float(tick - sample_tick) / 4, 21.96875F};
  other.body.hook = {{41.125F, 17.25F}, {}, sample_seat, HookState::in_player, 0};
  other.body.mover = 1;
  other.body.stance = Stance::wall_sliding;
  other.body.wall = 1;
  return state;
}

/// Every kind, cause, weapon and phase of version 1, in order of tick, with nothing to round.
inline std::vector<Event> sample_events() {
  using enum EventKind;
  std::vector<Event> events;
  const auto add = [&](EventKind kind, Event event, bool placed = true) {
    event.kind = kind;
    event.tick = sample_tick - 60 + std::ssize(events);
    if (placed) event.position += Vec2{2.125F * float(events.size()) - 4, 30.5F};
    events.push_back(event);
  };
  for (const EventKind kind : {jumped, wall_jumped, thrown, hook_fired, hook_glanced, spawned}) {
    add(kind, {.actor = 3});
  }
  add(landed, {.actor = 63, .amount = 44});
  add(hook_caught, {.actor = 3, .target = 2});
  add(switch_pressed, {.actor = 2, .amount = 2});
  add(fired, {.actor = 3, .aim = {1}, .weapon = Weapon::shotgun});
  add(fired, {.actor = 3, .aim = {3599}, .weapon = Weapon::rocket, .amount = 1});
  add(fired, {.actor = 3, .position = {1.0F / 4096, 0}, .aim = {451}, .weapon = Weapon::grenade});
  add(fired, {.actor = sample_seat, .position = {0, 3.0F / 4096}, .aim = {1800}});
  add(reload_started, {.actor = 2, .weapon = Weapon::railgun});
  add(weapon_switched, {.actor = 2, .weapon = Weapon::shotgun});
  add(bounced, {.actor = 3, .weapon = Weapon::grenade});
  add(exploded, {.actor = 3, .aim = {900}, .weapon = Weapon::rocket, .amount = 71});
  add(hurt, {.actor = 3, .target = 2, .aim = {225}, .weapon = Weapon::rocket, .amount = 80});
  for (const Cause cause :
       {Cause::weapon, Cause::fall, Cause::lava, Cause::pit, Cause::hazard, Cause::crushed}) {
    add(died, {.target = 3, .aim = {3375}, .weapon = Weapon::railgun, .cause = cause});
  }
  add(picked_up, {.actor = 2, .amount = 4});
  for (const EventKind kind : {flag_taken, flag_dropped, flag_returned, flag_captured}) {
    add(kind, {.actor = 3, .team = Team::red});
  }
  add(assisted, {.actor = 2, .target = 3}, false);
  add(streak, {.actor = 2, .amount = 5}, false);
  add(multi_kill, {.actor = 2, .amount = 3}, false);
  add(team_changed, {.actor = 3, .team = Team::blue, .amount = 1}, false);
  for (int phase = 0; phase < 6; ++phase) add(phase_changed, {.amount = phase}, false);
  return events;
}

}  // namespace rb::test
