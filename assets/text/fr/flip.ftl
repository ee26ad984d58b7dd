flip_refusal_not-a-square = { $move } n'est pas une case
flip_refusal_taken = { $move } vise une case déjà occupée
flip_refusal_flips-nothing = { $move } ne retourne rien
flip_refusal_cannot-pass = { $move } est interdit tant qu'il reste un coup à jouer

flip_error_board-size = il faut 64 cases sur un plateau, et celui-ci en a { $count }
flip_error_board-mark = le plateau a { $mark } en { $square }, là où il faut X, O ou -
flip_error_board-mover = après le plateau viennent une espace et le camp qui a le trait, X ou O

flip_corner_hint = Prends le coin { $move } : ton pion n'y sera jamais retourné !
flip_corner_lost = L'autre gagne s'il ne rate rien, mais prends le coin { $move } : il sera à toi pour toujours.
flip_corner_comment = L'ordi prend le coin { $move }, où son pion ne sera jamais retourné.
    .v2 = Le coin { $move } est à l'ordi, et pour de bon.
flip_corner_nudge = Il y a une case où ton pion ne serait jamais retourné. La vois-tu ?
flip_corner_review = { $side } prend le coin { $move }, qui ne se retourne jamais.

flip_corner-and-edge_hint = Prends le coin { $move } : il ne se retourne jamais, et il protège aussi { $secures } de tes pions du bord !
flip_corner-and-edge_lost = L'autre gagne s'il ne rate rien, mais le coin { $move } protège { $secures } de tes pions du bord.
flip_corner-and-edge_comment = L'ordi prend le coin { $move }, qui protège aussi { $secures } de ses pions du bord.

flip_wedge_hint = Insère-toi en { $move }, entre ses pions du bord : rien ne t'empêchera de prendre ensuite le coin { $corner }.
flip_wedge_lost = L'autre gagne s'il ne rate rien, mais insère-toi en { $move }, et tu pourras prendre le coin { $corner }.
flip_wedge_comment = L'ordi s'insère en { $move }, entre tes pions du bord, et pourra prendre ensuite le coin { $corner }.
flip_wedge_nudge = Sur un bord, cherche une case vide entre deux pions de l'autre.
flip_wedge_review = { $side } s'insère en { $move }, entre deux pions du bord, et s'assure un accès au coin { $corner }.

flip_wins-corner_hint =
    { $within ->
        [one] Joue { $move }, et l'autre ne pourra pas t'empêcher de gagner le coin { $corner } d'ici { $within } coup.
       *[other] Joue { $move }, et l'autre ne pourra pas t'empêcher de gagner le coin { $corner } d'ici { $within } coups.
    }
flip_wins-corner_lost =
    { $within ->
        [one] L'autre gagne s'il ne rate rien, mais { $move } te fait gagner le coin { $corner } d'ici { $within } coup.
       *[other] L'autre gagne s'il ne rate rien, mais { $move } te fait gagner le coin { $corner } d'ici { $within } coups.
    }
flip_wins-corner_comment =
    { $within ->
        [one] Après { $move }, l'ordi peut gagner le coin { $corner } d'ici { $within } coup, quoi que tu fasses.
       *[other] Après { $move }, l'ordi peut gagner le coin { $corner } d'ici { $within } coups, quoi que tu fasses.
    }
flip_wins-corner_nudge = Un de tes coups te fait gagner un coin, quoi que fasse { $other }. Vois-tu comment ?
flip_wins-corner_review = { $side } joue { $move }, et { $other } ne peut plus sauver le coin { $corner }.

flip_corner-next_hint = Joue { $move } : quoi que l'autre réponde, tu pourras prendre le coin { $corner } juste après !
flip_corner-next_lost = L'autre gagne s'il ne rate rien, mais après { $move }, rien ne t'empêche de prendre le coin { $corner }.
flip_corner-next_comment = Après { $move }, l'ordi pourra prendre le coin { $corner }, quoi que tu répondes.

flip_best-way-to-corner_hint =
    { $replies ->
        [one] Vise le coin { $corner } : { $move } est ton chemin le plus rapide pour le gagner, et laisse { $replies } coup à l'autre.
       *[other] Vise le coin { $corner } : { $move } est ton chemin le plus rapide pour le gagner, et laisse { $replies } coups à l'autre.
    }
flip_best-way-to-corner_lost = L'autre gagne s'il ne rate rien, mais { $move } est ton chemin le plus rapide vers le coin { $corner }.
flip_best-way-to-corner_comment = L'ordi joue { $move }, son chemin le plus rapide pour gagner le coin { $corner }.
flip_best-way-to-corner_nudge = Tu as plusieurs façons de gagner un coin. Laquelle va le plus vite et laisse peu de coups à { $other } ?
flip_best-way-to-corner_review = { $side } joue { $move }, le chemin le plus rapide pour gagner le coin { $corner }.

flip_no-safe-reply_hint = Joue { $move } : l'autre doit jouer, et chacun de ses coups te laisse prendre un coin.
flip_no-safe-reply_lost = L'autre gagne s'il ne rate rien, mais après { $move }, chacun de ses coups te laisse un coin.
flip_no-safe-reply_comment = L'ordi joue { $move }, et chacun de tes coups le laisse prendre un coin.
flip_no-safe-reply_nudge = Peux-tu ne laisser à { $other } que des coups qui te donnent un coin ?
flip_no-safe-reply_review = { $side } joue { $move }, et chaque coup de { $other } donne un coin.

flip_unbalanced-edge_hint = Joue { $move } comme appât : si l'autre prend le coin { $corner }, tu t'insères en { $gap } et tu gagnes le coin { $prize }.
flip_unbalanced-edge_lost = L'autre gagne s'il ne rate rien, mais tente { $move } : s'il prend { $corner }, tu joues { $gap } et gagnes le coin { $prize }.
flip_unbalanced-edge_comment = { $move } est un appât : si tu prends le coin { $corner }, l'ordi peut jouer { $gap } et gagner le coin { $prize }.
flip_unbalanced-edge_nudge = { $other } a un bord de cinq, avec une case vide à un bout. Et si un coin servait d'appât ?
flip_unbalanced-edge_review = { $move } est un appât : si { $other } prend le coin { $corner }, { $side } peut jouer { $gap } et gagner le coin { $prize }.

