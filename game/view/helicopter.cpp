#include "game/view/helicopter.h"

namespace rb::view {
namespace {

constexpr float approach_seconds = 5;
constexpr float winch_seconds = 0.3F;
/// It waits this long before it leaves, for the last civilian to climb in.
constexpr float waiting_seconds = 0.8F;
constexpr float helicopter_height = 2.9F;

/// How far above the landing place the door is: lower where there is a ceiling.
float hover_height(const Map& map, Vec2 landing) {
  const auto blocked = [&](int aside, int up) {
    const Tile tile = map.tile(int(landing.x) + aside, int(landing.y - 0.5F) - up);
    return is_block(tile) || is_slope(tile);
  };
  const auto clear = [&](int up) {
    // A wall beside the landing place is no ceiling.
    for (int aside = -2; aside <= 2; ++aside) {
      if (blocked(aside, up) && !blocked(aside, 2)) return false;
    }
    return landing.y > float(up);
  };
  int headroom = 4;
  while (headroom < 9 && clear(headroom)) ++headroom;
  return std::max(float(headroom) - helicopter_height - 0.3F, 2.2F);
}

void draw_rope_ladder(const HelicopterPose& pose, const FrameContext& frame,
                      WorldPainter& painter) {
  constexpr float rung_spacing = 0.42F;
  const Vec2 top = pose.door - Vec2{0, 0.3F};
  const Vec2 span{0.05F * pose.ladder * wave(frame.time, 0.5), pose.ladder + 0.2F};
  const Vec2 half{0.3F, 0};
  for (int rung = 0; float(rung) * rung_spacing < span.y - 0.3F; ++rung) {
    const Vec2 at = top + span * (1 - (0.1F + float(rung) * rung_spacing) / span.y);
    painter.polyline(std::array{at - half, at + half}, 0.08F, 0.08F, rgb(0xF8F0DF));
  }
  for (const Vec2 side : {-half, half})
    painter.polyline(std::array{top + side, top + side + span}, 0.07F, 0.07F, rgb(0xF0CF8E));
}

void draw_airframe(const HelicopterPose& pose, const FrameContext& frame, WorldPainter& painter) {
  const float size = mix(0.22F, 1, pose.nearness * pose.nearness);
  const Vec2 along = heading(pose.tilt);
  const auto at = [&](float x, float y) {
    return pose.door + rotated(Vec2{x * pose.facing, y} * size, along);
  };
  const Colour haze = blend(rgb(0x8E93B8), {}, pose.nearness);
  painter.sprite(Art::helicopter, {pose.door, haze, {size * pose.facing, size}, along});
  const Vec2 hub = at(0, -2.6F);
  const Vec2 tail = at(-3.6F, -1.5F);
  const Colour blur = rgb(0xDDE4F5, 0.3F);
  painter.sprite(Art::disc, {hub, blur, Vec2{7.4F, 0.42F} * size, along});
  painter.sprite(Art::rotor,
                 {hub, haze, Vec2{3.5F * wave(frame.time, 6.25, 0.2F), 1.1F} * size, along});
  painter.sprite(Art::disc, {tail, blur, Vec2{1.6F, 1.6F} * size});
  painter.sprite(Art::rotor,
                 {tail, haze, Vec2{0.75F, 1.1F} * size, heading(2 * pi * fract(frame.time * 7))});
}

float in_front(const HelicopterPose& pose) { return smoothstep(0.75F, 0.95F, pose.nearness); }

}  // namespace

std::optional<HelicopterPose> helicopter_pose(const Scene& scene) {
  using enum Helicopter::Status;
  const Helicopter& helicopter = scene.state.outbreak.helicopter;
  if (helicopter.status == away) return {};
  const Map& map = scene.terrain->map();
  const auto since = [&](Tick tick) {
    return (float(scene.state.tick() - tick) + scene.fraction) * float(tick_seconds);
  };
  const float age = since(helicopter.began);
  const float left = -since(helicopter.ends);
  const float duration = std::max(age + left, 2 * waiting_seconds);
  float travel = 0;
  if (helicopter.status == coming) travel = left / std::min(duration, approach_seconds);
  if (helicopter.status == leaving) travel = (age - waiting_seconds) / (duration - waiting_seconds);
  if (travel >= 1) return {};
  // It slows down as it arrives, and gathers speed as it leaves.
  const float away_by = saturated(travel) * saturated(travel);
  const float hover = hover_height(map, helicopter.landing);
  const float facing = helicopter.landing.x < float(map.width) / 2 ? -1 : 1;
  const float ahead = helicopter.status == leaving ? 1 : -1;
  const float bob =
      0.12F * wave(to_seconds(scene.state.tick()) + scene.fraction * tick_seconds, 0.45);
  const float unrolled = helicopter.status == boarding ? age / winch_seconds
                         : helicopter.status == leaving
                             ? 1 - (age - waiting_seconds) / (2 * winch_seconds)
                             : 0;
  return HelicopterPose{
      .door = helicopter.landing + Vec2{facing * ahead * 15 * away_by, bob - hover - 6 * away_by},
      .nearness = 1 - away_by,
      .facing = facing,
      .tilt = facing * ahead * 0.24F * smoothstep(0, 0.35F, travel),
      .ladder = (hover - 0.2F) * saturated(unrolled)};
}

void draw_far_helicopter(const FrameContext& frame, WorldPainter& painter) {
  const std::optional<HelicopterPose> pose = helicopter_pose(frame.scene);
  if (!pose || in_front(*pose) >= 1) return;
  const WorldPainter::Fade fade(painter, smoothstep(0, 0.25F, pose->nearness));
  draw_airframe(*pose, frame, painter);
}

void draw_near_helicopter(const FrameContext& frame, WorldPainter& painter) {
  const std::optional<HelicopterPose> pose = helicopter_pose(frame.scene);
  if (!pose || in_front(*pose) <= 0 || !frame.in_view(Box{pose->door, pose->door}.grown(6))) return;
  const WorldPainter::Fade fade(painter, in_front(*pose));
  draw_airframe(*pose, frame, painter);
  if (pose->ladder > 0) draw_rope_ladder(*pose, frame, painter);
}

void draw_landing_place(const FrameContext& frame, WorldPainter& painter) {
  using enum Helicopter::Status;
  const Helicopter& helicopter = frame.scene.state.outbreak.helicopter;
  const Vec2 at = helicopter.landing;
  if (helicopter.status != coming && helicopter.status != boarding) return;
  if (!frame.in_view(Box{at, at}.grown(6))) return;
  const float height = hover_height(frame.map(), at);
  const float pulse = helicopter.status == coming ? 0.75F + 0.25F * wave(frame.time, 1.2) : 1;
  painter.fill({at + Vec2{-0.5F, -height}, at + Vec2{0.5F, -height}, at + Vec2{1.9F, 0},
                at + Vec2{-1.9F, 0}},
               rescue_green.faded(0.04F), rescue_green.faded(0.45F * pulse));
  painter.sprite(Art::exit, {at, rescue_green, {2.2F, 1}});
  for (const float side : {-1.6F, 1.6F})
    painter.glow(at + Vec2{side, -0.2F}, 0.9F, rescue_green.faded(frame.blinks() ? 0.8F : 0.3F));
  if (helicopter.status != coming) return;
  const Vec2 sign = at - Vec2{0, 2.7F + 0.15F * wave(frame.time, 0.8)};
  painter.sprite(Art::helicopter_icon, {sign, rescue_green, {1.5F, 1.5F}});
  for (int i = 0; i < 2; ++i) {
    const float fall = fract(frame.time + i / 2.0);
    painter.sprite(
        Art::chevron,
        {at - Vec2{0, 1.9F - 1.3F * fall}, Colour{}.faded(std::sin(pi * fall)), {1.1F, -1.1F}});
  }
}

}  // namespace rb::view
