#include "game/art/picture_files.h"

#include <fmt/core.h>
#include <stb_image.h>

#include <algorithm>
#include <memory>

#include "engine/core/error.h"
#include "engine/core/text.h"

namespace rb::art {
namespace {

constexpr std::string_view png_signature = "\x89PNG\r\n\x1A\n";

/// stb_image also takes formats with no signature, which any file might pass for.
bool has_picture_signature(std::string_view content) {
  constexpr std::array<std::string_view, 4> signatures{png_signature, "\xFF\xD8\xFF", "GIF8", "BM"};
  return std::ranges::any_of(signatures, [&](auto start) { return content.starts_with(start); });
}

/// stb_image unpacks a PNG's data to any length, whatever size the header states. So it is first
/// unpacked into a buffer that holds that size at 16 bits a channel, and no more.
bool png_data_fits(std::string_view content, int width, int height) {
  constexpr std::size_t chunk_frame_bytes = 12;
  std::string data;
  content.remove_prefix(png_signature.size());
  while (content.size() >= chunk_frame_bytes) {
    std::size_t size = 0;
    for (const std::uint8_t byte : as_bytes(content.substr(0, 4))) size = size << 8 | byte;
    if (size > content.size() - chunk_frame_bytes) break;
    if (content.substr(4, 4) == "IDAT") data += content.substr(8, size);
    content.remove_prefix(size + chunk_frame_bytes);
  }
  const int room = (width + 1) * (height + 1) * 8;
  const auto buffer = std::make_unique_for_overwrite<char[]>(std::size_t(room));
  return stbi_zlib_decode_buffer(buffer.get(), room, data.data(), int(data.size())) >= 0;
}

}  // namespace

Picture PictureFiles::decode(const Path& file) {
  // A map may come from anybody, and must not make the game wait on a pipe or a device.
  std::error_code unreadable;
  if (!std::filesystem::is_regular_file(file, unreadable)) throw Error("is missing");
  const std::uintmax_t file_bytes = std::filesystem::file_size(file, unreadable);
  if (file_bytes > max_picture_file_bytes)
    throw Error(fmt::format("is past the limit of {} MiB", max_picture_file_bytes >> 20));
  bytes_ += file_bytes;
  if (bytes_ > max_read_bytes)
    throw Error(fmt::format("is past the limit of {} MiB for all pictures", max_read_bytes >> 20));
  std::string content;
  try {
    content = read_file(file, max_picture_file_bytes);
  } catch (const Error&) {
    throw Error("cannot be read");
  }
  if (!has_picture_signature(content)) throw Error("is not a PNG, JPEG, GIF or BMP file");

  const stbi_uc* bytes = as_bytes(content).data();
  int width = 0;
  int height = 0;
  if (stbi_info_from_memory(bytes, int(content.size()), &width, &height, nullptr) == 0)
    throw Error("is damaged, or far too large");
  // A BMP that is stored from the top down states a negative height.
  const std::int64_t rows = std::abs(std::int64_t{height});
  if (width < 1 || rows < 1) throw Error("is damaged");
  const auto pixels = std::size_t(width * rows);
  if (width > max_picture_side || rows > max_picture_side || pixels > max_pixels) {
    throw Error(fmt::format("is {} x {} pixels, past the limit of {} a side and {} in all", width,
                            rows, max_picture_side, max_pixels));
  }
  pixels_ += pixels;
  if (pixels_ > max_decoded_pixels)
    throw Error(fmt::format("is past the limit of {} pixels for all pictures", max_decoded_pixels));

  if (content.starts_with(png_signature) && !png_data_fits(content, width, height))
    throw Error("is damaged");
  const std::unique_ptr<stbi_uc, decltype(&stbi_image_free)> decoded(
      stbi_load_from_memory(bytes, int(content.size()), &width, &height, nullptr, STBI_rgb_alpha),
      stbi_image_free);
  if (!decoded) throw Error("is damaged");
  return {width, height, {decoded.get(), decoded.get() + sizeof(Rgba) * width * height}};
}

const Picture* PictureFiles::read(const Path& file) {
  const auto [entry, is_new] = pictures_.try_emplace(file.lexically_normal());
  if (pictures_.size() > max_picture_files)
    throw Error(fmt::format("the art is past the limit of {} picture files", max_picture_files));
  try {
    if (is_new) entry->second = decode(file);
  } catch (const Error& error) {
    problems_.push_back(
        fmt::format("the picture {} {}", clean_text(entry->first.string()), error.what()));
  }
  return entry->second ? &*entry->second : nullptr;
}

}  // namespace rb::art
