four_column = la colonne { $column }
    .en = en colonne { $column }
four_refusal_full = { $move } vise une colonne pleine
four_refusal_zero = { $move } n'est pas une colonne de 1 à 7 ; si ces colonnes sont comptées à partir de 0, ajoute 1 à chacune
four_refusal_not-a-column = { $move } n'est pas une colonne de 1 à 7

four_wins-now_nudge = Tu peux gagner tout de suite ! Cherche trois de tes pions sur une même ligne.
four_wins-now_hint = Lâche ton pion { FORM($move, "en") }, et tu en alignes quatre !
four_wins-now_comment = L'ordi aligne quatre pions en jouant { FORM($move, "en") }.

four_blocks_nudge = Attention : { $other } est prêt à aligner quatre pions. Vois-tu où ?
four_blocks_hint = L'autre est prêt à aligner quatre pions { FORM($move, "en") }. Joues-y avant lui !
four_blocks_lost = L'autre gagne s'il ne rate rien, mais bloque-le { FORM($move, "en") } et continue.
four_blocks_comment = Tu pouvais aligner quatre pions { FORM($move, "en") }, alors l'ordi t'a barré la route.
    .v2 = L'ordi a vu ton trio, et le bloque { FORM($move, "en") }.
four_blocks_review = { $side } bloque { $move }, où { $other } pouvait aligner quatre pions.

four_double-threat_nudge = Un coup te donne deux façons de gagner à la fois. Le vois-tu ?
four_double-threat_hint = Après { $move }, tu peux gagner à deux endroits, et l'autre ne peut en bloquer qu'un !
four_double-threat_comment = Après { $move }, l'ordi peut gagner à deux endroits, et tu ne peux en bloquer qu'un.
four_double-threat_review = Avec { $move }, { $side } a deux façons de gagner : impossible de tout bloquer.

four_seven_nudge = Peux-tu dessiner un sept avec tes pions : une ligne couchée et une diagonale ?
four_seven_hint = Joue { FORM($move, "en") } pour dessiner un 7, avec deux cases gagnantes l'une sur l'autre en colonne { $column }.
four_seven_lost = L'autre gagne s'il ne rate rien, mais { $move } dessine un 7 : deux cases gagnantes en colonne { $column }.
four_seven_comment = Avec { $move }, l'ordi dessine un 7 : il a deux cases gagnantes l'une sur l'autre en colonne { $column }.
four_seven_review = Avec { $move }, { $side } dessine un 7, avec deux cases gagnantes en colonne { $column }.

four_stacked-threats_nudge = Peux-tu avoir deux cases gagnantes dans la même colonne, l'une sur l'autre ?
four_stacked-threats_hint = Joue { FORM($move, "en") }, et tu as deux cases gagnantes l'une sur l'autre en colonne { $column }.
four_stacked-threats_lost = L'autre gagne s'il ne rate rien, mais { $move } empile deux cases gagnantes en colonne { $column }.
four_stacked-threats_comment = Avec { $move }, l'ordi a deux cases gagnantes l'une sur l'autre en colonne { $column }.
four_stacked-threats_review = Avec { $move }, { $side } a deux cases gagnantes l'une sur l'autre en colonne { $column }.

four_forcing-sequence_nudge = Fais un trio que { $other } doit bloquer, et regarde ce que tu peux faire ensuite.
four_forcing-sequence_hint = Commence { FORM($move, "en") }, oblige l'autre à bloquer sans arrêt, et tu gagnes en { $moves } coups !
four_forcing-sequence_comment = Avec { $move }, l'ordi peut t'obliger à bloquer jusqu'à ce qu'il aligne quatre pions.
four_forcing-sequence_review = Avec { $move }, { $side } peut obliger { $other } à bloquer sans arrêt, et gagner en { $moves } coups.

four_forcing-trap_hint = Joue { FORM($move, "en") } : l'autre doit bloquer, et tu gagnes juste au-dessus de son pion !
four_forcing-trap_comment = Après { $move }, tu dois bloquer, et l'ordi peut alors gagner juste au-dessus de ton pion.

