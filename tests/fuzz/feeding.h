// Ways to hand a fuzzer's bytes to a parser.
#pragma once

#include <functional>
#include <stdexcept>
#include <string>
#include <vector>

#include "engine/core/bytes.h"
#include "engine/core/files.h"

namespace rb::fuzz {

inline constexpr std::size_t most_bytes = 1 << 24;

/// A file that is a head and then one compressed frame. The frame's checksum would stop nearly
/// every mutation, so such a format is fed from the inside.
struct Envelope {
  explicit Envelope(ByteSpan sample);
  std::string around(ByteSpan bytes) const;

  std::string head;
  std::string content;
};

/// A Zstandard frame that holds up to 128 KiB as they are, which is far quicker than compressing.
std::string stored_frame(ByteSpan bytes);

/// Writes a file in a folder of the process's own. Unlike write_file, it does not wait for the
/// disk.
Path as_file(std::string_view content, const char* name = "input");
std::string shipped(const char* name);

/// A run of messages has each after a byte that gives a quarter of its length.
std::string run_of(const std::vector<Bytes>& messages);
void for_each_message(ByteSpan run, const std::function<void(ByteSpan)>& visit);

/// A fault that does not crash by itself.
inline void require(bool holds, const char* rule) {
  if (!holds) throw std::logic_error(rule);
}

}  // namespace rb::fuzz
