#include "tests/fuzz/feeding.h"

#include <fstream>

#include "engine/core/compress.h"
#include "tests/support/paths.h"

namespace rb::fuzz {
namespace {

constexpr std::string_view frame_magic = "\x28\xB5\x2F\xFD";

}  // namespace

Envelope::Envelope(ByteSpan sample)
    : head(as_text(sample).substr(0, as_text(sample).find(frame_magic))),
      content(as_text(decompress(sample.subspan(head.size()), most_bytes))) {}

std::string Envelope::around(ByteSpan bytes) const { return head + stored_frame(bytes); }

std::string stored_frame(ByteSpan bytes) {
  constexpr std::uint8_t one_segment_with_size = 0xA0;
  constexpr std::uint32_t last_raw_block = 1;
  const auto size = std::uint32_t(bytes.size());
  const std::uint32_t block = size << 3 | last_raw_block;
  ByteWriter out;
  out.put_bytes(as_bytes(frame_magic));
  out.put(one_segment_with_size, size, std::uint16_t(block), std::uint8_t(block >> 16));
  out.put_bytes(bytes);
  return std::string(as_text(out.bytes()));
}

Path as_file(std::string_view content, const char* name) {
  static const test::ScratchFolder folder;
  Path path = folder.path() / name;
  create_directories(path.parent_path());
  std::ofstream(path, std::ios::binary) << content;
  return path;
}

std::string shipped(const char* name) {
  return read_file(test::source_folder() / name, most_bytes);
}

std::string run_of(const std::vector<Bytes>& messages) {
  std::string run;
  for (Bytes message : messages) {
    message.resize((message.size() + 3) / 4 * 4);
    run.append(1, char(message.size() / 4)).append(as_text(message));
  }
  return run;
}

void for_each_message(ByteSpan run, const std::function<void(ByteSpan)>& visit) {
  for (int count = 0; !run.empty() && count < 16; ++count) {
    const std::size_t size = std::min(std::size_t{4} * run[0], run.size() - 1);
    visit(run.subspan(1, size));
    run = run.subspan(1 + size);
  }
}

}  // namespace rb::fuzz