four_forces-win_nudge = Tu peux gagner en quelques coups. Cherche un coup qui lance deux plans à la fois.
four_forces-win_hint = Joue { FORM($move, "en") } : quoi que tente l'autre, tu peux gagner en { $moves } coups.
four_forces-win_comment = Après { $move }, l'ordi a plus de lignes que tu ne peux en bloquer, sauf s'il se trompe.
four_forces-win_review = Après { $move }, { $other } ne peut pas tout bloquer, et { $side } peut gagner en { $moves } coups.

four_zugzwang_nudge = { $other } n'a presque plus de coups sûrs. Et si tu attendais, tout simplement ?
four_zugzwang_hint = Patiente { FORM($move, "en") } : l'autre va manquer de coups sûrs, et devra jouer sous ta case gagnante.
four_zugzwang_comment = L'ordi patiente { FORM($move, "en") }, car tu vas manquer de coups sûrs.
four_zugzwang_review = { $side } patiente { FORM($move, "en") }, et { $other } va manquer de coups sûrs.

four_follow-up_nudge = Et si tu jouais toujours par-dessus { $other } ? Trouve le coup qui fait marcher ce plan.
four_follow-up_hint = Joue { FORM($move, "en") }, puis lâche toujours ton pion sur celui de l'autre : tu en aligneras quatre !
four_follow-up_comment = Après { $move }, l'ordi peut gagner rien qu'en jouant par-dessus chacun de tes pions.
four_follow-up_review = Après { $move }, { $side } peut empêcher { $other } de gagner rien qu'en jouant toujours par-dessus.

four_follow-up-draw_hint = Joue { FORM($move, "en") }, puis lâche toujours ton pion sur celui de l'autre : il n'en alignera jamais quatre.
four_follow-up-draw_comment = Après { $move }, l'ordi peut bloquer toutes tes lignes rien qu'en jouant par-dessus tes pions.

four_odd-threat_nudge = Tu as commencé, alors les cases gagnantes des rangées 3 et 5 t'arrangent. Peux-tu en créer une ?
four_odd-threat_hint = Joue { FORM($move, "en") } : case gagnante en colonne { $column }, rangée { $row }. Tu as commencé : les rangées impaires t'arrangent.
four_odd-threat_lost = L'autre gagne s'il ne rate rien, mais { $move } crée une case gagnante en colonne { $column }, à la bonne rangée.
four_odd-threat_comment = Avec { $move }, l'ordi a une case gagnante en colonne { $column }, rangée { $row }. Les rangées impaires l'arrangent.
four_odd-threat_review = Avec { $move }, { $side } a une case gagnante en colonne { $column }, rangée { $row }. Les rangées impaires l'arrangent.

four_even-threat_nudge = Tu joues en second, alors les cases gagnantes des rangées paires t'arrangent. Peux-tu en créer une ?
four_even-threat_hint = Joue { FORM($move, "en") } : case gagnante en colonne { $column }, rangée { $row }. Tu joues en second : les rangées paires t'arrangent.
four_even-threat_lost = L'autre gagne s'il ne rate rien, mais { $move } crée une case gagnante en colonne { $column }, à la bonne rangée.
four_even-threat_comment = Avec { $move }, l'ordi a une case gagnante en colonne { $column }, rangée { $row }. Les rangées paires l'arrangent.
four_even-threat_review = Avec { $move }, { $side } a une case gagnante en colonne { $column }, rangée { $row }. Les rangées paires l'arrangent.

four_waiting-threat_nudge = Fais un trio dont la case vide est trop haute pour que { $other } la bloque.
four_waiting-threat_hint = Joue { FORM($move, "en") } : tu as une case gagnante en hauteur, colonne { $column }. Si l'autre joue juste dessous, tu gagnes.
four_waiting-threat_lost = L'autre gagne s'il ne rate rien, mais { $move } te donne une case gagnante en hauteur, colonne { $column }.
four_waiting-threat_comment = Avec { $move }, l'ordi fait un trio, et il a une case gagnante en hauteur, colonne { $column }.
four_waiting-threat_review = Avec { $move }, { $side } crée en colonne { $column } une case gagnante trop haute pour être bloquée.

