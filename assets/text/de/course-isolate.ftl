course_isolate_intro_title = Erste Schritte
course_isolate_intro_summary = Geh einen Schritt, versenke eine Scholle. Wer nicht gehen kann, verliert.
course_isolate_intro_show-1 = Du bist Blaumütze. In jedem Zug gehst du auf eine Scholle neben dir und versenkst dann eine leere Scholle.
course_isolate_intro_show-2 = Die Schollen neben einem Pinguin sind seine Auswege. Versenke Wuschels letzten Ausweg, und du gewinnst!
course_isolate_intro_play = Jetzt spiel es zu Ende. Versenke in jedem Zug eine Scholle neben Wuschel, bis er festsitzt!

course_isolate_room_title = Platz zum Laufen
course_isolate_room_summary = Geh auf die Scholle mit den meisten Auswegen.
course_isolate_room_show-1 = Ränder und Löcher nehmen dir Auswege weg. Auf dieser Scholle hättest du nur ganz wenige.
course_isolate_room_show-2 = Diese Scholle hat ringsum Eis. Je mehr Auswege du hast, desto schwerer bist du zu fangen.
course_isolate_room_play = Bleib dort, wo am meisten Platz ist, und versenke Wuschels Auswege. Spiel weiter und gewinne!

course_isolate_exits_title = Nimm den besten Ausweg
course_isolate_exits_summary = Versenke den Ausweg, der Wuschel am meisten Platz geben würde.
course_isolate_exits_show-1 = Nicht alle Auswege sind gleich gut. Dieser führt nicht weit, Wuschel wird ihn kaum vermissen.
course_isolate_exits_show-2 = Dieser führt zu einer Menge Eis. Versenke ihn, dann kann Wuschel nur noch dorthin, wo es eng ist.
course_isolate_exits_play = Behalte deinen Platz und versenke in jedem Zug Wuschels besten Ausweg. Spiel weiter und gewinne!

course_isolate_block_title = Stell dich in den Weg
course_isolate_block_summary = Steh auf einem Ausweg und versenke einen anderen: zwei in einem Zug.
course_isolate_block_show-1 = Wuschel darf nicht auf deine Scholle. Stell dich auf einen Ausweg und versenke den anderen: zwei auf einmal!
course_isolate_block_play = Stell dich Wuschel in den Weg, nimm ihm zwei Auswege auf einmal und gewinne!

course_isolate_look_title = Erst schauen, dann gehen
course_isolate_look_summary = Frag dich vor jedem Zug, was Wuschel danach tun kann.
course_isolate_look_show-1 = Wuschel kann dich auch fangen! Hast du nach deinem Zug nur einen Ausweg, passiert das hier.
course_isolate_look_show-2 = Zähl also erst deine Auswege. Du brauchst zwei, oder drei, wenn Wuschel sich auf einen stellen kann.
course_isolate_look_play = Vorsicht: Nur ein Schritt ist sicher. Finde ihn und spiel weiter bis zum Sieg!

course_isolate_dead-ends_title = Ecken und Sackgassen
course_isolate_dead-ends_summary = Denk zwei Schritte voraus und lauf aufs freie Eis.
course_isolate_dead-ends_show-1 = Schau einen Schritt weiter. Das ist eine Sackgasse: Auch mit zwei Schritten erreichst du kaum Schollen.
course_isolate_dead-ends_show-2 = Dieser Weg führt ins Freie. Von hier aus kommst du viel weiter herum.
course_isolate_dead-ends_play = Meide Sackgassen und versenke Wuschels Auswege. Spiel weiter und gewinne!

course_isolate_ice_title = Sichere dir das Eis
course_isolate_ice_summary = Schollen, die du zuerst erreichst, gehören dir. Hol dir mehr als Wuschel.
course_isolate_ice_show-1 = Eine Scholle gehört dir, wenn du sie vor Wuschel erreichst. Gehst du weg, bekommt er das meiste Eis.
course_isolate_ice_show-2 = Geh lieber auf Wuschel zu, dann gehört dir alles Eis hinter dir.
course_isolate_ice_play = Sichere dir das meiste Eis und treib Wuschel dann in die Enge, bis du gewinnst.

