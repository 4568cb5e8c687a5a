#!/bin/sh
# For Steam, or a front end's ports folder: fullscreen, with its data beside it. Hold Select and Start to leave.
here=$(dirname "$(readlink -f "$0")")
exec "$here/pentacade" --data-dir "$here/pentacade-data" --fullscreen --exit-to-launcher "$@"
