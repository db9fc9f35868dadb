#!/usr/bin/env bash
# debian-source.sh FOLDER PACKAGE: unpacks a library's source, with Debian's security patches, into
# FOLDER/PACKAGE. It needs no root, and leaves the machine's own package lists alone.
set -euo pipefail
package=$2
mkdir -p "$1"/apt/{parts,lists/partial,cache}
cd "$1"
apt=(apt-get -qq "-oDir::Etc::sourceparts=$PWD/apt/parts" -oDir::Etc::sourcelist=/dev/null
    "-oDir::State::Lists=$PWD/apt/lists" "-oDir::Cache=$PWD/apt/cache" -oAcquire::Retries=3
    "-oAPT::Sandbox::User=$(id -un)")

# The same repositories as the machine has for the distribution itself, as sources.
list_repositories() {
    local codename suite list
    codename=$(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release)
    # shellcheck disable=SC2016 # apt expands these
    apt-get indextargets --no-release-info --format '$(RELEASE) $(SOURCESENTRY)' |
        sed 's/:[0-9]*$//' | sort -u | while read -r suite list; do
            [[ $suite =~ ^($codename|stable|testing|unstable|sid)(-updates|-security)?$ ]] || continue
            sed -E '/^deb-src/d; s/^deb /deb-src /; s/^Types:.*/Types: deb-src/' "$list" \
                >"apt/parts/${list##*/}"
        done
}

if [[ ! -e apt/updated ]]; then
    list_repositories
    "${apt[@]}" update
fi
rm -rf download && mkdir download
(cd download && "${apt[@]}" source "$package")
mv download/*/ "$package"
rm -rf download
touch apt/updated