course_isolate_walls_title = Die Mauer schließen
course_isolate_walls_summary = Schließ eine Mauer aus Löchern nur, wenn deine Seite größer ist.
course_isolate_walls_show-1 = Löcher bilden Mauern. Zähl erst beide Seiten! Ist deine kleiner, sperrst du dich mit der Mauer selbst ein.
course_isolate_walls_show-2 = Schließ sie lieber hier, dann hat Wuschel die kleine Seite. Jetzt geht ihm zuerst das Eis aus.
course_isolate_walls_play = Sperr Wuschel auf der kleineren Seite ein und versenke dann seine Auswege, bis du gewinnst.

course_isolate_bridges_title = Versenke die Brücke
course_isolate_bridges_summary = Eine einzige schmale Stelle kann viel Eis abschneiden.
course_isolate_bridges_show-1 = Wuschels Insel hat eine Brücke, nur eine Scholle breit. Versenke sie, und er verliert alles Eis dahinter!
course_isolate_bridges_play = Versenke die Brücke und fang Wuschel, bevor dir selbst das Eis ausgeht.

course_isolate_two-turns_title = Eine Falle in zwei Zügen
course_isolate_two-turns_summary = Lass Wuschel nur Auswege, auf denen du ihn gleich fangen kannst.
course_isolate_two-turns_show-1 = Probiere Wuschels Auswege im Kopf aus. Versenke den, wo er sicher wäre, dann ist der andere eine Falle!
course_isolate_two-turns_play = Du kannst Wuschel in zwei Zügen fangen. Plane beide und gewinne!

course_isolate_wait_title = Ein Wartezug
course_isolate_wait_summary = Brauchst du jede Scholle in deiner Nähe, versenke eine weit weg.
course_isolate_wait_show-1 = Auf einer winzigen Insel zu zweit versenkst du leicht eine Scholle, die du selbst noch brauchst.
course_isolate_wait_show-2 = Du darfst jede Scholle versenken. Nimm also eine weit weg und warte. Jetzt geht Wuschel der Platz aus.
course_isolate_wait_play = Beginne mit einem Wartezug und fang Wuschel, wenn ihm der Platz ausgeht.

course_isolate_count_title = Rechne es aus
course_isolate_count_summary = Sind nur wenige Schollen übrig, spiel jeden Zug im Kopf.
course_isolate_count_show-1 = Am Ende ist es ein Wettlauf, und ein verschenkter Zug kostet den Sieg. Zähl, wie viele Schritte jeder hat.
course_isolate_count_show-2 = Die Form zählt mehr als die Größe. Wuschel hat mehr Schollen, aber versenke diese, und du hältst länger durch!
course_isolate_count_play = Acht Schollen sind erreichbar. Lass dir Zeit, rechne jeden Weg bis zum Ende und gewinne!