four_undercuts_nudge = { $other } a une case gagnante. Peux-tu en avoir une juste en dessous ?
four_undercuts_hint = Joue { FORM($move, "en") } : ta case gagnante en colonne { $column } sera juste sous celle de l'autre, et passera avant.
four_undercuts_lost = L'autre gagne s'il ne rate rien, mais { $move } te donne une case gagnante sous la sienne, colonne { $column }.
four_undercuts_comment = Avec { $move }, l'ordi a une case gagnante juste sous la tienne, en colonne { $column }.
four_undercuts_review = Avec { $move }, { $side } a une case gagnante juste sous celle de { $other }, en colonne { $column }.

four_gains-time_nudge = Oblige { $other } à bloquer, et profite du coup suivant pour créer une case gagnante.
four_gains-time_hint = Joue { FORM($move, "en") } : l'autre doit bloquer, puis la colonne { $then } te donne une case gagnante.
four_gains-time_lost = L'autre gagne s'il ne rate rien, mais joue { FORM($move, "en") }, il bloque, puis colonne { $then } : une case gagnante !
four_gains-time_review = Avec { $move }, { $side } oblige { $other } à bloquer, puis peut créer une case gagnante avec la colonne { $then }.

four_readies-threat_nudge = Prévois deux coups : où pourrais-tu faire un trio, avec sa case vide sur une rangée qui t'arrange ?
four_readies-threat_hint = Joue { FORM($move, "en") } : un pion de plus en colonne { $column } te donnerait une case gagnante à la bonne rangée.
four_readies-threat_lost = L'autre gagne s'il ne rate rien, mais après { $move }, la colonne { $column } créerait une case gagnante.
four_readies-threat_comment = Après { $move }, il ne manque à l'ordi qu'un pion en colonne { $column } pour avoir une case gagnante.
four_readies-threat_review = Après { $move }, il ne manque à { $side } qu'un pion en colonne { $column } pour avoir une bonne case gagnante.

four_threat_nudge = Peux-tu aligner trois pions, avec de la place pour un quatrième ?
four_threat_hint = Joue { FORM($move, "en") } pour faire un trio : une case gagnante t'attendra en hauteur, colonne { $column }.
four_threat_lost = L'autre gagne s'il ne rate rien, mais { $move } te donne une case gagnante en hauteur, colonne { $column }.
four_threat_comment = Avec { $move }, l'ordi fait un trio, et il a une case gagnante en hauteur, colonne { $column }.
four_threat_review = Avec { $move }, { $side } fait un trio, avec une case gagnante en colonne { $column }.

four_threat-now_hint = Joue { FORM($move, "en") } pour faire un trio : l'autre devra te bloquer en colonne { $column }.
four_threat-now_lost = L'autre gagne s'il ne rate rien, mais { $move } l'oblige d'abord à te bloquer en colonne { $column }.
four_threat-now_comment = Attention : après { $move }, l'ordi est prêt à aligner quatre pions en colonne { $column }.

four_threat-then-trap_hint = Joue { FORM($move, "en") } : l'autre doit bloquer, puis la colonne { $then } te donne deux façons de gagner !
four_threat-then-trap_comment = Après { $move }, tu dois bloquer, et l'ordi peut alors tendre un piège en colonne { $then }.

four_avoids-giveaway_nudge = Attention : dans une des colonnes, { $other } gagnerait juste au-dessus de ton pion.
four_avoids-giveaway_hint = Joue { FORM($move, "en") }, et évite la colonne { $instead } : l'autre gagnerait juste au-dessus de ton pion.
four_avoids-giveaway_comment = L'ordi choisit { $move }, car en colonne { $instead }, tu aurais gagné au-dessus de son pion.
four_avoids-giveaway_review = { $side } joue { FORM($move, "en") }, et pas en colonne { $instead }, où { $other } gagnerait par-dessus.

four_only-safe-move_nudge = Tous tes coups sauf un laissent { $other } gagner par-dessus. Trouve celui qui est sûr.
four_only-safe-move_hint = Seule { $move } est sûre : partout ailleurs, l'autre gagne juste au-dessus de ton pion.
four_only-safe-move_lost = L'autre gagne s'il ne rate rien, mais seule { $move } ne le laisse pas gagner tout de suite.
four_only-safe-move_comment = L'ordi choisit { $move }, car partout ailleurs, tu aurais gagné au-dessus de son pion.
four_only-safe-move_review = { $side } trouve { $move }, le seul coup qui ne laisse pas { $other } gagner par-dessus.

