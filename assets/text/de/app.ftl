app_title = Eulenstube
app_motto = Drei Spiele und eine Eule, die dir sagt, warum.

menu_flip = Dreh die Steine auf deine Farbe
menu_four = Bring vier Steine in eine Linie
menu_isolate = Sperr den anderen Pinguin ein
menu_continue = { $title } fortsetzen
menu_record = Gewonnen { $wins } · Verloren { $losses } · Remis { $draws }

page_help = Hilfe
page_help-for = Über { $title }
page_lessons = Kurs
page_log = Was die Eule sagte
page_past-games = Deine Partien
page_collection =
    { $count ->
        [one] { $count } Partie
       *[other] { $count } Partien
    }
page_players = Wer spielt?
page_records = Erfolge
page_settings = Optionen

label_described = { $name }. { $detail }

button_another = Noch eins
button_back = Zurück
button_back-to-game = Zurück zur Partie
button_back-to-review = Zum Rückblick
button_change-game = Stufe und Seite
button_close = Schließen
button_continue = Weiter
button_copy-link = Link kopieren
button_copy-text = Text kopieren
button_dismiss = Diesen Hinweis schließen: { $notice }
button_done = Fertig
button_easier = Leichter
button_first = Anfang
button_harder = Schwerer
button_hint = Tipp
button_home = Alle Spiele
button_last = Ende
button_last-game = Letzte Partie
button_last-move = Letzter Zug
button_log = Eule sagte
button_new-game = Neue Partie
button_new-game-with = Neue Partie: { $seats }
button_next = Weiter
button_next-lesson = Nächste Lektion
button_past-games = Partien
button_open-file = Datei öffnen
button_paste-game = Partie einfügen
button_pause = Menü
button_play = Spielen
button_play-again = Nochmal
button_play-on = Ab hier spielen
button_previous = Zurück
button_put-back = Zurück damit
button_quit = Beenden
button_redo = Zug vor
button_resume = Zurück zum Brett
button_reveal = Sag's mir
button_review = Rückblick
button_save-pgn = Als PGN speichern
button_send-move = Zug senden
button_show-me = Zeig's mir
button_skip = Gleich spielen
button_step-through = Ansehen
button_stop = Stopp
button_try-again = Neuer Versuch
button_turning-point = Die Wende
button_undo = Zug zurück
button_values = Werte
button_why-not = Warum nicht?

setup_first-lesson = Neu hier? Lern es in einer Minute
setup_opponent = Du spielst gegen
setup_side = Du ziehst
setup_first = Zuerst, als { $side }
setup_second = Danach, als { $side }
setup_hints = Tipps von der Eule
setup_random-opening = Mit zufälliger, fairer Eröffnung
setup_more = Mehr Auswahl
setup_more-second = Mehr: Du fängst nicht an
setup_learn = Besser werden

level_easy = Leicht
level_medium = Mittel
level_normal = Normal
level_classic = Klassisch
level_hard = Schwer
level_perfect = Perfekt
level_adaptive = Wie ich

about_adaptive = Die Leiter · { $name }: { $habit }
about_flip_easy = Schnappt Steine und denkt nie voraus.
about_flip_medium = Denkt drei Züge voraus.
about_flip_hard = Spielt genau die Züge der Eule.
about_four_easy = Sieht einen Vierer, sonst nicht viel.
about_four_classic = Denkt fünf Züge voraus.
about_four_perfect = Macht nie einen Fehler.
about_isolate_easy = Hat keinen Plan. Ein Sieg bringt 10 Punkte.
about_isolate_normal = Denkt an deine Antwort. Ein Sieg bringt 20 Punkte.
about_isolate_hard = Plant mehrere Züge voraus. Ein Sieg bringt 30 Punkte.

seats_two-players = Zu zweit
seats_practice = { $seats } · Übung, zählt nicht
seats_rung = { $name }, Sprosse { $rung } von { $rungs }
seats_best-visit =
    { $wins ->
        [one] { $seats } · Rekord: { $wins } Sieg bei einem Besuch
       *[other] { $seats } · Rekord: { $wins } Siege bei einem Besuch
    }
seats_guest = Gast
seats_you = Du
seats_computer = Computer

standing_exits =
    { $exits ->
        [one] { $exits } Ausweg
       *[other] { $exits } Auswege
    }
standing_wins =
    { $wins ->
        [one] { $wins } Sieg
       *[other] { $wins } Siege
    }

