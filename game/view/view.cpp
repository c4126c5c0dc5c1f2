#include "game/view/view.h"

#include <SDL.h>

#include <algorithm>
#include <functional>
#include <tuple>

#include "game/view/art_painter.h"
#include "game/view/avatar.h"
#include "game/view/course.h"
#include "game/view/crowd.h"
#include "game/view/effects.h"
#include "game/view/game_sounds.h"
#include "game/view/helicopter.h"
#include "game/view/scenery.h"
#include "game/view/teleporters.h"
#include "game/view/zone.h"

namespace rb::view {
namespace {

constexpr float follow_rate = 16;
constexpr float lead_rate = 4;
constexpr float max_shake_tiles = 0.55F;
constexpr float shake_decay_per_second = 2.2F;

bool is_drawn(const Player& player) { return player.present && player.alive && player.known; }

/// Darkens what lies beyond the map's edges, where nobody can go.
void shade_outside_map(const FrameContext& frame, WorldPainter& painter) {
  constexpr Colour shade = ink.faded(0.55F);
  const Box view = frame.view.grown(1);
  const Vec2 size{float(frame.map().width), float(frame.map().height)};
  for (const Box& side :
       {Box{view.min, {0, view.max.y}}, Box{{size.x, view.min.y}, view.max},
        Box{{0, view.min.y}, {size.x, 0}}, Box{{0, size.y}, {size.x, view.max.y}}}) {
    if (side.size().x > 0 && side.size().y > 0) painter.fill(side, shade);
  }
}

Camera camera_for(Vec2 window, const ViewOptions& options) {
  if (options.framed) return fitted_camera(window, options.framed->size());
  return options.area ? split_camera(*options.area) : whole_window_camera(window);
}

}  // namespace

std::size_t listener_of(const Event& event, std::span<const Listener> listeners) {
  const auto rank = [&](const Listener& listener) {
    return std::tuple{listener.seat != event.actor, listener.seat != event.target,
                      distance(listener.position, event.position)};
  };
  return std::size_t(std::ranges::min_element(listeners, {}, rank) - listeners.begin());
}

struct View::Resources {
  Resources(const View& view, const Scene& scene, const Camera& camera)
      : terrain(scene.terrain),
        size(camera.screen.size()),
        scale(camera.pixels_per_tile()),
        theme(view.themes_.find(terrain->map().theme)),
        batch(view.renderer_),
        painter(view.renderer_, batch, view.artwork_, scale),
        scenery(view.renderer_, terrain, theme, view.artwork_, size, scale),
        effects(*terrain, theme.dust),
        game_sounds(view.sound_player_),
        marks(teleporter_marks(terrain->map())) {}

  void set_art(SDL_Renderer* renderer, const std::shared_ptr<const art::MapArt>& wanted) {
    if (map_art == wanted) return;
    map_art = wanted;
    art_painter.reset();
    if (map_art) art_painter.emplace(renderer, map_art, size, scale);
  }

  void show_teleport(const Teleport& teleport) {
    const Vec2 up{0, -body_height / 2};
    const Colour colour = marks[teleport.teleporter].colour;
    if (teleport.from) effects.show_teleport(*teleport.from + up, colour, false);
    if (teleport.to) effects.show_teleport(*teleport.to + up, colour, true);
    if (teleport.from && teleport.to) avatars[teleport.seat].shift(*teleport.to - *teleport.from);
  }

  /// Runs `draw` with the batch in screen pixels, and then returns the batch to tiles.
  void in_pixels(Vec2 corner, const std::function<void()>& draw) {
    batch.set_transform({}, 1);
    draw();
    batch.set_transform(-corner, scale);
  }

  void draw_art(art::Depth depth, Vec2 corner, double time) {
    if (art_painter) in_pixels(corner, [&] { art_painter->draw(depth, corner, time, batch); });
  }

