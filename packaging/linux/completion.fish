# Completes parlour and parlour-engine, whose verbs and flags it reads from their help.

function __parlour_flags
    $argv --help 2>/dev/null | string replace -rf '^ {2,6}(?:-., )?(--[a-z-]+)(?: <\S+>)? *' '$1\t'
end

function __parlour_engine_words
    set -l typed (commandline -opc)
    switch (count $typed)
        case 1
            printf '%s\n' @GAMES@
        case 2
            $typed[1] --help | sed -n '/^Verbs:/,/^$/s/^  \([a-z][a-z-]*\) */\1\t/p'
        case '*'
            __parlour_flags $typed[1..3]
    end
end

complete -c parlour -f -a '(__parlour_flags parlour)'
complete -c parlour -l game -x -a '@GAMES@'
complete -c parlour -l lang -x -a '@LANGUAGES@'
complete -c parlour -l side -x -a 'first second'
complete -c parlour -l data-dir -x -a '(__fish_complete_directories)'
complete -c parlour-engine -f -a '(__parlour_engine_words)'
complete -c parlour-engine -l lang -x -a '@LANGUAGES@'
complete -c parlour-engine -n '__fish_seen_subcommand_from import' -F
