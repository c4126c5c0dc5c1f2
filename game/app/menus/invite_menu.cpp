// What a host gives to friends: links and addresses, for the LAN and for the internet.
#include <SDL.h>

#include "game/app/menus/menus.h"
#include "game/app/play/invitation.h"
#include "game/app/ui/widgets.h"

namespace rb::app {
namespace {

constexpr double copied_seconds = 2;

class InviteMenu final : public Menu {
 public:
  explicit InviteMenu(Invitation& invitation) : invitation_(invitation) {}

  std::string_view name() const override { return "invite"; }

  void show(Context& context) override {
    Ui& ui = context.ui;
    Box area = panel(ui, "Invite friends", {760, 500});
    Box strip = cut_bottom(area, 40, 8);
    context.requests.resume =
        push_button(ui, cut_right(strip, 180), "Play", Emphasis::primary) || ui.backed();
    show_heading(ui, area, "On your network");
    show_ways_in(context, area, "lan", invitation_.lan_host());
    show_heading(ui, area, "Over the internet");
    show_internet(context, area);
  }

 private:
  static void show_heading(Ui& ui, Box& area, std::string_view text) {
    ui.paint().text(left_of(cut_top(area, 32, 2)), text, {type::strong, ink::gold});
  }

  void show_copyable(Context& context, Box box, const std::string& id, std::string_view label,
                     const std::string& text) {
    Painter& paint = context.ui.paint();
    const Item item = context.ui.item(id, box);
    paint.slab(box, blend(ink::row, ink::ember.faded(0.3F), item.glow));
    if (item.activated && SDL_SetClipboardText(text.c_str()) == 0) {
      copied_ = id;
      copied_until_ = context.now + copied_seconds;
    }
    const bool copied = copied_ == id && context.now < copied_until_;
    const Box button = cut_right(box, 110).grown(-4);
    paint.fill(button, copied ? ink::good.faded(0.3F) : ink::edge, 6);
    paint.text(button.centre(), copied ? "Copied" : "Copy",
               {type::strong, ink::text, Align::centre});
    paint.text(left_of(box, 18), label, {type::body, ink::dim});
    paint.text(left_of(box, 210), text, {type::strong, ink::text, Align::left, box.size().x - 220});
  }

  void show_ways_in(Context& context, Box& area, const std::string& where, net::Host host) {
    if (const std::string link = invitation_.page_link(host); !link.empty()) {
      show_copyable(context, next_row(area), where + " link", "In a browser", link);
    } else {
      context.ui.paint().text(left_of(next_row(area), 18),
                              "This copy has no game for browsers, so friends need it installed.",
                              {type::body, ink::dim});
    }
    show_copyable(context, next_row(area), where + " address", "In the installed game",
                  invitation_.game_link(host));
  }

  void show_internet(Context& context, Box& area) {
    using State = net::PortMapping::Status::State;
    Ui& ui = context.ui;
    const std::optional<net::PortMapping::Status> status = invitation_.router_status();
    if (status && status->internet_host != net::any_host)
      show_ways_in(context, area, "internet", status->internet_host);
    if (!status) {
      if (push_button(ui, cut_top(area, 40, 8), "Open the ports on my router"))
        invitation_.open_router_ports();
      ui.paint().paragraph(area,
                           "This asks your router, by UPnP, to let anybody on the internet reach "
                           "this match until you leave it. " +
                               invitation_.forwarding_advice("Or do it yourself: forward"),
                           {type::small, ink::dim});
    } else if (status->state == State::asking) {
      ui.paint().text(left_of(next_row(area), 18), "Asking the router...", {type::body, ink::dim});
    } else if (status->state == State::open) {
      if (push_button(ui, cut_top(area, 40, 8), "Close the ports"))
        invitation_.close_router_ports();
    } else {
      Box problem = cut_top(area, 58);
      ui.paint().paragraph(problem,
                           status->problem + " " + invitation_.forwarding_advice("Forward"),
                           {type::small, ink::bad});
      if (push_button(ui, cut_top(area, 32), "Try again")) invitation_.open_router_ports();
    }
  }

  Invitation& invitation_;
  std::string copied_;
  double copied_until_ = 0;
};

}  // namespace

std::unique_ptr<Menu> invite_menu(Invitation& invitation) {
  return std::make_unique<InviteMenu>(invitation);
}

}  // namespace rb::app