course_isolate_farewell = Das war meine letzte Lektion. Ob du jetzt die Stufe „Normal“ schlägst?
course_isolate_answer = Geh auf den Haken und versenke dann die Scholle mit dem Pfeil.
course_isolate_task_any = Jetzt du! Geh auf eine Scholle neben dir und wähle dann eine zum Versenken.
course_isolate_nudge_any = Wähle zuerst eine Scholle direkt neben Blaumütze. Danach wählst du irgendeine leere Scholle.
course_isolate_task_exit = Geh einen Schritt und versenke dann einen von Wuschels Auswegen.
course_isolate_nudge_exit = Jede Scholle direkt neben Wuschel ist ein Ausweg, auch schräg.
course_isolate_task_trap = Wuschel hat noch einen Ausweg. Geh einen Schritt und versenke diesen Ausweg!
course_isolate_nudge_trap = Schau rund um Wuschel, auch schräg. Ein Pinguin kann zwischen zwei Löchern durchschlüpfen.
course_isolate_task_room = Geh auf die Scholle mit den meisten Auswegen und versenke dann eine neben Wuschel.
course_isolate_nudge_room = Zähl bei jedem Schritt die Schollen ringsum. Die, von der du kommst, zählt mit.
course_isolate_task_best-exit = Geh auf die Scholle mit den meisten Auswegen und versenke dann Wuschels besten Ausweg.
course_isolate_nudge_best-exit = Stell dir Wuschel auf jedem seiner Auswege vor und zähl dort die Schollen ringsum.
course_isolate_task_block = Nimm Wuschel zwei Auswege in einem Zug.
course_isolate_nudge_block = Such eine Scholle, die neben beiden Pinguinen liegt, und geh darauf. Versenke dann einen anderen Ausweg.
course_isolate_task_safe = Finde den Schritt, nach dem Wuschel dich nicht fangen kann. Versenke dann eine Scholle neben ihm.
course_isolate_nudge_safe = Zähl nach jedem Schritt deine Auswege. Wuschel kann einen versenken und vielleicht auf einem anderen stehen.
course_isolate_task_range = Geh dorthin, wo du mit zwei weiteren Schritten die meisten Schollen erreichst. Versenke eine neben Wuschel.
course_isolate_nudge_range = Folge jedem Weg mit den Augen. Welcher führt ins Freie?
course_isolate_task_ice = Geh dorthin, wo du Wuschel das meiste Eis abnimmst. Versenke dann eine Scholle neben ihm.
course_isolate_nudge_ice = Such das Eis, das ihr beide erreichen könnt, und stell dich zwischen dieses Eis und Wuschel.
course_isolate_task_wall = Schließ die Mauer so, dass du mehr Eis hast als Wuschel.
course_isolate_nudge_wall = Such die eine Scholle, die beide Seiten verbindet. Steh auf der größeren Seite, wenn du sie versenkst.
course_isolate_task_bridge = Geh einen Schritt und versenke dann die Scholle, ohne die Wuschel am wenigsten Eis bleibt.
course_isolate_nudge_bridge = Folge Wuschels Eis bis dorthin, wo es nur eine Scholle breit ist. Die Brücke muss nicht neben ihm liegen.
course_isolate_task_two-turns = Finde den Zug, nach dem du Wuschel im nächsten Zug fangen kannst, egal was er tut.
course_isolate_nudge_two-turns = Auf welchem Ausweg hätte Wuschel noch zwei Wege frei? Nimm ihm diesen weg.
course_isolate_task_wait = Du brauchst jede Scholle dieser Insel. Finde einen Wartezug, der gewinnt.
course_isolate_nudge_wait = Geh dorthin, wo Wuschel dich nicht einsperren kann, und versenke eine Scholle, die niemand erreicht.
course_isolate_task_count = Rechne den Wettlauf bis zum Ende durch und finde einen Zug, der ihn gewinnt.
course_isolate_nudge_count = Spiel im Kopf abwechselnd: Du gehst und versenkst, Wuschel geht und versenkt. Wer sitzt zuerst fest?
course_isolate_right_any = Das war ein ganzer Zug: auf { $move } gehen, { $sunk } versenken. Die Scholle taucht nie wieder auf!
course_isolate_wrong_trapped = Wenn du auf { $move } gehst und { $sunk } versenkst, kann Wuschel dir alle Auswege nehmen.
course_isolate_right_exit = Gut! Ohne { $sunk } hat Wuschel einen Ausweg weniger.
course_isolate_wrong_no-exit = Der Schritt auf { $move } ist in Ordnung, aber { $sunk } war keiner von Wuschels Auswegen.
course_isolate_right_trap = Ohne { $sunk } kann Wuschel nirgends mehr hin. Du hast gewonnen!
course_isolate_wrong_trap = Du hast { $sunk } versenkt, aber Wuschel kann noch auf { $reply } gehen.
course_isolate_right_room = Ja! Auf { $move } hast du { $count } Auswege, und kein Schritt gibt dir mehr.
course_isolate_wrong_room =
    { $count ->
        [one] Auf { $move } hast du nur einen Ausweg. Ein anderer Schritt gibt dir mehr Platz.
       *[other] Auf { $move } hast du { $count } Auswege. Ein anderer Schritt gibt dir mehr Platz.
    }