status_thinking = Der Computer überlegt …
status_named-thinking = { $name } überlegt …
status_you_flip = Du bist dran: Setz einen Stein
status_you_four = Du bist dran: Wirf einen Stein ein
status_you_isolate = Du bist dran: Mach einen Schritt
status_you_isolate_half = Du bist dran: Versenke eine Scholle
status_named_flip = { $name }: Setz einen Stein
status_named_four = { $name }: Wirf einen Stein ein
status_named_isolate = { $name }: Mach einen Schritt
status_named_isolate_half = { $name }: Versenke eine Scholle
status_checking = Die Eule überlegt …
status_ending = Das war der letzte Zug …
status_wrong = Nicht ganz
status_stalled = Die Eule braucht noch einen Versuch
status_passed = Gut gemacht!

result_win = Du gewinnst
result_loss = Der Computer gewinnt
result_draw = Unentschieden
result_side = { $side } gewinnt
result_named = { $name } gewinnt
result_score = { $result }, { $a }:{ $b }
result_practice = { $result } (Übung)
result_helped = { $result } (mit Hilfe)

table_plays = { $side } spielt { $move }
table_undone = Zug zurückgenommen.
table_redone = Zug wieder gespielt.
table_stalled = Ich habe den Faden verloren: { $cause }

pass_you = Du musst aussetzen, also zieht der Computer noch einmal.
pass_computer = Der Computer muss aussetzen, also ziehst du noch einmal.
pass_side = { $side } muss aussetzen, also zieht { $other } noch einmal.

owl_thinking = Hm, lass mich überlegen …

why-not_invitation = Welchen Zug meinst du? Zeig ihn mir. Er wird nicht gespielt.
why-not_pointing = Nur gefragt: Wähle einen Zug
why-not_half = Nur gefragt: Versenke eine Scholle
why-not_looking-back = Das Brett vor diesem Zug

show-me_start = Stell dir vor: Hier geht es los
show-me_move = Stell dir vor, { $number } von { $moves }: { $side }, { $move }
show-me_move-and-pass = Stell dir vor, { $number } von { $moves }: { $side }, { $move }. { $other } setzt aus

plain_flip_refusal_taken = Auf { $place } liegt schon ein Stein.
plain_flip_refusal_flips-nothing = { $place } dreht nichts um. Nimm ein Feld mit Punkt.
plain_four_refusal_full = Spalte { $place } ist voll.
plain_isolate_refusal_still = Dein Pinguin muss einen Schritt machen.
plain_isolate_refusal_far = { $place } ist zu weit für einen Schritt.
plain_isolate_refusal_sunk = { $place } ist schon versunken.
plain_isolate_refusal_occupied = Auf { $place } steht ein Pinguin.

place_square = { $place }, { $what }
place_column = Spalte { $place }, { $what }
place_empty = leer
place_playable = leer, spielbar
place_ice = Eis
place_exit = Eis, einen Schritt entfernt
place_water = Wasser

greeting_flip = Schließ fremde Steine zwischen zwei von deinen ein, dann drehen sie sich um. Frag mich gern nach Tipps!
greeting_four = Bring vier in eine Linie: quer, hoch oder schräg. Frag mich gern nach Tipps!
greeting_isolate = Geh einen Schritt und versenke eine Scholle. Wer nicht mehr gehen kann, verliert. Frag mich nach Tipps!
greeting_go-on = Lass dir Zeit. Frag mich, wenn du einen Tipp möchtest.
greeting_practice = Diese Partie hat nicht von vorn begonnen. Sie ist zum Üben da und wird nicht gezählt.
greeting_two = Viel Glück euch beiden! Ich freue mich über jeden schlauen Zug.
greeting_head-start = { $name } hat einen Vorsprung. Viel Glück euch beiden!
greeting_opening = Die ersten Züge habe ich schon gespielt. Niemand liegt vorn, also los!
greeting_quiet = Ich schaue still zu. Viel Spaß!

closing_win = Gut gespielt!
    .v2 = Juhu-huu!
closing_points = Das gibt { $points } Punkte!
    .v2 = Juhu-huu! { $points } Punkte für dich.
closing_loss = Diesmal nicht. Noch eine Partie?
closing_draw = Unentschieden!
closing_side = Gut gespielt, ihr zwei!

marks_title = Die Zeichen der Eule
marks_move = Der Zug, der ihr gefällt
marks_sink = Die Scholle zum Versenken
marks_avoid = Ein schlechterer Zug
marks_goal = Ein Ziel für dich
marks_danger = Ein Ziel für den Gegner
marks_reply = Ein möglicher Zug des Gegners
marks_mine = Dein Teil des Bretts
marks_theirs = Der Teil des Gegners

log_none = Zu dieser Partie habe ich noch nichts gesagt.
log_start = Am Anfang
log_after = Nach Zug { $number }

