// What bots wear, and the gestures that they make.
#include <gmock/gmock.h>

#include <set>

#include "server/match/bot_looks.h"
#include "tests/server/match/scenario.h"
#include "tests/support/paths.h"

namespace rb {
namespace {

using brain::EmoteCause;
using test::Scenario;

/// Two rooms with no way between them.
const tool::CrawledMap& split_room() {
  static const tool::CrawledMap crawled = tool::crawl_for_matches(
      "", test::drawn_map({"##############################", "#             #              #",
                           "#             #              #", "#             #              #",
                           "#  s       s  #       s      #", "##############################"}));
  return crawled;
}

std::vector<Event> bots_emotes(server::Match& match, double seconds) {
  std::vector<Event> emotes;
  tool::play_ticks(match, to_ticks(seconds), [&] {
    for (const Event& event : match.world().events()) {
      if (event.kind == EventKind::emote && match.bot(event.actor) != nullptr)
        emotes.push_back(event);
    }
    return true;
  });
  return emotes;
}

/// A bot that emotes at every chance, and with another emote for each cause.
std::shared_ptr<const brain::Roster> roster_with_mime(const std::string& emotes) {
  const test::ScratchFolder folder;
  folder.write("mime.toml", "chattiness = 1\n[emotes]\n" + emotes);
  return std::make_shared<const brain::Roster>(folder.path());
}

TEST(BotLooks, EveryShippedCharacterHasAHelmetAndVoiceOfItsOwn) {
  const brain::Roster roster;
  std::set<int> helmets;
  std::set<int> voices;
  for (const brain::Character& character : roster.characters()) {
    EXPECT_THAT(server::unknown_looks(character), testing::IsEmpty());
    const Scenario scene(split_room(), {character.id}, {3, 5}, {22, 5}, 1);
    helmets.insert(scene.bot().identity.outfit.helmet);
    voices.insert(scene.bot().identity.outfit.voice);
  }
  EXPECT_EQ(helmets.size(), roster.characters().size());
  EXPECT_EQ(voices.size(), roster.characters().size());
}

TEST(BotLooks, AnUnknownWordIsReportedAndTheCharacterStillPlays) {
  const test::ScratchFolder folder;
  const brain::Character character = brain::read_character(
      folder.write("odd.toml", "helmet = 'halo'\nvisor = 'Slit'\n[emotes]\nwon = 'dance'"));
  EXPECT_EQ(server::identity_of(character, "Odd").outfit, (Outfit{0, int(Visor::slit), 0, 0}));
  EXPECT_EQ(server::emote_of(character, EmoteCause::won), std::nullopt);
  EXPECT_THAT(server::unknown_looks(character),
              testing::ElementsAre(testing::HasSubstr("'halo'"), testing::HasSubstr("'dance'")));
}

TEST(BotEmotes, AWaveIsAnsweredInCharacterButOnlyWhenItIsSeen) {
  for (const bool in_sight : {true, false}) {
    Scenario scene(split_room(), test::unarmed("chaser"), {3, 5}, {in_sight ? 11.0F : 17.0F, 5}, 1);
    scene.play(30);
    scene.match.apply({.kind = Command::Kind::emote, .seat = Scenario::human_seat});
    const std::vector<Event> emotes = bots_emotes(scene.match, 2);
    ASSERT_EQ(emotes.size(), int(in_sight));
    for (const Event& event : emotes) EXPECT_EQ(Emote(event.amount), Emote::angry);
  }
}

TEST(BotEmotes, FollowAFragOnlyNowAndThenAndAWinAlways) {
  server::Match match = tool::start_match(split_room(), {{.score_limit = 3}, 1, {{"mime", 5}}},
                                          roster_with_mime("frag = 'taunt'\nwon = 'heart'"));
  match.add_human({"Target"});
  match.apply({.kind = Command::Kind::place, .seat = 0, .position = {3, 5}});
  match.apply({.kind = Command::Kind::place, .seat = 1, .position = {11, 5}});
  const std::vector<Event> emotes = bots_emotes(match, 22);
  ASSERT_EQ(match.world().state().winner, 0);
  EXPECT_THAT(emotes, testing::ElementsAre(testing::Field(&Event::amount, int(Emote::taunt)),
                                           testing::Field(&Event::amount, int(Emote::heart))));
}

TEST(BotEmotes, FollowANarrowEscapeOnceTheEnemyIsOutOfSight) {
  server::Match match =
      tool::start_match(split_room(), {{}, 1, {}}, roster_with_mime("escape = 'question'"));
  match.add_bot({"mime", 1, Team::none, {.shooting = false}});
  match.add_human({"Hunter"});
  match.apply({.kind = Command::Kind::place, .seat = 0, .position = {3, 5}});
  match.apply({.kind = Command::Kind::place, .seat = 1, .position = {7, 5}});
  const std::vector<Player>& players = match.world().state().players;
  for (int tick = 0; tick < to_ticks(60) && players[0].vitals.health > 25; ++tick) {
    match.submit(1, {Buttons(tick % 30 == 0 ? button::fire : 0),
                     aim_along(players[0].body.position - players[1].body.position)});
    match.tick();
  }
  match.submit(1, {});
  ASSERT_TRUE(players[0].alive && players[0].vitals.health <= 25);
  EXPECT_THAT(bots_emotes(match, 3), testing::IsEmpty());
  match.apply({.kind = Command::Kind::place, .seat = 1, .position = {22, 5}});
  EXPECT_THAT(bots_emotes(match, 4),
              testing::ElementsAre(testing::Field(&Event::amount, int(Emote::question))));
}

TEST(BotEmotes, ChangeNothingInAMatch) {
  const auto play = [](const std::string& emotes) {
    server::Match match = tool::start_match(split_room(), {{}, 3, {{"mime", 5}, {"mime", 2}}},
                                            roster_with_mime(emotes));
    for (const Seat seat : {0, 1})
      match.apply({.kind = Command::Kind::place, .seat = seat, .position = {3 + 8.0F * seat, 5}});
    const std::size_t made = bots_emotes(match, 12).size();
    return std::pair(made, state_hash(match.world().state()));
  };
  const auto showy = play("");
  const auto still = play("frag = 'none'\nescape = 'none'");
  EXPECT_GT(showy.first, 0);
  EXPECT_EQ(still.first, 0);
  EXPECT_EQ(showy.second, still.second);
}

}  // namespace
}  // namespace rb
