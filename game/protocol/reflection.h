// Counts of an enum's values and of a struct's members, so that a table can be held to cover them.
#pragma once

#include <cstddef>
#include <string_view>

namespace rb::protocol {

/// The compiler spells an enumerator as `Value = name`, and any other number as `Value = (Enum)7`.
template <auto Value>
consteval bool is_enumerator() {
  return std::string_view(__PRETTY_FUNCTION__).find("Value = (") == std::string_view::npos;
}

/// For an enum whose values run from 0 without a gap.
template <class Enum, std::size_t Counted = 0>
consteval std::size_t value_count() {
  if constexpr (is_enumerator<Enum(Counted)>()) {
    return value_count<Enum, Counted + 1>();
  } else {
    return Counted;
  }
}

struct AnyMember {
  template <class T>
  operator T() const;
};

/// For an aggregate: the most initialisers that it takes.
template <class Struct, class... Members>
consteval std::size_t member_count() {
  if constexpr (requires { Struct{Members{}..., AnyMember{}}; }) {
    return member_count<Struct, Members..., AnyMember>();
  } else {
    return sizeof...(Members);
  }
}

}  // namespace rb::protocol
