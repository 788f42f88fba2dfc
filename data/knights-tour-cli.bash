# shellcheck shell=bash
# Completion for knights-tour-cli. Options come from --help, so they cannot go stale.

_knights_tour_cli() {
    local word=${COMP_WORDS[COMP_CWORD]} before=${COMP_WORDS[COMP_CWORD - 1]} choices=

    if [[ $before == = ]]; then
        before=${COMP_WORDS[COMP_CWORD - 2]}
    fi
    case $before in
    --method) choices='auto backtrack warnsdorff greedy' ;;
    --order) choices='clockwise left-to-right' ;;
    --ties) choices='first far pohl random' ;;
    --format) choices='grid numbers names csv json png svg pdf' ;;
    --style) choices='screen dark print line-art' ;;
    --paper) choices='a5 a4 a3 a2 a1 a0 letter tabloid' ;;
    --labels) choices='names numbers none' ;;
    --read-as) choices='grid squares' ;;
    *)
        if ((COMP_CWORD == 1)); then
            choices='solve judge survey count check convert --help --version'
        elif [[ $word == -* ]]; then
            choices=$("${COMP_WORDS[0]}" "${COMP_WORDS[1]}" --help 2>/dev/null | grep -oE -e '--[a-z-]+' | sort -u)
        fi
        ;;
    esac
    mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$word")
}

complete -o default -F _knights_tour_cli knights-tour-cli