flip_corner-trade_hint = Joue { $move } pour proposer un échange : si l'autre prend le coin { $corner }, tu peux gagner le coin { $prize }.
flip_corner-trade_lost = L'autre gagne s'il ne rate rien, mais { $move } propose un échange : le coin { $corner } pour lui, { $prize } pour toi.
flip_corner-trade_comment = Avec { $move }, l'ordi propose un échange : si tu prends le coin { $corner }, il peut gagner le coin { $prize }.
flip_corner-trade_nudge = Parfois, cela vaut la peine de donner un coin pour en gagner un autre.
flip_corner-trade_review = Avec { $move }, { $side } propose d'échanger le coin { $corner } contre le coin { $prize }.

flip_gives-corner_hint = { $move } laisse l'autre prendre le coin { $corner }, mais en regardant la suite, c'est quand même mon coup préféré.
flip_gives-corner_comment = L'ordi joue { $move }, et tu peux prendre le coin { $corner }.
flip_gives-corner_nudge = C'est rare, mais ici, il est bon de laisser { $other } atteindre un coin.
flip_gives-corner_review = { $side } offre le coin { $corner } avec { $move }, et je ne vois guère mieux.

flip_corner-can-wait_hint = Joue d'abord { $move } : quoi que l'autre réponde, tu pourras encore prendre le coin { $corner } au prochain tour.
flip_corner-can-wait_lost = L'autre gagne s'il ne rate rien, mais joue d'abord { $move } : le coin { $corner } peut attendre un tour.
flip_corner-can-wait_comment = L'ordi joue d'abord { $move }, car il pourra encore prendre le coin { $corner }, quoi que tu répondes.
flip_corner-can-wait_nudge = Tu pourrais prendre un coin tout de suite, mais est-ce si pressé ?
flip_corner-can-wait_review = { $side } joue d'abord { $move }, car le coin { $corner } peut attendre un tour.

flip_saves-corner_hint = L'autre est prêt à prendre le coin { $corner }. Joue { $move }, et tu lui fermes la porte pour l'instant.
flip_saves-corner_lost = L'autre gagne s'il ne rate rien, mais { $move } l'empêche de prendre le coin { $corner } tout de suite.
flip_saves-corner_comment = Tu allais pouvoir prendre le coin { $corner }, alors l'ordi t'en empêche avec { $move }.
flip_saves-corner_nudge = { $other } est prêt à prendre un coin. Peux-tu l'en empêcher ?
flip_saves-corner_review = { $other } était prêt à prendre le coin { $corner }, et { $side } l'en empêche avec { $move }.

flip_spares-corner_hint = Joue { $move }, car si tu choisis { $instead }, l'autre peut prendre le coin { $corner }.
flip_spares-corner_lost = L'autre gagne s'il ne rate rien, mais essaie { $move }, car { $instead } lui laisse prendre le coin { $corner }.
flip_spares-corner_nudge = Certains de tes coups mettent un coin en danger. Trouves-en un qui ne risque rien.
flip_spares-corner_review = { $side } joue { $move } et évite { $instead }, qui mettait le coin { $corner } en danger.

flip_shuns-diagonal_hint = Joue { $move }, pas la case X en { $instead } : un pion si près du coin vide { $corner } peut aider l'autre à le prendre.
flip_shuns-diagonal_lost = L'autre gagne s'il ne rate rien, mais { $move } t'évite { $instead }, tout près du coin vide { $corner }.

flip_guards-corners_hint = Joue { $move }, qui protège les coins pour l'instant : après { $instead }, tu ne pourrais plus sauver le coin { $corner }.
flip_guards-corners_lost = L'autre gagne s'il ne rate rien, mais essaie { $move } : après { $instead }, tu ne pourrais plus sauver le coin { $corner }.
flip_guards-corners_nudge = Un coup qui a l'air sûr laisse { $other } gagner un coin peu après. Pense à la réponse à chaque coup.
flip_guards-corners_review = { $side } préfère { $move } à { $instead }, qui laissait { $other } gagner le coin { $corner }.

flip_cuts-diagonal_hint = Vise le coin { $corner } : { $move } te donne un pion sur la grande diagonale qui y mène.
flip_cuts-diagonal_lost = L'autre gagne s'il ne rate rien, mais { $move } te donne un pion sur la diagonale du coin { $corner }.
flip_cuts-diagonal_comment = Avec { $move }, l'ordi vise le coin { $corner } par la grande diagonale.
flip_cuts-diagonal_nudge = Regarde les grandes diagonales, d'un coin à l'autre. Peux-tu y avoir un pion ?
flip_cuts-diagonal_review = Avec { $move }, { $side } vise le coin { $corner } par la grande diagonale.

flip_holds-diagonal_hint = Tu peux oser { $move } : l'autre n'a aucun pion sur cette diagonale, et ne peut pas encore atteindre le coin { $corner }.
flip_holds-diagonal_lost = L'autre gagne s'il ne rate rien, mais tu peux oser { $move } : il n'atteint pas encore le coin { $corner }.
flip_holds-diagonal_comment = L'ordi ose { $move } : tu n'as aucun pion sur cette diagonale, et tu ne peux pas encore atteindre le coin { $corner }.
flip_holds-diagonal_nudge = Une case voisine d'un coin peut être sûre, si { $other } n'a plus de pion sur la grande diagonale.
flip_holds-diagonal_review = { $side } peut oser { $move }, car { $other } n'a aucun pion sur la diagonale du coin { $corner }.

flip_safe-edge_hint = Joue { $move } : relié à ton coin { $corner } par le bord, ce pion ne sera jamais retourné.
flip_safe-edge_lost = L'autre gagne s'il ne rate rien, mais { $move } est relié à ton coin { $corner } : c'est un pion définitif.
flip_safe-edge_comment = L'ordi joue { $move } : relié à son coin { $corner } par le bord, ce pion ne sera jamais retourné.
flip_safe-edge_nudge = Les pions reliés à ton coin par un bord ne se retournent jamais. Peux-tu en ajouter un ?
flip_safe-edge_review = { $side } joue { $move }, relié au coin { $corner } par le bord : c'est un pion définitif.

