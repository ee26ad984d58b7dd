course_four_intro_title = Erste Schritte
course_four_intro_summary = Vier in einer Linie gewinnen: quer, hoch oder schräg.
course_four_intro_show-1 = Du bist Rot. Wähle eine Spalte, und dein Stein fällt so tief, wie er kann.
course_four_intro_show-2 = Bring vier deiner Steine in eine Linie. Das ist ein Vierer, und du gewinnst!
course_four_intro_play = Gelb hat drei gestapelt. Wirf einen Stein obendrauf, um das zu stoppen, und such dann deinen Vierer!

course_four_block_title = Blocken!
course_four_block_summary = Such in jedem Zug nach einem gelben Dreier und stopp ihn.
course_four_block_show-1 = Auch Gelb will einen Vierer. Wenn du nur an deine eigenen Pläne denkst, passiert das hier.
course_four_block_show-2 = Such also in jedem Zug nach gelben Dreiern und füll die Lücke zuerst.
course_four_block_play = Blocke Gelb, wann immer du musst, und halte Ausschau nach deinem Vierer. Du kannst gewinnen!

course_four_centre_title = Die Mitte
course_four_centre_summary = Steine nah an der Mitte gehören zu den meisten Linien.
course_four_centre_show-1 = Ein Stein am Rand kann nur zu drei Viererlinien gehören.
course_four_centre_show-2 = Ein Stein in der Mitte kann zu sieben gehören, weiter oben zu noch mehr. Spiel also nah an der Mitte!
course_four_centre_play = Nimm das Feld, das in den meisten Linien liegt, und spiel weiter bis zum Sieg.

course_four_above_title = Schau nach oben
course_four_above_summary = Bau Gelb nie eine Treppe zur Gewinnlücke.
course_four_above_show-1 = Gelb hat einen Dreier, aber die Lücke liegt zu hoch. Ein Stein direkt darunter ist die Treppe für Gelb!
course_four_above_show-2 = Schau also vor dem Wurf auf das Feld über deinem. Dieses hier nützt Gelb nichts.
course_four_above_play = Bau Gelb keine Treppe, dann muss Gelb dir eine bauen. Spiel weiter und gewinne!

course_four_two-ways_title = Zwei Wege zum Sieg
course_four_two-ways_summary = Bau zwei Gewinnlücken auf einmal. Nur eine lässt sich blocken.
course_four_two-ways_show-1 = Ein einzelner Dreier ist leicht zu stoppen. Gelb blockt ihn einfach.
course_four_two-ways_show-2 = Aber dieser Dreier hat an jedem Ende eine Lücke. Gelb kann nur eine blocken, und du nimmst die andere!
course_four_two-ways_play = Schaff dir mit einem Stein zwei Wege zum Sieg und bring es dann zu Ende.

course_four_traps_title = Erkenne die Falle
course_four_traps_summary = Frag dich vor jedem Zug, was Gelb danach tun kann.
course_four_traps_show-1 = Gelb hat nur zwei nebeneinander, aber Platz an beiden Enden. Schaust du weg, werden das zwei Wege zum Sieg!
course_four_traps_show-2 = Probiere also jeden nächsten Zug von Gelb im Kopf aus und verdirb die Falle, bevor sie steht.
course_four_traps_play = Gelb will gleich eine Falle stellen. Verhindere das, dann kannst du gewinnen!

course_four_idle_title = Dreier, die zählen
course_four_idle_summary = Bau Lücken, die zu hoch zum Blocken sind, und wirf nie darunter.
course_four_idle_show-1 = Ein Dreier fühlt sich gut an. Aber wenn Gelb ihn sofort blocken kann, ist er weg, und du hast nichts davon.
course_four_idle_show-2 = Bei diesem Dreier liegt die Lücke zu hoch zum Blocken. Sie bleibt, und Gelb darf nie darunter werfen.
course_four_idle_show-3 = Wirf auch selbst nicht unter deine Lücke, sonst kann Gelb sie füllen.
course_four_idle_play = Bau eine Lücke, die bleibt, und wirf nicht darunter. Spiel weiter und gewinne!

course_four_stack_title = Lücken stapeln
course_four_stack_summary = Zwei Lücken übereinander lassen sich nicht beide blocken.
course_four_stack_show-1 = Dieser Stein baut zwei Lücken übereinander. Wenn Gelb blockt, ist das deine Treppe zur zweiten!
course_four_stack_show-2 = Drei quer und drei schräg sehen aus wie eine 7. Diese Form stapelt neben ihrer Spitze zwei Lücken.
course_four_stack_play = Stapele zwei Lücken und füll dann diese Spalte, bis du gewinnst.

