### The course in Connect Four. The learner is always Red, and the computer is Yellow.
### A lesson has a `title` of at most 25 characters, a `summary` for the map, the owl's `show` lines, which
### she says while she marks a move and plays it, and `play`, which sets the closing game.
### A "gap" is an empty cell that would give a side four. A "three" is a line that lacks only its gap.

course_four_intro_title = First steps
course_four_intro_summary = Four in a line wins: across, up or on a slant.
course_four_intro_show-1 = You are Red. Pick a column, and your disc falls as far as it can.
course_four_intro_show-2 = Get four of your discs in a line, and you win!
course_four_intro_play = Yellow has three stacked up. Drop a disc on top to stop it, and then look for your own four!

course_four_block_title = Block!
course_four_block_summary = On every turn, look for Yellow's three and stop it.
course_four_block_show-1 = Yellow wants four too. If you are busy with your own plans, this happens.
course_four_block_show-2 = So look for Yellow's threes on every turn, and fill the gap first.
course_four_block_play = Block Yellow whenever you must, and keep an eye out for your own four. You can win this!

course_four_centre_title = The centre
course_four_centre_summary = Discs near the middle are part of the most lines.
course_four_centre_show-1 = A disc at the side can be part of only three lines of four.
course_four_centre_show-2 = A disc in the centre can be part of seven, and higher up of even more. So play near the middle!
course_four_centre_play = Take the cell that is in the most lines, and go on to win.

course_four_above_title = Look above
course_four_above_summary = Never build Yellow a step to its winning gap.
course_four_above_show-1 = Yellow has three, but its gap is too high to reach. A disc just under it is the step that Yellow needs!
course_four_above_show-2 = So look at the cell above yours before you drop a disc. This one is no use to Yellow.
course_four_above_play = Build Yellow no steps, and Yellow will have to build one for you. Play on and win!

course_four_two-ways_title = Two ways to win
course_four_two-ways_summary = Make two winning gaps at once, and only one can be blocked.
course_four_two-ways_show-1 = One three is easy to stop. Yellow just blocks it.
course_four_two-ways_show-2 = But this three has a gap at each end. Yellow can block only one, and you take the other!
course_four_two-ways_play = Make two ways to win with one disc, and then finish the job.

course_four_traps_title = Spot the trap
course_four_traps_summary = Before every move, ask what Yellow could do next.
course_four_traps_show-1 = Yellow has only two in a row, but there is room at both ends. If you look away, it gets two ways to win!
course_four_traps_show-2 = So try each of Yellow's next moves in your head, and spoil the trap before it is set.
course_four_traps_play = Yellow is about to set a trap. Spoil it, and you can win!

course_four_idle_title = Threes that count
course_four_idle_summary = Make gaps that are too high to block, and never play under them.
course_four_idle_show-1 = Making three feels good. But if Yellow can block it at once, it is gone and you have gained nothing.
course_four_idle_show-2 = This three has a gap that is too high to block. It lasts, and Yellow must never play under it.
course_four_idle_show-3 = Do not play under your own gap either, or Yellow can fill it.
course_four_idle_play = Make a gap that lasts, and keep out from under it. Play on and win!

course_four_stack_title = Stack your gaps
course_four_stack_summary = Two gaps, one on top of the other, cannot both be blocked.
course_four_stack_show-1 = This disc makes two gaps, one on top of the other. Yellow's block is your step to the second!
course_four_stack_show-2 = Three across and three on a slant look like a 7. That shape stacks two gaps beside its corner.
course_four_stack_play = Stack two gaps, and then fill that column until you win.

course_four_forcing_title = A chain of threes
course_four_forcing_summary = Yellow has to block each three, so you can plan far ahead.
course_four_forcing_show-1 = When you make three, you know Yellow's next move: the block. Here that helps you make two ways to win!
course_four_forcing_play = Keep Yellow blocking with every disc, until you make four.

course_four_zugzwang_title = No safe move
course_four_zugzwang_summary = Nobody may skip a turn, so take the last safe move.
course_four_zugzwang_show-1 = Nobody may skip a turn. Take the last safe move, and Yellow has to play under your gap!
course_four_zugzwang_play = You have a winning gap. Wait in another column until Yellow runs out of safe moves.

course_four_rows_title = Odd and even rows
course_four_rows_summary = Go first and you want gaps in rows 3 and 5. Go second: rows 2, 4 and 6.
course_four_rows_show-1 = Count rows from the bottom. This gap is in an even row, and as the board fills, those tend to go to Yellow.
course_four_rows_show-2 = You went first, so make a gap in row 3 or 5. Then just play on top of Yellow's discs, and it comes to you!
course_four_rows_play = Make a gap in an odd row. Then answer each of Yellow's discs on top, until you win.

course_four_count_title = Count it out
course_four_count_summary = With a few cells left, play every move in your head.
course_four_count_show-1 = Near the end, do not guess. Fill the cells in your head: me, Yellow, me, Yellow. This way is a draw.
course_four_count_show-2 = Now count the other way. This time the cell that you need falls to you!
course_four_count_play = Ten cells are left. Take your time, count each way to the end, and win!

course_four_farewell = That was my last lesson. Now see if you can beat Classic!
# She marks the answer on the board.
course_four_answer = Try the column with the tick.

## Each kind of task: what she asks, and her nudge after two misses.

