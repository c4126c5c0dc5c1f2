#include "game/view/map_objects.h"

#include "game/movement/tuning.h"
#include "game/view/hazards.h"
#include "game/view/player_colours.h"

namespace rb::view {
namespace {

constexpr Colour warning_yellow = rgb(0xFFD23C);
constexpr Colour pad_green = rgb(0x5DFFA0);
constexpr std::array switch_colours{rgb(0x4FE3FF), rgb(0xFF7BD5), rgb(0xB6FF5C), rgb(0xFFB04F)};

Vec2 bottom_centre(const Box& box) { return {box.centre().x, box.max.y}; }

void draw_outlined_box(Art art, const Box& box, bool sideways, WorldPainter& painter) {
  painter.fill(box.grown(0.06F), ink);
  painter.tile(art, box.grown(-0.03F), sideways);
}

/// A rail, with a wheel at each bend. On a closed path, arrows show which way it goes round.
void draw_path(const Mover& mover, const FrameContext& frame, WorldPainter& painter) {
  constexpr Colour rail = rgb(0xFFD06A);
  constexpr float arrow_spacing = 4;
  std::vector<Vec2> track = mover_track(mover);
  for (Vec2& point : track) point += mover.box.centre();
  const std::size_t legs = track.size() - 1;
  for (std::size_t i = 0; i < legs; ++i)
    painter.line(track[i], track[i + 1], 0.28F, ink.faded(0.5F));
  float next_arrow = arrow_spacing / 2;
  for (std::size_t i = 0; i < legs; ++i) {
    const Vec2 way = normalised(track[i + 1] - track[i]);
    const float leg_length = distance(track[i], track[i + 1]);
    painter.line(track[i], track[i + 1], 0.09F, rail.faded(0.5F));
    while (mover.path.closed() && next_arrow < leg_length) {
      const Vec2 position = track[i] + way * next_arrow;
      if (frame.in_view(position))
        painter.sprite(Art::chevron,
                       {position, rail.faded(0.6F), {0.7F, 0.7F}, perpendicular(way)});
      next_arrow += arrow_spacing;
    }
    next_arrow -= leg_length;
  }
  for (std::size_t i = 0; i <= legs; ++i) {
    const bool is_end = !mover.path.closed() && (i == 0 || i == legs);
    const Vec2 before = track[i > 0 ? i - 1 : legs - 1];
    const Vec2 after = track[i < legs ? i + 1 : 1];
    if (!is_end && dot(normalised(track[i] - before), normalised(after - track[i])) > 0.9F)
      continue;
    painter.sprite(Art::disc, {track[i], ink.faded(0.8F), {0.5F, 0.5F}});
    painter.sprite(Art::disc, {track[i], rail.faded(0.7F), {0.2F, 0.2F}});
  }
}

void draw_track(const Mover& mover, const FrameContext& frame, WorldPainter& painter) {
  if (!frame.in_view(mover_bounds(mover))) return;
  if (!mover.path.empty()) {
    draw_path(mover, frame, painter);
    return;
  }
  const Vec2 home = mover.box.centre();
  painter.line(home, home + mover.travel, 0.16F, ink.faded(0.4F));
  for (const Vec2 end : {home, home + mover.travel})
    painter.sprite(Art::disc, {end, ink.faded(0.55F), {0.45F, 0.45F}});
}

void draw_mover(const Mover& mover, const FrameContext& frame, WorldPainter& painter) {
  const Tick tick = frame.machinery.tick;
  const Box now = mover_box(mover, tick);
  if (!frame.in_view(now)) return;
  draw_outlined_box(
      Art::mover,
      now.moved((mover_box(mover, tick + 1).min - now.min) * frame.machinery_fraction()), false,
      painter);
}

void draw_door(const Door& door, const FrameContext& frame, WorldPainter& painter) {
  constexpr float sliding_ticks = 6;
  if (!frame.in_view(door.box)) return;
  const MapState& map_state = frame.machinery;
  const bool open = is_open(door, map_state);
  const int ticks_left = ticks_to_change(door, map_state).value_or(INT32_MAX);
  // A door slides only during its open time, so one that looks shut always blocks the way.
  float shut = 1;
  if (open) {
    const float age = door.switch_index < 0
                          ? float(door.cycle.at(map_state.tick)) + frame.machinery_fraction()
                          : sliding_ticks;
    shut = ticks_left == INT32_MAX
               ? 0
               : saturated(1 - std::min(age, float(ticks_left) - frame.machinery_fraction()) /
                                   sliding_ticks);
  }
  const Box& box = door.box;
  const bool flat = box.size().x > box.size().y;
  const Vec2 span = flat ? Vec2{box.size().x, 0} : Vec2{0, box.size().y};
  const Vec2 gap = span * (1 - std::max(shut, 0.3F / length(span)) / 2);
  const bool warning = ticks_left <= warning_ticks && frame.blinks();
  const Colour lamp = warning ? warning_yellow
                      : door.switch_index >= 0
                          ? switch_colours[door.switch_index % switch_colours.size()]
                      : open ? pad_green
                             : rgb(0xFF5563);
  painter.fill(box, (warning && open ? warning_yellow : ink).faded(0.22F));
  draw_outlined_box(Art::door, {box.min, box.max - gap}, flat, painter);
  draw_outlined_box(Art::door, {box.min + gap, box.max}, flat, painter);
  for (const float side : {-0.5F, 0.5F}) {
    const Vec2 position = box.centre() + span * side - normalised(span) * (side * 0.3F);
    painter.sprite(Art::disc, {position, lamp, {0.36F, 0.36F}});
    painter.glow(position, 0.8F, lamp.faded(0.6F));
  }
  if (warning && open) painter.sprite(Art::warning, {box.centre(), {}, {0.8F, 0.8F}});
}

void draw_pad(const JumpPad& pad, const FrameContext& frame, WorldPainter& painter) {
  if (!frame.in_view(pad.box)) return;
  const Vec2 foot = bottom_centre(pad.box);
  const Vec2 way = normalised({pad.push, -std::sqrt(2 * tuning.gravity * pad.height)});
  for (int i = 0; i < 3; ++i) {
    const float rise = fract(frame.time * 1.2 + i / 3.0);
    painter.sprite(Art::chevron, {foot + way * (0.5F + rise * 1.7F),
                                  pad_green.faded(smoothstep(0, 0.15F, rise) * (1 - rise)),
                                  {1.2F, 1.2F},
                                  perpendicular(way)});
  }
  painter.sprite(Art::pad, {foot, {}, {pad.box.size().x / 1.9F, 1.1F}});
  painter.glow(foot - Vec2{0, 0.3F}, 1.3F, pad_green.faded(0.3F));
}

void draw_pickup(const Pickup& pickup, Tick ready_at, const FrameContext& frame,
                 WorldPainter& painter) {
  if (ready_at == pickup_absent || !frame.in_view(pickup.position)) return;
  constexpr std::array lights{rgb(0x5DFF90), rgb(0x66C8FF), rgb(0xD58BFF)};
  const std::optional<Weapon> weapon = weapon_of(pickup.kind);
  const Colour light = weapon ? colour_of(*weapon) : lights[int(pickup.kind)];
  const Vec2 at = pickup.position;
  const Tile under = frame.map().tile(int(at.x), int(at.y + 0.1F));
  if (is_block(under) || under == Tile::platform)
    painter.sprite(Art::pedestal, {at, blend(light, {}, 0.5F)});

  const Tick wait = ready_at - frame.scene.state.tick();
  const Vec2 centre = at + Vec2{0, -1.05F + 0.1F * wave(frame.time, 0.6, at.x * 0.13F)};
  const float size = wait > 0 ? 0.7F : weapon ? 1.15F : 1.05F;
  const Vec2 along = heading(0.08F * wave(frame.time, 0.4, at.x) - (weapon ? 0.2F : 0));
  const Vec2 pivot = weapon ? centre - along * (0.4F * size) : centre;
  if (wait > 0) {
    painter.sprite(art_of(pickup.kind), {pivot, ink.faded(0.28F), {size, size}, along});
    return;
  }
  // A bright bubble in a dark ring stands out from dark scenery and from light.
  const float bubble = weapon ? 1.8F : 1.45F;
  painter.sprite(Art::glow, {centre, light.faded(0.9F), Vec2{2, 2} * bubble});
  painter.sprite(Art::disc, {centre, blend(light, {}, 0.6F).faded(0.6F), {bubble, bubble}});
  painter.sprite(Art::ring, {centre, ink.faded(0.7F), Vec2{0.27F, 0.27F} * bubble});
  painter.sprite(Art::ring, {centre, light, Vec2{0.25F, 0.25F} * bubble});
  painter.sprite(art_of(pickup.kind), {pivot, {}, {size, size}, along});
  const float glint =
      smoothstep(0.25F, 0, std::abs(fract(frame.time * 0.5 + at.x * 0.37) - 0.25F)) * 0.5F;
  painter.add_light(Art::spark, {centre + Vec2{0.3F, -0.3F}, {}, {glint, glint}});
}

void draw_flag(const Flag& flag, const FrameContext& frame, WorldPainter& painter) {
  const Colour colour = team_colour(flag.team);
  const Player* carrier = frame.scene.state.player(flag.carrier);
  SpriteTransform transform{flag.position, colour, {1.3F + 0.07F * wave(frame.time, 1.6), 1.3F}};
  if (flag.place == FlagPlace::carried && carrier != nullptr && carrier->known) {
    const float facing = direction(carrier->input.aim).x < 0 ? -1 : 1;
    transform.position = carrier->body.position + Vec2{-0.25F * facing, -0.5F};
    transform.scale.x *= -facing;
    transform.along = heading(-0.25F * facing - carrier->body.velocity.x * 0.01F);
  }
  painter.sprite(Art::glow, {transform.position - Vec2{0, 1.4F}, colour.faded(0.6F), {4, 4}});
  painter.sprite(Art::flag, transform);
}

}  // namespace

void draw_machinery(const FrameContext& frame, WorldPainter& painter) {
  const std::vector<Mover>& movers = frame.map().movers;
  for (auto mover = movers.begin(); mover != movers.end(); ++mover) {
    const auto shares_track = [&](const Mover& other) {
      return other.box == mover->box && other.travel == mover->travel && other.path == mover->path;
    };
    if (std::none_of(movers.begin(), mover, shares_track)) draw_track(*mover, frame, painter);
  }
  for (const Mover& mover : movers) draw_mover(mover, frame, painter);
  for (const Door& door : frame.map().doors) draw_door(door, frame, painter);
}

void draw_items(const FrameContext& frame, WorldPainter& painter) {
  const Map& map = frame.map();
  const WorldState& state = frame.scene.state;
  for (const JumpPad& pad : map.jump_pads) draw_pad(pad, frame, painter);
  for (std::size_t i = 0; i < map.switches.size(); ++i) {
    const Colour colour = switch_colours[i % switch_colours.size()];
    const bool pressed = frame.machinery.tick - frame.machinery.touched[i] < to_ticks(0.5);
    for (const Box& box : map.switches[i].boxes) {
      painter.sprite(
          Art::door_switch,
          {bottom_centre(box), colour, {std::max(box.size().x, 1.0F), pressed ? 0.5F : 1.2F}});
      painter.glow(bottom_centre(box), 1.1F, colour.faded(pressed ? 0.7F : 0.3F));
    }
  }
  for (std::size_t i = 0; i < std::min(map.pickups.size(), state.pickups_ready_at.size()); ++i) {
    draw_pickup(map.pickups[i], state.pickups_ready_at[i], frame, painter);
  }
  for (const Hazard& hazard : map.hazards) draw_hazard(hazard, frame, painter);
  if (map.goal && !is_race(frame.scene.rules.mode))
    painter.sprite(Art::flag, {*map.goal, warning_yellow});
  if (state.flags.empty()) return;
  for (const FlagBase& base : map.flags)
    painter.sprite(Art::pedestal, {base.position, team_colour(base.team), {1.8F, 1.6F}});
  for (const Flag& flag : state.flags) draw_flag(flag, frame, painter);
}

}  // namespace rb::view
