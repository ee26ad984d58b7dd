isolate_refusal_notation = { $move } n'est pas un tour, qui s'écrit comme d2xd6
isolate_refusal_off-board = { $move } sort du plateau
isolate_refusal_still = { $move } revient à rester sur place, et un pingouin doit faire un pas
isolate_refusal_far = { $move } va trop loin pour un seul pas
isolate_refusal_sunk = { $move } demande un glaçon qui a déjà coulé
isolate_refusal_occupied = { $move } demande un glaçon où se tient un pingouin

isolate_turn = { $step } (en coulant { $tile })

isolate_traps_hint = Va en { $move-step } et coule { $move-tile } : l'autre pingouin ne peut plus bouger, et tu gagnes !
isolate_traps_nudge = Tu peux piéger l'autre pingouin tout de suite. Regarde ses sorties !
isolate_traps_comment = L'ordi va en { $move-step } et coule { $move-tile } : ton pingouin ne peut plus bouger.

isolate_forces-trap_hint = Va en { $move-step } et coule { $move-tile } : quoi que fasse l'autre, tu peux le piéger en { $turns } tours, celui-ci compris.
isolate_forces-trap_nudge = Tu peux piéger l'autre en { $turns } tours, quoi qu'il fasse. Par où pourrait-il fuir ?
isolate_forces-trap_comment = L'ordi va en { $move-step } et coule { $move-tile } : c'est le début d'un piège en { $turns } tours.
isolate_forces-trap_review = { $side } va en { $move-step } et coule { $move-tile } : c'est le début d'un piège imparable en { $turns } tours.

isolate_last-exit_hint = Va en { $move-step } et coule { $move-tile } : l'autre doit fuir en { $exit }, sinon tu peux le piéger au prochain tour.
isolate_last-exit_lost = L'autre gagne s'il ne rate rien, mais va en { $move-step } et coule { $move-tile } : { $exit } sera sa seule sortie sûre.
isolate_last-exit_nudge = Tu peux ne laisser à l'autre qu'une seule sortie sûre.
isolate_last-exit_comment = L'ordi va en { $move-step } et coule { $move-tile } : { $exit } est ta seule sortie sûre.
isolate_last-exit_review = { $side } va en { $move-step } et coule { $move-tile } : { $exit } est la seule sortie sûre de { $other }.

isolate_splits_hint =
    { $mine ->
        [one] Va en { $move-step } et coule { $move-tile } pour couper la banquise : { $mine } glaçon de ton côté, { $theirs } de l'autre.
       *[other] Va en { $move-step } et coule { $move-tile } pour couper la banquise : { $mine } glaçons de ton côté, { $theirs } de l'autre.
    }
isolate_splits_lost = L'autre gagne s'il ne rate rien, mais va en { $move-step } et coule { $move-tile } pour garder le plus grand côté.
isolate_splits_nudge = Tu peux couper la banquise en deux, et garder le plus grand côté.
isolate_splits_comment =
    { $mine ->
        [one] L'ordi va en { $move-step } et coule { $move-tile }, ce qui coupe la banquise : { $mine } glaçon pour lui, { $theirs } pour toi.
       *[other] L'ordi va en { $move-step } et coule { $move-tile }, ce qui coupe la banquise : { $mine } glaçons pour lui, { $theirs } pour toi.
    }
isolate_splits_review = { $side } va en { $move-step } et coule { $move-tile } : il coupe la banquise et garde le plus gros morceau.

isolate_cuts-bridge_hint = Va en { $move-step } et coule { $move-tile } : c'est le pont qu'il faut à l'autre pour atteindre { $tiles } glaçons de plus.
isolate_cuts-bridge_lost = L'autre gagne s'il ne rate rien, mais va en { $move-step } et coule { $move-tile }, son pont vers { $tiles } autres glaçons.
isolate_cuts-bridge_nudge = Un glaçon est le seul pont de l'autre vers plus de glace. Le vois-tu ?
isolate_cuts-bridge_comment = L'ordi va en { $move-step } et coule { $move-tile }, ton pont vers { $tiles } autres glaçons.
isolate_cuts-bridge_review = { $side } va en { $move-step } et coule { $move-tile }, le pont de { $other } vers { $tiles } autres glaçons.

isolate_guards-bridge_hint = Va en { $move-step } et coule { $move-tile } : tu barres alors le seul chemin de l'autre vers { $tiles } glaçons de plus.
isolate_guards-bridge_lost = L'autre gagne s'il ne rate rien, mais va en { $move-step } et coule { $move-tile } pour garder son seul pont.
isolate_guards-bridge_nudge = Ton pingouin peut se poster sur un pont dont l'autre a besoin.
isolate_guards-bridge_comment = L'ordi va en { $move-step } et coule { $move-tile } : il te barre le chemin vers { $tiles } autres glaçons.
isolate_guards-bridge_review = { $side } va en { $move-step } et coule { $move-tile } : il barre le seul chemin de { $other } vers { $tiles } autres glaçons.

isolate_avoids-trap_hint = Attention : en { $instead }, l'autre pourrait te piéger aussitôt. Alors va en { $move-step } et coule { $move-tile }.
isolate_avoids-trap_lost = L'autre gagne s'il ne rate rien, mais évite { $instead } : va en { $move-step } et coule { $move-tile }.
isolate_avoids-trap_nudge = Attention : tous tes pas sauf un mènent à un piège.
isolate_avoids-trap_comment = Tu pouvais piéger l'ordi en { $instead }, alors il va en { $move-step } et coule { $move-tile }.
isolate_avoids-trap_review = { $side } va en { $move-step } et coule { $move-tile }, ce qui évite un piège en { $instead }.

isolate_only-safe-step_hint = Va en { $move-step } et coule { $move-tile } : après tout autre pas, tu pourrais te faire piéger aussitôt.
isolate_only-safe-step_lost = L'autre gagne s'il ne rate rien, mais esquive le piège pour l'instant : va en { $move-step } et coule { $move-tile }.
isolate_only-safe-step_nudge = Attention : tous tes pas sauf un mènent à un piège.
isolate_only-safe-step_comment = L'ordi va en { $move-step } et coule { $move-tile } : après tout autre pas, tu pouvais le piéger.
isolate_only-safe-step_review = { $side } trouve le seul pas sûr, en { $move-step }, et coule { $move-tile }.