flip_few-replies_hint =
    { $replies ->
        [one] Joue { $move }, et tu ne laisses que { $replies } coup à l'autre.
       *[other] Joue { $move }, et tu ne laisses que { $replies } coups à l'autre.
    }
    .v2 =
        { $replies ->
            [one] Laisse-lui peu de choix : après { $move }, l'autre n'a que { $replies } coup.
           *[other] Laisse-lui peu de choix : après { $move }, l'autre n'a que { $replies } coups.
        }
flip_few-replies_lost =
    { $replies ->
        [one] L'autre gagne s'il ne rate rien, mais { $move } ne lui laisse que { $replies } coup.
       *[other] L'autre gagne s'il ne rate rien, mais { $move } ne lui laisse que { $replies } coups.
    }
flip_few-replies_comment =
    { $replies ->
        [one] Avec { $move }, l'ordi ne te laisse que { $replies } coup.
       *[other] Avec { $move }, l'ordi ne te laisse que { $replies } coups.
    }
    .v2 =
        { $replies ->
            [one] L'ordi réduit tes choix : après { $move }, tu n'as que { $replies } case où jouer.
           *[other] L'ordi réduit tes choix : après { $move }, tu n'as que { $replies } cases où jouer.
        }
flip_few-replies_nudge = Compte où { $other } pourrait jouer après chacun de tes coups. Moins il a de choix, mieux c'est !
flip_few-replies_review =
    { $replies ->
        [one] { $side } joue { $move } et ne laisse que { $replies } coup à { $other }.
       *[other] { $side } joue { $move } et ne laisse que { $replies } coups à { $other }.
    }

flip_fewest-replies_hint =
    { $replies ->
        [one] Joue { $move }, et l'autre a { $replies } coup : impossible de lui en laisser moins.
       *[other] Joue { $move }, et l'autre a { $replies } coups : impossible de lui en laisser moins.
    }
flip_fewest-replies_lost =
    { $replies ->
        [one] L'autre gagne s'il ne rate rien, mais { $move } lui laisse { $replies } coup, le moins possible.
       *[other] L'autre gagne s'il ne rate rien, mais { $move } lui laisse { $replies } coups, le moins possible.
    }
flip_fewest-replies_comment =
    { $replies ->
        [one] L'ordi joue { $move } pour te laisser le moins de choix possible : { $replies } coup.
       *[other] L'ordi joue { $move } pour te laisser le moins de choix possible : { $replies } coups.
    }
    .v2 =
        { $replies ->
            [one] Avec { $move }, l'ordi limite ton choix à { $replies } coup.
           *[other] Avec { $move }, l'ordi limite ton choix à { $replies } coups.
        }

flip_replies-over-greed_hint = Retourner beaucoup ne paie pas toujours : { $move } laisse à l'autre moins de coups que { $instead }.

flip_replies-despite-corner_hint =
    { $replies ->
        [one] C'est risqué si près du coin { $despite }, mais { $move } limite l'autre à { $replies } coup.
       *[other] C'est risqué si près du coin { $despite }, mais { $move } limite l'autre à { $replies } coups.
    }
flip_replies-despite-corner_comment =
    { $replies ->
        [one] Avec { $move }, l'ordi prend un risque près du coin { $despite } pour te limiter à { $replies } coup.
       *[other] Avec { $move }, l'ordi prend un risque près du coin { $despite } pour te limiter à { $replies } coups.
    }

flip_fewer-replies_nudge = Le coup qui retourne le plus donne beaucoup de choix à { $other }. Cherches-en un plus petit.
flip_fewer-replies_review = { $side } renonce à retourner plus en { $instead }, car { $move } laisse moins de coups à { $other }.

flip_safe-and-few-replies_hint =
    { $replies ->
        [one] Parmi tes coups sans danger pour les coins, { $move } laisse le moins de choix à l'autre : { $replies } coup.
       *[other] Parmi tes coups sans danger pour les coins, { $move } laisse le moins de choix à l'autre : { $replies } coups.
    }
flip_safe-and-few-replies_lost =
    { $replies ->
        [one] L'autre gagne s'il ne rate rien, mais { $move } ne risque aucun coin et lui laisse { $replies } coup.
       *[other] L'autre gagne s'il ne rate rien, mais { $move } ne risque aucun coin et lui laisse { $replies } coups.
    }
flip_safe-and-few-replies_comment =
    { $replies ->
        [one] Avec { $move }, l'ordi ne risque aucun coin et te laisse { $replies } coup.
       *[other] Avec { $move }, l'ordi ne risque aucun coin et te laisse { $replies } coups.
    }
flip_safe-and-few-replies_nudge = Écarte les coups qui risquent un coin. Parmi les autres, lequel laisse le moins de coups à { $other } ?
flip_safe-and-few-replies_review =
    { $replies ->
        [one] Avec { $move }, { $side } ne risque aucun coin et laisse { $replies } coup à { $other }.
       *[other] Avec { $move }, { $side } ne risque aucun coin et laisse { $replies } coups à { $other }.
    }

flip_few-safe-replies_hint = Pousse l'autre vers les cases risquées : après { $move }, tous ses coups sauf { $replies } touchent un coin vide.
flip_few-safe-replies_lost =
    { $replies ->
        [one] L'autre gagne s'il ne rate rien, mais { $move } ne lui laisse que { $replies } coup loin des coins vides.
       *[other] L'autre gagne s'il ne rate rien, mais { $move } ne lui laisse que { $replies } coups loin des coins vides.
    }
flip_few-safe-replies_comment =
    { $replies ->
        [one] Avec { $move }, l'ordi te laisse { $replies } coup sûr : les autres touchent un coin vide.
       *[other] Avec { $move }, l'ordi te laisse { $replies } coups sûrs : les autres touchent un coin vide.
    }
flip_few-safe-replies_nudge = Les cases voisines d'un coin vide sont risquées. Peux-tu en laisser peu d'autres à { $other } ?
flip_few-safe-replies_review = Avec { $move }, { $side } laisse à { $other } le moins de coups possible loin des coins vides.

flip_only-risky-replies_hint = Joue { $move }, et tous les coups que tu laisses à l'autre touchent un coin vide.
flip_only-risky-replies_lost = L'autre gagne s'il ne rate rien, mais après { $move }, il doit jouer à côté d'un coin vide.
flip_only-risky-replies_comment = L'ordi joue { $move }, et tous tes coups touchent un coin vide.

