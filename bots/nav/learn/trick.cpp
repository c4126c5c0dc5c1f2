#include "bots/nav/learn/trick.h"

#include <utility>

#include "bots/nav/graph_codec.h"
#include "engine/core/compress.h"
#include "engine/core/error.h"
#include "game/movement/tuning.h"

namespace rb::nav {
namespace {

constexpr std::uint32_t tricks_version = 1;
constexpr std::size_t largest_tricks_bytes = 1 << 20;
constexpr int longest_trick_ticks = to_ticks(12);

}  // namespace

Bytes encode_tricks(std::span<const Trick> tricks) {
  ByteWriter body;
  body.put(std::uint32_t(tricks.size()));
  for (const Trick& trick : tricks) {
    body.put(trick.from.x, trick.from.y, std::int8_t(trick.run), trick.tick);
    put_program(trick.program, body);
  }
  ByteWriter out;
  out.put(tricks_version);
  out.put_bytes(compress(body.bytes()));
  return out.bytes();
}

std::vector<Trick> decode_tricks(ByteSpan bytes) {
  ByteReader head(bytes);
  if (head.get<std::uint32_t>() != tricks_version) throw Error("its version is unknown");
  const Bytes body = decompress(head.get_bytes(head.remaining()), largest_tricks_bytes);
  ByteReader in(body);
  std::vector<Trick> tricks(in.get_count(max_learned_moves));
  const Box anywhere{{}, {max_map_side, max_map_side}};
  for (Trick& trick : tricks) {
    trick.from.x = in.get<float>();
    trick.from.y = in.get<float>();
    trick.run = sign(in.get<std::int8_t>());
    trick.tick = in.get<Tick>();
    trick.program = get_program(in);
    if (!anywhere.contains(trick.from) || trick.tick < 0 || trick.tick > -never) {
      throw Error("a move starts nowhere");
    }
  }
  return tricks;
}

std::optional<Trick> TrickSpotter::watch(const Body& body, Input input, Tick tick,
                                         const Floors& floors) {
  if (std::exchange(last_tick_, tick) != tick - 1) trick_.reset();
  const bool on_floor = floors.under(body) != no_floor;
  std::optional<Trick> ended;
  if (on_floor && flew_) ended = std::exchange(trick_, std::nullopt);
  flew_ = !on_floor;
  if (on_floor && body.hook.state == HookState::stowed && !body.jump_held) {
    const float speed = body.velocity.x;
    trick_ = {body.position, std::abs(speed) > tuning.run_speed / 2 ? sign(speed) : 0, tick};
  }
  if (!trick_) return ended;

  std::vector<Stretch>& program = trick_->program;
  const Buttons buttons = input.buttons & button::movement;
  if (program.empty() || program.back().buttons != buttons) program.push_back({buttons, input.aim});
  ++program.back().ticks;
  if (program.size() >= Program::max_edge_stretches || tick - trick_->tick > longest_trick_ticks) {
    trick_.reset();
  }
  return ended;
}

}  // namespace rb::nav
