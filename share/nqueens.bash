# shellcheck shell=bash
# Bash completion for nqueens. Commands, flags and keywords are read from its --help.

_nqueens() {
    local program=${1/#\~/$HOME} current=$2 previous=$3 words
    if ((COMP_CWORD == 1)); then
        words="--help --version $("$program" --help 2>/dev/null | sed -n 's/^  \([a-z][a-z]*\) .*/\1/p')"
        mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
        return
    fi

    # Bash makes three words of --format=json.
    [[ $previous == = ]] && previous=${COMP_WORDS[COMP_CWORD - 2]}
    [[ $current == = ]] && current=

    local help value
    help=$("$program" "${COMP_WORDS[1]}" --help 2>/dev/null)
    value=$(sed -n 's/^  \(--[a-z_-]*\) \([^ ][^ ]*\).*/\1 \2/p' <<<"$help" |
        awk -v flag="$previous" '$1 == flag { print $2 }')
    if [[ $value == *'|'* ]]; then
        words=${value//|/ }
    elif [[ $value == FILE || (! $value && $current != -* && $help =~ \[FILE|COMMAND) ]]; then
        compopt -o default 2>/dev/null
        words=
    elif [[ $value ]]; then
        words=
    else
        words=$(sed -n 's/^  \(--[a-z_-]*\).*/\1/p' <<<"$help")
    fi
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
}

complete -F _nqueens nqueens
