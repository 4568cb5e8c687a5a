#!/bin/sh
# For Steam, or a front end's ports folder: fullscreen, and holding Select and Start leaves.
exec "$(dirname "$(readlink -f "$0")")/pentacade" --fullscreen --exit-to-launcher "$@"
