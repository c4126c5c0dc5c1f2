#include "game/client/predictor.h"

#include <algorithm>

#include "game/world/lag_compensation.h"
#include "game/world/race.h"

namespace rb::client {
namespace {

constexpr int kept_input_ticks = 60;
/// A predicted event stands for one of the server's that is at most this far from it.
constexpr int event_slack_ticks = 10;
constexpr std::size_t most_predicted_events = 256;
/// A larger correction is shown at once.
constexpr float largest_smoothed = 5;
constexpr float largest_still_step = 0.1F;
constexpr double error_fading_per_second = 14;

}  // namespace

std::vector<PastPlace> Predictor::own_past() const {
  const Player* self = state_.player(seat_);
  if (self == nullptr || !self->alive) return {};
  std::vector<PastPlace> past{{self->body.position, self->body.mover}};
  // The input of one tick gives the body of the next.
  auto entry = std::ranges::lower_bound(history_, tick() - 1, {}, &PredictedTick::tick);
  while (entry != history_.begin() && std::ssize(past) <= rules_.rewind_ticks) {
    --entry;
    if (entry->tick != tick() - 1 - std::ssize(past) || !entry->result || entry->life != self->life)
      break;
    past.push_back({entry->result->position, entry->result->mover});
  }
  return past;
}

std::vector<Target> Predictor::projectile_targets(const std::vector<Target>& drawn,
                                                  const PredictedTick& predicted) const {
  if (rules_.rewind_projectiles && predicted.input.rewind <= rules_.rewind_ticks) return drawn;
  // The server goes by later places than those drawn, which are known only of one who stands still.
  const Tick newest = others_.newest().tick();
  std::vector<Target> still = others_.targets(newest, predicted.tick);
  const auto moved_since = [](const std::vector<Target>& earlier, const Target& latest) {
    const auto seen = std::ranges::find(earlier, latest.seat, &Target::seat);
    return seen == earlier.end() || distance(seen->position, latest.position) > largest_still_step;
  };
  // One who has turned round is back where it is drawn for a moment, but is still running.
  const std::vector<Target> just_before = others_.targets(newest - 1, predicted.tick);
  std::erase_if(still, [&](const Target& latest) {
    return moved_since(drawn, latest) || moved_since(just_before, latest);
  });
  return still;
}

/// A snapshot lacks the velocity of another body and the age of its hook.
void Predictor::fill_in_pullers(const protocol::Snapshot& snapshot) {
  sightings_.resize(state_.players.size());
  for (const Event& event : snapshot.events) {
    if (event.kind == EventKind::hook_caught && state_.player(event.actor) != nullptr)
      sightings_[event.actor].roped_at = event.tick;
  }
  for (Seat other = 0; other < int(state_.players.size()); ++other) {
    Player& player = state_.players[other];
    Body& body = player.body;
    const Sighting last = sightings_[other];
    Sighting& seen = sightings_[other] = {player.known ? tick() : never, body.position};
    if (other == seat_ || body.hook.state != HookState::in_player || body.hook.holder != seat_)
      continue;
    seen.roped_at = last.roped_at == never ? tick() : last.roped_at;
    body.hook.age =
        std::uint8_t(std::clamp<Tick>(tick() - seen.roped_at, 0, tuning.hook_player_ticks));
    body.coasting = body.stance == Stance::airborne;
    if (last.tick == never || distance(last.position, body.position) > largest_smoothed) continue;
    body.velocity =
        (body.position - last.position - carried(terrain_.map(), body.mover, last.tick, tick())) /
        float(to_seconds(tick() - last.tick));
  }
}

std::vector<Event> Predictor::apply(PredictedTick& predicted) {
  const Player* before = state_.player(seat_);
  if (before != nullptr) previous_ = before->body;
  const int life_before = before != nullptr ? before->life : 0;
  const std::vector<Target> targets =
      others_.targets(predicted.tick - predicted.input.rewind, predicted.tick);
  std::vector<Event> events;
  predict(state_, seat_, predicted.input,
          {targets, projectile_targets(targets, predicted), own_past()}, terrain_, rules_, events);
  std::erase_if(events, [&](const Event& event) {
    return event.kind == EventKind::exploded && !shown_.show_explosion(event, state_, seat_);
  });
  const Player* self = state_.player(seat_);
  if (self != nullptr && (self->body.teleported() || self->life != life_before))
    previous_ = self->body;
  predicted.result = self != nullptr && self->alive ? std::optional(self->body) : std::nullopt;
  predicted.life = self != nullptr ? self->life : 0;
  return events;
}

Predictor::Correction Predictor::correct(const protocol::Snapshot& snapshot,
                                         std::vector<Event>& events) {
  const WorldState& actual = snapshot.state;
  const Player* self = actual.player(snapshot.receiver.seat);
  const auto guess = std::ranges::find(history_, actual.tick() - 1, &PredictedTick::tick);
  Correction result;
  if (self != nullptr && self->alive && guess != history_.end() && guess->result &&
      guess->life == self->life) {
    result = {true, *guess->result != self->body};
    guess->result = self->body;
  }

  const Player* before = state_.player(seat_);
  const int life_before = before != nullptr && before->alive ? before->life : -1;
  const Vec2 position_before = before != nullptr ? before->body.position : Vec2{};
  const Tick tick_before = tick();
  seat_ = snapshot.receiver.seat;
  for (const Event& event : snapshot.events) {
    if (event.actor == seat_ || !is_race(rules_.mode)) in_flight_.note(event);
  }
  in_flight_.advance(actual);
  state_ = actual;
  state_.projectiles = in_flight_.projectiles();
  fill_in_pullers(snapshot);
  if (self != nullptr) previous_ = self->body;

  while (!history_.empty() && history_.front().tick < actual.tick() - kept_input_ticks)
    history_.pop_front();
  for (PredictedTick& predicted : history_) {
    if (predicted.tick != tick()) continue;
    for (const Event& event : apply(predicted)) {
      if (event.kind == EventKind::exploded) events.push_back(event);
    }
  }

  const Player* after = state_.player(seat_);
  if (after != nullptr && after->life == life_before && tick() == tick_before) {
    result.distance = distance(position_before, after->body.position);
    error_ += position_before - after->body.position;
  }
  if (after == nullptr || after->life != life_before || length(error_) > largest_smoothed)
    error_ = {};
  return result;
}

void Predictor::advance(Input input, double now, std::vector<Event>& events) {
  for (const Event& event : apply(history_.emplace_back(PredictedTick{tick(), input, now}))) {
    events.push_back(event);
    if (event.kind != EventKind::exploded) predicted_events_.push_back(event);
  }
  while (predicted_events_.size() > most_predicted_events) predicted_events_.pop_front();
}

bool Predictor::already_predicted(const Event& event) {
  if (event.kind == EventKind::exploded) return shown_.was_shown(event);
  const auto found = std::ranges::find_if(predicted_events_, [&](const Event& guess) {
    return guess.kind == event.kind && guess.actor == event.actor &&
           std::abs(guess.tick - event.tick) <= event_slack_ticks;
  });
  if (found == predicted_events_.end()) return false;
  predicted_events_.erase(found);
  return true;
}

std::vector<Input> Predictor::inputs_from(Tick first) const {
  std::vector<Input> inputs;
  for (auto predicted = history_.rbegin(); predicted != history_.rend() && predicted->tick >= first;
       ++predicted) {
    if (predicted->tick != tick() - 1 - std::ssize(inputs) ||
        inputs.size() == protocol::max_inputs_per_message)
      break;
    inputs.push_back(predicted->input);
  }
  std::ranges::reverse(inputs);
  return inputs;
}

Input Predictor::input_before(Tick state_tick) const {
  const auto later = std::ranges::lower_bound(history_, state_tick, {}, &PredictedTick::tick);
  if (later != history_.begin()) return later[-1].input;
  return history_.empty() ? Input{} : later->input;
}

std::optional<double> Predictor::sent_at(Tick input_tick) const {
  const auto predicted = std::ranges::find(history_, input_tick, &PredictedTick::tick);
  return predicted == history_.end() ? std::nullopt : std::optional(predicted->sent_at);
}

void Predictor::draw(Scene& scene, float fraction, double seconds_passed) {
  WorldState& shown = scene.state;
  shown.map_state = state_.map_state;
  --shown.map_state.tick;
  shown.pickups_ready_at = state_.pickups_ready_at;
  scene.fraction = fraction;
  const Player* self = state_.player(seat_);
  if (self == nullptr) return;

  error_ *= float(std::exp(-error_fading_per_second * seconds_passed));
  if (std::ssize(shown.players) <= seat_) shown.players.resize(seat_ + 1);
  if (const Racer* racer = state_.racer(seat_)) {
    shown.racers.resize(shown.players.size());
    shown.racers[seat_] = *racer;
  }
  Player& drawn = shown.players[seat_] = *self;
  drawn.body.position = mix(previous_.position, self->body.position, fraction) + error_;
  if (previous_.hook.out())
    drawn.body.hook.tip = mix(previous_.hook.tip, self->body.hook.tip, fraction);

  shown_.draw(shown.projectiles, state_, seat_, fraction, seconds_passed);
}

}  // namespace rb::client
