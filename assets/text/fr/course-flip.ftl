course_flip_intro_title = Premiers pas
course_flip_intro_summary = Encadre des pions entre deux des tiens, et ils se retournent.
course_flip_intro_show-1 = Tu joues Noir. Encadre un pion blanc entre deux des tiens, en ligne droite, et il prend ta couleur.
course_flip_intro_play = Celui qui a le plus de pions à la fin gagne. Cette partie est presque finie : retournes-en le plus possible !

course_flip_corners_title = Les coins
course_flip_corners_summary = Un pion dans un coin ne se retourne jamais. Prends-le !
course_flip_corners_show-1 = Un pion du milieu n'est que prêté. Blanc peut le reprendre aussitôt.
course_flip_corners_show-2 = Mais personne ne peut passer derrière un coin. Ce pion-là est à toi jusqu'à la fin.
course_flip_corners_play = Maintenant, termine cette partie et gagne. Un coin vaut mieux que beaucoup de pions retournés !

course_flip_diagonal_title = Gare à la case X
course_flip_diagonal_summary = Évite la case qui touche un coin vide en diagonale.
course_flip_diagonal_show-1 = Voici une case X : elle touche un coin vide en diagonale. Regarde, Blanc s'en sert de tremplin !
course_flip_diagonal_show-2 = Alors joue ailleurs tant que ce coin est vide. Cette fois, Blanc n'a pas de tremplin.
course_flip_diagonal_play = Termine cette partie et gagne. Attention au tremplin près du coin vide !

course_flip_look_title = Regarde avant de jouer
course_flip_look_summary = Avant chaque coup, demande-toi ce que Blanc pourra faire.
course_flip_look_show-1 = Ce coup a l'air bon. Mais que peut faire Blanc ensuite ? Aïe : le coin !
course_flip_look_show-2 = Alors imagine d'abord ton coup, puis regarde chaque coin. Après celui-ci, Blanc n'en atteint aucun.
course_flip_look_play = Termine cette partie et gagne. Avant chaque coup, vérifie qu'il ne donne pas de coin à Blanc.

course_flip_edges_title = Les pions définitifs
course_flip_edges_summary = Longe le bord depuis ton coin : ces pions ne se retournent jamais.
course_flip_edges_show-1 = Les pions du bord reliés à ton coin ne se retournent jamais non plus. Allonge la file : tous sont définitifs !
course_flip_edges_play = Termine cette partie et gagne. Commence par les pions que tu peux garder pour toujours.

course_flip_quiet_title = Les coups tranquilles
course_flip_quiet_summary = Retourne les pions à l'intérieur, pas à l'extérieur.
course_flip_quiet_show-1 = Ce coup est bruyant. Il retourne à l'extérieur, près de cases vides où Blanc peut gagner des coups.
course_flip_quiet_show-2 = Ce coup est tranquille. Il retourne un pion bien abrité, et n'ouvre presque rien.
course_flip_quiet_play = Continue les coups tranquilles, et Blanc devra céder. Gagne un coin en trois coups au plus !

course_flip_replies_title = Laisse peu de réponses
course_flip_replies_summary = Quand on a peu de coups, on doit bientôt en jouer un mauvais.
course_flip_replies_show-1 = Au début, les coups comptent plus que les pions. Après celui-ci, Blanc a l'embarras du choix.
course_flip_replies_show-2 = Après celui-là, Blanc n'en a que deux. Quand on a peu de coups, on doit bientôt en jouer un mauvais.
course_flip_replies_show-3 = Un coup d'attente ne donne aucun nouveau coup à Blanc. C'est comme dire : « Non, non, après toi ! »
course_flip_replies_play = Laisse chaque fois à Blanc le moins de coups possible. Gagne un coin en trois coups au plus !

course_flip_pass_title = Deux tours de suite
course_flip_pass_summary = Ne laisse aucun coup à Blanc, et tu rejoues.
course_flip_pass_show-1 = Quand on n'a rien à retourner, on doit passer. Après ce coup, Blanc est coincé, alors tu rejoues !
course_flip_pass_play = Termine cette partie et gagne. Peux-tu obliger Blanc à passer ?

course_flip_wedge_title = L'insertion
course_flip_wedge_summary = Glisse-toi entre deux pions du bord, et le coin suivra.
course_flip_wedge_show-1 = Un pion entre deux blancs du bord, c'est une insertion. Blanc ne peut pas le retourner, et tu gagnes un coin.
course_flip_wedge_show-2 = Un bord de cinq est fragile. Laisse à Blanc le coin près de la case vide, insère-toi, et prends l'autre !
course_flip_wedge_play = Termine cette partie et gagne. Cherche une insertion le long des bords.

