#include "bots/brain/chatter.h"

#include <algorithm>
#include <utility>

namespace rb::brain {
namespace {

constexpr int banter_quiet_ticks = to_ticks(40);
constexpr int call_out_quiet_ticks = to_ticks(8);
constexpr int reading_ticks = to_ticks(0.5);
constexpr int least_typing_ticks = to_ticks(1);
constexpr int most_typing_ticks = to_ticks(2.5);
constexpr int call_out_typing_ticks = to_ticks(0.7);
constexpr int needy_health = 35;
constexpr int under_fire_ticks = to_ticks(0.5);
/// For each topic of banter: how much more readily than its chattiness a bot speaks.
constexpr std::array<float, occasion_count> banter_eagerness{1, 0.4F, 1.2F, 0.5F, 2, 3};

Topic reply_topic(const ChatMeaning& meaning, bool had_order) {
  if (meaning.order) return Topic(int(Topic::will_attack) + int(*meaning.order));
  if (meaning.dismissed && had_order) return Topic::dismissed;
  return meaning.greeting ? Topic::greeted : Topic::named;
}

}  // namespace

void Chatter::type(const Remark& remark, Tick tick) {
  // A new reply does not put off the one under way, or a player who kept talking would get none.
  if (!typing_ || !is_reply(typing_->topic)) {
    send_at_ =
        tick + (is_call_out(remark.topic) ? call_out_typing_ticks
                                          : random_.between(least_typing_ticks, most_typing_ticks));
  }
  typing_ = remark;
}

void Chatter::hear(const ChatMeaning& meaning, Seat from, bool team_only, bool may_reply,
                   Tick tick) {
  const Topic topic = reply_topic(meaning, next_order_.has_value());
  const bool instructed = meaning.order || topic == Topic::dismissed;
  if (instructed) {
    next_order_.reset();
    if (meaning.order) next_order_ = TeamOrder{*meaning.order, from};
    read_at_ = tick + reading_ticks;
  }
  if (meaning.named || (may_reply && (instructed || meaning.greeting))) {
    type({topic, from, {}, team_only || instructed}, tick);
  }
}

void Chatter::forget_orders_from(Seat seat) {
  if (order_ && order_->from == seat) order_.reset();
  if (next_order_ && next_order_->from == seat) next_order_.reset();
}

void Chatter::banter(const Observation& now, const Memory& memory) {
  const auto maybe_say = [&](Topic topic, Seat about) {
    if (now.tick() - send_at_ < banter_quiet_ticks) return;
    if (random_.chance(chattiness_ * banter_eagerness[int(topic)])) {
      type({topic, about, now.feet()}, now.tick());
    }
  };
  if (!std::exchange(greeted_, true)) maybe_say(Topic::greeting, no_seat);
  for (const PerceivedEvent& event : now.events) {
    const bool did_it = event.actor == own_seat_;
    if (event.kind == PerceivedEvent::Kind::capture && did_it) maybe_say(Topic::capture, no_seat);
    if (event.kind != PerceivedEvent::Kind::death) continue;
    if (event.target == own_seat_) {
      maybe_say(did_it || event.actor == no_seat ? Topic::blunder : Topic::death, event.actor);
    } else if (did_it) {
      maybe_say(memory.grudge(event.target) > 0.3F ? Topic::revenge : Topic::frag, event.target);
    }
  }
}

void Chatter::call_out(const Observation& now, const Memory& memory, bool defending) {
  // A bot calls out when the cause first arises. News of a flag does not wait for a quiet spell.
  const auto consider = [&](bool cause, Topic topic, Seat about, Vec2 place) {
    if (std::exchange(had_cause_[int(topic)], cause) || !cause) return;
    const bool flag_news = topic <= Topic::carrier_seen;
    if (flag_news ? !typing_ || is_banter(typing_->topic)
                  : now.tick() - send_at_ >= call_out_quiet_ticks) {
      type({topic, about, place, true}, now.tick());
    }
  };
  const bool carrying = now.enemy_flag.carrier == own_seat_;
  const Seat thief = now.own_flag.carrier;
  const auto seen = std::ranges::find(now.vision.players, thief, &SeenPlayer::seat);
  const bool thief_in_sight = seen != now.vision.players.end();
  const bool under_fire = now.playing && now.vision.tick - memory.hurt_at() < under_fire_ticks;
  consider(carrying, Topic::took_flag, no_seat, now.feet());
  consider(thief_in_sight, Topic::carrier_seen, thief,
           thief_in_sight ? seen->body.position : Vec2{});
  consider(thief != no_seat, Topic::flag_lost, thief, now.feet());
  consider(under_fire && (carrying || now.vitals.health < needy_health), Topic::need_help, no_seat,
           now.feet());
  consider(defending, Topic::defending, no_seat, now.feet());
}

std::optional<Remark> Chatter::update(const Observation& now, const Memory& memory,
                                      bool defending) {
  if (now.tick() >= read_at_) order_ = next_order_;
  if (now.team != Team::none && chattiness_ > 0) call_out(now, memory, defending);
  banter(now, memory);
  if (now.tick() < send_at_) return {};
  return std::exchange(typing_, std::nullopt);
}

}  // namespace rb::brain
