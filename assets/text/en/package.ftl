### What a system's menu and its app store say of the game. The packaging script copies these, so
### each is plain words, with no braces.

# The kind of program, shown under its name.
package_kind = Board Games
# One short line, with no full stop.
package_summary = Three board games, with an owl who says why a move is good
# What people might type to find it. Each word ends with a semicolon (;), in every language.
package_keywords = reversi;flip;discs;connect;four;isolate;puzzle;
package_about = Play Flip Discs (Reversi), Connect Four and Isolate against the computer or a friend. Ask the owl for a hint, and she names an idea that a child can check on the board.
package_more = Each game has lessons, a daily puzzle, a review, and a level that follows the player.
