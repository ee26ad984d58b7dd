# shellcheck shell=bash
# Completes parlour and parlour-engine, whose verbs and flags it reads from their help.

_parlour() {
  local word=$2 before=$3 words place=$COMP_CWORD command=("${1/#\~/$HOME}")
  [[ $1 == *engine ]] || place=flags
  COMPREPLY=()
  case $place:$word:$before in
    *:--game | 1::* | 1:[!-]*) words="@GAMES@" ;;
    *:--lang) words="@LANGUAGES@" ;;
    *:--side) words="first second" ;;
    2:*) words=$("${command[@]}" --help | sed -n '/^Verbs:/,/^$/s/^  \([a-z][a-z-]*\).*/\1/p') ;;
    *:-*:*)
      [[ $place == flags || $place == 1 ]] || command+=("${COMP_WORDS[@]:1:2}")
      words=$("${command[@]}" --help 2>/dev/null | sed -n 's/^ \{2,6\}\(-., \)\?\(--[a-z-]*\).*/\2/p')
      ;;
  esac
  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$word")
}

complete -o default -F _parlour parlour parlour-engine
