### Looking back at a game, trying a move again, and "My mistakes".

study_title = Looking back
# $seats says who played, such as "You against Easy".
study_own = Looking back · { $seats }
# $game is one of the two lines above, or the players' names. $opening is the name of an opening.
study_opening = { $game } · { $opening }
study_welcome = Step through the game, or make a move on the board to try your own line.
study_trying = This is your own line, and I will keep it. Go back to the game whenever you like.
study_reviewing = I am going through the game, move by move.
study_progress =
    { $moves ->
        [one] Reviewed { $done } of { $moves } move
       *[other] Reviewed { $done } of { $moves } moves
    }
# $first and $second are the sides, and $a and $b their marks.
study_accuracy = Accuracy: { $first } { $a }%, { $second } { $b }%
study_start = The start of the game
study_move = Move { $number }: { $side } plays { $move }
# $move is the line above, and $grade a word such as "Blunder".
study_graded = { $move } · { $grade }
# In an exported game: a grade, then the owl's sentence.
study_comment = { $grade }. { $remark }

## The list of moves

study_moves = Moves
# For a screen reader.
study_tried-move = Your own line, move { $number }: { $side } plays { $move }
study_forget-line = Forget this line
# The rows of a table that counts each side's moves. There is room for about 16 letters.
study_all_best = Best moves
study_all_good = Good moves
study_all_inaccuracy = Inaccuracies
study_all_mistake = Mistakes
study_all_blunder = Blunders
# That table, for a screen reader.
study_errors = { $side }: inaccuracies { $slips }, mistakes { $mistakes }, blunders { $blunders }

## A second try, from a review

retry_title = Try again
retry_task = { $side } played { $move } here. Can you find something better?
retry_holds = Yes! That move holds up. You can play on from here.
retry_ends_win = Yes! That move wins the game.
retry_ends_draw = Yes! That move saves the draw.
retry_ends_loss = That was the best that could be done.
retry_same = That is the very move that was played.
retry_fails = That move does not quite hold.

## My mistakes

revise_title = My mistakes
revise_place = { $game } · { $number } of { $count }
revise_task = In one of your games you played { $move } here, as { $side }. Can you find something better?
revise_holds = Yes! That move is better than the one you played.
revise_same = That is the move you played last time.
revise_fails = Not that one. Have another look.
revise_skip = Skip
revise_next = Next
revise_finish = Finish
revise_none-due = No mistakes are waiting today. Play a game, and I will look for some.
revise_done_all =
    { $count ->
        [one] Yes, and at the first try! You have learnt from that game.
       *[other] Yes! You put all { $count } right at the first try. You are learning from your games.
    }
revise_done_some = Yes! You put { $solved } of { $count } right at the first try. We will practise the rest another day.
revise_done_none = You got there! That was not easy, so we will practise again tomorrow.
