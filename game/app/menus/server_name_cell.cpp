#include "game/app/menus/server_name_cell.h"

#include "game/app/menus/menus.h"
#include "game/app/ui/widgets.h"

namespace rb::app {

std::string_view server_remark(const client::ServerRow& server) {
  if (!server.answered) return "";
  if (!server.compatible) return server.incompatibility;
  if (server.full()) return "full";
  return server.passworded ? "password" : "";
}

void draw_server_name(Painter& paint, Box cell, const client::ServerRow& server) {
  cut_right(cell, 12);
  if (server.passworded) draw_lock(paint, cut_right(cell, 14, 6).centre(), ink::gold);
  const Colour colour = server.compatible ? ink::gold : ink::bad;
  cut_right(cell,
            paint.text(right_of(cell), server_remark(server), {type::small, colour, Align::right}),
            8);
  paint.text(left_of(cell), server.name.empty() ? server.address : server.name,
             {type::body, server.answered ? ink::text : ink::dim, Align::left, cell.size().x});
}

}  // namespace rb::app