puzzle_daily = Tagesrätsel
puzzle_with-streak =
    { $days ->
        [one] Tagesrätsel: { $days } Tag
       *[other] Tagesrätsel: { $days } Tage
    }
puzzle_extra = Extra-Rätsel { $number }
puzzle_loading = Ich suche dir ein schönes aus …
puzzle_task = Du spielst { $side } und kannst gewinnen, aber mit den meisten Zügen klappt es nicht. Findest du den Weg?
puzzle_holds = Ja! Jetzt spiel es zu Ende.
    .v2 = Genau so! Mach weiter.
puzzle_fails = So entwischt dir der Sieg.
    .v2 = Danach ist der Sieg nicht mehr sicher.
puzzle_go-on = Du kannst noch gewinnen. Findest du den nächsten Zug?
puzzle_lost = Diesmal ist der Sieg entwischt. Versuchen wir es noch einmal?
puzzle_difficulty = Schwierigkeit { $level } von { $levels }
puzzle_solved = Gelöst! Deine Rätselstärke ist { $rating }.
puzzle_daily-solved = Gelöst! Morgen gibt es ein neues Tagesrätsel.
puzzle_theme = Die Idee: { $theme }

lesson_to-do = { $number }. { $title }
lesson_done = { $number }. { $title } (geschafft)

settings_sound = Ton
settings_volume = Lautstärke
settings_music = Musik
settings_text-size = Schriftgröße
settings_contrast = Hoher Kontrast
settings_motion = Weniger Bewegung
settings_hint-at-once = Tipps verraten den Zug sofort
settings_read-aloud = Die Eule liest vor
settings_voice-test = Hallo! Ich lese dir meine Sätze vor.
settings_progress = Deine Partien und Erfolge
settings_back-up = Sichern
settings_restore = Zurückholen
settings_muted = Der Ton ist aus. M schaltet ihn wieder ein.
settings_unmuted = Der Ton ist an.
settings_pace = Tempo des Computers
settings_full-screen = Vollbild
settings_percent = { $value } %
settings_less = { $setting } verringern, jetzt { $value }
settings_more = { $setting } erhöhen, jetzt { $value }

pace_slow = Langsam
pace_normal = Normal
pace_quick = Schnell

records_streak = Serie { $streak } · Beste Serie { $best }
records_streak-and-help = { $help } mit Hilfe · Serie { $streak } · Beste Serie { $best }
records_best-visit =
    { $wins ->
        [one] Rekord: { $wins } Sieg bei einem Besuch.
       *[other] Rekord: { $wins } Siege bei einem Besuch.
    }
records_leaderboard = Bestenliste
records_rank = { $rank }. { $name }
records_points = { $points } Punkte
records_wins =
    { $wins ->
        [one] { $wins } Sieg
       *[other] { $wins } Siege
    }
records_how-points = Ein Sieg bei Eisfalle bringt 10 Punkte auf Leicht, 20 auf Normal und 30 auf Schwer.

keyboard_letters = abcdefghijklmnopqrstuvwxyzäöüß-' áàâãåæçéèêëíìîïñóòôõøœúùûý
keyboard_space = Leertaste
keyboard_erase = Löschen

games_none = Hier werden deine Partien aufbewahrt, damit du sie dir noch einmal ansehen kannst.
games_unfinished = Nicht beendet
games_heading = { $title }: { $result }
games_past =
    { $moves ->
        [one] { $date } · { $seats } · { $moves } Zug
       *[other] { $date } · { $seats } · { $moves } Züge
    }
games_numbered = Partie { $number }
games_players = { $first } gegen { $second }
games_nobody = Unbekannt
games_moves =
    { $moves ->
        [one] { $moves } Zug
       *[other] { $moves } Züge
    }
games_search = Suchen
games_searching = Suche: { $words }_
games_found = { $words }: { $found } gefunden
games_none-found = Kein Name, Turnier oder Datum enthält alle diese Wörter.
games_left-out = { $count } ausgelassen
games_more-left-out = Und { $count } mehr.
games_leaf = { $leaf } von { $leaves }
games_back = Vorige Seite
games_on = Nächste Seite
games_far-back = Viele Seiten zurück
games_far-on = Viele Seiten vor

