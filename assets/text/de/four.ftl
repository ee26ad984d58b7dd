four_column = Spalte { $column }
four_refusal_full = { $move } geht in eine volle Spalte
four_refusal_zero = { $move } ist keine Spalte von 1 bis 7; falls die Spalten ab 0 gezählt sind, zähle überall 1 dazu
four_refusal_not-a-column = { $move } ist keine Spalte von 1 bis 7

four_wins-now_nudge = Du kannst sofort gewinnen! Such drei deiner Steine in einer Linie.
four_wins-now_hint = Wirf deinen Stein in { $move }, dann hast du vier in einer Linie!
four_wins-now_comment = Der Computer hat mit { $move } einen Vierer gemacht.

four_blocks_nudge = Pass auf: { $other } kann gleich einen Vierer machen. Siehst du, wo?
four_blocks_hint = Dein Gegner kann in { $move } einen Vierer machen. Komm ihm zuvor!
four_blocks_lost = Dein Gegner gewinnt, wenn er nie patzt. Blocke seinen Vierer in { $move } und spiel weiter.
four_blocks_comment = Du hättest in { $move } einen Vierer machen können. Darum hat der Computer geblockt.
    .v2 = Der Computer hat deinen Dreier entdeckt und blockt in { $move }.
four_blocks_review = { $side } blockte in { $move }, wo { $other } einen Vierer hätte machen können.

four_double-threat_nudge = Ein Zug gibt dir gleich zwei Wege zum Vierer. Findest du ihn?
four_double-threat_hint = Nach { $move } kannst du an zwei Stellen gewinnen, und dein Gegner kann nur eine blocken!
four_double-threat_comment = Nach { $move } kann der Computer an zwei Stellen gewinnen, und du kannst nur eine blocken.
four_double-threat_review = Mit { $move } hatte { $side } zwei Wege zum Vierer, zu viele zum Blocken.

four_seven_nudge = Kannst du mit deinen Steinen eine Sieben bauen, mit einer Linie quer und einer schräg?
four_seven_hint = Mit { $move } baust du eine 7, mit zwei Gewinnlücken übereinander in Spalte { $column }.
four_seven_lost = Dein Gegner gewinnt, wenn er nie patzt. Aber { $move } baut eine 7 mit zwei Gewinnlücken in Spalte { $column }.
four_seven_comment = Mit { $move } baut der Computer eine 7, mit zwei Gewinnlücken übereinander in Spalte { $column }.
four_seven_review = Mit { $move } baute { $side } eine 7, mit zwei Gewinnlücken in Spalte { $column }.

four_stacked-threats_nudge = Schaffst du zwei Gewinnlücken in einer Spalte, direkt übereinander?
four_stacked-threats_hint = { $move } bringt dir zwei Gewinnlücken in Spalte { $column }, direkt übereinander.
four_stacked-threats_lost = Dein Gegner gewinnt, wenn er nie patzt. Aber { $move } stapelt dir zwei Gewinnlücken in Spalte { $column }.
four_stacked-threats_comment = Mit { $move } hat der Computer zwei Gewinnlücken in Spalte { $column }, direkt übereinander.
four_stacked-threats_review = Mit { $move } hatte { $side } zwei Gewinnlücken direkt übereinander in Spalte { $column }.

four_forcing-sequence_nudge = Bau einen Dreier, den { $other } blocken muss, und schau, was danach geht.
four_forcing-sequence_hint = Beginne mit { $move } und lass deinen Gegner immer wieder blocken. So gewinnst du in { $moves } Zügen!
four_forcing-sequence_comment = Nach { $move } kann dich der Computer so lange blocken lassen, bis er einen Vierer hat.
four_forcing-sequence_review = Nach { $move } müsste { $other } ständig blocken, und { $side } könnte in { $moves } Zügen gewinnen.

four_forcing-trap_hint = Spiel { $move }: Dein Gegner muss blocken, und direkt auf seinem Stein machst du den Vierer!
four_forcing-trap_comment = Nach { $move } musst du blocken, und auf deinem Stein kann der Computer dann einen Vierer machen.

four_forces-win_nudge = Du kannst in wenigen Zügen gewinnen. Such einen Zug, der zwei Pläne zugleich startet.
four_forces-win_hint = Spiel { $move }! Egal was dein Gegner versucht, du kannst in { $moves } Zügen einen Vierer machen.
four_forces-win_comment = Nach { $move } hat der Computer mehr Linien, als du stoppen kannst, wenn er nicht patzt.
four_forces-win_review = Nach { $move } konnte { $other } nicht alle Linien stoppen, und { $side } konnte in { $moves } Zügen gewinnen.

