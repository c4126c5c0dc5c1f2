#include "bots/nav/crawler.h"

#include "bots/nav/crawl/deep_search.h"
#include "bots/nav/crawl/sweep.h"

namespace rb::nav {

Crawl crawl(const Terrain& terrain, const CrawlOptions& options) {
  const CrawlMap crawl_map(terrain, std::make_shared<const Floors>(terrain));
  WorkerPool pool(crawl_map, options);
  Sweep found = sweep_nodes(pool);

  EdgePruner pruner(crawl_map);
  pruner.offer(std::move(found.edges));
  std::erase_if(found.near_movers, [&](const Candidate& candidate) {
    return candidate.triggers.pickup < 0 && candidate.triggers.switch_index < 0 &&
           pruner.serves(candidate.start.node, candidate.to, candidate.score * 1.3F);
  });
  pruner.offer(validate_near_movers(std::move(found.near_movers), pool));
  Crawl result;
  if (has_door_to_stand_on(terrain.map())) {
    const CrawlMap shut(terrain, crawl_map.shared_floors(), crawl_map.nodes(), Doors::shut);
    WorkerPool second(shut, options);
    pruner.offer(sweep_shut_doors(second));
    result = {nullptr, second.trials(), second.ticks()};
  }
  deep_search(pruner, pool);

  if (pool.stopped()) return {};
  return {std::make_shared<const Graph>(pruner.graph()), result.trials + pool.trials(),
          result.ticks + pool.ticks()};
}

}  // namespace rb::nav