four_stops-trap_nudge = Encore un coup, et { $other } aura deux façons de gagner. Peux-tu lui barrer la route ?
four_stops-trap_hint = L'autre était à un coup d'un piège imparable, et { $move } l'en empêche pour l'instant.
four_stops-trap_lost = L'autre gagne s'il ne rate rien, mais { $move } déjoue le piège qu'il préparait.
four_stops-trap_comment = Tu étais à un coup d'un piège, et l'ordi le déjoue pour l'instant avec { $move }.
four_stops-trap_review = { $other } préparait un piège, et { $side } le déjoue avec { $move }.

four_avoids-trap_nudge = Attention : un de tes coups donne à { $other } deux façons de gagner.
four_avoids-trap_hint = Joue { FORM($move, "en") }, pas en colonne { $instead } : l'autre pourrait avoir deux façons de gagner.
four_avoids-trap_comment = L'ordi choisit { $move }, car la colonne { $instead } t'aurait permis de tendre un piège.
four_avoids-trap_review = { $side } joue { FORM($move, "en") }, car la colonne { $instead } laisserait { $other } tendre un piège.

four_avoids-attack_nudge = Attention : un de tes coups laisse { $other } lancer une attaque imparable.
four_avoids-attack_hint = Joue { FORM($move, "en") }, pas en colonne { $instead } : l'autre pourrait lancer une attaque imparable.
four_avoids-attack_review = { $side } joue { FORM($move, "en") }, car la colonne { $instead } donnerait à { $other } un moyen sûr de gagner.

four_stops-attack_nudge = { $other } prépare une attaque qui gagnerait en quelques coups. Peux-tu lui barrer la route ?
four_stops-attack_hint = L'autre avait un moyen sûr de gagner en quelques coups, et { $move } lui barre la route.
four_stops-attack_lost = L'autre gagne s'il ne rate rien, mais { $move } retient l'attaque qu'il préparait.
four_stops-attack_comment = Ton attaque était prête, et l'ordi te barre la route avec { $move }.
four_stops-attack_review = { $other } avait un moyen sûr de gagner, et { $side } lui barre la route avec { $move }.

four_readies-trap_nudge = Peux-tu arriver à un seul coup d'avoir deux façons de gagner ?
four_readies-trap_hint = Joue { FORM($move, "en") } : si l'autre ne fait rien, la colonne { $column } te donnera deux façons de gagner.
four_readies-trap_lost = L'autre gagne s'il ne rate rien, mais { $move } prépare un piège en colonne { $column }. Le verra-t-il ?
four_readies-trap_comment = Attention : après { $move }, l'ordi a un piège tout prêt en colonne { $column }.
four_readies-trap_review = Avec { $move }, { $side } prépare un piège en colonne { $column }.

four_keeps-threat_nudge = Une case gagnante t'attend. Trouve un coup qui ne laisse pas { $other } la remplir.
four_keeps-threat_hint = Joue { FORM($move, "en") } et ne touche pas à la colonne { $instead }, sinon l'autre pourrait y bloquer ta case gagnante.
four_keeps-threat_review = { $side } joue { FORM($move, "en") }, et préserve sa case gagnante en colonne { $instead }.

four_takes-spot_nudge = Où { $other } pourrait-il faire un trio ? Prends la place avant lui.
four_takes-spot_hint = Prends { $move } avant l'autre, sinon son pion y créerait une case gagnante.
four_takes-spot_lost = L'autre gagne s'il ne rate rien, mais { $move } lui prend une place où créer une case gagnante.
four_takes-spot_comment = L'ordi prend { $move }, où tu pouvais créer une case gagnante.
four_takes-spot_review = { $side } prend { $move }, où { $other } pouvait créer une case gagnante.

four_stops-threat_nudge = Encore un coup, et { $other } aura une case gagnante trop haute pour être bloquée. Peux-tu gâcher ce plan ?
four_stops-threat_hint = L'autre allait créer une case gagnante en jouant en colonne { $column }, et { $move } gâche ce plan.
four_stops-threat_lost = L'autre gagne s'il ne rate rien, mais { $move } gâche son plan de case gagnante par la colonne { $column }.
four_stops-threat_comment = Tu pouvais créer une case gagnante avec la colonne { $column }, et l'ordi gâche ce plan en jouant { FORM($move, "en") }.
four_stops-threat_review = Avec { $move }, { $side } empêche { $other } de créer une case gagnante en jouant en colonne { $column }.

