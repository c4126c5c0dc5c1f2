// Little-endian reading and writing, for stored formats and for hashing.
#pragma once

#include <bit>
#include <cstdint>
#include <cstring>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

namespace rb {

static_assert(std::endian::native == std::endian::little, "stored formats are little-endian");

using Bytes = std::vector<std::uint8_t>;
using ByteSpan = std::span<const std::uint8_t>;

ByteSpan as_bytes(std::string_view text);
std::string_view as_text(ByteSpan bytes);

template <class T>
concept Scalar = std::is_arithmetic_v<T> || std::is_enum_v<T>;

class ByteWriter {
 public:
  /// Each value takes the size of its type.
  template <Scalar... T>
  void put(T... values) {
    (append(&values, sizeof values), ...);
  }
  void put_bytes(ByteSpan bytes) { append(bytes.data(), bytes.size()); }
  /// A 32-bit length, then the text.
  void put_text(std::string_view text);

  const Bytes& bytes() const { return bytes_; }

 private:
  void append(const void* data, std::size_t size);

  Bytes bytes_;
};

/// Throws Error on reading past the end. The caller checks the range of what it gets.
class ByteReader {
 public:
  explicit ByteReader(ByteSpan bytes) : rest_(bytes) {}

  template <Scalar T>
  T get() {
    if constexpr (std::is_same_v<T, bool>) {
      return get<std::uint8_t>() != 0;
    } else {
      T value;
      std::memcpy(&value, get_bytes(sizeof value).data(), sizeof value);
      return value;
    }
  }
  ByteSpan get_bytes(std::size_t size);
  std::string get_text();
  /// A 32-bit count, refused when above `limit` or the bytes left.
  std::size_t get_count(std::size_t limit);

  std::size_t remaining() const { return rest_.size(); }

 private:
  ByteSpan rest_;
};

}  // namespace rb
