#include "game/movement/aim.h"

#include <array>
#include <numbers>

namespace rb {
namespace {

constexpr int quarter = Aim::steps / 4;

/// Sines over a quarter turn, from their series: libm's differ between machines.
constexpr std::array<float, quarter + 1> sines = [] {
  std::array<float, quarter + 1> table{};
  for (int i = 0; i <= quarter; ++i) {
    const double angle = i * (std::numbers::pi / 2 / quarter);
    double term = angle;
    double sum = angle;
    for (int power = 3; power < 22; power += 2) {
      term *= -angle * angle / (power * (power - 1));
      sum += term;
    }
    table[i] = float(sum);
  }
  return table;
}();

}  // namespace

Aim aim_from_degrees(float degrees) {
  return turned({}, int(std::lround(std::fmod(degrees, 360.0F) * 10)));
}

Vec2 direction(Aim aim) {
  const float sine = sines[aim.tenths % quarter];
  const float cosine = sines[quarter - aim.tenths % quarter];
  switch (aim.tenths / quarter) {
    case 0:
      return {cosine, -sine};
    case 1:
      return {-sine, -cosine};
    case 2:
      return {-cosine, sine};
    default:
      return {sine, cosine};
  }
}

Aim aim_along(Vec2 vector) {
  const float across = std::abs(vector.x);
  const float up = std::abs(vector.y);
  const auto miss = [&](int i) { return up * sines[quarter - i] - across * sines[i]; };
  int low = 0;
  int high = quarter;
  while (high - low > 1) {
    const int middle = (low + high) / 2;
    (miss(middle) > 0 ? low : high) = middle;
  }
  int tenths = miss(low) <= -miss(high) ? low : high;
  if (vector.x < 0) tenths = 2 * quarter - tenths;
  return turned({}, vector.y > 0 ? -tenths : tenths);
}

}  // namespace rb
