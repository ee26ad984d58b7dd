### The language itself, and how it joins things.

# This language's name, in this language. Plain text, on one line.
language_name = English
# The title of the page that lists the languages.
language_title = Language
# The choice that follows the device. $name is a language's own name.
language_automatic = Like this device ({ $name })
language_loading = I am fetching { $name }…
language_no-load = I could not fetch { $name }. Check your connection and try again.
# $name is what was asked for, and $known is a list of tags, such as "de, en".
error_language = there is no language called "{ $name }"; the languages are { $known }

# In place of a saved line that this version has no words for.
text_forgotten = I said something here, but I have forgotten what.
# Two whole sentences, one after the other.
text_then = { $first } { $second }
# One item of a plain list, and then the others.
text_list = { $first }, { $second }