  /// All that is behind the items and the players. `corner` is the map's pixel at the top left.
  void draw_map(const FrameContext& frame, Vec2 corner, EffectLevel level) {
    const bool skin = !map_art || map_art->skin;
    if (map_art && map_art->background) {
      const art::Rgba& colour = *map_art->background;
      in_pixels(corner, [&] {
        batch.add({}, platform::Blend::opaque, {{}, size},
                  platform::to_colour({colour[0], colour[1], colour[2], 255}));
      });
    }
    if (skin || !map_art->background) {
      scenery.compose(int(corner.x), int(corner.y), level == EffectLevel::low ? 1 : 3, skin);
      in_pixels(corner, [&] { scenery.draw_backdrop(batch); });
      if (level != EffectLevel::low) draw_weather(theme.weather, frame, painter);
    }
    draw_art(art::Depth::behind_ground, corner, frame.time);
    // Movers and doors go behind the ground, unless art that lies over the ground would hide them.
    const bool covered = art_painter && art_painter->has(art::Depth::behind_players);
    draw_far_helicopter(frame, painter);
    if (skin) draw_lava(frame, painter);
    if (!covered) draw_machinery(frame, painter);
    if (skin) in_pixels(corner, [&] { scenery.draw_ground(batch); });
    draw_art(art::Depth::behind_players, corner, frame.time);
    if (covered) draw_machinery(frame, painter);
    shade_outside_map(frame, painter);
    draw_teleporters(marks, frame, painter);
    if (is_race(frame.scene.rules.mode)) draw_course(frame, painter);
    draw_landing_place(frame, painter);
    draw_near_helicopter(frame, painter);
  }

  /// Starts the effects of this frame's events. Returns how hard they shake the screen.
  float show_events(const FrameContext& frame) {
    float shake = 0;
    for (const Event& event : frame.scene.events) {
      const float felt = effects.show(event, frame);
      if (frame.opacity_of(event.actor) >= 1 || event.target == frame.scene.viewer)
        shake = std::max(shake, felt);
      crowd.react(event);
      const ActorId id = event.kind == EventKind::hurt ? event.target : event.actor;
      if (id != no_seat && !is_walker(id)) avatars[id].react(event);
    }
    return shake;
  }

  /// In tiles, and never thinner than a pixel.
  float rim_width() const { return std::max(0.055F, 1 / scale); }

  void draw_ghosts(std::span<const Ghost> ghosts, const FrameContext& frame) {
    const WorldPainter::Fade fade(painter, ghost_opacity);
    for (const Ghost& ghost : ghosts) {
      Player player;
      player.body = ghost.body;
      player.input.aim = ghost.aim;
      Avatar& avatar = ghost_avatars[int(ghost.kind)];
      avatar.animate(player, frame);
      if (ghost.body.hook.out()) avatar.draw_rope(player, ghost.body.hook.tip, frame, painter);
      if (frame.in_view(ghost.body.position))
        avatar.draw(player, {{ghost.colour(), ghost.colour()}, rim_width(), false}, frame, painter);
    }
  }

  void draw_players(const FrameContext& frame, const std::function<void(Vec2)>& on_footstep) {
    const WorldState& state = frame.scene.state;
    for (Seat seat = 0; seat < int(state.players.size()); ++seat) {
      const Player& player = state.players[seat];
      if (!is_drawn(player)) continue;
      const Body& body = player.body;
      if (avatars[seat].animate(player, frame) && frame.opacity_of(seat) >= 1) {
        effects.kick_up_dust(body.position);
        on_footstep(body.position);
      }
      if (body.stance == Stance::wall_sliding &&
          int(frame.time * 20) != int((frame.time - frame.seconds) * 20)) {
        effects.kick_up_dust(body.centre() + Vec2{float(body.wall) * body_width / 2, 0});
      }
      if (!body.hook.out()) continue;
      const WorldPainter::Fade fade(painter, frame.opacity_of(seat));
      avatars[seat].draw_rope(player, hooked_position(state, body.hook).value_or(body.hook.tip),
                              frame, painter);
    }
    const auto draw = [&](Seat seat) {
      const Player* player = state.player(seat);
      if (player == nullptr || !is_drawn(*player) || !frame.in_view(player->body.position)) return;
      const WorldPainter::Fade fade(painter, frame.opacity_of(seat));
      const float rim = rim_width() * (seat == frame.scene.self ? 1.7F : 1);
      avatars[seat].draw(*player, {colours_of(frame.scene, *player), rim}, frame, painter);
    };
    for (Seat seat = 0; seat < int(state.players.size()); ++seat) {
      if (seat != frame.scene.viewer) draw(seat);
    }
    draw(frame.scene.viewer);
  }

