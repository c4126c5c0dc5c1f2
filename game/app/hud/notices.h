// The HUD's notices of recent events: the kill feed, announcements, hits, damage and signs.
#pragma once

#include <deque>

#include "game/app/hud/announcements.h"
#include "game/app/hud/damage_numbers.h"
#include "game/app/hud/death_card.h"
#include "game/app/hud/signs.h"

namespace rb::app {

class HudNotices {
 public:
  /// Call it once a frame, to take in the scene's events. A new match starts it afresh.
  void update(const Scene& scene, float seconds);

  /// Draws the latest frags, and returns the box that they take up.
  Box draw_kill_feed(const HudContext& hud) const;
  /// Draws where damage came from, and how the player died.
  void draw_damage_and_death(const HudContext& hud, const Scene& scene,
                             const view::Camera& camera) const;
  void draw_death_card(const HudContext& hud) const { death_card_.draw(hud); }
  const Announcements& announcements() const { return announcements_; }
  const DamageNumbers& damage_numbers() const { return damage_numbers_; }
  const SignReader& signs() const { return signs_; }
  /// The hit marker's strength, which falls from 1 to 0 after the viewer has hit somebody.
  float hit_marker() const { return saturate(1 - float(now_ - hit_at_) / 0.28F); }

 private:
  struct Name {
    std::string text;
    Colour colour;
  };
  struct Frag {
    Name killer;
    view::Art icon = view::Art::skull;
    Name victim;
    bool own = false;
    double at = 0;
  };

  static Name name_of(const Scene& scene, Seat seat);
  void add_death(const Event& event, const Scene& scene);
  void add_event(const Event& event, const Scene& scene);
  void draw_damage_indicators(const HudContext& hud, const Player& viewer,
                              const view::Camera& camera) const;
  float age(double at) const { return float(now_ - at); }

  std::shared_ptr<const Terrain> terrain_;
  double now_ = 0;
  double hit_at_ = -1;
  std::deque<Frag> frags_;
  Announcements announcements_;
  DamageNumbers damage_numbers_;
  SignReader signs_;
  /// The direction that each recent hit came from, and its time.
  std::deque<std::pair<Vec2, double>> damage_taken_;
  DeathCard death_card_;
};

}  // namespace rb::app
