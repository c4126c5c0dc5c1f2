ropeburn_module(USES engine_core PRIVATE PkgConfig::enet PkgConfig::sodium fmt::fmt Threads::Threads)
