#include "game/view/avatar.h"

#include "game/movement/tuning.h"
#include "game/view/outfit_art.h"

namespace rb::view {
namespace {

constexpr Vec2 hip{0, -0.4F};
constexpr Vec2 neck{0, -0.84F};
constexpr float tiles_per_stride = 3;
constexpr float scarf_link = 0.2F;
constexpr float bubble_seconds = 2;
constexpr Colour rope_colour = rgb(0xF0CF8E);
constexpr Colour glove = rgb(0xF6F1E7);

}  // namespace

Vec2 muzzle_of(Vec2 centre, Aim aim, Weapon weapon) {
  return centre + direction(aim) * (weapon == Weapon::blaster ? 1.0F : 1.25F);
}

void Avatar::react(const Event& event) {
  using enum EventKind;
  if (event.kind == jumped || event.kind == wall_jumped || event.kind == thrown) stretch_speed_ = 6;
  if (event.kind == landed) stretch_speed_ = -std::min(float(event.amount) * 0.3F, 9.0F);
  if (event.kind == fired) recoil_ = event.weapon == Weapon::blaster ? 0.5F : 1;
  if (event.kind == weapon_switched) reloading_ = 1;
  if (event.kind == hurt) pain_ = 1;
  if (const std::optional<Emote> shown = emote_of(event)) {
    emote_ = shown;
    emote_age_ = 0;
  }
}

void Avatar::shift(Vec2 by) {
  for (Vec2& link : scarf_) link += by;
}

Vec2 Avatar::to_world(const Body& body, Vec2 local) const {
  const Vec2 scaled{local.x * facing_ * squash().x, local.y * squash().y};
  return body.position + chest_offset + rotated(scaled - chest_offset, heading(lean_));
}

Vec2 Avatar::foot_target(const Body& body, int leg) const {
  const float side = leg == 0 ? -1 : 1;
  const float cycle = 2 * pi * (stride_ + 0.5F * float(leg));
  const float forward = std::clamp(body.velocity.x / tuning.run_speed, -1.0F, 1.0F) * facing_;
  if (body.stance == Stance::climbing) return {0.15F * side, -0.12F + 0.12F * std::sin(cycle)};
  if (body.stance == Stance::wall_sliding)
    return {0.3F * float(body.wall) * facing_, -0.16F + 0.14F * side};
  if (body.grounded()) {
    const float speed = std::abs(forward);
    return {0.14F * side * (1 - speed) - 0.4F * forward * std::cos(cycle),
            -0.26F * speed * std::max(std::sin(cycle), 0.0F)};
  }
  if (body.hook.caught()) return {-0.3F * forward + 0.1F * side, 0.02F - 0.06F * side};
  const float rising = smoothstep(6, -10, body.velocity.y);
  return {side * mix(0.2F, 0.26F, rising) - 0.08F * forward,
          side > 0 ? -0.26F * rising : -0.08F * (1 - rising)};
}

void Avatar::update_scarf(Vec2 from, const FrameContext& frame) {
  scarf_[0] = from;
  for (std::size_t i = 1; i < scarf_.size(); ++i) {
    const Vec2 breeze{-facing_ * 2.2F, 2 + 3.5F * wave(frame.time, 2.4, float(i) * -0.19F)};
    const Vec2 wanted = scarf_[i] + breeze * frame.seconds;
    scarf_[i] = scarf_[i - 1] + normalised(wanted - scarf_[i - 1]) * scarf_link;
  }
}

bool Avatar::animate(const Player& player, const FrameContext& frame) {
  const Body& body = player.body;
  const float seconds = std::min(frame.seconds, 0.04F);
  if (life_ != player.life || distance(scarf_[0], body.centre()) > view_size.y / 2) {
    *this = {};
    life_ = player.life;
    scarf_.fill(body.centre() - Vec2{0.1F, 0});
  }
  facing_ = direction(player.input.aim).x < 0 ? -1 : 1;
  const float speed = body.stance == Stance::climbing ? body.velocity.y
                      : body.grounded()               ? body.velocity.x
                                                      : 0;
  const float before = stride_;
  stride_ = fract(stride_ + std::abs(speed) * seconds / tiles_per_stride);

  float lean = std::clamp(body.velocity.x * 0.012F, -0.25F, 0.25F);
  if (body.hook.caught() && !body.grounded())
    lean = 0.7F * normalised(body.hook.tip - body.centre()).x;
  if (body.stance == Stance::wall_sliding) lean = -0.18F * float(body.wall);
  lean_ += (lean - lean_) * damping(14, seconds);
  const float rest = body.grounded() ? 0.018F * wave(frame.time, 0.7)
                                     : std::min(std::abs(body.velocity.y) * 0.003F, 0.12F);
  stretch_speed_ += ((rest - stretch_) * 320 - stretch_speed_ * 18) * seconds;
  stretch_ = std::clamp(stretch_ + stretch_speed_ * seconds, -0.35F, 0.3F);
  for (int leg = 0; leg < 2; ++leg)
    feet_[leg] = mix(feet_[leg], foot_target(body, leg), damping(45, seconds));
  recoil_ = approach(recoil_, 0, 7 * seconds);
  pain_ = approach(pain_, 0, 4 * seconds);
  reloading_ = approach(reloading_, player.loadout.reload_ticks > 0 ? 1 : 0, 7 * seconds);
  rope_slack_ = body.hook.caught() ? approach(rope_slack_, 0, 6 * seconds) : 1;
  const float swing = 0.03F * body.velocity.x * facing_ + 0.02F * body.velocity.y +
                      0.08F * wave(frame.time, 1.3) + 0.1F * std::sin(4 * pi * stride_);
  trinket_swing_ += (std::clamp(swing, -0.3F, 0.7F) - trinket_swing_) * damping(12, seconds);
  emote_age_ += frame.seconds;
  if (emote_age_ > bubble_seconds) emote_.reset();
  update_scarf(to_world(body, neck - Vec2{0.15F, 0}), frame);
  return body.grounded() && int(before * 2) != int(stride_ * 2);
}

void Avatar::draw_rope(const Player& player, Vec2 tip, const FrameContext& frame,
                       WorldPainter& painter) const {
  const Vec2 from = to_world(player.body, chest_offset);
  const Vec2 along = normalised(tip - from);
  const float sway = rope_slack_ * std::min(distance(from, tip) * 0.07F, 0.4F);
  std::array<Vec2, 17> points;
  for (std::size_t i = 0; i < points.size(); ++i) {
    const float share = float(i) / float(points.size() - 1);
    points[i] = mix(from, tip, share) + perpendicular(along) * (sway * std::sin(pi * share) *
                                                                wave(frame.time, 9, -2.2F * share));
  }
  painter.polyline(points, 0.09F, 0.09F, rope_colour);
  painter.sprite(Art::hook, {tip, {}, {1, 1}, along});
}

SpriteTransform Avatar::helmet_transform(const Player& player, Colour tint) const {
  const float bob = player.body.grounded() ? 0.25F * std::min(feet_[0].y, feet_[1].y) : 0;
  return {to_world(player.body, head_offset + Vec2{0, bob}),
          tint,
          {facing_ * squash().x, squash().y},
          heading(lean_ + 0.22F * direction(player.input.aim).y * facing_)};
}

SpriteTransform Avatar::visor_transform(const Player& player, Colour tint) const {
  const Vec2 aim = direction(player.input.aim);
  SpriteTransform visor = helmet_transform(player, tint);
  visor.position += Vec2{0.13F * aim.x, 0.02F + 0.09F * aim.y};
  return visor;
}

SpriteTransform Avatar::trinket_transform(const Player& player, Colour tint) const {
  return {to_world(player.body, chest_offset),
          tint,
          {facing_ * squash().x, squash().y},
          heading(lean_ + trinket_swing_ * trinket_art(player.identity.outfit).sway * facing_)};
}

void Avatar::draw_rim(const Player& player, const AvatarStyle& style, WorldPainter& painter) const {
  const Body& body = player.body;
  const Outfit& outfit = player.identity.outfit;
  const Colour light = blend(style.colours.suit, {}, 0.75F);
  const auto around = [&](Vec2 centre, Vec2 size) {
    const Vec2 squashed{size.x * squash().x, size.y * squash().y};
    painter.sprite(Art::disc, {centre, light, squashed + Vec2{2, 2} * style.rim, heading(lean_)});
  };
  const SpriteTransform helmet = helmet_transform(player, light);
  for (const Art layer : helmet_art(outfit).layers) painter.rim(layer, helmet, style.rim);
  // The standard visor lies within the helmet.
  if (const Art visor = visor_art(outfit).art; visor != Art::visor)
    painter.rim(visor, visor_transform(player, light), style.rim);
  if (const std::optional<Art> trinket = trinket_art(outfit).art)
    painter.rim(*trinket, trinket_transform(player, light), style.rim);
  around(to_world(body, chest_offset), {0.7F, 0.76F});
  for (const Vec2 foot : feet_) {
    const Vec2 ankle = to_world(body, foot + Vec2{0.04F, -0.1F});
    painter.line(to_world(body, hip), ankle, 0.3F + 2 * style.rim, light);
    around(ankle, {0.46F, 0.28F});
  }
}

void Avatar::draw_head(const Player& player, const PlayerColours& colours,
                       const FrameContext& frame, WorldPainter& painter) const {
  for (const Art layer : helmet_art(player.identity.outfit).layers)
    painter.sprite(layer, helmet_transform(player, tint_of(layer, colours)));
  const VisorArt& face = visor_art(player.identity.outfit);
  const SpriteTransform visor = visor_transform(player, {});
  painter.sprite(face.art, visor);
  const bool blink = fract(frame.time * 0.29 + double(player.identity.colour % 97) / 97) < 0.035F;
  const float squint = std::max(recoil_, player.vitals.power_ticks > 0 ? 0.8F : 0);
  const float open = blink || pain_ > 0.3F         ? 0.25F
                     : player.body.velocity.y > 25 ? 1.3F
                                                   : 1 - 0.4F * squint;
  const Vec2 gaze = direction(player.input.aim) * 0.05F + Vec2{0, 0.015F};
  // Two eyes frown by tilting toward each other.
  const float frown = face.eyes.size() == 2 ? 0.5F * std::max(squint, pain_) : 0;
  for (const float ahead : face.eyes) {
    const float x = ahead * facing_;
    painter.sprite(Art::eye,
                   {visor.position + visor.along * x + gaze,
                    face.eye_colour,
                    {face.eye_scale.x + (open < 0.3F ? 0.4F : 0), face.eye_scale.y * open},
                    heading(angle_of(visor.along) - std::copysign(frown, x))});
  }
}

void Avatar::draw_emote(const Player& player, WorldPainter& painter) const {
  if (!emote_) return;
  const WorldPainter::Fade fade(painter, saturated((bubble_seconds - emote_age_) / 0.25F));
  const float overshoot = 0.2F * std::sin(pi * saturated(emote_age_ / 0.3F));
  const float size = 1.15F * smoothstep(0, 0.12F, emote_age_) + overshoot;
  // The bubble's tail ends over the name plate.
  const Vec2 tail = player.body.position - Vec2{0, figure_height(player.identity.outfit) + 0.75F};
  const Vec2 pivot = tail + Vec2{0.53F, 0} * size;
  painter.sprite(Art::bubble, {pivot, {}, {size, size}});
  painter.sprite(art_of(*emote_), {pivot - Vec2{0, 0.9F} * size,
                                   {},
                                   Vec2{size, size} * 1.1F,
                                   heading(0.14F * wave(emote_age_, 2.5))});
}

void Avatar::draw_gun(const Player& player, Colour suit, WorldPainter& painter) const {
  const float tilt = (0.9F * reloading_ - 0.22F * recoil_) * facing_;
  const Vec2 along = heading(angle_of(direction(player.input.aim)) + tilt);
  const Vec2 shoulder = to_world(player.body, chest_offset - Vec2{0.08F, 0.08F});
  const Vec2 grip = to_world(player.body, chest_offset) + along * (0.16F - 0.22F * recoil_);
  const Vec2 hand = grip + rotated({0.16F, 0.1F * facing_}, along);
  painter.sprite(art_of(player.loadout.held), {grip, {}, {1, facing_}, along});
  painter.polyline(std::array{shoulder, hand}, 0.15F, 0.13F, suit);
  painter.sprite(Art::hand, {hand, glove});
}

void Avatar::draw(const Player& player, const AvatarStyle& style, const FrameContext& frame,
                  WorldPainter& painter) const {
  const Body& body = player.body;
  const PlayerColours& colours = style.colours;
  const Colour suit = blend(colours.suit, {}, smoothstep(0.4F, 0.8F, pain_));
  const Vec2 along = heading(lean_);
  const Vec2 scale{facing_ * squash().x, squash().y};
  if (player.vitals.power_ticks > 0) {
    painter.sprite(Art::glow,
                   {body.centre(), rgb(0xC060FF, 0.85F + 0.15F * wave(frame.time, 3)), {4, 4.4F}});
  }
  if (style.rim > 0) draw_rim(player, style, painter);
  // A trinket takes the place of the scarf's loose end, which would hide it.
  if (const std::optional<Art> trinket = trinket_art(player.identity.outfit).art) {
    painter.sprite(*trinket, trinket_transform(player, colours.scarf));
  } else {
    painter.polyline(scarf_, 0.2F, 0.09F, colours.scarf);
  }
  const auto leg = [&](int index, float shade) {
    const Vec2 foot = to_world(body, feet_[index]);
    const Vec2 top = to_world(body, hip + Vec2{index == 0 ? -0.08F : 0.08F, 0});
    painter.polyline(std::array{top, foot - Vec2{0, 0.1F}}, 0.17F, 0.14F,
                     suit.shaded(shade * 0.8F));
    painter.sprite(Art::boot, {foot,
                               colours.scarf.shaded(shade),
                               {facing_, 1},
                               heading(lean_ - feet_[index].x * facing_)});
  };
  leg(1, 0.75F);
  if (body.stance == Stance::climbing || body.stance == Stance::wall_sliding || body.hook.out()) {
    const Vec2 arm = body.hook.out() ? normalised(body.hook.tip - body.centre()) * 0.6F
                     : body.stance == Stance::climbing
                         ? Vec2{-0.4F * facing_, -0.5F + 0.2F * std::sin(2 * pi * stride_)}
                         : Vec2{0.42F * float(body.wall), -0.3F};
    const Vec2 shoulder = to_world(body, chest_offset);
    painter.polyline(std::array{shoulder, shoulder + arm}, 0.15F, 0.13F, suit.shaded(0.75F));
    painter.sprite(Art::hand, {shoulder + arm, glove});
  }
  painter.sprite(Art::torso, {to_world(body, chest_offset), suit, scale, along});
  leg(0, 1);
  draw_head(player, {suit, colours.scarf}, frame, painter);
  painter.sprite(Art::collar, {to_world(body, neck + Vec2{0, 0.04F}), colours.scarf, scale, along});
  if (style.armed) draw_gun(player, suit, painter);
  if (pain_ > 0) painter.glow(body.centre(), 1.3F, Colour{1, 0.6F, 0.5F, pain_ * 0.8F});
  if (player.vitals.shield_ticks > 0) {
    painter.add_light(Art::ring, {body.centre() - Vec2{0, 0.1F},
                                  rgb(0xBFEFFF, 0.5F + 0.2F * wave(frame.time, 4)),
                                  {0.58F, 0.62F}});
  }
  draw_emote(player, painter);
}

}  // namespace rb::view
