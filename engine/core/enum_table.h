// Checks, at compile time, a table that has one row for each value of an enum.
#pragma once

#include <cstddef>

namespace rb {

/// Whether row N has the enum's value N as its `key`. Give the table the enum's count as its size:
/// a row that was left out is then all zeros, and fails this check.
template <class Table, class Key>
constexpr bool has_row_for_each(const Table& table, Key key) {
  for (std::size_t i = 0; i < table.size(); ++i) {
    if (std::size_t(table[i].*key) != i) return false;
  }
  return true;
}

}  // namespace rb
