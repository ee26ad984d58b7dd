### The window's own words.

# The game's name.
app_title = Owl's Parlour
app_motto = Three games, and an owl who tells you why.

menu_flip = Turn the board to your colour
menu_four = Drop four discs in a line
menu_isolate = Strand the other penguin
menu_continue = Continue { $title }
menu_record = Won { $wins } · Lost { $losses } · Drawn { $draws }

page_help = Help
page_help-for = About { $title }
page_lessons = Course
page_log = What the owl said
page_past-games = Your past games
page_collection =
    { $count ->
        [one] { $count } game
       *[other] { $count } games
    }
page_players = Who is playing?
page_records = Records
page_settings = Settings

# For a screen reader: what a control is, and then more about it.
label_described = { $name }. { $detail }

button_another = Another one
button_back = Go back
button_back-to-game = Back to the game
button_back-to-review = To the review
button_change-game = Level and side
button_close = Close
button_continue = Continue
button_copy-link = Copy as link
button_copy-text = Copy as text
button_dismiss = Put away this notice: { $notice }
button_done = Done
button_easier = Easier
button_first = Start
button_harder = Harder
button_hint = Hint
button_home = All games
button_last = End
button_last-game = Last game
button_last-move = Last move
button_log = Owl said
button_new-game = New game
# $seats is an opponent: a level, `seats_rung` or `seats_two-players`. So it is below.
button_new-game-with = New game: { $seats }
button_next = Next
button_next-lesson = Next lesson
button_past-games = History
button_open-file = Open a file
button_paste-game = Paste a game
button_pause = Menu
button_play = Play
button_play-again = Play again
button_play-on = Play on
button_previous = Back
button_put-back = Put back
button_quit = Quit
button_redo = Redo
button_resume = Back to the board
button_reveal = Tell me
button_review = Review
button_save-pgn = Save as PGN
button_send-move = Send my move
button_show-me = Show me
button_skip = Skip and play
button_step-through = Look back
button_stop = Stop
button_try-again = Try again
button_turning-point = Turning point
button_undo = Undo
button_values = Values
button_why-not = Why not?

setup_first-lesson = New here? Learn it in one minute
setup_opponent = Play against
setup_side = You go
# Under `setup_side`. $side is a side, such as Dark.
setup_first = First, as { $side }
setup_second = Second, as { $side }
setup_hints = Hints from the owl
setup_random-opening = Start from a random, even opening
setup_more = More choices
setup_more-second = More: you go second
setup_learn = Get better

level_easy = Easy
level_medium = Medium
level_normal = Normal
level_classic = Classic
level_hard = Hard
level_perfect = Perfect
level_adaptive = Match me
about_adaptive = The ladder · { $name }: { $habit }
about_flip_easy = Grabs discs and never looks ahead.
about_flip_medium = Looks three moves ahead.
about_flip_hard = Plays the very moves that the owl would.
about_four_easy = Spots a four, but not much else.
about_four_classic = Looks five moves ahead.
about_four_perfect = Never makes a mistake.
about_isolate_easy = Has no plan. A win earns 10 points.
about_isolate_normal = Thinks about your answer. A win earns 20 points.
about_isolate_hard = Plans several turns ahead. A win earns 30 points.

seats_two-players = Two players
seats_practice = { $seats } · practice, not counted
seats_rung = { $name }, rung { $rung } of { $rungs }
seats_best-visit =
    { $wins ->
        [one] { $seats } · Best: { $wins } win in one visit
       *[other] { $seats } · Best: { $wins } wins in one visit
    }
seats_guest = Guest
seats_you = You
seats_computer = Computer
standing_exits =
    { $exits ->
        [one] { $exits } exit
       *[other] { $exits } exits
    }
standing_wins =
    { $wins ->
        [one] { $wins } win
       *[other] { $wins } wins
    }