flip_spare-move_hint = Tu as un coup d'attente en { $move } : il n'ouvre aucune nouvelle case à l'autre, qui doit pourtant jouer.
flip_spare-move_lost = L'autre gagne s'il ne rate rien, mais { $move } ne lui ouvre aucune nouvelle case.
flip_spare-move_comment = L'ordi avait un coup d'attente en { $move } : il ne t'ouvre aucune nouvelle case.
flip_spare-move_nudge = Cherche un coup qui n'ouvre aucune nouvelle case à { $other }.
flip_spare-move_review = { $side } joue un coup d'attente : { $move } n'ouvre aucune nouvelle case à { $other }.

flip_keeps-moves_hint = Garde du choix avec { $move } : quoi que l'autre réponde, tu auras au moins { $moves } coups.
flip_keeps-moves_lost = L'autre gagne s'il ne rate rien, mais { $move } te garde au moins { $moves } coups au prochain tour.
flip_keeps-moves_comment = Avec { $move }, l'ordi s'assure au moins { $moves } coups pour son prochain tour.
flip_keeps-moves_nudge = Pense à ton prochain tour. Quel coup te laisse le plus de cases où jouer ?
flip_keeps-moves_review = Avec { $move }, { $side } s'assure au moins { $moves } coups pour le tour suivant.

flip_more-moves_hint = Avoir plus de choix, c'est la mobilité : après { $move }, tu as { $moves } cases où jouer, et l'autre en a { $replies }.
flip_more-moves_lost = L'autre gagne s'il ne rate rien, mais après { $move }, tu as { $moves } cases où jouer, et lui { $replies }.
flip_more-moves_comment = Après { $move }, l'ordi a { $moves } cases où jouer, et toi { $replies }.
flip_more-moves_nudge = Essaie d'avoir plus de cases où jouer que { $other }.
flip_more-moves_review = Après { $move }, { $side } a { $moves } cases où jouer, et { $other } en a { $replies }.

flip_quiet_hint =
    { $flips ->
        [one] Retourne des pions bien abrités : { $move } retourne celui qui touche le moins de cases vides.
       *[other] Retourne des pions bien abrités : { $move } retourne ceux qui touchent le moins de cases vides.
    }
flip_quiet_lost = L'autre gagne s'il ne rate rien, mais { $move } retourne les pions les mieux abrités.
flip_quiet_comment =
    { $flips ->
        [one] { $move } est un coup tranquille : l'ordi retourne le pion qui touche le moins de cases vides.
       *[other] { $move } est un coup tranquille : l'ordi retourne les pions qui touchent le moins de cases vides.
    }
    .v2 =
        { $flips ->
            [one] L'ordi se glisse en { $move } à pas de loup, et retourne le pion le mieux abrité.
           *[other] L'ordi se glisse en { $move } à pas de loup, et retourne les pions les mieux abrités.
        }
flip_quiet_nudge = Cherche un coup tranquille : retourne des pions bien abrités, qui touchent peu de cases vides.
flip_quiet_review = { $side } joue un coup tranquille : { $move } retourne les pions les mieux abrités.

flip_silent_hint =
    { $flips ->
        [one] { $move } est parfaitement tranquille : le pion retourné ne touche aucune case vide.
       *[other] { $move } est parfaitement tranquille : les pions retournés ne touchent aucune case vide.
    }
flip_silent_lost = L'autre gagne s'il ne rate rien, mais { $move } ne retourne que des pions tout à l'intérieur.
flip_silent_comment =
    { $flips ->
        [one] L'ordi joue { $move }, parfaitement tranquille : le pion retourné ne touche aucune case vide.
       *[other] L'ordi joue { $move }, parfaitement tranquille : les pions retournés ne touchent aucune case vide.
    }
    .v2 =
        { $flips ->
            [one] Avec { $move }, l'ordi ne retourne qu'un pion intérieur, loin de toute case vide.
           *[other] Avec { $move }, l'ordi ne retourne que des pions intérieurs, loin de toute case vide.
        }

flip_quiet-over-greed_hint = Retourner beaucoup ne paie pas toujours : { $instead } retourne plus, mais ce que retourne { $move } est mieux abrité.
flip_silent-over-greed_hint = Tu retournes plus avec { $instead }, mais ce que retourne { $move } est bien à l'abri, loin de toute case vide.

flip_quiet-despite-corner_hint = C'est risqué si près du coin { $despite }, mais { $move } retourne les pions les mieux abrités.
flip_quiet-despite-corner_comment = L'ordi ose { $move }, près du coin { $despite }, pour retourner les pions les mieux abrités.

flip_safe-and-quiet_hint = Protège les coins, puis retourne ce qui est le mieux abrité : ton coup, c'est donc { $move }.
flip_safe-and-quiet_lost = L'autre gagne s'il ne rate rien, mais { $move } est le coup le plus tranquille qui ne risque aucun coin.
flip_safe-and-quiet_comment = L'ordi choisit { $move }, son coup le plus tranquille qui ne risque aucun coin.
flip_safe-and-quiet_nudge = Écarte les coups qui risquent un coin. Quel autre retourne des pions qui touchent peu de cases vides ?
flip_safe-and-quiet_review = { $side } choisit { $move }, le coup le plus tranquille qui ne risque aucun coin.

flip_takes-their-square_hint = Prends { $move } avant l'autre : pour lui aussi, ce serait une bonne case, sans danger.
flip_takes-their-square_lost = L'autre gagne s'il ne rate rien, mais prends { $move } avant lui : ce serait une case sûre pour lui.
flip_takes-their-square_comment = L'ordi prend { $move } avant toi : c'était une case sûre, qui aurait pu te servir.
flip_takes-their-square_nudge = Où { $other } aimerait-il jouer ensuite ? Tu peux peut-être y arriver avant lui.
flip_takes-their-square_review = { $side } arrive le premier en { $move }, où { $other } avait un bon coup tranquille.

flip_shared-square_hint = L'autre aussi pourrait jouer { $move } sans danger, alors prends cette case tant qu'il est temps.
flip_shared-square_lost = L'autre gagne s'il ne rate rien, mais prends vite { $move }, car il pourrait y jouer aussi.
flip_shared-square_comment = Toi aussi, tu pouvais jouer { $move } sans danger, alors l'ordi s'est dépêché d'y aller.
flip_shared-square_nudge = Cherche une case sûre où vous pourriez jouer tous les deux.
flip_shared-square_review = Les deux camps pouvaient jouer { $move } sans danger, et { $side } y arrive le premier.

