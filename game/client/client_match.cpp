#include "game/client/client_match.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "game/world/lag_compensation.h"

namespace rb::client {
namespace {

constexpr double first_lead_ticks = 5;
constexpr double first_delay_ticks = 4;
/// When the server has been silent for longer than this, prediction stops too.
constexpr int longest_prediction_ticks = protocol::max_input_lead - 20;

/// Events that involve the own player are shown at once, not when the interpolation reaches them.
bool is_urgent(const Event& event, Seat own) {
  if (event.kind == EventKind::phase_changed) return true;
  if (own == no_seat) return false;
  return event.target == own || (event.actor == own && event.kind != EventKind::died);
}

/// Victims predict their knocks by the shooter's rewind, so it does not flicker between two values.
std::uint8_t steady_rewind(double behind, std::uint8_t last) {
  if (std::abs(behind - last) < 0.7) return last;
  return std::uint8_t(std::clamp<long>(std::lround(behind), 0, Rules::max_rewind_ticks));
}

}  // namespace

ClientMatch::ClientMatch(std::shared_ptr<const Terrain> terrain, const Rules& rules,
                         protocol::MatchNumber number, protocol::Version version, double round_trip,
                         NetStats& stats)
    : scene_{std::move(terrain), rules},
      number_(number),
      version_(version),
      round_trip_(round_trip),
      stats_(stats),
      receiver_(scene_.terrain->map(), rules, version),
      others_(*scene_.terrain),
      predictor_(*scene_.terrain, scene_.rules, others_) {}

void ClientMatch::halt() {
  running_ = false;
  scene_.events.clear();
}

void ClientMatch::keep_time(const protocol::Snapshot& snapshot, double now) {
  const Tick tick = snapshot.state.tick();
  // A clock that the server has overtaken sends no inputs, and so would never be put right.
  if (!std::exchange(running_, true) || input_clock_.advance(now) < double(tick)) {
    const double lead = round_trip_ * ticks_per_second + first_lead_ticks;
    input_clock_.restart(now, double(tick) + std::min<double>(lead, longest_prediction_ticks));
    view_clock_.restart(now, std::max(double(tick) - first_delay_ticks, view_clock_.reading()));
    newest_input_at_server_ = predictor_.tick();
    drawn_at_ = now;
    return;
  }
  const Tick previous = others_.newest().tick();
  stats_.current.lost +=
      int(std::min<Tick>((tick - previous) / protocol::ticks_per_snapshot - 1, 30));
  view_clock_.add_sample(now, double(previous));
  if (!snapshot.newest_input || snapshot.newest_input < newest_input_at_server_) return;
  newest_input_at_server_ = snapshot.newest_input;
  stats_.input_wait_ticks += std::max<Tick>(*snapshot.newest_input - tick + 1, 0);
  if (const auto sent = predictor_.sent_at(*snapshot.newest_input)) {
    input_clock_.add_sample(*sent, double(tick));
  } else {
    running_ = false;
  }
}

std::optional<protocol::Snapshot> ClientMatch::receive(BitReader& in, double now) {
  std::optional<protocol::Snapshot> snapshot = receiver_.decode(in);
  if (!snapshot) return {};
  const protocol::Receiver& own = snapshot->receiver;
  if (own.seat != no_seat) {
    snapshot->state.players[own.seat].input = predictor_.input_before(snapshot->state.tick());
  }
  keep_time(*snapshot, now);
  // It came at some time since the last frame.
  arrived_at_ = (now + played_at_.value_or(now)) / 2;
  others_.add(snapshot->state);
  const Predictor::Correction correction = predictor_.correct(*snapshot, events_);
  for (const Event& event : snapshot->events) {
    if (!is_urgent(event, own.seat)) {
      others_.add(event);
    } else if (!predictor_.already_predicted(event)) {
      events_.push_back(event);
    }
  }
  watched_ = own.watched;
  scene_.pings = snapshot->pings;
  if (own.ping_ms > 0) round_trip_ = (own.ping_ms + held_ms_) / 1000.0;

  stats_.ping_ms = float(own.ping_ms);
  ++stats_.snapshots;
  stats_.predicted += int(correction.compared);
  stats_.mispredicted += int(correction.differed);
  ++stats_.current.snapshots;
  stats_.current.corrections += int(correction.differed);
  stats_.count_correction(correction.distance);
  return snapshot;
}

std::optional<protocol::Inputs> ClientMatch::play(double now, const Controls& controls) {
  played_at_ = now;
  if (!running_) return {};
  const Tick newest = others_.newest().tick();
  const Tick due = std::min(Tick(input_clock_.advance(now)), newest + longest_prediction_ticks);
  const double behind = input_clock_.reading() - view_clock_.advance(now);
  unsent_presses_ |= controls.pressed;
  const Tick first = predictor_.tick();
  // The server will have played these ticks before it hears of them, by repeating the last input.
  const Tick too_late = Tick(double(newest) + round_trip_ * ticks_per_second) + 2;
  while (predictor_.tick() <= due) {
    if (predictor_.tick() == due || predictor_.tick() > too_late) {
      last_input_ = {Buttons(controls.held | std::exchange(unsent_presses_, 0)), controls.aim,
                     steady_rewind(behind, last_input_.rewind)};
    }
    predictor_.advance(last_input_, now, events_);
  }
  draw(now, controls.aim);
  if (predictor_.tick() == first) return {};
  const Tick first_missing =
      std::max(newest - protocol::max_input_lead, newest_input_at_server_.value_or(0) + 1);
  // Release 0.1 is not told of this wait, and counts it in the ping.
  if (version_ >= 2) held_ms_ = int(std::lround(std::min(now - arrived_at_, 1.0) * 1000));
  return {{number_, std::uint32_t(newest), std::uint32_t(predictor_.tick() - 1),
           predictor_.inputs_from(std::min(first_missing, first)), held_ms_}};
}

void ClientMatch::draw(double now, Aim aim) {
  const double seen = view_clock_.reading();
  scene_.events = std::exchange(events_, {});
  std::vector<Event> reached;
  scene_.state = others_.play_to(seen, reached);
  for (const Event& event : reached) {
    if (event.kind != EventKind::exploded || !predictor_.already_predicted(event))
      scene_.events.push_back(event);
  }
  scene_.fraction = float(seen - std::floor(seen));
  stats_.interpolation_ms =
      float((double(others_.newest().tick()) - seen) * 1000 / ticks_per_second);
  const Player* self = others_.newest().player(seat());
  scene_.viewer = watched_;
  scene_.self = self != nullptr && !self->spectating ? seat() : no_seat;
  if (self == nullptr || self->spectating || others_.newest().is_out(seat())) return;

  const Tick whole = scene_.state.tick();
  const float then = scene_.fraction;
  const auto fraction =
      float(std::clamp(input_clock_.reading() - double(predictor_.tick() - 1), 0.0, 1.0));
  const Map& map = scene_.terrain->map();
  // Movers are drawn at the predicted time, so those who ride them are moved on to it. Other racers
  // ride movers of their own, which are not drawn.
  for (Player& player : scene_.state.players) {
    const int mover = is_race(scene_.rules.mode) ? -1 : player.body.mover;
    const Tick own = predictor_.tick() - 1;
    player.body.position += carried(map, mover, whole, own) +
                            carried(map, mover, own, own + 1) * fraction -
                            carried(map, mover, whole, whole + 1) * then;
  }
  predictor_.draw(scene_, fraction, now - std::exchange(drawn_at_, now));
  scene_.viewer = seat();
  scene_.state.players[seat()].input.aim = aim;
}

}  // namespace rb::client
