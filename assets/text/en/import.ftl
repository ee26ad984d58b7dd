### What is said about text that comes in: by the importer and by the command line.

cli_long-line = the line is too long: over { $limit } KiB
cli_not-utf8 = the line is not valid UTF-8 text, from byte { $byte }
cli_progress = searching: { $nodes } nodes in { $seconds } s
cli_error = error: { $cause }
cli_left-out = left out: { $cause }
cli_damaged = damaged, and left out: { $cause }
cli_out-of-nodes = the search could not finish within { $limit } nodes, so the score is not known; allow more with --nodes
cli_nboard-game = nboard plays only Flip Discs
nboard_no-game = I have no game to look at. Please set one up.
nboard_pass = There is no move here, so you must pass.
nboard_over = The game is over.
nboard_refused = I cannot follow that game: { $cause }

file_missing = there is no file called { $file }
file_folder = { $file } is a folder; choose a file in it
file_forbidden = you do not have permission to read { $file }
file_unreadable = cannot read { $file }: { $cause }

## About the whole input.

import_too-big = this is too large to open: it is over { $limit } MiB
import_too-many = there are over { $limit } games here, too many to open at once
import_no-game = there are no moves in this; try a link to a game, a saved game, or moves such as f5 d6 c3 or 4 4 5 3
import_none-left = none of the { $count } games here could be used
import_first-cause = { $error }; the first trouble is this: { $first }
import_which-game = this could be a game of { $one } or of { $other }
import_packed = this is a spreadsheet or a zip file; save the sheet as CSV, or unpack the file, and open that
import_from-zero = these games seem to have their columns counted from 0, and here they go from 1 to 7; add 1 to each
import_wthor-header = this WTHOR file was cut short before its first game
import_wthor-short =
    { $count ->
        [one] this WTHOR file was cut short: it should have { $count } game, and has { $found }
       *[other] this WTHOR file was cut short: it should have { $count } games, and has { $found }
    }
import_wthor-long =
    { $count ->
        [one] this WTHOR file is damaged: there is more in it than its { $count } game
       *[other] this WTHOR file is damaged: there is more in it than its { $count } games
    }
import_wthor-names = this is a WTHOR list of names; open the .wtb file that goes with it

# A place, and then any clause of this file.
import_at-line = line { $line }, { $cause }
import_at-game = game { $number }, { $cause }

## Parts that are left out.

import_other-game = this is a game of { $found }, not of { $wanted }
import_unknown-game = this is a record of "{ $found }", which is not played here
import_other-size = this game is on a board of size { $size }, and Flip Discs is played on 8 by 8
import_other-rack = this is { $run } in a row with { $columns } columns and { $rows } rows, and Connect Four is 4 in a row with 7 and 6
import_picture-size =
    { $rows ->
        [one] this picture has { $rows } row of { $columns }; a Connect Four board has 6 rows of 7, and a Flip Discs board 8 of 8
       *[other] this picture has { $rows } rows of { $columns }; a Connect Four board has 6 rows of 7, and a Flip Discs board 8 of 8
    }
import_bare-link = this link has no moves in it; open it and copy the moves from its page
import_no-moves = this game has no moves written down
import_totals = this row is a total, not a game

## Parts that are damaged.

import_not-text = this is not a text file, nor any file of games that can be opened here
import_long-line = this line has over { $limit } words and moves, too many for a game
import_long-game = this is far too long to be one game
import_half-letter = the text stops in the middle of a letter, so it was cut short
import_unclosed = this { $bracket } is never closed, so the game may have been cut short
import_stray = "{ $found }" is out of place in this record, so it is damaged
import_late-setup = this record puts discs on the board or takes them off between moves
import_two-games = two games have run together on this line
import_board = a board is 64 of X, O and -, then a space, then X or O for the side to move
import_tags-only = these tags have no moves after them, so the game may have been cut short
import_json = the JSON is damaged here, so the rest of this game cannot be read
import_json-short = the JSON stops in the middle, so it was cut short
import_json-moves = something in this list of moves is not a move
import_connectx-turn = the replay does not give move { $number } to the player whose turn it is
import_not-a-game = "{ $found }" stands where the moves should be, but is not a game
import_rounded = a spreadsheet took this game for a number and rounded it to { $found }, so moves are lost; set the column to Text, and enter the moves again
import_which-column = it is not clear which column of this table has the moves; write "moves" at the top of that column
import_uneven-row =
    { $count ->
        [one] this row has { $count } cell and the table has { $width }, so it is not clear which has the moves
       *[other] this row has { $count } cells and the table has { $width }, so it is not clear which has the moves
    }
import_other-numbers = it is not clear which of the numbers here are moves; put each game alone on its line
import_picture-sign = it is not clear what "{ $found }" stands for on this board
import_whose-turn = this board does not say whose turn it is; write "Black to move" or "White to move" below it
import_who-began = it is not clear which discs began on this board; write them as X, and the others as O
import_floating = no order of moves leads to this board, because a disc in column { $column } has a gap below it
import_disc-counts = no order of moves leads to this board: Red goes first and the sides take turns, but Red has { $red } and Yellow has { $yellow }
import_no-order = no legal order of moves, with Red going first, leads to this board

## Refusals, as in `common.ftl`. The first message names the move, and is the $move of the others.

import_at-move = move { $number }, { $move }
import_no-pass = { $move } is not allowed, because there is a move to play
import_wrong-side = { $move } is given to the wrong side
import_wrong-row = { $move } is not the row where a disc in that column lands
import_wrong-number = { $move } is the wrong number for this move, so one may be missing or repeated
import_mirrored = { $move } flips nothing; the game seems to be from the mirrored start, with Dark on d4 and e5, so swap a with h, b with g, and so on
import_not-a-move = { $move } is not a move
import_move-or-note = { $move } could be a move or part of a note; start a note with #
import_ambiguous = { $move } is ambiguous: it could carry on the game above or start a new one; put each game on one line, with a blank line between games
