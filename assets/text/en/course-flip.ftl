### The course in Flip Discs. The learner is always Dark, and the computer is Light.
### A lesson has a `title` of at most 25 characters, a `summary` for the map, the owl's `show` lines, which
### she says while she marks a move and plays it, and `play`, which sets the closing game.

course_flip_intro_title = First steps
course_flip_intro_summary = Trap discs between two of yours, and they flip.
course_flip_intro_show-1 = You are Dark. Trap a light disc in a line between two of yours, and it flips to your colour.
course_flip_intro_play = Whoever has more discs at the end wins. This game is nearly over, so flip as many as you can!

course_flip_corners_title = Corners
course_flip_corners_summary = A disc in a corner never flips, so take it.
course_flip_corners_show-1 = A disc in the middle is only borrowed. Light can flip it straight back.
course_flip_corners_show-2 = But nobody can get behind a corner. A disc there is yours to the end of the game.
course_flip_corners_play = Now finish this game and win. A corner is worth more than a big flip!

course_flip_diagonal_title = The risky diagonal
course_flip_diagonal_summary = Keep off the square that touches an empty corner at a slant.
course_flip_diagonal_show-1 = This square touches an empty corner at a slant. Watch Light use it as a stepping stone!
course_flip_diagonal_show-2 = So play somewhere else while that corner is empty. Now Light has nothing to jump over.
course_flip_diagonal_play = Finish this game and win. Mind the stepping stone by the empty corner!

course_flip_look_title = Look before you move
course_flip_look_summary = Before every move, ask what Light could do next.
course_flip_look_show-1 = This move looks fine. But what can Light do next? Oh dear: the corner!
course_flip_look_show-2 = So picture your move first, then look at each corner. After this one, Light can reach none.
course_flip_look_play = Finish this game and win. Before each move, check whether it gives Light a corner.

course_flip_edges_title = Safe discs
course_flip_edges_summary = Grow along the edge from your corner, and those discs never flip.
course_flip_edges_show-1 = Edge discs that join your corner can never flip either. Grow that row, and they are all safe.
course_flip_edges_play = Finish this game and win. Start with the discs that you can keep for good.

course_flip_quiet_title = Quiet moves
course_flip_quiet_summary = Flip discs on the inside, not on the outside.
course_flip_quiet_show-1 = This move is loud. It flips on the outside, next to empty squares where Light may get new moves.
course_flip_quiet_show-2 = This move is quiet. It flips a disc that is tucked inside, so it opens up very little.
course_flip_quiet_play = Keep making quiet moves, and Light will have to give way. Win a corner within three moves!

course_flip_replies_title = Leave few replies
course_flip_replies_summary = A side with few moves soon has to play a bad one.
course_flip_replies_show-1 = Early on, moves matter more than discs. After this one, Light has lots to choose from.
course_flip_replies_show-2 = After this one, Light has only two. A side with few moves soon has to play a bad one.
course_flip_replies_show-3 = A spare move gives Light no new move at all. It is like saying: "No, you go first!"
course_flip_replies_play = Leave Light as few moves as you can each time. Win a corner within three moves!

course_flip_pass_title = Two turns in a row
course_flip_pass_summary = Leave Light no move, and you go again.
course_flip_pass_show-1 = A side with nothing to flip has to pass. After this move Light is stuck, so you go again!
course_flip_pass_play = Finish this game and win. Can you make Light miss a turn?

course_flip_wedge_title = Wedges
course_flip_wedge_summary = Slip in between two edge discs, and the corner is next.
course_flip_wedge_show-1 = A disc between two light ones on an edge is a wedge. Light cannot flip it, and it wins you a corner.
course_flip_wedge_show-2 = Five in a row on an edge are weak. Let Light have the corner by the gap, wedge in, and take the other!
course_flip_wedge_play = Finish this game and win. Look along the edges for a wedge.

course_flip_win-corner_title = Win a corner
course_flip_win-corner_summary = Aim at a corner in a way that Light cannot stop.
course_flip_win-corner_show-1 = Light has the whole diagonal to a corner. Cut it with one disc of yours, and you can jump right in!
course_flip_win-corner_show-2 = Think three moves on: yours, Light's best, yours again. Aim for corners, more moves and few outside discs.
course_flip_win-corner_play = Finish this game and win. Start with a move that makes sure of a corner.

course_flip_areas_title = The last move
course_flip_areas_summary = Near the end, play where an odd number of gaps is left.
course_flip_areas_show-1 = Near the end, the gaps form little areas. Start in an area of two, and Light gets the last flip there.
course_flip_areas_show-2 = In an area of one or three, taking turns gives the last flip to you.
course_flip_areas_play = Finish this game and win. Count the gaps in each area, and pick an odd one.

course_flip_count_title = Count it out
course_flip_count_summary = With up to eight gaps left, play every move in your head and count.
course_flip_count_show-1 = At the very end, do not guess. Count what you flip, and then what Light flips back. This way loses.
course_flip_count_show-2 = Now count the other way. You flip fewer at first, but you keep more. This way wins!
course_flip_count_play = Six gaps are left. Take your time, count each way to the end, and win!

course_flip_farewell = That was my last lesson. Now see if you can beat Medium!
# She marks the answer on the board.
course_flip_answer = Try the square with the tick.

## Each kind of task: what she asks, and her nudge after two misses.

