#!/usr/bin/env bash
# Installs from a clone and from a release archive, deletes the sources, and uses what is left.
set -euo pipefail
# shellcheck source=tests/ship/lib/support.sh
source "$(dirname "$0")/lib/support.sh"

need_packages "${BUILD_PACKAGES[@]}" git xz-utils curl binutils g++
cd "$WORK"

# A repository of the files as they are now, committed or not.
git init --quiet --bare origin.git
snapshot=(git -C "$ROOT" --git-dir "$WORK/origin.git" --work-tree "$ROOT"
    -c user.name=test -c user.email=test@localhost -c commit.gpgsign=false)
"${snapshot[@]}" add --all
"${snapshot[@]}" commit --quiet --no-verify --message Snapshot

# install_from SOURCES PREFIX [MESON OPTION...]
install_from() {
    quietly meson setup "$1/build" "$1" --prefix "$WORK/$2" --libdir lib -Dtests=disabled "${@:3}"
    quietly meson install -C "$1/build"
}

# block LANGUAGE: the first code block of that language in the library's page.
block() {
    sed -n "/^\`\`\`$1\$/,/^\`\`\`\$/{//!p;/^\`\`\`\$/q}" "$ROOT/docs/library.md"
}

# check_library PREFIX FILE [NM OPTION...]
check_library() {
    local -x PKG_CONFIG_PATH=$1/lib/pkgconfig LD_LIBRARY_PATH=$1/lib
    local flags compiler
    expect "$2 exports the header's functions, and nothing else" \
        "$(nm --extern-only --defined-only --format=just-symbols "${@:3}" "$1/lib/$2" | sort)" \
        "$(sed -n 's/^NQ_API .*\b\(nq_[a-z0-9_]*\)(.*/\1/p' "$1/include/nqueens/nqueens.h" | sort)"

    read -ra flags < <(pkg-config --cflags --libs nqueens)
    block c >example.c
    for compiler in gcc:c99 g++:c++11; do
        "${compiler%:*}" -std="${compiler#*:}" -Wall -Wextra -Wpedantic -Werror example.c \
            "${flags[@]}" -o example
        expect "the example, as ${compiler#*:}" "$(./example)" "$(block text)"
    done
}

check_installation() {
    local file
    for file in share/man/man1/nqueens.1 share/bash-completion/completions/nqueens; do
        [[ -s $1/$file ]] || die "$file was not installed"
    done
    expect_within "the unit runs the installed program" \
        "$(<"$1/lib/systemd/system/nqueens.service")" "ExecStart=$1/bin/nqueens serve"
    start_server "$1/bin/nqueens" serve --host 127.0.0.1 --port 0
    expect_solve_4 "/solve"
    expect "the spec is inside" "$(get "$URL/openapi.yaml")" "$(<"$ROOT/openapi.yaml")"
    expect_within "the page is inside" "$(get --head "$URL/")" text/html
    expect_within "the soname" "$(readelf --dynamic "$1/lib/libnqueens.so")" "[libnqueens.so.1]"
    check_library "$1" libnqueens.so --dynamic
}

git clone --quiet "file://$WORK/origin.git" clone
install_from clone from-clone
quietly meson dist -C clone/build --no-tests
mkdir archive library
tar -xf clone/build/meson-dist/*.tar.xz -C archive --strip-components 1
install_from archive from-archive --buildtype plain # unoptimised, to save time
tar -xf clone/build/meson-dist/*.tar.xz -C library --strip-components 1
install_from library static -Dprogram=false -Ddefault_library=static
expect "the library alone needs none of the program's dependencies" \
    "$(meson introspect --dependencies library/build | grep -oE 'microhttpd|cjson|threads' | sort -u)" threads
rm -rf origin.git clone archive library

check_installation "$WORK/from-clone"
check_installation "$WORK/from-archive"
expect "the static installation's libraries" "$(cd static/lib && echo lib*)" libnqueens.a
check_library "$WORK/static" libnqueens.a
