#include "game/movement/inputs_file.h"

#include <fmt/core.h>

#include <array>

#include "engine/core/error.h"
#include "engine/core/text.h"

namespace rb {
namespace {

/// In the order of their bits.
constexpr std::array<std::string_view, button::count> button_names{
    "left",   "right",   "up",      "down",    "jump",    "hook",    "fire",
    "reload", "weapon1", "weapon2", "weapon3", "weapon4", "weapon5", "restart"};

std::string shown(std::string_view word) { return clean_text(word, 40); }

/// Takes the first word off the front of a trimmed line.
std::string_view take_word(std::string_view& line) {
  std::size_t end = 0;
  while (end < line.size() && line[end] != ' ' && line[end] != '\t' &&
         !line.substr(end).starts_with("\xC2\xA0")) {
    ++end;
  }
  const std::string_view word = line.substr(0, end);
  line = trimmed(line.substr(end));
  return word;
}

std::size_t parse_count(std::string_view word, std::size_t room) {
  const std::optional<double> count = parse_number(word);
  if (!count || *count < 0 || *count != std::floor(*count)) {
    throw Error(fmt::format("'{}' is not a count of ticks; a line looks like '30 right+jump 45'",
                            shown(word)));
  }
  if (*count > double(room)) {
    throw Error(fmt::format("the inputs last longer than the limit of {} ticks", max_input_ticks));
  }
  return std::size_t(*count);
}

Buttons parse_buttons(std::string_view word) {
  if (word.empty()) throw Error("the buttons are missing; write '-' for none");
  if (word == "-") return 0;
  Buttons buttons = 0;
  for (const std::string_view part : split(word, '+')) {
    if (part.empty()) throw Error("a '+' needs a button on each side, with no spaces");
    const auto name = std::ranges::find(button_names, keyword(part));
    if (name == button_names.end()) {
      throw Error(fmt::format("unknown button '{}'; the nearest is '{}'", shown(part),
                              nearest_word(part, button_names)));
    }
    buttons |= 1 << (name - button_names.begin());
  }
  return buttons;
}

Aim parse_aim(std::string_view rest) {
  const std::optional<double> angle = parse_number(rest);
  if (!angle) throw Error(fmt::format("'{}' is not an aim in degrees, such as 22.5", shown(rest)));
  return aim_from_degrees(float(std::fmod(*angle, 360.0)));
}

}  // namespace

std::string buttons_text(Buttons buttons) {
  std::string text;
  for (int bit = 0; bit < button::count; ++bit) {
    if ((buttons >> bit & 1) == 0) continue;
    if (!text.empty()) text += '+';
    text += button_names[bit];
  }
  return text.empty() ? "-" : text;
}

std::string format_inputs(std::span<const Input> inputs) {
  std::string text;
  while (!inputs.empty()) {
    const Input input = inputs.front();
    const auto differs = [&](Input next) {
      return next.buttons != input.buttons || next.aim != input.aim;
    };
    const std::size_t count = std::ranges::find_if(inputs, differs) - inputs.begin();
    text += fmt::format("{} {} {}\n", count, buttons_text(input.buttons), input.aim.tenths / 10.0);
    inputs = inputs.subspan(count);
  }
  return text;
}

std::vector<Input> parse_inputs(std::string_view content) {
  const std::string text = decode_text(content);
  std::vector<Input> inputs;
  Input input;
  std::string_view rest = text;
  for (int number = 1; !rest.empty(); ++number) {
    std::string_view line = rest.substr(0, rest.find_first_of("\r\n"));
    rest.remove_prefix(line.size());
    rest.remove_prefix(rest.starts_with("\r\n") ? 2 : std::min<std::size_t>(rest.size(), 1));
    line = trimmed(line.substr(0, line.find('#')));
    if (line.empty()) continue;
    try {
      const std::size_t count = parse_count(take_word(line), max_input_ticks - inputs.size());
      input.buttons = parse_buttons(take_word(line));
      if (!line.empty()) input.aim = parse_aim(line);
      inputs.insert(inputs.end(), count, input);
    } catch (const Error& fault) {
      throw Error(fmt::format("line {}: {}", number, fault.what()));
    }
  }
  return inputs;
}

std::vector<Input> read_inputs(const Path& path) {
  const std::string content = read_file(path, max_inputs_file_bytes);
  try {
    return parse_inputs(content);
  } catch (const Error& fault) {
    throw Error(fmt::format("{}: {}", path.string(), fault.what()));
  }
}

}  // namespace rb
