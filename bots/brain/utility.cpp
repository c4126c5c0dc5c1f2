#include "bots/brain/utility.h"

#include <fmt/core.h>

#include <algorithm>

#include "engine/core/data_file.h"
#include "engine/core/data_writer.h"
#include "engine/core/folders.h"
#include "engine/core/tick.h"

namespace rb::brain {
namespace {

constexpr std::string_view file_heading =
    "What bots want, and when. An action scores its weight, times the mean of its urges, times\n"
    "each of its vetoes. A curve is a list of [input, response] points, both from 0 to 1.\n"
    "The inspector in ropeburn-lab edits this file, and docs/characters.md has the inputs.";

Curve read_curve(Consideration consideration, const DataValue& value) {
  Curve curve{consideration, {}};
  for (const DataValue& point : value.list()) {
    const std::vector<DataValue> pair = point.list();
    if (pair.size() != 2) point.fail("a point is [input, response]");
    const float x = pair[0].number(0, 1);
    if (!curve.points.empty() && x <= curve.points.back().x) {
      point.fail("a curve's points must ascend in their input");
    }
    curve.points.push_back({x, pair[1].number(0, 1)});
  }
  if (curve.points.empty()) value.fail("a curve needs at least one point");
  return curve;
}

std::vector<Curve> read_curve_table(const std::optional<DataValue>& table) {
  std::vector<Curve> curves;
  if (!table) return curves;
  table->allow_only(consideration_names);
  for (int consideration = 0; consideration < consideration_count; ++consideration) {
    if (const auto value = table->find(consideration_names[consideration])) {
      curves.push_back(read_curve(Consideration(consideration), *value));
    }
  }
  return curves;
}

void write_curve_table(DataWriter& writer, std::string_view table,
                       const std::vector<Curve>& curves) {
  for (const Curve& curve : curves) {
    writer.points(fmt::format("{}.{}", table, consideration_names[int(curve.consideration)]),
                  curve.points);
  }
}

}  // namespace

float Curve::at(float x) const {
  if (x <= points.front().x) return points.front().y;
  for (std::size_t i = 1; i < points.size(); ++i) {
    const Vec2 left = points[i - 1];
    const Vec2 right = points[i];
    if (x < right.x) return mix(left.y, right.y, (x - left.x) / (right.x - left.x));
  }
  return points.back().y;
}

float score(const ActionCurves& action_curves, const Considerations& considerations) {
  float allowed = action_curves.weight;
  for (const Curve& veto : action_curves.vetoes) {
    allowed *= veto.at(considerations[veto.consideration]);
    if (allowed == 0) return 0;
  }
  if (action_curves.urges.empty()) return allowed;
  float urge = 0;
  for (const Curve& curve : action_curves.urges)
    urge += curve.at(considerations[curve.consideration]);
  return allowed * urge / float(action_curves.urges.size());
}

Action choose(const Scores& scores, Action present, int held_ticks, float commitment) {
  const auto best = Action(std::ranges::max_element(scores.values) - scores.values.begin());
  const float margin = held_ticks < ticks_per_second ? 2 * commitment : commitment;
  return scores[best] > scores[present] * (1 + margin) ? best : present;
}

Path shipped_curves_file() { return shipped_folder() / "assets/bots/utility/curves.toml"; }

Curves read_curves(const Path& path) {
  const DataValue file = DataValue::read(path);
  std::vector<std::string_view> keys(action_names.begin(), action_names.end());
  keys.insert(keys.end(), {"format", "commitment"});
  file.allow_only(keys);
  Curves curves;
  file.read_number("commitment", curves.commitment, 0, 2);
  for (int action = 0; action < action_count; ++action) {
    const std::optional<DataValue> table = file.find(action_names[action]);
    if (!table) continue;
    table->allow_only(std::to_array<std::string_view>({"weight", "urges", "vetoes"}));
    ActionCurves& action_curves = curves.actions[action];
    table->read_number("weight", action_curves.weight, 0, 10);
    action_curves.urges = read_curve_table(table->find("urges"));
    action_curves.vetoes = read_curve_table(table->find("vetoes"));
  }
  return curves;
}

void write_curves(const Path& path, const Curves& curves) {
  DataWriter writer;
  writer.whole("format", data_format);
  writer.comment(file_heading);
  writer.number("commitment", curves.commitment);
  for (int action = 0; action < action_count; ++action) {
    const ActionCurves& action_curves = curves.actions[action];
    writer.table(action_names[action]);
    writer.number("weight", action_curves.weight);
    write_curve_table(writer, "urges", action_curves.urges);
    write_curve_table(writer, "vetoes", action_curves.vetoes);
  }
  writer.save(path);
}

}  // namespace rb::brain
