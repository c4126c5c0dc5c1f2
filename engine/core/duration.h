// Lengths of time as people type and read them.
#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <string_view>

namespace rb {

/// In seconds, as are all durations here.
inline constexpr std::int64_t endless = std::numeric_limits<std::int64_t>::max();

/// Takes a duration such as "90", "1h30m", "2 weeks", "for an hour" or "permanent" off the front of
/// the text. A number alone counts in `usual_unit`. Returns nothing, and leaves the text alone,
/// when it starts with something else. Throws Error for what looks like a mistyped duration, and
/// for one that is zero or over 100 years.
std::optional<std::int64_t> take_duration(std::string& text, std::int64_t usual_unit);

/// Whether the text ends with a duration that has a unit, or with a word for `endless`.
bool ends_with_duration(std::string_view text);

/// Such as "7 days", "1 hour 30 minutes" or "45 seconds". From a minute on it rounds up to minutes.
std::string duration_text(std::int64_t seconds);

}  // namespace rb