isolate_room_hint = Va en { $move-step } et coule { $move-tile } : aucun pas ne te donne plus de place, avec { $exits } sorties.
isolate_room_lost = L'autre gagne s'il ne rate rien, mais fais-toi de la place : va en { $move-step } et coule { $move-tile }, pour { $exits } sorties.
isolate_room_nudge = Quel pas donne le plus de sorties à ton pingouin ?
isolate_room_comment = L'ordi va en { $move-step }, là où il a le plus de place, avec { $exits } sorties, et coule { $move-tile }.
    .v2 = L'ordi va en { $move-step } et coule { $move-tile }. Il aime avoir de la place : le voilà avec { $exits } sorties.
isolate_room_review = { $side } va en { $move-step }, là où il y a le plus de place, et coule { $move-tile }.

isolate_claims-ice_hint = C'est la course à la glace : va en { $move-step }, ta meilleure place pour ça, et coule { $move-tile }.
isolate_claims-ice_lost = L'autre gagne s'il ne rate rien, mais fais la course à la glace : va en { $move-step } et coule { $move-tile }.
isolate_claims-ice_nudge = Où te placer pour être plus près que l'autre de beaucoup de glaçons ?
isolate_claims-ice_comment = L'ordi va en { $move-step }, sa meilleure place pour atteindre la glace avant toi, et coule { $move-tile }.
isolate_claims-ice_review = { $side } va en { $move-step }, la meilleure place dans la course à la glace, et coule { $move-tile }.

isolate_blocks-exit_hint =
    { $exits ->
        [one] Va en { $move-step } et coule { $move-tile } : tu barres la route à l'autre, et il lui reste { $exits } sortie.
       *[other] Va en { $move-step } et coule { $move-tile } : tu barres la route à l'autre, et il lui reste { $exits } sorties.
    }
isolate_blocks-exit_lost = L'autre gagne s'il ne rate rien, mais barre-lui la route : va en { $move-step } et coule { $move-tile }.
isolate_blocks-exit_nudge = Ton pingouin peut barrer la route à l'autre.
isolate_blocks-exit_comment =
    { $exits ->
        [one] L'ordi va en { $move-step } et coule { $move-tile } : il te barre la route, et il te reste { $exits } sortie.
       *[other] L'ordi va en { $move-step } et coule { $move-tile } : il te barre la route, et il te reste { $exits } sorties.
    }
isolate_blocks-exit_review = { $side } barre la route à { $other } en { $move-step }, et coule { $move-tile }.

isolate_takes-exit_hint =
    { $exits ->
        [one] Va en { $move-step } et coule { $move-tile }, juste à côté de l'autre : il lui reste { $exits } sortie.
       *[other] Va en { $move-step } et coule { $move-tile }, juste à côté de l'autre : il lui reste { $exits } sorties.
    }
    .v2 =
        { $exits ->
            [one] Va en { $move-step } et coule { $move-tile } : ce nouveau trou laisse { $exits } sortie à l'autre.
           *[other] Va en { $move-step } et coule { $move-tile } : ce nouveau trou laisse { $exits } sorties à l'autre.
        }
isolate_takes-exit_lost =
    { $exits ->
        [one] L'autre gagne s'il ne rate rien, mais va en { $move-step } et coule { $move-tile } pour lui laisser { $exits } sortie.
       *[other] L'autre gagne s'il ne rate rien, mais va en { $move-step } et coule { $move-tile } pour lui laisser { $exits } sorties.
    }
isolate_takes-exit_nudge =
    { $exits ->
        [one] Cherche un tour qui laisse { $exits } sortie à l'autre.
       *[other] Cherche un tour qui laisse { $exits } sorties à l'autre.
    }
isolate_takes-exit_comment =
    { $exits ->
        [one] L'ordi va en { $move-step } et coule { $move-tile }, juste à côté de toi : il te reste { $exits } sortie.
       *[other] L'ordi va en { $move-step } et coule { $move-tile }, juste à côté de toi : il te reste { $exits } sorties.
    }
    .v2 =
        { $exits ->
            [one] L'ordi va en { $move-step } et coule { $move-tile }. Plouf ! Ce trou te laisse { $exits } sortie.
           *[other] L'ordi va en { $move-step } et coule { $move-tile }. Plouf ! Ce trou te laisse { $exits } sorties.
        }
isolate_takes-exit_review =
    { $exits ->
        [one] { $side } va en { $move-step } et coule { $move-tile }, ce qui laisse { $exits } sortie à { $other }.
       *[other] { $side } va en { $move-step } et coule { $move-tile }, ce qui laisse { $exits } sorties à { $other }.
    }

isolate_takes-exit-behind_hint =
    { $exits ->
        [one] Va en { $move-step } et coule { $move-tile }, le glaçon que tu quittes : il reste { $exits } sortie à l'autre.
       *[other] Va en { $move-step } et coule { $move-tile }, le glaçon que tu quittes : il reste { $exits } sorties à l'autre.
    }
isolate_takes-exit-behind_lost = L'autre gagne s'il ne rate rien, mais ferme la porte derrière toi : va en { $move-step } et coule { $move-tile }.
isolate_takes-exit-behind_comment =
    { $exits ->
        [one] L'ordi va en { $move-step } et coule { $move-tile }, le glaçon qu'il quitte : il te reste { $exits } sortie.
       *[other] L'ordi va en { $move-step } et coule { $move-tile }, le glaçon qu'il quitte : il te reste { $exits } sorties.
    }
    .v2 =
        { $exits ->
            [one] L'ordi va en { $move-step } et coule { $move-tile } derrière lui, ce qui te laisse { $exits } sortie.
           *[other] L'ordi va en { $move-step } et coule { $move-tile } derrière lui, ce qui te laisse { $exits } sorties.
        }

isolate_best-exit_hint =
    { $touches ->
        [one] Va en { $move-step } et coule { $move-tile }, la meilleure sortie de l'autre : elle mène à { $touches } glaçon.
       *[other] Va en { $move-step } et coule { $move-tile }, la meilleure sortie de l'autre : elle mène à { $touches } glaçons.
    }
isolate_best-exit_lost = L'autre gagne s'il ne rate rien, mais va en { $move-step } et coule { $move-tile }, sa meilleure sortie.
isolate_best-exit_nudge = Que vas-tu couler ? Cherche la sortie de l'autre qui a le plus de glace autour.
isolate_best-exit_comment =
    { $touches ->
        [one] L'ordi va en { $move-step } et coule { $move-tile }, ta meilleure sortie, qui menait à { $touches } glaçon.
       *[other] L'ordi va en { $move-step } et coule { $move-tile }, ta meilleure sortie, qui menait à { $touches } glaçons.
    }
isolate_best-exit_review = { $side } va en { $move-step } et coule { $move-tile }, la meilleure sortie de { $other }.

