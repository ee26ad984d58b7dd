### The language itself.

# This language's name, in this language.
language_name = English

# In place of a saved line that this version has no words for.
text_forgotten = I said something here, but I have forgotten what.