status_thinking = The computer is thinking…
status_named-thinking = { $name } is thinking…
status_you_flip = Your turn: place a disc
status_you_four = Your turn: drop a disc
status_you_isolate = Your turn: take a step
status_you_isolate_half = Your turn: now sink a tile
# $name is a player's name, or the name of a side.
status_named_flip = { $name }: place a disc
status_named_four = { $name }: drop a disc
status_named_isolate = { $name }: take a step
status_named_isolate_half = { $name }: now sink a tile
status_checking = The owl is thinking…
status_ending = That was the last move…
status_wrong = Not quite
status_stalled = The owl needs another try
status_passed = Well done!
result_win = You win
result_loss = The computer wins
result_draw = It is a draw
result_side = { $side } wins
# $name is a player's or a character's name.
result_named = { $name } wins
# $result is one of the lines above, and $a and $b count discs.
result_score = { $result }, { $a }–{ $b }
result_practice = { $result } (practice)
result_helped = { $result } (with help)

table_plays = { $side } plays { $move }
table_undone = Move taken back.
table_redone = Move played again.
# A $cause, here and below, is a whole clause with no capital: see the errors in `common.ftl`.
table_stalled = I lost my train of thought: { $cause }
pass_you = You must pass, so the computer plays again.
pass_computer = The computer must pass, so you play again.
pass_side = { $side } must pass, so { $other } plays again.
owl_thinking = Hmm, let me think…

why-not_invitation = Which move are you wondering about? Pick it on the board. It will not be played.
why-not_pointing = Just asking: pick any move
why-not_half = Just asking: now sink a tile
why-not_looking-back = The board before that move
show-me_start = Imagine: it starts here
show-me_move = Imagine, { $number } of { $moves }: { $side }, { $move }
show-me_move-and-pass = Imagine, { $number } of { $moves }: { $side }, { $move }. { $other } must pass

plain_flip_refusal_taken = { $place } already has a disc.
plain_flip_refusal_flips-nothing = { $place } would flip nothing. Try a dot.
plain_four_refusal_full = Column { $place } is full.
plain_isolate_refusal_still = Your penguin must take a step.
plain_isolate_refusal_far = { $place } is too far for one step.
plain_isolate_refusal_sunk = { $place } has already sunk.
plain_isolate_refusal_occupied = A penguin is standing on { $place }.

# For a screen reader. $place is a square or a column, and $what is a side or one of the words below.
place_square = { $place }, { $what }
place_column = Column { $place }, { $what }
place_empty = empty
place_playable = empty, can be played
place_ice = ice
place_exit = ice, one step away
place_water = water

greeting_flip = Trap a line of discs between two of yours, and they all flip. Ask me for a hint any time!
greeting_four = Line up four across, up or slanting. Ask me for a hint any time!
greeting_isolate = Step, then sink a tile. A penguin with nowhere to step loses. Ask me for a hint any time!
greeting_go-on = Take your time. Ask me if you would like a hint.
greeting_practice = This game did not start from the beginning, so it is practice and goes in no record.
greeting_two = Good luck to you both! I will cheer for every clever move.
greeting_head-start = { $name } has a head start. Good luck to you both!
greeting_opening = I have played the first few moves for you. Neither side is ahead, so off you go!
greeting_quiet = I will watch quietly. Enjoy the game!
closing_win = Well played!
    .v2 = Hoo-ray!
closing_points = That earns { $points } points!
    .v2 = Hoo-ray! Have { $points } points.
closing_loss = Not this time. Another go?
closing_draw = A draw!
closing_side = Well played, both of you!

marks_title = The owl's marks
marks_move = The move that she likes
marks_sink = The tile to sink
marks_avoid = A worse move
marks_goal = A prize for you
marks_danger = A prize for the other side
marks_reply = A move that the other side could make
marks_mine = Your part of the board
marks_theirs = The other side's part

log_none = I have not said anything about this game yet.
log_start = At the start
log_after = After move { $number }

