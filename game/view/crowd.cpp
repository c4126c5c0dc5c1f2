#include "game/view/crowd.h"

#include "game/view/helicopter.h"

namespace rb::view {
namespace {

constexpr float turning_seconds = 1.3F;
constexpr float climb_seconds = 1.1F;
constexpr std::size_t max_climbers = 24;
constexpr float hanging = pi / 2;

/// Angles are for a walker that faces right. The first of each pair is the far limb.
struct WalkerPose {
  Vec2 feet;
  float facing = 1;
  float lean = 0;
  float nod = 0;
  std::array<float, 2> arms{hanging, hanging};  ///< 0 is straight ahead.
  float reach = 1;              ///< Stretches the arms, so that a gesture shows past the head.
  std::array<float, 2> legs{};  ///< 0 is straight down.
};

/// Eight quads from one texture, so that a whole crowd is one batch.
void draw_figure(const WalkerPose& pose, const WalkerLooks& looks, WorldPainter& painter) {
  const Vec2 scale{pose.facing * looks.size, looks.size};
  const Vec2 upright = heading(pose.lean * pose.facing);
  const Vec2 pelvis = pose.feet - Vec2{0, 0.4F * looks.size};
  const auto at = [&](float x, float y) {
    return pelvis + rotated({x * scale.x, y * scale.y}, upright);
  };
  const auto limb = [&](Art art, Vec2 joint, float angle, Colour colour) {
    const float stretch = art == Art::walker_arm ? pose.reach : 1;
    painter.sprite(art,
                   {joint, colour, {scale.x * stretch, scale.y}, heading(angle * pose.facing)});
  };
  limb(Art::walker_arm, at(0.1F, -0.3F), pose.arms[0], looks.skin.shaded(0.8F));
  limb(Art::walker_leg, at(0.07F, 0), pose.legs[0], looks.legs.shaded(0.8F));
  limb(Art::walker_leg, at(-0.08F, 0), pose.legs[1], looks.legs);
  painter.sprite(looks.clothes, {at(0, -0.17F), looks.clothes_colour, scale, upright});
  const Vec2 neck_up = heading((pose.lean + pose.nod) * pose.facing);
  const Vec2 skull = at(0.02F + 0.2F * pose.nod, -0.62F);
  painter.sprite(Art::walker_head, {skull, looks.skin, scale, neck_up});
  painter.sprite(looks.hair, {skull, looks.hair_colour, scale, neck_up});
  painter.sprite(looks.face, {skull, {}, scale, neck_up});
  limb(Art::walker_arm, at(-0.12F, -0.28F), pose.arms[1], looks.skin);
}

void set_limbs(WalkerPose& pose, const Walker& walker, bool flailing, float stride, double time) {
  const Body& body = walker.body;
  const float swing = std::sin(2 * pi * stride);
  const float effort = saturated(std::abs(body.velocity.x) / 3) *
                       (0.55F + 0.045F * std::min(std::abs(body.velocity.x), 12.0F));
  if (body.stance == Stance::climbing) {
    pose.legs = {-0.5F + 0.5F * swing, -0.5F - 0.5F * swing};
    pose.arms = {-0.8F - 0.5F * swing, -2.3F + 0.5F * swing};
    return;
  }
  pose.legs =
      body.grounded() ? std::array{swing * effort, -swing * effort} : std::array{-0.7F, 0.5F};
  if (body.grounded()) pose.feet.y -= 0.07F * effort * std::abs(swing);
  if (walker.kind == WalkerKind::zombie) {
    pose.arms = {-0.3F + 0.14F * wave(time, 1.1), 0.1F - 0.14F * wave(time, 1.1)};
    pose.reach = 1.6F;
    pose.nod = 0.15F + 0.16F * wave(time, 0.6);
  } else if (flailing) {
    pose.arms = {-0.65F + 0.55F * wave(time, 5.5), -2.55F + 0.55F * wave(time, 6.5, 0.3F)};
    pose.reach = 1.55F;
    pose.nod = -0.25F;
  } else if (body.grounded()) {
    pose.arms = {hanging - 0.15F - swing * effort, hanging + 0.15F + swing * effort};
  } else {
    pose.arms = {-0.3F, 2.9F};
  }
}

/// Sits the figure down, with its head and arms hanging.
void sit_down(WalkerPose& pose, float by) {
  pose.feet.y += 0.3F * by;
  pose.nod = mix(pose.nod, 0.55F, by);
  pose.reach = mix(pose.reach, 1, by);
  for (float& arm : pose.arms) arm = mix(arm, 1.3F, by);
  pose.legs = {mix(pose.legs[0], -1.7F, by), mix(pose.legs[1], -1.45F, by)};
}

void draw_dizzy_stars(Vec2 over, float opacity, double time, WorldPainter& painter) {
  for (int i = 0; i < 2; ++i) {
    const Vec2 round = heading(2 * pi * fract(time * 0.8 + i / 2.0));
    painter.sprite(
        Art::mark_star,
        {over + Vec2{0.42F * round.x, 0.1F * round.y}, rgb(0xFFE066, opacity), {0.45F, 0.45F}});
  }
}

}  // namespace

WalkerLooks walker_looks(int index, WalkerKind kind) {
  constexpr std::array skins{0xFFDDBD, 0xF5C49A, 0xE0A574, 0xB97A4E, 0x96603C};
  constexpr std::array hair{0x3A2C35, 0x6B4226, 0xB5622D, 0xF2CF66, 0xDCDCE4, 0x4B3A5A};
  // Civilians wear light colours and never green; zombies are green, in dark rags.
  constexpr std::array clothes{0xFFFFFF, 0xFFE066, 0xFF9EC4, 0x8FD3FF,
                               0xFFB37A, 0xCDB4FF, 0xFFF1CF, 0x6FB0FF};
  constexpr std::array trousers{0x5B7BC0, 0xC9B08A, 0x8A8FA8, 0xA8674F};
  Random random = random_at(index, 0);
  const auto pick = [&](const auto& colours) {
    return rgb(colours[random.below(int(colours.size()))]);
  };
  WalkerLooks looks;
  looks.hair =
      Art(int(Art::hair_short) + random.below(int(Art::hair_hat) - int(Art::hair_short) + 1));
  looks.hair_colour = looks.hair >= Art::hair_cap ? pick(clothes) : pick(hair);
  looks.clothes = random.chance(0.3F) ? Art::walker_dress : Art::walker_shirt;
  looks.clothes_colour = pick(clothes);
  looks.skin = pick(skins);
  looks.legs = looks.clothes == Art::walker_dress ? looks.skin : pick(trousers);
  looks.size = random.uniform(0.88F, 1.06F);
  if (kind != WalkerKind::zombie) return looks;
  looks.face = Art::face_zombie;
  looks.clothes = Art::walker_rags;
  looks.clothes_colour = rgb(0x8E3A9C);
  looks.hair = Art::hair_zombie;
  looks.legs = rgb(0x5E8F2E);
  looks.skin = zombie_green;
  looks.size += 0.14F;
  return looks;
}

std::optional<Vec2> hooked_position(const WorldState& state, const Hook& hook) {
  if (hook.state != HookState::in_player) return {};
  if (const Player* player = state.player(hook.holder); player != nullptr && player->known)
    return player->body.centre();
  const Walker* walker = state.walker(hook.holder);
  if (walker == nullptr) return {};
  return walker->body.position - Vec2{0, 0.55F};
}

void Crowd::react(const Event& event) {
  if (!is_walker(event.target) || event.target >= max_actors) return;
  const int index = walker_index(event.target);
  if (event.kind == EventKind::hurt) animations_[index].pain = 1;
  if (event.kind == EventKind::civilian_turned) animations_[index].turning = 1;
  if (event.kind == EventKind::civilian_rescued && climbers_.size() < max_climbers) {
    // Those who board together climb one after another.
    const float age = climbers_.empty() ? 0 : std::clamp(climbers_.back().age - 0.16F, -0.6F, 0.0F);
    climbers_.push_back({index, event.position + Vec2{0, body_height / 2}, age});
  }
}

void Crowd::draw_walker(int index, std::optional<Vec2> rope, const FrameContext& frame,
                        WorldPainter& painter) {
  const Walker& walker = frame.scene.state.walkers[index];
  const Body& body = walker.body;
  Animation& animation = animations_[index];
  const bool zombie = walker.kind == WalkerKind::zombie;
  const bool flailing = walker.input.panicking || rope.has_value();
  if (std::abs(body.velocity.x) > 0.5F) animation.facing = float(sign(body.velocity.x));
  const float speed = std::abs(body.stance == Stance::climbing ? body.velocity.y : body.velocity.x);
  animation.stride = fract(animation.stride + speed * frame.seconds / (1.2F + 0.13F * speed));
  const float lean = rope       ? 0.9F * normalised(*rope - body.centre()).x * animation.facing
                     : zombie   ? 0.25F - 0.8F * animation.pain
                     : flailing ? -0.15F
                                : 0.015F * speed;
  animation.lean += (lean - animation.lean) * damping(16, frame.seconds);

  const double time = frame.time + 0.37 * index;
  WalkerPose pose{body.position, animation.facing, animation.lean};
  set_limbs(pose, walker, flailing, animation.stride, time);
  if (rope) pose.legs = {0.8F * wave(time, 5), -0.8F * wave(time, 5)};
  const bool dazed = zombie && walker.dazed_ticks > 0 && animation.turning <= 0;
  animation.slump = approach(animation.slump, dazed ? 1 : 0, 6 * frame.seconds);
  if (body.grounded()) sit_down(pose, animation.slump);
  // A civilian that turns shudders, and flickers between what it was and what it will be.
  const bool human = animation.turning > 0 ? fract(time * 9) < animation.turning : !zombie;
  WalkerLooks looks = walker_looks(index, human ? WalkerKind::civilian : WalkerKind::zombie);
  if (human && (flailing || animation.turning > 0)) looks.face = Art::face_afraid;
  if (animation.turning > 0) {
    pose.feet.x += 0.08F * wave(time, 17);
    pose.arms = {-0.9F + 0.4F * wave(time, 13), -2.2F + 0.4F * wave(time, 11)};
    if (human) looks.skin = blend(zombie_green, looks.skin, animation.turning);
  }
  looks.skin = blend(looks.skin, rgb(0xC4E08C), animation.slump);
  if (dazed) looks.face = Art::face_dazed;
  for (Colour* part : {&looks.skin, &looks.clothes_colour, &looks.legs})
    *part = blend(*part, {}, smoothstep(0.3F, 0.7F, animation.pain));
  // The red behind a zombie that can bite sets it off from green scenery, and from the crowd.
  if (zombie && walker.dazed_ticks == 0)
    painter.sprite(Art::glow, {body.centre(), rgb(0xFF1E3C, 0.85F), {2.8F, 3}});
  draw_figure(pose, looks, painter);
  if (dazed)
    draw_dizzy_stars(pose.feet + Vec2{0.25F * pose.facing, -1.6F}, animation.slump, time, painter);
}

void Crowd::draw_climbers(const FrameContext& frame, WorldPainter& painter) {
  const std::optional<HelicopterPose> helicopter = helicopter_pose(frame.scene);
  if (!helicopter) climbers_.clear();
  for (Climber& climber : climbers_) {
    climber.age += frame.seconds;
    const float done = saturated(climber.age / climb_seconds);
    const Vec2 door = helicopter->door - Vec2{0, 0.25F};
    const float swing = wave(climber.age, 4);
    const WorldPainter::Fade fade(painter, smoothstep(1, 0.85F, done));
    draw_figure({.feet = {mix(climber.from.x, door.x, smoothstep(0, 0.25F, done)),
                          mix(climber.from.y, door.y, smoothstep(0.05F, 0.9F, done))},
                 .arms = {-0.8F - 0.5F * swing, -2.3F + 0.5F * swing},
                 .legs = {-0.4F + 0.5F * swing, -0.4F - 0.5F * swing}},
                walker_looks(climber.index, WalkerKind::civilian), painter);
  }
  std::erase_if(climbers_, [](const Climber& climber) { return climber.age >= climb_seconds; });
}

void Crowd::draw(const FrameContext& frame, WorldPainter& painter) {
  const WorldState& state = frame.scene.state;
  const int count = std::min(int(state.walkers.size()), max_walkers);
  std::vector<std::optional<Vec2>> ropes(count);
  for (const Player& player : state.players) {
    const int index = walker_index(player.body.hook.holder);
    if (player.alive && player.body.hook.state == HookState::in_player && index >= 0 &&
        index < count)
      ropes[index] = player.body.centre();
  }
  for (Animation& animation : animations_) {
    animation.pain = approach(animation.pain, 0, 5 * frame.seconds);
    animation.turning = approach(animation.turning, 0, frame.seconds / turning_seconds);
  }
  draw_climbers(frame, painter);
  // Zombies go on top, so that a crowd never hides one.
  for (const WalkerKind kind : {WalkerKind::civilian, WalkerKind::zombie}) {
    for (int index = 0; index < count; ++index) {
      const Walker& walker = state.walkers[index];
      if (walker.kind == kind && frame.in_view(walker.body.position))
        draw_walker(index, ropes[index], frame, painter);
    }
  }
}

}  // namespace rb::view
