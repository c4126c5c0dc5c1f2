#include "game/view/view.h"

#include <SDL.h>

#include <functional>

#include "game/view/effects.h"
#include "game/view/figure.h"
#include "game/view/scenery.h"
#include "game/view/soundtrack.h"

namespace rb::view {
namespace {

constexpr float follow_rate = 16;
constexpr float lead_rate = 4;
constexpr float widest_shake = 0.55F;
constexpr float calming_per_second = 2.2F;

bool is_drawn(const Player& player) { return player.present && player.alive && player.known; }

}  // namespace

platform::Colour team_colour(Team team) {
  return team == Team::none ? Colour{} : rgb(team == Team::red ? 0xFF5140 : 0x3F9BFF);
}

Outfit outfit_of(const Player& player) {
  if (player.team == Team::none) return {rgb(player.identity.colour), rgb(player.identity.accent)};
  // A light scarf against a dark one tells the teams apart without their hues.
  return {team_colour(player.team), rgb(player.team == Team::red ? 0xFFE9B8 : 0x24306E)};
}

struct View::Set {
  Set(const View& view, const Scene& scene, Vec2 pixels)
      : terrain(scene.terrain),
        size(pixels),
        theme(view.themes_.find(terrain->map().theme)),
        batch(view.renderer_),
        brush(view.renderer_, batch, view.artwork_, pixels.x / view_size.x),
        scenery(view.renderer_, terrain, theme, view.artwork_, pixels),
        effects(*terrain, theme.dust),
        soundtrack(view.speaker_) {}

  /// Returns how hard they shake the screen.
  float show_events(const Shot& shot) {
    float shake = 0;
    for (const Event& event : shot.scene.events) {
      shake = std::max(shake, effects.show(event, shot));
      const Seat seat = event.kind == EventKind::hurt ? event.target : event.actor;
      if (seat != no_seat) figures[seat].react(event);
    }
    return shake;
  }

  void draw_players(const Shot& shot, const std::function<void(Vec2)>& on_footfall) {
    const WorldState& state = shot.scene.state;
    for (Seat seat = 0; seat < int(state.players.size()); ++seat) {
      const Player& player = state.players[seat];
      if (!is_drawn(player)) continue;
      const Body& body = player.body;
      if (figures[seat].animate(player, shot)) {
        effects.scuff(body.position);
        on_footfall(body.position);
      }
      if (body.stance == Stance::wall_sliding &&
          int(shot.time * 20) != int((shot.time - shot.seconds) * 20)) {
        effects.scuff(body.centre() + Vec2{float(body.wall) * body_width / 2, 0});
      }
      if (!body.hook.out()) continue;
      const Player* held =
          body.hook.state == HookState::in_player ? state.player(body.hook.holder) : nullptr;
      figures[seat].draw_rope(player,
                              held != nullptr && held->known ? held->body.centre() : body.hook.tip,
                              shot, brush);
    }
    const auto draw = [&](Seat seat) {
      const Player* player = state.player(seat);
      if (player != nullptr && is_drawn(*player) && shot.shows(player->body.position))
        figures[seat].draw(*player, shot, brush);
    };
    for (Seat seat = 0; seat < int(state.players.size()); ++seat) {
      if (seat != shot.scene.viewer) draw(seat);
    }
    draw(shot.scene.viewer);
  }

  std::shared_ptr<const Terrain> terrain;
  Vec2 size;
  const Theme& theme;
  platform::Batch batch;
  Brush brush;
  Scenery scenery;
  Effects effects;
  Soundtrack soundtrack;
  std::array<Figure, max_seats> figures;
};

View::View(SDL_Renderer* renderer, Speaker& speaker, const Artwork& artwork, const Themes& themes)
    : renderer_(renderer), speaker_(speaker), artwork_(artwork), themes_(themes) {}

View::~View() = default;

void View::aim_camera(const Scene& scene, float seconds, const ViewOptions& options) {
  const Map& map = scene.terrain->map();
  const Player* followed = options.free_camera ? nullptr : scene.state.player(scene.viewer);
  Vec2 lead;
  if (followed != nullptr && followed->known) {
    const Vec2 eye = followed->body.centre();
    focus_ = focus_ && distance(*focus_, eye) < view_size.x
                 ? mix(*focus_, eye, easing(follow_rate, seconds))
                 : eye;
    if (followed->alive) lead = direction(followed->input.aim) * (view_lead * options.lead);
  } else if (options.free_camera || !focus_) {
    focus_ = options.free_camera.value_or(map.spawns.front().position);
  }
  lead_ = mix(lead_, lead, easing(lead_rate, seconds));
  camera_.world = view_box(map, *focus_ + lead_, {}, 0);
}

void View::draw(const Scene& scene, float seconds, const ViewOptions& options) {
  SDL_Point window;
  SDL_GetRendererOutputSize(renderer_, &window.x, &window.y);
  camera_.screen = letterbox({float(window.x), float(window.y)});
  const Box& screen = camera_.screen;
  if (!set_ || set_->terrain != scene.terrain || set_->size != screen.size()) {
    set_.reset();
    set_ = std::make_unique<Set>(*this, scene, screen.size());
    focus_.reset();
  }
  Set& set = *set_;
  time_ += seconds;
  aim_camera(scene, seconds, options);
  const Shot shot{scene, camera_.world, time_, seconds};
  set.effects.set_level(options.effects);
  trauma_ = std::max(set.show_events(shot), trauma_ - calming_per_second * seconds);
  if (!options.silent) set.soundtrack.play(scene, *focus_);

  // On whole pixels, so that the ground is copied and not filtered.
  const float scale = camera_.pixels_per_tile();
  const Vec2 shake = Vec2{wave(time_, 19), wave(time_, 23, 0.3F)} *
                     (trauma_ * trauma_ * widest_shake * options.shake);
  const Vec2 corner{std::round((camera_.world.min.x + shake.x) * scale),
                    std::round((camera_.world.min.y + shake.y) * scale)};
  const SDL_Rect viewport{int(screen.min.x), int(screen.min.y), int(screen.size().x),
                          int(screen.size().y)};
  SDL_RenderSetViewport(renderer_, &viewport);
  set.scenery.arrange(int(corner.x), int(corner.y), options.effects == EffectLevel::low ? 1 : 3);
  set.batch.place({}, 1);
  set.scenery.draw_backdrop(set.batch);
  set.batch.place(-corner, scale);
  if (options.effects != EffectLevel::low) draw_weather(set.theme.weather, shot, set.brush);
  draw_lava(shot, set.brush);
  draw_machinery(shot, set.brush);
  set.batch.place({}, 1);
  set.scenery.draw_ground(set.batch);
  set.batch.place(-corner, scale);
  draw_items(shot, set.brush);
  set.effects.draw_debris(shot, set.brush);
  set.draw_players(shot, [&](Vec2 feet) {
    if (!options.silent) speaker_.play_at(Sound::step, (feet - *focus_) * 2);
  });
  set.effects.draw_shots(shot, set.brush);
  set.brush.finish();
  SDL_RenderSetViewport(renderer_, nullptr);
}

}  // namespace rb::view
