#include <fmt/ranges.h>

#include "engine/core/system.h"
#include "engine/core/text.h"
#include "game/app/menus/menus.h"
#include "game/app/menus/server_name_cell.h"
#include "game/app/ui/widgets.h"

namespace rb::app {
namespace {

using client::ServerColumn;

constexpr std::array<std::string_view, 6> join_tabs{"All",        "LAN",    "Internet",
                                                    "Favourites", "Recent", "Filters"};
constexpr int filters_tab = 5;
constexpr std::array<std::pair<std::string_view, float>, 6> server_columns{{{"Server", 0.4F},
                                                                            {"Map", 0.18F},
                                                                            {"Mode", 0.14F},
                                                                            {"Humans", 0.11F},
                                                                            {"Bots", 0.08F},
                                                                            {"Ping", 0.09F}}};

class JoinMenu final : public Menu {
 public:
  explicit JoinMenu(Context& context)
      : browser_(context.browser),
        masters_(fmt::format("{}", fmt::join(browser_.bookmarks().masters, " "))) {
    browser_.open(context.now);
  }
  ~JoinMenu() override { browser_.close(); }

  std::string_view name() const override { return "join"; }

  void show(Context& context) override {
    Ui& ui = context.ui;
    browser_.update(context.now);
    Box area = panel(ui, "Join a match", {980, 600});
    tabs(ui, cut_top(area, 32, 12), tab_, join_tabs);
    Box rest;
    context.requests.back = footer(ui, area, rest);
    if (push_button(ui, cut_left(rest, 150, 14), "Refresh")) browser_.open(context.now);
    quick_joining_ |= push_button(ui, cut_right(rest, 200), "Quick Join", Emphasis::primary);
    if (quick_joining_ && !browser_.searching()) join_best(context);

    Box direct = cut_bottom(area, row_height, 6);
    std::string& address = context.settings.join_address;
    const bool clicked = push_button(ui, cut_right(direct, 150, 14), "Connect");
    const Typing typing =
        text_field(ui, direct, "Address", address, {limits::address_bytes, "A link, or HOST:PORT"});
    if (clicked || typing == Typing::entered) join(context, {address});
    if (!browser_.problems().empty() && !in_browser()) {
      ui.paint().text(left_of(cut_bottom(area, 22)), browser_.problems().back(),
                      {type::small, ink::bad, Align::left, area.size().x});
    }
    tab_ == filters_tab ? show_filters(context, area) : show_servers(context, area);
  }

 private:
  void join_best(Context& context) {
    quick_joining_ = false;
    if (const auto best = client::quick_join(browser_.rows())) {
      join(context, {best->address});
    } else {
      context.requests.open = notice_menu("Nobody about",
                                          "No open server was found. Quick Play starts a match "
                                          "against bots, and Host opens one to your friends.");
    }
  }

  void show_filters(Context& context, Box area) {
    Ui& ui = context.ui;
    Box list = ui.begin_scroll("filters", area);
    text_field(ui, next_row(list), "Name or map", filter_.text, {64, "Any"});
    std::vector<std::string> modes = mode_titles();
    modes.insert(modes.begin(), "Any");
    choice(ui, next_row(list), "Mode", mode_, modes);
    filter_.mode = mode_ == 0 ? std::nullopt : std::optional(Mode(mode_ - 1));
    slider(ui, next_row(list), "Highest ping", filter_.max_ping_ms, {0, 400}, 25, " ms", "Any");
    toggle(ui, next_row(list), "Hide those with no humans", filter_.hide_empty);
    toggle(ui, next_row(list), "Hide full ones", filter_.hide_full);
    toggle(ui, next_row(list), "Hide those with a password", filter_.hide_passworded);
    if (choice_of(ui, next_row(list), "Sort by", order_.column,
                  {"Name", "Map", "Mode", "Humans", "Bots", "Ping"}))
      sort_by(order_.column);
    const Typing typing = text_field(ui, next_row(list), "Master servers", masters_,
                                     {600, "None; separate them with spaces"});
    if (typing == Typing::entered || typing == Typing::left) {
      std::vector<std::string> masters;
      for (const std::string_view word : split(masters_, ' ')) {
        if (!word.empty()) masters.emplace_back(word);
      }
      browser_.set_masters(std::move(masters));
      browser_.open(context.now);
    }
    ui.end_scroll(list.min.y);
  }

