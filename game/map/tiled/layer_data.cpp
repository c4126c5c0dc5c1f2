#include "game/map/tiled/layer_data.h"

#define ZLIB_CONST
#include <fmt/core.h>
#include <sodium/utils.h>
#include <zlib.h>
#include <zstd.h>
#include <zstd_errors.h>

#include "engine/core/bytes.h"
#include "engine/core/text.h"

namespace rb::tiled {
namespace {

constexpr std::size_t id_bytes = sizeof(std::uint32_t);

[[noreturn]] void fail_length(std::string_view found, std::size_t count) {
  throw Error(fmt::format("wrong data length: {} where its size needs {} tiles", found, count));
}

[[noreturn]] void fail_overflow(std::size_t size) {
  fail_length("the compressed data unpacks past the size limit,", size / id_bytes);
}

bool is_space(char letter) { return letter == ' ' || (letter >= '\t' && letter <= '\r'); }

std::vector<std::uint32_t> from_csv(std::string_view text, std::size_t count) {
  std::vector<std::uint32_t> ids;
  ids.reserve(std::min(count, text.size()));
  std::size_t found = 0;
  std::size_t at = 0;
  const auto skip_spaces = [&] {
    while (at < text.size() && is_space(text[at])) ++at;
  };
  for (skip_spaces(); at < text.size(); skip_spaces()) {
    const std::size_t start = at;
    while (at < text.size() && text[at] != ',' && !is_space(text[at])) ++at;
    if (++found <= count) ids.push_back(parse_tile_id(text.substr(start, at - start)));
    skip_spaces();
    if (at < text.size() && text[at] == ',') ++at;
  }
  if (found != count) fail_length(fmt::format("{} tiles", found), count);
  return ids;
}

Bytes from_base64(std::string_view text) {
  std::string letters(text);
  std::erase_if(letters, is_space);
  letters.erase(letters.find_last_not_of('=') + 1);
  Bytes bytes(letters.size() * 3 / 4 + 1);
  std::size_t size = 0;
  if (sodium_base642bin(bytes.data(), bytes.size(), letters.data(), letters.size(), nullptr, &size,
                        nullptr, sodium_base64_VARIANT_ORIGINAL_NO_PADDING) != 0) {
    throw Error("its base64 data is damaged or truncated");
  }
  bytes.resize(size);
  return bytes;
}

/// Takes zlib and gzip alike.
Bytes from_deflate(const Bytes& packed, std::size_t size) {
  constexpr int either_header = 32;
  Bytes bytes(size + 1);
  z_stream stream{};
  stream.next_in = packed.data();
  stream.avail_in = uInt(packed.size());
  stream.next_out = bytes.data();
  stream.avail_out = uInt(bytes.size());
  int status = inflateInit2(&stream, MAX_WBITS + either_header);
  if (status == Z_OK) status = inflate(&stream, Z_FINISH);
  bytes.resize(stream.total_out);
  inflateEnd(&stream);
  if (bytes.size() > size) fail_overflow(size);
  if (status != Z_STREAM_END) throw Error("its compressed data is damaged or truncated");
  return bytes;
}

/// Unlike rb::decompress, this takes frames that do not state their size.
Bytes from_zstd(const Bytes& packed, std::size_t size) {
  Bytes bytes(size);
  const std::size_t result = ZSTD_decompress(bytes.data(), size, packed.data(), packed.size());
  if (ZSTD_getErrorCode(result) == ZSTD_error_dstSize_tooSmall) fail_overflow(size);
  if (ZSTD_isError(result)) throw Error("its compressed data is damaged or truncated");
  bytes.resize(result);
  return bytes;
}

Bytes unpack(Bytes packed, const std::string& compression, std::size_t size) {
  if (compression.empty()) return packed;
  if (compression == "zlib" || compression == "gzip") return from_deflate(packed, size);
  if (compression == "zstd") return from_zstd(packed, size);
  throw Error(
      fmt::format("unknown compression {}: use zlib, gzip or zstd", in_quotes(compression)));
}

}  // namespace

std::vector<std::uint32_t> read_tile_ids(const Element& holder, const Element& format,
                                         std::size_t count) {
  const std::string encoding = keyword(format.get("encoding"));
  if (!encoding.empty() && encoding != "csv" && encoding != "base64") {
    throw Error(fmt::format("unknown encoding {}: use CSV or base64", in_quotes(encoding)));
  }
  if (trimmed(holder.text).empty()) {
    if (holder.ids.size() != count) fail_length(fmt::format("{} tiles", holder.ids.size()), count);
    return holder.ids;
  }
  if (encoding != "base64") return from_csv(holder.text, count);
  const Bytes bytes =
      unpack(from_base64(holder.text), keyword(format.get("compression")), count * id_bytes);
  if (bytes.size() != count * id_bytes) {
    fail_length(fmt::format("{} bytes, at {} a tile,", bytes.size(), id_bytes), count);
  }
  std::vector<std::uint32_t> ids(count);
  std::memcpy(ids.data(), bytes.data(), bytes.size());
  return ids;
}

}  // namespace rb::tiled