four_zugzwang_nudge = { $other } gehen die sicheren Züge aus. Kannst du einfach abwarten?
four_zugzwang_hint = Warte mit { $move } ab: Deinem Gegner gehen die sicheren Züge aus, und er muss unter deine Gewinnlücke.
four_zugzwang_comment = Der Computer wartet mit { $move } ab, denn dir gehen die sicheren Züge aus.
four_zugzwang_review = { $side } wartete mit { $move } ab, und { $other } gingen die sicheren Züge aus.

four_follow-up_nudge = Was wäre, wenn du immer auf den Stein von { $other } wirfst? Finde den Zug, mit dem dieser Plan klappt.
four_follow-up_hint = Spiel { $move } und wirf dann immer auf den Stein deines Gegners. So bekommst du deinen Vierer!
four_follow-up_comment = Nach { $move } kann der Computer gewinnen, indem er einfach immer auf deinen Stein wirft.
four_follow-up_review = Nach { $move } konnte { $side } jeden Vierer von { $other } verhindern: einfach immer obendrauf werfen.

four_follow-up-draw_hint = Spiel { $move } und wirf dann immer auf den Stein deines Gegners. So bekommt er nie einen Vierer.
four_follow-up-draw_comment = Nach { $move } kann der Computer alle deine Linien stoppen, indem er immer auf deinen Stein wirft.

four_odd-threat_nudge = Du hast angefangen, also passen Gewinnlücken in Reihe 3 und 5 zu dir. Kannst du eine bauen?
four_odd-threat_hint = { $move } bringt eine Gewinnlücke in Spalte { $column }, Reihe { $row }. Ungerade Reihen passen, denn du hast angefangen.
four_odd-threat_lost = Dein Gegner kann gewinnen. Aber { $move } bringt eine Gewinnlücke in Spalte { $column }, in einer günstigen Reihe.
four_odd-threat_comment = Mit { $move } hat der Computer eine Gewinnlücke in Spalte { $column }, Reihe { $row }. Ungerade Reihen passen zu ihm.
four_odd-threat_review = Mit { $move } baute { $side } eine Gewinnlücke in Spalte { $column }, Reihe { $row }. Ungerade Reihen passen zu { $side }.

four_even-threat_nudge = Du hast nicht angefangen, also passen Gewinnlücken in geraden Reihen zu dir. Kannst du eine bauen?
four_even-threat_hint = { $move } bringt eine Gewinnlücke in Spalte { $column }, Reihe { $row }. Wer nicht anfängt, braucht gerade Reihen.
four_even-threat_lost = Dein Gegner kann gewinnen. Aber { $move } bringt eine Gewinnlücke in Spalte { $column }, in einer günstigen Reihe.
four_even-threat_comment = Mit { $move } hat der Computer eine Gewinnlücke in Spalte { $column }, Reihe { $row }. Gerade Reihen passen zu ihm.
four_even-threat_review = Mit { $move } baute { $side } eine Gewinnlücke in Spalte { $column }, Reihe { $row }. Gerade Reihen passen zu { $side }.

four_waiting-threat_nudge = Bau einen Dreier, dessen Lücke so hoch liegt, dass { $other } sie nicht blocken kann.
four_waiting-threat_hint = { $move } bringt dir oben in Spalte { $column } eine Gewinnlücke. Wirft dein Gegner direkt darunter, gewinnst du.
four_waiting-threat_lost = Dein Gegner gewinnt, wenn er nie patzt. Aber { $move } bringt dir oben in Spalte { $column } eine Gewinnlücke.
four_waiting-threat_comment = Mit { $move } hat der Computer einen Dreier und oben in Spalte { $column } eine Gewinnlücke.
four_waiting-threat_review = Mit { $move } baute { $side } eine Gewinnlücke in Spalte { $column }, zu hoch zum Blocken.

four_undercuts_nudge = { $other } hat eine Gewinnlücke. Schaffst du eine eigene direkt darunter?
four_undercuts_hint = { $move } bringt dir in Spalte { $column } eine Gewinnlücke direkt unter der deines Gegners. Deine kommt zuerst!
four_undercuts_lost = Dein Gegner gewinnt, wenn er nie patzt. Aber { $move } bringt dir in Spalte { $column } eine Gewinnlücke unter seiner.
four_undercuts_comment = Mit { $move } hat der Computer in Spalte { $column } eine Gewinnlücke direkt unter deiner.
four_undercuts_review = Mit { $move } bekam { $side } in Spalte { $column } eine Gewinnlücke direkt unter der von { $other }.

