#include "engine/core/duration.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>
#include <vector>

#include "engine/core/error.h"
#include "engine/core/text.h"

namespace rb {
namespace {

constexpr std::int64_t one_minute = 60;
constexpr std::int64_t one_hour = 60 * one_minute;
constexpr std::int64_t one_day = 24 * one_hour;
constexpr double longest_duration = 100.0 * 366 * one_day;

struct TimeUnit {
  std::string_view name;
  std::string_view abbreviation;
  std::string_view letter;
  std::int64_t seconds;
};
constexpr std::array<TimeUnit, 8> time_units{{{"second", "sec", "s", 1},
                                              {"minute", "min", "m", one_minute},
                                              {"hour", "hr", "h", one_hour},
                                              {"day", "day", "d", one_day},
                                              {"week", "wk", "w", 7 * one_day},
                                              {"fortnight", "fortnight", "fortnight", 14 * one_day},
                                              {"month", "mo", "mon", 30 * one_day},
                                              {"year", "yr", "y", 365 * one_day}}};
constexpr auto endless_words = std::to_array<std::string_view>(
    {"forever", "permanent", "permanently", "indefinite", "indefinitely", "infinite", "perm",
     "perma", "inf", "ever", "life"});
constexpr auto number_words =
    std::to_array<std::string_view>({"one", "two", "three", "four", "five", "six", "seven", "eight",
                                     "nine", "ten", "eleven", "twelve"});

std::optional<std::int64_t> unit_seconds(std::string_view word) {
  const std::string_view singular = word.ends_with('s') ? word.substr(0, word.size() - 1) : word;
  for (const TimeUnit& unit : time_units) {
    if (word == unit.letter || singular == unit.name || singular == unit.abbreviation)
      return unit.seconds;
  }
  return {};
}

/// Whether one letter is wrong, missing or extra, or two neighbours have changed places.
bool is_typo_of(std::string_view typed, std::string_view word) {
  const auto [in_typed, in_word] = std::ranges::mismatch(typed, word);
  const std::string_view a(in_typed, typed.end());
  const std::string_view b(in_word, word.end());
  if (in_typed == typed.begin()) return false;
  if (a.empty() || b.empty()) return a.size() + b.size() == 1;
  const bool swapped =
      a.size() > 1 && b.size() > 1 && a[0] == b[1] && a[1] == b[0] && a.substr(2) == b.substr(2);
  return swapped || a.substr(1) == b.substr(1) || a.substr(1) == b || a == b.substr(1);
}

bool is_mistyped_unit(std::string_view word) {
  return std::ranges::any_of(time_units, [&](const TimeUnit& unit) {
    return is_typo_of(word, unit.name) || is_typo_of(word, std::string(unit.name) + 's');
  });
}

bool starts_like_number(std::string_view word) {
  const std::size_t at = word.find_first_not_of("+-.");
  return at != std::string_view::npos && word[at] >= '0' && word[at] <= '9';
}

/// Reads one duration from the words of a text, in lower case and without a final comma or colon.
class DurationReader {
 public:
  explicit DurationReader(std::string_view text) : text_(text) {
    for (const std::string_view word : split(text, ' ')) {
      if (word.empty()) continue;
      starts_.push_back(std::size_t(word.data() - text.data()));
      words_.push_back(keyword(word.substr(0, word.find_last_not_of(",:;.") + 1)));
    }
  }

  /// A `usual_unit` of 0 takes no number without a unit.
  std::optional<std::int64_t> read(std::int64_t usual_unit) {
    const bool after_for = word(0) == "for";
    next_ = after_for ? 1 : 0;
    if (take_endless(after_for)) return endless;
    double seconds = 0;
    if (!take_term(seconds)) {
      if (!starts_like_number(word(0)) || usual_unit == 0) return {};
      const std::optional<double> count = parse_number(word(0));
      if (!count) fail(1);
      if (is_mistyped_unit(word(1)) || term_starts_at(1)) fail(2);
      seconds = *count * double(usual_unit);
      ++next_;
    } else {
      for (std::size_t end = next_;; end = next_) {
        if (word(0) == "and") ++next_;
        if (take_term(seconds)) continue;
        if (starts_like_number(word(0)) && is_mistyped_unit(word(1))) fail(2);
        next_ = end;
        break;
      }
    }
    if (seconds <= 0 || seconds > longest_duration) fail(0);
    return std::int64_t(std::ceil(seconds));
  }

  std::string_view rest() const { return text_.substr(start_of(next_)); }