course_four_task_four = Make four in a line! It can go up, across or on a slant.
course_four_nudge_four = Find three red discs in one line. The empty cell may be at an end or in between.
course_four_task_block = Yellow is about to make four. Block it!
course_four_nudge_block = Find three yellow discs in one line. Check the slants, and gaps in the middle too.
course_four_task_most-lines = Find the cell that can still be part of the most lines of four.
course_four_nudge_most-lines = Look near the middle, at a cell with few yellow discs around it.
course_four_task_above = Yellow has a gap that it cannot reach yet. Find a move that builds it no step.
course_four_nudge_above = Picture a yellow disc on top of yours. Would it make four?
course_four_task_two-ways = Find the disc that gives you two ways to win at once.
course_four_nudge_two-ways = Look for a three with both ends open, or a cell where two of your pairs cross.
course_four_task_stop-trap = Yellow is one disc away from two ways to win. Spoil the trap!
course_four_nudge_stop-trap = Pretend that it is Yellow's turn. Which disc would make two gaps? Get in its way.
course_four_task_lasting = Make a three whose gap is too high for Yellow to block.
course_four_nudge_lasting = Look for a line that ends over an empty cell. Slants often do.
course_four_task_keep-gap = You have a winning gap up high. Find a move that does not spoil it.
course_four_nudge_keep-gap = Find the cell that would give you four, and keep out of the cell just under it.
course_four_task_stack = Find the disc that leaves you two gaps, one on top of the other.
course_four_nudge_stack = Look for two of your lines that end in the same column.
course_four_task_chain = Start a chain of threes that keeps Yellow blocking until you win.
course_four_nudge_chain = Try each three in your head, and put in Yellow's block. What can you make then?
course_four_task_no-safe-move = Find the move that leaves Yellow no safe move.
course_four_nudge_no-safe-move = Find your gap. Where could Yellow still play without going under it? Get there first.
course_four_task_odd-gap = Make a winning gap in an odd row: the third or the fifth from the bottom.
course_four_nudge_odd-gap = Look along the third and fifth rows for an empty cell in line with two red discs.
course_four_task_count = Only one move wins. Count each one out to the end!
course_four_nudge_count = Find the cells that could give you four. Then take turns in your head: who gets them?

## What she says of the learner's move. $move, $reply and $column are the numbers of columns, and $row
## counts from the bottom.

course_four_right_four = Yes! Column { $move } makes four in a line, and you win.
course_four_wrong_four = Column { $move } does not finish a line of four, but another column does.
course_four_right_block = Blocked! Yellow needed that very cell in column { $move }.
course_four_wrong_block = After column { $move }, Yellow plays column { $reply } and makes four.
course_four_right_above = Safe! A yellow disc on top of yours in column { $move } would not make four.
course_four_wrong_above = Column { $move } builds a step: Yellow lands on top of your disc and makes four.
# $count is 2 or more.
course_four_right_most-lines = Yes! That disc in column { $move } can be part of { $count } lines of four.
course_four_wrong_most-lines =
    { $count ->
        [0] That disc in column { $move } can never be part of a line of four.
        [one] That disc in column { $move } can be part of just one line. Another cell is in more.
       *[other] That disc in column { $move } can be part of { $count } lines. Another cell is in more.
    }
course_four_right_two-ways = Yes! Column { $move } gives you two ways to win, and Yellow can block only one.
course_four_wrong_blocked = Column { $move } makes three, but Yellow simply blocks it in column { $reply }.
course_four_wrong_no-threat = After column { $move } you are not about to make four, so Yellow has nothing to block.
course_four_right_stop-trap = Well spotted! After column { $move }, Yellow cannot make two ways to win.
course_four_wrong_stop-trap = After column { $move }, Yellow plays column { $reply }, and you cannot block both of its gaps.
course_four_right_lasting = Yes! Your gap in column { $column } is too high to block, so Yellow must keep out from under it.
course_four_wrong_no-gap = Column { $move } makes no new three, so it gives you no new winning gap.
course_four_right_keep-gap = Good! Column { $move } leaves your gap out of Yellow's reach.
course_four_wrong_keep-gap = That disc in column { $move } is just under your own gap, so Yellow can fill the gap.
course_four_right_stack = Stacked! You have two gaps in column { $column }, and blocking the lower one lifts you to the upper.
course_four_wrong_stack = Column { $move } makes three, but your gaps are not on top of each other.
# $count is 2 or more.
course_four_right_chain = Yes! After column { $move }, Yellow has to block every time, and you win with { $count } more discs.
course_four_wrong_chain = Column { $move } makes three, but once Yellow blocks in column { $reply }, no quick chain wins.
course_four_right_no-safe-move = Yes! After column { $move }, every move that Yellow has left lets you make four.
course_four_wrong_no-safe-move = After column { $move }, Yellow can safely play column { $reply }.
course_four_right_odd-gap = Yes! Your gap in column { $column } is in row { $row }, and odd rows suit the side that went first.
course_four_wrong_odd-gap = That gap in column { $column } is in row { $row }. Even rows suit Yellow, who went second.
course_four_right_count = Well counted! After column { $move }, you make four whatever Yellow does.
course_four_wrong_count = After column { $move }, Yellow can make four whatever you do.
course_four_wrong_count-draw = After column { $move }, Yellow can stop all your lines, and the game is a draw.