four_gains-time_nudge = Zwing { $other } zum Blocken und bau mit dem nächsten Zug eine Gewinnlücke.
four_gains-time_hint = Spiel { $move }: Dein Gegner muss blocken, und dann baust du mit Spalte { $then } eine Gewinnlücke.
four_gains-time_lost = Dein Gegner kann gewinnen. Aber nach { $move } muss er blocken, und Spalte { $then } baut dann eine Gewinnlücke.
four_gains-time_review = { $side } spielte { $move }, { $other } musste blocken, und dann konnte Spalte { $then } eine Gewinnlücke bauen.

four_readies-threat_nudge = Denk zwei Züge voraus: Wo kannst du einen Dreier bauen, mit der Lücke in einer Reihe, die zu dir passt?
four_readies-threat_hint = Spiel { $move }. Noch ein Stein in Spalte { $column }, und du hättest eine Gewinnlücke in einer günstigen Reihe.
four_readies-threat_lost = Dein Gegner kann gewinnen. Aber nach { $move } brächte dir ein Stein in Spalte { $column } eine Gewinnlücke.
four_readies-threat_comment = Nach { $move } fehlt dem Computer nur noch ein Stein in Spalte { $column } zu einer Gewinnlücke.
four_readies-threat_review = Nach { $move } fehlte { $side } nur noch ein Stein in Spalte { $column } zu einer guten Gewinnlücke.

four_threat_nudge = Kannst du drei in eine Linie bringen, mit Platz für einen vierten?
four_threat_hint = Mit { $move } hast du einen Dreier, und oben in Spalte { $column } wartet eine Gewinnlücke auf dich.
four_threat_lost = Dein Gegner gewinnt, wenn er nie patzt. Aber { $move } bringt dir oben in Spalte { $column } eine Gewinnlücke.
four_threat_comment = Mit { $move } hat der Computer einen Dreier und oben in Spalte { $column } eine Gewinnlücke.
four_threat_review = Mit { $move } baute { $side } einen Dreier mit einer Gewinnlücke in Spalte { $column }.

four_threat-now_hint = Mit { $move } hast du einen Dreier, und dein Gegner muss in Spalte { $column } blocken.
four_threat-now_lost = Dein Gegner gewinnt, wenn er nie patzt. Aber nach { $move } muss er erst einmal in Spalte { $column } blocken.
four_threat-now_comment = Vorsicht: Nach { $move } droht der Computer mit einem Vierer in Spalte { $column }.

four_threat-then-trap_hint = Spiel { $move }: Dein Gegner muss blocken, und dann gibt dir Spalte { $then } zwei Wege zum Vierer!
four_threat-then-trap_comment = Nach { $move } musst du blocken, und dann kann der Computer in Spalte { $then } eine Falle stellen.

four_avoids-giveaway_nudge = Vorsicht: In einer Spalte würde { $other } direkt auf deinem Stein gewinnen.
four_avoids-giveaway_hint = Spiel { $move } und meide Spalte { $instead }: Dort würde dein Gegner direkt auf deinem Stein gewinnen.
four_avoids-giveaway_comment = Der Computer wählt { $move }, denn in Spalte { $instead } hättest du auf seinem Stein gewonnen.
four_avoids-giveaway_review = { $side } spielte { $move }, nicht Spalte { $instead }, wo { $other } obendrauf gewonnen hätte.

four_only-safe-move_nudge = Bei allen deinen Zügen bis auf einen gewinnt { $other } obendrauf. Finde den sicheren!
four_only-safe-move_hint = Nur { $move } ist sicher: Überall sonst macht dein Gegner direkt auf deinem Stein einen Vierer.
four_only-safe-move_lost = Dein Gegner gewinnt, wenn er nie patzt. Aber nur nach { $move } gewinnt er nicht sofort.
four_only-safe-move_comment = Der Computer wählt { $move }, denn überall sonst hättest du auf seinem Stein gewonnen.
four_only-safe-move_review = { $side } fand { $move }, den einzigen Zug, nach dem { $other } nicht obendrauf gewinnen konnte.