four_avoids-threat_nudge = Attention : certains coups aident { $other } à faire un trio. Trouves-en un qui ne l'aide pas.
four_avoids-threat_hint = Joue { FORM($move, "en") }, car la colonne { $instead } laisserait l'autre créer une case gagnante à la bonne rangée.
four_avoids-threat_review = { $side } joue { FORM($move, "en") }, car la colonne { $instead } laisserait { $other } créer une case gagnante.

four_most-lines_nudge = Cherche la case où il te reste le plus de lignes de quatre possibles.
four_most-lines_hint = Joue { FORM($move, "en") } : ton pion peut y faire partie de { $lines } lignes de quatre, plus que partout ailleurs.
four_most-lines_lost = L'autre gagne s'il ne rate rien, mais { $move } t'offre le plus de place : { $lines } lignes possibles.
four_most-lines_comment = L'ordi choisit { $move }, où il lui reste le plus de lignes de quatre possibles.
    .v2 = C'est { FORM($move, "en") } que l'ordi a le plus de lignes possibles, alors il y joue.
four_most-lines_review = { $side } choisit { $move }, où { $lines } lignes de quatre sont encore possibles : aucun coup n'en a plus.

four_centre_nudge = Par quelle colonne passent le plus de lignes de quatre ?
four_centre_hint = Prends { $move } : il passe plus de lignes de quatre par le centre que par toute autre colonne.
four_centre_lost = L'autre gagne s'il ne rate rien, mais essaie { $move } : c'est au centre que passent le plus de lignes.
four_centre_comment = L'ordi prend { $move }, où se croisent le plus de lignes de quatre.
    .v2 = L'ordi joue au centre, { FORM($move, "en") } : c'est là que passent le plus de lignes.
four_centre_review = { $side } joue { FORM($move, "en") }, au centre, où se croisent le plus de lignes de quatre.

four_spoils-line_nudge = { $other } a deux pions sur une même ligne. Peux-tu lui barrer la route ?
four_spoils-line_hint = Joue { FORM($move, "en") } pour couper une ligne où l'autre a déjà deux pions.
four_spoils-line_lost = L'autre gagne s'il ne rate rien, mais { $move } coupe une ligne où il a deux pions.
four_spoils-line_comment = Avec { $move }, l'ordi coupe une ligne où tu avais deux pions.
four_spoils-line_review = Avec { $move }, { $side } coupe une ligne où { $other } avait deux pions.

four_builds-line_nudge = Cherche une ligne où tu as un pion, et de la place pour trois autres.
four_builds-line_hint = Joue { FORM($move, "en") } : tu auras deux pions sur une ligne, et la place d'aller jusqu'à quatre.
four_builds-line_lost = L'autre gagne s'il ne rate rien, mais { $move } aligne deux pions, avec la place pour quatre.
four_builds-line_comment = Avec { $move }, l'ordi a deux pions sur une ligne, et la place pour quatre.
four_builds-line_review = Avec { $move }, { $side } a deux pions sur une ligne encore libre.

four_harm_missed-block_warning = Après { $move }, { $other } aligne quatre pions en colonne { $column }, car tu ne l'as pas bloqué.
four_harm_missed-block_review = { $side } joue { FORM($move, "en") } et laisse { $other } aligner quatre pions ; { $better } le bloquait.
four_harm_missed-block_fault = { $side } joue { FORM($move, "en") } et laisse { $other } aligner quatre pions.

four_harm_giveaway_warning = Un pion { FORM($move, "en") } fait la courte échelle à { $other }, qui gagne juste au-dessus.
four_harm_giveaway_review = { $side } joue { FORM($move, "en") } et laisse { $other } gagner juste au-dessus ; { $better } valait mieux.
four_harm_giveaway_fault = { $side } joue { FORM($move, "en") } et laisse { $other } gagner juste au-dessus.

four_harm_allows-trap_warning = Après { $move }, { $other } joue en colonne { $column } et a deux façons de gagner : tu ne peux pas tout bloquer.
four_harm_allows-trap_review = { $side } joue { FORM($move, "en") }, et la colonne { $column } donne à { $other } deux façons de gagner ; { $better } valait mieux.
four_harm_allows-trap_fault = Avec { $move }, { $side } laisse { $other } obtenir deux façons de gagner.

