#include "engine/core/toml_limits.h"

#include <algorithm>
#include <vector>

namespace rb {
namespace {

/// The length, with its quotes, of the string at the start of the text.
std::size_t string_length(std::string_view text) {
  const char quote = text.front();
  const std::size_t quotes = text.starts_with(std::string(3, quote)) ? 3 : 1;
  const std::string_view closing = text.substr(0, quotes);
  for (std::size_t at = quotes; at < text.size(); ++at) {
    if (quote == '"' && text[at] == '\\') {
      ++at;
    } else if (quotes == 1 && (text[at] == quote || text[at] == '\n')) {
      return at + 1;
    } else if (text.substr(at).starts_with(closing)) {
      // A multi-line string may end in quotes of its own, just before the closing three.
      return std::min(text.find_first_not_of(quote, at), text.size());
    }
  }
  return text.size();
}

/// Follows how deep the parser would be. It is given all that lies outside strings and comments.
class DepthCounter {
 public:
  int depth() const { return depth_; }

  void take(char letter) {
    if (letter == '\n' && open_.empty()) {
      begin_key(header_depth_);
      in_header_ = false;
    } else if (letter == '[' && in_key_) {
      begin_key(0);
      in_header_ = true;
    } else if (letter == ']' && in_header_) {
      header_depth_ = depth_;
    } else if (letter == '[') {
      open_.push_back({depth_++, false});
    } else if (letter == '{') {
      open_.push_back({depth_, true});
      begin_key(depth_);
    } else if ((letter == ']' || letter == '}') && !open_.empty()) {
      depth_ = open_.back().depth;
      in_key_ = false;
      open_.pop_back();
    } else if (letter == ',' && !open_.empty() && open_.back().is_table) {
      begin_key(open_.back().depth);
    } else if (letter == '.' && in_key_) {
      ++depth_;
    } else if (letter == '=') {
      in_key_ = false;
    }
  }

 private:
  struct Bracket {
    int depth = 0;
    bool is_table = false;
  };

  void begin_key(int table_depth) {
    depth_ = table_depth + 1;
    in_key_ = true;
  }

  std::vector<Bracket> open_;
  int header_depth_ = 0;
  int depth_ = 1;
  bool in_key_ = true;
  bool in_header_ = false;
};

/// It never quotes the character, which may be part of a password.
std::string why_not_allowed(std::string_view text) {
  for (const std::string_view quote : {"\u2018", "\u2019", "\u201C", "\u201D", "\u201E"}) {
    if (text.starts_with(quote)) return "curly quotes do not mark text; use straight ones (\")";
  }
  if (text.starts_with("\u00A0")) return "there is a no-break space; use an ordinary one";
  return "characters outside ASCII must be in quotes or in a comment";
}

}  // namespace

std::optional<TomlFault> find_toml_fault(std::string_view text) {
  DepthCounter counter;
  for (std::size_t at = 0; at < text.size();) {
    const auto fault = [&](std::string cause) {
      return TomlFault{1 + int(std::ranges::count(text.substr(0, at), '\n')), std::move(cause)};
    };
    const char letter = text[at];
    if (static_cast<unsigned char>(letter) >= 0x80) return fault(why_not_allowed(text.substr(at)));
    if (letter == '#') {
      at = text.find('\n', at);
    } else if (letter == '"' || letter == '\'') {
      at += string_length(text.substr(at));
    } else {
      counter.take(letter);
      // A new line alone is no key, so a table header may itself lie at the limit.
      if (counter.depth() > max_toml_depth && letter > ' ') {
        return fault("keys, tables and lists are nested past the limit of " +
                     std::to_string(max_toml_depth) + " levels");
      }
      ++at;
    }
  }
  return {};
}

}  // namespace rb
