#include "tools/programs/lab/curve_editor.h"

#include <fmt/format.h>

#include <algorithm>

#include "tools/programs/lab/plot.h"

namespace rb::lab {
namespace {

constexpr float curve_step = 0.01F;
constexpr float grab_pixels = 10;

bool edit_curve(brain::Curve& curve, float input) {
  const Vec2 corner{ImGui::GetCursorScreenPos().x + 6, ImGui::GetCursorScreenPos().y + 6};
  const Vec2 size{std::max(ImGui::GetContentRegionAvail().x - 12, 20.0F), 56};
  ImGui::InvisibleButton("curve", {size.x + 12, size.y + 12});
  const auto pixel = [&](Vec2 point) {
    return ImVec2{corner.x + point.x * size.x, corner.y + (1 - point.y) * size.y};
  };
  const auto snapped = [](float value) {
    return std::round(std::clamp(value, 0.0F, 1.0F) * 100) / 100;
  };
  const ImVec2 mouse = ImGui::GetIO().MousePos;
  const Vec2 pointed{snapped((mouse.x - corner.x) / size.x),
                     snapped(1 - (mouse.y - corner.y) / size.y)};

  std::vector<Vec2>& points = curve.points;
  const std::vector<Vec2> before = points;
  const auto nearest = std::ranges::min_element(
      points, {}, [&](Vec2 point) { return std::abs(point.x - pointed.x); });
  const bool near = std::abs(nearest->x - pointed.x) * size.x < grab_pixels;
  if (ImGui::IsItemClicked(ImGuiMouseButton_Right) && near && points.size() > 1) {
    points.erase(nearest);
  } else if (ImGui::IsItemClicked() && !near) {
    points.insert(std::ranges::upper_bound(points, pointed.x, {}, &Vec2::x), pointed);
  } else if (ImGui::IsItemActive()) {
    const bool has_room =
        (nearest == points.begin() || pointed.x > nearest[-1].x + curve_step / 2) &&
        (nearest + 1 == points.end() || pointed.x < nearest[1].x - curve_step / 2);
    if (has_room) *nearest = pointed;
  }

  ImDrawList& list = *ImGui::GetWindowDrawList();
  list.AddRectFilled(pixel({0, 1}), pixel({1, 0}), IM_COL32(255, 255, 255, 18));
  list.AddLine(pixel({input, 0}), pixel({input, 1}), IM_COL32(255, 125, 46, 255), 2);
  list.PathLineTo(pixel({0, points.front().y}));
  for (const Vec2 point : points) list.PathLineTo(pixel(point));
  list.PathLineTo(pixel({1, points.back().y}));
  list.PathStroke(IM_COL32(110, 200, 255, 255), 0, 2);
  for (const Vec2 point : points) list.AddCircleFilled(pixel(point), 4, IM_COL32_WHITE);
  return points != before;
}

}  // namespace

bool edit_action_curves(brain::ActionCurves& action_curves,
                        const brain::Considerations& considerations) {
  bool changed = ImGui::SliderFloat("weight", &action_curves.weight, 0, 5, "%.2f",
                                    ImGuiSliderFlags_AlwaysClamp);
  for (const auto& [kind, curves] :
       {std::pair{"urge", &action_curves.urges}, {"veto", &action_curves.vetoes}}) {
    for (brain::Curve& curve : *curves) {
      const float input = considerations[curve.consideration];
      ImGui::PushID(&curve);
      print(fmt::format("{} by {}: {:.2f} gives {:.2f}", kind,
                        brain::consideration_names[int(curve.consideration)], input,
                        curve.at(input)));
      changed |= edit_curve(curve, input);
      ImGui::PopID();
    }
  }
  return changed;
}

}  // namespace rb::lab