four_stops-trap_nudge = { $other } fehlt nur ein Zug zu zwei Wegen zum Vierer. Kannst du dazwischenfunken?
four_stops-trap_hint = Deinem Gegner fehlt nur ein Zug zu einer Falle, die du nicht blocken kannst. { $move } stoppt das vorerst.
four_stops-trap_lost = Dein Gegner gewinnt, wenn er nie patzt. Aber { $move } stoppt die Falle, die er vorbereitet hat.
four_stops-trap_comment = Dir fehlte nur ein Zug zu einer Falle. Das stoppt der Computer vorerst mit { $move }.
four_stops-trap_review = { $other } hatte eine Falle vorbereitet, und { $side } stoppte sie mit { $move }.

four_avoids-trap_nudge = Vorsicht: Nach einem deiner Züge kann { $other } zwei Wege zum Vierer bekommen.
four_avoids-trap_hint = Spiel { $move }, nicht Spalte { $instead }. Sonst kann dein Gegner zwei Wege zum Vierer bekommen.
four_avoids-trap_comment = Der Computer wählt { $move }, denn nach Spalte { $instead } hättest du eine Falle stellen können.
four_avoids-trap_review = { $side } spielte { $move }, denn nach Spalte { $instead } hätte { $other } eine Falle stellen können.

four_avoids-attack_nudge = Vorsicht: Nach einem deiner Züge kann { $other } einen Angriff starten, den du nicht stoppen kannst.
four_avoids-attack_hint = Spiel { $move }, nicht Spalte { $instead }. Sonst kann dein Gegner angreifen, und du hältst ihn nicht mehr auf.
four_avoids-attack_review = { $side } spielte { $move }, denn nach Spalte { $instead } hätte { $other } einen sicheren Weg zum Vierer gehabt.

four_stops-attack_nudge = { $other } hat einen Angriff vorbereitet, der in wenigen Zügen gewinnt. Kannst du dazwischenfunken?
four_stops-attack_hint = Dein Gegner hat einen sicheren Weg zum Vierer in wenigen Zügen. Mit { $move } funkst du dazwischen.
four_stops-attack_lost = Dein Gegner gewinnt, wenn er nie patzt. Aber { $move } bremst den Angriff, den er vorbereitet hat.
four_stops-attack_comment = Du hattest einen Angriff vorbereitet, und der Computer funkt mit { $move } dazwischen.
four_stops-attack_review = { $other } hatte einen sicheren Weg zum Vierer, und { $side } funkte mit { $move } dazwischen.

four_readies-trap_nudge = Kannst du so ziehen, dass dir nur noch ein Zug zu zwei Wegen zum Vierer fehlt?
four_readies-trap_hint = Spiel { $move }. Wenn dein Gegner dich nicht stoppt, gibt dir Spalte { $column } zwei Wege zum Vierer.
four_readies-trap_lost = Dein Gegner kann gewinnen. Aber { $move } bereitet eine Falle in Spalte { $column } vor. Ob er sie sieht?
four_readies-trap_comment = Vorsicht: Mit { $move } bereitet der Computer eine Falle in Spalte { $column } vor.
four_readies-trap_review = Mit { $move } bereitete { $side } eine Falle in Spalte { $column } vor.

four_keeps-threat_nudge = Auf dich wartet eine Gewinnlücke. Finde einen Zug, nach dem { $other } sie nicht füllen kann.
four_keeps-threat_hint = Spiel { $move } und lass Spalte { $instead } in Ruhe. Sonst kann dein Gegner dort deine Gewinnlücke blocken.
four_keeps-threat_review = { $side } spielte { $move } und bewahrte so die Gewinnlücke in Spalte { $instead }.

four_takes-spot_nudge = Wo könnte { $other } als Nächstes einen Dreier bauen? Sei zuerst dort!
four_takes-spot_hint = Nimm { $move } vor deinem Gegner. Sonst baut sein Stein dort eine Gewinnlücke.
four_takes-spot_lost = Dein Gegner gewinnt, wenn er nie patzt. Nimm { $move }, denn dort könnte er eine Gewinnlücke bauen.
four_takes-spot_comment = Der Computer nimmt { $move }, wo du eine Gewinnlücke hättest bauen können.
four_takes-spot_review = { $side } nahm { $move }, wo { $other } eine Gewinnlücke hätte bauen können.

