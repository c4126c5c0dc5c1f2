#include "game/app/hud/damage_numbers.h"

#include <algorithm>

namespace rb::app {
namespace {

constexpr float number_seconds = 0.9F;
constexpr float adding_seconds = 0.4F;
constexpr int heavy_damage = 50;
constexpr std::size_t max_numbers = 16;

}  // namespace

void DamageNumbers::update(const Scene& scene, float seconds) {
  for (Number& number : numbers_) number.age += seconds;
  std::erase_if(numbers_, [](const Number& number) { return number.age > number_seconds; });
  for (const Event& event : scene.events) {
    if (event.kind != EventKind::hurt || event.actor != scene.viewer || event.actor == no_seat ||
        event.target == event.actor || event.amount <= 0)
      continue;
    const auto recent = std::ranges::find_if(numbers_, [&](const Number& number) {
      return number.target == event.target && number.age < adding_seconds;
    });
    if (recent != numbers_.end()) {
      *recent = {event.target, event.position, recent->amount + event.amount};
    } else if (numbers_.size() < max_numbers) {
      numbers_.push_back({event.target, event.position, event.amount});
    }
  }
}

void DamageNumbers::draw(Painter& paint, const view::Camera& camera) const {
  for (const Number& number : numbers_) {
    const Painter::Fade fade(paint, saturate((number_seconds - number.age) / 0.3F));
    const bool heavy = number.amount >= heavy_damage;
    const Vec2 place =
        number.position + Vec2{1, -0.6F - 1.2F * ease_out(number.age / number_seconds)};
    paint.text(
        camera.to_screen(place) / paint.scale(), std::to_string(number.amount),
        {(heavy ? type::heading : type::button).scaled(1.4F - 0.4F * ease_out(number.age * 7)),
         heavy ? ink::ember : ink::gold, Align::centre, 200, true});
  }
}

}  // namespace rb::app
