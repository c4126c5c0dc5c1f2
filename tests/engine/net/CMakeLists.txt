ropeburn_tests(USES engine_net PkgConfig::enet)