four_stops-threat_nudge = { $other } fehlt nur ein Zug zu einer Gewinnlücke, die zu hoch zum Blocken ist. Kannst du den Plan stören?
four_stops-threat_hint = Dein Gegner könnte mit Spalte { $column } eine Gewinnlücke bauen. { $move } durchkreuzt diesen Plan.
four_stops-threat_lost = Dein Gegner kann gewinnen. Aber { $move } stört seinen Plan, mit Spalte { $column } eine Gewinnlücke zu bauen.
four_stops-threat_comment = Du hättest mit Spalte { $column } eine Gewinnlücke bauen können. Das durchkreuzt der Computer mit { $move }.
four_stops-threat_review = Mit { $move } durchkreuzte { $side } den Plan von { $other }, mit Spalte { $column } eine Gewinnlücke zu bauen.

four_avoids-threat_nudge = Vorsicht: Manche Züge verhelfen { $other } zu einem Dreier. Finde einen, der das nicht tut.
four_avoids-threat_hint = Spiel { $move }, denn nach Spalte { $instead } kann dein Gegner eine Gewinnlücke in einer günstigen Reihe bauen.
four_avoids-threat_review = { $side } spielte { $move }, denn nach Spalte { $instead } hätte { $other } eine Gewinnlücke bauen können.

four_most-lines_nudge = Such das Feld, auf dem dir noch die meisten Viererlinien offenstehen.
four_most-lines_hint = Spiel { $move }: Dort kann dein Stein zu { $lines } Viererlinien gehören, mehr als anderswo.
four_most-lines_lost = Dein Gegner gewinnt, wenn er nie patzt. Aber { $move } gibt dir am meisten Platz: { $lines } offene Linien.
four_most-lines_comment = Der Computer wählt { $move }, wo ihm noch die meisten Viererlinien offenstehen.
four_most-lines_review = { $side } wählte { $move }, wo noch { $lines } Viererlinien offen waren. Kein Zug hatte mehr.

four_centre_nudge = Durch welche Spalte laufen die meisten Viererlinien?
four_centre_hint = Nimm { $move }: Durch die Mitte laufen mehr Viererlinien als durch jede andere Spalte.
four_centre_lost = Dein Gegner gewinnt, wenn er nie patzt. Versuch { $move }, denn durch die Mitte laufen die meisten Linien.
four_centre_comment = Der Computer nimmt { $move }, wo sich die meisten Viererlinien kreuzen.
    .v2 = Mit { $move } geht der Computer in die Mitte. Dort laufen die meisten Viererlinien durch.
four_centre_review = { $side } spielte { $move }, die Mitte, wo sich die meisten Viererlinien kreuzen.

four_spoils-line_nudge = { $other } hat zwei Steine in einer Linie. Kannst du dazwischenfunken?
four_spoils-line_hint = { $move } verbaut eine Linie, in der dein Gegner schon zwei Steine hat.
four_spoils-line_lost = Dein Gegner gewinnt, wenn er nie patzt. Aber { $move } verbaut eine Linie, in der er zwei Steine hat.
four_spoils-line_comment = Mit { $move } verbaut der Computer eine Linie, in der du zwei Steine hattest.
four_spoils-line_review = Mit { $move } verbaute { $side } eine Linie, in der { $other } zwei Steine hatte.

four_builds-line_nudge = Such eine Linie mit einem Stein von dir und Platz für drei weitere.
four_builds-line_hint = Mit { $move } hast du zwei Steine in einer Linie und Platz für vier.
four_builds-line_lost = Dein Gegner gewinnt, wenn er nie patzt. Aber mit { $move } hast du zwei in einer Linie und Platz für vier.
four_builds-line_comment = Mit { $move } hat der Computer zwei Steine in einer Linie und Platz für vier.
four_builds-line_review = Mit { $move } hatte { $side } zwei Steine in einer offenen Linie.

four_harm_missed-block_warning = Nach { $move } macht { $other } in Spalte { $column } einen Vierer, weil du dort nicht geblockt hast.
four_harm_missed-block_review = { $side } spielte { $move } und ließ { $other } freie Bahn zum Vierer. { $better } hätte geblockt.
four_harm_missed-block_fault = { $side } spielte { $move } und ließ { $other } freie Bahn zum Vierer.

four_harm_giveaway_warning = Ein Stein in { $move } ist eine Treppe für { $other }: Direkt darauf entsteht ein Vierer.
four_harm_giveaway_review = { $side } spielte { $move }, und { $other } konnte direkt darauf einen Vierer machen. { $better } war besser.
four_harm_giveaway_fault = { $side } spielte { $move }, und { $other } konnte direkt darauf einen Vierer machen.

