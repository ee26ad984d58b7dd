language_name = Deutsch
language_title = Sprache
language_automatic = Wie dieses Gerät
language_loading = Ich hole die Sprache …
language_no-load = Ich konnte deine Sprache nicht laden. Prüfe die Verbindung und wähle sie noch einmal.
language_unknown = Ich kann die Sprache nicht wechseln: { $cause }
language_no-letter = Diesen Buchstaben kann ich leider nicht zeichnen. Bitte versuch eine andere Schreibweise.

error_language = es gibt keine Sprache namens „{ $name }“; zur Wahl stehen { $known }
text_forgotten = Hier habe ich etwas gesagt, aber ich weiß nicht mehr, was.
text_then = { $first } { $second }
text_list = { $first }, { $second }
