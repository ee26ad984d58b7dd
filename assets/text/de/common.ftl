### Glossar. Das Kind heißt „du“, die andere Seite „dein Gegner“. Seiten stehen ohne Artikel.
### Alle Spiele: Zug, Partie, Stein, Feld, Brett, Tipp, Stufe, Sprosse, Rückblick, Rätsel, unentschieden.
### Wendesteine: umdrehen, Ecke, Rand, Diagonale, Lücke, Gebiet, leiser Zug, Freizug, aussetzen.
### Vier gewinnt: Spalte, Reihe (waagerecht), Linie (jede Richtung), Dreier, Vierer, Gewinnlücke, blocken.
### Eisfalle: Scholle, versenken, Ausweg, Brücke, freies Eis, Falle.

flip_title = Wendesteine
four_title = Vier gewinnt
isolate_title = Eisfalle
flip_first = Schwarz
flip_second = Weiß
four_first = Rot
four_second = Gelb
isolate_first = Blaumütze
isolate_second = Wuschel

refusal_game-over = { $move } kommt nach dem Ende der Partie
refusal_other-game = { $move } gehört zu einem anderen Spiel

error_move = Zug { $number } ({ $move })
error_that-move = dieser Zug
error_game-over = die Partie ist vorbei, also gibt es keinen Zug mehr
error_not-over = die Partie läuft noch, also ist noch nichts entschieden
error_no-last-move = die Partie hat noch keinen Zug, nach dem du fragen könntest
error_game = es gibt kein Spiel namens „{ $name }“; zur Wahl stehen { $known }
error_level = { $game } hat keine Stufe namens „{ $name }“; zur Wahl stehen { $known }
error_stopped = die Suche wurde abgebrochen

owl_only-move_hint = Du hast hier nur einen Zug: { $move }.
owl_only-move_comment = Der Computer hatte nur einen Zug: { $move }.
    .v2 = Dem Computer blieb nichts anderes übrig als { $move }.
owl_solved-win_hint = Ich habe jede Antwort geprüft: Nach { $move } kannst du gewinnen, egal was kommt.
owl_solved-win_comment = Nach { $move } gewinnt der Computer sicher, wenn er nicht patzt.
    .v2 = Mit { $move } ist der Computer auf Siegkurs. Mach es ihm schwer!
owl_solved-draw_hint = Ich habe jede Antwort geprüft: { $move } bringt ein Unentschieden, wenn ihr beide perfekt spielt.
owl_solved-draw_comment = Der Computer wählt { $move }. Spielt ihr beide perfekt, endet es unentschieden.
owl_solved-loss_hint = Dein Gegner gewinnt, wenn er nie patzt. { $move } ist dein bester Versuch.
owl_solved-loss_comment = Der Computer versucht { $move }, aber du kannst sicher gewinnen. Findest du den Weg?
    .v2 = Der Computer kämpft mit { $move } weiter, aber mit den besten Zügen schlägst du ihn.
owl_lookahead_hint = Ich habe vorausgedacht: Von den Zügen, die ich probiert habe, ist { $move } dein bester.
    .v2 = Einen einfachen Trick gibt es hier nicht. Aber wenn ich vorausdenke, gefällt mir { $move }.
owl_lookahead_comment = Der Computer hat vorausgedacht, und { $move } gefiel ihm am besten.
    .v2 = Der Computer hat überlegt, wie es weitergeht, und { $move } gewählt.
owl_casual_comment = Der Computer hat { $move } gewählt, ohne lange nachzudenken.
    .v2 = Der Computer spielt { $move } einfach zum Spaß.
