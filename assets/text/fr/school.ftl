page_ladder = L'échelle
page_puzzles = Défis
page_mistakes = Mes erreurs
page_wardrobe = Chapeaux et plateaux
button_players = Joueurs
button_mistakes = Erreurs
today_puzzles = Défis du jour
today_solved = Réussis : { $solved } sur { $all }
today_due = { $count } à revoir

animal_cat = Chat
animal_dog = Chien
animal_panda = Panda
animal_lion = Lion
animal_koala = Koala
animal_mouse = Souris
animal_pig = Cochon
animal_elephant = Éléphant

players_about = Chacun a ses parties, ses leçons, ses défis et ses médailles.
players_new = Nouveau joueur
players_edit = Mon nom et mon animal
players_animal = Choisis ton animal
players_rename = Changer de nom
players_typing = Nom : { $name }_
players_no-name = Écris d'abord un nom.
players_delete = Supprimer
players_gone = Ce joueur a été supprimé dans une autre fenêtre.
players_keep = Garder
players_ask-to-delete = Supprimer { $name } ?
players_deleting = Ses parties, ses leçons et ses médailles partiront aussi. Pendant { $days } jours, tu pourras tout récupérer dans la liste des joueurs.
players_bring-back = Faire revenir { $name }

climb_rung = { $rung }. { $name }
climb_own = Échelon { $rung } : { $name }. Tu es ici.
climb_beaten = Échelon { $rung } : { $name }. Tu as sa médaille.
climb_unbeaten = Échelon { $rung } : { $name }.
climb_habit = { $name } : { $habit }
climb_casual = { $name } a joué ce coup juste pour s'amuser.
    .v2 = { $name } n'a pas beaucoup réfléchi. Peux-tu en profiter ?
    .v3 = { $name } a joué sans plan. Et toi, en as-tu un ?
climb_play = Jouer contre { $name }
climb_about = Gagne à ton échelon, et tu montes. Perds, et tu descends. Bats un adversaire pour avoir sa médaille.

map_title = Leçons : { $done } sur { $all }
map_next = À suivre : { $title }
map_finished = Tu as fini toutes les leçons !

puzzle_rating = Score aux défis : { $rating }
puzzle_count =
    { $count ->
        [0] Il monte quand tu les réussis.
        [one] { $count } défi réussi du premier coup
       *[other] { $count } défis réussis du premier coup
    }
puzzle_for-me = Un défi pour moi
puzzle_by-idea = Travailler une idée

mistakes_none = Quand une de tes parties bascule sur un coup, la chouette le garde ici pour que tu réessaies.
mistakes_due =
    { $count ->
        [one] Un coup de tes parties t'attend pour un nouvel essai.
       *[other] { $count } coups de tes parties t'attendent pour un nouvel essai.
    }
mistakes_later =
    { $days ->
        [one] Rien à revoir aujourd'hui. Le prochain coup revient demain.
       *[other] Rien à revoir aujourd'hui. Le prochain coup revient dans { $days } jours.
    }
mistakes_try = Réessayer
mistakes_ideas = Idées à travailler
mistakes_missed =
    { $count ->
        [one] Manquée une fois. La leçon { $number } l'explique.
       *[other] Manquée { $count } fois. La leçon { $number } l'explique.
    }
mistakes_climb = Ton ascension
mistakes_no-climb = Tu commences contre { $name }. Joue en Sur mesure, et ton ascension s'affichera ici.
mistakes_climbed =
    { $games ->
        [one] Ta dernière partie t'a fait passer de l'échelon { $from } à l'échelon { $to }.
       *[other] Tes { $games } dernières parties t'ont fait passer de l'échelon { $from } à l'échelon { $to }.
    }

records_medals = Médailles : { $medals } sur { $all }
records_no-medals = Bats un adversaire pour avoir sa médaille.
records_results = Résultats
card_medal = Une nouvelle médaille !
card_unlocked = Une nouvelle médaille ! Elle débloque une surprise dans le Palmarès.
card_next = Suivant : { $name }
wardrobe_about =
    { $medals ->
        [0] Bats un adversaire pour avoir une médaille. Les médailles débloquent des chapeaux et des plateaux.
        [one] Tu as { $medals } médaille. Les médailles débloquent des chapeaux et des plateaux.
       *[other] Tu as { $medals } médailles. Les médailles débloquent des chapeaux et des plateaux.
    }
wardrobe_price =
    { $medals ->
        [one] { $medals } médaille
       *[other] { $medals } médailles
    }
wardrobe_hats = Le chapeau de la chouette

hat_none = Sans chapeau
hat_party = Cotillon
hat_pirate = Tricorne
hat_top = Haut-de-forme
hat_wizard = Chapeau magique
hat_crown = Couronne

board_flip_0 = Feutre vert
board_flip_1 = Velours bleu
board_flip_2 = Érable
board_four_0 = Bleu
board_four_1 = En bois
board_four_2 = Nuit étoilée
board_isolate_0 = Jour
board_isolate_1 = Lagon
board_isolate_2 = Aurore boréale

match_terms =
    { $games ->
        [one] Contre { $name }, une partie à la fois
       *[other] Contre { $name }, en { $games } manches
    }
match_terms-with-start =
    { $games ->
        [one] Contre { $name }, avec de l'avance
       *[other] Contre { $name }, en { $games } manches, avec de l'avance
    }
match_length = Combien de parties
match_best-of =
    { $games ->
        [one] Une
       *[other] { $games } manches
    }
match_head-start = De l'avance pour
match_nobody = Personne
match_start_1 = Petite
match_start_2 = Moyenne
match_start_3 = Grande
match_start_flip = Ce joueur commence avec un, deux ou trois coins.
match_start_four = Ce joueur commence avec des pions aux meilleures places.
match_start_isolate = Ce joueur commence avec plus de glace.
match_score = { $first } { $a }–{ $b } { $second }
match_standing = En { $games } manches : { $score }
match_won = { $name } gagne le match, { $a }–{ $b } !
match_next-game = Manche suivante
match_other-pad = C'est au tour de l'autre manette.
