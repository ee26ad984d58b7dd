store_restored = Ta sauvegarde était abîmée : je l'ai mise de côté et j'ai repris la dernière en bon état.
store_started-afresh = Ta sauvegarde était abîmée, sans bonne copie : je l'ai mise de côté et j'en ai commencé une autre.
store_damaged = Un de tes fichiers était abîmé, alors je l'ai mis de côté. Les autres vont bien.
store_impossible-game = Une partie enregistrée ne suivait pas les règles : je l'ai mise de côté. Les autres vont bien.
store_newer = Ta sauvegarde vient d'une version plus récente : je n'y touche pas. Tu peux jouer, mais sans enregistrer.
store_newer-past-game = Certaines parties viennent d'une version plus récente du jeu, et je ne peux pas les montrer.
store_dropped-old-games = Il n'y a plus de place : tes plus vieilles parties cèdent la leur aux nouvelles. Ton palmarès est gardé.
store_full = Je ne peux pas enregistrer, car il n'y a plus de place. Tu peux quand même jouer.
store_cannot-save = Je ne peux pas enregistrer ici ({ $cause }). Tu peux quand même jouer.
store_guest = Invité
store_name-too-long = Ce nom est trop long. Il peut avoir jusqu'à { $most } lettres.
store_name-taken = Quelqu'un s'appelle déjà { $name }. Essaie un autre nom.
store_name-guest = Invité, c'est pour ceux qui n'ont pas de nom ici. Essaie un autre nom.
store_no-such-animal = Je n'ai pas d'animal qui s'appelle { $animal }.
store_not-a-backup = Ce fichier n'est pas une sauvegarde du Salon de la Chouette. Je n'ai rien changé.
store_backup-damaged = Cette sauvegarde est abîmée ou incomplète. Je n'ai rien changé.
store_backup-newer = Cette sauvegarde vient d'une version plus récente. Je n'ai rien changé. Mets le jeu à jour et réessaie.
store_backup-too-long = Cette sauvegarde dépasse { $megabytes } Mo : c'est trop pour moi. Je n'ai rien changé.
store_backup-restored =
    { $games ->
        [one] J'ai restauré ta sauvegarde, avec { $games } partie que je n'avais pas.
       *[other] J'ai restauré ta sauvegarde, avec { $games } parties que je n'avais pas.
    }
store_backup-no-new-games = J'ai restauré ta sauvegarde. Toutes ses parties étaient déjà là.
store_backup-partly-restored =
    { $left ->
        [one] J'ai restauré ton palmarès, mais pas les coups de { $left } vieille partie, faute de place. Garde la sauvegarde.
       *[other] J'ai restauré ton palmarès, mais pas les coups de { $left } vieilles parties, faute de place. Garde la sauvegarde.
    }
