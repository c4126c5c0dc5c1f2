#include "bots/nav/graph_codec.h"

#include <algorithm>

#include "engine/core/compress.h"
#include "engine/core/error.h"
#include "engine/core/hash.h"
#include "game/map/codec.h"
#include "game/map/validate.h"
#include "game/weapons/tuning.h"
#include "game/weapons/weapon.h"

namespace rb::nav {
namespace {

constexpr std::uint32_t cache_version = 1;
/// Raise it when the same map and tuning would give another graph.
constexpr std::uint64_t crawler_version = 3;
constexpr std::size_t largest_graph_bytes = std::size_t{512} << 20;
constexpr std::size_t least_edge_bytes = 64;
constexpr std::size_t most_blackouts = 1 << 16;
constexpr std::uint16_t longest_hold_ticks = to_ticks(1000);
constexpr int longest_ticks = to_ticks(max_period_seconds);

template <class T>
T get_between(ByteReader& in, T low, T high) {
  const T value = in.get<T>();
  if (!(value >= low && value <= high)) throw Error("a value is out of range");
  return value;
}

int get_index(ByteReader& in, std::size_t count, int low = 0) {
  return get_between<int>(in, low, int(count) - 1);
}

void put_edge(const Edge& edge, ByteWriter& out) {
  out.put(edge.from, edge.to, int(edge.kind), edge.ticks, edge.damage, edge.reliability, edge.risk,
          edge.run, edge.run_after, edge.offset, edge.overshoot, edge.turn_rate, edge.pickup);
  const Touch touch = edge.touch.value_or(Touch{-1, 0});
  out.put(touch.index, touch.tick, std::uint32_t(edge.blackouts.size()));
  for (const Blackout& blackout : edge.blackouts) {
    out.put(blackout.period, blackout.first, blackout.ticks);
  }
  out.put(std::uint32_t(edge.gates.size()));
  for (const Gate& gate : edge.gates)
    out.put(gate.is_door, gate.index, gate.first, gate.last, gate.shut);
  put_program(edge.program, out);
}

Edge get_edge(ByteReader& in, std::size_t nodes, const Map& map) {
  const auto ticks = [&](int least) { return get_between(in, least, longest_ticks); };
  const auto tiles = [&] { return get_between<float>(in, -max_map_side, max_map_side); };
  Edge edge;
  edge.from = get_index(in, nodes);
  edge.to = get_index(in, nodes);
  edge.kind = EdgeKind(get_between(in, 0, edge_kind_count - 1));
  edge.ticks = ticks(1);
  edge.damage = get_between(in, 0, 100'000);
  edge.reliability = get_between(in, 0.0F, 1.0F);
  edge.risk = get_between(in, 0.0F, 1.0F);
  edge.run = get_between(in, -1, 1);
  edge.run_after = get_between(in, -1, 1);
  edge.offset = tiles();
  edge.overshoot = tiles();
  edge.turn_rate = get_between(in, 0, Aim::steps);
  edge.pickup = get_index(in, item_count(map), -1);
  const int touched = get_index(in, map.switches.size(), -1);
  if (const int tick = ticks(0); touched >= 0) edge.touch = {touched, tick};
  edge.blackouts.resize(in.get_count(most_blackouts));
  for (Blackout& blackout : edge.blackouts) {
    blackout.period = ticks(1);
    blackout.first = ticks(0);
    blackout.ticks = ticks(1);
  }
  edge.gates.resize(in.get_count(std::size_t{2} * max_objects));
  for (Gate& gate : edge.gates) {
    gate.is_door = in.get<bool>();
    gate.index = get_index(in, gate.is_door ? map.doors.size() : map.hazards.size());
    gate.first = ticks(0);
    gate.last = ticks(gate.first);
    gate.shut = in.get<bool>();
  }
  edge.program = get_program(in);
  return edge;
}

Bytes body_of(const Graph& graph) {
  ByteWriter out;
  out.put(std::uint32_t(graph.nodes().size()));
  for (const Node& node : graph.nodes()) out.put(node.floor, node.position.x, node.position.y);
  out.put(std::uint32_t(graph.edges().size() - std::ranges::count_if(graph.edges(), is_stride)));
  for (const Edge& edge : graph.edges()) {
    if (!is_stride(edge)) put_edge(edge, out);
  }
  return out.bytes();
}

std::vector<Node> get_nodes(ByteReader& in, const Floors& floors) {
  std::vector<Node> nodes(in.get_count(std::size_t{max_map_side} * max_map_side));
  int floor = no_floor;
  for (Node& node : nodes) {
    node.floor = floor =
        get_between(in, std::max(floor, 0), std::min(floor + 1, floors.size() - 1));
    node.position.x = in.get<float>();
    node.position.y = in.get<float>();
    node.mover = floors[floor].mover;
    if (floors[floor].nearest_spot(node.position.x) != node.position) {
      throw Error("a node is not on its floor");
    }
  }
  if (floor != floors.size() - 1) throw Error("a floor has no node");
  return nodes;
}

}  // namespace

void put_program(std::span<const ButtonHold> program, ByteWriter& out) {
  out.put(std::uint32_t(program.size()));
  for (const ButtonHold& hold : program) out.put(hold.buttons, hold.aim.tenths, hold.ticks);
}

std::vector<ButtonHold> get_program(ByteReader& in) {
  std::vector<ButtonHold> program(in.get_count(max_program_holds));
  if (program.empty()) throw Error("a move is empty");
  for (ButtonHold& hold : program) {
    hold.buttons = get_between<Buttons>(in, 0, button::movement | button::fire);
    hold.aim.tenths = get_between<std::uint16_t>(in, 0, Aim::steps - 1);
    hold.ticks = get_between<std::uint16_t>(in, 1, longest_hold_ticks);
  }
  return program;
}

std::uint64_t crawl_key(const Map& map) {
  const WeaponSpec& rocket = spec(Weapon::rocket);
  ByteWriter out;
  out.put(map_hash(map), movement_fingerprint(), rocket.damage, rocket.knockback, rocket.speed,
          rocket.explosion_radius, combat_tuning.own_explosion_share);
  return hash_bytes(out.bytes(), crawler_version);
}

std::uint64_t graph_hash(const Graph& graph) { return hash_bytes(body_of(graph)); }

Bytes encode_graph(const Graph& graph, const Map& map) {
  ByteWriter out;
  out.put(cache_version, crawl_key(map));
  out.put_bytes(compress(body_of(graph)));
  return out.bytes();
}

Graph decode_graph(ByteSpan bytes, const Terrain& terrain) {
  ByteReader head(bytes);
  if (head.get<std::uint32_t>() != cache_version ||
      head.get<std::uint64_t>() != crawl_key(terrain.map())) {
    throw Error("it was made for another map or release");
  }
  const Bytes body = decompress(head.get_bytes(head.remaining()), largest_graph_bytes);
  ByteReader in(body);
  auto floors = std::make_shared<const Floors>(terrain);
  std::vector<Node> nodes = get_nodes(in, *floors);
  std::vector<Edge> moves;
  const std::size_t count = in.get_count(in.remaining() / least_edge_bytes);
  moves.reserve(count + 2 * nodes.size());  // With room for the walks.
  for (std::size_t left = count; left > 0; --left) {
    moves.push_back(get_edge(in, nodes.size(), terrain.map()));
  }
  return {terrain, std::move(floors), std::move(nodes), std::move(moves)};
}

}  // namespace rb::nav
