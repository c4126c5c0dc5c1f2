// Seeded random values for every field come back from the wire, in every version.
#include <gtest/gtest.h>

#include "engine/core/random.h"
#include "game/protocol/event_codec.h"
#include "game/protocol/event_table.h"
#include "game/protocol/replay_format.h"
#include "game/protocol/snapshot.h"
#include "game/protocol/snapshot_delta.h"
#include "tests/game/protocol/samples.h"

namespace rb::protocol {
namespace {

class RoundTrip : public testing::TestWithParam<Version> {
 protected:
  static constexpr int rounds = 60;

  /// Often one of the two ends, where widths go wrong.
  int number(int low, int high) {
    const int kind = random.below(6);
    return kind == 0 ? low : kind == 1 ? high : random.between(low, high);
  }
  bool truth_value() { return random.chance(0.5F); }
  std::uint8_t byte() { return std::uint8_t(number(0, 255)); }
  Seat seat() { return number(no_seat, max_seats - 1); }
  Aim aim(int step = 1) { return {std::uint16_t(number(0, Aim::steps / step - 1) * step)}; }
  Tick near_tick() { return random.chance(0.2F) ? never : now + number(-1'000'000, 1'000'000); }
  /// One that the version under test has.
  template <class Enum>
  Enum one_of(const EnumCodes<Enum>& codes) {
    for (;;) {
      const auto value = Enum(random.below(int(codes.size)));
      if (codes.since(value) <= GetParam()) return value;
    }
  }
  Vec2 place(int steps_per_tile) {
    return Vec2{float(number(0, map.width * steps_per_tile)),
                float(number(0, map.height * steps_per_tile))} /
           float(steps_per_tile);
  }
  std::string text(std::size_t limit) {
    std::string result(number(0, int(limit)), ' ');
    for (char& letter : result) letter = char(random.between('!', '~'));
    return result;
  }
  Token token() {
    Token result;
    for (std::uint8_t& each : result) each = byte();
    return result;
  }
  Identity identity() {
    return {text(max_name_bytes), std::uint32_t(number(0, 0xFFFFFF)),
            std::uint32_t(number(0, 0xFFFFFF)), truth_value(),
            GetParam() == 1 ? Outfit{} : Outfit{byte(), byte(), byte(), byte()}};
  }
  Input input() {
    return {Buttons(number(0, button::restart - 1)), aim(),
            std::uint8_t(number(0, Rules::max_rewind_ticks))};
  }
  Rules rules() {
    const auto limit = [&] { return number(0, (1 << 30) - 1); };
    return {one_of(mode_codes),
            truth_value(),
            truth_value(),
            limit(),
            limit(),
            limit(),
            limit(),
            limit(),
            limit(),
            number(0, Rules::max_rewind_ticks)};
  }

  std::vector<Message> messages() {
    Inputs inputs{byte(), std::uint32_t(random.next()), std::uint32_t(random.next())};
    for (int left = number(0, max_inputs_per_message); left > 0; --left) {
      inputs.inputs.push_back(inputs.inputs.empty() || truth_value() ? input()
                                                                     : inputs.inputs.back());
    }
    const Version oldest = number(1, 100);
    return {Challenge{oldest, token(), oldest + number(0, 100)},
            Hello{GetParam(), random.next(), identity(), token(), token()},
            Disconnect{one_of(reason_codes), text(max_chat_bytes)},
            Welcome{text(max_server_name_bytes)},
            MatchStart{byte(), token(), std::size_t(number(1, 2 << 20)), text(96), rules()},
            MapRequest{byte()},
            MapPart{byte(), Bytes(number(0, max_map_part_bytes), byte())},
            ArtRequest{byte(), std::size_t(number(0, 16 << 20))},
            ArtPart{byte(), Bytes(number(0, max_map_part_bytes), byte())},
            RunPart{Bytes(number(0, max_map_part_bytes), 7), truth_value()},
            EmoteRequest{Emote(number(0, emote_count - 1))},
            NextMatchVote{
                truth_value(),
                {std::size_t(number(0, max_next_match_options)), {text(96), truth_value(), byte()}},
                number(no_option, 3),
                byte(),
                byte()},
            NextMatchChoice{number(no_option, 3), truth_value()},
            Ready{byte()},
            inputs,
            SnapshotHead{byte()},
            Pause{truth_value()},
            ChatLine{one_of(chat_kind_codes), seat(), one_of(team_codes), text(max_name_bytes),
                     text(max_chat_bytes)},
            ChatLine{.text = text(max_notice_bytes)},
            VoteStatus{truth_value(), text(max_chat_bytes), text(max_name_bytes), byte(), byte(),
                       byte(), byte()},
            Say{truth_value(), text(max_chat_bytes)},
            ChangeSide{one_of(side_request_codes)},
            identity(),
            LobbyCommand{text(max_command_bytes)},
            Watch{seat(), number(0, max_map_side), number(0, max_map_side)}};
  }