isolate_link-exit_hint = Sépare les sorties de l'autre : va en { $move-step } et coule { $move-tile }, en plein milieu.
isolate_link-exit_lost = L'autre gagne s'il ne rate rien, mais va en { $move-step } et coule { $move-tile }, au milieu de ses sorties.
isolate_link-exit_nudge = Regarde les glaçons autour de l'autre pingouin. Lequel est au milieu des autres ?
isolate_link-exit_comment = L'ordi va en { $move-step } et coule { $move-tile } : cela fait un trou au milieu de tes sorties.
isolate_link-exit_review = { $side } va en { $move-step } et coule { $move-tile }, en plein milieu des sorties de { $other }.

isolate_closes-in_hint = Commence à encercler l'autre : va en { $move-step } et coule { $move-tile }, à deux pas de son pingouin.
isolate_closes-in_lost = L'autre gagne s'il ne rate rien, mais va en { $move-step } et coule { $move-tile }, un glaçon sur son chemin.
isolate_closes-in_nudge = Où l'autre veut-il être dans deux pas ? Tu peux couler ce glaçon avant.
isolate_closes-in_comment = L'ordi va en { $move-step } et coule { $move-tile }, un glaçon où tu pouvais bientôt aller.
isolate_closes-in_review = { $side } va en { $move-step } et coule { $move-tile }, un glaçon à deux pas de { $other }.

isolate_waits_hint = Patience : va en { $move-step } et coule { $move-tile }, que personne ne peut atteindre, et laisse l'autre jouer.
isolate_waits_lost = L'autre gagne s'il ne rate rien, mais guette une erreur : va en { $move-step } et coule { $move-tile }, au loin.
isolate_waits_nudge = Tu peux attendre un tour, en coulant un glaçon que personne ne peut atteindre.
isolate_waits_comment = L'ordi patiente : il va en { $move-step } et coule { $move-tile }, que personne ne pouvait atteindre.
isolate_waits_review = { $side } patiente : il va en { $move-step } et coule { $move-tile }, que personne ne pouvait atteindre.

isolate_cramps_hint = Pense au prochain pas de l'autre : va en { $move-step } et coule { $move-tile } pour lui laisser le moins de place possible.
isolate_cramps_lost = L'autre gagne s'il ne rate rien, mais va en { $move-step } et coule { $move-tile } pour gêner au mieux son prochain pas.
isolate_cramps_nudge = Où l'autre aimerait-il aller ? Essaie de lui gâcher cette place.
isolate_cramps_comment = L'ordi va en { $move-step } et coule { $move-tile }, pour te laisser le moins de place possible après ton prochain pas.
isolate_cramps_review = { $side } va en { $move-step } et coule { $move-tile }, ce qui laisse le moins de place au prochain pas de { $other }.

isolate_few-roomy_hint = La glace dégagée aide l'autre : va en { $move-step } et coule { $move-tile } pour lui en laisser le moins d'accès possible.
isolate_few-roomy_lost = L'autre gagne s'il ne rate rien, mais va en { $move-step } et coule { $move-tile } : il aura moins d'accès à la glace dégagée.
isolate_few-roomy_nudge = Un pingouin risque moins sur la glace dégagée. Laisse à l'autre le moins d'accès possible !
isolate_few-roomy_comment =
    { $roomy ->
        [one] L'ordi va en { $move-step } et coule { $move-tile }, ce qui te laisse { $roomy } chemin vers la glace dégagée.
       *[other] L'ordi va en { $move-step } et coule { $move-tile }, ce qui te laisse { $roomy } chemins vers la glace dégagée.
    }
isolate_few-roomy_review = { $side } va en { $move-step } et coule { $move-tile }, ce qui laisse à { $other } le moins d'accès à la glace dégagée.

isolate_few-roomy-none_hint = Va en { $move-step } et coule { $move-tile } : où que l'autre aille ensuite, il sera à l'étroit.
isolate_few-roomy-none_lost = L'autre gagne s'il ne rate rien, mais va en { $move-step } et coule { $move-tile } pour le mettre à l'étroit.
isolate_few-roomy-none_comment = L'ordi va en { $move-step } et coule { $move-tile } : où que tu ailles ensuite, tu seras à l'étroit.

isolate_fences-in_hint =
    { $tiles ->
        [one] Encercle l'autre : va en { $move-step } et coule { $move-tile }, et il n'a que { $tiles } glaçon près de lui.
       *[other] Encercle l'autre : va en { $move-step } et coule { $move-tile }, et il n'a que { $tiles } glaçons près de lui.
    }
isolate_fences-in_lost = L'autre gagne s'il ne rate rien, mais encercle-le : va en { $move-step } et coule { $move-tile }.
isolate_fences-in_nudge = Regarde la glace près de l'autre pingouin. Comment lui en laisser le moins possible ?
isolate_fences-in_comment = L'ordi va en { $move-step } et coule { $move-tile }, pour laisser le moins de glace possible près de toi.
isolate_fences-in_review = { $side } va en { $move-step } et coule { $move-tile }, ce qui laisse le moins de glace possible près de { $other }.

isolate_short-walk_hint = Va en { $move-step } et coule { $move-tile } : l'autre ne peut plus faire que { $steps } pas sans revenir en arrière.
isolate_short-walk_lost = L'autre gagne s'il ne rate rien, mais va en { $move-step } et coule { $move-tile } pour réduire sa promenade à { $steps } pas.
isolate_short-walk_nudge = Suis du doigt la plus longue promenade de l'autre. Jusqu'où peux-tu la raccourcir ?
isolate_short-walk_comment = L'ordi va en { $move-step } et coule { $move-tile } : ta plus longue promenade fait { $steps } pas.
isolate_short-walk_review = { $side } va en { $move-step } et coule { $move-tile }, ce qui réduit la plus longue promenade de { $other } à { $steps } pas.

isolate_keeps-roomy_hint =
    { $roomy ->
        [one] Reste près de la glace dégagée : va en { $move-step } et coule { $move-tile }, et tu as { $roomy } chemin pour y aller.
       *[other] Reste près de la glace dégagée : va en { $move-step } et coule { $move-tile }, et tu as { $roomy } chemins pour y aller.
    }
isolate_keeps-roomy_lost = L'autre gagne s'il ne rate rien, mais reste près de la glace dégagée : va en { $move-step } et coule { $move-tile }.
isolate_keeps-roomy_nudge = Pense aussi à ton pas suivant. Où aurais-tu de la glace dégagée à côté de toi ?
isolate_keeps-roomy_comment =
    { $roomy ->
        [one] L'ordi va en { $move-step } et coule { $move-tile } : il garde { $roomy } chemin vers la glace dégagée.
       *[other] L'ordi va en { $move-step } et coule { $move-tile } : il garde { $roomy } chemins vers la glace dégagée.
    }
