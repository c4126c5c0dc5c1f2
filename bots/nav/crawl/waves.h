// The order in which a map is crawled: nearest the spawns first, a wave of nodes at a time.
#pragma once

#include <vector>

#include "bots/nav/crawl/crawl_map.h"

namespace rb::nav {

/// Neighbouring nodes of one floor, from `first` up to but not including `end`. It is one task.
struct Section {
  NodeId first = 0;
  NodeId end = 0;
};

/// Sections that are crawled together. The trials of only one wave are in memory at a time.
using Wave = std::vector<Section>;

/// A map of the usual size is a single wave.
std::vector<Wave> waves_of(const CrawlMap& crawl_map);

}  // namespace rb::nav
