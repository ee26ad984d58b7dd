page_ladder = Die Leiter
page_puzzles = Rätsel
page_mistakes = Meine Fehler
page_wardrobe = Hüte und Bretter

button_players = Profile
button_mistakes = Fehler
today_puzzles = Rätsel des Tages
today_solved = { $solved } von { $all } gelöst
today_due = { $count } zum Üben

animal_cat = Katze
animal_dog = Hund
animal_panda = Panda
animal_lion = Löwe
animal_koala = Koala
animal_mouse = Maus
animal_pig = Schwein
animal_elephant = Elefant

players_about = Jedes Profil hat eigene Partien, Lektionen, Rätsel und Medaillen.
players_new = Neues Profil
players_edit = Mein Name und Tier
players_animal = Wähle dein Tier
players_rename = Namen ändern
players_typing = Name: { $name }_
players_no-name = Bitte gib zuerst einen Namen ein.
players_delete = Löschen
players_gone = Dieses Profil wurde in einem anderen Fenster gelöscht.
players_keep = Behalten
players_ask-to-delete = { $name } löschen?
players_deleting = Auch die Partien, Lektionen und Medaillen verschwinden. { $days } Tage lang kannst du alles in der Profilliste zurückholen.
players_bring-back = { $name } zurückholen

climb_rung = { $rung }. { $name }
climb_own = Sprosse { $rung }: { $name }. Hier stehst du.
climb_beaten = Sprosse { $rung }: { $name }. Du hast die Medaille.
climb_unbeaten = Sprosse { $rung }: { $name }.
climb_habit = { $name }: { $habit }
climb_casual = { $name } hat diesen Zug nur zum Spaß gespielt.
    .v2 = { $name } hat nicht lange nachgedacht. Kannst du das ausnutzen?
    .v3 = { $name } hatte bei diesem Zug keinen Plan. Hast du einen?
climb_play = Gegen { $name } spielen
climb_about = Gewinnst du auf deiner Sprosse, steigst du auf. Verlierst du, steigst du ab. Für jedes besiegte Tier gibt es eine Medaille.

map_title = Kurs: { $done } von { $all }
map_next = Weiter: { $title }
map_finished = Du hast alle Lektionen geschafft!

puzzle_rating = Rätselstärke: { $rating }
puzzle_count =
    { $count ->
        [0] Sie steigt, wenn du Rätsel löst.
        [one] { $count } Rätsel beim ersten Versuch gelöst
       *[other] { $count } Rätsel beim ersten Versuch gelöst
    }
puzzle_for-me = Ein Rätsel für mich
puzzle_by-idea = Eine Idee üben

mistakes_none = Wenn eine deiner Partien durch einen Zug kippt, hebt die Eule ihn hier für einen neuen Versuch auf.
mistakes_due =
    { $count ->
        [one] Ein Zug aus deinen Partien wartet auf einen neuen Versuch.
       *[other] { $count } Züge aus deinen Partien warten auf einen neuen Versuch.
    }
mistakes_later =
    { $days ->
        [one] Heute gibt es nichts zu üben. Der nächste Zug kommt morgen wieder.
       *[other] Heute gibt es nichts zu üben. Der nächste Zug kommt in { $days } Tagen wieder.
    }
mistakes_try = Neuer Versuch
mistakes_ideas = Ideen zum Üben
mistakes_missed =
    { $count ->
        [one] Einmal übersehen. Das lernst du in Lektion { $number }.
       *[other] { $count }-mal übersehen. Das lernst du in Lektion { $number }.
    }
mistakes_climb = Dein Aufstieg
mistakes_no-climb = Du beginnst bei { $name }. Spiel auf der Stufe „Wie ich“, dann siehst du hier deinen Aufstieg.
mistakes_climbed =
    { $games ->
        [one] In deiner letzten Partie bist du von Sprosse { $from } auf Sprosse { $to } gekommen.
       *[other] In deinen letzten { $games } Partien bist du von Sprosse { $from } auf Sprosse { $to } gekommen.
    }

records_medals = Medaillen: { $medals } von { $all }
records_no-medals = Besiege einen Gegner und hol dir seine Medaille.
records_results = Ergebnisse
card_medal = Eine neue Medaille!
card_unlocked = Eine neue Medaille! Unter „Erfolge“ wartet eine Überraschung.
card_next = Weiter: { $name }

wardrobe_about =
    { $medals ->
        [0] Besiege einen Gegner und hol dir eine Medaille. Für Medaillen gibt es Hüte und Bretter.
        [one] Du hast { $medals } Medaille. Für Medaillen gibt es Hüte und Bretter.
       *[other] Du hast { $medals } Medaillen. Für Medaillen gibt es Hüte und Bretter.
    }
wardrobe_price =
    { $medals ->
        [one] { $medals } Medaille
       *[other] { $medals } Medaillen
    }
wardrobe_hats = Der Hut der Eule

hat_none = Kein Hut
hat_party = Partyhut
hat_pirate = Piratenhut
hat_top = Zylinder
hat_wizard = Zauberhut
hat_crown = Krone

board_flip_0 = Grüner Filz
board_flip_1 = Blauer Samt
board_flip_2 = Ahorn
board_four_0 = Blau
board_four_1 = Holz
board_four_2 = Sternennacht
board_isolate_0 = Tag
board_isolate_1 = Lagune
board_isolate_2 = Polarlicht

match_terms =
    { $games ->
        [one] Gegen { $name }, einzelne Partien
       *[other] Gegen { $name }, Duell über { $games } Partien
    }
match_terms-with-start =
    { $games ->
        [one] Gegen { $name }, mit Vorsprung
       *[other] Gegen { $name }, Duell über { $games } Partien, mit Vorsprung
    }
match_length = Wie viele Partien
match_best-of =
    { $games ->
        [one] Eine
       *[other] Bis zu { $games }
    }
match_head-start = Vorsprung für
match_nobody = Niemanden
match_start_1 = Klein
match_start_2 = Größer
match_start_3 = Riesig
match_start_flip = Wer den Vorsprung hat, beginnt mit einer, zwei oder drei Ecken.
match_start_four = Wer den Vorsprung hat, beginnt mit Steinen auf den besten Plätzen.
match_start_isolate = Wer den Vorsprung hat, beginnt mit mehr Eis.
match_score = { $first } { $a }:{ $b } { $second }
match_standing = Duell über { $games } Partien: { $score }
match_won = { $name } gewinnt das Duell mit { $a }:{ $b }!
match_next-game = Nächste Partie
match_other-pad = Das andere Gamepad ist dran.
