// libFuzzer's way in: ropeburn-fuzz PARSER CORPUS [FLAG...] seeds the corpus and fuzzes the parser.
#include <algorithm>
#include <cstdio>

#include "engine/core/files.h"
#include "tests/fuzz/parsers.h"

namespace {

rb::fuzz::Parser parser;

}  // namespace

extern "C" int LLVMFuzzerInitialize(int* count, char*** arguments) {
  if (*count < 3) {
    for (const auto& known : rb::fuzz::parsers) std::puts(std::string(known.name).c_str());
    std::exit(0);
  }
  const auto named =
      std::ranges::find(rb::fuzz::parsers, (*arguments)[1], &rb::fuzz::NamedParser::name);
  if (named == rb::fuzz::parsers.end()) {
    std::fputs("There is no such parser. With no arguments, this program lists them.\n", stderr);
    std::exit(2);
  }
  parser = named->make();
  const rb::Path corpus = (*arguments)[2];
  for (std::size_t i = 0; i < parser.seeds.size() && is_directory(corpus); ++i) {
    rb::write_file(corpus / ("seed-" + std::to_string(i)), parser.seeds[i]);
  }
  (*arguments)[1] = (*arguments)[0];
  ++*arguments;
  --*count;
  return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  rb::fuzz::accepts(parser, {data, size});
  return 0;
}
