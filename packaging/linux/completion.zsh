#compdef parlour parlour-engine
# The verbs and flags are read from the programs' help.

local -a games=(@GAMES@) command=(${~words[1]})
if [[ $words[CURRENT-1] == --lang ]]; then
  compadd @LANGUAGES@; return
elif [[ $service == parlour ]]; then
  case $words[CURRENT-1] in
    --game) compadd -a games; return ;;
    --side) compadd first second; return ;;
  esac
elif (( CURRENT > 3 )); then
  command+=($words[2,3])
elif [[ $PREFIX != -* ]] && (( CURRENT == 2 )); then
  compadd -a games; return
elif (( CURRENT == 3 )); then
  compadd $($command --help | sed -n '/^Verbs:/,/^$/s/^  \([a-z][a-z-]*\).*/\1/p'); return
fi
if [[ $PREFIX == -* ]]; then
  compadd -- $($command --help 2>/dev/null | sed -n 's/^ \{2,6\}\(-., \)\?\(--[a-z-]*\).*/\2/p')
else
  _files
fi