share_copied-text = Ich habe die Partie als Text kopiert.
share_copied-link = Ich habe einen Link zu dieser Partie kopiert.
share_copied-move = Ich habe einen Link kopiert. Schick ihn deinem Gegner, der dann den nächsten Zug macht.
share_computer = Computer ({ $level })
share_saved = Ich habe sie gespeichert als { $path }
share_not-saved = Ich konnte die Datei nicht speichern: { $cause }
share_reading = Ich lese das gerade …
share_closed = diese Partien sind nicht mehr offen. Bitte öffne sie noch einmal.
share_nothing = Es gibt nichts zum Einfügen. Kopiere zuerst die Züge oder den Link einer Partie.
share_no-clipboard = Ich kann die Zwischenablage nicht benutzen: { $cause }
share_unreadable = Das konnte ich nicht lesen: { $cause }

launch_refused = Dieser Link öffnet keine Partie: { $cause }
launch_continued = Hier ist deine angefangene Partie. „Neue Partie“ im Menü startet eine mit: { $seats }.
launch_no-game = zu Stufe, Zügen, Startzahl oder Seite fehlt noch das Spiel
launch_seed = die Startzahl „{ $seed }“ ist keine ganze Zahl von 0 bis 18446744073709551615
launch_side = es gibt keine Seite namens „{ $side }“; zur Wahl stehen first, second

date_today = Heute
date_yesterday = Gestern
date_this-year = { $day }. { $month }
date_other-year = { $day }. { $month } { $year }
date_months = Januar
    .p2 = Februar
    .p3 = März
    .p4 = April
    .p5 = Mai
    .p6 = Juni
    .p7 = Juli
    .p8 = August
    .p9 = September
    .p10 = Oktober
    .p11 = November
    .p12 = Dezember

trouble_cannot-start = Die Eulenstube kann nicht starten: { $cause }
trouble_no-display = es gibt keinen Bildschirm für das Fenster. Starte sie auf einem Desktop oder prüfe DISPLAY oder WAYLAND_DISPLAY.
trouble_no-adapter = es gibt keine passende Grafikkarte. Installiere einen Vulkan-Treiber (unter Debian oder Ubuntu: mesa-vulkan-drivers).
trouble_lost-adapter = Die Eulenstube erreicht die Grafikkarte nicht mehr und muss schließen. Deine Partie ist gespeichert: Starte neu, um weiterzuspielen.
trouble_no-voice = Dieser Computer hat keine Stimme für mich, also kann ich nicht vorlesen. Installiere unter Linux espeak-ng.
trouble_no-keyboard-library = die Bibliothek libxkbcommon-x11 fehlt (unter Debian oder Ubuntu: libxkbcommon-x11-0).

prompt_keyboard_move = Pfeile
    .p2 = Bewegen
prompt_keyboard_choose = Enter
    .p2 = Los
prompt_keyboard_hint = ?
prompt_keyboard_why-not = W
prompt_keyboard_show-me = S
prompt_keyboard_undo = U
prompt_keyboard_redo = R
prompt_keyboard_pause = P
    .p2 = Menü
prompt_gamepad_move = Kreuz
    .p2 = Bewegen
prompt_gamepad_choose = A
    .p2 = Los
prompt_gamepad_hint = Y
prompt_gamepad_why-not = X
prompt_gamepad_show-me = RT
prompt_gamepad_undo = LB
prompt_gamepad_redo = RB
prompt_gamepad_pause = Start
    .p2 = Menü
prompt_mouse_menu = Klick ein Spiel an
prompt_mouse_table = Zeig auf einen Zug, klick zum Spielen
prompt_mouse_aside = Was du jetzt anklickst, zählt nicht
prompt_touch_aside = Was du jetzt antippst, zählt nicht
prompt_mouse_over = Weiter geht's per Klick auf einen Knopf
prompt_touch_over = Tipp auf einen Knopf, dann geht's weiter
prompt_touch_menu = Tipp ein Spiel an
prompt_touch_table = Tipp zum Spielen aufs Brett

controls_help = Steuerung
    .p2 = Maus oder Finger: Klick oder tipp dorthin, wo du spielen willst.
    .p3 = Tastatur: Bewege die Markierung mit den Pfeiltasten oder gib ein Feld oder eine Spalte ein. Enter oder die Leertaste spielt den Zug. ? oder F1 holt einen Tipp, W fragt „Warum nicht?“, und S zeigt, was die Eule meint. U nimmt einen Zug zurück, R spielt ihn wieder. N startet eine neue Partie, P öffnet das Menü, M schaltet den Ton aus, Esc geht zurück und F11 schaltet auf Vollbild.
    .p4 = Gamepad: Steuerkreuz oder Stick bewegt, A spielt und B geht zurück. Y holt einen Tipp, X fragt „Warum nicht?“, und der rechte Trigger zeigt, was die Eule meint. Die Schultertasten gehen einen Zug zurück oder vor, und Start öffnet das Menü.