four_harm_allows-forcing_warning = Après { $move }, { $other } joue { FORM($reply, "en") }, t'oblige à bloquer sans arrêt, et gagne en { $moves } coups.
four_harm_allows-forcing_review = Après { $move }, { $other } peut forcer { $side } à bloquer et gagner en { $moves } coups ; { $better } valait mieux.
four_harm_allows-forcing_fault = Après { $move }, { $other } peut forcer { $side } à bloquer et gagner en { $moves } coups.

four_harm_allows-zugzwang_warning = Après { $move }, { $other } attend que tu n'aies plus de coup sûr, puis aligne quatre pions.
four_harm_allows-zugzwang_review = Après { $move }, { $side } va manquer de coups sûrs avant { $other } ; { $better } valait mieux.
four_harm_allows-zugzwang_fault = Après { $move }, { $side } va manquer de coups sûrs avant { $other }.

four_harm_allows-attack_warning = Après { $move }, { $other } joue { FORM($reply, "en") } : tu ne peux pas tout bloquer, et il gagne en { $moves } coups.
four_harm_allows-attack_review = Après { $move }, { $side } ne peut plus empêcher { $other } de gagner en { $moves } coups ; { $better } valait mieux.
four_harm_allows-attack_fault = Après { $move }, { $side } ne peut plus empêcher { $other } de gagner en { $moves } coups.

four_harm_wastes-threat_warning = Un pion { FORM($move, "en") } tombe juste sous ta propre case gagnante, et { $other } peut la remplir.
four_harm_wastes-threat_review = Avec { $move }, { $side } perd sa case gagnante, que { $other } peut remplir ; { $better } valait mieux.
four_harm_wastes-threat_fault = Avec { $move }, { $side } perd sa case gagnante, que { $other } peut remplir.

four_harm_wastes-threat-later_warning = Après { $move }, { $other } joue { FORM($reply, "en") }, et pourra bientôt remplir ta case gagnante en colonne { $column }.
four_harm_wastes-threat-later_review = Après { $move }, { $other } pourra remplir la case gagnante de { $side } en colonne { $column } ; { $better } valait mieux.
four_harm_wastes-threat-later_fault = Après { $move }, { $other } pourra bientôt remplir la case gagnante de { $side }.

four_harm_allows-stack_warning = Après { $move }, { $other } joue { FORM($reply, "en") } et a deux cases gagnantes l'une sur l'autre en colonne { $column }.
four_harm_allows-stack_review = Avec { $move }, { $side } laisse { $other } empiler deux cases gagnantes en colonne { $column } ; mieux : { $better }.
four_harm_allows-stack_fault = Avec { $move }, { $side } laisse { $other } empiler deux cases gagnantes dans une colonne.

four_harm_allows-stack-later_warning = Après { $move }, { $other } joue { FORM($reply, "en") }, et pourra ensuite empiler deux cases gagnantes en colonne { $column }.
four_harm_allows-stack-later_review = Après { $move }, { $other } pourra empiler deux cases gagnantes en colonne { $column } ; { $better } valait mieux.
four_harm_allows-stack-later_fault = Après { $move }, { $other } pourra empiler deux cases gagnantes.

four_harm_allows-threat_warning = Après { $move }, { $other } joue { FORM($reply, "en") } et a en colonne { $column } une case gagnante trop haute pour être bloquée.
four_harm_allows-threat_review = Avec { $move }, { $side } laisse à { $other } une case gagnante en hauteur, colonne { $column } ; { $better } valait mieux.
four_harm_allows-threat_fault = Avec { $move }, { $side } laisse { $other } créer une case gagnante trop haute pour être bloquée.

four_harm_allows-threat-later_warning = Après { $move }, { $other } joue { FORM($reply, "en") }, et pourra ensuite créer une case gagnante en hauteur, colonne { $column }.
four_harm_allows-threat-later_review = Après { $move }, { $other } pourra créer une case gagnante en hauteur, colonne { $column } ; { $better } valait mieux.
four_harm_allows-threat-later_fault = Après { $move }, { $other } pourra créer une case gagnante trop haute pour être bloquée.

