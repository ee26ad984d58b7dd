desktop_no-dialog = Dieser Computer hat kein Fenster zum Auswählen von Dateien. Zieh die Datei ins Spiel oder installiere zenity.
desktop_disabled = Geht gerade nicht
desktop_no-adapter = es gibt keine passende Grafikkarte. Aktualisiere den Grafiktreiber dieses Computers.
