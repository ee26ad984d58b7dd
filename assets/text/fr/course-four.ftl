course_four_intro_title = Premiers pas
course_four_intro_summary = Aligne quatre pions : en largeur, en hauteur ou en diagonale.
course_four_intro_show-1 = Tu joues Rouge. Choisis une colonne, et ton pion tombe le plus bas possible.
course_four_intro_show-2 = Aligne quatre de tes pions, et tu gagnes !
course_four_intro_play = Jaune a empilé trois pions. Lâche le tien dessus pour l'arrêter, puis cherche à en aligner quatre !

course_four_block_title = Bloque !
course_four_block_summary = À chaque tour, cherche les trios de Jaune et arrête-les.
course_four_block_show-1 = Jaune aussi veut aligner quatre pions. Si tu ne penses qu'à tes plans, voilà ce qui arrive.
course_four_block_show-2 = Alors, à chaque tour, cherche si Jaune a un trio, trois pions d'une ligne, et remplis la case vide.
course_four_block_play = Bloque Jaune chaque fois qu'il le faut, et guette ta propre ligne de quatre. Tu peux gagner !

course_four_centre_title = Le centre
course_four_centre_summary = Les pions proches du centre font partie du plus de lignes.
course_four_centre_show-1 = Un pion sur le côté ne peut faire partie que de trois lignes de quatre.
course_four_centre_show-2 = Au centre, il peut faire partie de sept lignes, et plus haut, de plus encore. Alors joue près du centre !
course_four_centre_play = Prends la case par où passent le plus de lignes, puis va gagner.

course_four_above_title = Regarde au-dessus
course_four_above_summary = Ne fais jamais la courte échelle à Jaune.
course_four_above_show-1 = Jaune a un trio, mais sa case gagnante est trop haute. Un pion juste dessous lui fait la courte échelle !
course_four_above_show-2 = Alors, avant de lâcher un pion, regarde la case au-dessus. Celle-ci ne sert à rien à Jaune.
course_four_above_play = Ne fais pas la courte échelle à Jaune, et c'est lui qui devra te la faire. Continue et gagne !

course_four_two-ways_title = Deux façons de gagner
course_four_two-ways_summary = Crée deux cases gagnantes à la fois : on ne peut en bloquer qu'une.
course_four_two-ways_show-1 = Un seul trio, c'est facile à arrêter. Jaune n'a qu'à le bloquer.
course_four_two-ways_show-2 = Mais ce trio a une case vide à chaque bout. Jaune ne peut en bloquer qu'une, et tu prends l'autre !
course_four_two-ways_play = Crée deux façons de gagner avec un seul pion, puis finis le travail.

course_four_traps_title = Repère le piège
course_four_traps_summary = Avant chaque coup, demande-toi ce que Jaune pourra faire.
course_four_traps_show-1 = Jaune n'a que deux pions, mais les deux bouts sont libres. Si tu l'oublies, il aura deux façons de gagner !
course_four_traps_show-2 = Alors essaie chaque coup de Jaune dans ta tête, et déjoue le piège avant qu'il soit tendu.
course_four_traps_play = Jaune va tendre un piège. Déjoue-le, et tu peux gagner !

course_four_idle_title = Les trios qui comptent
course_four_idle_summary = Crée des cases gagnantes trop hautes à bloquer, et ne joue jamais dessous.
course_four_idle_show-1 = Un trio, ça fait plaisir. Mais si Jaune peut le bloquer aussitôt, il est perdu, et tu n'as rien gagné.
course_four_idle_show-2 = La case vide de ce trio est trop haute pour être bloquée. Elle dure, et Jaune ne doit jamais jouer dessous.
course_four_idle_show-3 = Toi non plus, ne joue pas sous ta case gagnante, sinon Jaune pourra la remplir.
course_four_idle_play = Crée une case gagnante qui dure, et ne joue pas dessous. Continue et gagne !

course_four_stack_title = Empile tes cases
course_four_stack_summary = Deux cases gagnantes l'une sur l'autre : impossible de tout bloquer.
course_four_stack_show-1 = Ce pion crée deux cases gagnantes l'une sur l'autre. En bloquant la première, Jaune t'ouvre la seconde !
course_four_stack_show-2 = Un trio couché et un trio en diagonale dessinent un 7. Près de son angle, deux cases gagnantes s'empilent.
course_four_stack_play = Empile deux cases gagnantes, puis remplis cette colonne jusqu'à la victoire.

