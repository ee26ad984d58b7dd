study_title = Rückblick
study_own = Rückblick · { $seats }
study_opening = { $game } · { $opening }
study_welcome = Geh die Partie Zug für Zug durch, oder zieh auf dem Brett und probiere deine eigene Variante.
study_trying = Das ist deine eigene Variante, ich merke sie mir. Du kannst jederzeit zurück zur Partie.
study_reviewing = Ich gehe die Partie Zug für Zug durch.
study_progress =
    { $moves ->
        [one] { $done } von { $moves } Zug geprüft
       *[other] { $done } von { $moves } Zügen geprüft
    }
study_accuracy = Genauigkeit: { $first } { $a } %, { $second } { $b } %
study_start = Der Anfang der Partie
study_move = Zug { $number }: { $side } spielt { $move }
study_graded = { $move } · { $grade }
study_comment = { $grade }. { $remark }
study_moves = Züge
study_tried-move = Deine Variante, Zug { $number }: { $side } spielt { $move }
study_forget-line = Variante vergessen
study_all_best = Beste Züge
study_all_good = Gute Züge
study_all_inaccuracy = Ungenaue Züge
study_all_mistake = Fehler
study_all_blunder = Patzer
study_errors = { $side }: ungenaue Züge { $slips }, Fehler { $mistakes }, Patzer { $blunders }

retry_title = Neuer Versuch
retry_task = { $side } hat hier { $move } gespielt. Findest du etwas Besseres?
retry_holds = Ja! Dieser Zug ist gut. Du kannst von hier aus weiterspielen.
retry_ends_win = Ja! Dieser Zug gewinnt die Partie.
retry_ends_draw = Ja! Dieser Zug rettet das Unentschieden.
retry_ends_loss = Mehr war hier nicht zu holen.
retry_same = Genau dieser Zug wurde gespielt.
retry_fails = Dieser Zug reicht nicht ganz.

revise_title = Meine Fehler
revise_place = { $game } · { $number } von { $count }
revise_task = In einer deiner Partien warst du { $side } und hast hier { $move } gespielt. Findest du etwas Besseres?
revise_holds = Ja! Dieser Zug ist besser als deiner von damals.
revise_same = Diesen Zug hast du letztes Mal gespielt.
revise_fails = Der ist es nicht. Schau noch einmal hin.
revise_skip = Auslassen
revise_next = Weiter
revise_finish = Fertig
revise_none-due = Heute warten keine Fehler. Spiel eine Partie, dann halte ich Ausschau.
revise_done_all =
    { $count ->
        [one] Ja, und gleich beim ersten Versuch! Du hast aus der Partie gelernt.
       *[other] Ja! Alle { $count } gleich beim ersten Versuch verbessert. Du lernst aus deinen Partien!
    }
revise_done_some = Ja! Du hast { $solved } von { $count } beim ersten Versuch verbessert. Den Rest üben wir ein andermal.
revise_done_none = Geschafft! Das war nicht leicht, darum üben wir morgen noch einmal.
