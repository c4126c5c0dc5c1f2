#include "game/client/interpolation_buffer.h"

#include <algorithm>

#include "game/world/lag_compensation.h"
#include "game/world/race.h"

namespace rb::client {
namespace {

/// Prediction looks back this far for what its inputs were aimed at.
constexpr int kept_ticks = 40;
constexpr std::size_t most_states = 512;
constexpr std::size_t most_events = 8192;
constexpr double longest_guess_ticks = 3;

/// Whether the player moved to where it is `later`, and did not respawn or teleport there.
bool continuous(const Map& map, const Player& player, const Player* later) {
  return later != nullptr && later->known && player.known && later->life == player.life &&
         teleporter_between(map, player.body.position, later->body.position) == nullptr;
}

Player player_between(const Player& before, const Player& after, float share, float seconds) {
  Player player = share >= 1 ? after : before;
  Body& body = player.body;
  body.position = mix(before.body.position, after.body.position, share);
  if (seconds > 0) body.velocity = (after.body.position - before.body.position) / seconds;
  if (before.body.hook.out() && after.body.hook.out()) {
    body.hook.tip = mix(before.body.hook.tip, after.body.hook.tip, std::min(share, 1.0F));
  }
  const float turn = float(turn_between(before.input.aim, after.input.aim));
  player.input.aim = turned(before.input.aim, int(turn * std::min(share, 1.0F)));
  return player;
}

/// A walker that has gone further than this between two states was teleported.
constexpr float longest_walker_step = 6;

Vec2 walker_between(const Walker& walker, const Walker* later, float share) {
  const Vec2 feet = walker.body.position;
  const bool walked =
      later != nullptr && distance(feet, later->body.position) < longest_walker_step;
  return walked ? mix(feet, later->body.position, share) : feet;
}

}  // namespace

void InterpolationBuffer::add(WorldState state) {
  states_.push_back(std::move(state));
  if (states_.size() > most_states) states_.pop_front();
}

void InterpolationBuffer::add(const Event& event) {
  if (waiting_.size() >= most_events) return;
  waiting_.insert(std::ranges::upper_bound(waiting_, event.tick, {}, &Event::tick), event);
}

InterpolationBuffer::Between InterpolationBuffer::between(double tick) const {
  const auto later = std::ranges::upper_bound(
      states_, tick, {}, [](const WorldState& state) { return double(state.tick()); });
  if (later == states_.begin() || states_.size() == 1) return {states_.front(), states_.front(), 0};
  const auto after = later == states_.end() ? later - 1 : later;
  const WorldState& before = after[-1];
  const double into =
      std::min(tick, double(after->tick()) + longest_guess_ticks) - double(before.tick());
  return {before, *after, float(into / double(after->tick() - before.tick()))};
}

WorldState InterpolationBuffer::play_to(double tick, std::vector<Event>& events) {
  while (states_.size() > 2 && double(states_[1].tick()) < tick - kept_ticks) states_.pop_front();
  const auto [before, after, share] = between(tick);
  const float seconds = float(to_seconds(after.tick() - before.tick()));
  WorldState state = share >= 1 ? after : before;
  for (Seat seat = 0; seat < int(state.players.size()); ++seat) {
    const Player* earlier = before.player(seat);
    if (earlier == nullptr || !continuous(terrain_->map(), *earlier, after.player(seat))) continue;
    Player& player = state.players[seat];
    player = player_between(*earlier, after.players[seat], share, seconds);
    if (player.body.mover >= 0 && seconds > 0) {
      const Tick from = map_state_of(before, seat).tick;
      const Tick to = from + after.tick() - before.tick();
      player.body.velocity -= carried(terrain_->map(), player.body.mover, from, to) / seconds;
    }
  }
  for (int index = 0; index < int(state.walkers.size()); ++index) {
    const Walker* earlier = before.walker(walker_id(index));
    if (earlier == nullptr) continue;
    const Walker* later = after.walker(walker_id(index));
    Body& body = state.walkers[index].body;
    body.position = walker_between(*earlier, later, share);
    if (later != nullptr) body.velocity = later->body.velocity;
  }
  for (std::size_t i = 0; i < state.flags.size(); ++i) {
    if (before.flags[i].place != after.flags[i].place) continue;
    state.flags[i].position =
        mix(before.flags[i].position, after.flags[i].position, std::min(share, 1.0F));
  }

  const auto whole = Tick(std::floor(tick));
  for (; !waiting_.empty() && waiting_.front().tick <= whole + 1; waiting_.pop_front()) {
    remote_projectiles_.note(waiting_.front());
    events.push_back(waiting_.front());
  }
  state.map_state.tick = whole + 1;
  remote_projectiles_.advance(state);
  state.map_state.tick = whole;
  state.projectiles = remote_projectiles_.projectiles();
  draw_back(state.projectiles, float(double(whole + 1) - tick));
  return state;
}

std::vector<Target> InterpolationBuffer::targets(Tick seen, Tick now) const {
  const auto [before, after, share] = between(double(seen));
  std::vector<Target> found;
  for (Seat seat = 0; seat < int(before.players.size()); ++seat) {
    const Player& player = before.players[seat];
    if (!player.alive || !player.known) continue;
    const Player* later = after.player(seat);
    const Vec2 feet = continuous(terrain_->map(), player, later)
                          ? mix(player.body.position, later->body.position, share)
                          : player.body.position;
    found.push_back({seat, feet + carried(terrain_->map(), player.body.mover, seen, now)});
  }
  for (ActorId id = max_seats; id < walker_id(int(before.walkers.size())); ++id) {
    const Walker* walker = before.walker(id);
    if (walker == nullptr) continue;
    found.push_back({id, walker_between(*walker, after.walker(id), share),
                     walker->kind == WalkerKind::civilian});
  }
  return found;
}

void draw_back(std::span<Projectile> projectiles, float ticks) {
  for (Projectile& shot : projectiles) shot.position -= shot.velocity * (ticks * tick_seconds);
}

}  // namespace rb::client
