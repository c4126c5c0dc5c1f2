// The benchmarks, each group in the file of its name.
#pragma once

#include <benchmark/benchmark.h>

namespace rb::bench {

void add_crawl_benchmarks();
void add_match_benchmarks();
void add_railgun_benchmarks();

/// Of a generated map: the usual size, or with `times` 10 one of ten times the area.
inline std::pair<int, int> map_size(std::int64_t times) {
  return times == 1 ? std::pair{100, 60} : std::pair{325, 184};
}

}  // namespace rb::bench
