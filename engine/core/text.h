// Text that people typed: making it safe to show, and reading words and numbers from it.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace rb {

/// Valid UTF-8 with no control or text-direction characters, cut between code points to at most
/// `max_bytes`. Tabs and line breaks become spaces, and each invalid sequence U+FFFD.
std::string clean_text(std::string_view text, std::size_t max_bytes = std::string::npos);

/// A file's content as UTF-8: without its byte-order mark, and converted if the mark says UTF-16.
/// Throws Error for damaged UTF-16.
std::string decode_text(std::string_view content);

/// Without the white space at either end, no-break spaces included.
std::string_view trimmed(std::string_view text);
/// Trimmed and in ASCII lower case: the form in which keywords are compared.
std::string keyword(std::string_view text);
/// Empty parts are kept.
std::vector<std::string_view> split(std::string_view text, char separator);

/// The whole text as a finite number, spaces around it aside. The locale plays no part.
std::optional<double> parse_number(std::string_view text);

/// The known word that `word` is most likely a typo for, or empty when none is known.
std::string_view nearest_word(std::string_view word, std::span<const std::string_view> known);

}  // namespace rb
