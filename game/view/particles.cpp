#include "game/view/particles.h"

namespace rb::view {
namespace {

constexpr std::size_t max_particles = 1200;
constexpr std::size_t max_beams = 200;

}  // namespace

void Particles::add(const Particle& particle) {
  if (particles_.size() < max_particles) particles_.push_back(particle);
}

void Particles::add(const Beam& beam) {
  if (beams_.size() < max_beams) beams_.push_back(beam);
}

void Particles::clear() {
  particles_.clear();
  beams_.clear();
}

void Particles::spray(const Particle& model, int count, float speed, Vec2 toward, float spread) {
  for (int i = 0; i < count; ++i) {
    if (!random_.chance(density_)) continue;
    Particle particle = model;
    const float angle = angle_of(toward) + random_.uniform(-spread, spread);
    particle.velocity += heading(angle) * (speed * random_.uniform(0.3F, 1));
    const float scale = random_.uniform(0.65F, 1.2F);
    particle.size *= scale;
    particle.last_size *= scale;
    particle.life *= random_.uniform(0.6F, 1.2F);
    particle.angle = random_.uniform(-0.6F, 0.6F);
    add(particle);
  }
}

void Particles::draw(const FrameContext& frame, WorldPainter& painter) {
  for (Particle& particle : particles_) {
    const float progress = particle.age / particle.life;
    const float size = mix(particle.size, particle.last_size, 1 - (1 - progress) * (1 - progress));
    SpriteTransform transform{particle.position,
                              blend(particle.colour, particle.last_colour, progress),
                              {size, size},
                              heading(particle.angle)};
    if (particle.stretched) {
      transform.along = normalised(particle.velocity);
      transform.scale.x += length(particle.velocity) * 0.035F;
    }
    if (frame.in_view(particle.position))
      particle.additive ? painter.add_light(particle.art, transform)
                        : painter.sprite(particle.art, transform);
    particle.age += frame.seconds;
    particle.velocity.y += particle.gravity * frame.seconds;
    particle.velocity *= std::max(1 - particle.drag * frame.seconds, 0.0F);
    particle.position += particle.velocity * frame.seconds;
  }
  for (Beam& beam : beams_) {
    const float left = 1 - beam.age / beam.life;
    painter.line(beam.from, beam.to, beam.width * left, beam.colour.faded(left));
    painter.beam(beam.from, beam.to, beam.width * 0.45F * left, Colour{}.faded(left * left),
                 Colour{}.faded(left));
    beam.age += frame.seconds;
  }
  std::erase_if(particles_, [](const Particle& particle) { return particle.age >= particle.life; });
  std::erase_if(beams_, [](const Beam& beam) { return beam.age >= beam.life; });
}

}  // namespace rb::view