  void sort_by(ServerColumn column) {
    order_ = {column, column == ServerColumn::humans || column == ServerColumn::bots};
  }

  void show_headings(Ui& ui, Box box) {
    const float width = box.size().x;
    for (int i = 0; i < int(server_columns.size()); ++i) {
      const auto& [title, share] = server_columns[i];
      const Box cell = cut_left(box, width * share);
      const bool sorted = order_.column == ServerColumn(i);
      if (ui.item(fmt::format("sort {}", title), cell, {.mouse_only = true}).clicked) {
        sorted ? void(order_.descending = !order_.descending) : sort_by(ServerColumn(i));
      }
      const float used =
          ui.paint().text(left_of(cell), title, {type::tiny, sorted ? ink::ember : ink::faint});
      if (sorted)
        ui.paint().arrow(left_of(cell, used + 9), {0, order_.descending ? 4.0F : -4.0F},
                         ink::ember);
    }
  }

  void show_server(Context& context, Box box, const client::ServerRow& server) {
    Ui& ui = context.ui;
    const Item item = ui.item("server " + server.address, box);
    ui.paint().slab(box, blend(ink::row, ink::ember.faded(0.3F), item.glow));
    const Box star = cut_left(box, 36);
    if ((item.clicked && star.contains(ui.pointer())) ||
        (item.focused && ui.take(MenuCommand::extra))) {
      browser_.set_favourite(server.address, !server.favourite);
    } else if (item.activated) {
      join(context, {server.address});
    }
    ui.paint().star(star.centre(), 9, server.favourite ? ink::gold : ink::edge);
    std::array<std::string, 5> cells{in_browser() ? "" : "no answer"};
    if (server.answered) {
      cells = {server.map, capitals(mode_name(server.mode)) + (server.instagib ? " instagib" : ""),
               fmt::format("{} / {}", server.humans, server.max_players),
               std::to_string(server.bots), std::to_string(server.ping_ms)};
    }
    const float width = box.size().x;
    draw_server_name(ui.paint(), cut_left(box, width * server_columns[0].second), server);
    for (std::size_t i = 0; i < cells.size(); ++i) {
      const Box cell = cut_left(box, width * server_columns[i + 1].second);
      const bool humans = ServerColumn(i + 1) == ServerColumn::humans;
      ui.paint().text(left_of(cell), cells[i],
                      {type::body, humans ? ink::text : ink::dim, Align::left, cell.size().x - 8});
    }
  }

  void show_servers(Context& context, Box area) {
    Ui& ui = context.ui;
    filter_.source = client::ServerSource(tab_);
    const std::vector<client::ServerRow> servers =
        client::arrange(browser_.rows(), filter_, order_);
    Box headings = cut_top(area, 22, 2);
    cut_left(headings, 36);
    show_headings(ui, headings);
    if (servers.empty()) {
      const bool no_master =
          filter_.source == client::ServerSource::master && browser_.bookmarks().masters.empty();
      ui.paint().text(area.centre(),
                      in_browser()           ? "Paste the link that a host has sent you below."
                      : browser_.searching() ? "Searching..."
                      : no_master
                          ? "Name a master server under Filters to list servers on the internet."
                          : "No servers found.",
                      {type::body, ink::faint, Align::centre});
    }
    Box list = ui.begin_scroll("servers", area);
    for (const client::ServerRow& server : servers) {
      const Box box = cut_top(list, 32, 3);
      if (overlap(box, area.grown(80))) show_server(context, box, server);
    }
    ui.end_scroll(list.min.y);
  }

  client::Browser& browser_;
  std::string masters_;
  int tab_ = 0;
  int mode_ = 0;
  client::ServerFilter filter_;
  client::ServerOrder order_;
  bool quick_joining_ = false;
};

}  // namespace

std::unique_ptr<Menu> join_menu(Context& context) { return std::make_unique<JoinMenu>(context); }

}  // namespace rb::app
