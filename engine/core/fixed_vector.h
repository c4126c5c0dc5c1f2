// A list with a fixed capacity, which never allocates.
#pragma once

#include <array>
#include <cstddef>

namespace rb {

/// Items that are added to a full list are dropped.
template <class Item, std::size_t capacity>
class FixedVector {
 public:
  constexpr void push_back(const Item& item) {
    if (size_ < capacity) items_[size_++] = item;
  }
  /// Shortens the list; it cannot lengthen it.
  constexpr void resize(std::size_t size) { size_ = size < size_ ? size : size_; }
  constexpr void clear() { size_ = 0; }

  constexpr std::size_t size() const { return size_; }
  constexpr bool empty() const { return size_ == 0; }
  constexpr bool full() const { return size_ == capacity; }
  constexpr Item& operator[](std::size_t index) { return items_[index]; }
  constexpr const Item& operator[](std::size_t index) const { return items_[index]; }
  constexpr Item* begin() { return items_.data(); }
  constexpr Item* end() { return items_.data() + size_; }
  constexpr const Item* begin() const { return items_.data(); }
  constexpr const Item* end() const { return items_.data() + size_; }

 private:
  std::array<Item, capacity> items_{};
  std::size_t size_ = 0;
};

}  // namespace rb
