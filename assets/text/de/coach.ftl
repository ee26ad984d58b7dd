grade_best = Bester Zug
grade_good = Gut
grade_inaccuracy = Ungenau
grade_mistake = Fehler
grade_blunder = Patzer

date_shape = „{ $date }“ ist kein Datum der Form JJJJ-MM-TT
date_no-such-day = den Tag { $date } gibt es im Kalender nicht
error_theme = { $game } hat kein Rätselthema namens „{ $name }“; zur Wahl stehen { $known }
error_difficulty = die Schwierigkeit eines Rätsels geht von 1 bis 5, { $difficulty } gibt es nicht
error_no-puzzle = so ein Rätsel habe ich nicht gefunden; versuch ein anderes
review_no-move = die Partie hat bei Halbzug { $ply } keinen Zug für den Rückblick

summary_points =
    { $count ->
        [one] Ich habe { $count } Wendepunkt gefunden. Wollen wir schauen, was besser gegangen wäre?
       *[other] Ich habe { $count } Wendepunkte gefunden. Wollen wir schauen, was besser gegangen wäre?
    }
summary_careful = Ich habe keine echten Fehler gefunden. Das war aufmerksam gespielt!
summary_hastened = { $loser } hatte es schwer, hätte aber länger durchhalten können, vor allem bei Zug { $number }.
summary_small-slips = { $loser } hat keinen großen Fehler gemacht, aber viele kleine zählen auch. Schau dir Zug { $number } an.
summary_outplayed = { $loser } fand jedes Mal meinen Zug. Geh die Partie durch und schau, wie { $winner } es geschafft hat.

theme_lookahead = Denk voraus

flip_theme_corner = Nimm die Ecke
flip_theme_wins-corner = Erobere eine Ecke
flip_theme_wedge = Der Keil
flip_theme_safe-edge = Bau am Rand entlang
flip_theme_safe-discs = Steine, die bleiben
flip_theme_few-replies = Lass wenige Züge
flip_theme_no-safe-reply = Kein sicherer Zug

four_theme_double-threat = Zwei Wege zum Sieg
four_theme_stacked-threats = Lücke über Lücke
four_theme_seven = Die Sieben
four_theme_forcing-sequence = Zwing zum Blocken
four_theme_forces-win = Zu viele Linien
four_theme_odd-threat = Lücke in ungerader Reihe
four_theme_even-threat = Lücke in gerader Reihe
four_theme_zugzwang = Abwarten
four_theme_follow-up = Immer obendrauf

isolate_theme_forces-trap = Die Falle
isolate_theme_last-exit = Der letzte Ausweg
isolate_theme_guards-bridge = Bewache die Brücke
isolate_theme_cuts-bridge = Versenke die Brücke
isolate_theme_room-and-exit = Beide Hälften zählen
isolate_theme_short-walk = Der kurze Weg

caption_win = Sieg
caption_draw = Remis
caption_loss = Verlust
caption_ahead =
    { $amount }
    vorn
caption_behind =
    { $amount }
    hinten
caption_level = Gleich

flip_caption_win =
    Sieg
    um { $margin }
flip_caption_loss =
    Verlust
    um { $margin }
four_caption_win =
    Sieg
    in { $moves }
four_caption_loss =
    Verlust
    in { $moves }
flip_caption_key = So endet jeder Zug für { $side }, in Steinen. Sieg, Remis und Verlust sind sicher, den Rest schätze ich.
four_caption_key = So endet jeder Zug für { $side } bei bestem Spiel, und in wie vielen Zügen, falls ich sie zählen konnte.
isolate_caption_key = So endet jeder Zug für { $side }. Sieg und Verlust sind sicher, Zahlen sind geschätzte Schollen.

review_prefers = Ich hätte { $better } gewählt.
review_only-move = { $side } hatte keine Wahl: Nur { $move } ging.
review_ends_win = { $side } gewann die Partie mit { $move }.
review_ends_draw = { $side } spielte { $move }, und die Partie endete unentschieden.
review_ends_loss = { $side } spielte zum Schluss { $move }, und der Sieg ging an { $other }.
review_keeps_win = Nach { $move } konnte { $side } gewinnen, egal was { $other } versuchte.
    .v2 = Mit { $move } war { $side } auf Siegkurs.
review_keeps_draw = Nach { $move } konnte sich { $side } ein Unentschieden sichern.
review_keeps_loss = { $side } kämpfte mit { $move } weiter, aber { $other } hatte einen Weg zum Sieg.
    .v2 = { $side } versuchte { $move }, doch { $other } konnte schon gewinnen.
review_keeps_unproven = { $side } wählte { $move }. Das sieht auch ein paar Züge später noch gut aus.
    .v2 = Mit { $move } traf { $side } eine vernünftige Wahl.