course_flip_win-corner_title = Gagne un coin
course_flip_win-corner_summary = Vise un coin sans que Blanc puisse t'arrêter.
course_flip_win-corner_show-1 = Blanc tient toute la diagonale d'un coin. Coupe-la avec un de tes pions, et tu pourras y sauter !
course_flip_win-corner_show-2 = Prévois trois coups : toi, Blanc au mieux, puis toi. Vise les coins, plus de coups, peu de pions extérieurs.
course_flip_win-corner_play = Termine cette partie et gagne. Commence par un coup qui t'assure un coin.

course_flip_areas_title = Le dernier coup
course_flip_areas_summary = Vers la fin, joue là où il reste un nombre impair de cases.
course_flip_areas_show-1 = Vers la fin, les cases vides forment des trous. Entre dans un trou de deux, et Blanc y joue le dernier.
course_flip_areas_show-2 = Dans un trou d'une ou trois cases, chacun son tour, le dernier coup est pour toi. C'est la parité !
course_flip_areas_play = Termine cette partie et gagne. Compte les cases de chaque trou, et choisis un trou impair.

course_flip_count_title = Compte jusqu'au bout
course_flip_count_summary = À huit cases vides ou moins, joue tout dans ta tête et compte.
course_flip_count_show-1 = À la fin, ne devine pas. Compte ce que tu retournes, puis ce que Blanc reprend. Par ici, tu perds.
course_flip_count_show-2 = Compte maintenant l'autre chemin. Tu retournes moins au début, mais tu gardes plus. Par là, tu gagnes !
course_flip_count_play = Il reste six cases. Prends ton temps, compte chaque chemin jusqu'au bout, et gagne !

course_flip_farewell = C'était ma dernière leçon. Essaie maintenant de battre le niveau Moyen !
course_flip_answer = Essaie la case cochée.
course_flip_task_any = À toi ! Pose un pion sur une case marquée d'un point.
course_flip_nudge_any = Cherche une ligne avec ton pion, puis un pion blanc, puis une case vide.
course_flip_task_most-flips = Toute une ligne se retourne d'un coup, et même plusieurs. Quel coup retourne le plus de pions ?
course_flip_nudge_most-flips = Depuis chaque point, regarde sur les côtés, en haut, en bas et en diagonale, et compte les pions blancs.
course_flip_task_corner = Trouve le coup qui ne pourra jamais être retourné.
course_flip_nudge_corner = Regarde les quatre coins. Peux-tu en atteindre un ?
course_flip_task_no-diagonal = Trouve un coup qui ne donne à Blanc aucun tremplin vers un coin.
course_flip_nudge_no-diagonal = Repère chaque coin vide, et évite la case qui le touche en diagonale.
course_flip_task_no-corner = Regarde avant de jouer. Trouve un coup après lequel Blanc ne peut prendre aucun coin.
course_flip_nudge_no-corner = Imagine les pions retournés. Une ligne noire va-t-elle alors d'un coin vide à un pion blanc ?
course_flip_task_safe-edge = Trouve le coup qui relie d'autres pions à ton coin.
course_flip_nudge_safe-edge = Pars de ton coin, et suis chacun de ses deux bords.
course_flip_task_quiet = Trouve le coup le plus tranquille : les pions qu'il retourne touchent le moins de cases vides.
course_flip_nudge_quiet = Cherche le pion blanc le mieux abrité. Quel coup ne retourne que celui-là ?
course_flip_task_few-replies = Trouve le coup qui laisse le moins de réponses à Blanc.
course_flip_nudge_few-replies = Pour jouer, Blanc a besoin de pions noirs à l'extérieur. Quel coup en ajoute le moins ?
course_flip_task_spare = Trouve un coup d'attente : il ne donne aucun nouveau coup à Blanc.
course_flip_nudge_spare = Près du bord, cherche à retourner un pion que Blanc ne pourra pas encadrer.
course_flip_task_pass = Trouve le coup qui oblige Blanc à passer.
course_flip_nudge_pass = Imagine chaque coup, puis essaie toutes les cases vides pour Blanc. A-t-il quelque chose à retourner ?
course_flip_task_wedge = Trouve l'insertion qui te fait gagner un coin.
course_flip_nudge_wedge = Sur chaque bord, cherche une case vide avec un pion blanc de chaque côté.
course_flip_task_win-corner = Trouve le coup qui gagne un coin au tour suivant, quoi que fasse Blanc.
course_flip_nudge_win-corner = Cherche un pion blanc qui touche un coin vide. Il te faut un pion noir aligné derrière lui.
course_flip_task_odd-area = Joue dans un trou où le dernier coup sera pour toi.
course_flip_nudge_odd-area = Les cases vides qui se touchent, même en diagonale, forment un trou. Cherches-en un d'une ou trois cases.
course_flip_task_count = Un seul coup gagne. Compte chacun jusqu'au bout !
course_flip_nudge_count = Ajoute ce que tu retournes, enlève ce que Blanc reprend. Le plus gros coup ne gagne pas toujours.

