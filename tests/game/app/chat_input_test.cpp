#include "game/app/play/chat_input.h"

#include <gtest/gtest.h>

namespace rb::app {
namespace {

using Kind = ChatInput::Kind;

TEST(ChatInput, ALoginIsUnderstoodInAnyCaseAndSpacing) {
  for (const char* line : {"/login Se cret", "/Login Se cret", "/LOGIN Se cret", " /login Se cret ",
                           "/login   Se cret", "/login\tSe cret", "/ login Se cret",
                           "//login Se cret", "\u00A0/login Se cret", "\uFF0Flogin Se cret"}) {
    EXPECT_EQ(parse_chat_input(line), (ChatInput{Kind::login, "Se cret"})) << line;
    EXPECT_TRUE(holds_password(line)) << line;
  }
}

TEST(ChatInput, ANearMissIsNeitherSentNorShown) {
  for (const char* line :
       {"/logn secret",        "/lgoin secret",        "/Loginn secret",     "/logon secret",
        "/log in secret",      "/loginsecret",         "/login=secret",      "/login\u3000secret",
        "login secret",        "LOGIN my secret",      "ogin secret",        "\\login secret",
        "\\logn secret",       ".login secret",        "?Login secret",      "7login secret",
        "t/login secret",      "t/logn secret",        "gg /Login secret",   "\u3000/login secret",
        "/admin login secret", "/admin /login secret", "/vote /login secret"}) {
    EXPECT_EQ(parse_chat_input(line), ChatInput{Kind::mistyped_login}) << line;
    EXPECT_TRUE(holds_password(line)) << line;
  }
}

TEST(ChatInput, NoPartOfAnUnknownCommandIsKept) {
  for (const char* line : {"/rcon secret", "/password secret", "/secret", "/l secret", "/"})
    EXPECT_EQ(parse_chat_input(line), ChatInput{Kind::unknown_command}) << line;
}

TEST(ChatInput, TheLineIsHiddenFromThePasswordsFirstLetter) {
  const std::string line = "/login s";
  for (std::size_t typed = 0; typed <= line.size(); ++typed)
    EXPECT_EQ(holds_password(line.substr(0, typed)), typed == line.size()) << typed;
}

TEST(ChatInput, MessagesAndCommandsPassAsTyped) {
  for (const char* line : {"going left", "long shot", "logic wins", "login", "try /login",
                           "my login is broken", "red/blue?", "\\o/ yes", "привет"}) {
    EXPECT_EQ(parse_chat_input(line), (ChatInput{Kind::message, line}));
    EXPECT_FALSE(holds_password(line)) << line;
  }
  EXPECT_EQ(parse_chat_input(" /Vote kick Ada"), (ChatInput{Kind::lobby_command, "Vote kick Ada"}));
  EXPECT_EQ(parse_chat_input("/maps"), (ChatInput{Kind::lobby_command, "maps"}));
  EXPECT_EQ(parse_chat_input("/ADMIN  say Hi"), (ChatInput{Kind::admin_command, "say Hi"}));
}

}  // namespace
}  // namespace rb::app