flip_no-quiet-reply_hint = Joue { $move }, et l'autre devra retourner un pion extérieur ou mettre un coin en danger.
flip_no-quiet-reply_lost = L'autre gagne s'il ne rate rien, mais après { $move }, il doit retourner à l'extérieur ou risquer un coin.
flip_no-quiet-reply_comment = L'ordi joue { $move } : tu dois retourner un pion extérieur ou mettre un coin en danger.
flip_no-quiet-reply_nudge = { $other } aimerait retourner des pions bien abrités. Peux-tu lui compliquer la tâche ?
flip_no-quiet-reply_review = { $side } joue { $move }, et { $other } doit retourner un pion extérieur ou risquer un coin.

flip_stays-inside_hint = Cache-toi au milieu de la foule : c'est { $move } qui te laisse le moins de pions à l'extérieur.
flip_stays-inside_lost = L'autre gagne s'il ne rate rien, mais { $move } te laisse le moins de pions à l'extérieur.
flip_stays-inside_comment = Avec { $move }, l'ordi reste à l'abri, avec le moins de pions possible à l'extérieur.
flip_stays-inside_nudge = Tes pions voisins de cases vides donnent des coups à { $other }. Essaie d'en avoir le moins possible.
flip_stays-inside_review = Avec { $move }, { $side } reste à l'abri, avec le moins de pions possible à l'extérieur.

flip_few-openings_hint = L'autre ne peut jouer qu'à côté de tes pions, et c'est { $move } qui y laisse le moins de cases vides.
flip_few-openings_lost = L'autre gagne s'il ne rate rien, mais { $move } laisse le moins de cases vides près de tes pions.
flip_few-openings_comment = Avec { $move }, l'ordi laisse le moins de cases vides possible à côté de ses pions.
flip_few-openings_nudge = { $other } ne peut jouer qu'à côté de tes pions. Essaie d'y laisser peu de cases vides.
flip_few-openings_review = Avec { $move }, { $side } laisse à { $other } le moins de cases vides à viser.

flip_most-flips_comment =
    { $flips ->
        [one] L'ordi joue { $move } juste pour retourner le plus possible : { $flips } pion.
       *[other] L'ordi joue { $move } juste pour retourner le plus possible : { $flips } pions.
    }
    .v2 =
        { $flips ->
            [one] L'ordi rafle { $flips } pion avec { $move }, sans penser à la suite.
           *[other] L'ordi rafle { $flips } pions avec { $move }, sans penser à la suite.
        }

flip_first-move_hint = Les quatre premiers coups se valent, alors tu peux commencer par { $move }.
flip_first-move_comment = L'ordi commence par { $move }, mais les quatre premiers coups se valent.
flip_first-move_nudge = Les quatre premiers coups dessinent la même forme. Choisis celui que tu veux !
flip_first-move_review = { $side } commence par { $move } ; les quatre premiers coups se valent.

flip_finishes_hint = Joue { $move } : la partie est finie, et c'est toi qui gagnes !
flip_finishes_comment = Avec { $move }, l'ordi termine la partie, et il a plus de pions.
flip_finishes_nudge = Tu peux gagner la partie dès ce coup-ci !

flip_wins-early_hint =
    { $within ->
        [one] Joue { $move } : quoi que fasse l'autre, tu peux finir la partie et gagner en { $within } coup de plus !
       *[other] Joue { $move } : quoi que fasse l'autre, tu peux finir la partie et gagner en { $within } coups de plus !
    }
flip_wins-early_comment =
    { $within ->
        [one] Après { $move }, l'ordi peut finir la partie et gagner en { $within } coup de plus, quoi que tu fasses.
       *[other] Après { $move }, l'ordi peut finir la partie et gagner en { $within } coups de plus, quoi que tu fasses.
    }
flip_wins-early_nudge = { $other } est en grand danger. Vois-tu comment finir la partie plus tôt ?
flip_wins-early_review =
    { $within ->
        [one] Après { $move }, { $side } peut finir la partie et gagner en { $within } coup de plus.
       *[other] Après { $move }, { $side } peut finir la partie et gagner en { $within } coups de plus.
    }

flip_forces-pass_hint = Après { $move }, l'autre n'a plus aucun coup, alors tu rejoues !
flip_forces-pass_lost = L'autre gagne s'il ne rate rien, mais { $move } l'oblige à passer, alors tu rejoues.
flip_forces-pass_comment = Avec { $move }, l'ordi ne te laisse aucun coup, alors il rejoue.
flip_forces-pass_nudge = Un de tes coups empêche { $other } de jouer.
flip_forces-pass_review = Avec { $move }, { $side } ne laisse aucun coup à { $other }, et rejoue.

flip_pass-coming_hint =
    { $within ->
        [one] Joue { $move } : quoi que fasse l'autre, tu peux l'obliger à passer dès ton prochain coup.
       *[other] Joue { $move } : quoi que fasse l'autre, tu peux l'obliger à passer d'ici deux coups.
    }
flip_pass-coming_lost = L'autre gagne s'il ne rate rien, mais après { $move }, tu peux bientôt l'obliger à passer.
flip_pass-coming_comment =
    { $within ->
        [one] Après { $move }, l'ordi peut t'obliger à passer dès son prochain coup.
       *[other] Après { $move }, l'ordi peut t'obliger à passer d'ici deux coups.
    }
flip_pass-coming_nudge = { $other } commence à manquer de coups. As-tu un plan pour ne plus lui en laisser du tout ?
flip_pass-coming_review = Après { $move }, { $side } a un moyen sûr d'obliger { $other } à passer.

flip_last-move_hint = Commence par { $move }, et tu peux avoir le tout dernier coup : l'autre ne pourra plus rien reprendre.
flip_last-move_lost = L'autre gagne s'il ne rate rien, mais avec { $move }, tu peux t'assurer le tout dernier coup.
flip_last-move_comment = Après { $move }, l'ordi peut s'assurer le tout dernier coup de la partie.
flip_last-move_nudge = Compte les cases vides. Comment t'assurer le tout dernier coup ?
flip_last-move_review = Après { $move }, { $side } peut s'assurer le tout dernier coup.