isolate_keeps-roomy_review = { $side } va en { $move-step } et coule { $move-tile }, en restant près de la glace dégagée.

isolate_territory_hint = Gagne la course à la glace : va en { $move-step } et coule { $move-tile }, et tu as plus de glaçons à ta portée que l'autre.
isolate_territory_lost = L'autre gagne s'il ne rate rien, mais va en { $move-step } et coule { $move-tile } pour le devancer sur plus de glace.
isolate_territory_nudge = Peux-tu te placer pour arriver avant l'autre sur plus de glaçons que lui ?
isolate_territory_comment = L'ordi va en { $move-step } et coule { $move-tile } : il arrive le premier sur plus de glaçons que toi.
isolate_territory_review = { $side } va en { $move-step } et coule { $move-tile } : il mène la course à la glace.

isolate_room-and-exit_hint = Coup double : va en { $move-step }, où tu as le plus de place, et coule { $move-tile }, la meilleure sortie de l'autre.
isolate_room-and-exit_lost = L'autre gagne s'il ne rate rien, mais va en { $move-step } pour la place et coule { $move-tile }, sa meilleure sortie.
isolate_room-and-exit_nudge = Cherche d'abord le plus de place pour ton pingouin. Puis cherche la meilleure sortie de l'autre.
isolate_room-and-exit_comment = L'ordi va en { $move-step }, où il a le plus de place, et coule { $move-tile }, ta meilleure sortie.
isolate_room-and-exit_review = { $side } va en { $move-step }, où il a le plus de place, et coule { $move-tile }, la meilleure sortie de { $other }.

isolate_room-and-link_hint = Va en { $move-step }, où tu as le plus de place, et coule { $move-tile }, au milieu des sorties de l'autre.
isolate_room-and-link_lost = L'autre gagne s'il ne rate rien, mais va en { $move-step } pour la place et coule { $move-tile }, entre ses sorties.
isolate_room-and-link_nudge = Va là où tu as le plus de place, puis fais un trou au milieu des sorties de l'autre.
isolate_room-and-link_comment = L'ordi va en { $move-step } pour avoir de la place, et coule { $move-tile }, au milieu de tes sorties.
isolate_room-and-link_review = { $side } va en { $move-step }, où il a le plus de place, et coule { $move-tile }, au milieu des sorties de { $other }.

isolate_ice-and-exit_hint = Coup double : va en { $move-step } pour gagner de la glace, et coule { $move-tile }, la meilleure sortie de l'autre.
isolate_ice-and-exit_lost = L'autre gagne s'il ne rate rien, mais va en { $move-step } pour la glace et coule { $move-tile }, sa meilleure sortie.
isolate_ice-and-exit_nudge = Avec ton pas, fais la course à la glace. Puis coule la meilleure sortie de l'autre.
isolate_ice-and-exit_comment = L'ordi va en { $move-step } pour te prendre de la glace, et coule { $move-tile }, ta meilleure sortie.
isolate_ice-and-exit_review = { $side } va en { $move-step } pour gagner de la glace, et coule { $move-tile }, la meilleure sortie de { $other }.

isolate_exits-both_hint =
    { $theirs ->
        [one] Va en { $move-step } et coule { $move-tile } : l'autre n'a plus que { $theirs } sortie, et tu en gardes { $mine }.
       *[other] Va en { $move-step } et coule { $move-tile } : l'autre n'a plus que { $theirs } sorties, et tu en gardes { $mine }.
    }
isolate_exits-both_lost = L'autre gagne s'il ne rate rien, mais va en { $move-step } et coule { $move-tile } pour lui laisser le moins de sorties.
isolate_exits-both_nudge = Laisse à l'autre le moins de sorties possible, et gardes-en le plus possible.
isolate_exits-both_comment =
    { $theirs ->
        [one] L'ordi va en { $move-step } et coule { $move-tile } : il te laisse { $theirs } sortie et en garde { $mine }.
       *[other] L'ordi va en { $move-step } et coule { $move-tile } : il te laisse { $theirs } sorties et en garde { $mine }.
    }
    .v2 =
        { $theirs ->
            [one] L'ordi va en { $move-step } et coule { $move-tile } : tu as { $theirs } sortie, et lui { $mine }.
           *[other] L'ordi va en { $move-step } et coule { $move-tile } : tu as { $theirs } sorties, et lui { $mine }.
        }
isolate_exits-both_review =
    { $theirs ->
        [one] { $side } va en { $move-step } et coule { $move-tile } : il laisse { $theirs } sortie à { $other } et en garde { $mine }.
       *[other] { $side } va en { $move-step } et coule { $move-tile } : il laisse { $theirs } sorties à { $other } et en garde { $mine }.
    }

isolate_roomy-both_hint = Reste près de la glace dégagée, et gêne au mieux l'autre pour y aller : va en { $move-step } et coule { $move-tile }.
isolate_roomy-both_lost = L'autre gagne s'il ne rate rien, mais gêne-le, près de la glace dégagée : va en { $move-step } et coule { $move-tile }.
isolate_roomy-both_nudge = Essaie d'écarter l'autre de la glace dégagée, tout en restant à côté d'elle.
isolate_roomy-both_comment = L'ordi va en { $move-step } et coule { $move-tile }, pour rester près de la glace dégagée et t'en laisser le moins d'accès.
isolate_roomy-both_review = { $side } va en { $move-step } et coule { $move-tile } : il reste près de la glace dégagée et gêne { $other }.

isolate_roomy-both-none_hint = Va en { $move-step } et coule { $move-tile } : ensuite, tu peux aller sur la glace dégagée, et pas l'autre.
isolate_roomy-both-none_lost = L'autre gagne s'il ne rate rien, mais va en { $move-step } et coule { $move-tile } pour le mettre à l'étroit.
isolate_roomy-both-none_comment = L'ordi va en { $move-step } et coule { $move-tile } : ensuite, il peut aller sur la glace dégagée, et pas toi.

isolate_cramps-and-claims_hint = Gêne au mieux le prochain pas de l'autre, puis fais la course à la glace : va en { $move-step } et coule { $move-tile }.
isolate_cramps-and-claims_lost = L'autre gagne s'il ne rate rien, mais gêne-le et garde de la glace : va en { $move-step } et coule { $move-tile }.
isolate_cramps-and-claims_nudge = Gâche la place où l'autre veut aller, et garde de la glace pour toi.
isolate_cramps-and-claims_comment = L'ordi va en { $move-step } et coule { $move-tile }, pour laisser le moins de place possible à ton prochain pas.
isolate_cramps-and-claims_review = { $side } va en { $move-step } et coule { $move-tile } : il gêne { $other } et garde de la glace.