owl_all-equal_hint = Deine Züge sind hier alle etwa gleich gut. Nimm ruhig { $move }.
owl_all-equal_lost = In dieser schweren Lage ist kein Zug viel besser als die anderen. Versuch { $move }.
owl_only-move_nudge = Du hast hier nur einen Zug. Findest du ihn?
owl_all-equal_nudge = Deine Züge sind diesmal alle etwa gleich gut. Such dir einen aus!
owl_solved-win_nudge = Du kannst gewinnen. Probiere jeden Zug im Kopf aus und überlege, was dein Gegner antwortet.
owl_solved-draw_nudge = Ein Unentschieden ist noch drin. Probiere jeden Zug im Kopf aus und denk an die Antwort.
owl_solved-loss_nudge = Das ist eine schwere Lage. Such den Zug, der { $other } am meisten Mühe macht.
owl_lookahead_nudge = Frag dich bei jedem deiner Züge erst, was { $other } danach tun würde.
owl_as-good_wins-now = Ja, { $move } gewinnt die Partie!
owl_as-good_same = Ja, { $move } würde ich auch nehmen!
owl_as-good_level = Gegen { $move } spricht nichts: Das ist etwa so gut wie meine Wahl.
    .v2 = Ja, { $move } ist auch ein guter Zug.
owl_as-good_win = Ja, { $move } ist auch gut: Wenn du aufpasst, gewinnst du damit.
owl_as-good_slower = Nach { $move } kannst du noch gewinnen, aber mit { $better } geht es leichter.
owl_as-good_lost = { $other } kann gewinnen, egal was du spielst. Da ist { $move } so gut wie jeder andere Versuch.
owl_as-good_lost-sooner = { $other } kann gewinnen, egal was du spielst. Aber mit { $better } wehrst du dich besser.

owl_harm_solved-loss_warning = Nach { $move } kann { $other } sicher gewinnen, auch wenn das schwer zu sehen ist.
owl_harm_solved-loss_review = Mit { $move } öffnete { $side } für { $other } einen versteckten Weg zum Sieg. { $better } war besser.
owl_harm_solved-loss_fault = Mit { $move } öffnete { $side } für { $other } einen versteckten Weg zum Sieg.

owl_harm_solved-draw_warning = Nach { $move } kann { $other } ein Unentschieden retten. Du hast einen besseren Zug.
owl_harm_solved-draw_review = { $side } spielte { $move }, und { $other } konnte ein Unentschieden retten. { $better } war besser.
owl_harm_solved-draw_fault = { $side } spielte { $move }, und { $other } konnte ein Unentschieden retten.

owl_harm_kept-win_warning = Nach { $move } kannst du noch gewinnen, aber { $better } ist viel stärker.
owl_harm_kept-win_review = Nach { $move } konnte { $side } noch gewinnen, aber { $better } war stärker.
owl_harm_kept-win_fault = Nach { $move } konnte { $side } noch gewinnen, aber es gab einen stärkeren Zug.

owl_harm_kept-loss_warning = Mit { $move } machst du es { $other } leichter. Mit { $better } wehrst du dich besser.
owl_harm_kept-loss_review = Mit { $move } machte { $side } es { $other } leichter. { $better } war zäher.
owl_harm_kept-loss_fault = Mit { $move } machte { $side } es { $other } leichter zu gewinnen.

owl_harm_lookahead_warning = Wenn ich vorausdenke, geht { $move } für dich schlechter aus als { $better }.
owl_harm_lookahead_review = Ein paar Züge weiter gedacht war { $move } für { $side } schlechter als { $better }.
owl_harm_lookahead_fault = Ein paar Züge weiter gedacht hatte { $side } etwas Besseres als { $move }.

owl_decided_won = Es lag nicht an einer Sache allein. Der Rückblick zeigt dir, wo du in Führung gegangen bist.
owl_decided_lost = Es lag nicht an einer Sache allein. Der Rückblick zeigt dir, wo { $winner } in Führung ging.
owl_decided_named = Es lag nicht an einer Sache allein. Der Rückblick zeigt euch, wo { $winner } in Führung ging.
owl_decided_draw = Am Ende lag niemand vorn. Der Rückblick zeigt, ob jemand die Chance dazu hatte.
