// For tests that broadcast, which must never reach a real network.
#pragma once

#include <string>

namespace rb::test {

/// Whether this is the run of a test that `rerun_in_namespace` has started.
bool in_namespace();
/// Runs the current test again in a new network namespace, once the shell commands have set it up.
/// It skips the test on a machine that allows none.
void rerun_in_namespace(const std::string& setup);

/// Commands for it. They give the namespace a LAN of its own, on which this machine is 192.0.2.1.
inline const std::string own_lan =
    "ip link set lo up && ip link add name near type veth peer name far && "
    "ip address add 192.0.2.1/24 broadcast + dev near && ip link set near up && "
    "ip link set far up";

}  // namespace rb::test
