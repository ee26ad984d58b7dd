### The owl as a coach. A review names the sides, since either may be a person.

grade_best = Best
grade_good = Good
grade_inaccuracy = Inaccuracy
grade_mistake = Mistake
grade_blunder = Blunder

date_shape = "{ $date }" is not a date written as YYYY-MM-DD
date_no-such-day = the calendar has no day { $date }

error_theme = { $game } has no puzzle theme called "{ $name }"; its themes are { $known }
error_difficulty = a puzzle's difficulty is from 1 to 5, not { $difficulty }
error_no-puzzle = I could not find a puzzle like that; try another one

review_no-move = the game has no move to review at ply { $ply }

## When a review is done. A move's number counts both sides' moves.

summary_points =
    { $count ->
        [one] I found { $count } turning point. Shall we look at what could have gone better?
       *[other] I found { $count } turning points. Shall we look at what could have gone better?
    }
summary_careful = I found no real slips to show you. That was careful play!
summary_hastened = { $loser } had a hard game, but could have held out longer, most of all at move { $number }.
summary_small-slips = { $loser } made no big slip, but small ones add up. Have a look at move { $number }.
summary_outplayed = { $loser } found my move every time, so step through the game and see how { $winner } did it.

## What decides a puzzle.

theme_lookahead = Look ahead
flip_theme_corner = Take the corner
flip_theme_wins-corner = Win a corner
flip_theme_wedge = The wedge
flip_theme_safe-edge = Build along an edge
flip_theme_safe-discs = Discs that stay
flip_theme_few-replies = Leave few moves
flip_theme_no-safe-reply = No safe move
four_theme_double-threat = Two ways to win
four_theme_stacked-threats = Stacked gaps
four_theme_seven = The 7 shape
four_theme_forcing-sequence = Keep them blocking
four_theme_forces-win = Too many lines
four_theme_odd-threat = A gap on an odd row
four_theme_even-threat = A gap on an even row
four_theme_zugzwang = The waiting game
four_theme_follow-up = Play on top
isolate_theme_forces-trap = The trap
isolate_theme_last-exit = The last exit
isolate_theme_guards-bridge = Guard the bridge
isolate_theme_cuts-bridge = Sink the bridge
isolate_theme_room-and-exit = Both halves count
isolate_theme_short-walk = The short walk

## A move's value, short enough for a cell, and the line that says what such values count.

caption_win = Win
caption_draw = Draw
caption_loss = Loss
caption_ahead =
    { $amount }
    ahead
caption_behind =
    { $amount }
    behind
caption_level = Level
flip_caption_win =
    Win
    by { $margin }
flip_caption_loss =
    Loss
    by { $margin }
four_caption_win =
    Win
    in { $moves }
four_caption_loss =
    Loss
    in { $moves }
flip_caption_key = How each move ends for { $side }, in discs. Win, Draw and Loss are sure, and the rest are my guesses.
four_caption_key = How each move ends for { $side } with best play, and in how many turns if I could count them.
isolate_caption_key = How each turn ends for { $side }. Win and Loss are sure, and a number is my guess, in tiles.

## What follows a remark when the owl had another move in mind.

review_prefers = My pick was { $better }.

## Remarks on moves that held.

review_only-move = { $side } had no choice but { $move }.
    .v2 = Only { $move } was open to { $side }.
review_ends_win = { $side } won the game with { $move }.
review_ends_draw = { $side } played { $move }, and the game ended level.
review_ends_loss = { $side } played { $move } to finish, and the game went to { $other }.
review_keeps_win = After { $move }, { $side } could win whatever { $other } tried.
    .v2 = With { $move }, { $side } was on a winning path.
    .v3 = { $side } had a sure way to win after { $move }.
review_keeps_draw = After { $move }, { $side } could make sure of a draw.
    .v2 = { $side } played { $move }, and if both play their best it is a draw.
review_keeps_loss = { $side } fought on with { $move }, but { $other } had a way to win.
    .v2 = { $side } tried { $move }, in a game that { $other } could already win.
    .v3 = Perfect play would beat { $side } here, with or without { $move }.
review_keeps_unproven = { $side } chose { $move }, which still looks good a few moves on.
    .v2 = Looking ahead, I see little wrong with { $move } for { $side }.
    .v3 = { $side } made a sensible choice with { $move }.
