language_name = Español
language_title = Idioma
language_automatic = El de este dispositivo
language_loading = Voy a buscar ese idioma…
language_no-load = No pude traer tu idioma. Revisa la conexión y elígelo otra vez.
language_unknown = No puedo cambiar el idioma: { $cause }
language_no-letter = Lo siento, no sé dibujar esa letra. Prueba a escribirlo de otra forma.

error_language = no hay ningún idioma llamado «{ $name }»; los idiomas son { $known }
text_forgotten = Aquí dije algo, pero se me olvidó qué.
text_then = { $first } { $second }
text_list = { $first }, { $second }