flip_last-in-area_hint = Commence par { $move } : ce trou a { $size } cases, alors si vous y jouez chacun votre tour, la dernière est pour toi.
flip_last-in-area_lost = L'autre gagne s'il ne rate rien, mais avec { $move }, tu vises la dernière des { $size } cases de ce trou.
flip_last-in-area_comment = L'ordi joue { $move } dans un trou de { $size } cases, en espérant y jouer le dernier.
flip_last-in-area_nudge = Compte les cases de chaque trou. Commence là où leur nombre est impair : c'est la parité !
flip_last-in-area_review =
    { $size ->
        [one] Avec { $move }, { $side } remplit la dernière case de ce trou.
       *[other] Avec { $move }, { $side } entre dans un trou impair, pour y jouer aussi le dernier.
    }

flip_last-square_hint = Remplis { $move }, la dernière case de ce trou : l'autre ne pourra pas t'y répondre.
flip_last-square_lost = L'autre gagne s'il ne rate rien, mais { $move } te donne le dernier coup dans ce trou.
flip_last-square_comment = L'ordi remplit { $move }, la dernière case de ce trou : tu ne peux pas y répondre.

flip_both-gaps_hint = Joue { $move } : l'autre ne peut pas jouer dans la case voisine, alors tu peux avoir { $gap } aussi.
flip_both-gaps_lost = L'autre gagne s'il ne rate rien, mais avec { $move }, tu peux avoir { $gap } aussi : il ne peut pas y jouer.
flip_both-gaps_comment = L'ordi prend { $move } et peut avoir { $gap } aussi, car tu ne peux pas y jouer.
flip_both-gaps_nudge = Cherche deux cases vides voisines que tu pourrais avoir toutes les deux.
flip_both-gaps_review = { $side } prend { $move }, et { $other } ne peut pas répondre en { $gap }.

flip_keeps-gap_hint = Joue { $move } et garde { $gap } pour ton prochain tour, car l'autre ne peut pas y jouer maintenant.
flip_keeps-gap_lost = L'autre gagne s'il ne rate rien, mais joue { $move } et garde { $gap }, où il ne peut pas jouer maintenant.
flip_keeps-gap_comment = L'ordi joue { $move } et se réserve { $gap }, où tu ne peux pas jouer maintenant.
flip_keeps-gap_nudge = Une case où personne d'autre que toi ne peut jouer, c'est un coup en réserve.
flip_keeps-gap_review = { $side } joue { $move } et se réserve { $gap }, où { $other } ne peut pas jouer.

flip_even-areas_hint = Joue { $move } : l'autre devra entrer dans un trou pair, et tu pourras essayer d'y avoir le dernier coup.
flip_even-areas_lost = L'autre gagne s'il ne rate rien, mais après { $move }, il doit entrer dans un trou pair.
flip_even-areas_comment = L'ordi joue { $move } : tu dois entrer dans un trou pair, et il y aura peut-être le dernier coup.
flip_even-areas_nudge = Compte les cases de chaque trou. Peux-tu ne laisser à { $other } que des trous au nombre de cases pair ?
flip_even-areas_review = { $side } joue { $move }, et { $other } doit entrer dans un trou au nombre de cases pair.

flip_safe-discs_hint = Joue { $move }, et tu as { $discs } pions définitifs de plus : ils sont à toi pour toujours.
flip_safe-discs_lost = L'autre gagne s'il ne rate rien, mais { $move } te donne { $discs } pions définitifs de plus.
flip_safe-discs_comment = Avec { $move }, l'ordi gagne { $discs } pions définitifs : ils ne seront plus jamais retournés.
flip_safe-discs_nudge = Cherche le coup qui te donne le plus de pions définitifs, ceux qu'on ne peut plus retourner.
flip_safe-discs_review = Avec { $move }, { $side } gagne { $discs } pions définitifs, qui ne seront plus jamais retournés.

flip_no-flip-back_hint = Joue { $move } : aucune réponse de l'autre ne peut reprendre les pions que tu gagnes.
flip_no-flip-back_lost = L'autre gagne s'il ne rate rien, mais il ne peut pas reprendre aussitôt ce que tu gagnes avec { $move }.
flip_no-flip-back_comment = Aucun de tes coups ne peut reprendre les pions que l'ordi a gagnés avec { $move }.
flip_no-flip-back_nudge = Cherche des pions que { $other } ne pourrait pas reprendre aussitôt.
flip_no-flip-back_review = Aucune réponse de { $other } ne peut reprendre ce que { $side } gagne avec { $move }.

flip_harm_wipe-out_review = Avec { $move }, { $side } laisse { $other } retourner tous ses pions ; il fallait jouer { $better }.
flip_harm_wipe-out_fault = Avec { $move }, { $side } laisse { $other } retourner tous ses pions.
flip_harm_wipe-out_warning = Après { $move }, { $other } peut retourner tous tes pions, et la partie est finie.

flip_harm_gives-corner_review = Avec { $move }, { $side } laisse { $other } prendre le coin { $corner } ; il fallait jouer { $better }.
flip_harm_gives-corner_warning = Après { $move }, { $other } peut prendre le coin { $corner } tout de suite.
flip_harm_gives-corner_fault = Avec { $move }, { $side } laisse { $other } prendre un coin tout de suite.

flip_harm_wedge_review = Avec { $move }, { $side } laisse { $other } s'insérer sur le bord, puis atteindre le coin { $corner } ; { $better } était plus sûr.
flip_harm_wedge_warning = Après { $move }, { $other } peut s'insérer entre tes pions en { $square }, et de là, atteindre le coin { $corner }.
flip_harm_wedge_fault = Avec { $move }, { $side } laisse { $other } s'insérer sur le bord, puis atteindre un coin.

flip_harm_corner-trap_review = { $side } joue { $move }, et { $other } a un moyen sûr de gagner le coin { $corner } ; { $better } était plus prudent.
flip_harm_corner-trap_warning = Après { $move }, { $other } joue { $square }, et tu ne peux plus sauver le coin { $corner }.
flip_harm_corner-trap_fault = Avec { $move }, { $side } laisse { $other } tendre un piège qui gagne un coin.

