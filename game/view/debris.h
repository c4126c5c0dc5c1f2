// Ragdolls, casings and rubble, as Box2D bodies. Nothing in the match depends on them.
#pragma once

#include "game/view/map_objects.h"
#include "game/view/view.h"

class b2Body;
class b2World;

namespace rb::view {

class Debris {
 public:
  /// The terrain must outlive it.
  explicit Debris(const Terrain& terrain);
  ~Debris();

  void add_bit(Art art, Colour colour, Vec2 position, Vec2 velocity);
  void add_ragdoll(const PlayerColours& colours, Vec2 feet, Vec2 velocity);
  /// Throws what lies near.
  void explosion(Vec2 centre, float radius);

  /// Moves it on, too.
  void draw(const FrameContext& frame, WorldPainter& painter);

 private:
  struct Piece {
    b2Body* body;
    Art art;
    Colour colour;
    float life;
  };

  b2Body* add_piece(Art art, Colour colour, Vec2 position, Vec2 half_size, Vec2 velocity,
                    float life);
  void lay_ground_around(Vec2 place);

  const Terrain& terrain_;
  std::unique_ptr<b2World> world_;
  b2Body* ground_;
  std::vector<bool> laid_;  ///< By the terrain's shapes: a large map is not built in one go.
  std::vector<Piece> pieces_;
  Random random_;
};

}  // namespace rb::view
