# "zenity" is a program's name.
desktop_no-dialog = This computer has no window for choosing a file. Drop the file on the game, or install zenity.
# A screen reader says this after the name of a button that is greyed out.
desktop_disabled = Not available now
# It follows "Owl's Parlour cannot start:", on Windows and macOS.
desktop_no-adapter = there is no graphics adapter that it can use. Update this computer's graphics driver.
