#!/usr/bin/env bash
# Sourced by the long checks that run a real server on loopback, in a home of its own.

scratch=$(mktemp -d)
tool=$PWD/build/bin/ropeburn-tool
server=
trap '[ -z "$server" ] || kill "$server" 2>/dev/null || true; rm -rf "$scratch"' EXIT
export XDG_CONFIG_HOME=$scratch/config XDG_DATA_HOME=$scratch/data XDG_CACHE_HOME=$scratch/cache
export ROPEBURN_ADMIN_PASSWORD=checking

# Sets $server and $address. The arguments are the server's; $wrapper is a command to run it under.
start_server() {
  : >"$scratch/log"
  ${wrapper:-} build/bin/ropeburn-server --bind 127.0.0.1 --port 0 "$@" >"$scratch/log" 2>&1 &
  server=$!
  until address=$(sed -n 's/^listening on //p' "$scratch/log") && [ -n "$address" ]; do
    kill -0 "$server" || { cat "$scratch/log" && return 1; }
    sleep 0.1
  done
}

stop_server() {
  kill "$server"
  wait "$server"
  server=
}

admin() { "$tool" admin "$address" "$@"; }
swarm() { "$tool" swarm "$address" --json "$@"; }
cpu_seconds() { awk -v rate="$(getconf CLK_TCK)" '{ print ($14 + $15) / rate }' "/proc/$server/stat"; }
mebibytes() { awk -v name="$1:" '$1 == name { printf "%.1f\n", $2 / 1024 }' "/proc/$server/status"; }

# Prints a figure, and notes in $missed whether it breaks its bound: expect NAME VALUE '<= 4'.
missed=0
expect() {
  if awk "BEGIN { exit !($2 $3) }"; then
    echo "$1: $2 ($3)"
  else
    echo "$1: $2 MISSES $3"
    missed=$((missed + 1))
  fi
}
