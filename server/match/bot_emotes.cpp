#include "server/match/bot_emotes.h"

#include <algorithm>
#include <utility>

#include "server/match/bot_looks.h"

namespace rb::server {
namespace {

struct EmoteHabit {
  float eagerness;  ///< Multiplies the character's chattiness to give the chance.
  int quiet_ticks;  ///< That must have passed since its last emote.
  int least_delay_ticks;
  int most_delay_ticks;
};

/// By EmoteCause.
// clang-format off
constexpr auto emote_habits = std::to_array<EmoteHabit>({
    {1.5F, to_ticks(20), to_ticks(0.3), to_ticks(0.8)},  // frag
    {5,    to_ticks(4),  to_ticks(0.3), to_ticks(0.8)},  // capture
    {3,    to_ticks(20), to_ticks(0.1), to_ticks(0.5)},  // escape
    {8,    to_ticks(4),  to_ticks(0.3), to_ticks(0.9)},  // greeted
    {8,    0,            to_ticks(0.4), to_ticks(1.5)},  // won
    {2,    0,            to_ticks(0.8), to_ticks(4)},    // lost
});
// clang-format on
static_assert(emote_habits.size() == brain::emote_cause_count);

/// An escape is narrow when a hit leaves this little health, and no enemy is then seen for so long.
constexpr int narrow_escape_health = 25;
constexpr int narrow_escape_ticks = to_ticks(2);

}  // namespace

Standing standing_of(const WorldState& state, Seat seat) {
  const bool drawn = state.winner == no_seat && state.winning_team == Team::none;
  if (!is_finished(state.phase) || drawn) return Standing::undecided;
  const Team team = state.players[seat].team;
  const bool won = state.winner == seat || (team != Team::none && team == state.winning_team);
  return won ? Standing::won : Standing::lost;
}

void BotEmotes::consider(brain::EmoteCause cause, Tick tick) {
  const EmoteHabit& habit = emote_habits[int(cause)];
  if (habit.quiet_ticks > 0 && tick - due_at_ < habit.quiet_ticks) return;
  const std::optional<Emote> emote = emote_of(*character_, cause);
  if (!emote || !random_.chance(character_->chattiness * habit.eagerness)) return;
  planned_ = emote;
  due_at_ = tick + random_.between(habit.least_delay_ticks, habit.most_delay_ticks);
}

bool BotEmotes::has_just_escaped(const brain::Observation& now) {
  if (!now.playing) in_danger_at_ = never;
  const bool nearly_killed = now.playing && now.vitals.health <= narrow_escape_health &&
                             std::ranges::count(now.events, brain::PerceivedEvent::Kind::hurt,
                                                &brain::PerceivedEvent::kind) > 0;
  if (!nearly_killed && in_danger_at_ == never) return false;
  if (nearly_killed || !std::ranges::all_of(now.vision.players, &brain::SeenPlayer::ally))
    in_danger_at_ = now.tick();
  if (now.tick() - in_danger_at_ < narrow_escape_ticks) return false;
  in_danger_at_ = never;
  return true;
}

std::optional<Emote> BotEmotes::update(const Senses& senses, Standing standing) {
  using brain::EmoteCause;
  using Kind = brain::PerceivedEvent::Kind;
  const brain::Observation& now = senses.last();
  for (const brain::PerceivedEvent& event : now.events) {
    if (event.actor != own_seat_ || standing != Standing::undecided) continue;
    if (event.kind == Kind::capture) consider(EmoteCause::capture, now.tick());
    if (event.kind == Kind::death && event.target != own_seat_)
      consider(EmoteCause::frag, now.tick());
  }
  if (has_just_escaped(now)) consider(EmoteCause::escape, now.tick());
  if (senses.saw_wave()) consider(EmoteCause::greeted, now.tick());
  if (standing != Standing::undecided && !std::exchange(knows_standing_, true))
    consider(standing == Standing::won ? EmoteCause::won : EmoteCause::lost, now.tick());
  if (now.tick() < due_at_) return {};
  return std::exchange(planned_, std::nullopt);
}

}  // namespace rb::server
