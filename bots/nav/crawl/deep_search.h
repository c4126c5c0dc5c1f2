// The crawl's last stage: searches for ways into, and out of, whatever the stock moves left apart.
#pragma once

#include "bots/nav/crawl/pruning.h"
#include "bots/nav/crawl/worker_pool.h"

namespace rb::nav {

void deep_search(EdgePruner& pruner, WorkerPool& pool);

}  // namespace rb::nav
