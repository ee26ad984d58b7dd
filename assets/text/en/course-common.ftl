### What the lessons of every game share. `docs/course.md` says how a lesson goes.

## Under the lesson's title: the three parts of a lesson.

course_step_show = Watch: step { $step } of { $steps }
course_step_find = Find it: step { $step } of { $steps }
course_step_play = Play it out: step { $step } of { $steps }

## The strip under the board.

course_watch = Watch the board
course_done = Lesson done!
course_moves-left =
    { $moves ->
        [one] Your turn: { $moves } move left
       *[other] Your turn: { $moves } moves left
    }

## Buttons. `again` shows the owl's moves once more, and `map` leads to the map of the lessons.

course_again = Again
course_map = Map

## The owl, after the closing game. Another of her sentences follows `won` and `lost_first`.

course_won = You did it!
course_lost_first = Not this time. It went wrong at your first move.
course_lost_later = Your first move was just right, but it slipped away later. Have another go!
