#include "bots/nav/crawler.h"

#include "bots/nav/crawl/deepening.h"
#include "bots/nav/crawl/sweep.h"

namespace rb::nav {

Crawl crawl(const Terrain& terrain, const CrawlOptions& options) {
  const Site site(terrain, std::make_shared<const Floors>(terrain));
  Crew crew(site, options);
  Sweep found = sweep_stations(crew);

  Spanner spanner(site);
  spanner.offer(std::move(found.edges));
  std::erase_if(found.near_movers, [&](const Candidate& candidate) {
    return candidate.marks.pickup < 0 && candidate.marks.plate < 0 &&
           spanner.serves(candidate.start.node, candidate.to, candidate.score * 1.3F);
  });
  spanner.offer(prove_near_movers(std::move(found.near_movers), crew));
  Crawl result;
  if (has_door_to_stand_on(terrain.map())) {
    const Site shut(terrain, site.shared_floors(), site.stations(), Doors::shut);
    Crew second(shut, options);
    spanner.offer(sweep_shut_doors(second));
    result = {nullptr, second.trials(), second.ticks()};
  }
  deepen(spanner, crew);

  if (crew.stopped()) return {};
  return {std::make_shared<const Graph>(spanner.graph()), result.trials + crew.trials(),
          result.ticks + crew.ticks()};
}

}  // namespace rb::nav