isolate_fences-and-keeps_hint = Encercle l'autre, mais pense à tes sorties : va en { $move-step } et coule { $move-tile }, et tu en gardes { $exits }.
isolate_fences-and-keeps_lost =
    { $exits ->
        [one] L'autre gagne s'il ne rate rien, mais encercle-le et garde { $exits } sortie : va en { $move-step } et coule { $move-tile }.
       *[other] L'autre gagne s'il ne rate rien, mais encercle-le et garde { $exits } sorties : va en { $move-step } et coule { $move-tile }.
    }
isolate_fences-and-keeps_nudge = Encercle l'autre d'aussi près que possible, sans perdre tes propres sorties.
isolate_fences-and-keeps_comment =
    { $exits ->
        [one] L'ordi va en { $move-step } et coule { $move-tile } : il t'encercle tout en gardant { $exits } sortie.
       *[other] L'ordi va en { $move-step } et coule { $move-tile } : il t'encercle tout en gardant { $exits } sorties.
    }
isolate_fences-and-keeps_review =
    { $exits ->
        [one] { $side } va en { $move-step } et coule { $move-tile } : il encercle { $other } et garde { $exits } sortie.
       *[other] { $side } va en { $move-step } et coule { $move-tile } : il encercle { $other } et garde { $exits } sorties.
    }

isolate_roams-and-cramps_hint = Garde le plus de glace possible près de toi, puis essaie de gêner l'autre : va en { $move-step } et coule { $move-tile }.
isolate_roams-and-cramps_lost = L'autre gagne s'il ne rate rien, mais garde de quoi courir : va en { $move-step } et coule { $move-tile }.
isolate_roams-and-cramps_nudge = Va là où tu as le plus de glace autour de toi, puis gâche la place où l'autre veut aller.
isolate_roams-and-cramps_comment = L'ordi va en { $move-step } et coule { $move-tile }, pour garder le plus de glace possible près de lui.
isolate_roams-and-cramps_review = { $side } va en { $move-step } et coule { $move-tile } : il garde le plus de place possible pour courir.

isolate_ice-race_hint =
    { $mine ->
        [one] Fais la course à la glace : va en { $move-step } et coule { $move-tile }, et { $mine } glaçon est plus près de toi que de l'autre.
       *[other] Fais la course à la glace : va en { $move-step } et coule { $move-tile }, et { $mine } glaçons sont plus près de toi que de l'autre.
    }
isolate_ice-race_lost = L'autre gagne s'il ne rate rien, mais fais la course à la glace : va en { $move-step } et coule { $move-tile }.
isolate_ice-race_nudge = C'est la course à la glace : avance vers les glaçons libres, et coules-en un sur le chemin de l'autre.
isolate_ice-race_comment = L'ordi va en { $move-step } et coule { $move-tile }, un glaçon proche de toi : c'est la course à la glace.
    .v2 =
        { $mine ->
            [one] L'ordi va en { $move-step } et coule { $move-tile } : { $mine } glaçon est plus près de lui que de toi.
           *[other] L'ordi va en { $move-step } et coule { $move-tile } : { $mine } glaçons sont plus près de lui que de toi.
        }
isolate_ice-race_review = { $side } va en { $move-step } et coule { $move-tile }, près de { $other }, dans la course à la glace.

isolate_range_hint =
    { $theirs ->
        [one] Coule la glace autour de l'autre : va en { $move-step } et coule { $move-tile }, et il lui reste { $theirs } glaçon à proximité.
       *[other] Coule la glace autour de l'autre : va en { $move-step } et coule { $move-tile }, et il lui reste { $theirs } glaçons à proximité.
    }
isolate_range_lost = L'autre gagne s'il ne rate rien, mais va en { $move-step } et coule { $move-tile }, un glaçon proche de son pingouin.
isolate_range_nudge = Avance vers la glace dégagée, et coule un glaçon proche de l'autre pingouin.
isolate_range_comment =
    { $theirs ->
        [one] L'ordi va en { $move-step } et coule { $move-tile }, près de toi : il te reste { $theirs } glaçon à proximité.
       *[other] L'ordi va en { $move-step } et coule { $move-tile }, près de toi : il te reste { $theirs } glaçons à proximité.
    }
isolate_range_review = { $side } va en { $move-step } et coule { $move-tile }, ce qui enlève de la glace près de { $other }.

isolate_range-and-ice_hint =
    { $mine ->
        [one] Il faut de la glace pour courir : va en { $move-step } et coule { $move-tile }, et tu as { $mine } glaçon près de toi.
       *[other] Il faut de la glace pour courir : va en { $move-step } et coule { $move-tile }, et tu as { $mine } glaçons près de toi.
    }
isolate_range-and-ice_lost =
    { $mine ->
        [one] L'autre gagne s'il ne rate rien, mais va en { $move-step } et coule { $move-tile } pour garder { $mine } glaçon près de toi.
       *[other] L'autre gagne s'il ne rate rien, mais va en { $move-step } et coule { $move-tile } pour garder { $mine } glaçons près de toi.
    }
isolate_range-and-ice_nudge = Trouve une place avec de la glace tout autour, et essaie d'en laisser peu à l'autre.
isolate_range-and-ice_comment =
    { $mine ->
        [one] L'ordi va en { $move-step } et coule { $move-tile } : il a { $mine } glaçon près de lui pour courir.
       *[other] L'ordi va en { $move-step } et coule { $move-tile } : il a { $mine } glaçons près de lui pour courir.
    }
    .v2 =
        { $mine ->
            [one] L'ordi va en { $move-step } et coule { $move-tile }, en gardant { $mine } glaçon près de son pingouin.
           *[other] L'ordi va en { $move-step } et coule { $move-tile }, en gardant { $mine } glaçons près de son pingouin.
        }
isolate_range-and-ice_review =
    { $mine ->
        [one] { $side } va en { $move-step } et coule { $move-tile }, en gardant { $mine } glaçon près de lui.
       *[other] { $side } va en { $move-step } et coule { $move-tile }, en gardant { $mine } glaçons près de lui.
    }

isolate_harm_no-exit_warning = Ton pingouin n'aurait plus aucune sortie, et tu perdrais.
isolate_harm_no-exit_review = { $side } va en { $move-step } et coule { $move-tile } : il n'a plus de sortie. Mieux : aller en { $better-step } et couler { $better-tile }.
isolate_harm_no-exit_fault = { $side } va en { $move-step } et coule { $move-tile } : il n'a plus de sortie.

