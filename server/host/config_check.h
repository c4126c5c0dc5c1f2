// Finds out beforehand whatever in a server's settings would fail later.
#pragma once

#include <memory>

#include "server/host/map_catalog.h"

namespace rb::brain {
class Roster;
}

namespace rb::server {

// Each throws Error, naming the cause. They read files, so keep them off the tick's thread.

/// The bot characters, of which it must have all that the config names.
std::shared_ptr<const brain::Roster> load_roster(const Config& config);
/// That every map which the config names can be read, and suits its mode.
void check_maps(const Config& config, MapCatalog& catalog);
/// That the ban file and the key can be read, and that every folder and file can be written.
void check_storage(const Config& config);
/// That the addresses are this machine's. A port may be in use, as by the server that runs now.
void check_addresses(const Config& config);

}  // namespace rb::server
