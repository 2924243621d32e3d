# shellcheck shell=bash
# Gets what a script needs from Debian's or Ubuntu's packages. common.sh sources it.

# shellcheck disable=SC2034 # for the scripts that source this file
{
    BUILD_PACKAGES=(gcc libc6-dev meson ninja-build pkg-config python3-yaml libmicrohttpd-dev
        libcjson-dev libutf8proc-dev zlib1g-dev libxxhash-dev uthash-dev)
    TEST_PACKAGES=("${BUILD_PACKAGES[@]}" check libcurl4-openssl-dev)
}

as_root() {
    if [[ $EUID == 0 ]]; then
        "$@"
    elif command -v sudo >/dev/null; then
        sudo "$@"
    else
        die "needs root, and there is no sudo. As root, run: $*"
    fi
}

has_apt() {
    command -v apt-get >/dev/null && command -v dpkg-query >/dev/null
}

apt_as_root() {
    as_root env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=300 "$@" >&2 </dev/null
}

# Installs those of the packages that are missing. Without apt it can only name them.
# A package that starts a service, or depends on one that does, is for need_unpacked instead.
need_packages() {
    if ! has_apt; then
        say "This is not Debian or Ubuntu. If a step fails, install your system's equivalents of: $*"
        return
    fi
    local package missing=()
    for package; do
        [[ $(dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null) == installed* ]] ||
            missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    say "Installing with apt-get: ${missing[*]}"
    apt_as_root update
    apt_as_root install -y --no-install-recommends "${missing[@]}"
}

# unpack FOLDER PACKAGE...: the packages' files, and those of the dependencies that are missing.
unpack() {
    local folder=$1 needed archive
    shift
    say "Unpacking into ${folder#"$ROOT/"}: $*"
    apt_as_root update
    mapfile -t needed < <(apt-get --simulate --no-install-recommends install "$@" |
        awk '$1 == "Inst" { print $2 }')
    rm -rf "$folder.part"
    mkdir -p "$folder.part"
    (cd "$folder.part" && quietly apt-get download "$@" "${needed[@]}")
    for archive in "$folder.part"/*.deb; do
        dpkg-deb --extract "$archive" "$folder.part"
        rm "$archive"
    done
    mv "$folder.part" "$folder"
}

# need_unpacked PROGRAM PACKAGE...: puts on the PATH a program whose installation would start a
# service. Unless the machine has it already, it is unpacked into build/unpacked/PROGRAM.
need_unpacked() {
    local program=$1 folder=$ROOT/build/unpacked/$1 libraries
    shift
    PATH=$PATH:/usr/sbin
    ! command -v "$program" >/dev/null || return 0
    has_apt || skip "needs $program"
    [[ -d $folder ]] || unpack "$folder" "$@"
    PATH=$PATH:$folder/usr/bin:$folder/usr/sbin:$folder/bin
    libraries=$(find "$folder" -name 'lib*.so*' -printf '%h\n' | sort -u | paste -sd :)
    [[ -z $libraries ]] || export LD_LIBRARY_PATH=$libraries${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}
}

has_recent_node() {
    command -v node >/dev/null &&
        printf '%s\n' "$1" "$(node -p process.versions.node)" | sort --check=quiet --version-sort
}

# For the linters and the browser tests. Building and running the service needs no Node.
need_node_modules() {
    local oldest
    oldest=$(sed -n 's/.*"node": ">=\([0-9.]*\)".*/\1/p' "$ROOT/package.json")
    command -v node >/dev/null || need_packages nodejs
    has_recent_node "$oldest" || skip "needs Node $oldest or later, and found Node" \
        "$(node --version 2>/dev/null || echo nowhere). Get one from nodejs.org, and put it on the PATH."
    command -v npm >/dev/null || need_packages npm
    [[ $ROOT/node_modules/.package-lock.json -nt $ROOT/package-lock.json ]] ||
        quietly npm --prefix "$ROOT" ci --no-audit --no-fund
}

# find_browser VARIABLE NAME...: exports the variable as the first of these browsers that runs, or
# checks the one that it names. Ubuntu's packages of browsers are stubs that only ask for a snap.
find_browser() {
    local variable=$1 name
    shift
    [[ -z ${!variable:-} ]] || set -- "${!variable}"
    for name; do
        if [[ $(timeout 20 "$name" --version 2>/dev/null </dev/null) =~ (Chrom|Edge|Firefox).*\ [0-9]+\. ]]; then
            export "$variable=$(command -v "$name")"
            return
        fi
    done
    [[ -z ${!variable:-} ]] || die "$variable names ${!variable}, which is no browser that runs"
    return 1
}

# get_browser VARIABLE DEBIAN_PACKAGE OTHER_NAME...: the same, but on Debian it can install one.
get_browser() {
    ! find_browser "$@" || return 0
    # Without dbus-x11, apt would meet a browser's need for a session bus with two system services.
    grep -qsx ID=debian /etc/os-release && need_packages "$2" dbus-x11 && find_browser "$@"
}

need_chromium() {
    get_browser CHROMIUM chromium chromium-browser google-chrome ||
        skip "needs Chromium or Chrome, and found none that runs. Install one, or set CHROMIUM to its path."
}