isolate_harm_trapped-now_warning = Alors { $other } va en { $reply-step }, coule { $reply-tile }, et tu ne peux plus bouger.
isolate_harm_trapped-now_review = { $side } va en { $move-step } et coule { $move-tile } : { $other } peut le piéger aussitôt. Mieux : aller en { $better-step } et couler { $better-tile }.
isolate_harm_trapped-now_fault = { $side } va en { $move-step } et coule { $move-tile } : { $other } peut le piéger aussitôt.

isolate_harm_trapped_warning = Alors { $other } va en { $reply-step }, coule { $reply-tile }, et peut te piéger en { $turns } tours, quoi que tu fasses.
isolate_harm_trapped_review = { $side } va en { $move-step } et coule { $move-tile } : { $other } a un piège sûr en { $turns } tours. Mieux : aller en { $better-step } et couler { $better-tile }.
isolate_harm_trapped_fault = { $side } va en { $move-step } et coule { $move-tile } : { $other } a un piège sûr en { $turns } tours.

isolate_harm_walled-in_warning = Alors { $other } va en { $reply-step }, coule { $reply-tile }, et te voilà sur le plus petit morceau de banquise.
isolate_harm_walled-in_review =
    { $mine ->
        [one] { $side } va en { $move-step } et coule { $move-tile } : il peut se faire enfermer avec { $mine } glaçon. Mieux : aller en { $better-step } et couler { $better-tile }.
       *[other] { $side } va en { $move-step } et coule { $move-tile } : il peut se faire enfermer avec { $mine } glaçons. Mieux : aller en { $better-step } et couler { $better-tile }.
    }
isolate_harm_walled-in_fault =
    { $mine ->
        [one] { $side } va en { $move-step } et coule { $move-tile } : il peut se faire enfermer avec { $mine } glaçon.
       *[other] { $side } va en { $move-step } et coule { $move-tile } : il peut se faire enfermer avec { $mine } glaçons.
    }

isolate_harm_cornered_warning =
    { $exits ->
        [one] Alors { $other } va en { $reply-step }, coule { $reply-tile }, et il ne te reste que { $exits } sortie.
       *[other] Alors { $other } va en { $reply-step }, coule { $reply-tile }, et il ne te reste que { $exits } sorties.
    }
isolate_harm_cornered_review =
    { $exits ->
        [one] { $side } va en { $move-step } et coule { $move-tile } : il peut être réduit à { $exits } sortie. Mieux : aller en { $better-step } et couler { $better-tile }.
       *[other] { $side } va en { $move-step } et coule { $move-tile } : il peut être réduit à { $exits } sorties. Mieux : aller en { $better-step } et couler { $better-tile }.
    }
isolate_harm_cornered_fault =
    { $exits ->
        [one] { $side } va en { $move-step } et coule { $move-tile } : il peut être réduit à { $exits } sortie.
       *[other] { $side } va en { $move-step } et coule { $move-tile } : il peut être réduit à { $exits } sorties.
    }

isolate_harm_leaves-tile_warning = Alors { $other } peut aller en { $tile }, un bon glaçon que tu pouvais couler.
isolate_harm_leaves-tile_review = { $side } va en { $move-step } et coule { $move-tile }, mais laisse { $tile } à { $other }. Mieux : aller en { $better-step } et couler { $better-tile }.
isolate_harm_leaves-tile_fault = { $side } va en { $move-step } et coule { $move-tile }, mais laisse à { $other } un bon glaçon où aller.

isolate_harm_loses-tile_warning = Alors { $other } coule { $tile }, le bon glaçon où tu pouvais aller.
isolate_harm_loses-tile_review = { $side } va en { $move-step } et coule { $move-tile } : { $other } peut couler { $tile }. Mieux : aller en { $better-step } et couler { $better-tile }.
isolate_harm_loses-tile_fault = { $side } va en { $move-step } et coule { $move-tile } : { $other } peut couler un glaçon où il aurait été mieux.

isolate_harm_missed-trap-now_warning = Cela laisse filer { $other }, alors que tu peux gagner tout de suite.
isolate_harm_missed-trap-now_review = { $side } va en { $move-step } et coule { $move-tile }, mais rate un piège qui gagnait aussitôt. Mieux : aller en { $better-step } et couler { $better-tile }.
isolate_harm_missed-trap-now_fault = { $side } va en { $move-step } et coule { $move-tile }, mais rate un piège qui gagnait aussitôt.

isolate_harm_missed-trap_warning = Cela laisse à { $other } le temps de fuir, alors que tu as un piège sûr en { $turns } tours.
isolate_harm_missed-trap_review = { $side } va en { $move-step } et coule { $move-tile }, mais rate un piège sûr en { $turns } tours. Mieux : aller en { $better-step } et couler { $better-tile }.
isolate_harm_missed-trap_fault = { $side } va en { $move-step } et coule { $move-tile }, mais rate un piège sûr en { $turns } tours.

isolate_harm_missed-wall_warning = Tu pourrais plutôt couper la banquise en deux, et garder le plus gros morceau.
isolate_harm_missed-wall_review = { $side } va en { $move-step } et coule { $move-tile }, mais rate l'occasion d'enfermer { $other }. Mieux : aller en { $better-step } et couler { $better-tile }.
isolate_harm_missed-wall_fault = { $side } va en { $move-step } et coule { $move-tile }, mais rate l'occasion d'enfermer { $other }.

isolate_harm_sinks-own-exit_warning = Cela coule { $tile }, une de tes propres sorties. Tu pourrais en avoir besoin !
isolate_harm_sinks-own-exit_review = { $side } va en { $move-step } et coule { $move-tile }, une de ses propres sorties. Mieux : aller en { $better-step } et couler { $better-tile }.
isolate_harm_sinks-own-exit_fault = { $side } va en { $move-step } et coule { $move-tile }, une de ses propres sorties.

isolate_harm_wrong-exit_warning = { $other } a une meilleure sortie à couler, avec plus de glace autour.
isolate_harm_wrong-exit_review = { $side } va en { $move-step } et coule { $move-tile }, mais { $other } avait une meilleure sortie. Mieux : aller en { $better-step } et couler { $better-tile }.
isolate_harm_wrong-exit_fault = { $side } va en { $move-step } et coule { $move-tile }, mais { $other } avait une meilleure sortie.

isolate_harm_my-exits_warning =
    { $count ->
        [one] Cela te laisse { $count } sortie, alors que tu pourrais en avoir { $against }.
       *[other] Cela te laisse { $count } sorties, alors que tu pourrais en avoir { $against }.
    }
isolate_harm_my-exits_review =
    { $count ->
        [one] { $side } va en { $move-step } et coule { $move-tile } : il garde { $count } sortie au lieu de { $against }. Mieux : aller en { $better-step } et couler { $better-tile }.
       *[other] { $side } va en { $move-step } et coule { $move-tile } : il garde { $count } sorties au lieu de { $against }. Mieux : aller en { $better-step } et couler { $better-tile }.
    }