course_four_forcing_title = Une chaîne de trios
course_four_forcing_summary = Jaune doit bloquer chaque trio, alors tu peux prévoir loin.
course_four_forcing_show-1 = Quand tu fais un trio, tu sais ce que Jaune va faire : bloquer. Ici, cela te donne deux façons de gagner !
course_four_forcing_play = Oblige Jaune à bloquer à chaque pion, jusqu'à en aligner quatre.

course_four_zugzwang_title = Aucun coup sûr
course_four_zugzwang_summary = Personne ne peut passer son tour, alors prends le dernier coup sûr.
course_four_zugzwang_show-1 = Personne ne peut passer son tour. Prends le dernier coup sûr, et Jaune devra jouer sous ta case gagnante !
course_four_zugzwang_play = Tu as une case gagnante. Patiente dans une autre colonne, jusqu'à ce que Jaune n'ait plus de coup sûr.

course_four_rows_title = Pair et impair
course_four_rows_summary = Si tu commences, vise les rangées 3 et 5. Sinon, les rangées 2, 4 et 6.
course_four_rows_show-1 = Compte les rangées depuis le bas. Cette case est sur une rangée paire : celles-là reviennent souvent à Jaune.
course_four_rows_show-2 = Tu as commencé : crée une case gagnante en rangée 3 ou 5. Joue ensuite par-dessus Jaune, et elle est à toi !
course_four_rows_play = Crée une case gagnante sur une rangée impaire. Puis joue sur chaque pion de Jaune, jusqu'à la victoire.

course_four_count_title = Compte jusqu'au bout
course_four_count_summary = Quand il reste peu de cases, joue tous les coups dans ta tête.
course_four_count_show-1 = Vers la fin, ne devine pas. Remplis les cases dans ta tête : moi, Jaune, moi, Jaune. Par ici, c'est la nulle.
course_four_count_show-2 = Compte maintenant l'autre chemin. Cette fois, la case qu'il te faut est pour toi !
course_four_count_play = Il reste dix cases. Prends ton temps, compte chaque chemin jusqu'au bout, et gagne !

course_four_farewell = C'était ma dernière leçon. Essaie maintenant de battre le niveau Classique !
course_four_answer = Essaie la colonne cochée.
course_four_task_four = Aligne quatre pions ! En hauteur, en largeur ou en diagonale.
course_four_nudge_four = Cherche trois pions rouges sur une même ligne. La case vide peut être au bout ou entre eux.
course_four_task_block = Jaune va aligner quatre pions. Bloque-le !
course_four_nudge_block = Cherche trois pions jaunes sur une même ligne. Pense aux diagonales, et aux cases vides entre les pions.
course_four_task_most-lines = Trouve la case qui peut encore faire partie du plus de lignes de quatre.
course_four_nudge_most-lines = Regarde près du centre, là où il y a peu de pions jaunes autour.
course_four_task_above = Jaune a une case gagnante encore trop haute. Trouve un coup qui ne lui fait pas la courte échelle.
course_four_nudge_above = Imagine un pion jaune sur le tien. Est-ce qu'il en alignerait quatre ?
course_four_task_two-ways = Trouve le pion qui te donne deux façons de gagner à la fois.
course_four_nudge_two-ways = Cherche un trio libre aux deux bouts, ou une case où deux de tes paires se croisent.
course_four_task_stop-trap = Encore un pion, et Jaune aura deux façons de gagner. Déjoue le piège !
course_four_nudge_stop-trap = Fais comme si c'était à Jaune. Quel pion lui donnerait deux cases gagnantes ? Barre-lui la route.
course_four_task_lasting = Fais un trio dont la case vide est trop haute pour que Jaune la bloque.
course_four_nudge_lasting = Cherche une ligne qui finit au-dessus d'une case vide. Les diagonales le font souvent.
course_four_task_keep-gap = Tu as une case gagnante en hauteur. Trouve un coup qui ne la gâche pas.
course_four_nudge_keep-gap = Trouve la case qui te ferait gagner, et évite celle qui est juste dessous.
course_four_task_stack = Trouve le pion qui te donne deux cases gagnantes, l'une sur l'autre.
course_four_nudge_stack = Cherche deux de tes lignes qui finissent dans la même colonne.
course_four_task_chain = Lance une chaîne de trios qui oblige Jaune à bloquer jusqu'à ta victoire.
course_four_nudge_chain = Essaie chaque trio dans ta tête, et ajoute le pion de Jaune qui le bloque. Que peux-tu faire ensuite ?
course_four_task_no-safe-move = Trouve le coup qui ne laisse aucun coup sûr à Jaune.
course_four_nudge_no-safe-move = Trouve ta case gagnante. Où Jaune peut-il encore jouer sans aller dessous ? Prends la place avant lui.
course_four_task_odd-gap = Crée une case gagnante sur une rangée impaire : la troisième ou la cinquième depuis le bas.
course_four_nudge_odd-gap = Sur les rangées 3 et 5, cherche une case vide alignée avec deux pions rouges.
course_four_task_count = Un seul coup gagne. Compte chacun jusqu'au bout !
course_four_nudge_count = Trouve les cases qui te feraient gagner. Puis joue chaque tour dans ta tête : pour qui sont-elles ?

