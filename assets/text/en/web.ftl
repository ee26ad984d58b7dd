### The browser's page. The first two groups are shown before the game has loaded, and take no arguments.

web_description = Flip Discs, Connect Four and Isolate, with an owl who says why a move is good.
web_loading = Setting out the games…
# For a screen reader, as is the next.
web_canvas = Owl's Parlour. Arrow keys and Tab move, Enter chooses, and Escape goes back.
web_controls = What is on the screen
web_reload = Try again

web_no-script = The games need JavaScript. Turn it on for this page, then load the page again.
web_no-webgl = This browser cannot draw the games, because they need WebGL2. Turn on graphics acceleration in its settings, or try another browser.
web_no-load = I could not load the games. Check your connection and try again. If that does not help, try a newer browser.
web_no-picture = The browser took the picture away. Try again to carry on from your last saved move.
web_crashed = Oh dear, something went wrong. Try again to carry on from your last saved move.

# These three, and web_no-file, follow a colon in another message.
web_worker-missing = part of the game could not load. Check your connection and try again.
web_worker-crashed = something went wrong. Please try again.
web_storage-denied = this browser does not let me store anything
web_cannot-copy = This browser did not let me copy that.
web_cannot-paste = This browser did not let me read the clipboard. Press Ctrl+V, or drop a file here.
web_cannot-paste-by-touch = This browser did not let me read the clipboard. Allow it when you are asked, or use Open a file.
web_downloaded = I put { $name } in your downloads.
web_no-file = the file has been moved or changed.
web_no-voice = This browser has no voice of its own for this language, so I cannot read aloud.
web_no-full-screen = This browser cannot fill the screen. Adding the game to your home screen comes close.

# In a box above the game, in which a phone's own keyboard can be used. At most 34 letters.
web_own-keyboard = Tap here to use your own keyboard
# For a screen reader: the name of that box.
web_typing = Type here

## Said once, after a first game or lesson.

web_install-offer = Would you like me on your home screen? Your games are safer there, and you can play with no internet.
# For iPhones and iPads. Use Apple's own words for Share and Add to Home Screen, and the game's for Back up and Restore.
web_install-by-hand = Your games are safer on your Home Screen. Tap Share, then Add to Home Screen. Back up here and Restore there, in Settings, to take them along.
web_install = Install
web_install-refuse = No, thank you
web_install-close = Got it
