#include "tools/programs/lab/plot.h"

namespace rb::lab {
namespace {

/// By Surface.
constexpr std::array<Colour, 11> surface_colours{{{112, 101, 86},
                                                  {66, 72, 90},
                                                  {140, 196, 222},
                                                  {196, 156, 90},
                                                  {196, 156, 90, 110},
                                                  {226, 78, 28},
                                                  {90, 230, 130},
                                                  {178, 128, 240},
                                                  {70, 170, 170},
                                                  {230, 200, 60},
                                                  {240, 60, 70}}};

ImU32 packed(Colour colour) {
  return IM_COL32(colour.red, colour.green, colour.blue, colour.alpha);
}
ImDrawList& canvas() { return *ImGui::GetBackgroundDrawList(); }

}  // namespace

void print(std::string_view text) {
  ImGui::PushTextWrapPos();
  ImGui::TextUnformatted(text.data(), text.data() + text.size());
  ImGui::PopTextWrapPos();
}

void Plot::fit(const Map& map, const Box& room) {
  const Vec2 size{float(map.width), float(map.height)};
  scale_ = std::max(std::min(room.size().x / size.x, room.size().y / size.y), 0.1F);
  offset_ = room.centre() - size * (scale_ / 2);
}

std::optional<Vec2> Plot::handle_mouse() {
  const ImGuiIO& io = ImGui::GetIO();
  if (io.WantCaptureMouse || !ImGui::IsMousePosValid()) return {};
  const Vec2 pointer{io.MousePos.x, io.MousePos.y};
  const Vec2 place = (pointer - offset_) / scale_;
  scale_ = std::clamp(scale_ * std::pow(1.2F, io.MouseWheel), 0.3F, 120.0F);
  offset_ = pointer - place * scale_;
  if (ImGui::IsMouseDragging(ImGuiMouseButton_Right)) offset_ += {io.MouseDelta.x, io.MouseDelta.y};
  return ImGui::IsMouseClicked(ImGuiMouseButton_Left) ? std::optional(place) : std::nullopt;
}

void Plot::terrain(const Terrain& terrain, const MapState& map_state) const {
  const Map& map = terrain.map();
  fill({{}, {float(map.width), float(map.height)}}, {20, 23, 31});
  for (const Shape& any : terrain.shapes().all()) {
    const Surface surface = surface_of(any);
    const std::optional<Shape> placed = terrain.obstacle(any, map_state);
    const Shape& shape = placed ? *placed : any;
    Colour colour = surface_colours[int(surface)];
    if ((surface == Surface::door && !placed) ||
        (surface == Surface::hazard && !is_on(map.hazards[any.index], map_state.tick)))
      colour.alpha = 50;
    Box box = shape.box;
    box.max.y = std::max(box.max.y, box.min.y + 0.25F);
    if (shape.cut_x == 0) {
      fill(box, colour);
      continue;
    }
    const std::vector<Vec2> corners = corners_of(shape);
    canvas().AddTriangleFilled(pixel(corners[0]), pixel(corners[1]), pixel(corners[2]),
                               packed(colour));
  }
  for (const Pickup& pickup : map.pickups)
    dot(pickup.position - Vec2{0, 0.6F}, {255, 215, 110}, 0.4F * scale_);
  for (const Spawn& spawn : map.spawns) outline(body_box(spawn.position), {255, 255, 255, 70});
}

void Plot::player(const Player& player, Colour colour) const {
  const Body& body = player.body;
  if (!player.alive) return;
  if (body.hook.out()) line(body.centre(), body.hook.tip, {240, 207, 142}, 2);
  fill(body_box(body.position), colour);
  line(body.centre(), body.centre() + direction(player.input.aim) * 1.5F, {255, 255, 255}, 2);
}

void Plot::line(Vec2 from, Vec2 to, Colour colour, float width) const {
  canvas().AddLine(pixel(from), pixel(to), packed(colour), width);
}

void Plot::path(std::span<const Vec2> points, Colour colour, float width) const {
  constexpr std::size_t stride = 3;
  if (points.empty()) return;
  for (std::size_t i = 0; i + 1 < points.size(); i += stride) canvas().PathLineTo(pixel(points[i]));
  canvas().PathLineTo(pixel(points.back()));
  canvas().PathStroke(packed(colour), 0, width);
}

void Plot::dot(Vec2 centre, Colour colour, float radius) const {
  canvas().AddCircleFilled(pixel(centre), radius, packed(colour), 8);
}
void Plot::ring(Vec2 centre, Colour colour, float radius) const {
  canvas().AddCircle(pixel(centre), radius, packed(colour), 0, 2);
}
void Plot::fill(const Box& box, Colour colour) const {
  canvas().AddRectFilled(pixel(box.min), pixel(box.max), packed(colour));
}
void Plot::outline(const Box& box, Colour colour) const {
  canvas().AddRect(pixel(box.min), pixel(box.max), packed(colour));
}

void Plot::label(Vec2 place, std::string_view text, Colour colour) const {
  canvas().AddText(pixel(place), packed(colour), text.data(), text.data() + text.size());
}

}  // namespace rb::lab
