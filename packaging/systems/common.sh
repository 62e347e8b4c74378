# What ./dev and the scripts for other systems share.
# shellcheck shell=bash disable=SC2034
set -euo pipefail

root=$(realpath "$(dirname "${BASH_SOURCE[0]}")/../..")
as_root=()
((EUID == 0)) || as_root=(sudo)

has() {
    command -v "$1" >/dev/null
}

# Usage: need DEBIAN_PACKAGE...
need() {
    local package missing=()
    if ! has apt-get; then
        (($# == 0)) || echo "There is no apt here, so see that you have what Debian calls: $*" >&2
        return
    fi
    for package in "$@"; do
        [[ $(dpkg-query -Wf '${db:Status-Status} ' "$package" 2>/dev/null) == installed* ]] || missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    echo "Installing${as_root[*]:+ through sudo}: ${missing[*]}" >&2
    "${as_root[@]}" apt-get update -qq || echo "Some package lists could not be updated; going on with the rest." >&2
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"
}

debian_mirror() {
    # shellcheck disable=SC2016 # apt expands this.
    apt-get indextargets --format '$(REPO_URI)' 'Origin: Debian' 'Label: Debian' | sed -n 1p
}

debian_release() {
    sed -n s/^VERSION_CODENAME=//p /etc/os-release 2>/dev/null || true
}

# The portable archive needs the C library that it was built on, so it comes from the oldest system.
makes_archive() {
    [[ $(debian_release) == bookworm ]]
}

# Usage: make_debian_root SUITE FOLDER MMDEBSTRAP_OPTION...
# From the mirror that this machine's apt uses. The folder appears only when it is whole.
make_debian_root() {
    mkdir -p "$(dirname "$2")"
    "${as_root[@]}" rm -rf --one-file-system "$2.partial"
    "${as_root[@]}" mmdebstrap --dpkgopt=force-unsafe-io "${@:3}" "$1" "$2.partial" "$(debian_mirror)"
    "${as_root[@]}" mv "$2.partial" "$2"
}

# Prints the name of a program that can install from conda-forge.
conda_installer() {
    command -v micromamba || command -v mamba || command -v conda
}
