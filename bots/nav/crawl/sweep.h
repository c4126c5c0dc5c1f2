// The crawl's first stage: the stock moves, tried from every node.
#pragma once

#include <vector>

#include "bots/nav/crawl/candidate.h"
#include "bots/nav/crawl/waves.h"
#include "bots/nav/crawl/worker.h"

namespace rb::nav {

/// The best candidates from each of the section's nodes, in the order of the nodes.
std::vector<Candidate> sweep_section(Section section, const CrawlMap& crawl_map, Worker& worker);

}  // namespace rb::nav