flip_harm_loses-corner_review = { $side } joue { $move }, et si chacun joue bien, le coin { $corner } revient à { $other } ; { $better } était plus sûr.
flip_harm_loses-corner_warning = Si vous jouez bien tous les deux après { $move }, le coin { $corner } revient à { $other }.
flip_harm_loses-corner_fault = { $side } joue { $move }, et si chacun joue bien, un coin revient à { $other }.

flip_harm_must-pass_review = Après { $move }, { $side } peut se retrouver sans coup et devoir passer ; { $better } était plus sûr.
flip_harm_must-pass_fault = Après { $move }, { $side } peut se retrouver sans coup et devoir passer.
flip_harm_must-pass_warning = Après { $move }, tu manques de coups : quand { $other } joue { $square }, tu dois passer.

flip_harm_even-area_review = Avec { $move }, { $side } entre dans un trou de { $size } cases et laisse la dernière à { $other } ; { $better } valait mieux.
flip_harm_even-area_fault = Avec { $move }, { $side } entre dans un trou de { $size } cases et laisse la dernière à { $other }.
flip_harm_even-area_warning = Avec { $move }, tu entres dans un trou de { $size } cases, et { $other } prend la dernière, en { $square }.

flip_harm_loses-last-move_review = Avec { $move }, { $side } laisse le tout dernier coup à { $other } ; avec { $better }, il le gardait.
flip_harm_loses-last-move_fault = Avec { $move }, { $side } laisse le tout dernier coup à { $other }.
flip_harm_loses-last-move_warning = Après { $move }, { $other } a le tout dernier coup, en { $square }, et tu ne peux plus rien reprendre.

flip_harm_safe-discs_review = Avec { $move }, { $side } laisse { $other } gagner { $discs } pions définitifs ; { $better } en donnait moins.
flip_harm_safe-discs_fault = Avec { $move }, { $side } laisse { $other } gagner { $discs } pions définitifs.
flip_harm_safe-discs_warning = Après { $move }, { $other } joue { $square } et gagne { $discs } pions définitifs, que tu ne retourneras jamais.

flip_harm_loses-edge_review = Avec { $move }, { $side } laisse { $other } retourner { $discs } pions du bord ; { $better } était plus sûr.
flip_harm_loses-edge_fault = Avec { $move }, { $side } laisse { $other } retourner { $discs } pions du bord.
flip_harm_loses-edge_warning = Après { $move }, { $other } joue { $square } et retourne { $discs } de tes pions du bord.

flip_harm_flipped-back_review = Avec { $move }, { $side } laisse { $other } retourner { $discs } pions en fin de partie ; { $better } en donnait moins.
flip_harm_flipped-back_fault = Avec { $move }, { $side } laisse { $other } retourner { $discs } pions en fin de partie.
flip_harm_flipped-back_warning = Après { $move }, { $other } joue { $square } et retourne { $discs } de tes pions. Il reste peu de temps pour les reprendre.

flip_harm_diagonal_review = { $side } joue la case X en { $move }, un tremplin pour { $other } vers le coin vide { $corner } ; { $better } était plus sûr.
flip_harm_diagonal_fault = { $side } joue la case X en { $move }, un tremplin pour { $other } vers le coin vide { $corner }.
flip_harm_diagonal_warning = Ton pion en { $move }, sur la case X, est un tremplin pour { $other } vers le coin vide { $corner }.

flip_harm_more-replies_review = Avec { $move }, { $side } donne { $replies } coups à { $other } ; { $better } lui en laissait { $against }.
flip_harm_more-replies_warning = Avec { $move }, tu donnes { $replies } coups à { $other }, alors que { $better } lui en laisse { $against }.
flip_harm_more-replies_fault = Avec { $move }, { $side } donne { $replies } coups à { $other }, plus qu'il ne fallait.

flip_harm_few-moves_review =
    { $moves ->
        [one] Après { $move }, { $other } peut réduire { $side } à { $moves } coup ; { $better } gardait plus de choix.
       *[other] Après { $move }, { $other } peut réduire { $side } à { $moves } coups ; { $better } gardait plus de choix.
    }
flip_harm_few-moves_fault =
    { $moves ->
        [one] Après { $move }, { $other } peut réduire { $side } à { $moves } coup.
       *[other] Après { $move }, { $other } peut réduire { $side } à { $moves } coups.
    }
flip_harm_few-moves_warning =
    { $moves ->
        [one] Après { $move }, { $other } joue { $square }, et il ne te reste que { $moves } coup.
       *[other] Après { $move }, { $other } joue { $square }, et il ne te reste que { $moves } coups.
    }

flip_harm_loses-square_review = Avec { $move }, { $side } laisse { $other } arriver le premier en { $better }, une case qu'ils voulaient tous les deux.
flip_harm_loses-square_warning = Si tu joues { $move }, { $other } arrive avant toi en { $square }, et c'est la case qu'il te faut.
flip_harm_loses-square_fault = Avec { $move }, { $side } laisse { $other } arriver le premier sur une case qu'ils voulaient tous les deux.

flip_harm_opens-square_review = Avec { $move }, { $side } ouvre à { $other } un bon coup en { $square } ; { $better } gardait cette porte fermée.
flip_harm_opens-square_warning = Avec { $move }, tu ouvres { $square }, un bon coup que { $other } n'avait pas avant.
flip_harm_opens-square_fault = Avec { $move }, { $side } ouvre à { $other } un bon coup qu'il n'avait pas.

flip_harm_loud_review = Avec { $move }, { $side } retourne à l'extérieur ; ce que retournait { $better } était mieux abrité.
flip_harm_loud_warning = Avec { $move }, tu retournes à l'extérieur, alors que ce que retourne { $better } est mieux abrité.
flip_harm_loud_fault = Avec { $move }, { $side } retourne à l'extérieur, alors qu'il y avait des pions mieux abrités.

flip_harm_beside-corner_review = { $side } joue { $move }, juste à côté du coin vide { $corner } ; { $better } en restait loin.
flip_harm_beside-corner_fault = { $side } joue { $move }, juste à côté du coin vide { $corner }.
flip_harm_beside-corner_warning = Ton pion en { $move } est juste à côté du coin vide { $corner }, et peut aider { $other } à l'atteindre.

