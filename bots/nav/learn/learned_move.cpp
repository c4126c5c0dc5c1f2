#include "bots/nav/learn/learned_move.h"

#include <utility>

#include "bots/nav/graph_codec.h"
#include "engine/core/compress.h"
#include "engine/core/error.h"
#include "game/movement/tuning.h"

namespace rb::nav {
namespace {

constexpr std::uint32_t learned_moves_version = 1;
constexpr std::size_t max_learned_moves_bytes = 1 << 20;
constexpr int longest_move_ticks = to_ticks(12);
/// Release 0.1 refuses a file with a longer move.
constexpr std::size_t most_recorded_holds = 70;
/// A rocket fired from a floor may take this long to explode and lift the player off it.
constexpr int rocket_fuse_ticks = 8;

}  // namespace

Bytes encode_learned_moves(std::span<const LearnedMove> learned_moves) {
  ByteWriter body;
  body.put(std::uint32_t(learned_moves.size()));
  for (const LearnedMove& learned_move : learned_moves) {
    body.put(learned_move.from.x, learned_move.from.y, std::int8_t(learned_move.run),
             learned_move.tick);
    put_program(learned_move.program, body);
  }
  ByteWriter out;
  out.put(learned_moves_version);
  out.put_bytes(compress(body.bytes()));
  return out.bytes();
}

std::vector<LearnedMove> decode_learned_moves(ByteSpan bytes) {
  ByteReader head(bytes);
  if (head.get<std::uint32_t>() != learned_moves_version) throw Error("its version is unknown");
  const Bytes body = decompress(head.get_bytes(head.remaining()), max_learned_moves_bytes);
  ByteReader in(body);
  std::vector<LearnedMove> learned_moves(in.get_count(max_learned_moves));
  const Box anywhere{{}, {max_map_side, max_map_side}};
  for (LearnedMove& learned_move : learned_moves) {
    learned_move.from.x = in.get<float>();
    learned_move.from.y = in.get<float>();
    learned_move.run = sign(in.get<std::int8_t>());
    learned_move.tick = in.get<Tick>();
    learned_move.program = get_program(in);
    if (!anywhere.contains(learned_move.from) || learned_move.tick < 0 ||
        learned_move.tick > -never) {
      throw Error("a move starts nowhere");
    }
  }
  return learned_moves;
}

std::optional<LearnedMove> MoveRecorder::watch(const Body& body, const Loadout& loadout,
                                               Input input, Tick tick, const Floors& floors) {
  if (std::exchange(last_tick_, tick) != tick - 1) learned_move_.reset();
  const bool on_floor = floors.under(body) != no_floor;
  std::optional<LearnedMove> ended;
  if (on_floor && flew_) ended = std::exchange(learned_move_, std::nullopt);
  flew_ = !on_floor;
  if (on_floor && body.hook.state == HookState::stowed && !body.jump_held &&
      tick > fired_at_ + rocket_fuse_ticks) {
    const float speed = body.velocity.x;
    learned_move_ = {body.position, std::abs(speed) > tuning.run_speed / 2 ? sign(speed) : 0, tick};
  }
  if (!learned_move_) return ended;

  std::vector<ButtonHold>& program = learned_move_->program;
  Buttons buttons = input.buttons & button::movement;
  if (loadout.held == Weapon::rocket && fired_at_ < learned_move_->tick &&
      update_weapon(loadout, input).fired) {
    buttons |= button::fire;
    fired_at_ = tick;
  }
  if (program.empty() || program.back().buttons != buttons) program.push_back({buttons, input.aim});
  ++program.back().ticks;
  if (program.size() >= most_recorded_holds || tick - learned_move_->tick > longest_move_ticks) {
    learned_move_.reset();
  }
  return ended;
}

}  // namespace rb::nav
