#include "engine/core/version.h"
#include "game/app/menus/menus.h"
#include "game/app/play/match_screen.h"
#include "game/app/ui/widgets.h"

namespace rb::app {
namespace {

class MainMenu final : public Menu {
 public:
  std::string_view name() const override { return "main"; }

  void show(Context& context) override {
    Ui& ui = context.ui;
    Painter& paint = ui.paint();
    const Box canvas = paint.canvas();
    paint.fade_across({canvas.min, {620, canvas.max.y}}, ink::night.faded(0.88F),
                      ink::night.faded(0));
    Box area = box_at({64, canvas.centre().y - 250}, {300, 500});
    const Box head = cut_top(area, 110, 26);
    context.hud().icon(view::Art::logo, box_at(head.min - Vec2{14, 0}, {104, 104}));
    const Type logo = type::huge.scaled(0.72F);
    paint.text(left_of(head, 94), "ROPE", {logo, ink::text, Align::left, 600, true});
    paint.text(left_of(head, 94 + paint.width("ROPE", logo)), "BURN",
               {logo, ink::ember, Align::left, 600, true});
    paint.text(left_of(head, 98) + Vec2{0, 44}, "Run. Jump. Swing. Shoot.",
               {type::strong, ink::gold});

    if (push_button(ui, cut_top(area, 60, 14), "Quick Play", Emphasis::primary)) {
      start(context,
            [&] { return std::make_unique<MatchScreen>(context, MatchSetup{}, std::nullopt); });
    }
    const auto entry = [&](std::string_view title) {
      return push_button(ui, cut_top(area, 40, 8), title);
    };
    if (entry("Custom Match")) context.requests.open = setup_menu(false);
    if (entry("Host")) context.requests.open = setup_menu(true);
    if (entry("Join")) context.requests.open = join_menu(context);
    if (entry("Replays")) context.requests.open = replays_menu();
    if (entry("Settings")) context.requests.open = settings_menu();
    if (entry("Quit")) context.exit_status = 0;
    if (ui.take(MenuCommand::menu) || ui.take(MenuCommand::back)) ui.set_focus("Quit");
    paint.text(canvas.max - Vec2{16, 16}, version(),
               {type::tiny, ink::dim, Align::right, 200, true});
  }
};

}  // namespace

std::unique_ptr<Menu> main_menu() { return std::make_unique<MainMenu>(); }

}  // namespace rb::app
