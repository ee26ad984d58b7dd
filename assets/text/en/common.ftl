### Names, refusals and the owl's lines that all games share.

flip_title = Flip Discs
four_title = Connect Four
isolate_title = Isolate

# The sides are the $side, $other, $winner and $loser of other messages, and can have forms.
flip_first = Dark
flip_second = Light
four_first = Red
four_second = Yellow
isolate_first = Blue Hat
isolate_second = Crest

## Why a move cannot be played. $move is `error_move` or `import_at-move`: "move 7, c9,". A language
## may well write "{ $move }: it is too late" here, and "move 7 (c9)" there.

refusal_game-over = { $move } comes after the end of the game
refusal_other-game = { $move } belongs to another game
# Names a move of a game that was typed in. It is the $move of a refusal.
error_move = move { $number }, { $move },
# The $move of a refusal, where the move has no number.
error_that-move = that move

## Errors. Each is a whole clause with no capital or full stop, because it may follow a colon. $known
## lists names that are typed as they are.

error_game-over = the game is over, so there is no move to make
error_not-over = the game is not over, so nothing has decided it yet
error_no-last-move = the game has no moves, so there is none to ask about
error_game = there is no game called "{ $name }"; the games are { $known }
error_level = { $game } has no level called "{ $name }"; its levels are { $known }
error_stopped = the search was stopped

## The owl. A `hint` speaks to the player, and a `comment` speaks of the computer.

owl_only-move_hint = You have just one move here, and it is { $move }.
    .v2 = No choice this time: your only move is { $move }.
    .v3 = Only { $move } is open to you, so that is the one.
owl_only-move_comment = The computer had just one move, and it was { $move }.
    .v2 = The computer had no choice but { $move }.
    .v3 = Only { $move } was open to the computer.
owl_solved-win_hint = I checked every answer: after { $move } you can win, whatever they try.
    .v2 = Play { $move } and keep playing well, and nothing can stop you winning.
    .v3 = I have looked right to the end, and { $move } keeps you on a winning path.
owl_solved-win_comment = After { $move } the computer has a sure way to win, unless it slips.
    .v2 = The computer chose { $move }, and with careful play it wins from here.
    .v3 = With { $move } the computer is on a winning path, so make it work hard!
owl_solved-draw_hint = I checked every answer: { $move } gets you a draw if you both play your best.
    .v2 = After { $move } you can make sure of a draw, whatever they try.
    .v3 = I have looked right to the end, and with best play { $move } gives you a draw.
owl_solved-draw_comment = After the computer's { $move } it is a draw, if you both play your best.
    .v2 = The computer chose { $move }, and careful play from here ends in a draw.
    .v3 = With { $move } the computer can make sure of a draw, and so can you.
owl_solved-loss_hint = They can win if they never slip, but { $move } is your best try.
    .v2 = Perfect play would beat you from here, so try { $move } and keep your chin up.
    .v3 = They have a way to win, but do not give up: { $move } is your best try.
owl_solved-loss_comment = The computer tried { $move }, but you have a sure way to win if you can find it.
    .v2 = Even after the computer's { $move }, careful play wins this for you.
    .v3 = The computer fights on with { $move }, but your best play beats it.
owl_lookahead_hint = I looked ahead, and { $move } works out best for you of the moves I tried.
    .v2 = There is no simple trick here, but looking ahead I like { $move } for you.
    .v3 = When I think a few moves on, { $move } looks like your best choice.
owl_lookahead_comment = The computer looked ahead and liked { $move } best.
    .v2 = The computer thought about what comes next and picked { $move }.
    .v3 = The computer thought about its moves and chose { $move }.
owl_casual_comment = The computer picked { $move } without much thought.
    .v2 = The computer played { $move } just for fun.
    .v3 = The computer had no plan when it chose { $move }.
owl_all-equal_hint = All your moves are about as good as each other here, so { $move } will do.
    .v2 = You cannot go far wrong this turn: { $move } is fine, and so are the rest.
owl_all-equal_lost = No move does much better than another in this hard spot, so try { $move }.

## The first step of a hint, where the game has no nudge of its own for the idea.

owl_only-move_nudge = You have just one move here. Can you find it?
owl_all-equal_nudge = Your moves are all about the same this turn, so pick one that you like.
owl_solved-win_nudge = You can win from here. Try each move in your head, and look for their answer.
owl_solved-draw_nudge = You can still get a draw. Try each move in your head, and look for their answer.
owl_solved-loss_nudge = This is a hard spot. Look for the move that gives { $other } the most work.
owl_lookahead_nudge = Before you choose, ask what { $other } would do next after each of your moves.

## "Why not here?", of a move that holds. It may or may not have been played yet.

owl_as-good_wins-now = Yes, { $move } wins the game!
owl_as-good_same = Yes, { $move } is my choice too!
owl_as-good_level = Nothing is wrong with { $move }: it is about as good as my choice.
    .v2 = Yes, { $move } is a good move too.
owl_as-good_win = Yes, { $move } is good too: with careful play it wins.
owl_as-good_slower = You can still win after { $move }, though { $better } makes it easier.
owl_as-good_lost = { $other } can win whatever you play, and { $move } is as good a try as any.
owl_as-good_lost-sooner = { $other } can win whatever you play, but { $better } puts up more of a fight.

## A worse move whose harm has no name. A `warning` speaks to the player, a `review` names the
## sides, and a `fault` keeps the better move back.

owl_harm_solved-loss_warning = After { $move }, { $other } has a sure way to win, though it is hard to see.
owl_harm_solved-loss_review = { $side }'s { $move } gave { $other } a hidden way to win; { $better } was better.
owl_harm_solved-loss_fault = { $side }'s { $move } gave { $other } a hidden way to win.
owl_harm_solved-draw_warning = After { $move }, { $other } can hold on for a draw, and you have a better move.
owl_harm_solved-draw_review = { $side }'s { $move } let { $other } escape with a draw; { $better } was better.
owl_harm_solved-draw_fault = { $side }'s { $move } let { $other } escape with a draw.
owl_harm_kept-win_warning = You can still win after { $move }, but { $better } is much stronger.
owl_harm_kept-win_review = { $side } could still win after { $move }, but { $better } was stronger.
owl_harm_kept-win_fault = { $side } could still win after { $move }, but had a stronger move.
owl_harm_kept-loss_warning = You make it easier for { $other } with { $move }; { $better } fights harder.
owl_harm_kept-loss_review = { $side }'s { $move } made it easier for { $other }; { $better } fought harder.
owl_harm_kept-loss_fault = { $side }'s { $move } made it easier for { $other } to win.
owl_harm_lookahead_warning = When I look ahead, { $move } works out worse for you than { $better }.
owl_harm_lookahead_review = Looking ahead, { $move } worked out worse for { $side } than { $better }.
owl_harm_lookahead_fault = Looking ahead, { $side } had a better move than { $move }.

## The end of a game in which no one thing stands out.

owl_decided_won = It is hard to point to one thing. The review can show you where you got ahead.
owl_decided_lost = It is hard to point to one thing. The review can show you where { $winner } got ahead.
owl_decided_named = It is hard to point to one thing. The review can show you where { $winner } got ahead.
owl_decided_draw = Neither side came out ahead. The review can show you if either had the chance.
