// A crawl for a subcommand: no cache, and progress on a terminal when it takes a while.
#pragma once

#include "bots/nav/crawler.h"

namespace rb::tool {

struct TimedCrawl : nav::Crawl {
  double seconds = 0;
  double cpu_seconds = 0;
};

TimedCrawl crawl_showing_progress(const Terrain& terrain, int threads = 0);

}  // namespace rb::tool
