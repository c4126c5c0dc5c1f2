#include "game/app/play/results_choices.h"

#include <SDL.h>

#include "tests/game/app/hud_picture.h"

namespace rb::app {
namespace {

class ResultsCards : public HudPicture {
 protected:
  void frame() {
    draw([&] { choice = results_cards(ui, box, vote, choice); });
  }
  void send(SDL_Event event) {
    devices.begin_frame();
    devices.handle(event);
    gui.handle(event);
    frame();
    devices.begin_frame();
    frame();
  }
  void press(SDL_Scancode key) {
    for (const bool down : {true, false}) {
      send({.key = {.type = Uint32(down ? SDL_KEYDOWN : SDL_KEYUP),
                    .state = Uint8(down),
                    .keysym = {key, SDL_GetKeyFromScancode(key)}}});
    }
  }

  Box box = box_at({40, 422}, {880, 112});
  protocol::NextMatchVote vote{
      .open = true,
      .options = {{"Foundry", true, 1}, {"Shrine"}, {std::string(96, 'W'), false, 2}, {"Skyway"}},
      .leading = 2,
      .ready = 3,
      .needed = 4};
  protocol::NextMatchChoice choice;
};

TEST_F(ResultsCards, StartOnReadyWhichTogglesAndAVoteMakesThePlayerReady) {
  frame();
  press(SDL_SCANCODE_SPACE);
  EXPECT_EQ(choice, (protocol::NextMatchChoice{protocol::no_option, true}));
  press(SDL_SCANCODE_SPACE);
  EXPECT_FALSE(choice.ready);
  press(SDL_SCANCODE_LEFT);
  press(SDL_SCANCODE_LEFT);
  press(SDL_SCANCODE_RETURN);
  EXPECT_EQ(choice, (protocol::NextMatchChoice{2, true}));

  // Where the host allows no votes, only the last card is left.
  vote.options.clear();
  choice = {};
  frame();
  press(SDL_SCANCODE_LEFT);
  press(SDL_SCANCODE_RETURN);
  EXPECT_EQ(choice, (protocol::NextMatchChoice{protocol::no_option, true}));
}

}  // namespace
}  // namespace rb::app