course_four_right_four = Oui ! La colonne { $move } aligne quatre pions, et tu gagnes.
course_four_wrong_four = La colonne { $move } ne finit pas de ligne de quatre, mais une autre le fait.
course_four_right_block = Bloqué ! C'est justement cette case de la colonne { $move } qu'il fallait à Jaune.
course_four_wrong_block = Après la colonne { $move }, Jaune joue en colonne { $reply } et aligne quatre pions.
course_four_right_above = Aucun danger ! Un pion jaune sur le tien, en colonne { $move }, n'en alignerait pas quatre.
course_four_wrong_above = La colonne { $move } fait la courte échelle à Jaune : il se pose sur ton pion et en aligne quatre.
course_four_right_most-lines = Oui ! Ce pion en colonne { $move } peut faire partie de { $count } lignes de quatre.
course_four_wrong_most-lines =
    { $count ->
        [0] Ce pion en colonne { $move } ne fera jamais partie d'une ligne de quatre.
        [one] Ce pion en colonne { $move } ne peut faire partie que d'une ligne. Une autre case fait mieux.
       *[other] Ce pion en colonne { $move } peut faire partie de { $count } lignes. Une autre case fait mieux.
    }
course_four_right_two-ways = Oui ! La colonne { $move } te donne deux façons de gagner, et Jaune ne peut en bloquer qu'une.
course_four_wrong_blocked = La colonne { $move } fait un trio, mais Jaune n'a qu'à le bloquer en colonne { $reply }.
course_four_wrong_no-threat = Après la colonne { $move }, tu ne menaces pas de gagner, alors Jaune n'a rien à bloquer.
course_four_right_stop-trap = Bien vu ! Après la colonne { $move }, Jaune ne peut pas créer deux façons de gagner.
course_four_wrong_stop-trap = Après la colonne { $move }, Jaune joue en colonne { $reply }, et a deux cases gagnantes : une de trop !
course_four_right_lasting = Oui ! Ta case gagnante en colonne { $column } est trop haute à bloquer, et Jaune ne doit pas jouer dessous.
course_four_wrong_no-gap = La colonne { $move } ne fait pas de nouveau trio, donc pas de nouvelle case gagnante.
course_four_right_keep-gap = Bien ! La colonne { $move } laisse ta case gagnante hors de portée de Jaune.
course_four_wrong_keep-gap = Ce pion en colonne { $move } est juste sous ta case gagnante, alors Jaune peut la remplir.
course_four_right_stack = Empilées ! Tu as deux cases gagnantes en colonne { $column } : bloquer celle du bas t'ouvre celle du haut.
course_four_wrong_stack = La colonne { $move } fait un trio, mais tes cases gagnantes ne sont pas l'une sur l'autre.
course_four_right_chain = Oui ! Après la colonne { $move }, Jaune doit bloquer à chaque fois, et tu gagnes avec { $count } pions de plus.
course_four_wrong_chain = Un trio en colonne { $move }, mais Jaune bloque en colonne { $reply }, et aucune chaîne rapide ne gagne.
course_four_right_no-safe-move = Oui ! Après la colonne { $move }, tous les coups qui restent à Jaune te laissent gagner.
course_four_wrong_no-safe-move = Après la colonne { $move }, Jaune peut jouer sans danger en colonne { $reply }.
course_four_right_odd-gap = Oui ! Ta case gagnante en colonne { $column } est en rangée { $row }, et les rangées impaires arrangent qui a commencé.
course_four_wrong_odd-gap = Cette case en colonne { $column } est en rangée { $row }. Les rangées paires arrangent Jaune, qui joue en second.
course_four_right_count = Bien compté ! Après la colonne { $move }, tu alignes quatre pions, quoi que fasse Jaune.
course_four_wrong_count = Après la colonne { $move }, Jaune peut aligner quatre pions, quoi que tu fasses.
course_four_wrong_count-draw = Après la colonne { $move }, Jaune peut bloquer toutes tes lignes, et la partie est nulle.
