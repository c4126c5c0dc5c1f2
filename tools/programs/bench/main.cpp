// ropeburn-bench: what docs/performance.md reports.
#include "tools/programs/bench/benchmarks.h"

int main(int argc, char** argv) {
  benchmark::Initialize(&argc, argv);
  if (benchmark::ReportUnrecognizedArguments(argc, argv)) return 2;
  benchmark::SetDefaultTimeUnit(benchmark::kMillisecond);
  rb::bench::add_crawl_benchmarks();
  rb::bench::add_match_benchmarks();
  rb::bench::add_railgun_benchmarks();
  benchmark::RunSpecifiedBenchmarks();
}