course_isolate_right_best-exit = Ja! Auf { $sunk } hätte Wuschel { $count } Auswege gehabt. Dieser Weg ist jetzt zu.
course_isolate_wrong_best-exit =
    { $count ->
        [one] Auf { $sunk } hätte Wuschel nur einen Ausweg gehabt. Er hat noch einen besseren Platz.
       *[other] Auf { $sunk } hätte Wuschel { $count } Auswege gehabt. Er hat noch einen besseren Platz.
    }
course_isolate_right_block =
    { $count ->
        [0] Du stehst auf { $move } und hast { $sunk } versenkt. Wuschel sitzt fest, du hast gewonnen!
        [one] Zwei auf einmal! Du stehst auf { $move } und hast { $sunk } versenkt. Wuschel hat noch einen Ausweg.
       *[other] Zwei auf einmal! Du stehst auf { $move } und hast { $sunk } versenkt. Wuschel hat noch { $count } Auswege.
    }
course_isolate_wrong_block =
    { $count ->
        [one] Wenn du auf { $move } gehst und { $sunk } versenkst, hat Wuschel immer noch einen Ausweg.
       *[other] Wenn du auf { $move } gehst und { $sunk } versenkst, hat Wuschel immer noch { $count } Auswege.
    }
course_isolate_right_safe = Sicher! Auf { $move } hast du mehr Auswege, als Wuschel dir in einem Zug nehmen kann.
course_isolate_right_range = Ja! Von { $move } aus erreichst du mit zwei Schritten { $count } Schollen. Das ist keine Sackgasse.
course_isolate_wrong_range =
    { $count ->
        [one] Von { $move } aus erreichst du mit zwei Schritten nur eine Scholle. Ein anderer Weg bietet mehr.
       *[other] Von { $move } aus erreichst du mit zwei Schritten { $count } Schollen. Ein anderer Weg bietet mehr.
    }
course_isolate_right_ice = Ja! Der Schritt auf { $move } teilt das Eis auf: { $count } für dich und { $theirs } für Wuschel.
course_isolate_wrong_ice = Der Schritt auf { $move } teilt das Eis auf: { $count } für dich und { $theirs } für Wuschel. Das geht noch besser.
course_isolate_right_wall = Bei { $sunk } ist die Mauer zu, und du führst beim Eis mit { $count } zu { $theirs }!
course_isolate_wrong_wall = So ist die Mauer zu, aber zähl die Schollen: { $count } für dich und { $theirs } für Wuschel.
course_isolate_wrong_open = Wenn du auf { $move } gehst und { $sunk } versenkst, kommt Wuschel immer noch zu deinem Eis durch.
course_isolate_right_bridge =
    { $count ->
        [one] Ja! Ohne die Brücke { $sunk } hat Wuschel nur noch eine Scholle.
       *[other] Ja! Ohne die Brücke { $sunk } hat Wuschel nur noch { $count } Schollen.
    }
course_isolate_wrong_bridge = Ohne { $sunk } erreicht Wuschel noch { $count } Schollen. Du kannst ihm mehr abschneiden.
course_isolate_right_two-turns = Ja! Ohne { $sunk } kannst du Wuschel im nächsten Zug fangen, wohin er auch geht.
course_isolate_wrong_two-turns = Du hast { $sunk } versenkt. Wuschel kann auf { $reply } gehen, und dort fängst du ihn im nächsten Zug nicht.
course_isolate_right_wait = Gut gewartet! { $sunk } hast du nicht gebraucht, und jetzt geht Wuschel zuerst der Platz aus.
course_isolate_wrong_wait = Die Scholle { $sunk } gehörte zu deiner eigenen Insel. Ohne sie geht dir zuerst der Platz aus.
course_isolate_right_count = Gut gerechnet! Gehst du auf { $move } und versenkst { $sunk }, sitzt Wuschel zuerst fest, egal was er tut.
course_isolate_wrong_count = Wenn du auf { $move } gehst und { $sunk } versenkst, kann Wuschel dafür sorgen, dass du zuerst festsitzt.
