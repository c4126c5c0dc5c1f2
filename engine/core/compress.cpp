#include "engine/core/compress.h"

#include <fmt/core.h>
#include <zstd.h>

#include <memory>

#include "engine/core/error.h"

namespace rb {

Bytes compress(ByteSpan bytes, int level) {
  const std::unique_ptr<ZSTD_CCtx, decltype(&ZSTD_freeCCtx)> context(ZSTD_createCCtx(),
                                                                     ZSTD_freeCCtx);
  ZSTD_CCtx_setParameter(context.get(), ZSTD_c_compressionLevel, level);
  ZSTD_CCtx_setParameter(context.get(), ZSTD_c_checksumFlag, 1);
  Bytes frame(ZSTD_compressBound(bytes.size()));
  const std::size_t size =
      ZSTD_compress2(context.get(), frame.data(), frame.size(), bytes.data(), bytes.size());
  if (ZSTD_isError(size)) throw Error(fmt::format("cannot compress: {}", ZSTD_getErrorName(size)));
  frame.resize(size);
  return frame;
}

Bytes decompress(ByteSpan frame, std::size_t limit) {
  const unsigned long long size = ZSTD_getFrameContentSize(frame.data(), frame.size());
  if (size == ZSTD_CONTENTSIZE_ERROR || size == ZSTD_CONTENTSIZE_UNKNOWN) {
    throw Error("the compressed data is damaged");
  }
  if (size > limit) {
    throw Error(fmt::format("the data unpacks to {} bytes, past the limit of {}", size, limit));
  }
  Bytes bytes(size);
  if (ZSTD_decompress(bytes.data(), bytes.size(), frame.data(), frame.size()) != size) {
    throw Error("the compressed data is damaged");
  }
  return bytes;
}

}  // namespace rb