  std::shared_ptr<const Terrain> terrain;
  Vec2 size;    ///< Of the view, in pixels.
  float scale;  ///< Pixels to a tile.
  const Theme& theme;
  platform::SpriteBatch batch;
  WorldPainter painter;
  Scenery scenery;
  Effects effects;
  GameSounds game_sounds;
  std::array<Avatar, max_seats> avatars;
  std::array<Avatar, 2> ghost_avatars;  ///< By Ghost::Kind.
  Crowd crowd;
  std::vector<TeleporterMark> marks;
  TeleportDetector teleport_detector;
  std::shared_ptr<const art::MapArt> map_art;
  std::optional<ArtPainter> art_painter;
};

View::View(SDL_Renderer* renderer, SoundPlayer& sound_player, const Artwork& artwork,
           const Themes& themes)
    : renderer_(renderer), sound_player_(sound_player), artwork_(artwork), themes_(themes) {}

View::~View() = default;

void View::move_camera(const Scene& scene, float seconds, const ViewOptions& options) {
  const Vec2 half = camera_.world.size() / 2;
  if (options.framed) {
    focus_ = options.framed->centre();
    camera_.world = {*focus_ - half, *focus_ + half};
    return;
  }
  const Map& map = scene.terrain->map();
  const Player* followed = options.free_camera ? nullptr : scene.state.player(scene.viewer);
  Vec2 lead;
  if (followed != nullptr && followed->known) {
    const Vec2 eye = followed->body.centre();
    focus_ = focus_ && distance(*focus_, eye) < view_size.x
                 ? mix(*focus_, eye, damping(follow_rate, seconds))
                 : eye;
    if (followed->alive) lead = direction(followed->input.aim) * (view_lead * options.lead);
  } else if (options.free_camera || !focus_) {
    focus_ = options.free_camera.value_or(map.spawns.front().position);
  }
  lead_ = mix(lead_, lead, damping(lead_rate, seconds));
  camera_.world = view_box(map, *focus_ + lead_, {}, 0);
  if (followed != nullptr) camera_.world = with_room_around(camera_.world, *focus_);
  if (!options.area) return;
  // A narrower view slides inside a lone player's, so it shows nothing which that one does not.
  const Vec2 slack{std::max(view_size.x / 2 - half.x, 0.0F),
                   std::max(view_size.y / 2 - half.y, 0.0F)};
  const Vec2 middle = camera_.world.centre();
  const Vec2 centre = Box{middle - slack, middle + slack}.nearest(*focus_ + lead_);
  camera_.world = {centre - half, centre + half};
}

void View::play_sounds(const FrameContext& frame, std::span<const Teleport> teleports,
                       const ViewOptions& options) {
  const bool first_view = options.listener_index == 0;
  if (first_view) {
    const Scene& present = options.live != nullptr ? *options.live : frame.scene;
    sound_player_.play_music(resources_->theme.name, present.state.phase == Phase::sudden_death);
  }
  GameSounds& sounds = resources_->game_sounds;
  if (options.listeners.size() < 2) {
    sounds.play(frame, teleports, *focus_, options.best_splits, true, options.live);
    return;
  }
  const auto belongs_elsewhere = [&](const Event& event) {
    return listener_of(event, options.listeners) != options.listener_index;
  };
  const auto heard_here = [&](Scene scene) {
    std::erase_if(scene.events, belongs_elsewhere);
    return scene;
  };
  const Scene heard = heard_here(frame.scene);
  const Scene live = options.live != nullptr ? heard_here(*options.live) : Scene{};
  std::vector<Teleport> near(teleports.begin(), teleports.end());
  std::erase_if(near, [&](const Teleport& teleport) {
    return belongs_elsewhere(
        {.actor = teleport.seat, .position = teleport.to ? *teleport.to : *teleport.from});
  });
  sounds.play({heard, frame.view, frame.time, frame.seconds}, near, *focus_, options.best_splits,
              first_view, options.live != nullptr ? &live : nullptr);
}

void View::draw(const Scene& scene, float seconds, const ViewOptions& options) {
  SDL_Point window;
  SDL_GetRendererOutputSize(renderer_, &window.x, &window.y);
  camera_ = camera_for({float(window.x), float(window.y)}, options);
  const Box& screen = camera_.screen;
  const float scale = camera_.pixels_per_tile();
  if (!resources_ || resources_->terrain != scene.terrain || resources_->size != screen.size() ||
      resources_->scale != scale) {
    resources_.reset();
    resources_ = std::make_unique<Resources>(*this, scene, camera_);
    focus_.reset();
  }
  Resources& resources = *resources_;
  resources.set_art(renderer_, options.art);
  time_ += seconds;
  if (options.cut) {
    focus_.reset();
    lead_ = {};
    shake_ = 0;
    resources.effects.clear();
    resources.avatars = {};
    resources.teleport_detector = {};
  }
  const std::vector<Teleport> teleports = resources.teleport_detector.update(scene);
  for (const Teleport& teleport : teleports) {
    resources.show_teleport(teleport);
    if (teleport.seat == scene.viewer && teleport.to) focus_.reset();
  }
  for (const Event& event : scene.events) {
    const bool sent_back =
        event.kind == EventKind::run_reset || event.kind == EventKind::run_resumed;
    if (sent_back && event.actor == scene.viewer) focus_.reset();
  }
  move_camera(scene, seconds, options);
  const FrameContext frame{scene, camera_.world, time_, seconds};
  resources.effects.set_level(options.effects);
  shake_ = std::max(resources.show_events(frame), shake_ - shake_decay_per_second * seconds);
  if (!options.silent) play_sounds(frame, teleports, options);

  // The camera snaps to whole pixels, so that the ground's textures are copied and not filtered.
  const Vec2 shake = Vec2{wave(time_, 19), wave(time_, 23, 0.3F)} *
                     (shake_ * shake_ * max_shake_tiles * options.shake);
  const Vec2 corner{std::round((camera_.world.min.x + shake.x) * scale),
                    std::round((camera_.world.min.y + shake.y) * scale)};
  const SDL_Rect viewport{int(screen.min.x), int(screen.min.y), int(screen.size().x),
                          int(screen.size().y)};
  SDL_RenderSetViewport(renderer_, &viewport);
  resources.draw_map(frame, corner, options.effects);
  draw_items(frame, resources.painter);
  draw_zone(frame, resources.painter);
  resources.effects.draw_debris(frame, resources.painter);
  resources.crowd.draw(frame, resources.painter);
  resources.draw_ghosts(options.ghosts, frame);
  resources.draw_players(frame, [&](Vec2 feet) {
    if (!options.silent &&
        listener_of({.position = feet}, options.listeners) == options.listener_index)
      sound_player_.play_at(Sound::step, (feet - *focus_) * 2);
  });
  resources.effects.draw_projectiles(frame, resources.painter);
  resources.painter.finish();
  resources.draw_art(art::Depth::in_front, corner, time_);
  resources.batch.flush();
  SDL_RenderSetViewport(renderer_, nullptr);
}

}  // namespace rb::view
