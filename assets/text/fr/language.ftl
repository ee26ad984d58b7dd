language_name = Français
language_title = Langue
language_automatic = Comme cet appareil
language_loading = Je vais chercher cette langue…
language_no-load = Je n'ai pas pu charger ta langue. Vérifie ta connexion, puis choisis-la de nouveau.
language_unknown = Je ne peux pas changer de langue : { $cause }
language_no-letter = Désolée, je ne sais pas dessiner cette lettre. Essaie de l'écrire autrement.

error_language = aucune langue ne s'appelle « { $name } » ; les langues sont { $known }
text_forgotten = J'avais dit quelque chose ici, mais j'ai oublié quoi.
text_then = { $first } { $second }
text_list = { $first }, { $second }