four_harm_allows-trap_warning = Nach { $move } spielt { $other } Spalte { $column } und hat zwei Wege zum Vierer, zu viele zum Blocken.
four_harm_allows-trap_review = { $side } spielte { $move }, und { $other } konnte mit Spalte { $column } zwei Wege zum Vierer bekommen. { $better } war besser.
four_harm_allows-trap_fault = { $side } spielte { $move }, und { $other } konnte zwei Wege zum Vierer bekommen.

four_harm_allows-forcing_warning = Nach { $move } spielt { $other } { $reply }, lässt dich immer wieder blocken und gewinnt in { $moves } Zügen.
four_harm_allows-forcing_review = Nach { $move } müsste { $side } ständig blocken, und { $other } könnte in { $moves } Zügen gewinnen. { $better } war besser.
four_harm_allows-forcing_fault = Nach { $move } müsste { $side } ständig blocken, und { $other } könnte in { $moves } Zügen gewinnen.

four_harm_allows-zugzwang_warning = Nach { $move } wartet { $other } einfach, bis dir die sicheren Züge ausgehen, und macht dann einen Vierer.
four_harm_allows-zugzwang_review = Nach { $move } hätte { $side } früher als { $other } keinen sicheren Zug mehr. { $better } war besser.
four_harm_allows-zugzwang_fault = Nach { $move } hätte { $side } früher als { $other } keinen sicheren Zug mehr.

four_harm_allows-attack_warning = Nach { $move } spielt { $other } { $reply }. Du kannst nicht alle Linien stoppen, und { $other } gewinnt in { $moves } Zügen.
four_harm_allows-attack_review = Nach { $move } konnte { $side } einen Vierer von { $other } in { $moves } Zügen nicht verhindern. { $better } war besser.
four_harm_allows-attack_fault = Nach { $move } konnte { $side } einen Vierer von { $other } in { $moves } Zügen nicht verhindern.

four_harm_wastes-threat_warning = Ein Stein in { $move } landet direkt unter deiner eigenen Gewinnlücke, und { $other } kann sie füllen.
four_harm_wastes-threat_review = { $side } spielte { $move }, und { $other } konnte die Gewinnlücke von { $side } füllen. { $better } war besser.
four_harm_wastes-threat_fault = { $side } spielte { $move }, und { $other } konnte die Gewinnlücke von { $side } füllen.

four_harm_wastes-threat-later_warning = Nach { $move } spielt { $other } { $reply } und kann bald deine Gewinnlücke in Spalte { $column } füllen.
four_harm_wastes-threat-later_review = Nach { $move } konnte { $other } bald die Gewinnlücke von { $side } in Spalte { $column } füllen. { $better } war besser.
four_harm_wastes-threat-later_fault = Nach { $move } konnte { $other } bald die Gewinnlücke von { $side } füllen.

four_harm_allows-stack_warning = Nach { $move } spielt { $other } { $reply } und hat in Spalte { $column } zwei Gewinnlücken übereinander.
four_harm_allows-stack_review = { $side } spielte { $move }, und { $other } konnte in Spalte { $column } zwei Gewinnlücken stapeln. { $better } war besser.
four_harm_allows-stack_fault = { $side } spielte { $move }, und { $other } konnte in einer Spalte zwei Gewinnlücken stapeln.

four_harm_allows-stack-later_warning = Nach { $move } spielt { $other } { $reply } und kann später in Spalte { $column } zwei Gewinnlücken stapeln.
four_harm_allows-stack-later_review = Nach { $move } konnte { $other } später in Spalte { $column } zwei Gewinnlücken stapeln. { $better } war besser.
four_harm_allows-stack-later_fault = Nach { $move } konnte { $other } später zwei Gewinnlücken stapeln.

four_harm_allows-threat_warning = Nach { $move } spielt { $other } { $reply } und hat in Spalte { $column } eine Gewinnlücke, zu hoch zum Blocken.
four_harm_allows-threat_review = { $side } spielte { $move }, und { $other } konnte oben in Spalte { $column } eine Gewinnlücke bauen. { $better } war besser.
four_harm_allows-threat_fault = { $side } spielte { $move }, und { $other } konnte eine Gewinnlücke bauen, zu hoch zum Blocken.

