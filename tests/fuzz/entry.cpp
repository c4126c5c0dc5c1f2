// libFuzzer's way in: ropeburn-fuzz PARSER CORPUS [FLAG...] seeds the corpus and fuzzes the parser.
#include <cstdio>

#include "engine/core/files.h"
#include "tests/fuzz/parsers.h"

namespace {

rb::fuzz::Parser parser;

}  // namespace

extern "C" int LLVMFuzzerInitialize(int* count, char*** arguments) {
  if (*count < 3) {
    for (const std::string_view name : rb::fuzz::parser_names) std::puts(std::string(name).c_str());
    std::exit(0);
  }
  parser = rb::fuzz::make_parser((*arguments)[1]);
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