course_four_forcing_title = Eine Kette aus Dreiern
course_four_forcing_summary = Gelb muss jeden Dreier blocken, also kannst du weit vorausplanen.
course_four_forcing_show-1 = Nach einem Dreier weißt du, was Gelb tut: blocken. Hier verhilft dir das zu zwei Wegen zum Sieg!
course_four_forcing_play = Zwing Gelb mit jedem Stein zum Blocken, bis du einen Vierer hast.

course_four_zugzwang_title = Kein sicherer Zug
course_four_zugzwang_summary = Niemand darf aussetzen, also nimm den letzten sicheren Zug.
course_four_zugzwang_show-1 = Niemand darf aussetzen. Nimm den letzten sicheren Zug, dann muss Gelb unter deine Lücke werfen!
course_four_zugzwang_play = Du hast eine Gewinnlücke. Warte in einer anderen Spalte, bis Gelb die sicheren Züge ausgehen.

course_four_rows_title = Gerade und ungerade
course_four_rows_summary = Wer anfängt, will Lücken in Reihe 3 und 5. Sonst: Reihe 2, 4 und 6.
course_four_rows_show-1 = Zähl die Reihen von unten. Diese Lücke liegt in einer geraden Reihe, und die gehen am Ende meist an Gelb.
course_four_rows_show-2 = Du hast angefangen, also bau eine Lücke in Reihe 3 oder 5. Wirf dann immer auf Gelb, und sie fällt dir zu!
course_four_rows_play = Bau eine Lücke in einer ungeraden Reihe. Wirf dann auf jeden gelben Stein, bis du gewinnst.

course_four_count_title = Rechne es aus
course_four_count_summary = Sind nur wenige Felder übrig, spiel jeden Zug im Kopf.
course_four_count_show-1 = Am Ende wird nicht geraten. Füll die Felder im Kopf: ich, Gelb, ich, Gelb. So endet es unentschieden.
course_four_count_show-2 = Jetzt zähl den anderen Weg. Diesmal bekommst du das Feld, das du brauchst!
course_four_count_play = Zehn Felder sind übrig. Lass dir Zeit, rechne jeden Weg bis zum Ende und gewinne!

course_four_farewell = Das war meine letzte Lektion. Ob du jetzt die Stufe „Klassisch“ schlägst?
course_four_answer = Versuch die Spalte mit dem Haken.
course_four_task_four = Bring vier in eine Linie! Das geht hoch, quer oder schräg.
course_four_nudge_four = Such drei rote Steine in einer Linie. Das leere Feld kann am Ende oder dazwischen liegen.
course_four_task_block = Gelb macht gleich einen Vierer. Blocke ihn!
course_four_nudge_block = Such drei gelbe Steine in einer Linie. Denk auch an schräge Linien und an Lücken mittendrin.
course_four_task_most-lines = Finde das Feld, das noch zu den meisten Viererlinien gehören kann.
course_four_nudge_most-lines = Such nah an der Mitte ein Feld mit wenigen gelben Steinen ringsum.
course_four_task_above = Gelb hat eine Lücke, kommt aber noch nicht heran. Finde einen Zug, der keine Treppe dorthin baut.
course_four_nudge_above = Stell dir einen gelben Stein auf deinem vor. Wäre das ein Vierer?
course_four_task_two-ways = Finde den Stein, der dir gleich zwei Wege zum Sieg gibt.
course_four_nudge_two-ways = Such einen Dreier mit zwei offenen Enden oder ein Feld, wo sich zwei deiner Zweier kreuzen.
course_four_task_stop-trap = Gelb fehlt nur ein Stein zu zwei Wegen zum Sieg. Verhindere die Falle!
course_four_nudge_stop-trap = Tu so, als wäre Gelb dran. Welcher Stein würde zwei Lücken bauen? Funk dazwischen!
course_four_task_lasting = Bau einen Dreier, dessen Lücke so hoch liegt, dass Gelb sie nicht blocken kann.
course_four_nudge_lasting = Such eine Linie, die über einem leeren Feld endet. Bei schrägen ist das oft so.
course_four_task_keep-gap = Du hast weit oben eine Gewinnlücke. Finde einen Zug, der sie nicht verdirbt.
course_four_nudge_keep-gap = Such das Feld, das dir einen Vierer bringen würde, und meide das Feld direkt darunter.
course_four_task_stack = Finde den Stein, der dir zwei Lücken übereinander bringt.
course_four_nudge_stack = Such zwei deiner Linien, die in derselben Spalte enden.
course_four_task_chain = Starte eine Kette aus Dreiern, die Gelb blocken muss, bis du gewinnst.
course_four_nudge_chain = Probiere jeden Dreier im Kopf aus und lass Gelb blocken. Was kannst du dann bauen?
course_four_task_no-safe-move = Finde den Zug, der Gelb keinen sicheren Zug lässt.
course_four_nudge_no-safe-move = Such deine Lücke. Wohin kann Gelb noch werfen, ohne darunter zu landen? Sei zuerst dort!
course_four_task_odd-gap = Bau eine Gewinnlücke in einer ungeraden Reihe: in der dritten oder fünften von unten.
course_four_nudge_odd-gap = Such in der dritten und fünften Reihe ein leeres Feld, das mit zwei roten Steinen in einer Linie liegt.
course_four_task_count = Nur ein Zug gewinnt. Rechne jeden bis zum Ende durch!
course_four_nudge_count = Such die Felder, die dir einen Vierer bringen könnten. Wirf dann im Kopf abwechselnd: Wer bekommt sie?
course_four_right_four = Ja! Spalte { $move } macht vier in einer Linie, und du gewinnst.
course_four_wrong_four = Spalte { $move } macht keinen Vierer, aber eine andere Spalte schon.
course_four_right_block = Geblockt! Genau dieses Feld in Spalte { $move } hätte Gelb gebraucht.
course_four_wrong_block = Nach Spalte { $move } spielt Gelb Spalte { $reply } und hat einen Vierer.
course_four_right_above = Sicher! Ein gelber Stein auf deinem in Spalte { $move } wäre kein Vierer.
course_four_wrong_above = Spalte { $move } baut eine Treppe: Gelb landet auf deinem Stein und hat einen Vierer.
course_four_right_most-lines = Ja! Dieser Stein in Spalte { $move } kann zu { $count } Viererlinien gehören.
course_four_wrong_most-lines =
    { $count ->
        [0] Dieser Stein in Spalte { $move } kann nie zu einer Viererlinie gehören.
        [one] Dieser Stein in Spalte { $move } kann nur zu einer Linie gehören. Ein anderes Feld liegt in mehr Linien.
       *[other] Dieser Stein in Spalte { $move } kann zu { $count } Linien gehören. Ein anderes Feld liegt in mehr Linien.
    }
