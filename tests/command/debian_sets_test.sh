#!/usr/bin/env bash
# Counts the levels of Debian's lbreakouthd-data: debian_sets_test.sh PATH_TO_BALDOSA
set -euo pipefail
# shellcheck source=tests/command/common.sh
source "$(dirname "$0")/common.sh"
folder=/usr/share/games/lbreakouthd/levels
[[ -d $folder ]] || { echo "Skipped: $folder is missing" && exit 77; }

sets=0 levels=0
for set in "$folder"/*; do
    count=$(grep -ac '^Bricks:' "$set")
    [[ $("$baldosa" info "$set") == *"\"levels\": $count,"* ]] || fail "$set has $count levels"
    ((sets += 1, levels += count))
done
((sets == 135 && levels == 3420)) || fail "$sets sets with $levels levels"
