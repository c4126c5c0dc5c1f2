#include "game/client/predictor.h"

#include <algorithm>

#include "game/world/world.h"

namespace rb::client {
namespace {

constexpr int kept_input_ticks = 60;
/// A predicted event stands for one of the server's that is at most this far from it.
constexpr int event_slack_ticks = 10;
constexpr std::size_t most_predicted_events = 256;
/// A larger correction is shown at once.
constexpr float largest_smoothed = 5;
constexpr double error_fading_per_second = 14;

}  // namespace

void Predictor::apply(PredictedTick& predicted, std::vector<Event>& events) {
  const Player* before = state_.player(seat_);
  if (before != nullptr) previous_ = before->body;
  const int life_before = before != nullptr ? before->life : 0;
  const std::vector<Target> targets =
      others_.targets(predicted.tick - predicted.input.rewind, predicted.tick);
  predict(state_, seat_, predicted.input, targets, terrain_, rules_, events);
  const Player* self = state_.player(seat_);
  if (self != nullptr && (self->body.teleported() || self->life != life_before))
    previous_ = self->body;
  predicted.result = self != nullptr && self->alive ? std::optional(self->body) : std::nullopt;
  predicted.life = self != nullptr ? self->life : 0;
}

Predictor::Correction Predictor::correct(const protocol::Snapshot& snapshot) {
  const WorldState& actual = snapshot.state;
  const Player* self = actual.player(snapshot.receiver.seat);
  const auto guess = std::ranges::find(history_, actual.tick() - 1, &PredictedTick::tick);
  Correction result;
  if (self != nullptr && self->alive && guess != history_.end() && guess->result &&
      guess->life == self->life) {
    result = {true, *guess->result != self->body};
  }

  const Player* before = state_.player(seat_);
  const int life_before = before != nullptr && before->alive ? before->life : -1;
  const Vec2 position_before = before != nullptr ? before->body.position : Vec2{};
  const Tick tick_before = tick();
  seat_ = snapshot.receiver.seat;
  for (const Event& event : snapshot.events) {
    if (event.actor == seat_) own_projectiles_.note(event);
  }
  own_projectiles_.advance(actual);
  state_ = actual;
  state_.projectiles = own_projectiles_.projectiles();
  if (self != nullptr) previous_ = self->body;

  while (!history_.empty() && history_.front().tick < actual.tick() - kept_input_ticks)
    history_.pop_front();
  std::vector<Event> repeated;
  for (PredictedTick& predicted : history_) {
    if (predicted.tick == tick()) apply(predicted, repeated);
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
  const std::size_t first = events.size();
  apply(history_.emplace_back(PredictedTick{tick(), input, now}), events);
  predicted_events_.insert(predicted_events_.end(), events.begin() + std::ptrdiff_t(first),
                           events.end());
  while (predicted_events_.size() > most_predicted_events) predicted_events_.pop_front();
}

bool Predictor::already_predicted(const Event& event) {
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

  std::vector<Projectile> own = state_.projectiles;
  draw_back(own, 1 - fraction);
  std::erase_if(shown.projectiles, [&](const Projectile& shot) { return shot.owner == seat_; });
  shown.projectiles.insert(shown.projectiles.end(), own.begin(), own.end());
}

}  // namespace rb::client