flip_harm_missed-win_review = { $side } joue { $move }, mais { $better } gagnait la partie tout de suite.
flip_harm_missed-win_warning = Avec { $move }, tu rates l'occasion de gagner tout de suite avec { $better }.
flip_harm_missed-win_fault = Avec { $move }, { $side } rate l'occasion de gagner tout de suite.

flip_harm_missed-early-win_review = { $side } joue { $move }, mais { $better } était un moyen sûr de finir et de gagner en quelques coups.
flip_harm_missed-early-win_warning = Avec { $move }, tu laisses filer { $other } : après { $better }, tu pouvais finir et gagner en quelques coups.
flip_harm_missed-early-win_fault = Avec { $move }, { $side } rate un moyen sûr de gagner en quelques coups.

flip_harm_missed-corner_review = { $side } joue { $move } et rate le coin { $better }, qui ne se retourne jamais.
flip_harm_missed-corner_warning = Avec { $move }, tu rates le coin { $better }, qui ne se retourne jamais.
flip_harm_missed-corner_fault = Avec { $move }, { $side } rate une case où un pion n'est jamais retourné.

flip_harm_missed-corner-win_review = { $side } joue { $move }, mais après { $better }, { $other } ne pouvait plus sauver le coin { $corner }.
flip_harm_missed-corner-win_warning = Avec { $move }, tu rates une occasion : après { $better }, { $other } ne pourrait plus sauver le coin { $corner }.
flip_harm_missed-corner-win_fault = Avec { $move }, { $side } rate un moyen sûr de gagner un coin.

flip_harm_missed-pass_review = { $side } joue { $move }, mais { $better } obligeait { $other } à passer.
flip_harm_missed-pass_warning = Après { $move }, { $other } peut encore jouer, alors qu'avec { $better }, tu l'obliges à passer.
flip_harm_missed-pass_fault = Avec { $move }, { $side } rate l'occasion d'obliger { $other } à passer.

flip_harm_missed-safe-discs_review = { $side } joue { $move }, mais { $better } gagnait { $against } pions définitifs.
flip_harm_missed-safe-discs_warning = Avec { $move }, tu rates l'occasion de gagner { $against } pions définitifs avec { $better }.
flip_harm_missed-safe-discs_fault = Avec { $move }, { $side } rate l'occasion de gagner { $against } pions définitifs.

flip_harm_missed-spare-move_review =
    { $replies ->
        [one] Avec { $move }, { $side } ouvre { $replies } nouvelle case à { $other } ; { $better } n'en ouvrait aucune.
       *[other] Avec { $move }, { $side } ouvre { $replies } nouvelles cases à { $other } ; { $better } n'en ouvrait aucune.
    }
flip_harm_missed-spare-move_warning =
    { $replies ->
        [one] Avec { $move }, tu ouvres { $replies } nouvelle case à { $other }, alors que { $better } n'en ouvre aucune.
       *[other] Avec { $move }, tu ouvres { $replies } nouvelles cases à { $other }, alors que { $better } n'en ouvre aucune.
    }
flip_harm_missed-spare-move_fault =
    { $replies ->
        [one] Avec { $move }, { $side } ouvre sans raison { $replies } nouvelle case à { $other }.
       *[other] Avec { $move }, { $side } ouvre sans raison { $replies } nouvelles cases à { $other }.
    }

flip_decided_wipe-out_won = Tu as retourné tous ses pions, jusqu'au dernier !
flip_decided_wipe-out_lost =
    { $count ->
        [one] Ton dernier pion a été retourné. La prochaine fois, gardes-en quelques-uns bien à l'abri.
       *[other] Tes derniers pions ont été retournés. La prochaine fois, gardes-en quelques-uns bien à l'abri.
    }
flip_decided_wipe-out_named = { $winner } a retourné tous les pions de { $loser }.

flip_decided_last-move_won =
    { $count ->
        [one] Tout s'est joué au dernier coup : avec { $move }, tu as retourné { $count } pion et pris la tête.
       *[other] Tout s'est joué au dernier coup : avec { $move }, tu as retourné { $count } pions et pris la tête.
    }
flip_decided_last-move_lost = Tout s'est joué au dernier coup, en { $move }. La prochaine fois, essaie de garder la dernière case pour toi.
flip_decided_last-move_named =
    { $count ->
        [one] Tout s'est joué au dernier coup : avec { $move }, { $winner } a retourné { $count } pion.
       *[other] Tout s'est joué au dernier coup : avec { $move }, { $winner } a retourné { $count } pions.
    }

flip_decided_corners_won =
    { $count ->
        [one] Tu as gagné { $count } coin, et les pions voisins ont pu s'y appuyer.
       *[other] Tu as gagné { $count } coins, et les pions voisins ont pu s'y appuyer.
    }
flip_decided_corners_lost =
    { $count ->
        [one] { $winner } a gagné { $count } coin. La prochaine fois, méfie-toi des cases X et C, voisines d'un coin vide.
       *[other] { $winner } a gagné { $count } coins. La prochaine fois, méfie-toi des cases X et C, voisines d'un coin vide.
    }
flip_decided_corners_named = { $winner } a gagné plus de coins que { $loser }, et un coin ne se retourne jamais.

flip_decided_passes_won =
    { $count ->
        [one] Tu as obligé { $loser } à passer { $count } tour, et ces coups en plus ont compté.
       *[other] Tu as obligé { $loser } à passer { $count } tours, et ces coups en plus ont compté.
    }
flip_decided_passes_lost =
    { $count ->
        [one] Tu as dû passer { $count } tour. La prochaine fois, essaie de garder plus de cases où jouer.
       *[other] Tu as dû passer { $count } tours. La prochaine fois, essaie de garder plus de cases où jouer.
    }
flip_decided_passes_named =
    { $count ->
        [one] { $loser } a manqué de coups et a dû passer { $count } tour.
       *[other] { $loser } a manqué de coups et a dû passer { $count } tours.
    }

flip_decided_edges_won = Tu finis avec { $count } des 28 cases du bord, où les pions sont durs à retourner.
flip_decided_edges_lost = { $winner } finit avec { $count } des 28 cases du bord, où les pions sont durs à retourner.
flip_decided_edges_named = { $winner } finit avec { $count } des 28 cases du bord, où les pions sont durs à retourner.
