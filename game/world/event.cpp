#include "game/world/event.h"

#include <array>

#include "engine/core/enum_table.h"

namespace rb {
namespace {

struct EventRow {
  EventKind kind;
  EventTraits traits;
};

using enum EventKind;
// clang-format off
constexpr std::array<EventRow, event_kind_count> event_rows{{
    // kind            predicted  audible
    {jumped,          {true,      false}},
    {wall_jumped,     {true,      false}},
    {landed,          {true,      false}},
    {thrown,          {true,      true}},
    {hook_fired,      {true,      true}},
    {hook_caught,     {true,      true}},
    {hook_glanced,    {true,      true}},
    {switch_pressed,  {true,      true}},
    {fired,           {true,      true}},
    {reload_started,  {true,      false}},
    {weapon_switched, {true,      false}},
    {bounced,         {true,      false}},
    {exploded,        {true,      false}},
    {hurt,            {false,     false}},
    {died,            {false,     true}},
    {assisted,        {false,     true}},
    {streak,          {false,     true}},
    {multi_kill,      {false,     true}},
    {spawned,         {false,     true}},
    {picked_up,       {true,      true}},
    {flag_taken,      {false,     true}},
    {flag_dropped,    {false,     true}},
    {flag_returned,   {false,     true}},
    {flag_captured,   {false,     true}},
    {team_changed,    {false,     true}},
    {phase_changed,   {false,     true}},
    {run_started,     {true,      false}},
    {checkpoint_passed, {true,    false}},
    {run_finished,    {true,      true}},
    {run_reset,       {true,      false}},
    {run_resumed,     {true,      false}},
    {civilian_turned, {false,     true}},
    {civilian_rescued, {false,    true}},
    {walker_died,     {false,     false}},
    {helicopter_changed, {false,  true}},
    {round_began,     {false,     true}},
    {round_ended,     {false,     true}},
    {emote,           {false,     true}},
}};
// clang-format on
static_assert(has_row_for_each(event_rows, &EventRow::kind), "every EventKind needs its row");

}  // namespace

const EventTraits& traits(EventKind kind) { return event_rows.at(std::size_t(kind)).traits; }

}  // namespace rb
