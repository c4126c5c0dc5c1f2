// The code of every enum's value on the wire, and the version that brought it. New rows go last.
#pragma once

#include "game/protocol/coding.h"
#include "game/protocol/lobby.h"
#include "game/world/event.h"
#include "game/world/world.h"

namespace rb::protocol {

// A row is {value, since}, or {value, since, what older versions get in its place}.

/// A match needs at least the version of its mode.
inline constexpr EnumCodes<Mode> mode_codes({
    {Mode::dm, 1},
    {Mode::tdm, 1},
    {Mode::ctf, 1},
    {Mode::race, 2},
    {Mode::outbreak, 2},
    {Mode::rounds, 2},
    {Mode::team_rounds, 2},
});

inline constexpr EnumCodes<Difficulty> difficulty_codes({
    {Difficulty::easy, 2},
    {Difficulty::normal, 2},
    {Difficulty::hard, 2},
});

inline constexpr EnumCodes<Helicopter::Status> helicopter_status_codes({
    {Helicopter::Status::away, 2},
    {Helicopter::Status::coming, 2},
    {Helicopter::Status::boarding, 2},
    {Helicopter::Status::leaving, 2},
});

inline constexpr EnumCodes<Gait> gait_codes({
    {Gait::stroll, 2},
    {Gait::shamble, 2},
    {Gait::jog, 2},
    {Gait::sprint, 2},
});

inline constexpr EnumCodes<Team> team_codes({{Team::none, 1}, {Team::red, 1}, {Team::blue, 1}});

inline constexpr EnumCodes<Phase> phase_codes({
    {Phase::warmup, 1},
    {Phase::countdown, 1},
    {Phase::playing, 1},
    {Phase::sudden_death, 1},
    {Phase::results, 1},
    {Phase::over, 1},
});

inline constexpr EnumCodes<FlagPlace> flag_place_codes({
    {FlagPlace::home, 1},
    {FlagPlace::carried, 1},
    {FlagPlace::dropped, 1},
});

inline constexpr EnumCodes<RunStage> run_stage_codes({
    {RunStage::ready, 2},
    {RunStage::running, 2},
    {RunStage::finished, 2},
});

inline constexpr EnumCodes<Weapon> weapon_codes({
    {Weapon::blaster, 1},
    {Weapon::shotgun, 1},
    {Weapon::rocket, 1},
    {Weapon::grenade, 1},
    {Weapon::railgun, 1},
});

inline constexpr EnumCodes<Cause> cause_codes({
    {Cause::weapon, 1},
    {Cause::fall, 1},
    {Cause::lava, 1},
    {Cause::pit, 1},
    {Cause::hazard, 1},
    {Cause::crushed, 1},
    {Cause::forfeit, 2, Cause::fall},
    {Cause::bite, 2},
    {Cause::zone, 2},
});

inline constexpr EnumCodes<Stance> stance_codes({
    {Stance::airborne, 1},
    {Stance::grounded, 1},
    {Stance::wall_sliding, 1},
    {Stance::climbing, 1},
});

inline constexpr EnumCodes<HookState> hook_state_codes({
    {HookState::stowed, 1},
    {HookState::flying, 1},
    {HookState::in_ground, 1},
    {HookState::in_mover, 1},
    {HookState::in_player, 1},
    {HookState::spent, 1},
});

inline constexpr EnumCodes<LifeState> life_state_codes({
    {LifeState::alive, 1},
    {LifeState::lava, 1},
    {LifeState::pit, 1},
    {LifeState::hazard, 1},
    {LifeState::crushed, 1},
});

inline constexpr EnumCodes<Command::Kind> command_codes({
    {Command::Kind::join, 1},
    {Command::Kind::leave, 1},
    {Command::Kind::spectate, 1},
    {Command::Kind::play, 1},
    {Command::Kind::rename, 1},
    {Command::Kind::place, 1},
    {Command::Kind::add_civilian, 2},
    {Command::Kind::add_zombie, 2},
    {Command::Kind::call_helicopter, 2},
    {Command::Kind::emote, 2},
});

inline constexpr EnumCodes<Emote> emote_codes({
    {Emote::wave, 2},
    {Emote::laugh, 2},
    {Emote::angry, 2},
    {Emote::sad, 2},
    {Emote::thumbs_up, 2},
    {Emote::heart, 2},
    {Emote::question, 2},
    {Emote::taunt, 2},
});

/// Disconnect is always in version 1, so a new reason needs an older one and a sentence of detail.
inline constexpr EnumCodes<Reason> reason_codes({
    {Reason::none, 1},
    {Reason::version, 1},
    {Reason::full, 1},
    {Reason::password, 1},
    {Reason::banned, 1},
    {Reason::kicked, 1},
    {Reason::shutdown, 1},
    {Reason::flooding, 1},
    {Reason::malformed, 1},
    {Reason::replaced, 1},
    {Reason::left, 1},
    {Reason::timed_out, 1},
    {Reason::unreachable, 1},
});

inline constexpr EnumCodes<ChatLine::Kind> chat_kind_codes({
    {ChatLine::Kind::all, 1},
    {ChatLine::Kind::team, 1},
    {ChatLine::Kind::notice, 1},
});

inline constexpr EnumCodes<SideRequest> side_request_codes({
    {SideRequest::play, 1},
    {SideRequest::red, 1},
    {SideRequest::blue, 1},
    {SideRequest::spectate, 1},
});

}  // namespace rb::protocol