course_four_right_two-ways = Ja! Spalte { $move } gibt dir zwei Wege zum Sieg, und Gelb kann nur einen blocken.
course_four_wrong_blocked = Spalte { $move } baut einen Dreier, aber Gelb blockt ihn einfach in Spalte { $reply }.
course_four_wrong_no-threat = Nach Spalte { $move } drohst du keinen Vierer, also muss Gelb nichts blocken.
course_four_right_stop-trap = Gut gesehen! Nach Spalte { $move } kann Gelb keine zwei Wege zum Sieg bauen.
course_four_wrong_stop-trap = Nach Spalte { $move } spielt Gelb Spalte { $reply }, und du kannst nicht beide Lücken blocken.
course_four_right_lasting = Ja! Deine Lücke in Spalte { $column } ist zu hoch zum Blocken, und Gelb darf nicht darunter werfen.
course_four_wrong_no-gap = Spalte { $move } baut keinen neuen Dreier und bringt dir darum keine neue Gewinnlücke.
course_four_right_keep-gap = Gut! Nach Spalte { $move } kommt Gelb nicht an deine Lücke heran.
course_four_wrong_keep-gap = Dieser Stein in Spalte { $move } liegt direkt unter deiner Lücke, also kann Gelb sie füllen.
course_four_right_stack = Gestapelt! Du hast zwei Lücken in Spalte { $column }. Blockt Gelb die untere, kommst du an die obere.
course_four_wrong_stack = Spalte { $move } baut einen Dreier, aber deine Lücken liegen nicht übereinander.
course_four_right_chain = Ja! Nach Spalte { $move } muss Gelb jedes Mal blocken, und du gewinnst mit { $count } weiteren Steinen.
course_four_wrong_chain = Spalte { $move } baut einen Dreier. Aber wenn Gelb in Spalte { $reply } blockt, gewinnt keine schnelle Kette.
course_four_right_no-safe-move = Ja! Nach Spalte { $move } schenkt dir jeder Zug von Gelb einen Vierer.
course_four_wrong_no-safe-move = Nach Spalte { $move } kann Gelb gefahrlos Spalte { $reply } spielen.
course_four_right_odd-gap = Ja! Deine Lücke in Spalte { $column } liegt in Reihe { $row }. Ungerade Reihen passen zu dem, der angefangen hat.
course_four_wrong_odd-gap = Diese Lücke in Spalte { $column } liegt in Reihe { $row }. Gerade Reihen passen zu Gelb, denn du hast angefangen.
course_four_right_count = Gut gerechnet! Nach Spalte { $move } bekommst du einen Vierer, egal was Gelb tut.
course_four_wrong_count = Nach Spalte { $move } kann Gelb einen Vierer machen, egal was du tust.
course_four_wrong_count-draw = Nach Spalte { $move } kann Gelb alle deine Linien stoppen, und es endet unentschieden.
