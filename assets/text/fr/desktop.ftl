desktop_no-dialog = Cet ordinateur n'a pas de fenêtre pour choisir un fichier. Dépose le fichier sur le jeu, ou installe zenity.
desktop_disabled = Indisponible pour l'instant
desktop_no-adapter = il n'y a pas de carte graphique utilisable. Mets à jour le pilote graphique de cet ordinateur.
