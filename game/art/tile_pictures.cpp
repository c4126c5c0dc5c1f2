#include "game/art/tile_pictures.h"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>

#include "engine/core/text.h"
#include "game/map/tiled/layer_data.h"

namespace rb::art {
namespace {

using tiled::Element;

/// TMX has an `image` element where JSON has attributes.
std::string_view image_reference(const Element& owner) {
  const Element* image = owner.child("image");
  if (image == nullptr) return owner.get("image");
  if (image->child("data") != nullptr) throw Error("a picture is embedded: save it as a file");
  return image->get("source");
}

std::optional<Rgba> transparent_colour(const Element& owner) {
  const Element* image = owner.child("image");
  return parse_colour(image != nullptr ? image->get("trans") : owner.get("transparentcolor"));
}

/// TMX has `frame` elements inside one `animation`, and JSON an `animation` for each.
std::vector<const Element*> frames_of(const Element& tile) {
  std::vector<const Element*> frames;
  for (const Element& animation : tile.children) {
    if (animation.name != "animation") continue;
    if (animation.has("tileid")) frames.push_back(&animation);
    for (const Element& frame : animation.children) frames.push_back(&frame);
  }
  return frames;
}

}  // namespace

std::optional<Rgba> parse_colour(std::string_view text) {
  std::string_view digits = trimmed(text);
  if (digits.empty()) return {};
  if (digits.starts_with('#')) digits.remove_prefix(1);
  std::uint32_t bits = 0;
  const char* end = digits.data() + digits.size();
  if ((digits.size() != 6 && digits.size() != 8) ||
      std::from_chars(digits.data(), digits.data() + digits.size(), bits, 16).ptr != end) {
    throw Error(tiled::in_quotes(text) + " is not a colour");
  }
  return Rgba{std::uint8_t(bits >> 16), std::uint8_t(bits >> 8), std::uint8_t(bits),
              std::uint8_t(digits.size() == 8 ? bits >> 24 : 255)};
}

TilePictures::Tileset& TilePictures::add_tileset(const Element& element, const Path& holder) {
  if (element.has("source")) {
    const Path file = tiled::resolve(element.get("source"), holder);
    Tileset*& known = external_[file.lexically_normal()];
    if (known != nullptr) return *known;
    known = &tilesets_.emplace_back();
    known->element =
        &roots_.emplace_back(sources_.read_referenced(element.get("source"), holder, "tileset"));
    known->file = file;
  } else {
    tilesets_.emplace_back().element = &element;
    tilesets_.back().file = holder;
  }
  Tileset& tileset = tilesets_.back();
  for (const Element& child : tileset.element->children) {
    if (child.name == "tile") tileset.tiles[child.integer("id")] = &child;
  }
  return tileset;
}

const TilePictures::TilesetsOfFile& TilePictures::tilesets_of(std::string_view object_template) {
  if (const auto known = by_template_.find(object_template); known != by_template_.end())
    return known->second;
  const bool in_map = object_template.empty();
  const Element& root =
      in_map ? map_
             : roots_.emplace_back(sources_.read_referenced(object_template, file_, "template"));
  const Path holder = in_map ? file_ : tiled::resolve(object_template, file_);
  TilesetsOfFile& list = by_template_[std::string(object_template)];
  for (const Element& child : root.children) {
    if (child.name == "tileset") list[child.integer("firstgid", 1)] = &add_tileset(child, holder);
  }
  return list;
}

std::uint32_t TilePictures::add_picture(const Picture& source, Rectangle part,
                                        std::optional<Rgba> clear) {
  pixels_ += std::size_t(part.width * part.height);
  if (pixels_ > max_pixels)
    throw Error(fmt::format("the art is past the limit of {} pixels in use", max_pixels));
  if (art_.pictures.size() == max_sprites)
    throw Error(fmt::format("the art is past the limit of {} different tiles", max_sprites));
  Picture picture{int(part.width), int(part.height),
                  Bytes(sizeof(Rgba) * part.width * part.height)};
  std::uint8_t* to = picture.rgba.data();
  for (std::int64_t y = part.y; y < part.y + part.height; ++y) {
    const std::uint8_t* from = &source.rgba[sizeof(Rgba) * (y * source.width + part.x)];
    for (std::int64_t x = 0; x < part.width; ++x, from += sizeof(Rgba), to += sizeof(Rgba)) {
      // What cannot be seen stays zero, so that an erased part of a picture is never sent.
      const bool unseen = from[3] == 0 || (clear && std::equal(from, from + 3, clear->begin()));
      if (!unseen) std::copy_n(from, sizeof(Rgba), to);
    }
  }
  art_.pictures.push_back(std::move(picture));
  return std::uint32_t(art_.pictures.size() - 1);
}

std::optional<std::uint32_t> TilePictures::cut_tile(const Tileset& tileset, std::int64_t id) {
  const Element& element = *tileset.element;
  const bool is_collection = image_reference(element).empty();
  const auto entry = tileset.tiles.find(id);
  const Element& owner = is_collection && entry != tileset.tiles.end() ? *entry->second : element;
  if (image_reference(owner).empty()) return {};
  const Path file = tiled::resolve(image_reference(owner), tileset.file);
  const Picture* source = files_.read(file);
  if (source == nullptr) return {};

  Rectangle part;
  if (is_collection) {
    part = {owner.integer("x", 0), owner.integer("y", 0), owner.integer("width", source->width),
            owner.integer("height", source->height)};
  } else {
    const auto pixels = [&](std::string_view attribute) {
      return std::clamp<std::int64_t>(element.integer(attribute, 0), 0, max_picture_side + 1);
    };
    const std::int64_t margin = pixels("margin");
    const std::int64_t spacing = pixels("spacing");
    part = {0, 0, pixels("tilewidth"), pixels("tileheight")};
    const std::int64_t across = std::max<std::int64_t>(part.width + spacing, 1);
    const auto columns = std::max<std::int64_t>((source->width - margin + spacing) / across, 1);
    part.x = margin + id % columns * across;
    part.y = margin + id / columns * (part.height + spacing);
  }
  if (std::min(part.x, part.y) < 0 || std::min(part.width, part.height) < 1 ||
      part.x + part.width > source->width || part.y + part.height > source->height) {
    throw Error(fmt::format("the picture {} is {} x {} pixels, too small to hold tile {}",
                            clean_text(file.lexically_normal().string()), source->width,
                            source->height, id));
  }
  return add_picture(*source, part, transparent_colour(owner));
}

std::optional<std::uint32_t> TilePictures::picture_of(Tileset& tileset, std::int64_t id) {
  const auto [known, is_new] = tileset.pictures.try_emplace(id);
  if (is_new) known->second = cut_tile(tileset, id);
  return known->second;
}

TileLook TilePictures::add_look(Animation animation, std::uint32_t sized_like) {
  art_.animations.push_back(std::move(animation));
  const Picture& picture = art_.pictures[sized_like];
  return {std::uint32_t(art_.animations.size() - 1),
          {double(picture.width), double(picture.height)}};
}

std::optional<TileLook> TilePictures::make_look(Tileset& tileset, std::int64_t id) {
  const std::optional<std::uint32_t> own = picture_of(tileset, id);
  if (!own) return {};
  Animation animation;
  if (const auto entry = tileset.tiles.find(id); entry != tileset.tiles.end()) {
    for (const Element* frame : frames_of(*entry->second)) {
      const auto duration =
          std::clamp<std::int64_t>(frame->integer("duration", 0), 0, max_step_milliseconds);
      if (const std::optional<std::uint32_t> shown = picture_of(tileset, frame->integer("tileid")))
        animation.push_back({*shown, std::uint32_t(duration)});
    }
  }
  if (animation.empty()) animation.push_back({*own, 0});
  TileLook look = add_look(std::move(animation), *own);
  look.keeps_aspect = keyword(tileset.element->get("fillmode")) == "preserve-aspect-fit";
  return look;
}

std::optional<TileLook> TilePictures::tile(std::uint32_t id, std::string_view object_template) {
  const TilesetsOfFile& list = tilesets_of(object_template);
  const auto after = list.upper_bound(id & tiled::tile_id_mask);
  if (after == list.begin()) return {};
  const auto& [first_id, tileset] = *std::prev(after);
  const auto [known, is_new] = tileset->looks.try_emplace((id & tiled::tile_id_mask) - first_id);
  if (is_new) known->second = make_look(*tileset, known->first);
  return known->second;
}

std::optional<TileLook> TilePictures::image_layer(const Element& layer) {
  const std::string_view reference = image_reference(layer);
  const Picture* source =
      reference.empty() ? nullptr : files_.read(tiled::resolve(reference, file_));
  if (source == nullptr) return {};
  const std::uint32_t picture =
      add_picture(*source, {0, 0, source->width, source->height}, transparent_colour(layer));
  return add_look({{picture, 0}}, picture);
}

}  // namespace rb::art
