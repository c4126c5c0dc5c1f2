// What the HUD remembers for a while: the kill feed, banners, chat, hits and where damage came
// from.
#pragma once

#include <deque>

#include "game/app/hud/hud_context.h"
#include "game/protocol/lobby.h"

namespace rb::app {

class KillFeed {
 public:
  /// Once a frame.
  void follow(const Scene& scene, float seconds);
  void add_chat(protocol::ChatLine line, const WorldState& state);

  void draw(const HudContext& hud, const Scene& scene, const view::Camera& camera) const;
  /// Old lines show again while the player is `typing`.
  void draw_chat(const HudContext& hud, bool typing) const;
  /// From 1 to 0 after the viewer has hit somebody.
  float hit() const { return saturate(1 - float(now_ - hit_at_) / 0.28F); }

 private:
  struct Name {
    std::string text;
    Colour colour;
  };
  struct Frag {
    Name killer;
    view::Art how = view::Art::skull;
    Name victim;
    bool own = false;
    double at = 0;
  };
  struct Line {
    Name speaker;
    std::string text;
    double at = 0;
  };
  struct Banner {
    std::string text;
    Colour colour;
    double at = 0;
  };

  static Name name_of(const WorldState& state, Seat seat);
  void note_death(const Event& event, const Scene& scene);
  void note(const Event& event, const Scene& scene);
  void draw_feed(const HudContext& hud) const;
  void draw_wounds(const HudContext& hud, const Player& viewer, const view::Camera& camera) const;
  void draw_fate(const HudContext& hud) const;
  float age(double at) const { return float(now_ - at); }

  double now_ = 0;
  double hit_at_ = -1;
  std::deque<Frag> frags_;
  std::deque<Line> lines_;
  std::deque<Banner> banners_;
  std::deque<std::pair<Vec2, double>> wounds_;  ///< The way to where each came from, and when.
  std::optional<Frag> own_death_;
  std::string own_fate_;
};

}  // namespace rb::app
