store_restored = Dein Spielstand war beschädigt. Ich habe ihn beiseitegelegt und den letzten heilen genommen.
store_started-afresh = Dein Spielstand war beschädigt, ohne heile Kopie. Ich habe ihn beiseitegelegt und neu angefangen.
store_damaged = Eine deiner Dateien war beschädigt. Ich habe sie beiseitegelegt. Die anderen sind in Ordnung.
store_impossible-game = Eine gespeicherte Partie verstieß gegen die Regeln. Ich habe sie beiseitegelegt. Der Rest ist in Ordnung.
store_newer = Dein Spielstand ist aus einer neueren Eulenstube und bleibt, wie er ist. Spielen geht, Speichern nicht.
store_newer-past-game = Manche Partien sind aus einer neueren Eulenstube. Die kann ich nicht zeigen.
store_dropped-old-games = Der Speicher ist voll, also machen deine ältesten Partien Platz für neue. Deine Erfolge bleiben.
store_full = Ich kann nicht speichern, weil kein Platz mehr ist. Spielen kannst du trotzdem.
store_cannot-save = Ich kann hier nicht speichern ({ $cause }). Spielen kannst du trotzdem.
store_guest = Gast
store_name-too-long = Der Name ist zu lang. Er darf bis zu { $most } Buchstaben haben.
store_name-taken = Hier heißt schon jemand { $name }. Nimm einen anderen Namen.
store_name-guest = „Gast“ ist für alle, die hier keinen Namen haben. Nimm einen anderen Namen.
store_no-such-animal = Ich habe kein Tier namens { $animal }.
store_not-a-backup = Diese Datei ist keine Sicherung der Eulenstube. Ich habe nichts geändert.
store_backup-damaged = Diese Sicherung ist beschädigt oder unvollständig. Ich habe nichts geändert.
store_backup-newer = Diese Sicherung ist aus einer neueren Eulenstube. Ich habe nichts geändert. Aktualisiere erst das Spiel.
store_backup-too-long = Diese Sicherung hat über { $megabytes } MB. So viel kann ich nicht lesen. Ich habe nichts geändert.
store_backup-restored =
    { $games ->
        [one] Ich habe deine Sicherung zurückgeholt, mit { $games } Partie, die ich noch nicht hatte.
       *[other] Ich habe deine Sicherung zurückgeholt, mit { $games } Partien, die ich noch nicht hatte.
    }
store_backup-no-new-games = Ich habe deine Sicherung zurückgeholt. Alle Partien daraus waren schon hier.
store_backup-partly-restored =
    { $left ->
        [one] Deine Erfolge sind zurück, aber für die Züge von { $left } alten Partie war kein Platz. Heb die Sicherung auf.
       *[other] Deine Erfolge sind zurück, aber für die Züge von { $left } alten Partien war kein Platz. Heb die Sicherung auf.
    }