four_harm_allows-threat-later_warning = Nach { $move } spielt { $other } { $reply } und kann später oben in Spalte { $column } eine Gewinnlücke bekommen.
four_harm_allows-threat-later_review = Nach { $move } konnte { $other } später oben in Spalte { $column } eine Gewinnlücke bekommen. { $better } war besser.
four_harm_allows-threat-later_fault = Nach { $move } konnte { $other } später eine Gewinnlücke bekommen, zu hoch zum Blocken.

four_harm_allows-follow-up_warning = Nach { $move } spielt { $other } { $reply } und muss dann nur immer auf deinen Stein werfen, um zu gewinnen.
four_harm_allows-follow-up_review = Nach { $move } musste { $other } nur immer obendrauf werfen, um am Ende zu gewinnen. { $better } war besser.
four_harm_allows-follow-up_fault = Nach { $move } musste { $other } nur immer obendrauf werfen, um am Ende zu gewinnen.

four_harm_allows-follow-up-draw_warning = Nach { $move } spielt { $other } { $reply } und kann alle deine Linien stoppen: einfach immer obendrauf werfen.
four_harm_allows-follow-up-draw_review = Nach { $move } musste { $other } für ein Unentschieden nur immer obendrauf werfen. { $better } war besser.
four_harm_allows-follow-up-draw_fault = Nach { $move } musste { $other } für ein Unentschieden nur immer obendrauf werfen.

four_harm_idle-three_warning = Dein Dreier nach { $move } sieht gut aus, aber { $other } blockt ihn einfach in Spalte { $column }, und weg ist er.
four_harm_idle-three_review = Mit { $move } baute { $side } einen Dreier, den { $other } einfach blocken konnte. { $better } war besser.
four_harm_idle-three_fault = Mit { $move } baute { $side } einen Dreier, den { $other } einfach blocken konnte.

four_harm_step-up_warning = Ein Stein in { $move } ist eine Treppe: { $other } wirft obendrauf und hat einen Dreier.
four_harm_step-up_review = Mit { $move } baute { $side } für { $other } eine Treppe zu einem Dreier. { $better } war besser.
four_harm_step-up_fault = Mit { $move } baute { $side } für { $other } eine Treppe zu einem Dreier.

four_harm_missed-win_warning = Mit { $move } verpasst du den Sieg: { $better } macht sofort einen Vierer!
four_harm_missed-win_review = { $side } spielte { $move }, aber { $better } hätte sofort einen Vierer gemacht.
four_harm_missed-win_fault = { $side } spielte { $move }, hätte aber sofort gewinnen können.

four_harm_missed-trap_warning = Mit { $move } verpasst du eine Falle: { $better } gibt dir zwei Wege zum Vierer.
four_harm_missed-trap_review = { $side } spielte { $move } und übersah { $better } mit zwei Wegen zum Vierer.
four_harm_missed-trap_fault = { $side } spielte { $move } und übersah einen Zug mit zwei Wegen zum Vierer.

four_harm_missed-attack_warning = Mit { $move } verpasst du einen Angriff: Beginnst du in { $better }, schaffst du in { $moves } Zügen einen Vierer.
four_harm_missed-attack_review = { $side } spielte { $move } und übersah einen sicheren Vierer in { $moves } Zügen. Der Weg begann in { $better }.
four_harm_missed-attack_fault = { $side } spielte { $move } und übersah einen sicheren Vierer in { $moves } Zügen.

four_harm_missed-stack_warning = Mit { $move } verpasst du eine Chance: { $better } stapelt dir zwei Gewinnlücken in Spalte { $column }.
four_harm_missed-stack_review = { $side } spielte { $move }, aber { $better } hätte zwei Gewinnlücken in Spalte { $column } gestapelt.
four_harm_missed-stack_fault = { $side } spielte { $move } und verpasste die Chance, zwei Gewinnlücken zu stapeln.

four_harm_missed-threat_warning = Mit { $move } verpasst du eine Chance: { $better } bringt dir oben in Spalte { $column } eine Gewinnlücke.
four_harm_missed-threat_review = { $side } spielte { $move }, aber { $better } hätte oben in Spalte { $column } eine Gewinnlücke gebracht.
four_harm_missed-threat_fault = { $side } spielte { $move } und verpasste eine Gewinnlücke, die zu hoch zum Blocken wäre.

four_harm_missed-follow-up_warning = Mit { $move } verpasst du einen Plan: Nach { $better } gewinnst du, indem du immer auf den Stein von { $other } wirfst.
four_harm_missed-follow-up_review = { $side } spielte { $move }. Nach { $better } hätte es zum Sieg gereicht, immer auf den Stein von { $other } zu werfen.
four_harm_missed-follow-up_fault = { $side } spielte { $move } und übersah einen Weg zum Sieg: immer auf den Stein von { $other } werfen.

