#include "game/map/codec.h"

#include <fmt/core.h>

#include <span>

#include "engine/core/compress.h"
#include "engine/core/error.h"
#include "engine/core/hash.h"
#include "game/map/validate.h"

namespace rb {
namespace {

constexpr int newest_map_format = 3;
constexpr int compression_level = 9;
constexpr float steps_per_tile = 256;

template <class T, class Wanted>
concept Is = std::is_same_v<std::remove_const_t<T>, Wanted>;

/// The one list of the scalars in each object, const or not. It serves writing, reading, rounding
/// and sorting, so none of them can miss a field. Lists of corners are not among them: see
/// `corners_in`.
template <class T, class Visit>
void for_each_scalar(T& value, Visit&& visit) {
  const auto each = [&](auto&... parts) { (for_each_scalar(parts, visit), ...); };
  if constexpr (Is<T, Vec2>) {
    each(value.x, value.y);
  } else if constexpr (Is<T, Box>) {
    each(value.min, value.max);
  } else if constexpr (Is<T, Cycle>) {
    each(value.period, value.phase);
  } else if constexpr (Is<T, Spawn> || Is<T, FlagBase>) {
    each(value.position, value.team);
  } else if constexpr (Is<T, Pickup>) {
    each(value.position, value.kind);
  } else if constexpr (Is<T, JumpPad>) {
    each(value.box, value.height, value.push);
  } else if constexpr (Is<T, Mover>) {
    each(value.box, value.travel, value.cycle);
  } else if constexpr (Is<T, Door>) {
    each(value.box, value.open_ticks, value.cycle, value.switch_index);
  } else if constexpr (Is<T, Hazard>) {
    each(value.box, value.on_ticks, value.cycle);
  } else if constexpr (Is<T, Teleporter>) {
    each(value.box, value.exit);
  } else if constexpr (Is<T, Hint>) {
    each(value.box);
  } else {
    visit(value);
  }
}

template <class Object>
std::span<const Vec2> corners_in([[maybe_unused]] const Object& object) {
  if constexpr (Is<Object, Mover>) {
    return object.path.corners();
  } else if constexpr (Is<Object, Hazard>) {
    return object.outline;
  } else {
    return {};
  }
}

/// Every list of objects in format 1 but the switches, which are lists themselves.
template <class AnyMap, class Visit>
void for_each_list(AnyMap& map, Visit visit) {
  const auto each = [&](auto&... lists) { (visit(lists), ...); };
  each(map.spawns, map.pickups, map.flags, map.jump_pads, map.movers, map.doors, map.hazards);
}

void write_played(ByteWriter& out, const Map& map) {
  const auto put = [&](auto scalar) { out.put(scalar); };
  const auto put_list = [&](const auto& list) {
    out.put(std::uint32_t(list.size()));
    for (const auto& object : list) for_each_scalar(object, put);
  };
  out.put(map.width, map.height);
  out.put_bytes({reinterpret_cast<const std::uint8_t*>(map.tiles.data()), map.tiles.size()});
  for_each_list(map, put_list);
  out.put(std::uint32_t(map.switches.size()));
  for (const Switch& one : map.switches) put_list(one.boxes);
  for (const std::optional<Vec2>& end : {map.start, map.goal}) {
    out.put(end.has_value());
    if (end) for_each_scalar(*end, put);
  }
  if (map_format(map) == 1) return;
  put_list(map.teleporters);
  for (const Mover& mover : map.movers) {
    put_list(mover.path.corners());
    out.put(mover.path.closed());
  }
  for (const Hazard& hazard : map.hazards) put_list(hazard.outline);
  if (map_format(map) == 2) return;
  put_list(map.checkpoints);
  put_list(map.hints);
  for (const Hint& hint : map.hints) out.put_text(hint.text);
}

void read_played(ByteReader& in, int format, Map& map) {
  const auto get = [&]<class T>(T& scalar) { scalar = in.get<T>(); };
  const auto get_list = [&](auto& list) {
    list.resize(in.get_count(max_objects));
    for (auto& object : list) for_each_scalar(object, get);
  };
  get(map.width);
  get(map.height);
  validate_size(map.width, map.height);
  for (const std::uint8_t tile : in.get_bytes(std::size_t(map.width) * map.height)) {
    map.tiles.push_back(Tile(tile));
  }
  for_each_list(map, get_list);
  map.switches.resize(in.get_count(max_switches));
  for (Switch& one : map.switches) get_list(one.boxes);
  for (std::optional<Vec2>* end : {&map.start, &map.goal}) {
    if (in.get<bool>()) for_each_scalar(end->emplace(), get);
  }
  if (format == 1) return;
  get_list(map.teleporters);
  for (Mover& mover : map.movers) {
    std::vector<Vec2> corners;
    get_list(corners);
    mover.path = MoverPath(std::move(corners), in.get<bool>());
  }
  for (Hazard& hazard : map.hazards) get_list(hazard.outline);
  if (format == 2) return;
  get_list(map.checkpoints);
  get_list(map.hints);
  for (Hint& hint : map.hints) hint.text = in.get_text();
}

template <class Object>
void quantise(Object& object) {
  for_each_scalar(object, []<class T>(T& scalar) {
    // Adding zero turns -0 into 0, whose bits differ.
    if constexpr (Is<T, float>) scalar = std::round(scalar * steps_per_tile) / steps_per_tile + 0;
  });
  if constexpr (Is<Object, Mover>) {
    std::vector<Vec2> corners = object.path.corners();
    for (Vec2& corner : corners) quantise(corner);
    object.path = MoverPath(std::move(corners), object.path.closed());
  } else if constexpr (Is<Object, Hazard>) {
    for (Vec2& corner : object.outline) quantise(corner);
  }
}

using SortKey = std::vector<double>;

template <class Object>
SortKey sort_key(const Object& object) {
  SortKey key;
  for_each_scalar(object, [&](auto scalar) { key.push_back(double(scalar)); });
  if constexpr (Is<Object, Mover>) key.push_back(object.path.closed());
  for (const Vec2 corner : corners_in(object)) key.insert(key.end(), {corner.x, corner.y});
  return key;
}

/// Returns where each object went.
template <class Object, class KeyOf>
std::vector<int> sort_by(std::vector<Object>& list, KeyOf key_of) {
  std::vector<std::pair<SortKey, std::size_t>> order;
  order.reserve(list.size());
  for (const Object& object : list) order.emplace_back(key_of(object), order.size());
  std::ranges::sort(order);
  std::vector<int> places(list.size());
  const std::vector<Object> unsorted = list;
  for (std::size_t i = 0; i < list.size(); ++i) {
    list[i] = unsorted[order[i].second];
    places[order[i].second] = int(i);
  }
  return places;
}

template <class Object>
void make_canonical(std::vector<Object>& list) {
  for (Object& object : list) quantise(object);
  sort_by(list, sort_key<Object>);
}

void sort_switches(Map& map) {
  for (Switch& one : map.switches) make_canonical(one.boxes);
  // Switches with the same boxes are told apart by the first door of each.
  make_canonical(map.doors);
  const std::vector<int> places = sort_by(map.switches, [&](const Switch& one) {
    SortKey key;
    for (const Box& box : one.boxes) {
      for_each_scalar(box, [&](float scalar) { key.push_back(scalar); });
    }
    const auto door = std::ranges::find(map.doors, &one - map.switches.data(), &Door::switch_index);
    key.push_back(double(door - map.doors.begin()));
    return key;
  });
  for (Door& door : map.doors) {
    if (std::size_t(door.switch_index) >= places.size()) continue;
    door.switch_index = places[door.switch_index];
    door.cycle = {};
  }
}

}  // namespace

int map_format(const Map& map) {
  if (!map.checkpoints.empty() || !map.hints.empty()) return 3;
  const auto has_corners = [](const auto& object) { return !corners_in(object).empty(); };
  const bool needs_2 = !map.teleporters.empty() || std::ranges::any_of(map.movers, has_corners) ||
                       std::ranges::any_of(map.hazards, has_corners);
  return needs_2 ? 2 : 1;
}

Bytes encode_map(const Map& map) {
  ByteWriter body;
  for (const std::string* text : {&map.title, &map.author, &map.theme}) body.put_text(*text);
  write_played(body, map);
  Bytes bytes = compress(body.bytes(), compression_level);
  bytes.insert(bytes.begin(), std::uint8_t(map_format(map)));
  return bytes;
}

Map decode_map(ByteSpan bytes) try {
  if (bytes.empty()) throw Error("it is empty");
  const int format = bytes.front();
  if (format < 1 || format > newest_map_format) {
    throw Error(fmt::format("it is in format {}, and this program reads formats 1 to {}", format,
                            newest_map_format));
  }
  const Bytes body = decompress(bytes.subspan(1), max_encoded_map_bytes);
  ByteReader in(body);
  Map map;
  for (std::string* text : {&map.title, &map.author, &map.theme}) *text = in.get_text();
  read_played(in, format, map);
  if (in.remaining() > 0) throw Error("data follows its end");
  validate(map);
  return map;
} catch (const Error& error) {
  throw Error(fmt::format("the map cannot be used: {}", error.what()));
}

Map canonical(Map map) {
  sort_switches(map);
  for_each_list(map, [](auto& list) { make_canonical(list); });
  make_canonical(map.teleporters);
  make_canonical(map.hints);
  for (Box& checkpoint : map.checkpoints) quantise(checkpoint);
  if (map.start) quantise(*map.start);
  if (map.goal) quantise(*map.goal);
  return map;
}

std::uint64_t map_hash(const Map& map) {
  ByteWriter played;
  Map without_hints = canonical(map);
  without_hints.hints.clear();
  write_played(played, without_hints);
  return hash_bytes(played.bytes());
}

}  // namespace rb