course_flip_right_any = Oui ! Avec { $move }, tu as encadré un pion blanc, et il est à toi. Chaque coup doit retourner quelque chose.
course_flip_right_most-flips = Oui, { $move } retourne { $count } pions à la fois, et aucun coup ne fait mieux !
course_flip_wrong_most-flips =
    { $count ->
        [one] Le coup { $move } ne retourne qu'un pion. Un autre en retourne plus.
       *[other] Le coup { $move } retourne { $count } pions. Un autre en retourne encore plus.
    }
course_flip_right_corner = Oui ! Aucune ligne ne peut encadrer { $move } : ce pion est à toi pour toujours.
course_flip_wrong_corner = La case { $move } n'est pas un coin, et tu peux en prendre un tout de suite.
course_flip_wrong_flipped-back = Blanc peut jouer { $reply } et reprendre aussitôt ton nouveau pion en { $move }.
course_flip_wrong_gives-corner = Après { $move }, Blanc prend le coin { $corner }.
course_flip_right_no-diagonal = C'est sage ! La case { $move } ne touche aucun coin vide en diagonale : ce n'est pas un tremplin.
course_flip_wrong_no-diagonal = La case { $move } touche le coin vide { $corner } en diagonale, et Blanc peut maintenant gagner ce coin.
course_flip_right_no-corner = Bien regardé ! Après { $move }, aucun coup de Blanc n'est un coin.
course_flip_right_safe-edge = Oui ! Avec { $move }, { $count } pions sont reliés à un coin, et aucun ne sera jamais retourné.
course_flip_wrong_safe-edge = Le pion en { $move } n'est pas relié à ton coin par un bord.
course_flip_right_quiet =
    { $count ->
        [0] Quel calme ! Ce que retourne { $move } ne touche aucune case vide.
        [one] Quel calme ! Ce que retourne { $move } ne touche qu'une case vide.
       *[other] Quel calme ! Ce que retourne { $move } ne touche que { $count } cases vides.
    }
course_flip_wrong_quiet =
    { $count ->
        [one] Ce que retourne { $move } touche { $count } case vide. Un autre coup est plus tranquille.
       *[other] Ce que retourne { $move } touche { $count } cases vides. Un autre coup est plus tranquille.
    }
course_flip_right_few-replies =
    { $count ->
        [one] Oui ! Après { $move }, Blanc n'a plus qu'un seul coup.
       *[other] Oui ! Après { $move }, Blanc n'a plus que { $count } coups.
    }
course_flip_wrong_few-replies = Après { $move }, Blanc a le choix entre { $count } coups. Tu peux lui en laisser moins.
course_flip_right_spare = Oui ! Après { $move }, Blanc doit jouer, et il n'a aucun nouveau coup.
course_flip_wrong_spare = Après { $move }, Blanc peut jouer { $reply }, ce qu'il ne pouvait pas faire avant.
course_flip_right_pass = Oui ! Après { $move }, Blanc n'a rien à retourner, alors c'est encore à toi.
course_flip_wrong_pass = Après { $move }, Blanc peut encore jouer { $reply }.
course_flip_right_wedge = Une insertion ! Blanc ne peut pas retourner { $move }, et tu peux prendre un coin ensuite, quoi qu'il fasse.
course_flip_wrong_wedge = La case { $move } n'est pas entre deux pions blancs sur un bord : ce n'est pas une insertion.
course_flip_right_win-corner = Oui ! Après { $move }, chaque coup de Blanc te laisse un coin à prendre.
course_flip_wrong_win-corner = Après { $move }, Blanc joue { $reply }, et tu n'atteins aucun coin.
course_flip_right_odd-area =
    { $count ->
        [one] Oui ! La case { $move } était toute seule, alors Blanc ne peut pas t'y répondre.
       *[other] Oui ! Le trou de { $move } avait { $count } cases : toi, puis Blanc, et toi pour finir.
    }
course_flip_wrong_odd-area = Le trou de { $move } avait { $count } cases, alors Blanc peut y jouer le dernier.
course_flip_right_count = Bien compté ! Après { $move }, si vous jouez au mieux, tu gagnes { $mine } à { $theirs }.
course_flip_wrong_count = Après { $move }, si vous jouez au mieux, tu finis avec { $mine }, et Blanc avec { $theirs }.