 private:
  std::string_view word(std::size_t ahead) const {
    return next_ + ahead < words_.size() ? words_[next_ + ahead] : std::string_view();
  }
  std::size_t start_of(std::size_t index) const {
    return index < starts_.size() ? starts_[index] : text_.size();
  }

  [[noreturn]] void fail(std::size_t more_words) const {
    throw Error(
        fmt::format("'{}' is not a time such as 30m, 1h30m, 2 weeks or forever",
                    clean_text(trimmed(text_.substr(0, start_of(next_ + more_words))), 60)));
  }

  bool take_endless(bool after_for) {
    const std::string_view first = word(0);
    if (!after_for && (first == "ever" || first == "life")) return false;
    if (std::ranges::count(endless_words, first) > 0) {
      ++next_;
      return true;
    }
    for (const std::string_view known : endless_words) {
      if (known.size() > 5 && is_typo_of(first, known)) fail(1);
    }
    return false;
  }

  /// Whether a term starts that many words ahead, as in "1 1/2 hours" or "1 000 days".
  bool term_starts_at(std::size_t ahead) const {
    return starts_like_number(word(ahead)) && unit_seconds(word(ahead + 1));
  }

  /// Takes "2 hours", "two hours", "half an hour", "2-day" or "1h30m", and adds it to `seconds`.
  bool take_term(double& seconds) {
    const bool half = word(0) == "half" && (word(1) == "a" || word(1) == "an");
    const std::size_t count_words = half ? 2 : 1;
    std::optional<double> count = half ? 0.5 : parse_number(word(0));
    if (word(0) == "a" || word(0) == "an") count = 1;
    if (const auto found = std::ranges::find(number_words, word(0)); found != number_words.end())
      count = double(found - number_words.begin() + 1);
    const std::optional<std::int64_t> unit = unit_seconds(word(count_words));
    // Such as "thirty days".
    if (unit && !count && next_ == 0 && word(1).size() > 3 && word(1).ends_with('s')) fail(2);
    if (unit && count) {
      if (*count < 0) fail(2);
      seconds += *count * double(*unit);
      next_ += count_words + 1;
      return true;
    }
    double sum = 0;
    std::string_view left = word(0);
    while (!left.empty()) {
      const std::size_t letters = std::min(left.find_first_not_of("0123456789."), left.size());
      const std::size_t end = std::min(left.find_first_of("0123456789", letters), left.size());
      std::string_view name = left.substr(letters, end - letters);
      if (name.starts_with('-')) name.remove_prefix(1);
      const std::optional<double> part = parse_number(left.substr(0, letters));
      const std::optional<std::int64_t> part_unit = unit_seconds(name);
      if (!part || !part_unit) return false;
      sum += *part * double(*part_unit);
      left.remove_prefix(end);
    }
    if (word(0).empty()) return false;
    seconds += sum;
    ++next_;
    return true;
  }

  std::string_view text_;
  std::vector<std::string> words_;
  std::vector<std::size_t> starts_;
  std::size_t next_ = 0;
};

}  // namespace

std::optional<std::int64_t> take_duration(std::string& text, std::int64_t usual_unit) {
  DurationReader reader(text);
  const std::optional<std::int64_t> seconds = reader.read(usual_unit);
  if (seconds) text = std::string(reader.rest());
  return seconds;
}

bool ends_with_duration(std::string_view text) {
  const std::vector<std::string_view> words = split(trimmed(text), ' ');
  for (std::size_t count = 1; count <= std::min<std::size_t>(2, words.size()); ++count) {
    DurationReader reader(
        text.substr(std::size_t(words[words.size() - count].data() - text.data())));
    try {
      if (reader.read(0) && reader.rest().empty()) return true;
    } catch (const Error&) {
      continue;
    }
  }
  return false;
}

std::string duration_text(std::int64_t seconds) {
  std::string text;
  const auto add = [&](std::int64_t count, std::string_view unit) {
    text += fmt::format("{}{} {}{}", text.empty() ? "" : " ", count, unit, count == 1 ? "" : "s");
  };
  if (seconds < one_minute) {
    add(seconds, "second");
    return text;
  }
  const std::int64_t minutes = (seconds - 1) / one_minute + 1;
  if (minutes / 60 >= 24) add(minutes / 60 / 24, "day");
  if (minutes / 60 % 24 > 0) add(minutes / 60 % 24, "hour");
  if (minutes % 60 > 0) add(minutes % 60, "minute");
  return text;
}

}  // namespace rb
