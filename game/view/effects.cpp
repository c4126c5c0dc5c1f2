#include "game/view/effects.h"

#include "game/view/avatar.h"
#include "game/view/course.h"
#include "game/view/crowd.h"
#include "game/view/helicopter.h"

namespace rb::view {
namespace {

constexpr Colour hot = rgb(0xFFF3B0);
constexpr Colour ember = rgb(0xFF7A26);
constexpr Colour soot = rgb(0x4A4256);
constexpr float trail_seconds = 0.018F;

}  // namespace

void Effects::set_level(EffectLevel level) {
  constexpr std::array densities{0.3F, 0.6F, 1.0F};
  particles_.set_density(densities[int(level)]);
  has_debris_ = level != EffectLevel::low;
}

void Effects::clear() {
  particles_.clear();
  debris_.clear();
}

void Effects::puff(Vec2 position, int count, float speed, Vec2 toward, float spread) {
  particles_.spray(
      {Art::smoke, position, {}, 0.4F, 0.12F, 0.36F, dust_.faded(0.8F), dust_.faded(0), -2, 6},
      count, speed, toward, spread);
}

void Effects::kick_up_dust(Vec2 position) { puff(position, 1, 2, {0, -1}, 1); }

void Effects::sparks(Vec2 position, Colour colour, int count, float speed, Vec2 toward,
                     float spread) {
  particles_.spray({Art::disc,
                    position,
                    {},
                    0.34F,
                    0.16F,
                    0.03F,
                    blend(colour, {}, 0.6F),
                    colour,
                    26,
                    3,
                    0,
                    false,
                    true},
                   count, speed, toward, spread);
}

void Effects::flare(Vec2 position, Colour colour, float radius, float life) {
  particles_.add(Particle{.art = Art::glow,
                          .position = position,
                          .life = life,
                          .size = 2 * radius,
                          .last_size = 1.6F * radius,
                          .colour = colour,
                          .last_colour = colour.faded(0),
                          .additive = true});
}

void Effects::ripple(Vec2 position, Colour colour, float radius, float life) {
  particles_.add(
      Particle{Art::ring, position, {}, life, radius / 8, radius / 2, colour, colour.faded(0)});
}

void Effects::show_teleport(Vec2 centre, Colour colour, bool arriving) {
  constexpr float life = 0.3F;
  constexpr int spark_count = 10;
  const Colour bright = blend(colour, {}, 0.6F);
  flare(centre, colour.faded(0.6F), 2.4F, life);
  particles_.add(
      Beam{centre - Vec2{0, 1.5F}, centre + Vec2{0, 0.9F}, colour.faded(0.6F), 0.5F, 0.15F});
  if (arriving) {
    ripple(centre, bright, 2.2F, life);
    particles_.spray({Art::spark, centre, {}, 0.5F, 0.55F, 0, {}, colour, -4, 4}, spark_count, 11);
    return;
  }
  particles_.add(Particle{Art::ring, centre, {}, life, 1, 0.05F, colour.faded(0.3F), bright});
  for (int i = 0; i < spark_count; ++i) {
    const Vec2 out = heading(2 * pi * float(i) / spark_count) * random_.uniform(1.2F, 2.2F);
    particles_.add(Particle{Art::spark, centre + out, -out / life, life, 0.5F, 0.15F, colour, {}});
  }
}

void Effects::show_hitscan(const Event& event, Vec2 muzzle, const FrameContext& frame) {
  const WorldState& state = frame.scene.state;
  std::vector<Target> targets;
  for (Seat seat = 0; seat < int(state.players.size()); ++seat) {
    const Player& player = state.players[seat];
    if (seat != event.actor && player.alive && player.known && !is_race(frame.scene.rules.mode))
      targets.push_back({seat, player.body.position});
  }
  for (int index = 0; index < std::ssize(state.walkers); ++index) {
    if (state.walkers[index].kind == WalkerKind::zombie)
      targets.push_back({walker_id(index), state.walkers[index].body.position});
  }
  const Colour colour = colour_of(event.weapon);
  const bool rail = spec(event.weapon).pellets == 1;
  for (int pellet = 0; pellet < spec(event.weapon).pellets; ++pellet) {
    const Aim aim = pellet_aim(event.weapon, event.aim, pellet);
    const Trace hit = trace_pellet(event.weapon, event.position, aim, *frame.scene.terrain,
                                   {frame.machinery, targets});
    if (hit.normal != Vec2{}) sparks(hit.end, colour, rail ? 10 : 2, 12, hit.normal, 1.1F);
    const float beam_length = dot(hit.end - muzzle, direction(aim));
    if (beam_length <= 0) continue;
    particles_.add(rail ? Beam{muzzle, hit.end, colour, 0.42F, 0.45F}
                        : Beam{mix(muzzle, hit.end, random_.uniform(0, 0.35F)), hit.end, colour,
                               0.09F, random_.uniform(0.08F, 0.16F)});
    for (int i = 0; rail && i < int(beam_length); ++i) {
      particles_.spray({Art::spark,
                        mix(muzzle, hit.end, float(i) / beam_length),
                        {},
                        0.6F,
                        0.45F,
                        0,
                        {},
                        colour,
                        0,
                        2},
                       1, 1.6F);
    }
  }
}

void Effects::show_shot(const Event& event, const FrameContext& frame) {
  const Player* shooter = frame.scene.state.player(event.actor);
  const bool drawn = shooter != nullptr && shooter->known && shooter->alive;
  const Vec2 centre = drawn ? shooter->body.centre() : event.position;
  const Vec2 muzzle = muzzle_of(centre, event.aim, event.weapon);
  const Vec2 way = direction(event.aim);
  if (spec(event.weapon).instant()) show_hitscan(event, muzzle, frame);
  if (!frame.in_view(centre)) return;
  const Colour colour = colour_of(event.weapon);
  const float size = event.weapon == Weapon::blaster ? 0.7F : 1.25F;
  const Vec2 velocity = drawn ? shooter->body.velocity : Vec2{};
  particles_.add(Particle{Art::flash, muzzle, velocity, 0.07F, size, size * 0.7F,
                          blend(colour, {}, 0.75F), colour, 0, 0, angle_of(way)});
  flare(muzzle, colour.faded(0.6F), 1.6F * size, 0.1F);
  if (event.weapon == Weapon::blaster || event.weapon == Weapon::railgun) return;
  puff(muzzle, 3, 7, way, 0.4F);
  if (has_debris_ && event.weapon != Weapon::rocket) {
    debris_.add_fragment(Art::casing, colour, centre,
                         velocity * 0.5F + Vec2{-way.x * 4, random_.uniform(-9, -6)});
  }
}

void Effects::show_explosion(const Event& event) {
  const Vec2 at = event.position;
  const float radius = spec(event.weapon).explosion_radius;
  particles_.spray({Art::smoke, at, {}, 0.95F, 0.5F, 1.05F, soot.faded(0.8F), soot.faded(0), -5, 5},
                   7, radius * 3.4F);
  particles_.spray({Art::smoke, at, {}, 0.4F, 1.2F, 0.15F, rgb(0xFFB03C), rgb(0xE8402A), -4, 6}, 8,
                   radius * 4);
  particles_.spray({Art::smoke, at, {}, 0.26F, 1.1F, 0.1F, {}, hot, 0, 6}, 4, radius * 2);
  sparks(at, ember, 14, 30);
  ripple(at, hot.faded(0.8F), radius, 0.24F);
  flare(at, ember.faded(0.8F), radius * 1.5F, 0.25F);
  debris_.apply_explosion(at, radius * 1.3F);
  const Vec2 out = direction(event.aim);
  for (int i = 0; has_debris_ && i < 3; ++i) {
    debris_.add_fragment(Art::chip, dust_.shaded(0.7F), at + out * 0.3F,
                         heading(angle_of(out) + random_.uniform(-1, 1)) * 14);
  }
}

void Effects::show_death(const Event& event, const FrameContext& frame) {
  const Player* victim = frame.scene.state.player(event.target);
  if (victim == nullptr) return;
  const PlayerColours colours = colours_of(frame.scene, *victim);
  const Vec2 at = victim->known ? victim->body.centre() : event.position;
  if (event.cause == Cause::lava || event.cause == Cause::hazard) {
    particles_.spray({Art::flame, at, {}, 0.6F, 0.9F, 0.1F, hot, ember, -8, 2}, 12, 7, {0, -1},
                     1.1F);
    particles_.spray({Art::smoke, at, {}, 1.1F, 0.3F, 0.8F, soot, soot.faded(0), -6, 2}, 5, 4);
  }
  particles_.spray({Art::disc, at, {}, 0.6F, 0.36F, 0.06F, colours.suit, colours.suit, 30, 1.5F},
                   18, 16);
  ripple(at, colours.suit, 2.6F, 0.3F);
  flare(at, colours.suit, 2.5F, 0.25F);
  const Vec2 hit = event.cause == Cause::weapon ? direction(event.aim) * 11 : Vec2{};
  debris_.add_ragdoll(colours, victim->identity.outfit, at + Vec2{0, body_height / 2 - 0.1F},
                      victim->body.velocity * 0.4F + hit - Vec2{0, 8});
}

void Effects::show_walker_death(const Event& event) {
  const bool zombie = event.amount == 1;
  const WalkerLooks looks =
      walker_looks(walker_index(event.target), zombie ? WalkerKind::zombie : WalkerKind::civilian);
  const Vec2 at = event.position;
  particles_.spray({Art::smoke, at, {}, 0.6F, 0.3F, 0.7F, soot.faded(0.7F), soot.faded(0), -4, 3},
                   3, 4);
  if (!zombie) return;
  particles_.spray(
      {Art::disc, at, {}, 0.55F, 0.34F, 0.06F, zombie_green, zombie_green.shaded(0.6F), 30, 1.5F},
      12, 13);
  ripple(at, zombie_green, 1.8F, 0.25F);
  if (!has_debris_) return;
  const Vec2 push = event.cause == Cause::weapon ? direction(event.aim) * 8 : Vec2{};
  for (const auto& [art, colour] : {std::pair{Art::walker_rags, looks.clothes_colour},
                                    {Art::walker_arm, looks.skin},
                                    {Art::walker_leg, looks.legs}}) {
    debris_.add_fragment(art, colour, at, push + heading(random_.uniform(-pi, 0)) * 8);
  }
}

void Effects::show_capture(const Event& event) {
  const Vec2 at = event.position - Vec2{0, 0.75F};
  const Colour scorer = team_colour(event.team == Team::red ? Team::blue : Team::red);
  ripple(at, scorer, 7, 0.45F);
  flare(at, scorer, 6, 0.5F);
  for (const Colour colour : {scorer, blend(scorer, {}, 0.5F), hot}) {
    particles_.spray({Art::solid, at, {}, 1.6F, 0.55F, 0.4F, colour, colour.faded(0.3F), 12, 2.5F},
                     20, 26, {0, -1}, 1);
  }
}

void Effects::show_progress(const Event& event, const FrameContext& frame) {
  const Player* racer = frame.scene.state.player(event.actor);
  const Vec2 at = racer != nullptr && racer->known ? racer->body.centre() : event.position;
  ripple(at, next_gate_colour, 3, 0.35F);
  sparks(at, next_gate_colour, 12, 16);
  if (event.kind != EventKind::run_finished) return;
  for (const std::uint32_t bits : {0xFF5563, 0xFFCB52, 0x7EE08A, 0x66C8FF, 0xD58BFF}) {
    particles_.spray({Art::solid, at, {}, 1.6F, 0.55F, 0.4F, rgb(bits), rgb(bits, 0.3F), 12, 2.5F},
                     12, 26, {0, -1}, 1);
  }
}

float Effects::show(const Event& event, const FrameContext& frame) {
  using enum EventKind;
  const Vec2 at = event.position;
  const bool is_actor = event.actor == frame.scene.viewer && event.actor != no_seat;
  const bool is_victim = event.target == frame.scene.viewer && event.target != no_seat;
  if (event.kind == fired) {
    show_shot(event, frame);
    return is_actor && event.weapon != Weapon::blaster ? 0.28F : 0;
  }
  if (!frame.in_view(at)) return 0;
  switch (event.kind) {
    case jumped:
    case wall_jumped:
      puff(at, 4, 5, {0, -1}, pi / 2);
      return 0;
    case landed:
      for (const float side : {-1.0F, 1.0F})
        puff(at, std::min(event.amount / 8, 5), float(event.amount) * 0.3F, {side, -0.15F}, 0.2F);
      return is_actor ? smoothstep(30, 60, float(event.amount)) * 0.6F : 0;
    case thrown:
      sparks(at, rgb(0x5DFFA0), 10, 22, {0, -1}, 0.5F);
      return 0;
    case hook_caught:
      puff(at, 3, 4, {0, 1}, pi);
      ripple(at, {}, 0.9F, 0.16F);
      return 0;
    case hook_glanced:
    case bounced:
      sparks(at, hot, 6, 12);
      return 0;
    case exploded:
      if (spec(event.weapon).explosion_radius > 0) {
        show_explosion(event);
        return 0.7F * smoothstep(22, 3, distance(at, frame.view.centre()));
      }
      sparks(at, colour_of(event.weapon), 5, 11, direction(event.aim), 1.2F);
      flare(at, colour_of(event.weapon), 0.9F, 0.12F);
      return 0;
    case hurt:
      sparks(at, is_walker(event.target) ? zombie_green : rgb(0xFF5563),
             3 + std::min(event.amount, 100) / 8, 16, direction(event.aim), 0.9F);
      return is_victim ? std::min(0.25F + float(event.amount) * 0.006F, 0.7F) : 0;
    case died:
      show_death(event, frame);
      return is_victim ? 0.8F : is_actor ? 0.3F : 0;
    case walker_died:
      show_walker_death(event);
      return 0;
    case civilian_turned:
      ripple(at, zombie_green, 2.2F, 0.45F);
      particles_.spray({Art::smoke,
                        at,
                        {},
                        0.9F,
                        0.25F,
                        0.6F,
                        zombie_green.faded(0.7F),
                        zombie_green.faded(0),
                        -5,
                        3},
                       5, 4);
      return 0;
    case civilian_rescued:
      particles_.spray({Art::spark, at, {}, 0.7F, 0.6F, 0, {}, rescue_green, -8, 4}, 4, 6);
      return 0;
    case checkpoint_passed:
    case run_finished:
      if (is_actor) show_progress(event, frame);
      return 0;
    case flag_captured:
      show_capture(event);
      return 0.35F;
    case run_reset:
    case run_resumed:
    case spawned:
    case picked_up:
    case flag_returned:
      ripple(at - Vec2{0, 0.75F}, {}, 1.9F, 0.35F);
      particles_.spray({Art::spark, at - Vec2{0, 0.75F}, {}, 0.55F, 0.5F, 0, {}, hot, -5, 4}, 8, 9);
      return 0;
    default:
      return 0;
  }
}

void Effects::draw_projectiles(const FrameContext& frame, WorldPainter& painter) {
  trail_timer_ += frame.seconds;
  const bool trails = trail_timer_ >= trail_seconds;
  if (trails) trail_timer_ = std::fmod(trail_timer_, trail_seconds);
  particles_.draw(frame, painter);
  for (const Projectile& projectile : frame.scene.state.projectiles) {
    const Vec2 at = projectile.position;
    if (!frame.in_view(at)) continue;
    const WorldPainter::Fade fade(painter, frame.opacity_of(projectile.owner));
    const Vec2 way = projectile.velocity == Vec2{} ? Vec2{1, 0} : normalised(projectile.velocity);
    const Colour colour = projectile.powered ? rgb(0xD58BFF) : colour_of(projectile.weapon);
    if (projectile.weapon == Weapon::blaster) {
      painter.sprite(Art::disc, {at - way * 0.3F, ink.faded(0.5F), {1.25F, 0.42F}, way});
      painter.sprite(Art::disc, {at - way * 0.3F, colour, {1.15F, 0.3F}, way});
      painter.sprite(Art::disc, {at - way * 0.15F, {}, {0.7F, 0.16F}, way});
    } else if (projectile.weapon == Weapon::rocket) {
      painter.sprite(Art::flash,
                     {at - way * 0.3F, hot, {0.7F + 0.2F * wave(frame.time, 23), 0.6F}, -way});
      painter.sprite(Art::missile, {at, {}, {1.15F, 1.15F}, way});
      if (trails)
        particles_.spray({Art::smoke,
                          at - way * 0.7F,
                          {},
                          0.5F,
                          0.14F,
                          0.4F,
                          rgb(0xFFD9A0, 0.9F),
                          rgb(0x9A94A8, 0),
                          -2},
                         1, 1);
    } else {
      painter.sprite(Art::bomb, {at, {}, {1.1F, 1.1F}, heading(at.x * 2)});
      if (trails)
        particles_.spray({Art::disc, at, {}, 0.3F, 0.22F, 0, colour, colour.faded(0)}, 1, 0.5F);
    }
    painter.glow(at, 0.9F, colour.faded(0.45F));
  }
}

}  // namespace rb::view
