#!/usr/bin/env bash
# Sourced by the long checks that run the programs for Windows, in a Wine of their own.

tools/build --windows
export WINEPREFIX=$PWD/build-windows/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml=' LC_ALL=C.UTF-8
[ -d "$WINEPREFIX" ] || wineboot --init 2>/dev/null
