// How the tables grow, what older versions get, and what a reader refuses.
#include <gmock/gmock.h>

#include "game/protocol/event_codec.h"
#include "game/protocol/fields.h"
#include "game/protocol/packing.h"
#include "game/protocol/queries.h"
#include "game/protocol/snapshot.h"
#include "tests/game/protocol/samples.h"
#include "tests/support/refusal.h"

namespace rb::protocol {
namespace {

using testing::HasSubstr;

/// Its order in C++ differs from that on the wire.
enum class Fruit : std::uint8_t { quince, apple, plum, pear };
constexpr EnumCodes<Fruit> fruit_codes(
    {{Fruit::apple, 1}, {Fruit::pear, 1}, {Fruit::quince, 2, Fruit::pear}, {Fruit::plum, 2}});

template <auto Rows>
constexpr bool compiles =
    requires { typename std::bool_constant<(EnumCodes<Fruit>(Rows()), true)>; };

TEST(Tables, OneThatLacksARowOrRepeatsOneDoesNotCompile) {
  using enum Fruit;
  using Row = EnumRow<Fruit>;
  constexpr auto whole = [] { return std::to_array<Row>({{apple}, {pear}, {plum}, {quince}}); };
  constexpr auto lacking = [] { return std::to_array<Row>({{quince}, {apple}, {plum}}); };
  constexpr auto repeating = [] { return std::to_array<Row>({{apple}, {pear}, {plum}, {plum}}); };
  constexpr auto inserting = [] {
    return std::to_array<Row>({{apple}, {pear, 2}, {plum}, {quince}});
  };
  EXPECT_TRUE(compiles<whole>);
  EXPECT_FALSE(compiles<lacking>);
  EXPECT_FALSE(compiles<repeating>);
  EXPECT_FALSE(compiles<inserting>);
}

TEST(Tables, ANewValueLeavesTheCodesAndWidthOfAnOlderVersionAlone) {
  EXPECT_EQ(fruit_codes.bits(1), 1);
  EXPECT_EQ(fruit_codes.bits(2), 2);
  EXPECT_EQ(fruit_codes.encode(Fruit::apple, 1), 0);
  EXPECT_EQ(fruit_codes.encode(Fruit::quince, 1), fruit_codes.encode(Fruit::pear, 1));
  EXPECT_EQ(fruit_codes.encode(Fruit::quince, 2), 2);
  EXPECT_THROW(fruit_codes.encode(Fruit::plum, 1), Error);
  Fruit fruit{};
  EXPECT_THROW(fruit_codes.decode(2, fruit, 1), Error);
}

TEST(Tables, ANewerFieldIsLeftOutAndKeepsItsDefault) {
  const auto rows = [](const auto& wire, std::array<int, 3>& values) {
    wire.field(1, Bits{4}, values[0]);
    wire.field(2, Range{0, 9}, values[1]);
    wire.field(1, Range{-5, 5}, values[2]);
    wire.field(2, Bits{2, 4}, values[0]);
  };
  for (const Version version : {1, 2}) {
    std::array sent{0b110101, 9, -5};
    std::array got{0, 7, 0};
    BitWriter out;
    rows(Wire{out, version}, sent);
    BitReader in(out.written());
    rows(Wire{in, version}, got);
    EXPECT_EQ(out.size_in_bits(), version == 1 ? 8 : 14);
    EXPECT_EQ(got, (version == 1 ? std::array{0b0101, 7, -5} : sent));
  }
}

TEST(Versions, AForfeitReachesVersionOneAsAFall) {
  const Map map = test::sample_map();
  for (const auto& [version, cause] : {std::pair{1, Cause::fall}, {2, Cause::forfeit}}) {
    BitWriter out;
    write_event(out, {.kind = EventKind::died, .cause = Cause::forfeit}, {map, version, 0});
    BitReader in(out.written());
    EXPECT_EQ(read_event(in, {map, version, 0}).cause, cause);
  }
}

TEST(Versions, TheNewestThatBothSpeakIsAgreed) {
  EXPECT_EQ(agree_version({.oldest = 1, .newest = 1}, 2), 1);
  EXPECT_EQ(agree_version({.oldest = 1, .newest = 2}, 1), 1);
  EXPECT_EQ(agree_version({.oldest = 1, .newest = 9}, 2), 2);
  EXPECT_EQ(agree_version({.oldest = 3, .newest = 9}, 2), std::nullopt);
  EXPECT_EQ(agree_version({.oldest = 0, .newest = 0}, 2), std::nullopt);
}

TEST(Versions, AQueryReplyTellsWhatIsNeededAndAReleasedOneImpliesIt) {
  Info info;
  const Requirements sent{2, 5, 0xFEDCBA9876543210};
  add_requirements(sent, info);
  EXPECT_EQ(requirements_in(parse_info(format_info(info))), sent);
  EXPECT_EQ(requirements_in(parse_info("\\protocol\\1\\version\\0.1.0")),
            (Requirements{1, 1, first_release_tuning}));
}

/// Why the sample state is refused once one of its cells holds `value`.
std::string refusal_of_cell(Record kind, int index, int cell, std::uint32_t value) {
  const Map map = test::sample_map();
  const WorldState state = test::sample_state(test::sample_tick);
  SnapshotState packed = pack(state, map, 1);
  pack_receiver(state, {test::sample_seat}, packed);
  packed.record(kind, index)[cell] = value;
  return test::refusal([&] { unpack(packed, test::sample_tick, map, test::sample_rules); });
}

TEST(Unpacking, RefusesWhatWouldBeUnsafeToSimulate) {
  const auto bits = [](float value) { return std::bit_cast<std::uint32_t>(value); };
  EXPECT_EQ(refusal_of_cell(Record::body, 0, 0, bits(50)), "accepted");
  EXPECT_THAT(refusal_of_cell(Record::body, 0, 0, bits(500)), HasSubstr("outside the map"));
  EXPECT_THAT(refusal_of_cell(Record::body, 0, 2, 0x7FC00000), HasSubstr("out of range"));
  EXPECT_THAT(refusal_of_cell(Record::body, 0, 11, 2), HasSubstr("not there"));
  EXPECT_THAT(refusal_of_cell(Record::body, 0, 14, 2), HasSubstr("out of range"));
  EXPECT_THAT(refusal_of_cell(Record::match, 0, 0, 7), HasSubstr("out of range"));
  EXPECT_THAT(refusal_of_cell(Record::player_state, 3, 0, 101), HasSubstr("out of range"));
}

TEST(Packing, StatisticsWaitUntilTheScoreChanges) {
  const Map map = test::sample_map();
  WorldState state = test::sample_state(test::sample_tick);
  const SnapshotState earlier = pack(state, map, newest_version);
  const auto shots_told = [&] {
    SnapshotState packed = pack(state, map, newest_version);
    hold_back_statistics(earlier, 3, packed);
    return unpack(packed, state.tick(), map, test::sample_rules).state.players[3].score.shots;
  };
  state.players[3].score.shots = 9;
  EXPECT_EQ(shots_told(), 0);
  ++state.players[3].score.captures;
  EXPECT_EQ(shots_told(), 9);
}

}  // namespace
}  // namespace rb::protocol
