#include "engine/core/system.h"
#include "engine/core/version.h"
#include "engine/net/crypto.h"
#include "engine/platform/window_system.h"
#include "game/app/menus/menus.h"
#include "game/app/play/match_screen.h"
#include "game/app/play/quick_play.h"
#include "game/app/ui/widgets.h"

namespace rb::app {
namespace {

/// Shows who is on the couch, or how to join it, in the bottom right corner.
void draw_couch(Context& context) {
  Painter& paint = context.ui.paint();
  const std::vector<int> players = context.couch.players();
  constexpr Vec2 card{112, 132};
  const Vec2 corner = paint.canvas().max - Vec2{16, 40};
  if (context.devices.has_spare_pad() && players.size() < max_local_players) {
    constexpr std::string_view offer = "Press Start on a spare gamepad to join";
    const Vec2 size{paint.width(offer, type::strong) + 28, 32};
    const Box bar = box_at(corner - size - Vec2{0, players.size() > 1 ? card.y + 8 : 0}, size);
    paint.fill(bar, ink::panel, 8);
    paint.text(bar.centre(), offer, {type::strong, ink::gold, Align::centre});
  }
  if (players.size() < 2) return;
  Box box = box_at(corner - Vec2{(card.x + 8) * float(players.size()) - 8, card.y}, card);
  for (const int player : players) {
    const Identity& identity = context.settings.identity(player);
    const Painter::Fade fade(paint, context.couch.member(player)->unplugged ? 0.4F : 1);
    paint.fill(box, ink::panel, 8);
    paint.outline(box, player_mark(player), 8, 2);
    context.hud().portrait({box.centre().x - 6, box.max.y - 30}, 72,
                           view::colours_of({.identity = identity}), identity.outfit);
    paint.text({box.centre().x, box.max.y - 15}, identity.name,
               {type::label, player_mark(player), Align::centre, card.x - 12});
    box = box.moved({card.x + 8, 0});
  }
}

class MainMenu final : public Menu {
 public:
  std::string_view name() const override { return "main"; }

  void show(Context& context) override {
    Ui& ui = context.ui;
    Painter& paint = ui.paint();
    const Box canvas = paint.canvas();
    paint.fade_across({canvas.min, {620, canvas.max.y}}, ink::night.faded(0.88F),
                      ink::night.faded(0));
    Box area = box_at({64, canvas.centre().y - 230}, {330, 460});
    const Box head = cut_top(area, 110, 26);
    context.hud().icon(view::Art::logo, box_at(head.min - Vec2{14, 0}, {104, 104}));
    const Type logo = type::huge.scaled(0.72F);
    paint.text(left_of(head, 94), "ROPE", {logo, ink::text, Align::left, 600, true});
    paint.text(left_of(head, 94 + paint.width("ROPE", logo)), "BURN",
               {logo, ink::ember, Align::left, 600, true});
    paint.text(left_of(head, 98) + Vec2{0, 44}, "Run. Jump. Swing. Shoot.",
               {type::strong, ink::gold});

    if (push_button(ui, cut_top(area, 60, 14), "Quick Play", Emphasis::primary)) {
      const MatchSetup setup =
          quick_play_setup(MapCatalog({}), context.profile.profile(), net::random_number());
      start(context, [&] { return std::make_unique<MatchScreen>(context, setup, std::nullopt); });
    }
    const auto entry = [&](std::string_view title) {
      return push_button(ui, cut_top(area, 40, 8), title);
    };
    Box right_half;
    const auto left = [&](std::string_view title) {
      right_half = cut_top(area, 40, 8);
      return push_button(ui, cut_left(right_half, right_half.size().x / 2 - 5, 10), title);
    };
    const auto right = [&](std::string_view title) { return push_button(ui, right_half, title); };
    if (left("Ladder")) context.requests.open = ladder_menu(context);
    if (right("Race")) context.requests.open = course_menu(context);
    if (entry("Custom Match")) context.requests.open = setup_menu(false);
    if (left("Host")) {
      context.requests.open =
          in_browser() ? notice_menu("Hosting needs the installed game",
                                     "A browser cannot take connections. Host from the game for "
                                     "Linux or Windows, and it gives you a link for your friends.")
                       : setup_menu(true);
    }
    if (right("Join")) context.requests.open = join_menu(context);
    if (left("Profile")) context.requests.open = profile_menu(context);
    if (right("Replays")) context.requests.open = replays_menu();
    if (left("Settings")) context.requests.open = settings_menu();
    if (in_browser() && right("Full Screen")) platform::toggle_page_fullscreen();
    if (!in_browser() && right("Quit")) context.exit_status = 0;
    if (ui.commanding_player() > 0 && ui.take(MenuCommand::menu))
      context.requests.open = player_menu(ui.commanding_player());
    if (!in_browser() && (ui.take(MenuCommand::menu) || ui.take(MenuCommand::back)))
      ui.set_focus("Quit");
    draw_couch(context);
    paint.text(canvas.max - Vec2{16, 16}, version(),
               {type::tiny, ink::dim, Align::right, 200, true});
  }
};

}  // namespace

std::unique_ptr<Menu> main_menu() { return std::make_unique<MainMenu>(); }

}  // namespace rb::app
