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

  void add_fragment(Art art, Colour colour, Vec2 position, Vec2 velocity);
  /// Its trinket comes off.
  void add_ragdoll(const PlayerColours& colours, const Outfit& outfit, Vec2 feet, Vec2 velocity);
  void clear();
  /// Throws the pieces within `radius` away from the centre.
  void apply_explosion(Vec2 centre, float radius);

  /// Steps the physics by the frame's time, and draws every piece.
  void draw(const FrameContext& frame, WorldPainter& painter);

 private:
  struct Piece {
    b2Body* body;
    Art art;
    Colour colour;
    float life;
    Outfit outfit{};  ///< Only a head has an outfit, and a colour for its trim.
    Colour trim{};
  };

  b2Body* add_piece(Art art, Colour colour, Vec2 position, Vec2 half_size, Vec2 velocity,
                    float life);
  void add_ground_near(Vec2 position);
  void remove_expired();

  const Terrain& terrain_;
  std::unique_ptr<b2World> world_;
  b2Body* ground_;
  /// Which of the terrain's shapes Box2D has. They are added only where debris appears, so that a
  /// large map costs nothing at the start.
  std::vector<bool> shape_added_;
  std::vector<Piece> pieces_;
  Random random_;
};

}  // namespace rb::view
