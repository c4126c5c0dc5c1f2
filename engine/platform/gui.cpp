#include "engine/platform/gui.h"

#include <SDL.h>

#include <array>
#include <bit>

#include "engine/core/text.h"

namespace rb::platform {
namespace {

/// Rebuilding the atlas costs a frame or two, so it waits for changes to gather.
constexpr float rebuild_interval = 0.4F;

struct Key {
  SDL_Keycode code;
  int imgui;
};

/// The keys that edit text and move the focus.
constexpr std::array keys{
    Key{SDLK_TAB, ImGuiKey_Tab},
    Key{SDLK_LEFT, ImGuiKey_LeftArrow},
    Key{SDLK_RIGHT, ImGuiKey_RightArrow},
    Key{SDLK_UP, ImGuiKey_UpArrow},
    Key{SDLK_DOWN, ImGuiKey_DownArrow},
    Key{SDLK_PAGEUP, ImGuiKey_PageUp},
    Key{SDLK_PAGEDOWN, ImGuiKey_PageDown},
    Key{SDLK_HOME, ImGuiKey_Home},
    Key{SDLK_END, ImGuiKey_End},
    Key{SDLK_INSERT, ImGuiKey_Insert},
    Key{SDLK_DELETE, ImGuiKey_Delete},
    Key{SDLK_BACKSPACE, ImGuiKey_Backspace},
    Key{SDLK_SPACE, ImGuiKey_Space},
    Key{SDLK_RETURN, ImGuiKey_Enter},
    Key{SDLK_KP_ENTER, ImGuiKey_Enter},
    Key{SDLK_ESCAPE, ImGuiKey_Escape},
    Key{SDLK_a, ImGuiKey_A},
    Key{SDLK_c, ImGuiKey_C},
    Key{SDLK_v, ImGuiKey_V},
    Key{SDLK_x, ImGuiKey_X},
    Key{SDLK_y, ImGuiKey_Y},
    Key{SDLK_z, ImGuiKey_Z},
};

// ImGui 1.87 replaced writing to its state with a queue of events.
#if IMGUI_VERSION_NUM < 18700
void map_keys(ImGuiIO& io) {
  for (const Key& key : keys) io.KeyMap[key.imgui] = key.imgui;
}
void move_pointer(ImGuiIO& io, Vec2 to) { io.MousePos = {to.x, to.y}; }
void set_button(ImGuiIO& io, int button, bool down) { io.MouseDown[button] = down; }
void turn_wheel(ImGuiIO& io, Vec2 by) {
  io.MouseWheelH += by.x;
  io.MouseWheel += by.y;
}
void set_key(ImGuiIO& io, int key, bool down) { io.KeysDown[key] = down; }
void set_modifiers(ImGuiIO& io, int held) {
  io.KeyCtrl = (held & KMOD_CTRL) != 0;
  io.KeyShift = (held & KMOD_SHIFT) != 0;
}
#else
void map_keys(ImGuiIO& io) { io.ConfigInputTrickleEventQueue = false; }
void move_pointer(ImGuiIO& io, Vec2 to) { io.AddMousePosEvent(to.x, to.y); }
void set_button(ImGuiIO& io, int button, bool down) { io.AddMouseButtonEvent(button, down); }
void turn_wheel(ImGuiIO& io, Vec2 by) { io.AddMouseWheelEvent(by.x, by.y); }
void set_key(ImGuiIO& io, int key, bool down) { io.AddKeyEvent(ImGuiKey(key), down); }
void set_modifiers(ImGuiIO& io, int held) {
#if IMGUI_VERSION_NUM < 18900
  io.AddKeyEvent(ImGuiKey_ModCtrl, (held & KMOD_CTRL) != 0);
  io.AddKeyEvent(ImGuiKey_ModShift, (held & KMOD_SHIFT) != 0);
#else
  io.AddKeyEvent(ImGuiMod_Ctrl, (held & KMOD_CTRL) != 0);
  io.AddKeyEvent(ImGuiMod_Shift, (held & KMOD_SHIFT) != 0);
#endif
}
#endif

void draw(SDL_Renderer* renderer, const ImDrawList& list, const ImDrawCmd& command) {
  const ImVec4& clip = command.ClipRect;
  const SDL_Rect area{int(clip.x), int(clip.y), int(clip.z - clip.x), int(clip.w - clip.y)};
  if (area.w <= 0 || area.h <= 0 || command.ElemCount == 0) return;
  SDL_RenderSetClipRect(renderer, &area);
  // SDL checks every vertex that it is given, so it gets only those that the command uses.
  const ImDrawIdx* indices = list.IdxBuffer.Data + command.IdxOffset;
  const int used = *std::max_element(indices, indices + command.ElemCount) + 1;
  const ImDrawVert& first = list.VtxBuffer[int(command.VtxOffset)];
  constexpr int stride = sizeof(ImDrawVert);
  SDL_RenderGeometryRaw(renderer, std::bit_cast<SDL_Texture*>(command.GetTexID()), &first.pos.x,
                        stride, reinterpret_cast<const SDL_Color*>(&first.col), stride, &first.uv.x,
                        stride, used, indices, int(command.ElemCount), sizeof(ImDrawIdx));
}

}  // namespace

ImTextureID texture_id(SDL_Texture* texture) { return std::bit_cast<ImTextureID>(texture); }

Gui::Gui(Window& window) : window_(window), context_(ImGui::CreateContext()) {
  ImGuiIO& io = ImGui::GetIO();
  io.IniFilename = nullptr;
  io.BackendFlags |= ImGuiBackendFlags_RendererHasVtxOffset;
  map_keys(io);
  io.ClipboardUserData = &clipboard_;
  io.SetClipboardTextFn = [](void*, const char* text) { SDL_SetClipboardText(text); };
  io.GetClipboardTextFn = [](void* kept) {
    char* text = SDL_GetClipboardText();
    std::string& clipboard = *static_cast<std::string*>(kept);
    clipboard = clean_text(trimmed(text));
    SDL_free(text);
    return clipboard.c_str();
  };
}

Gui::~Gui() {
  if (atlas_ != nullptr) SDL_DestroyTexture(atlas_);
  ImGui::DestroyContext(context_);
}

void Gui::handle(const SDL_Event& event) {
  using enum Change::Kind;
  switch (event.type) {
    case SDL_MOUSEMOTION:
      changes_.push_back(
          {pointer, window_.to_pixels({float(event.motion.x), float(event.motion.y)})});
      break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP: {
      constexpr std::array imgui_buttons{0, 2, 1};
      if (event.button.button < SDL_BUTTON_LEFT || event.button.button > SDL_BUTTON_RIGHT) break;
      changes_.push_back({button, window_.to_pixels({float(event.button.x), float(event.button.y)}),
                          imgui_buttons[event.button.button - 1], event.button.state != 0});
      break;
    }
    case SDL_MOUSEWHEEL:
      changes_.push_back({wheel, {-float(event.wheel.x), float(event.wheel.y)}});
      break;
    case SDL_KEYDOWN:
    case SDL_KEYUP: {
      const auto* known = std::ranges::find(keys, event.key.keysym.sym, &Key::code);
      if (event.key.repeat != 0) break;
      changes_.push_back({key,
                          {},
                          known == keys.end() ? -1 : known->imgui,
                          event.key.state != 0,
                          event.key.keysym.mod});
      break;
    }
    case SDL_TEXTINPUT:
      changes_.push_back({.kind = text, .text = clean_text(event.text.text)});
      break;
    case SDL_WINDOWEVENT:
      if (event.window.event == SDL_WINDOWEVENT_FOCUS_LOST) changes_.push_back({focus_lost});
      break;
    default:
      break;
  }
}

/// ImGui sees only the state at the start of a frame, so a frame takes one press or release at
/// most, and a click shorter than a frame still counts.
void Gui::apply_changes() {
  using enum Change::Kind;
  ImGuiIO& io = ImGui::GetIO();
  bool typed = false;
  while (!changes_.empty()) {
    const Change change = changes_.front();
    // Letters matter only to shortcuts, and must not hold typing back.
    const bool letter = change.code == ImGuiKey_Space || change.code >= ImGuiKey_A;
    const bool edits =
        change.kind == key && change.code >= 0 && (!letter || (change.modifiers & KMOD_CTRL) != 0);
    if (edits && typed) return;
    changes_.pop_front();
    switch (change.kind) {
      case pointer:
        move_pointer(io, change.amount);
        break;
      case button:
        move_pointer(io, change.amount);
        set_button(io, change.code, change.down);
        return;
      case wheel:
        turn_wheel(io, change.amount);
        break;
      case key:
        set_modifiers(io, change.modifiers);
        if (change.code >= 0) set_key(io, change.code, change.down);
        if (edits) return;
        break;
      case text:
        io.AddInputCharactersUTF8(change.text.c_str());
        typed = true;
        break;
      case focus_lost:
        for (const Key& each : keys) set_key(io, each.imgui, false);
        for (int each = 0; each < 3; ++each) set_button(io, each, false);
        set_modifiers(io, 0);
        break;
    }
  }
}

void Gui::rebuild_fonts(float scale) {
  ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
  fonts_.build(atlas, scale);
  unsigned char* pixels = nullptr;
  int width = 0;
  int height = 0;
  atlas.GetTexDataAsRGBA32(&pixels, &width, &height);
  if (atlas_ != nullptr) SDL_DestroyTexture(atlas_);
  atlas_ = SDL_CreateTexture(window_.renderer(), SDL_PIXELFORMAT_ABGR8888, SDL_TEXTUREACCESS_STATIC,
                             width, height);
  SDL_UpdateTexture(atlas_, nullptr, pixels, width * 4);
  SDL_SetTextureBlendMode(atlas_, SDL_BLENDMODE_BLEND);
  SDL_SetTextureScaleMode(atlas_, SDL_ScaleModeLinear);
  atlas.SetTexID(texture_id(atlas_));
  atlas.ClearTexData();
  atlas.ClearInputData();
  font_scale_ = scale;
  since_rebuild_ = 0;
}

void Gui::begin_frame(float seconds, float scale) {
  since_rebuild_ += seconds;
  const bool stale = scale != font_scale_ || fonts_.lacks_characters();
  if (font_scale_ == 0 || (stale && since_rebuild_ >= rebuild_interval)) rebuild_fonts(scale);
  ImGuiIO& io = ImGui::GetIO();
  const Vec2 size = window_.size();
  io.DisplaySize = {size.x, size.y};
  // A long frame must not look like a key held until it repeats.
  io.DeltaTime = std::clamp(seconds, 1e-4F, 0.1F);
  apply_changes();
  ImGui::NewFrame();
}

void Gui::render() {
  ImGui::Render();
  const ImDrawData& data = *ImGui::GetDrawData();
  for (int index = 0; index < data.CmdListsCount; ++index) {
    const ImDrawList& list = *data.CmdLists[index];
    for (const ImDrawCmd& command : list.CmdBuffer) {
      if (command.UserCallback == nullptr) {
        draw(window_.renderer(), list, command);
      } else {
        command.UserCallback(&list, &command);
      }
    }
  }
  SDL_RenderSetClipRect(window_.renderer(), nullptr);
}

}  // namespace rb::platform
