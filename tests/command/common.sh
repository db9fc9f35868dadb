# shellcheck shell=bash
# Sourced by the command line's tests, which take the path of baldosa and run in a scratch folder.
baldosa=$1
export project
project=$(cd "$(dirname "$0")/../.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch" || exit

fail() {
    echo "FAILED: $*" >&2
    exit 1
}

# refuses STATUS "part of the message" ARGUMENT...
refuses() {
    local expected=$1 message=$2 status=0
    shift 2
    "$baldosa" "$@" >out 2>err || status=$?
    ((status == expected)) || fail "baldosa $* gave status $status"
    grep -qF -- "$message" err || fail "baldosa $* said: $(cat err)"
}

# value NAME: that column of the last row on standard input.
value() {
    awk -F'\t' -v name="$1" 'NR == 1 { for (i = 1; i <= NF; i++) if ($i == name) c = i } END { print $c }'
}