four_harm_allows-follow-up_warning = Après { $move }, { $other } joue { FORM($reply, "en") }, et peut finir par gagner en jouant par-dessus tes pions.
four_harm_allows-follow-up_review = Après { $move }, { $other } peut finir par gagner en jouant toujours par-dessus ; { $better } valait mieux.
four_harm_allows-follow-up_fault = Après { $move }, { $other } peut finir par gagner en jouant toujours par-dessus.

four_harm_allows-follow-up-draw_warning = Après { $move }, { $other } joue { FORM($reply, "en") }, et peut bloquer toutes tes lignes en jouant par-dessus.
four_harm_allows-follow-up-draw_review = Après { $move }, { $other } peut tenir la nulle en jouant toujours par-dessus ; { $better } valait mieux.
four_harm_allows-follow-up-draw_fault = Après { $move }, { $other } peut tenir la nulle en jouant toujours par-dessus.

four_harm_idle-three_warning = Ton trio après { $move } est joli, mais { $other } le bloque en colonne { $column }, et il n'en reste rien.
four_harm_idle-three_review = Avec { $move }, { $side } fait un trio que { $other } n'a qu'à bloquer ; { $better } valait mieux.
four_harm_idle-three_fault = Avec { $move }, { $side } fait un trio que { $other } n'a qu'à bloquer.

four_harm_step-up_warning = Un pion { FORM($move, "en") } fait la courte échelle à { $other }, qui joue par-dessus et fait un trio.
four_harm_step-up_review = Avec { $move }, { $side } fait la courte échelle à { $other } pour un trio ; { $better } valait mieux.
four_harm_step-up_fault = Avec { $move }, { $side } fait la courte échelle à { $other } pour un trio.

four_harm_missed-win_warning = Avec { $move }, tu rates la victoire : { $better } aligne quatre pions tout de suite !
four_harm_missed-win_review = { $side } joue { FORM($move, "en") }, mais { $better } alignait quatre pions tout de suite.
four_harm_missed-win_fault = { $side } joue { FORM($move, "en") }, mais pouvait gagner tout de suite.

four_harm_missed-trap_warning = Avec { $move }, tu rates un piège : { $better } te donne deux façons de gagner.
four_harm_missed-trap_review = { $side } joue { FORM($move, "en") } et rate { $better }, qui donnait deux façons de gagner.
four_harm_missed-trap_fault = { $side } joue { FORM($move, "en") } et rate un coup qui donnait deux façons de gagner.

four_harm_missed-attack_warning = Avec { $move }, tu rates une attaque : en commençant { FORM($better, "en") }, tu peux gagner en { $moves } coups.
four_harm_missed-attack_review = { $side } joue { FORM($move, "en") } et rate un moyen sûr de gagner en { $moves } coups, en commençant { FORM($better, "en") }.
four_harm_missed-attack_fault = { $side } joue { FORM($move, "en") } et rate un moyen sûr de gagner en { $moves } coups.

four_harm_missed-stack_warning = Avec { $move }, tu rates une occasion : { $better } empile deux cases gagnantes en colonne { $column }.
four_harm_missed-stack_review = { $side } joue { FORM($move, "en") }, mais { $better } empilait deux cases gagnantes en colonne { $column }.
four_harm_missed-stack_fault = { $side } joue { FORM($move, "en") } et rate l'occasion d'empiler deux cases gagnantes.

four_harm_missed-threat_warning = Avec { $move }, tu rates une occasion : { $better } te donne une case gagnante en hauteur, colonne { $column }.
four_harm_missed-threat_review = { $side } joue { FORM($move, "en") }, mais { $better } créait une case gagnante en hauteur, colonne { $column }.
four_harm_missed-threat_fault = { $side } joue { FORM($move, "en") } et rate l'occasion de créer une case gagnante trop haute pour être bloquée.

four_harm_missed-follow-up_warning = Avec { $move }, tu rates un plan : après { $better }, tu gagnes rien qu'en jouant par-dessus { $other }.
four_harm_missed-follow-up_review = { $side } joue { FORM($move, "en") }, mais après { $better }, il gagnait en jouant toujours par-dessus { $other }.
four_harm_missed-follow-up_fault = { $side } joue { FORM($move, "en") } et rate un moyen de gagner en jouant toujours par-dessus { $other }.

