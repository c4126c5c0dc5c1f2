#include "bots/brain/chat_parser.h"

#include <gtest/gtest.h>

#include <array>
#include <string>

namespace rb::brain {
namespace {

constexpr auto listeners = std::to_array<ChatListener>(
    {{"Heron", true}, {"Early Bird", true}, {"Heron 2", true}, {"Moth", false}});

/// A letter for each listener: its order's initial, x for dismissed, n for only named, or a dot.
std::string heard(std::string_view text) {
  std::string letters;
  for (const ChatMeaning& meaning : parse_chat(text, listeners)) {
    letters += meaning.order       ? "adf"[int(*meaning.order)]
               : meaning.dismissed ? 'x'
               : meaning.named     ? 'n'
                                   : '.';
  }
  return letters;
}

TEST(ChatParser, AnOrderWithNoNameIsForEveryTeamMateHoweverItIsTyped) {
  for (const char* text : {"attack", "ATTACK!!!", " all atk ", "get the flag", "go go go, attack",
                           "I'll defend, you attack", "don’t defend, attack", "attack🔥"}) {
    EXPECT_EQ(heard(text), "aaa.") << text;
  }
  for (const char* text :
       {"Defend.", "def pls", "can someone guard our flag?", "I need you to defend"}) {
    EXPECT_EQ(heard(text), "ddd.") << text;
  }
  for (const char* text :
       {"follow me", "Follow\u00A0me", "cover me!", "everyone on me", "protect me"}) {
    EXPECT_EQ(heard(text), "fff.") << text;
  }
}

TEST(ChatParser, AnOrderBesideANameIsForThatTeamMateAlone) {
  for (const char* text : {"Heron, defend", "@heron defend", "defend, HERON!", "heron: def",
                           "Heron don't attack, defend"}) {
    EXPECT_EQ(heard(text), "d...") << text;
  }
  EXPECT_EQ(heard("heron 2 follow me"), "..f.");
  EXPECT_EQ(heard("earlybird and Heron, attack"), "aa..");
  EXPECT_EQ(heard("heron attack early bird defend"), "ad..");
  EXPECT_EQ(heard("Heron defend, everyone else attack"), "daa.");
}

TEST(ChatParser, AnEnemyTakesNoOrderAndAPlayerWhoIsOnlyMentionedIsNotAddressed) {
  EXPECT_EQ(heard("Moth, attack"), "...n");
  EXPECT_EQ(heard("attack Moth"), "aaan");
  EXPECT_EQ(heard("Moth has our flag, defend!"), "dddn");
  EXPECT_EQ(heard("Heron is down, attack"), "aaa.");
}

TEST(ChatParser, RemarksAreNotOrdersAndPartsOfWordsAreNotNames) {
  for (const char* text : {"nice attack", "we're under attack", "I will defend", "im defending",
                           "mother", "definitely", "", "?!", "\xFF\xC2"}) {
    EXPECT_EQ(heard(text), "....") << text;
  }
  EXPECT_EQ(heard("Heron's good"), "n...");
}

TEST(ChatParser, AnOrderCanBeTakenBack) {
  EXPECT_EQ(heard("at ease"), "xxx.");
  EXPECT_EQ(heard("Heron stop following me"), "x...");
  EXPECT_EQ(heard("don't follow me"), "xxx.");
}

}  // namespace
}  // namespace rb::brain
