#include "bots/brain/utility.h"

#include <fmt/core.h>

#include <algorithm>

#include "engine/core/data_file.h"
#include "engine/core/folders.h"
#include "engine/core/tick.h"

namespace rb::brain {
namespace {

constexpr std::string_view file_heading =
    "# What bots want, and when. An action scores its weight, times the mean of its urges, times\n"
    "# each of its vetoes. A curve is a list of [input, response] points, both from 0 to 1.\n"
    "# The inspector in ropeburn-lab edits this file, and docs/bots.md describes the inputs.\n";

Curve read_curve(Cue cue, const DataValue& value) {
  Curve curve{cue, {}};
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
  table->allow_only(cue_names);
  for (int cue = 0; cue < cue_count; ++cue) {
    if (const auto value = table->find(cue_names[cue])) {
      curves.push_back(read_curve(Cue(cue), *value));
    }
  }
  return curves;
}

std::string curve_lines(std::string_view table, const std::vector<Curve>& curves) {
  std::string text;
  for (const Curve& curve : curves) {
    text += fmt::format("{}.{} = [", table, cue_names[int(curve.cue)]);
    for (const Vec2& point : curve.points) {
      text += fmt::format("{}[{}, {}]", text.ends_with('[') ? "" : ", ", point.x, point.y);
    }
    text += "]\n";
  }
  return text;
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

float score(const Motive& motive, const Cues& cues) {
  float allowed = motive.weight;
  for (const Curve& veto : motive.vetoes) {
    allowed *= veto.at(cues[veto.cue]);
    if (allowed == 0) return 0;
  }
  if (motive.urges.empty()) return allowed;
  float urge = 0;
  for (const Curve& curve : motive.urges) urge += curve.at(cues[curve.cue]);
  return allowed * urge / float(motive.urges.size());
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
    Motive& motive = curves.motives[action];
    table->read_number("weight", motive.weight, 0, 10);
    motive.urges = read_curve_table(table->find("urges"));
    motive.vetoes = read_curve_table(table->find("vetoes"));
  }
  return curves;
}

void write_curves(const Path& path, const Curves& curves) {
  std::string text = fmt::format("format = {}\n\n{}\ncommitment = {}\n", data_format, file_heading,
                                 curves.commitment);
  for (int action = 0; action < action_count; ++action) {
    const Motive& motive = curves.motives[action];
    text += fmt::format("\n[{}]\nweight = {}\n", action_names[action], motive.weight);
    text += curve_lines("urges", motive.urges);
    text += curve_lines("vetoes", motive.vetoes);
  }
  write_file(path, text);
}

}  // namespace rb::brain
