// Decides when one bot speaks and on what topic, and keeps the order that it was given in chat.
#pragma once

#include <optional>

#include "bots/brain/chat_lines.h"
#include "bots/brain/chat_parser.h"
#include "bots/brain/memory.h"
#include "engine/core/random.h"

namespace rb::brain {

/// Something that a bot wants to say. The match picks a line for it that nobody has used.
struct Remark {
  Topic topic = Topic::greeting;
  Seat about = no_seat;  ///< Whom `{name}` stands for.
  Vec2 place;            ///< What `{place}` stands for.
  bool team_only = false;
};

class Chatter {
 public:
  Chatter(Seat own_seat, float chattiness, std::uint64_t seed)
      : own_seat_(own_seat), chattiness_(chattiness), random_(seed) {}

  /// A player's line has reached the bot. With `may_reply` false, it obeys in silence.
  void hear(const ChatMeaning& meaning, Seat from, bool team_only, bool may_reply, Tick tick);
  /// Call it on every tick, before the memory absorbs the observation and settles its grudges.
  /// Returns the remark that the bot has just finished typing.
  std::optional<Remark> update(const Observation& now, const Memory& memory, bool defending);

  const std::optional<TeamOrder>& order() const { return order_; }
  /// Drops any order from a player who is no longer a team-mate.
  void forget_orders_from(Seat seat);

 private:
  void type(const Remark& remark, Tick tick);
  void banter(const Observation& now, const Memory& memory);
  void call_out(const Observation& now, const Memory& memory, bool defending);

  Seat own_seat_;
  float chattiness_;
  Random random_;
  std::optional<Remark> typing_;
  Tick send_at_ = never;
  bool greeted_ = false;
  /// For each topic of call-out, whether there was cause for it on the last tick.
  std::array<bool, topic_names.size()> had_cause_{};

  std::optional<TeamOrder> order_;
  std::optional<TeamOrder> next_order_;  ///< Replaces `order_` once the bot has read the line.
  Tick read_at_ = never;
};

}  // namespace rb::brain
