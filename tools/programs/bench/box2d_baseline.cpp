#include "tools/programs/bench/box2d_baseline.h"

#include "game/movement/body.h"
#include "game/movement/tuning.h"

namespace rb::bench {
namespace {

constexpr int velocity_iterations = 8;
constexpr int position_iterations = 3;

struct NearestHit final : b2RayCastCallback {
  std::optional<b2Vec2> point;
  float ReportFixture(b2Fixture* /*fixture*/, const b2Vec2& at, const b2Vec2& /*normal*/,
                      float fraction) override {
    point = at;
    return fraction;
  }
};

}  // namespace

Box2dBaseline::Box2dBaseline(const Terrain& terrain) : world_({0, tuning.gravity}) {
  b2BodyDef definition;
  b2Body* ground = world_.CreateBody(&definition);
  b2PolygonShape polygon;
  for (const Shape& shape : terrain.shapes().all()) {
    if (surface_of(shape) > Surface::ice) continue;
    std::vector<b2Vec2> points;
    for (const Vec2 corner : corners_of(shape)) points.emplace_back(corner.x, corner.y);
    polygon.Set(points.data(), int(points.size()));
    ground->CreateFixture(&polygon, 0);
  }
  definition.type = b2_dynamicBody;
  definition.fixedRotation = true;
  body_ = world_.CreateBody(&definition);
  polygon.SetAsBox(body_width / 2, body_height / 2);
  body_->CreateFixture(&polygon, 1)->SetFriction(0);
}

void Box2dBaseline::place(Vec2 feet, Vec2 velocity) {
  body_->SetTransform({feet.x, feet.y - body_height / 2}, 0);
  body_->SetLinearVelocity({velocity.x, velocity.y});
  last_ = {};
  anchor_.reset();
}

void Box2dBaseline::tick(Input input) {
  b2Vec2 velocity = body_->GetLinearVelocity();
  velocity.x = approach(velocity.x, float(input.side()) * tuning.run_speed,
                        tuning.air_acceleration * tick_seconds);
  if (input.holds(button::jump) && !last_.holds(button::jump)) velocity.y = -tuning.jump_speed;
  if (!input.holds(button::hook)) {
    anchor_.reset();
  } else if (!last_.holds(button::hook)) {
    const Vec2 reach = direction(input.aim) * tuning.hook_reach;
    NearestHit hit;
    world_.RayCast(&hit, body_->GetPosition(), body_->GetPosition() + b2Vec2(reach.x, reach.y));
    anchor_ = hit.point;
  }
  if (anchor_) {
    b2Vec2 rope = *anchor_ - body_->GetPosition();
    rope.Normalize();
    velocity += std::clamp(tuning.reel_speed - b2Dot(velocity, rope), 0.0F,
                           tuning.reel_acceleration * tick_seconds) *
                rope;
  }
  body_->SetLinearVelocity(velocity);
  world_.Step(tick_seconds, velocity_iterations, position_iterations);
  last_ = input;
}

}  // namespace rb::bench
