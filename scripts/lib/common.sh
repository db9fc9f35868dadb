# shellcheck shell=bash
# Sourced by every script: goes to the checkout, and can install from Debian's packages and build.

cd "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")/../.." || exit

missing=()
outdated=()

# need_command COMMAND [PACKAGE]
need_command() {
    command -v "$1" >/dev/null || missing+=("${2:-$1}")
}

# Elsewhere than on Debian and its kin, CMake finds or fetches the libraries.
need_package() {
    command -v dpkg-query >/dev/null || return 0
    local package
    for package in "$@"; do
        [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed ]] ||
            missing+=("$package")
    done
}

# need_release NAME LEAST TEXT_WITH_ITS_VERSION: Debian 12 has no package of these releases.
need_release() {
    [[ $3 =~ [0-9]+(\.[0-9]+)* ]] && sort -VC <<<"$2"$'\n'"${BASH_REMATCH[0]}" && return 0
    outdated+=("$1 $2")
}

need_build_tools() {
    need_release GCC 16 "$("${CC:-cc}" -dumpversion 2>/dev/null)"
    need_release CMake 4.4 "$(cmake --version 2>/dev/null)"
    need_release Node.js 26 "$(node --version 2>/dev/null)"
    if ((${#outdated[@]})); then
        echo "Please install these, put them first on your PATH, and run this again:" >&2
        printf '  %s or later\n' "${outdated[@]}" >&2
        exit 1
    fi
    need_command ninja ninja-build
    need_command emcmake emscripten
    # Debian's has a Clang that is too old for C23.
    [[ $(command -v emcmake || echo /usr/bin/) != /usr/bin/* ]] || need_package clang-22 lld-22 llvm-22
    need_command esbuild
    need_command xz xz-utils
    need_package libc6-dev libcglm-dev libstb-dev libcmocka-dev libexpat1-dev libyajl-dev \
        zlib1g-dev libminizip-dev libzstd-dev libspng-dev libb64-dev libutf8proc-dev dpkg-dev
}

need_npm() {
    need_command npm
    need_package ca-certificates
}

need_browsers() {
    need_npm
    if [[ -z ${CHROMIUM:-} ]]; then
        need_command chromium
        need_package chromium-sandbox # without which it may not start for an ordinary user
    fi
    [[ -n ${FIREFOX:-} ]] || need_command firefox-esr
}

need_lint_tools() {
    need_build_tools
    need_npm
    need_command clang-format-22
    need_command clang-tidy-22
    need_command shellcheck
    need_command pkg-config
    need_package libsdl2-dev libpixman-1-dev
}

need_test_tools() {
    need_build_tools
    need_browsers
    need_command tmxrasterizer tiled
    need_command zstd
    need_package lbreakouthd-data
}

need_fuzz_tools() {
    need_build_tools
    need_command clang-22
    need_package imagemagick libclang-rt-22-dev
}

# add_security_updates [SUDO]: Clang 22 came to Debian 12 among them, and a minimal system lacks them.
add_security_updates() {
    local list=/etc/apt/sources.list.d/debian-security.list
    grep -qx 'VERSION_CODENAME=bookworm' /etc/os-release || return 0
    # shellcheck disable=SC2016 # apt expands it
    [[ $(apt-get indextargets --no-release-info --format '$(RELEASE)') != *-security* ]] || return 0
    echo "Adding Debian's security updates, which have Clang 22, to apt's sources as $list"
    echo 'deb http://deb.debian.org/debian-security bookworm-security main' | "$@" tee "$list" >/dev/null
}

install_missing() {
    ((${#missing[@]})) || return 0
    local as_root=()
    ((EUID == 0)) || as_root=(sudo)
    if ! command -v apt-get >/dev/null || ! command -v "${as_root[0]:-apt-get}" >/dev/null; then
        echo "Please install these (Debian's names), then run this again: ${missing[*]}" >&2
        exit 1
    fi
    [[ ${missing[*]} != *-22* ]] || add_security_updates "${as_root[@]}"
    echo "Installing with apt-get: ${missing[*]}"
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]}"
    missing=()
}

# install_node_modules [FOLDER]
# shellcheck disable=SC2120
install_node_modules() {
    local folder=${1:-tests}
    [[ $folder/node_modules/.package-lock.json -nt $folder/package-lock.json ]] && return 0
    echo "Installing with npm, into $folder/node_modules: the packages of $folder/package.json"
    (cd "$folder" && npm ci --no-audit --no-fund --loglevel=error)
}

# no_arguments "what the script does" "$@"
no_arguments() {
    (($# > 1)) || return 0
    local usage="Usage: scripts/${0##*/}"$'\n'"$1"
    [[ $2 == --help || $2 == -h ]] && echo "$usage" && exit 0
    printf '%s\n' "scripts/${0##*/}: there is no option $2" "$usage" >&2
    exit 2
}

# configure FOLDER [CMAKE OPTION]...: sets up build/FOLDER, for Emscripten if it starts with "wasm".
configure() {
    local folder=build/$1 cmake=(cmake)
    [[ $1 == wasm* ]] && cmake=(emcmake cmake)
    shift
    # A build tree remembers its path, and refuses to go on once the checkout has moved.
    grep -qsxF "CMAKE_HOME_DIRECTORY:INTERNAL=$PWD" "$folder/CMakeCache.txt" || rm -rf "$folder"
    mkdir -p "$folder"
    "${cmake[@]}" -S . -B "$folder" -G Ninja "-DBALDOSA_SOURCES=$PWD/build/sources" "$@" >"$folder/configure.log" 2>&1 ||
        { cat "$folder/configure.log" >&2 && exit 1; }
}

build() {
    configure "$@"
    cmake --build "build/$1"
}

build_page() {
    build wasm
    mkdir -p build/web
    cp build/wasm/index.html build/web/
    echo '// Tells web/index.html that there is a build.' >build/wasm/built.js
}