isolate_harm_my-exits_fault =
    { $count ->
        [one] { $side } va en { $move-step } et coule { $move-tile } : il garde { $count } sortie au lieu de { $against }.
       *[other] { $side } va en { $move-step } et coule { $move-tile } : il garde { $count } sorties au lieu de { $against }.
    }

isolate_harm_my-roomy_warning = Reste près de la glace dégagée : un meilleur coup te donne plus de chemins pour y aller.
isolate_harm_my-roomy_review = { $side } va en { $move-step } et coule { $move-tile } : il a moins d'accès à la glace dégagée. Mieux : aller en { $better-step } et couler { $better-tile }.
isolate_harm_my-roomy_fault = { $side } va en { $move-step } et coule { $move-tile } : il a moins d'accès à la glace dégagée.

isolate_harm_my-roomy-none_warning = Alors, où que tu ailles ensuite, tu seras à l'étroit.
isolate_harm_my-roomy-none_review = { $side } va en { $move-step } et coule { $move-tile } : où qu'il aille, il sera à l'étroit. Mieux : aller en { $better-step } et couler { $better-tile }.
isolate_harm_my-roomy-none_fault = { $side } va en { $move-step } et coule { $move-tile } : où qu'il aille, il sera à l'étroit.

isolate_harm_my-range_warning = Garde de quoi courir : un meilleur coup laisse plus de glace près de toi.
isolate_harm_my-range_review = { $side } va en { $move-step } et coule { $move-tile }, mais pouvait garder plus de place. Mieux : aller en { $better-step } et couler { $better-tile }.
isolate_harm_my-range_fault = { $side } va en { $move-step } et coule { $move-tile }, mais pouvait garder plus de place.

isolate_harm_my-territory_warning = C'est la course à la glace, et un meilleur coup t'en fait atteindre davantage avant { $other }.
isolate_harm_my-territory_review = { $side } va en { $move-step } et coule { $move-tile }, mais pouvait gagner plus de glace. Mieux : aller en { $better-step } et couler { $better-tile }.
isolate_harm_my-territory_fault = { $side } va en { $move-step } et coule { $move-tile }, mais pouvait gagner plus de glace.

isolate_harm_their-exits_warning =
    { $count ->
        [one] Cela laisse { $count } sortie à { $other }, alors que tu pourrais lui en laisser { $against }.
       *[other] Cela laisse { $count } sorties à { $other }, alors que tu pourrais lui en laisser { $against }.
    }
isolate_harm_their-exits_review =
    { $count ->
        [one] { $side } va en { $move-step } et coule { $move-tile } : { $other } a { $count } sortie au lieu de { $against }. Mieux : aller en { $better-step } et couler { $better-tile }.
       *[other] { $side } va en { $move-step } et coule { $move-tile } : { $other } a { $count } sorties au lieu de { $against }. Mieux : aller en { $better-step } et couler { $better-tile }.
    }
isolate_harm_their-exits_fault =
    { $count ->
        [one] { $side } va en { $move-step } et coule { $move-tile } : { $other } a { $count } sortie au lieu de { $against }.
       *[other] { $side } va en { $move-step } et coule { $move-tile } : { $other } a { $count } sorties au lieu de { $against }.
    }

isolate_harm_their-roomy_warning = Écarte { $other } de la glace dégagée : un meilleur coup lui laisse moins de chemins pour y aller.
isolate_harm_their-roomy_review = { $side } va en { $move-step } et coule { $move-tile } : { $other } a trop d'accès à la glace dégagée. Mieux : aller en { $better-step } et couler { $better-tile }.
isolate_harm_their-roomy_fault = { $side } va en { $move-step } et coule { $move-tile } : { $other } a trop d'accès à la glace dégagée.

isolate_harm_their-roomy-none_warning = Cela laisse { $other } aller sur la glace dégagée, alors que tu pourrais le mettre à l'étroit.
isolate_harm_their-roomy-none_review = { $side } va en { $move-step } et coule { $move-tile } : { $other } garde un accès à la glace dégagée. Mieux : aller en { $better-step } et couler { $better-tile }.
isolate_harm_their-roomy-none_fault = { $side } va en { $move-step } et coule { $move-tile } : { $other } garde un accès à la glace dégagée.

isolate_harm_their-range_warning = Encercle { $other } : un meilleur coup laisse moins de glace près de lui.
isolate_harm_their-range_review = { $side } va en { $move-step } et coule { $move-tile }, mais laisse trop de place à { $other }. Mieux : aller en { $better-step } et couler { $better-tile }.
isolate_harm_their-range_fault = { $side } va en { $move-step } et coule { $move-tile }, mais laisse trop de place à { $other }.

isolate_harm_their-territory_warning = Cela laisse { $other } te devancer sur plus de glace qu'avec un meilleur coup.
isolate_harm_their-territory_review = { $side } va en { $move-step } et coule { $move-tile }, mais laisse trop de glace à { $other }. Mieux : aller en { $better-step } et couler { $better-tile }.
isolate_harm_their-territory_fault = { $side } va en { $move-step } et coule { $move-tile }, mais laisse trop de glace à { $other }.

isolate_decided_no-exit_won = { $loser } a coulé sa dernière sortie, { $tile }, et ne pouvait plus bouger.
isolate_decided_no-exit_lost = En coulant { $tile }, tu as perdu ta dernière sortie. La prochaine fois, compte tes sorties avant de couler !
isolate_decided_no-exit_named = { $loser } a coulé sa dernière sortie, { $tile }, et ne pouvait plus bouger.

isolate_decided_thrown_won = Tout a basculé quand { $loser } a fait un pas en { $step } et coulé { $tile }. Ensuite, tu n'as rien lâché.
isolate_decided_thrown_lost = Tu avais un moyen de gagner, avant d'aller en { $step } et de couler { $tile }.
isolate_decided_thrown_named = { $loser } avait un moyen de gagner, avant d'aller en { $step } et de couler { $tile }.

isolate_decided_wall_won =
    { $more ->
        [one] Quand { $tile } a coulé, la banquise s'est coupée, et tu avais le grand côté : { $more } glaçon contre { $fewer }.
       *[other] Quand { $tile } a coulé, la banquise s'est coupée, et tu avais le grand côté : { $more } glaçons contre { $fewer }.
    }
isolate_decided_wall_lost =
    { $fewer ->
        [one] Quand { $tile } a coulé, la banquise s'est coupée, et tu avais le petit côté : { $fewer } glaçon contre { $more }.
       *[other] Quand { $tile } a coulé, la banquise s'est coupée, et tu avais le petit côté : { $fewer } glaçons contre { $more }.
    }
