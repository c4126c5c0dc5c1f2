// A Script's side of the agent protocol.
#include <iostream>
#include <nlohmann/json.hpp>

#include "engine/core/error.h"
#include "game/movement/inputs_file.h"
#include "tools/programs/script/script.h"

namespace rb::tool {
namespace {

using Line = nlohmann::json;

Vec2 read_vector(const Line& object, const char* x, const char* y) {
  return {object.at(x).get<float>(), object.at(y).get<float>()};
}

ScriptBody read_body(const Line& object) {
  return {std::clamp(object.value("seat", 0), 0, max_seats - 1),
          read_vector(object, "x", "y"),
          read_vector(object, "vx", "vy"),
          object.at("grounded").get<bool>(),
          object.at("hooked").get<bool>(),
          object.value("shielded", false)};
}

ScriptView read_view(const Line& line) {
  const Line& self = line.at("self");
  ScriptView view;
  view.tick = line.at("tick").get<Tick>();
  view.seen = line.at("seen").get<Tick>();
  view.alive = self.at("alive").get<bool>();
  view.loaded =
      self.at("cooldown_ticks").get<int>() <= 1 && self.at("reload_ticks").get<int>() <= 1;
  view.aim = aim_from_degrees(self.at("aim").get<float>());
  view.self = read_body(self);
  for (const Line& player : line.at("players")) {
    if (!player.at("ally").get<bool>()) view.enemies.push_back(read_body(player));
  }
  for (const Line& event : line.at("events")) {
    if (event.contains("x")) view.noise = read_vector(event, "x", "y");
  }
  return view;
}

}  // namespace

void Script::run_as_agent(ScriptKind kind, std::uint64_t seed) {
  std::ios::sync_with_stdio(false);
  std::string text;
  if (!std::getline(std::cin, text)) return;
  try {
    Script script(kind, int(Line::parse(text).at("turn_rate").get<double>() * 10), seed);
    while (std::getline(std::cin, text)) {
      const Input input = script.play(read_view(Line::parse(text)));
      std::cout << buttons_text(input.buttons) << ' ' << degrees(input.aim) << '\n' << std::flush;
    }
  } catch (const Line::exception& fault) {
    throw Error(std::string("the input is not the agent protocol: ") + fault.what());
  }
}

}  // namespace rb::tool
