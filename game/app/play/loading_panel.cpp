#include "game/app/play/loading_panel.h"

#include <cmath>

#include "game/app/ui/widgets.h"

namespace rb::app {

bool loading_panel(Context& context, std::string_view heading, const client::Status& status,
                   const std::string& server) {
  Box area = panel(context.ui, heading, {520, 220});
  const bool downloading = status.connection == client::ConnectionState::downloading;
  Painter& paint = context.ui.paint();
  paint.text(left_of(cut_top(area, 30, 8)),
             downloading                ? "Downloading " + status.map_title
             : status.map_title.empty() ? server
                                        : status.map_title,
             {type::body, ink::dim, Align::left, area.size().x});
  Box bar = cut_top(area, 10);
  paint.slab(bar, ink::edge);
  const float share = downloading ? float(status.downloaded_bytes) / float(status.download_bytes)
                                  : float(std::fmod(context.now, 1));
  paint.slab(cut_left(bar, bar.size().x * saturate(share)), ink::ember);
  Box strip = cut_bottom(area, 40);
  return push_button(context.ui, cut_right(strip, 140), "Cancel") || context.ui.backed();
}

}  // namespace rb::app