puzzle_daily = Daily puzzle
puzzle_with-streak =
    { $days ->
        [one] Daily puzzle: { $days } day
       *[other] Daily puzzle: { $days } days
    }
puzzle_extra = Extra puzzle { $number }
puzzle_loading = Let me find you a good one…
puzzle_task = You are { $side }, and you can win from here, but most moves will not do it. Can you find the way?
puzzle_holds = Yes! Now play it out.
    .v2 = That is the way! Keep going.
puzzle_fails = That lets the win slip.
    .v2 = After that there is no sure win.
puzzle_go-on = You can still win. Can you find the next move?
puzzle_lost = The win got away this time. Shall we try again?
puzzle_difficulty = Difficulty { $level } of { $levels }
puzzle_solved = Solved! Your puzzle rating is { $rating }.
puzzle_daily-solved = Solved! There is a new daily puzzle tomorrow.
puzzle_theme = The idea: { $theme }

lesson_to-do = { $number }. { $title }
lesson_done = { $number }. { $title } (done)

settings_sound = Sound
settings_volume = Volume
settings_music = Music
settings_text-size = Text size
settings_contrast = High contrast
settings_motion = Reduced motion
settings_hint-at-once = A hint names the move at once
settings_read-aloud = The owl reads aloud
settings_voice-test = Hello! I will read my lines to you.
settings_progress = Your games and records
settings_back-up = Back up
settings_restore = Restore
settings_muted = The sound is off. M turns it on again.
settings_unmuted = The sound is on.
settings_pace = The computer's pace
settings_full-screen = Full screen
settings_percent = { $value }%
# For a screen reader: the button that lowers a setting, such as Volume, from its $value now.
settings_less = { $setting } down from { $value }
settings_more = { $setting } up from { $value }
pace_slow = Slow
pace_normal = Normal
pace_quick = Quick

records_streak = Streak { $streak } · Best streak { $best }
records_streak-and-help = { $help } with help · Streak { $streak } · Best streak { $best }
records_best-visit =
    { $wins ->
        [one] Best: { $wins } win in one visit.
       *[other] Best: { $wins } wins in one visit.
    }
records_leaderboard = Leaderboard
records_rank = { $rank }. { $name }
records_points = { $points } points
records_wins =
    { $wins ->
        [one] { $wins } win
       *[other] { $wins } wins
    }
records_how-points = A win at Isolate earns 10 points on Easy, 20 on Normal and 30 on Hard.

# The keys on the screen, in lower case, each once. A space starts a new block: put this language's
# own letters first. The keys ゛ and ゜ change the kana before them.
keyboard_letters = abcdefghijklmnopqrstuvwxyz-' áàâäãåæçéèêëíìîïñóòôöõøœßúùûüý
keyboard_space = Space
keyboard_erase = Erase

games_none = Your games will be kept here, to step through and review.
games_unfinished = Not finished
games_heading = { $title }: { $result }
games_past =
    { $moves ->
        [one] { $date } · { $seats } · { $moves } move
       *[other] { $date } · { $seats } · { $moves } moves
    }
games_numbered = Game { $number }
games_players = { $first } against { $second }
games_nobody = Unknown
games_moves =
    { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }
games_search = Search
# The _ is the cursor.
games_searching = Find: { $words }_
# $words were searched for, and $found counts games.
games_found = { $words }: { $found } found
games_none-found = No player, event or date has all of those words.
games_left-out = { $count } left out
games_more-left-out = And { $count } more.
# Page 2 of 5.
games_leaf = { $leaf } of { $leaves }
games_back = Previous page
games_on = Next page
games_far-back = Many pages back
games_far-on = Many pages on

share_copied-text = I copied the game as text.
share_copied-link = I copied a link to this game.
share_copied-move = I copied a link. Send it to your friend, who makes the next move.
share_computer = Computer ({ $level })
share_saved = I saved it as { $path }
share_not-saved = I could not save the file: { $cause }
share_reading = I am reading that…
share_closed = those games are no longer open. Please open them again.
share_nothing = There is nothing to paste. Copy a game's moves or its link first.
share_no-clipboard = I cannot use the clipboard: { $cause }
share_unreadable = I could not read that: { $cause }

