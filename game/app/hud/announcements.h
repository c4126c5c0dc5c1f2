// What the HUD calls out in the middle of the screen: starts, captures, sprees, rounds and frags.
#pragma once

#include <deque>
#include <optional>
#include <string>

#include "game/app/hud/hud_context.h"
#include "game/view/lead_tracker.h"

namespace rb::app {

struct Announcement {
  /// A big moment has a headline, on a band of its own. It is set in the display face, so it never
  /// holds a player's name.
  std::string headline;
  std::string text;  ///< Under the headline; with none, it is a line by itself.
  Colour colour = ink::text;
};

std::optional<Announcement> announcement_of(const Event& event, const Scene& scene);
std::optional<Announcement> announcement_of(const view::LeadChange& change, const Scene& scene);

class Announcements {
 public:
  /// Call it once a frame, to take in the scene's events.
  void update(const Scene& scene, float seconds);
  void draw(Painter& paint) const;
  /// Big moments are shown one at a time, in turn. Null when there is none.
  const Announcement* big_moment() const { return big_.empty() ? nullptr : &big_.front().what; }

 private:
  struct Shown {
    Announcement what;
    float age = 0;
  };

  void add(std::optional<Announcement> announcement);

  std::deque<Shown> big_;
  std::deque<Shown> lines_;
  view::LeadTracker lead_tracker_;
  bool short_of_quota_ = false;
};

}  // namespace rb::app
