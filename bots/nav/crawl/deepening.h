// The crawl's last stage: searches for ways into, and out of, whatever the stock moves left apart.
#pragma once

#include "bots/nav/crawl/crew.h"
#include "bots/nav/crawl/pruning.h"

namespace rb::nav {

void deepen(Spanner& spanner, Crew& crew);

}  // namespace rb::nav
