// The parts of the agent protocol that are sent seldom and hold people's text: the match and chat.
#include <nlohmann/json.hpp>

#include "bots/brain/skill.h"
#include "game/map/class_names.h"
#include "game/map/machinery.h"
#include "server/agent/agent_protocol.h"

namespace rb::server {
namespace {

using Description = nlohmann::ordered_json;

/// In the order of Tile.
constexpr std::string_view tile_letters = ".#XI=H~/L7F";
constexpr auto tile_meanings = std::to_array<std::string_view>(
    {"empty", "solid", "nohook", "ice", "platform", "ladder", "lava", "slope_bottom_right",
     "slope_bottom_left", "slope_top_right", "slope_top_left"});
static_assert(tile_letters.size() == tile_meanings.size() &&
              tile_letters.size() == std::size_t(Tile::slope_top_left) + 1);

Description describe_tiles(const Map& map) {
  Description rows = Description::array();
  for (int y = 0; y < map.height; ++y) {
    std::string row;
    for (int x = 0; x < map.width; ++x) row += tile_letters[std::size_t(map.tile(x, y))];
    rows.push_back(std::move(row));
  }
  return rows;
}

Description describe_points(std::span<const Vec2> points) {
  Description list = Description::array();
  for (const Vec2 point : points) list.push_back({point.x, point.y});
  return list;
}

/// The `objects` list, which is built one object at a time.
class ObjectList {
 public:
  Description& add(std::string_view object_class, Vec2 point, Team team = Team::none) {
    objects_.push_back({{"class", object_class}, {"x", point.x}, {"y", point.y}});
    if (team != Team::none) objects_.back()["team"] = team_words[int(team) - 1];
    return objects_.back();
  }
  Description& add(std::string_view object_class, const Box& box) {
    Description& object = add(object_class, box.min);
    object["w"] = box.size().x;
    object["h"] = box.size().y;
    return object;
  }
  Description& add(std::string_view object_class, const Box& box, Cycle cycle) {
    Description& object = add(object_class, box);
    object["period_ticks"] = cycle.period;
    object["phase_ticks"] = cycle.phase;
    return object;
  }
  const Description& objects() const { return objects_; }

 private:
  Description objects_ = Description::array();
};

void describe_machinery(const Map& map, ObjectList& list) {
  for (const JumpPad& pad : map.jump_pads) {
    list.add("jumppad", pad.box).update({{"height", pad.height}, {"push", pad.push}});
  }
  for (const Mover& mover : map.movers) {
    list.add("mover", mover.box, mover.cycle)
        .update({{"track", describe_points(mover_track(mover))}, {"closed", mover.path.closed()}});
  }
  for (const Door& door : map.doors) {
    const bool timed = door.switch_index < 0;
    Description& object =
        timed ? list.add("door", door.box, door.cycle) : list.add("door", door.box);
    object["open_ticks"] = door.open_ticks;
    if (!timed) object["switch"] = door.switch_index;
  }
  for (std::size_t i = 0; i < map.switches.size(); ++i) {
    for (const Box& box : map.switches[i].boxes) list.add("switch", box)["switch"] = i;
  }
  for (const Hazard& hazard : map.hazards) {
    list.add("hazard", hazard.box, hazard.cycle)
        .update({{"on_ticks", hazard.on_ticks}, {"outline", describe_points(hazard.outline)}});
  }
  for (const Teleporter& teleporter : map.teleporters) {
    list.add("teleporter", teleporter.box)["exit"] = {teleporter.exit.x, teleporter.exit.y};
  }
}

/// Pickups come first and spawns next, so that an Observation's places are indices into the list.
Description describe_objects(const Map& map) {
  ObjectList list;
  for (const Pickup& pickup : map.pickups) {
    Description& object = list.add(object_class(pickup.kind), pickup.position);
    if (pickup.kind >= PickupKind::shotgun) {
      object["kind"] = weapon_words[int(pickup.kind) - int(PickupKind::shotgun)];
    }
  }
  for (const Spawn& spawn : map.spawns) list.add("spawn", spawn.position, spawn.team);
  for (const FlagBase& flag : map.flags) list.add("flag", flag.position, flag.team);
  if (map.start) list.add("start", *map.start);
  for (std::size_t i = 0; i < map.checkpoints.size(); ++i) {
    list.add("checkpoint", map.checkpoints[i])["order"] = i + 1;
  }
  if (map.goal) list.add("goal", *map.goal);
  describe_machinery(map, list);
  return list.objects();
}

}  // namespace

std::string match_members(Seat seat, const Rules& rules, const Map& map) {
  Description legend = Description::object();
  for (std::size_t i = 0; i < tile_letters.size(); ++i) {
    legend[std::string(1, tile_letters[i])] = tile_meanings[i];
  }
  const brain::Skill skill = brain::skill_at(brain::max_skill);
  const Description match{{"format", agent_format},
                          {"seat", seat},
                          {"mode", mode_name(rules.mode)},
                          {"instagib", rules.instagib},
                          {"friendly_fire", rules.friendly_fire},
                          {"delay_ticks", skill.reaction_ticks},
                          {"turn_rate", skill.turn_rate / 10.0},
                          {"map",
                           {{"title", map.title},
                            {"width", map.width},
                            {"height", map.height},
                            {"legend", legend},
                            {"tiles", describe_tiles(map)},
                            {"objects", describe_objects(map)}}}};
  const std::string text = match.dump(-1, ' ', true, Description::error_handler_t::replace);
  return text.substr(1, text.size() - 2);
}

std::string chat_member(std::span<const HeardChat> chat) {
  Description lines = Description::array();
  for (const HeardChat& line : chat) {
    lines.push_back({{"seat", line.from}, {"text", line.text}, {"team_only", line.team_only}});
  }
  return R"("chat":)" + lines.dump(-1, ' ', true, Description::error_handler_t::replace);
}

}  // namespace rb::server