course_flip_task_any = Now you! Put a disc on any square with a dot.
course_flip_nudge_any = Find a line with your disc, then a light one, then an empty square.
course_flip_task_most-flips = A whole line flips at once, and so can several lines. Which move flips the most?
course_flip_nudge_most-flips = From each dot, look across, up, down and on a slant, and count the light discs.
course_flip_task_corner = Find the move that can never be flipped.
course_flip_nudge_corner = Look at all four corners. Can you reach one?
course_flip_task_no-diagonal = Find a move that gives Light no stepping stone to a corner.
course_flip_nudge_no-diagonal = Find each empty corner, and keep off the square that touches it at a slant.
course_flip_task_no-corner = Look before you move. Find a move after which Light cannot take a corner.
course_flip_nudge_no-corner = Picture the flips. Does a dark line then run from an empty corner to a light disc?
course_flip_task_safe-edge = Find the move that joins more discs to your corner.
course_flip_nudge_safe-edge = Start at your corner, and follow each of its two edges.
course_flip_task_quiet = Find the quietest move: its flipped discs touch the fewest empty squares.
course_flip_nudge_quiet = Find the light disc that is most tucked in. Which move flips just that one?
course_flip_task_few-replies = Find the move that leaves Light the fewest replies.
course_flip_nudge_few-replies = Light needs dark discs on the outside to jump over. Which move adds the fewest?
course_flip_task_spare = Find a spare move: one that gives Light no new move.
course_flip_nudge_spare = Look near the edge, for a flip that Light cannot jump over.
course_flip_task_pass = Find the move that makes Light miss a turn.
course_flip_nudge_pass = Picture each move, then try every gap for Light. Is there anything to flip?
course_flip_task_wedge = Find the wedge that wins you a corner.
course_flip_nudge_wedge = Look along each edge for one gap with a light disc on both sides.
course_flip_task_win-corner = Find the move that wins a corner next turn, whatever Light does.
course_flip_nudge_win-corner = Find a light disc that touches an empty corner. You need a dark one in line behind it.
course_flip_task_odd-area = Play in an area where the last flip will be yours.
course_flip_nudge_odd-area = Gaps that touch make one area, even at a slant. Look for an area of one or three.
course_flip_task_count = Only one move wins. Count each one out to the end!
course_flip_nudge_count = Add what you flip, and take away what Light flips back. The biggest flip may not win.

## What she says of the learner's move. $move, $reply and $corner are squares, such as c4.

course_flip_right_any = Yes! With { $move } you trapped a light disc, and now it is yours. Every move has to flip something.
# $count is 2 or more.
course_flip_right_most-flips = Yes, { $move } flips { $count } discs at once, and no move flips more!
course_flip_wrong_most-flips =
    { $count ->
        [one] The move { $move } flips only one disc. Another move flips more.
       *[other] The move { $move } flips { $count } discs. Another move flips even more.
    }
course_flip_right_corner = Yes! No line can close around { $move }, so that disc is yours for good.
course_flip_wrong_corner = The square { $move } is no corner, and there is a corner that you can take right now.
course_flip_wrong_flipped-back = Light can play { $reply } and flip your new disc on { $move } straight back.
course_flip_wrong_gives-corner = After { $move }, Light takes the corner { $corner }.
course_flip_right_no-diagonal = Wise! The square { $move } is not at a slant from an empty corner, so it is no stepping stone.
course_flip_wrong_no-diagonal = The square { $move } touches the empty corner { $corner } at a slant, and now Light can win that corner.
course_flip_right_no-corner = Well looked! After { $move }, none of Light's moves is a corner.
# $count is 2 or more.
course_flip_right_safe-edge = Yes! With { $move }, { $count } discs are joined to a corner, and none of them can ever flip.
course_flip_wrong_safe-edge = The disc on { $move } is not joined to your corner along an edge.
course_flip_right_quiet =
    { $count ->
        [0] So quiet! What { $move } flips touches no empty square at all.
        [one] So quiet! What { $move } flips touches just one empty square.
       *[other] So quiet! What { $move } flips touches just { $count } empty squares.
    }
course_flip_wrong_quiet =
    { $count ->
        [one] What { $move } flips touches one empty square. Another move is even quieter.
       *[other] What { $move } flips touches { $count } empty squares. Another move is quieter.
    }
course_flip_right_few-replies =
    { $count ->
        [one] Yes! After { $move }, Light has just one move left.
       *[other] Yes! After { $move }, Light has just { $count } moves to choose from.
    }
# $count is 2 or more.
course_flip_wrong_few-replies = After { $move }, Light has { $count } moves to choose from. You can leave fewer.
course_flip_right_spare = Yes! After { $move }, Light has to move and has nothing new to choose from.
course_flip_wrong_spare = After { $move }, Light can play { $reply }, which it could not play before.
course_flip_right_pass = Yes! After { $move }, Light has nothing to flip, so it is your turn again.
course_flip_wrong_pass = After { $move }, Light can still play { $reply }.
course_flip_right_wedge = A wedge! Light cannot flip { $move }, and you can take a corner next, whatever Light does.
course_flip_wrong_wedge = The square { $move } is not between two light discs on an edge, so it is no wedge.
course_flip_right_win-corner = Yes! After { $move }, every move of Light's leaves you a corner to take.
course_flip_wrong_win-corner = After { $move }, Light plays { $reply }, and you cannot reach a corner.
course_flip_right_odd-area =
    { $count ->
        [one] Yes! The gap { $move } was all alone, so Light cannot answer you there.
       *[other] Yes! The area of { $move } had { $count } gaps: you, then Light, and you last.
    }
# $count is even.
course_flip_wrong_odd-area = The area of { $move } had { $count } gaps, so Light can have the last flip there.
# $mine and $theirs count the discs at the end.
course_flip_right_count = Well counted! After { $move }, if you both play your best, you win by { $mine } to { $theirs }.
course_flip_wrong_count = After { $move }, if you both play your best, you end with { $mine } and Light with { $theirs }.
