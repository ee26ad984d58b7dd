cli_long-line = la ligne est trop longue : plus de { $limit } Kio
cli_not-utf8 = la ligne n'est pas du texte UTF-8 valide, à partir de l'octet { $byte }
cli_progress = recherche : { $nodes } nœuds en { $seconds } s
cli_error = erreur : { $cause }
cli_left-out = laissé de côté : { $cause }
cli_damaged = abîmé, et laissé de côté : { $cause }
cli_out-of-nodes = la recherche n'a pas abouti en { $limit } nœuds, le score est donc inconnu ; autorises-en plus avec --nodes
cli_nboard-game = nboard ne joue qu'à Retourne-pions

nboard_no-game = Je n'ai pas de partie à regarder. Mets-en une en place.
nboard_pass = Il n'y a aucun coup ici, tu dois donc passer.
nboard_over = La partie est finie.
nboard_refused = Je n'arrive pas à suivre cette partie : { $cause }

file_missing = aucun fichier ne s'appelle { $file }
file_folder = { $file } est un dossier ; choisis un fichier dedans
file_forbidden = tu n'as pas le droit de lire { $file }
file_unreadable = impossible de lire { $file } : { $cause }

import_too-big = c'est trop gros pour être ouvert : plus de { $limit } Mio
import_too-many = il y a ici plus de { $limit } parties, trop pour les ouvrir d'un coup
import_no-game = il n'y a aucun coup là-dedans ; essaie un lien vers une partie, une partie enregistrée, ou des coups comme f5 d6 c3 ou 4 4 5 3
import_none-left = aucune de ces { $count } parties n'est utilisable
import_first-cause = { $error } ; voici le premier problème : { $first }
import_which-game = ce pourrait être une partie de { $one } ou de { $other }
import_packed = c'est un classeur ou un fichier zip ; enregistre la feuille en CSV, ou décompresse le fichier, puis ouvre le résultat
import_from-zero = les colonnes de ces parties semblent comptées à partir de 0, et ici elles vont de 1 à 7 ; ajoute 1 à chacune
import_wthor-header = ce fichier WTHOR est coupé avant sa première partie
import_wthor-short =
    { $count ->
        [one] ce fichier WTHOR est incomplet : il devrait contenir { $count } partie, et il en a { $found }
       *[other] ce fichier WTHOR est incomplet : il devrait contenir { $count } parties, et il en a { $found }
    }
import_wthor-long =
    { $count ->
        [one] ce fichier WTHOR est abîmé : il annonce { $count } partie, mais contient autre chose en plus
       *[other] ce fichier WTHOR est abîmé : il annonce { $count } parties, mais contient autre chose en plus
    }
import_wthor-names = c'est une liste de noms WTHOR ; ouvre le fichier .wtb qui l'accompagne
import_at-line = ligne { $line }, { $cause }
import_at-game = partie { $number }, { $cause }
import_other-game = c'est une partie de { $found }, pas de { $wanted }
import_unknown-game = c'est une partie de « { $found } », un jeu auquel on ne joue pas ici
import_other-size = cette partie utilise un plateau de taille { $size }, et Retourne-pions se joue sur 8 cases par 8
import_other-rack = il faut ici aligner { $run } pions sur { $columns } colonnes et { $rows } rangées, et à Puissance 4, c'est 4 pions sur 7 et 6
import_picture-size =
    { $rows ->
        [one] ce dessin a { $rows } rangée de { $columns } ; Puissance 4 a 6 rangées de 7, et Retourne-pions 8 de 8
       *[other] ce dessin a { $rows } rangées de { $columns } ; Puissance 4 a 6 rangées de 7, et Retourne-pions 8 de 8
    }
import_bare-link = ce lien ne contient aucun coup ; ouvre-le et copie les coups sur sa page
import_no-moves = aucun coup n'est noté pour cette partie
import_totals = cette ligne est un total, pas une partie
import_not-text = ce n'est ni un fichier texte ni un fichier de parties qu'on peut ouvrir ici
import_long-line = cette ligne a plus de { $limit } mots et coups, trop pour une partie
import_long-game = c'est bien trop long pour une seule partie
import_half-letter = le texte s'arrête au milieu d'une lettre, il a donc été coupé
import_unclosed = ce signe { $bracket } n'est jamais refermé, la partie a donc peut-être été coupée
import_stray = « { $found } » n'a pas sa place dans cette partie, qui est donc abîmée
import_late-setup = cette partie ajoute ou retire des pions entre les coups
import_two-games = deux parties sont collées sur cette ligne
import_board = un plateau s'écrit avec 64 signes X, O ou -, puis une espace, puis X ou O pour le camp qui a le trait
import_tags-only = aucun coup ne suit ces balises, la partie a donc peut-être été coupée
import_json = le JSON est abîmé ici, la suite de cette partie est donc illisible
import_json-short = le JSON s'arrête en plein milieu, il a donc été coupé
import_json-moves = un élément de cette liste de coups n'est pas un coup
import_connectx-turn = l'enregistrement ne donne pas le coup { $number } au joueur dont c'est le tour
import_not-a-game = « { $found } » se trouve à la place des coups, mais n'est pas une partie
import_rounded = un tableur a pris cette partie pour un nombre et l'a arrondie à { $found }, des coups sont donc perdus ; mets la colonne au format Texte, et saisis de nouveau les coups
import_which-column = on ne sait pas quelle colonne de ce tableau contient les coups ; écris « moves » en haut de cette colonne
import_uneven-row =
    { $count ->
        [one] cette ligne a { $count } cellule et le tableau en a { $width }, on ne sait donc pas laquelle contient les coups
       *[other] cette ligne a { $count } cellules et le tableau en a { $width }, on ne sait donc pas laquelle contient les coups
    }
import_other-numbers = on ne sait pas lesquels de ces nombres sont des coups ; mets chaque partie seule sur sa ligne
import_picture-sign = on ne sait pas ce que « { $found } » représente sur ce plateau
import_whose-turn = ce plateau ne dit pas à qui est le tour ; écris en dessous « Black to move » (à Noir) ou « White to move » (à Blanc)
import_who-began = on ne sait pas quels pions ont commencé sur ce plateau ; note-les X, et les autres O
import_floating = aucune suite de coups ne mène à ce plateau, car un pion de la colonne { $column } a une case vide sous lui
import_disc-counts =
    { $red ->
        [one] aucune suite de coups ne mène à ce plateau : Rouge commence et chacun joue à son tour, mais Rouge a { $red } pion et Jaune en a { $yellow }
       *[other] aucune suite de coups ne mène à ce plateau : Rouge commence et chacun joue à son tour, mais Rouge a { $red } pions et Jaune en a { $yellow }
    }
import_no-order = aucune suite de coups permis, commencée par Rouge, ne mène à ce plateau
import_at-move = le coup { $number } ({ $move })
import_no-pass = { $move } est interdit, car il y a un coup à jouer
import_wrong-side = { $move } est attribué au mauvais camp
import_wrong-row = { $move } n'indique pas la rangée où tombe un pion dans cette colonne
import_wrong-number = { $move } porte un mauvais numéro, il y a donc peut-être un coup en moins ou en double
import_mirrored = { $move } ne retourne rien ; la partie semble partir de la position en miroir, avec Noir en d4 et e5 : échange a et h, b et g, et ainsi de suite
import_not-a-move = { $move } n'est pas un coup
import_move-or-note = { $move } peut être un coup ou un bout de note ; commence les notes par #
import_ambiguous = { $move } est ambigu : il peut continuer la partie du dessus ou en commencer une autre ; mets chaque partie sur une ligne, avec une ligne vide entre deux parties