four_harm_missed-centre_warning = Avec { $move }, tu laisses le centre à { $other }, et c'est par { $better } que passent le plus de lignes.
four_harm_missed-centre_review = { $side } joue { FORM($move, "en") }, mais { $better } prenait le centre, où se croisent le plus de lignes.
four_harm_missed-centre_fault = { $side } joue { FORM($move, "en") }, mais il passait plus de lignes de quatre par une autre colonne.

four_harm_missed-spoil_warning = Avec { $move }, tu laisses grandir la ligne de deux de { $other }, alors que { $better } la couperait.
four_harm_missed-spoil_review = Avec { $move }, { $side } laisse grandir la ligne de deux de { $other } ; { $better } la coupait.
four_harm_missed-spoil_fault = Avec { $move }, { $side } laisse grandir la ligne de deux de { $other }.

four_harm_fewer-lines_warning =
    { $lines ->
        [one] Ton pion { FORM($move, "en") } est sur { $lines } ligne possible, alors que { $better } lui en offrirait { $against }.
       *[other] Ton pion { FORM($move, "en") } est sur { $lines } lignes possibles, alors que { $better } lui en offrirait { $against }.
    }
four_harm_fewer-lines_review =
    { $lines ->
        [one] { $side } joue { FORM($move, "en") }, avec { $lines } ligne possible ; { $better } en avait { $against }.
       *[other] { $side } joue { FORM($move, "en") }, avec { $lines } lignes possibles ; { $better } en avait { $against }.
    }
four_harm_fewer-lines_fault = { $side } joue { FORM($move, "en") }, où il reste moins de lignes possibles qu'ailleurs.

four_decided_missed-win_won = C'était juste : { $loser } pouvait aligner quatre pions en colonne { $column }, un coup avant toi.
four_decided_missed-win_lost = Tu pouvais gagner en colonne { $column } ! À chaque tour, regarde d'abord si tu peux aligner quatre pions.
four_decided_missed-win_named = { $loser } pouvait gagner en colonne { $column }, et ne l'a pas vu, juste avant la victoire de { $winner }.

four_decided_double-threat_won = Tu avais deux façons de gagner à la fois, et { $loser } ne pouvait en bloquer qu'une.
four_decided_double-threat_lost = { $winner } avait deux façons de gagner à la fois. La prochaine fois, guette ce piège un coup plus tôt.
four_decided_double-threat_named = { $winner } avait deux façons de gagner à la fois, et { $loser } ne pouvait en bloquer qu'une.

four_decided_stacked-threats_won = Tu avais deux cases gagnantes en colonne { $column } : bloquer l'une ouvrait l'autre.
four_decided_stacked-threats_lost = { $winner } avait deux cases gagnantes en colonne { $column } : bloquer l'une ouvrait l'autre.
four_decided_stacked-threats_named = { $winner } avait deux cases gagnantes en colonne { $column } : bloquer l'une ouvrait l'autre.

four_decided_missed-block_won = Tu as fait un trio, et { $loser } n'a pas bloqué la colonne { $column }.
four_decided_missed-block_lost = { $winner } avait un trio, et il fallait bloquer la colonne { $column }. Penses-y à chaque tour !
four_decided_missed-block_named = { $winner } avait un trio, et { $loser } n'a pas bloqué la colonne { $column }.

four_decided_zugzwang_won = Tu as attendu que { $loser } n'ait plus de coup sûr, et ta case gagnante en colonne { $column } a fait le reste.
four_decided_zugzwang_lost = Tu n'avais plus de coup sûr, et tu as dû jouer sous la case gagnante de { $winner }, en colonne { $column }.
four_decided_zugzwang_named = { $loser } n'avait plus de coup sûr, et a dû jouer sous la case gagnante de { $winner }, en colonne { $column }.

four_decided_giveaway_won = { $loser } a joué sous ta case gagnante en colonne { $column }, et tu l'as bien vu.
four_decided_giveaway_lost = Ton pion en colonne { $column } a fait la courte échelle à { $winner }. Avant de jouer, regarde la case du dessus.
four_decided_giveaway_named = Le pion de { $loser } en colonne { $column } a fait la courte échelle à { $winner }.