four_harm_missed-centre_warning = Mit { $move } überlässt du { $other } die Mitte, und die meisten Viererlinien laufen durch { $better }.
four_harm_missed-centre_review = { $side } spielte { $move }, aber { $better } ist die Mitte, wo sich die meisten Linien kreuzen.
four_harm_missed-centre_fault = { $side } spielte { $move }, aber durch eine andere Spalte liefen mehr Viererlinien.

four_harm_missed-spoil_warning = Mit { $move } lässt du den Zweier von { $other } weiterwachsen. { $better } würde ihn verbauen.
four_harm_missed-spoil_review = { $side } spielte { $move } und ließ den Zweier von { $other } weiterwachsen. { $better } hätte ihn verbaut.
four_harm_missed-spoil_fault = { $side } spielte { $move } und ließ den Zweier von { $other } weiterwachsen.

four_harm_fewer-lines_warning =
    { $lines ->
        [one] In { $move } liegt dein Stein auf { $lines } offenen Viererlinie, in { $better } wären es { $against }.
       *[other] In { $move } liegt dein Stein auf { $lines } offenen Viererlinien, in { $better } wären es { $against }.
    }
four_harm_fewer-lines_review =
    { $lines ->
        [one] { $side } spielte { $move } mit { $lines } offenen Viererlinie. { $better } hatte { $against }.
       *[other] { $side } spielte { $move } mit { $lines } offenen Viererlinien. { $better } hatte { $against }.
    }
four_harm_fewer-lines_fault = { $side } spielte { $move }, wo weniger Viererlinien offen waren als anderswo.

four_decided_missed-win_won = Das war knapp: { $loser } hätte kurz vor dir in Spalte { $column } einen Vierer machen können.
four_decided_missed-win_lost = In Spalte { $column } lag dein Vierer bereit! Schau in jedem Zug zuerst, ob du selbst gewinnen kannst.
four_decided_missed-win_named = { $loser } übersah einen Vierer in Spalte { $column }, kurz bevor { $winner } gewann.

four_decided_double-threat_won = Du hattest gleich zwei Wege zum Vierer, und { $loser } konnte nur einen blocken.
four_decided_double-threat_lost = { $winner } hatte gleich zwei Wege zum Vierer. Such nächstes Mal einen Zug früher nach dieser Falle.
four_decided_double-threat_named = { $winner } hatte gleich zwei Wege zum Vierer, und { $loser } konnte nur einen blocken.

four_decided_stacked-threats_won = Du hattest zwei Gewinnlücken in Spalte { $column }. Wer die eine blockt, öffnet nur die andere.
four_decided_stacked-threats_lost = { $winner } hatte zwei Gewinnlücken in Spalte { $column }. Wer die eine blockt, öffnet nur die andere.
four_decided_stacked-threats_named = { $winner } hatte zwei Gewinnlücken in Spalte { $column }. Wer die eine blockt, öffnet nur die andere.

four_decided_missed-block_won = Du hattest einen Dreier, und { $loser } hat in Spalte { $column } nicht geblockt.
four_decided_missed-block_lost = { $winner } hatte einen Dreier, und du hättest in Spalte { $column } blocken müssen. Achte in jedem Zug darauf!
four_decided_missed-block_named = { $winner } hatte einen Dreier, und { $loser } hat in Spalte { $column } nicht geblockt.

four_decided_zugzwang_won = Du hast gewartet, bis { $loser } keinen sicheren Zug mehr hatte. Den Rest tat deine Lücke in Spalte { $column }.
four_decided_zugzwang_lost = Dir gingen die sicheren Züge aus, und du musstest in Spalte { $column } unter die Gewinnlücke von { $winner } werfen.
four_decided_zugzwang_named = { $loser } hatte keinen sicheren Zug mehr und musste in Spalte { $column } unter die Gewinnlücke von { $winner } werfen.

four_decided_giveaway_won = { $loser } warf in Spalte { $column } unter deine Gewinnlücke, und du hast es gesehen.
four_decided_giveaway_lost = Dein Stein in Spalte { $column } war eine Treppe für { $winner }. Schau vor dem Wurf auf das Feld darüber.
four_decided_giveaway_named = Der Stein von { $loser } in Spalte { $column } war für { $winner } die Treppe zum Vierer.
