### The language itself, and how it joins things.

# This language's name, in this language. Plain text, on one line.
language_name = English
# The title of the page that lists the languages.
language_title = Language
# The choice that follows the language of the computer or phone.
language_automatic = Same as this device
language_loading = I am fetching that language…
language_no-load = I could not fetch your language. Check your connection, and choose it again.
# $cause is `error_language`.
language_unknown = I cannot change the language: { $cause }
# $name is what was asked for, and $known is a list of tags, such as "de, en".
error_language = there is no language called "{ $name }"; the languages are { $known }
language_no-letter = Sorry, I cannot draw that letter. Please try another way to write it.

# In place of a saved line that this version has no words for.
text_forgotten = I said something here, but I have forgotten what.
# Two whole sentences, one after the other.
text_then = { $first } { $second }
# One item of a plain list, and then the others.
text_list = { $first }, { $second }