  /// Only what others see of it, with nothing to round.
  Body seen_body() {
    Body body{.position = place(32)};
    body.stance = one_of(stance_codes);
    body.wall = std::int8_t(number(-1, 1));
    body.mover = std::int16_t(number(-1, 1));
    body.hook.state = one_of(hook_state_codes);
    body.hook.holder = std::int16_t(number(0, body.hook.state == HookState::in_mover ? 1 : 63));
    if (body.hook.out()) body.hook.tip = place(32);
    return body;
  }
  /// It goes through `for_each_field`, so a field that the wire leaves out fails the test.
  Body exact_body() {
    Body body;
    for_each_field(body, [&]<class Field>(Field& field) {
      if constexpr (std::is_same_v<Field, float>) {
        field = random.uniform(-40, 40);
      } else {
        field = Field(number(0, std::is_same_v<Field, std::uint8_t> ? 255 : 1));
      }
    });
    const Body seen = seen_body();
    body.hook = {body.hook.tip, aim(), seen.hook.holder, seen.hook.state, body.hook.age};
    body.stance = seen.stance;
    body.life_state = one_of(life_state_codes);
    body.mover = seen.mover;
    body.wall = seen.wall;
    body.slope = std::int8_t(number(-1, 1));
    return body;
  }
  Player player() {
    Player result;
    result.present = true;
    result.alive = truth_value();
    result.team = one_of(team_codes);
    result.life = byte();
    result.respawn_ticks = number(0, 0xFFFF);
    result.body = seen_body();
    result.input = {button::toward(number(-1, 1)), aim(10)};
    result.loadout = {one_of(weapon_codes), std::uint8_t(number(1, 31)), byte(), byte()};
    for (std::uint8_t& count : result.loadout.magazine) count = byte();
    for (std::uint8_t& count : result.loadout.reserve) count = byte();
    result.loadout.endless = truth_value();
    result.vitals = {number(0, max_health), number(0, max_armor), number(0, 0xFFFF),
                     number(0, 0xFFFF)};
    std::array<int, sizeof(Score) / sizeof(int)> counts{};
    for (int& count : counts) count = number(-1'000'000'000, 1'000'000'000);
    result.score = std::bit_cast<Score>(counts);
    result.identity = identity();
    return result;
  }
  WorldState world_state() {
    WorldState state;
    state.map_state.tick = now;
    for (std::size_t i = 0; i < map.switches.size(); ++i) state.map_state.touched[i] = near_tick();
    state.phase = one_of(phase_codes);
    state.phase_began = near_tick();
    state.phase_ends = near_tick();
    state.players.resize(number(1, max_seats));
    for (Player& each : state.players) {
      if (&each == &state.players.back() || random.chance(0.3F)) each = player();
    }
    for (std::size_t i = 0; i < map.pickups.size(); ++i) {
      state.pickups_ready_at.push_back(truth_value() ? never : now + number(1, 100'000));
    }
    for (const Team team : {Team::red, Team::blue}) {
      state.flags.push_back({team, one_of(flag_place_codes), seat(), place(32), 0, near_tick()});
    }
    state.team_scores = {number(-1000, 1000), number(-1000, 1000)};
    state.winner = truth_value() ? no_seat : int(state.players.size()) - 1;
    state.winning_team = one_of(team_codes);
    return state;
  }

  Event event(const EventRow& row) {
    Event result{.tick = now - number(0, oldest_event_ticks), .kind = row.value, .actor = seat()};
    const auto has = [&](unsigned part) { return (row.parts & part) != 0; };
    if (has(event_part::target))
      result.target = GetParam() == 1 ? seat() : number(no_seat, max_actors - 1);
    if (has(event_part::weapon)) result.weapon = one_of(weapon_codes);
    if (has(event_part::position)) result.position = place(8);
    if (has(event_part::shot)) result.aim = aim();
    if (has(event_part::shot) && result.weapon == Weapon::grenade) result.position = place(4096);
    if (has(event_part::rough_aim)) result.aim = aim(225);
    if (has(event_part::cause)) result.cause = one_of(cause_codes);
    if (has(event_part::team)) result.team = one_of(team_codes);
    if (has(event_part::killer) && GetParam() > 1 && truth_value())
      result.killer = {std::uint8_t(number(0, max_health)), std::uint8_t(number(0, max_armor))};
    const std::array most_by_meaning{
        0, 1, 0xFFFF, 2, 4, int(Phase::over), int(Helicopter::Status::leaving), emote_count - 1};
    result.amount = number(0, most_by_meaning.at(int(row.amount)));
    return result;
  }

  Random random{7};
  Map map = test::sample_map();
  Tick now = (Tick{1} << 32) - 50;
};

TEST_P(RoundTrip, OfEveryMessage) {
  for (int round = 0; round < rounds; ++round) {
    std::vector<bool> tried(std::variant_size_v<Message>);
    for (const Message& message : messages()) {
      tried[message.index()] = true;
      if (spec_of(message).since > GetParam()) continue;
      const Bytes bytes = encode(message, GetParam());
      ASSERT_LE(bytes.size(), 1200);
      BitReader in(bytes);
      ASSERT_TRUE(read_message(in, GetParam()) == message) << "kind " << message.index();
      BitReader cut(ByteSpan(bytes).first(bytes.size() - 1));
      ASSERT_THROW(read_message(cut, GetParam()), Error) << "kind " << message.index();
    }
    ASSERT_EQ(std::ranges::count(tried, false), 0) << "a kind of message is not tried";
  }
}

TEST_P(RoundTrip, OfEveryEvent) {
  const EventCarrier carrier{map, GetParam(), now};
  for (int round = 0; round < rounds; ++round) {
    for (const EventRow& row : event_table) {
      if (row.since > GetParam()) continue;
      const Event sent = event(row);
      BitWriter out;
      write_event(out, sent, carrier);
      BitReader in(out.written());
      ASSERT_EQ(read_event(in, carrier), sent) << "kind " << int(row.value);
    }
  }
}

TEST_P(RoundTrip, OfEveryFieldOfAStateAsADeltaFromAnother) {
  SnapshotState base(map, GetParam());
  SnapshotState held(map, GetParam());
  for (int round = 0; round < rounds; ++round, now += 2) {
    WorldState state = world_state();
    const Seat own = int(state.players.size()) - 1;
    const Receiver receiver{own, truth_value() ? own : no_seat, number(0, 0xFFFF)};
    state.players[own].body = exact_body();
    std::vector<int> pings;
    pings.reserve(state.players.size());
    for (const Player& each : state.players) pings.push_back(each.present ? number(0, 0xFFFF) : 0);

    SnapshotState packed = pack(state, map, GetParam(), pings);
    pack_receiver(state, receiver, packed);
    BitWriter out;
    write_delta(out, base, packed, SIZE_MAX);
    base = packed;
    BitReader in(out.written());
    read_delta(in, held);
    const UnpackedState got = unpack(held, now, map, test::sample_rules);

    ASSERT_EQ(got.receiver, receiver);
    ASSERT_EQ(got.pings, pings);
    ASSERT_EQ(got.state.players.at(own).body, state.players[own].body);
    state.players[own].input = got.state.players[own].input;
    ASSERT_EQ(got.state, state);
  }
}

TEST_P(RoundTrip, OfAReplaysHeaderCommandsAndInputs) {
  for (int round = 0; round < rounds; ++round) {
    ReplayHeader header{GetParam(),    std::int64_t(random.next()),
                        rules(),       seat(),
                        truth_value(), random.next(),
                        random.next(), now,
                        {byte()},      GetParam() == 1 ? 1 : number(1, 0xFFFF)};
    TickRecord record{.check = std::uint32_t(random.next())};
    for (int left = number(0, 3); left > 0; --left) {
      record.commands.push_back({one_of(command_codes), seat(), one_of(team_codes), identity(),
                                 place(4096),
                                 Emote(GetParam() == 1 ? 0 : number(0, emote_count - 1))});
    }
    for (int left = number(0, max_seats); left > 0; --left) record.inputs.push_back(input());
    for (int left = GetParam() == 1 ? 0 : number(0, max_walkers); left > 0; --left) {
      record.walker_inputs.push_back({Buttons(number(0, 31)), one_of(gait_codes), truth_value()});
    }
    TickRecord writer_before{.inputs = {input(), input()}};
    TickRecord reader_before = writer_before;
    BitWriter out;
    ReplayHeader written_header = header;
    TickRecord written_record = record;
    fields(Wire{out, GetParam()}, written_header);
    tick_fields(Wire{out, GetParam()}, written_record, writer_before);

    BitReader in(out.written());
    ReplayHeader read_header{GetParam()};
    TickRecord read_record;
    fields(Wire{in, GetParam()}, read_header);
    tick_fields(Wire{in, GetParam()}, read_record, reader_before);
    ASSERT_TRUE(read_header == header);
    ASSERT_TRUE(read_record == record);
  }
}

INSTANTIATE_TEST_SUITE_P(Version, RoundTrip, testing::Range(oldest_version, newest_version + 1),
                         testing::PrintToStringParamName());

}  // namespace
}  // namespace rb::protocol
