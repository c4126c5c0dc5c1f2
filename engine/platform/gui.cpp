#include "engine/platform/gui.h"

#include <SDL.h>

#include <algorithm>
#include <bit>
#include <utility>

#include "engine/core/text.h"

namespace rb::platform {
namespace {

/// Rebuilding the font atlas costs a frame or two, so changes are gathered for this many seconds.
constexpr float rebuild_interval = 0.4F;
/// The wait is shorter while the player is composing a character and needs to see it.
constexpr float composing_rebuild_interval = 0.1F;
constexpr std::size_t max_composition_bytes = 256;
constexpr ImU32 composition_background = IM_COL32(40, 38, 62, 255);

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

Gui::Context::Context() {
  ImGui::CreateContext();
  ImGuiIO& io = ImGui::GetIO();
  io.IniFilename = nullptr;
  io.BackendFlags |= ImGuiBackendFlags_RendererHasVtxOffset;
}

Gui::Context::~Context() { ImGui::DestroyContext(); }

Gui::Gui(Window& window) : window_(window), backend_(window) {
  // Without this hint SDL cuts a composition at 31 bytes, which is ten Japanese characters.
  SDL_SetHint(SDL_HINT_IME_SUPPORT_EXTENDED_TEXT, "1");
  SDL_StopTextInput();
}

Gui::~Gui() {
  if (atlas_ != nullptr) SDL_DestroyTexture(atlas_);
}

void Gui::handle(const SDL_Event& event) {
  if (event.type == SDL_TEXTEDITING) {
    composition_ = clean_text(event.edit.text);
  } else if (event.type == SDL_TEXTEDITING_EXT) {
    composition_ = clean_text(event.editExt.text, max_composition_bytes);
    SDL_free(event.editExt.text);
  } else {
    if (event.type == SDL_TEXTINPUT) composition_.clear();
    backend_.queue(event);
  }
}

void Gui::expect_text(bool secret) {
  text_expected_ = true;
  text_secret_ = secret;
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
  fonts_.need(composition_);
  since_rebuild_ += seconds;
  const bool stale = scale != font_scale_ || fonts_.lacks_characters();
  const float interval = composition_.empty() ? rebuild_interval : composing_rebuild_interval;
  if (font_scale_ == 0 || (stale && since_rebuild_ >= interval)) rebuild_fonts(scale);
  backend_.begin_frame(SDL_IsTextInputActive() == SDL_TRUE);
  // A long frame must not look like a key held until it repeats.
  ImGui::GetIO().DeltaTime = std::clamp(seconds, 1e-4F, 0.1F);
  ImGui::NewFrame();
}

/// ImGui's text fields show only committed text, so the composition is drawn over them, underlined.
void Gui::draw_composition(const Box& caret_box) {
  const std::string shown = text_secret_ ? "*" : composition_;
  const float width = ImGui::CalcTextSize(shown.c_str()).x;
  const float left = std::max(std::min(caret_box.max.x, window_.size().x - width), 0.0F);
  const ImVec2 corner{left, caret_box.min.y};
  const ImVec2 end{left + width, caret_box.max.y};
  const ImU32 colour = ImGui::GetColorU32(ImGuiCol_Text);
  ImDrawList& list = *ImGui::GetForegroundDrawList();
  list.AddRectFilled(corner, end, composition_background);
  list.AddText(corner, colour, shown.c_str());
  list.AddRectFilled({left, end.y - 1}, end, colour);
}

void Gui::update_text_input(const std::optional<Box>& caret_box) {
  const bool wanted = std::exchange(text_expected_, false) || caret_box.has_value();
  if (wanted != (SDL_IsTextInputActive() == SDL_TRUE)) {
    wanted ? SDL_StartTextInput() : SDL_StopTextInput();
    composition_.clear();
  }
  text_secret_ = false;
  if (std::exchange(caret_, caret_box) == caret_box || !caret_box) return;
  // The input method opens its list of candidates beside this rectangle.
  const float units_per_pixel = window_.desktop_size().y / window_.size().y;
  const Vec2 corner = caret_box->min * units_per_pixel;
  SDL_Rect area{int(corner.x), int(corner.y), 1, int(caret_box->size().y * units_per_pixel)};
  SDL_SetTextInputRect(&area);
}

void Gui::render() {
  std::optional<Box> caret_box;
  if (const std::optional<Vec2> corner = GuiBackend::caret_position())
    caret_box = Box{*corner, *corner + Vec2{1, ImGui::GetFontSize()}};
  if (caret_box && !composition_.empty()) draw_composition(*caret_box);
  ImGui::Render();
  update_text_input(caret_box);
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
