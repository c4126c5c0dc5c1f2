#include "game/view/debris.h"

#include <box2d/box2d.h>

#include "game/view/outfit_art.h"

namespace rb::view {
namespace {

constexpr std::size_t max_pieces = 140;
constexpr float debris_gravity = 42;
constexpr float ragdoll_seconds = 3;
constexpr float fragment_seconds = 1.5F;
constexpr float ground_radius = 24;

b2Vec2 to_box2d(Vec2 v) { return {v.x, v.y}; }
Vec2 from_box2d(b2Vec2 v) { return {v.x, v.y}; }

b2PolygonShape polygon_of(const Shape& shape) {
  std::vector<b2Vec2> corners;
  for (const Vec2 corner : corners_of(shape)) corners.push_back(to_box2d(corner));
  b2PolygonShape polygon;
  polygon.Set(corners.data(), int(corners.size()));
  return polygon;
}

}  // namespace

Debris::Debris(const Terrain& terrain)
    : terrain_(terrain),
      world_(std::make_unique<b2World>(b2Vec2(0, debris_gravity))),
      shape_added_(terrain.shapes().all().size()) {
  const b2BodyDef fixed;
  ground_ = world_->CreateBody(&fixed);
}

Debris::~Debris() = default;

void Debris::add_ground_near(Vec2 position) {
  for (const int index : terrain_.shapes().within(Box{position, position}.grown(ground_radius))) {
    Shape shape = terrain_.shapes().all()[index];
    if (shape_added_[index] || surface_of(shape) > Surface::platform) continue;
    shape_added_[index] = true;
    // Box2D asserts that a polygon has some thickness.
    shape.box.max.y = std::max(shape.box.max.y, shape.box.min.y + 0.25F);
    const b2PolygonShape polygon = polygon_of(shape);
    ground_->CreateFixture(&polygon, 0);
  }
}

b2Body* Debris::add_piece(Art art, Colour colour, Vec2 position, Vec2 half_size, Vec2 velocity,
                          float life) {
  b2BodyDef definition;
  definition.type = b2_dynamicBody;
  definition.position = to_box2d(position);
  definition.linearVelocity = to_box2d(velocity);
  definition.angularVelocity = random_.uniform(-14, 14);
  definition.angularDamping = 1.5F;
  b2Body* body = world_->CreateBody(&definition);
  b2PolygonShape box;
  box.SetAsBox(half_size.x, half_size.y);
  b2CircleShape ball;
  ball.m_radius = half_size.x;
  b2FixtureDef fixture;
  fixture.shape = art == Art::helmet ? static_cast<b2Shape*>(&ball) : &box;
  fixture.density = 1;
  fixture.friction = 0.7F;
  fixture.restitution = 0.35F;
  fixture.filter.groupIndex = -1;
  body->CreateFixture(&fixture);
  pieces_.push_back({body, art, colour, life});
  return body;
}

void Debris::add_fragment(Art art, Colour colour, Vec2 position, Vec2 velocity) {
  if (pieces_.size() >= max_pieces / 2) return;
  add_ground_near(position);
  add_piece(art, colour, position, {0.1F, 0.06F}, velocity, fragment_seconds);
}

void Debris::add_ragdoll(const PlayerColours& colours, const Outfit& outfit, Vec2 feet,
                         Vec2 velocity) {
  if (pieces_.size() >= max_pieces) return;
  add_ground_near(feet);
  const auto part = [&](Art art, Colour colour, Vec2 at, Vec2 half_size) {
    return add_piece(art, colour, feet + at, half_size, velocity, ragdoll_seconds);
  };
  if (const std::optional<Art> trinket = trinket_art(outfit).art)
    part(*trinket, colours.scarf, chest_offset, {0.3F, 0.3F});
  b2Body* torso = part(Art::torso, colours.suit, {0, -0.6F}, {0.24F, 0.25F});
  const auto join = [&](b2Body* limb, Vec2 at, float angle_limit) {
    b2RevoluteJointDef joint;
    joint.Initialize(torso, limb, to_box2d(feet + at));
    joint.enableLimit = true;
    joint.lowerAngle = -angle_limit;
    joint.upperAngle = angle_limit;
    world_->CreateJoint(&joint);
  };
  for (const float side : {-1.0F, 1.0F}) {
    join(part(Art::boot, colours.scarf, {0.12F * side, -0.2F}, {0.09F, 0.18F}),
         {0.12F * side, -0.4F}, 1.2F);
    join(part(Art::hand, colours.suit, {0.24F * side, -0.55F}, {0.08F, 0.18F}),
         {0.24F * side, -0.75F}, 2.6F);
  }
  join(part(Art::helmet, colours.suit, {0, -1.2F}, {0.44F, 0.44F}), {0, -0.85F}, 0.6F);
  pieces_.back().outfit = outfit;
  pieces_.back().trim = colours.scarf;
}

void Debris::clear() {
  for (Piece& piece : pieces_) piece.life = 0;
  remove_expired();
}

void Debris::apply_explosion(Vec2 centre, float radius) {
  constexpr float explosion_speed = 22;
  for (const Piece& piece : pieces_) {
    const Vec2 away = from_box2d(piece.body->GetPosition()) - centre;
    const float speed = explosion_speed * (1 - length(away) / radius);
    if (speed > 0)
      piece.body->SetLinearVelocity(to_box2d(normalised(away - Vec2{0, 0.6F}) * speed));
  }
}

void Debris::draw(const FrameContext& frame, WorldPainter& painter) {
  if (!pieces_.empty() && frame.seconds > 0) world_->Step(std::min(frame.seconds, 0.04F), 4, 2);
  for (Piece& piece : pieces_) {
    piece.life -= frame.seconds;
    const Vec2 at = from_box2d(piece.body->GetPosition());
    const Vec2 along = heading(piece.body->GetAngle());
    const float fade = saturated(piece.life * 3);
    const Colour colour = piece.colour.shaded(0.85F).faded(fade);
    if (piece.art == Art::boot || piece.art == Art::hand) {
      const Vec2 half_limb = perpendicular(along) * 0.18F;
      painter.polyline(std::array{at - half_limb, at + half_limb * 0.5F}, 0.15F, 0.14F,
                       colour.shaded(0.8F));
      painter.sprite(piece.art, {at + half_limb, colour, {1, 1}, along});
      continue;
    }
    if (piece.art != Art::helmet) {
      painter.sprite(piece.art, {at, colour, {1, 1}, along});
      continue;
    }
    const PlayerColours colours{colour, piece.trim.shaded(0.85F).faded(fade)};
    for (const Art layer : helmet_art(piece.outfit).layers)
      painter.sprite(layer, {at, tint_of(layer, colours), {1, 1}, along});
    const VisorArt& visor = visor_art(piece.outfit);
    painter.sprite(visor.art, {at + along * 0.1F, Colour{}.faded(fade), {1, 1}, along});
    for (const float eye : visor.eyes) {
      painter.sprite(Art::spark, {at + along * (0.12F + eye),
                                  Colour{}.faded(fade),
                                  {0.26F, 0.26F},
                                  rotated(along, heading(pi / 4))});
    }
  }
  remove_expired();
}

void Debris::remove_expired() {
  for (const Piece& piece : pieces_) {
    if (piece.life <= 0) world_->DestroyBody(piece.body);
  }
  std::erase_if(pieces_, [](const Piece& piece) { return piece.life <= 0; });
}

}  // namespace rb::view
