#include "bots/brain/chat.h"

#include <utility>

namespace rb::brain {
namespace {

constexpr int quiet_ticks = to_ticks(40);
constexpr int least_typing_ticks = to_ticks(1);
constexpr int most_typing_ticks = to_ticks(2.5);
/// By Occasion: how much more readily than the character's chattiness it speaks.
constexpr std::array<float, occasion_count> eagerness{1, 0.4F, 1.2F, 0.5F, 2, 3};

}  // namespace

void Chat::maybe_say(Occasion occasion, Seat about, Tick tick, const Character& character) {
  const std::vector<std::string>& lines = character.lines[int(occasion)];
  if (lines.empty() || tick - send_at_ < quiet_ticks) return;
  if (!random_.chance(character.chattiness * eagerness[int(occasion)])) return;
  typing_ = {lines[random_.below(int(lines.size()))], about};
  send_at_ = tick + random_.between(least_typing_ticks, most_typing_ticks);
}

std::optional<ChatMessage> Chat::listen(const Observation& now, const Memory& memory,
                                        const Character& character) {
  const auto say = [&](Occasion occasion, Seat about) {
    maybe_say(occasion, about, now.tick(), character);
  };
  if (!std::exchange(greeted_, true)) say(Occasion::greeting, no_seat);
  for (const PerceivedEvent& notice : now.events) {
    const bool did_it = notice.actor == own_seat_;
    if (notice.kind == PerceivedEvent::Kind::capture && did_it) say(Occasion::capture, no_seat);
    if (notice.kind != PerceivedEvent::Kind::death) continue;
    if (notice.target == own_seat_) {
      say(did_it || notice.actor == no_seat ? Occasion::blunder : Occasion::death, notice.actor);
    } else if (did_it) {
      say(memory.grudge(notice.target) > 0.3F ? Occasion::revenge : Occasion::frag, notice.target);
    }
  }
  if (now.tick() < send_at_) return {};
  return std::exchange(typing_, std::nullopt);
}

}  // namespace rb::brain
