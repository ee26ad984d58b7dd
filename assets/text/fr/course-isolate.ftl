course_isolate_intro_title = Premiers pas
course_isolate_intro_summary = Fais un pas, puis coule un glaçon. Qui ne peut plus bouger perd.
course_isolate_intro_show-1 = Tu joues Bonnet. À chaque tour, fais un pas sur un glaçon voisin, puis coule un glaçon libre, où tu veux.
course_isolate_intro_show-2 = Les glaçons voisins d'un pingouin sont ses sorties. Coule la dernière sortie de Plumet, et tu gagnes !
course_isolate_intro_play = À toi de finir. À chaque tour, coule un glaçon à côté de Plumet, jusqu'à ce qu'il soit coincé !

course_isolate_room_title = De la place pour bouger
course_isolate_room_summary = Va sur le glaçon qui a le plus de sorties.
course_isolate_room_show-1 = Les bords et les trous t'enlèvent des sorties. Sur ce glaçon, tu en aurais très peu.
course_isolate_room_show-2 = Ce glaçon a de la glace tout autour. Plus tu as de sorties, plus il est dur de te piéger.
course_isolate_room_play = Reste là où il y a le plus de place, et coule les sorties de Plumet. Continue et gagne !

course_isolate_exits_title = La meilleure sortie
course_isolate_exits_summary = Coule la sortie qui donnerait le plus de place à Plumet.
course_isolate_exits_show-1 = Toutes les sorties ne se valent pas. Celle-ci ne mène pas loin : elle ne manquera pas à Plumet.
course_isolate_exits_show-2 = Celle-là mène à beaucoup de glace. Coule-la, et Plumet sera à l'étroit où qu'il aille.
course_isolate_exits_play = Garde ta place, et coule à chaque tour la meilleure sortie de Plumet. Continue et gagne !

course_isolate_block_title = Barre la route
course_isolate_block_summary = Va sur une sortie et coules-en une autre : deux en un tour.
course_isolate_block_show-1 = Plumet ne peut pas aller sur ton glaçon. Alors va sur une sortie et coule l'autre : deux en un tour !
course_isolate_block_play = Barre la route à Plumet, prends-lui deux sorties à la fois, et gagne !

course_isolate_look_title = Regarde où tu vas
course_isolate_look_summary = Avant chaque tour, demande-toi ce que Plumet pourra faire.
course_isolate_look_show-1 = Plumet aussi peut te piéger ! S'il ne te reste qu'une sortie après ton tour, voilà ce qui arrive.
course_isolate_look_show-2 = Alors compte d'abord tes sorties. Il t'en faut deux, ou trois si Plumet peut se poster sur l'une d'elles.
course_isolate_look_play = Attention : un seul pas est sûr. Trouve-le, puis va gagner !

course_isolate_dead-ends_title = Coins et impasses
course_isolate_dead-ends_summary = Prévois deux pas, et file vers la glace dégagée.
course_isolate_dead-ends_show-1 = Regarde un pas plus loin. Par ici, c'est une impasse : même en deux pas, tu atteins très peu de glaçons.
course_isolate_dead-ends_show-2 = Par là, le chemin s'élargit. Tu as bien plus d'endroits où aller.
course_isolate_dead-ends_play = Évite les impasses, et coule les sorties de Plumet. Continue et gagne !

course_isolate_ice_title = La course à la glace
course_isolate_ice_summary = Les glaçons que tu atteins d'abord sont à toi. Prends-en plus que Plumet.
course_isolate_ice_show-1 = Un glaçon est à toi si tu peux l'atteindre avant Plumet. Éloigne-toi, et presque toute la glace est à lui.
course_isolate_ice_show-2 = Avance plutôt vers Plumet, et toute la glace derrière toi t'appartient.
course_isolate_ice_play = Prends le plus de glace possible, puis serre Plumet de près jusqu'à la victoire.

course_isolate_walls_title = Ferme le mur
course_isolate_walls_summary = Ne ferme un mur de trous que si ton côté est le plus grand.
course_isolate_walls_show-1 = Les trous font des murs. Compte d'abord les deux côtés ! Si le tien est le plus petit, tu t'enfermes.
course_isolate_walls_show-2 = Ferme-le plutôt ici, et Plumet a le petit côté. C'est lui qui manquera de glace le premier.
course_isolate_walls_play = Enferme Plumet du petit côté, puis coule ses sorties jusqu'à la victoire.

course_isolate_bridges_title = Coule le pont
course_isolate_bridges_summary = Un seul glaçon peut couper la route vers beaucoup de glace.
course_isolate_bridges_show-1 = L'île de Plumet a un pont large d'un seul glaçon. Coule-le, et Plumet perd toute la glace au-delà !
course_isolate_bridges_play = Coule le pont, puis piège Plumet avant de manquer de glace toi-même.