isolate_decided_wall_named =
    { $more ->
        [one] Quand { $tile } a coulé, la banquise s'est coupée, et { $winner } avait le grand côté : { $more } glaçon contre { $fewer }.
       *[other] Quand { $tile } a coulé, la banquise s'est coupée, et { $winner } avait le grand côté : { $more } glaçons contre { $fewer }.
    }

isolate_decided_last-tile_won = Il n'y avait plus de glace, et tu as fait le dernier pas.
isolate_decided_last-tile_lost = Il n'y avait plus de glace, et { $winner } a fait le dernier pas.
isolate_decided_last-tile_named = Il n'y avait plus de glace, et { $winner } a fait le dernier pas.

isolate_decided_edge_won = Tu as piégé { $loser } en { $tile }, au bord, là où il y a moins de sorties.
isolate_decided_edge_lost = Ton pingouin s'est fait piéger en { $tile }, au bord. Au milieu, il y a plus de sorties !
isolate_decided_edge_named = { $winner } a piégé { $loser } en { $tile }, au bord, là où il y a moins de sorties.

isolate_decided_ring_won = Tu as fermé une à une les sorties autour de { $tile }, jusqu'à ce que { $loser } n'en ait plus.
isolate_decided_ring_lost = Les sorties autour de { $tile } se sont fermées une à une. La prochaine fois, file plus tôt vers la glace dégagée !
isolate_decided_ring_named = Les sorties autour de { $tile } se sont fermées une à une, jusqu'à ce que { $loser } n'en ait plus.

isolate_owl_solved-win_hint = Va en { $move-step } et coule { $move-tile } : j'ai tout vérifié, tu peux gagner quoi que l'autre tente.
isolate_owl_solved-win_comment = L'ordi va en { $move-step } et coule { $move-tile } : il est sûr de gagner, sauf s'il se trompe.
isolate_owl_solved-loss_hint = L'autre gagne s'il ne rate rien, mais voici ta meilleure chance : va en { $move-step } et coule { $move-tile }.
isolate_owl_solved-loss_comment = L'ordi va en { $move-step } et coule { $move-tile }, mais tu as un moyen de gagner. À toi de le trouver !
isolate_owl_lookahead_hint = Pas d'astuce toute simple ici, mais en pensant à la suite, j'irais en { $move-step } et je coulerais { $move-tile }.
isolate_owl_lookahead_comment = L'ordi réfléchit à la suite, puis va en { $move-step } et coule { $move-tile }.
isolate_owl_casual_comment = L'ordi va en { $move-step } et coule { $move-tile }, sans trop réfléchir.
isolate_owl_all-equal_hint = Ici, tous tes coups se valent à peu près, alors va en { $move-step } et coule { $move-tile }.
isolate_owl_all-equal_lost = L'autre gagne s'il ne rate rien, mais tout se vaut à peu près : va en { $move-step } et coule { $move-tile }.

isolate_owl_as-good_same = Oui, moi aussi, j'irais en { $move-step } et je coulerais { $move-tile } !
isolate_owl_as-good_level = Oui, tu peux aller en { $move-step } et couler { $move-tile } : cela vaut à peu près mon choix.
isolate_owl_as-good_win = Oui, tu peux aller en { $move-step } et couler { $move-tile } : en t'appliquant, tu gagnes aussi.
isolate_owl_as-good_wins-now = Oui, va en { $move-step } et coule { $move-tile }, et tu gagnes la partie !
isolate_owl_as-good_slower = Tu peux encore gagner ainsi, mais c'est plus rapide d'aller en { $better-step } et de couler { $better-tile }.
isolate_owl_as-good_lost = { $other } peut gagner quoi que tu fasses, alors autant tenter ça.
isolate_owl_as-good_lost-sooner = { $other } peut gagner quoi que tu fasses, mais tu tiens plus longtemps en allant en { $better-step } et en coulant { $better-tile }.

isolate_owl_harm_solved-loss_warning = Alors { $other } va en { $reply-step }, coule { $reply-tile }, et a un moyen sûr de gagner, même s'il est bien caché.
isolate_owl_harm_solved-loss_review = { $side } va en { $move-step } et coule { $move-tile } : { $other } a une victoire cachée. Mieux : aller en { $better-step } et couler { $better-tile }.
isolate_owl_harm_solved-loss_fault = { $side } va en { $move-step } et coule { $move-tile } : { $other } a une victoire cachée.

isolate_owl_harm_kept-win_warning = Tu peux encore gagner ainsi, mais c'est plus rapide d'aller en { $better-step } et de couler { $better-tile }.
isolate_owl_harm_kept-win_review = { $side } va en { $move-step } et coule { $move-tile } : c'est une façon lente de gagner. Mieux : aller en { $better-step } et couler { $better-tile }.
isolate_owl_harm_kept-win_fault = { $side } va en { $move-step } et coule { $move-tile } : c'est une façon lente de gagner.

isolate_owl_harm_kept-loss_warning = Cela facilite la tâche à { $other } : tu tiens plus longtemps en allant en { $better-step } et en coulant { $better-tile }.
isolate_owl_harm_kept-loss_review = { $side } va en { $move-step } et coule { $move-tile }, ce qui facilite la tâche à { $other }. Mieux : aller en { $better-step } et couler { $better-tile }.
isolate_owl_harm_kept-loss_fault = { $side } va en { $move-step } et coule { $move-tile }, ce qui facilite la tâche à { $other }.

isolate_owl_harm_lookahead_warning = Quand je regarde la suite, il vaut mieux aller en { $better-step } et couler { $better-tile }.
isolate_owl_harm_lookahead_review = { $side } va en { $move-step } et coule { $move-tile }, ce qui semble moins bon pour la suite. Mieux : aller en { $better-step } et couler { $better-tile }.
isolate_owl_harm_lookahead_fault = { $side } va en { $move-step } et coule { $move-tile }, ce qui semble moins bon pour la suite.

isolate_review_prefers = Moi, j'irais en { $better-step } et je coulerais { $better-tile }.
isolate_review_ends_win = { $side } va en { $move-step } et coule { $move-tile } : il piège { $other } et gagne la partie.
isolate_review_keeps_win = { $side } va en { $move-step } et coule { $move-tile } : il peut gagner quoi que tente { $other }.
isolate_review_keeps_loss = { $side } va en { $move-step } et coule { $move-tile }, dans une partie que { $other } peut déjà gagner.
isolate_review_keeps_unproven = { $side } va en { $move-step } et coule { $move-tile }, ce qui semble encore bon quelques tours plus loin.