launch_refused = That link does not open a game: { $cause }
launch_continued = Here is the game that you had not finished. New game, in the menu, starts one with: { $seats }.
# These three are the $cause of `launch_refused`. "first" and "second" are typed as they are.
launch_no-game = it needs a game to go with its level, moves, seed or side
launch_seed = the seed "{ $seed }" is not a whole number from 0 to 18446744073709551615
launch_side = there is no side called "{ $side }"; the sides are first, second

date_today = Today
date_yesterday = Yesterday
# $day and $year are numbers, and $month is from `date_months`, in the form that a date needs.
date_this-year = { $day } { $month }
date_other-year = { $day } { $month } { $year }
date_months = January
    .p2 = February
    .p3 = March
    .p4 = April
    .p5 = May
    .p6 = June
    .p7 = July
    .p8 = August
    .p9 = September
    .p10 = October
    .p11 = November
    .p12 = December

trouble_cannot-start = Owl's Parlour cannot start: { $cause }
# This, the next and `trouble_no-keyboard-library` are the $cause of `trouble_cannot-start`.
trouble_no-display = there is no display to open a window on. Run it from a desktop, or check DISPLAY or WAYLAND_DISPLAY.
trouble_no-adapter = there is no graphics adapter that it can use. Install a Vulkan driver (on Debian or Ubuntu: mesa-vulkan-drivers).
trouble_lost-adapter = Owl's Parlour has lost its graphics adapter, and must close. Your game is saved: start it again to carry on.
# For Japanese, name speech-dispatcher and open-jtalk in place of espeak-ng.
trouble_no-voice = This computer has no voice that I can use, so I cannot read aloud. On Linux, install espeak-ng.
trouble_no-keyboard-library = the library libxkbcommon-x11 is missing (on Debian or Ubuntu: libxkbcommon-x11-0).

## A prompt is a key or button, then what it does, unless a button on the screen says that.

prompt_keyboard_move = Arrows
    .p2 = Move
prompt_keyboard_choose = Enter
    .p2 = Go
# A letter names a key, which is the same in every language.
prompt_keyboard_hint = ?
prompt_keyboard_why-not = W
prompt_keyboard_show-me = S
prompt_keyboard_undo = U
prompt_keyboard_redo = R
prompt_keyboard_pause = P
    .p2 = Menu
prompt_gamepad_move = D-pad
    .p2 = Move
prompt_gamepad_choose = A
    .p2 = Go
prompt_gamepad_hint = Y
prompt_gamepad_why-not = X
prompt_gamepad_show-me = RT
prompt_gamepad_undo = LB
prompt_gamepad_redo = RB
prompt_gamepad_pause = Start
    .p2 = Menu
prompt_mouse_menu = Click a game to begin
prompt_mouse_table = Point to see a move, and click to play it
prompt_mouse_aside = Nothing that you click now is played
prompt_touch_aside = Nothing that you tap now is played
prompt_mouse_over = Click a button to go on
prompt_touch_over = Tap a button to go on
prompt_touch_menu = Tap a game to begin
prompt_touch_table = Tap the board to play

controls_help = Controls
    .p2 = Mouse or touch: click or tap where you want to play.
    .p3 = Keyboard: the arrows move the cursor, and so does typing a square or a column. Enter or Space plays. ? or F1 asks for a hint, W asks why not, and S shows what the owl means. U undoes and R redoes. N starts a new game, P opens the menu, M mutes, Esc goes back and F11 fills the screen.
    .p4 = Gamepad: the d-pad or stick moves, A plays and B goes back. Y asks for a hint, X asks why not, and the right trigger shows what the owl means. The shoulders undo and redo, and Start opens the menu.