course_isolate_two-turns_title = Un piège en deux tours
course_isolate_two-turns_summary = Ne laisse à Plumet que des sorties où tu pourras le piéger.
course_isolate_two-turns_show-1 = Essaie chaque sortie de Plumet dans ta tête. Coule celle où il serait à l'abri : l'autre est un piège !
course_isolate_two-turns_play = Tu peux piéger Plumet en deux tours. Prépare les deux, et gagne !

course_isolate_wait_title = Un tour d'attente
course_isolate_wait_summary = Quand tous les glaçons proches te servent, coules-en un au loin.
course_isolate_wait_show-1 = Sur une toute petite île à deux, le glaçon que tu coules peut te manquer ensuite.
course_isolate_wait_show-2 = Tu peux couler n'importe quel glaçon : choisis-en un au loin, et attends. C'est Plumet qui manquera de place.
course_isolate_wait_play = Commence par un tour d'attente, et piège Plumet quand il n'aura plus de place.

course_isolate_count_title = Compte jusqu'au bout
course_isolate_count_summary = Quand il reste peu de glaçons, joue tous les tours dans ta tête.
course_isolate_count_show-1 = La fin est une course : un tour gaspillé, et c'est perdu. Compte les pas que chacun peut encore faire.
course_isolate_count_show-2 = La forme compte plus que la taille. Plumet a plus de glaçons, mais coule celui-ci et tu tiens plus longtemps !
course_isolate_count_play = Huit glaçons sont à portée. Prends ton temps, compte chaque chemin jusqu'au bout, et gagne !

course_isolate_farewell = C'était ma dernière leçon. Essaie maintenant de battre le niveau Normal !
course_isolate_answer = Va sur le glaçon coché, puis coule celui qui a une flèche.
course_isolate_task_any = À toi ! Fais un pas sur un glaçon voisin, puis choisis un glaçon à couler.
course_isolate_nudge_any = Choisis d'abord un glaçon qui touche Bonnet. Ensuite, choisis n'importe quel glaçon libre.
course_isolate_task_exit = Fais un pas, puis coule une des sorties de Plumet.
course_isolate_nudge_exit = Tout glaçon qui touche Plumet est une sortie, même en diagonale.
course_isolate_task_trap = Plumet n'a plus qu'une sortie. Fais un pas, puis coule-la !
course_isolate_nudge_trap = Regarde tout autour de Plumet, même en diagonale. Un pingouin peut se faufiler entre deux trous.
course_isolate_task_room = Va sur le glaçon qui a le plus de sorties, puis coule un glaçon à côté de Plumet.
course_isolate_nudge_room = Pour chaque pas, compte les glaçons autour. Celui que tu quittes compte aussi.
course_isolate_task_best-exit = Va sur le glaçon qui a le plus de sorties, puis coule la meilleure sortie de Plumet.
course_isolate_nudge_best-exit = Imagine Plumet sur chacune de ses sorties, et compte les glaçons autour de lui.
course_isolate_task_block = Prends deux sorties à Plumet en un seul tour.
course_isolate_nudge_block = Trouve un glaçon qui touche les deux pingouins, et vas-y. Puis coule une autre sortie.
course_isolate_task_safe = Trouve le pas où Plumet ne peut pas te piéger, puis coule un glaçon à côté de lui.
course_isolate_nudge_safe = Compte tes sorties après chaque pas. Plumet peut en couler une, et parfois se poster sur une autre.
course_isolate_task_range = Va là où deux pas de plus atteignent le plus de glaçons. Puis coule un glaçon à côté de Plumet.
course_isolate_nudge_range = Suis chaque chemin des yeux. Lequel s'élargit ?
course_isolate_task_ice = Va là où tu prends le plus de glace à Plumet. Puis coule un glaçon à côté de lui.
course_isolate_nudge_ice = Trouve la glace que vous pouvez atteindre tous les deux, et place-toi entre elle et Plumet.
course_isolate_task_wall = Ferme le mur, de façon à avoir plus de glace que Plumet.
course_isolate_nudge_wall = Trouve le seul glaçon qui relie les deux côtés. Sois du grand côté quand tu le coules.
course_isolate_task_bridge = Fais un pas, puis coule le glaçon qui laisse le moins de glace à Plumet.
course_isolate_nudge_bridge = Suis la glace de Plumet jusqu'au passage large d'un glaçon. Le pont n'est pas forcément à côté de lui.
course_isolate_task_two-turns = Trouve comment piéger Plumet au prochain tour, quoi qu'il fasse.
course_isolate_nudge_two-turns = Sur quelle sortie Plumet aurait-il encore deux façons de fuir ? Enlève-lui celle-là.
course_isolate_task_wait = Tous les glaçons de cette île te servent. Trouve un tour d'attente qui gagne.
course_isolate_nudge_wait = Va là où Plumet ne peut pas t'enfermer, et coule un glaçon que personne ne peut atteindre.
course_isolate_task_count = Compte la course jusqu'au bout, et trouve un tour qui la gagne.
course_isolate_nudge_count = Joue dans ta tête : tu avances et tu coules, Plumet avance et coule. Qui est coincé le premier ?

