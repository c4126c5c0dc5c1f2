#include "game/app/ui/ui.h"

#include <imgui.h>

#include <algorithm>
#include <utility>

#include "engine/core/text.h"
#include "engine/platform/gui.h"

namespace rb::app {
namespace {

constexpr float glow_seconds = 0.09F;
constexpr float scrollbar_width = 6;
constexpr float scrollbar_room = 14;
/// ImGui hands a text field the keyboard within this many frames of being asked to.
constexpr int focus_frames = 4;

ImVec2 pixels(Vec2 units, float scale) {
  return {std::round(units.x * scale), std::round(units.y * scale)};
}
ImVec4 colour_of(Colour colour) { return {colour.r, colour.g, colour.b, colour.a}; }

/// ImGui itself draws only carets, selections and scroll bars.
void set_theme(float scale) {
  ImGuiStyle& style = ImGui::GetStyle();
  style.WindowPadding = style.FramePadding = style.ItemSpacing = {0, 0};
  style.WindowBorderSize = style.ChildBorderSize = 0;
  style.ScrollbarSize = scrollbar_width * scale + 4;
  style.ScrollbarRounding = scrollbar_width * scale;
  style.Colors[ImGuiCol_Text] = colour_of(ink::text);
  style.Colors[ImGuiCol_TextSelectedBg] = colour_of(ink::ember.faded(0.45F));
  style.Colors[ImGuiCol_FrameBg] = style.Colors[ImGuiCol_NavHighlight] = {};
  style.Colors[ImGuiCol_ScrollbarBg] = {};
  style.Colors[ImGuiCol_ScrollbarGrab] = colour_of(ink::faint);
  style.Colors[ImGuiCol_ScrollbarGrabHovered] = colour_of(ink::dim);
  style.Colors[ImGuiCol_ScrollbarGrabActive] = colour_of(ink::ember);
}

/// How far it is from one box to another in a direction; negative when it does not lie that
/// way.
float distance_toward(const Box& from, const Box& to, Vec2 toward) {
  const Vec2 gap{std::max(to.min.x - from.max.x, from.min.x - to.max.x),
                 std::max(to.min.y - from.max.y, from.min.y - to.max.y)};
  const Vec2 offset = to.centre() - from.centre();
  const bool vertical = toward.y != 0;
  const float ahead = vertical ? gap.y : gap.x;
  const float aside = vertical ? gap.x : gap.y;
  if (dot(offset, toward) <= 0 || ahead < -2 || (!vertical && aside >= 0)) return -1;
  return 2 + ahead + std::max(aside, 0.0F) * 0.05F + std::abs(cross(offset, toward)) * 0.01F;
}

}  // namespace

Ui::Ui(platform::Gui& gui, const platform::Devices& devices, view::SoundPlayer& sound_player)
    : gui_(gui), paint_(gui.fonts()), devices_(devices), sound_player_(sound_player) {}

void Ui::begin_frame(std::string_view page, Vec2 window, float scale, float seconds, int player) {
  if (page != page_) {
    last_focus_[page_] = focus_;
    page_ = page;
    set_focus(last_focus_[page_]);
    glows_.clear();
    age_ = 0;
  }
  seconds_ = seconds;
  age_ += seconds;
  command_ = menu_input_.next(devices_, player, seconds);
  if (typing()) {
    // Someone who picks up the pad must not be stuck in a field.
    const bool own_pad = pad() && menu_input_.player() == std::max(player, 0);
    if (own_pad && command_ != MenuCommand::none) edit_->outcome = Typing::left;
    mute();
  }
  focusables_.clear();
  groups_ = 0;
  paint_.resize(window, scale);
  set_theme(scale);
  ImGui::SetNextWindowPos({0, 0});
  ImGui::SetNextWindowSize({window.x, window.y});
  ImGui::Begin("ropeburn", nullptr,
               ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoBackground |
                   ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoNav |
                   ImGuiWindowFlags_NoScrollWithMouse);
  ImGui::PushID(page_.c_str());
}

void Ui::end_frame() {
  ImGui::PopID();
  ImGui::End();
  if (edit_ && keyboard_entry() == nullptr && !std::exchange(edit_->shown, false)) edit_.reset();
  if (typing()) gui_.expect_text(edit_->entry.secret());
  if (focusables_.empty()) return;
  if (std::ranges::count(focusables_, focus_, &Focusable::id) == 0) {
    const auto preferred = std::ranges::find(focusables_, true, &Focusable::preferred);
    set_focus(preferred == focusables_.end() ? focusables_.front().id : preferred->id);
  }
  if (take(MenuCommand::up)) move_focus({0, -1});
  if (take(MenuCommand::down)) move_focus({0, 1});
  if (take(MenuCommand::left)) move_focus({-1, 0});
  if (take(MenuCommand::right)) move_focus({1, 0});
}

void Ui::forget(std::string_view page) {
  last_focus_.erase(std::string(page));
  if (page == page_) page_.clear();
}

Vec2 Ui::pointer() const {
  const ImVec2 at = ImGui::GetIO().MousePos;
  return Vec2{at.x, at.y} / paint_.scale();
}

void Ui::set_focus(std::string_view id) {
  focus_ = id;
  reveal_focus_ = true;
  focus_by_mouse_ = false;
}

bool Ui::take(MenuCommand command) {
  if (command_ != command) return false;
  command_ = MenuCommand::none;
  return true;
}

bool Ui::backed() {
  if (!take(MenuCommand::back) && !take(MenuCommand::menu)) return false;
  play(view::Sound::menu_back);
  return true;
}

void Ui::mute() {
  command_ = MenuCommand::none;
  menu_input_.clear();
}

void Ui::move_focus(Vec2 toward) {
  const Focusable& current = *std::ranges::find(focusables_, focus_, &Focusable::id);
  // A list is scrolled to its end before the focus leaves it.
  const auto nearest = [&](const Box& from, bool may_be_hidden) {
    const Focusable* best = nullptr;
    float least = 1e9F;
    for (const Focusable& other : focusables_) {
      const bool same_list = may_be_hidden && other.group == current.group && other.group != 0;
      const float distance_ahead = distance_toward(from, other.box, toward);
      const float cost = distance_ahead + (same_list ? 0 : 1e5F);
      if (distance_ahead < 0 || (!other.visible && !same_list) || cost >= least) continue;
      least = cost;
      best = &other;
    }
    return best;
  };
  const Focusable* next = nearest(current.box, true);
  if (next == nullptr && toward.y != 0) {
    next = nearest(current.box.moved(toward * (-2 * paint_.canvas().size().y)), false);
  }
  if (next == nullptr || next == &current) return;
  set_focus(next->id);
  play(view::Sound::menu_move);
}

float Ui::glow(std::string_view id, bool lit) {
  auto found = glows_.find(id);
  if (found == glows_.end()) {
    if (!lit) return 0;
    found = glows_.emplace(id, 0).first;
  }
  return found->second = approach(found->second, lit ? 1 : 0, seconds_ / glow_seconds);
}

Item Ui::item(std::string_view id, Box box, ItemOptions options) {
  const float scale = paint_.scale();
  Item item;
  bool hovered = false;
  if (!typing() || edit_->id != id) {
    ImGui::SetCursorScreenPos(pixels(box.min, scale));
    ImGui::PushID(int(std::hash<std::string_view>()(id)));
    const ImVec2 size = pixels(box.size(), scale);
    item.clicked = ImGui::InvisibleButton("item", {std::max(size.x, 1.0F), std::max(size.y, 1.0F)});
    item.dragged = ImGui::IsItemActive();
    hovered = ImGui::IsItemHovered() && !pad();
    ImGui::PopID();
  }
  if (options.mouse_only) {
    item.activated = item.clicked;
    item.glow = glow(id, hovered);
    return item;
  }

  const ImVec2 moved = ImGui::GetIO().MouseDelta;
  const bool pointed = hovered && !typing() && (moved.x != 0 || moved.y != 0);
  if (focus_ != id && (pointed || item.dragged || item.clicked)) {
    focus_ = id;
    focus_by_mouse_ = true;
    play(view::Sound::menu_move);
  }
  item.focused = focus_ == id;
  item.pointed = item.focused && focus_by_mouse_;
  item.activated = item.clicked || (item.focused && take(MenuCommand::accept));
  if (item.focused && options.sideways)
    item.step = int(take(MenuCommand::right)) - int(take(MenuCommand::left));
  item.glow = glow(id, item.focused);

  if (item.focused && std::exchange(reveal_focus_, false) && scroll_) {
    const Box wanted = box.grown(box.size().y / 2);
    const float by = std::min(wanted.min.y - scroll_->min.y, 0.0F) +
                     std::max(wanted.max.y - scroll_->max.y, 0.0F);
    ImGui::SetScrollY(std::max(0.0F, ImGui::GetScrollY() + by * scale));
  }
  focusables_.push_back({std::string(id), box, scroll_ ? groups_ : 0,
                         !scroll_ || scroll_->contains(box.centre()), options.preferred});
  return item;
}

Box Ui::begin_scroll(const char* id, Box box) {
  const float scale = paint_.scale();
  // The scroll bar goes in the margin, and slanted bars may stick out a little.
  const Box window = inset(box, -scrollbar_room, 0);
  ImGui::SetCursorScreenPos(pixels(window.min, scale));
  ImGui::BeginChild(id, pixels(window.size(), scale), false,
                    ImGuiWindowFlags_NoNav | ImGuiWindowFlags_NoBackground);
  scroll_ = box;
  ++groups_;
  return box.moved({0, -ImGui::GetScrollY() / scale});
}

void Ui::end_scroll(float bottom) {
  ImGui::SetCursorScreenPos(pixels({scroll_->min.x, bottom}, paint_.scale()));
  ImGui::Dummy({0, 0});
  ImGui::EndChild();
  scroll_.reset();
}

void Ui::start_typing(std::string_view id, Entry entry) {
  edit_ = Edit{.id = std::string(id), .entry = std::move(entry), .drawn_keyboard = pad()};
}

Entry* Ui::keyboard_entry() {
  return edit_ && edit_->drawn_keyboard && edit_->outcome == Typing::busy ? &edit_->entry : nullptr;
}

void Ui::close_keyboard(bool entered) {
  edit_->outcome = entered ? Typing::entered : Typing::cancelled;
  edit_->shown = true;
}

Typing Ui::type_in_place(Box box) {
  Entry& entry = edit_->entry;
  const float scale = paint_.scale();
  ImFont* font = paint_.font(type::body);
  paint_.width(entry.text, type::body);  // Asks for any glyphs that it lacks.
  ImGui::PushFont(font);
  ImGui::SetCursorScreenPos(pixels(left_of(box) - Vec2{0, font->FontSize / scale / 2}, scale));
  ImGui::SetNextItemWidth(box.size().x * scale);
  if (edit_->frames++ == 0) ImGui::SetKeyboardFocusHere();
  std::string buffer = entry.text;
  buffer.resize(std::max(entry.max_bytes, buffer.size()) + 1);
  const bool masked = entry.secret();
  const bool entered = ImGui::InputText(
      "##text", buffer.data(), buffer.size(),
      ImGuiInputTextFlags_EnterReturnsTrue | (masked ? ImGuiInputTextFlags_Password : 0));
  const bool active = ImGui::IsItemActive();
  const bool edited = ImGui::IsItemEdited();
  ImGui::PopFont();
  if (entered || edited) entry.text = clean_text(buffer.c_str(), entry.max_bytes);
  // A pasted password has just been drawn in clear, so the field is blanked for this frame.
  if (!masked && entry.secret()) paint_.fill(box, ink::night);
  if (entered) return Typing::entered;
  if (active) edit_->was_active = true;
  if (active || (!edit_->was_active && edit_->frames < focus_frames)) return Typing::busy;
  return ImGui::IsMouseDown(ImGuiMouseButton_Left) ? Typing::left : Typing::cancelled;
}

Typing Ui::type(std::string_view id, Box box, std::string& text) {
  if (!edit_ || edit_->id != id) return Typing::idle;
  edit_->shown = true;
  if (typing() && edit_->outcome == Typing::busy) edit_->outcome = type_in_place(box);
  const Typing outcome = edit_->outcome;
  if (outcome != Typing::cancelled) text = edit_->entry.text;
  if (outcome != Typing::busy) edit_.reset();
  return outcome;
}

}  // namespace rb::app
