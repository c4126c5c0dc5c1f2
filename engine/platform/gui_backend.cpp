#include "engine/platform/gui_backend.h"

#include <SDL.h>
#include <imgui.h>
#include <imgui_internal.h>

#if IMGUI_VERSION_NUM < 18930
#include <backends/imgui_impl_sdl.h>
#else
#include <backends/imgui_impl_sdl2.h>
#endif

#include "engine/core/text.h"

namespace rb::platform {
namespace {

// Debian 12 has ImGui 1.86. Version 1.87 replaced writing to its state with a queue of events.
#if IMGUI_VERSION_NUM < 18700
void start_backend(Window& window) { ImGui_ImplSDL2_InitForSDLRenderer(window.handle()); }
void set_pointer(Vec2 pixels) { ImGui::GetIO().MousePos = {pixels.x, pixels.y}; }
/// This backend reads the modifiers that are down now, and not those of the event.
void restore_modifiers(Uint16 modifiers) {
  ImGuiIO& io = ImGui::GetIO();
  io.KeyCtrl = (modifiers & KMOD_CTRL) != 0;
  io.KeyShift = (modifiers & KMOD_SHIFT) != 0;
  io.KeyAlt = (modifiers & KMOD_ALT) != 0;
}
ImVec2 ime_position() { return GImGui->PlatformImePos; }
#else
void start_backend(Window& window) {
  ImGui_ImplSDL2_InitForSDLRenderer(window.handle(), window.renderer());
  // GuiBackend::deliver_events already spreads the events over frames.
  ImGui::GetIO().ConfigInputTrickleEventQueue = false;
}
void set_pointer(Vec2 pixels) { ImGui::GetIO().AddMousePosEvent(pixels.x, pixels.y); }
void restore_modifiers(Uint16 /*modifiers*/) {}
ImVec2 ime_position() { return GImGui->PlatformImeData.InputPos; }
#endif

bool is_key_event(const SDL_Event& event) {
  return event.type == SDL_KEYDOWN || event.type == SDL_KEYUP;
}

bool is_click_event(const SDL_Event& event) {
  return event.type == SDL_MOUSEBUTTONDOWN || event.type == SDL_MOUSEBUTTONUP;
}

/// Whether a text field acts on the key itself, as on Backspace or Ctrl+V. The other keys only
/// produce text, which has events of its own.
bool is_editing_key(const SDL_Keysym& key) {
  const bool modifier = key.scancode >= SDL_SCANCODE_LCTRL && key.scancode <= SDL_SCANCODE_RGUI;
  const bool printable =
      key.sym >= SDLK_SPACE && key.sym != SDLK_DELETE && (key.sym & SDLK_SCANCODE_MASK) == 0;
  return !modifier && (!printable || (key.mod & KMOD_CTRL) != 0);
}

/// Line breaks become spaces, and those that were copied along with the text's ends are dropped.
const char* read_clipboard(void* storage) {
  char* text = SDL_GetClipboardText();
  std::string& clipboard = *static_cast<std::string*>(storage);
  clipboard = clean_text(trimmed(text));
  SDL_free(text);
  return clipboard.c_str();
}

}  // namespace

SDL_Keysym shortcut_key(SDL_Keysym key) {
  constexpr SDL_Keycode last_ascii = 0x7F;
  const bool letter_place = key.scancode >= SDL_SCANCODE_A && key.scancode <= SDL_SCANCODE_Z;
  if (key.sym >= SDLK_a && key.sym <= SDLK_z) {
    key.scancode = SDL_Scancode(SDL_SCANCODE_A + (key.sym - SDLK_a));
  } else if (letter_place && key.sym > last_ascii) {
    key.sym = SDLK_a + (key.scancode - SDL_SCANCODE_A);
  } else if (letter_place) {
    key.scancode = SDL_SCANCODE_UNKNOWN;
  }
  return key;
}

GuiBackend::GuiBackend(Window& window) : window_(window) {
  start_backend(window);
  ImGuiIO& io = ImGui::GetIO();
  // The game hides the pointer while aiming, and the backend would show it again.
  io.ConfigFlags |= ImGuiConfigFlags_NoMouseCursorChange;
  io.ClipboardUserData = &clipboard_;
  io.GetClipboardTextFn = read_clipboard;
}

GuiBackend::~GuiBackend() { ImGui_ImplSDL2_Shutdown(); }

void GuiBackend::queue(const SDL_Event& event) {
  // ImGui repeats a held key by itself.
  if (is_key_event(event) && event.key.repeat != 0) return;
  SDL_Event& queued = events_.emplace_back(event);
  if (is_key_event(queued)) queued.key.keysym = shortcut_key(queued.key.keysym);
}

/// ImGui sees only the state at the start of a frame. So a frame takes at most one click or editing
/// key, and a press shorter than a frame still counts, in its order among the letters.
void GuiBackend::deliver_events(bool editing) {
  const bool field_focused = ImGui::GetIO().WantTextInput;
  bool typed = false;
  while (!events_.empty()) {
    const SDL_Event event = events_.front();
    const bool text = event.type == SDL_TEXTINPUT;
    const bool edits = editing && is_key_event(event) && is_editing_key(event.key.keysym);
    const bool for_field = text || (edits && event.type == SDL_KEYDOWN);
    if ((edits && typed) || (editing && for_field && !field_focused)) return;
    events_.pop_front();
    ImGui_ImplSDL2_ProcessEvent(&event);
    if (is_key_event(event)) restore_modifiers(event.key.keysym.mod);
    if (event.type == SDL_MOUSEMOTION)
      pointer_ = window_.to_pixels({float(event.motion.x), float(event.motion.y)});
    if (is_click_event(event))
      pointer_ = window_.to_pixels({float(event.button.x), float(event.button.y)});
    if (edits || is_click_event(event)) return;
    typed = typed || text;
  }
}

void GuiBackend::begin_frame(bool editing) {
  deliver_events(editing);
  ImGui_ImplSDL2_NewFrame();
  // The backend measures in the desktop's units, of which a dense display has fewer than pixels.
  const Vec2 size = window_.size();
  ImGui::GetIO().DisplaySize = {size.x, size.y};
  set_pointer(pointer_);
}

std::optional<Vec2> GuiBackend::caret_position() {
  if (GImGui->WantTextInputNextFrame != 1) return {};
  return Vec2{ime_position().x, ime_position().y};
}

}  // namespace rb::platform
