// The text form of a run of inputs: lines like "30 right+jump 45".
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "engine/core/files.h"
#include "game/movement/input.h"

namespace rb {

/// Over four hours.
inline constexpr std::size_t max_input_ticks = 1'000'000;
inline constexpr std::size_t max_inputs_file_bytes = 32 << 20;

/// "right+jump", or "-" for none.
std::string buttons_text(Buttons buttons);

/// `parse_inputs` gives back the same buttons and aims. Input::rewind is not kept.
std::string format_inputs(std::span<const Input> inputs);

/// One Input for each tick. Blank lines and what follows a `#` are skipped, and a line with no aim
/// keeps the one before. Throws Error, naming the line and the cause.
std::vector<Input> parse_inputs(std::string_view content);

/// The same, from a file that the Error names too.
std::vector<Input> read_inputs(const Path& path);

}  // namespace rb
