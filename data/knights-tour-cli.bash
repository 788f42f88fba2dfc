# shellcheck shell=bash
# Completion for knights-tour-cli. Commands, options and choices all come from --help.

_knights_tour_cli() {
    local program=${COMP_WORDS[0]} word=${COMP_WORDS[COMP_CWORD]} before=${COMP_WORDS[COMP_CWORD - 1]}
    local help choices='' listed=''

    if [[ $before == = ]]; then
        before=${COMP_WORDS[COMP_CWORD - 2]}
    fi
    if ((COMP_CWORD == 1)); then
        # The second paragraph is a heading, and then a line for each command.
        choices=$("$program" --help 2>/dev/null | awk '!NF { gaps++ } gaps == 1 && /^ / { print $1 }')
        choices+=' --help --version'
    else
        help=$("$program" "${COMP_WORDS[1]}" --help 2>/dev/null)
        if [[ $word == -* ]]; then
            choices=$(grep -oE -e '--[a-z-]+' <<<"$help" | sort -u)
        elif [[ $before == --* ]]; then
            # An option's line ends with its choices, as [one|two].
            choices=$(grep -F -e " $before=" <<<"$help" | sed -n 's/.*\[\(.*\)\]$/\1/p' | tr '|' ' ')
            # --level takes a list, of which the last item is completed.
            if [[ $before == --level && $word == *,* ]]; then
                listed=${word%,*},
            fi
        fi
    fi
    mapfile -t COMPREPLY < <(compgen -P "$listed" -W "$choices" -- "${word#"$listed"}")
}

complete -o default -F _knights_tour_cli knights-tour-cli