course_isolate_right_any = Voilà un tour complet : tu as fait un pas en { $move } et coulé { $sunk }. Ce glaçon ne reviendra jamais !
course_isolate_wrong_trapped = Si tu vas en { $move } et coules { $sunk }, Plumet peut t'empêcher de bouger.
course_isolate_right_exit = Bien ! Sans { $sunk }, Plumet a une sortie de moins.
course_isolate_wrong_no-exit = Ton pas en { $move } est bon, mais { $sunk } n'était pas une sortie de Plumet.
course_isolate_right_trap = Sans { $sunk }, Plumet ne peut plus bouger : tu as gagné !
course_isolate_wrong_trap = Tu as coulé { $sunk }, mais Plumet peut encore aller en { $reply }.
course_isolate_right_room = Oui ! Le glaçon { $move } te donne { $count } sorties, et aucun pas ne fait mieux.
course_isolate_wrong_room =
    { $count ->
        [one] Le glaçon { $move } ne te donne qu'une sortie. Un autre pas offre plus de place.
       *[other] Le glaçon { $move } te donne { $count } sorties. Un autre pas offre plus de place.
    }
course_isolate_right_best-exit = Oui ! En { $sunk }, Plumet aurait eu { $count } sorties. Ce chemin est maintenant fermé.
course_isolate_wrong_best-exit =
    { $count ->
        [one] En { $sunk }, Plumet n'aurait eu qu'une sortie. Il a un meilleur endroit où aller.
       *[other] En { $sunk }, Plumet aurait eu { $count } sorties. Il a un meilleur endroit où aller.
    }
course_isolate_right_block =
    { $count ->
        [0] Tu es en { $move } et tu as coulé { $sunk } : Plumet est coincé. Tu as gagné !
        [one] Coup double ! Tu es en { $move } et tu as coulé { $sunk } : il reste une sortie à Plumet.
       *[other] Coup double ! Tu es en { $move } et tu as coulé { $sunk } : il reste { $count } sorties à Plumet.
    }
course_isolate_wrong_block =
    { $count ->
        [one] Si tu vas en { $move } et coules { $sunk }, Plumet a encore une sortie.
       *[other] Si tu vas en { $move } et coules { $sunk }, Plumet a encore { $count } sorties.
    }
course_isolate_right_safe = À l'abri ! En { $move }, tu as plus de sorties que Plumet ne peut t'en prendre en un tour.
course_isolate_right_range = Oui ! Depuis { $move }, tu atteins { $count } glaçons en deux pas. Ce n'est pas une impasse.
course_isolate_wrong_range =
    { $count ->
        [one] Depuis { $move }, tu n'atteins qu'un glaçon en deux pas. Un autre chemin s'élargit davantage.
       *[other] Depuis { $move }, tu atteins { $count } glaçons en deux pas. Un autre chemin s'élargit davantage.
    }
course_isolate_right_ice = Oui ! Ton pas en { $move } partage la glace : { $count } pour toi et { $theirs } pour Plumet.
course_isolate_wrong_ice = Ton pas en { $move } partage la glace : { $count } pour toi et { $theirs } pour Plumet. Tu peux faire mieux.
course_isolate_right_wall = Le mur est fermé en { $sunk }, et tu as plus de glaçons : { $count } contre { $theirs } !
course_isolate_wrong_wall = Le mur est fermé, mais compte les glaçons : { $count } pour toi et { $theirs } pour Plumet.
course_isolate_wrong_open = Si tu vas en { $move } et coules { $sunk }, Plumet peut encore passer sur ta glace.
course_isolate_right_bridge =
    { $count ->
        [one] Oui ! Sans le pont { $sunk }, Plumet n'a plus qu'un glaçon.
       *[other] Oui ! Sans le pont { $sunk }, Plumet n'a plus que { $count } glaçons.
    }
course_isolate_wrong_bridge = Sans { $sunk }, Plumet atteint encore { $count } glaçons. Tu peux lui en enlever davantage.
course_isolate_right_two-turns = Oui ! Sans { $sunk }, tu peux piéger Plumet au prochain tour, où qu'il aille.
course_isolate_wrong_two-turns = Tu as coulé { $sunk }, alors Plumet peut aller en { $reply }, et tu ne peux pas le piéger au prochain tour.
course_isolate_right_wait = Belle patience ! { $sunk } ne te servait pas, et c'est Plumet qui manquera de place le premier.
course_isolate_wrong_wait = Le glaçon { $sunk } faisait partie de ton île. Sans lui, tu manqueras de place avant Plumet.
course_isolate_right_count = Bien compté ! Tu vas en { $move } et coules { $sunk } : Plumet sera coincé le premier, quoi qu'il fasse.
course_isolate_wrong_count = Si tu vas en { $move } et coules { $sunk }, Plumet peut te coincer avant d'être à court de pas.
