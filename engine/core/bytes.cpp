#include "engine/core/bytes.h"

#include "engine/core/error.h"

namespace rb {

ByteSpan as_bytes(std::string_view text) {
  return {reinterpret_cast<const std::uint8_t*>(text.data()), text.size()};
}

std::string_view as_text(ByteSpan bytes) {
  return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

void ByteWriter::put_text(std::string_view text) {
  put(std::uint32_t(text.size()));
  put_bytes(as_bytes(text));
}

void ByteWriter::append(const void* data, std::size_t size) {
  const auto* first = static_cast<const std::uint8_t*>(data);
  bytes_.insert(bytes_.end(), first, first + size);
}

ByteSpan ByteReader::get_bytes(std::size_t size) {
  if (size > rest_.size()) throw Error("the data ends too early");
  const ByteSpan taken = rest_.first(size);
  rest_ = rest_.subspan(size);
  return taken;
}

std::string ByteReader::get_text() { return std::string(as_text(get_bytes(get<std::uint32_t>()))); }

std::size_t ByteReader::get_count(std::size_t limit) {
  const std::size_t count = get<std::uint32_t>();
  if (count > limit) {
    throw Error("a count of " + std::to_string(count) + " is past the limit of " +
                std::to_string(limit));
  }
  if (count > rest_.size()) throw Error("the data ends too early");
  return count;
}

}  // namespace rb
