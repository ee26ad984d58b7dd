### Flip Discs. The format is in `docs/languages.md`, and `docs/owl-flip.md` says when each line is true.

flip_refusal_not-a-square = { $move } is not a square
flip_refusal_taken = { $move } already has a disc
flip_refusal_flips-nothing = { $move } flips nothing
flip_refusal_cannot-pass = { $move } is not allowed while there is a move to play
flip_error_board-size = a board needs 64 squares, and this one has { $count }
flip_error_board-mark = the board has { $mark } on { $square }, where X, O or - belongs
flip_error_board-mover = after the board comes a space and the side to move, X or O

## The owl's ideas. A `hint` speaks to the player and a `comment` of the computer. `lost` is the hint
## when best play would beat the player. A `nudge` never names the move, and a `review` looks back.
## A kind whose fields change what there is to say has more sets of hints, which follow it.

flip_corner_hint = Take the corner { $move }, where your disc can never be flipped!
    .v2 = You can have the corner { $move }, and a corner is yours for good.
    .v3 = Play { $move }: it is a corner, so they can never take it back from you.
flip_corner_lost = They can win if they never slip, but the corner { $move } is yours to keep, so take it.
flip_corner_comment = The computer took the corner { $move }, where its disc can never be flipped.
    .v2 = With { $move } the computer has a corner to keep for good.
    .v3 = The computer went for { $move }, because a corner never flips.
flip_corner_nudge = There is a square here where your disc could never be flipped. Can you find it?
flip_corner_review = { $side } took the corner { $move }, which can never be flipped.
    .v2 = With { $move }, { $side } got a corner to keep for good.

flip_corner-and-edge_hint = Take the corner { $move }: it never flips, and it keeps { $secures } of your edge discs safe too!
    .v2 =
        { $secures ->
            [one] The corner { $move } is yours for good, and so is the disc joined to it on the edge.
           *[other] The corner { $move } is yours for good, and so are the discs joined to it on the edge.
        }
    .v3 = Play the corner { $move }, and it guards { $secures } more of your discs along the edge for good.
flip_corner-and-edge_lost = They can win if they never slip, but the corner { $move } keeps { $secures } of your edge discs safe.
flip_corner-and-edge_comment = The computer took the corner { $move }, which keeps { $secures } of its edge discs safe too.
    .v2 =
        { $secures ->
            [one] With { $move } the computer has a corner and { $secures } edge disc that can never be flipped.
           *[other] With { $move } the computer has a corner and { $secures } edge discs that can never be flipped.
        }
    .v3 = The computer's corner at { $move } guards { $secures } more of its discs along the edge for good.

flip_wedge_hint = Go in between their edge discs at { $move }, and they cannot stop you taking the corner { $corner } next.
    .v2 = Wedge your disc into the gap at { $move }: whatever they do, you can jump to the corner { $corner } next.
flip_wedge_lost = They can win if they never slip, but go between their discs at { $move } and you can take the corner { $corner } next.
flip_wedge_comment = The computer went in between your edge discs at { $move }, and can take the corner { $corner } next.
flip_wedge_nudge = Look for a gap between two of their discs on an edge.
flip_wedge_review = { $side } went in between two edge discs at { $move }, and was sure of a way to the corner { $corner }.

flip_wins-corner_hint = Play { $move }, and they cannot stop you winning the corner { $corner } within { $within } more moves.
    .v2 = You can win the corner { $corner }: start with { $move }, and it takes at most { $within } more moves, whatever they do.
flip_wins-corner_lost = They can win if they never slip, but { $move } wins you the corner { $corner } within { $within } more moves.
flip_wins-corner_comment = After { $move }, the computer can win the corner { $corner } within { $within } more moves, whatever you do.
flip_wins-corner_nudge = One of your moves wins you a corner, whatever { $other } does. Can you see how?
flip_wins-corner_review = After { $side } played { $move }, { $other } had no way to save the corner { $corner }.

flip_corner-next_hint = Play { $move }, and whatever they answer, you can take the corner { $corner } next!
    .v2 = With { $move } you win the corner { $corner }: they cannot stop you taking it on your next turn!
flip_corner-next_lost = They can win if they never slip, but after { $move } they cannot stop you taking the corner { $corner }.
flip_corner-next_comment = After { $move }, the computer can take the corner { $corner } next, whatever you answer.

flip_best-way-to-corner_hint =
    { $replies ->
        [one] Go for the corner { $corner }: { $move } is your quickest way to win it, and leaves them { $replies } move to pick from.
       *[other] Go for the corner { $corner }: { $move } is your quickest way to win it, and leaves them { $replies } moves to pick from.
    }
flip_best-way-to-corner_lost = They can win if they never slip, but { $move } is your quickest way to win the corner { $corner }.
flip_best-way-to-corner_comment = The computer played { $move }, its quickest way to win the corner { $corner }.
flip_best-way-to-corner_nudge = You can win a corner in more than one way. Which way is quickest and gives { $other } few moves?
flip_best-way-to-corner_review = { $side }'s { $move } was the quickest way to win the corner { $corner }.

flip_no-safe-reply_hint = Play { $move }: they have to move, and every move they have lets you take a corner.
flip_no-safe-reply_lost = They can win if they never slip, but after { $move } every move they have lets you take a corner.
flip_no-safe-reply_comment = After the computer's { $move }, every move you have lets it take a corner.
flip_no-safe-reply_nudge = Can you leave { $other } with nothing but moves that give you a corner?
flip_no-safe-reply_review = After { $side }'s { $move }, every move that { $other } had gave a corner away.

flip_unbalanced-edge_hint = Play { $move } as bait: if they take the corner { $corner }, you go in the gap at { $gap } and win the corner { $prize }.
flip_unbalanced-edge_lost = They can win if they never slip, but try { $move }: if they take { $corner }, you play { $gap } and win the corner { $prize }.
flip_unbalanced-edge_comment = The computer's { $move } is bait: if you take the corner { $corner }, it can play { $gap } and win the corner { $prize }.
flip_unbalanced-edge_nudge = { $other } has five discs along an edge, with a gap at one end. Could a corner be bait?
flip_unbalanced-edge_review = { $side }'s { $move } was bait: if { $other } took the corner { $corner }, { $side } could play { $gap } and win the corner { $prize }.

flip_corner-trade_hint = Play { $move } and offer a swap: if they take the corner { $corner }, you can win the corner { $prize }.
flip_corner-trade_lost = They can win if they never slip, but { $move } offers a swap: their corner { $corner } for your corner { $prize }.
flip_corner-trade_comment = The computer's { $move } offers a swap: if you take the corner { $corner }, it can win the corner { $prize }.
flip_corner-trade_nudge = Sometimes it pays to give one corner away to win another.
flip_corner-trade_review = With { $move }, { $side } offered to swap the corner { $corner } for the corner { $prize }.

flip_gives-corner_hint = Playing { $move } lets them take the corner { $corner }, but looking ahead I still like it best for you.
    .v2 = This is a bold one: { $move } offers them the corner { $corner }, yet I see nothing better for you.
    .v3 = After { $move } they can have the corner { $corner }, but I looked ahead and it is still your best try.
flip_gives-corner_comment = After the computer's { $move }, you can take the corner { $corner }.
    .v2 = Look: the computer's { $move } has opened the corner { $corner } to you.
    .v3 = The computer played { $move }, and now the corner { $corner } is within your reach.
flip_gives-corner_nudge = This is a rare time when it is right to let { $other } reach a corner.
flip_gives-corner_review = { $side } offered the corner { $corner } with { $move }, and I see nothing much better.

flip_corner-can-wait_hint = Play { $move } first: whatever they answer, you can still take the corner { $corner } next turn.
    .v2 = There is no hurry for the corner { $corner }: play { $move }, and you can still take it next turn.
    .v3 = Save the corner { $corner } for later and play { $move }, because they cannot stop you taking it next.
flip_corner-can-wait_lost = They can win if they never slip, but play { $move } first, since the corner { $corner } can wait a turn.
flip_corner-can-wait_comment = The computer played { $move } first, as it can still take the corner { $corner } whatever you answer.
    .v2 = The computer is in no hurry: it played { $move }, and can still take the corner { $corner } next turn.
    .v3 = With { $move } the computer saves the corner { $corner } for later, since you cannot stop it going there next.
flip_corner-can-wait_nudge = You could take a corner now, but is there any hurry?
flip_corner-can-wait_review = { $side } played { $move } first, since the corner { $corner } could wait a turn.

flip_saves-corner_hint = They are ready to take the corner { $corner }, so play { $move }, and you shut them out for now.
    .v2 = Look out for the corner { $corner }: with { $move } you stop them taking it next.
flip_saves-corner_lost = They can win if they never slip, but { $move } stops them taking the corner { $corner } next.
flip_saves-corner_comment = You were ready to take the corner { $corner }, so the computer stopped you with { $move }.
flip_saves-corner_nudge = { $other } is ready to take a corner. Can you stop that?
flip_saves-corner_review = { $other } was ready to take the corner { $corner }, and { $side } stopped that with { $move }.

flip_spares-corner_hint = Play { $move }, because if you choose { $instead } they can take the corner { $corner }.
    .v2 = After { $move } they cannot reach a corner, but if you play { $instead } they can take { $corner }.
    .v3 = Careful: { $instead } would let them have the corner { $corner }, so you are safer with { $move }.
flip_spares-corner_lost = They can win if they never slip, but try { $move }, since { $instead } lets them take the corner { $corner }.
flip_spares-corner_nudge = Some of your moves put a corner in danger. Find one that does not.
flip_spares-corner_review = { $side } played { $move } and stayed clear of { $instead }, which put the corner { $corner } in danger.

flip_shuns-diagonal_hint = Play { $move }, not { $instead }: a disc so close to the empty corner { $corner } could help them take it.
    .v2 = You are safer with { $move } than with { $instead }, which could open a path to the empty corner { $corner }.
    .v3 = Try { $move } and stay off { $instead }, where your disc could be their stepping stone to the corner { $corner }.
flip_shuns-diagonal_lost = They can win if they never slip, but { $move } keeps you off { $instead }, right next to the empty corner { $corner }.

flip_guards-corners_hint = Play { $move }, which keeps the corners safe for now: after { $instead } you could not save the corner { $corner }.
    .v2 = Careful: after { $instead } they can trap you and win the corner { $corner }, so play { $move }, which is safe for now.
flip_guards-corners_lost = They can win if they never slip, but try { $move }, since after { $instead } you could not save the corner { $corner }.
flip_guards-corners_nudge = A move that looks safe lets { $other } win a corner soon after. Think about the answer to each move.
flip_guards-corners_review = { $side } chose { $move } over { $instead }, after which { $other } could have won the corner { $corner }.

flip_cuts-diagonal_hint = Aim at the corner { $corner }: { $move } gets you a disc on the long slanting line that leads to it.
flip_cuts-diagonal_lost = They can win if they never slip, but { $move } gets you a disc on the long line to the corner { $corner }.
flip_cuts-diagonal_comment = With { $move } the computer is aiming at the corner { $corner }, along the long slanting line.
flip_cuts-diagonal_nudge = Look at the long lines from corner to corner. Could you get a disc onto one?
flip_cuts-diagonal_review = With { $move }, { $side } took aim at the corner { $corner }, along the long slanting line.

flip_holds-diagonal_hint = You can risk { $move }: they have no disc on that slanting line, so they cannot reach the corner { $corner } yet.
flip_holds-diagonal_lost = They can win if they never slip, but you can risk { $move }, as they cannot reach the corner { $corner } yet.
flip_holds-diagonal_comment = The computer risked { $move }: you have no disc on that slanting line, so you cannot reach the corner { $corner } yet.
flip_holds-diagonal_nudge = A square next to a corner can be safe, if { $other } has no disc left on the long slanting line.
flip_holds-diagonal_review = { $side } could risk { $move }, as { $other } had no disc on the slanting line to the corner { $corner }.

flip_safe-edge_hint = Play { $move }: it joins your corner { $corner } along the edge, so it can never be flipped.
    .v2 = Build out from your corner { $corner } with { $move }, and your new edge disc is safe for good.
    .v3 = Your disc on { $move } will be safe for good, in an unbroken line from your corner { $corner }.
flip_safe-edge_lost = They can win if they never slip, but { $move } joins your corner { $corner }, so that disc is safe for good.
flip_safe-edge_comment = The computer's { $move } joins its corner { $corner } along the edge, so it can never be flipped.
    .v2 = With { $move } the computer built out from its corner { $corner }, and those edge discs are safe for good.
    .v3 = The computer's disc on { $move } is safe for good, in an unbroken line from its corner { $corner }.
flip_safe-edge_nudge = Discs that join your corner along an edge can never be flipped. Can you add one?
flip_safe-edge_review = { $side }'s { $move } joined the corner { $corner } along the edge, safe for good.
    .v2 = With { $move }, { $side } built out from the corner { $corner }, adding a safe disc.

flip_few-replies_hint =
    { $replies ->
        [one] Play { $move } and you leave them only { $replies } move.
       *[other] Play { $move } and you leave them only { $replies } moves.
    }
    .v2 =
        { $replies ->
            [one] Keep their choices few: after { $move } they have just { $replies } place to go.
           *[other] Keep their choices few: after { $move } they have just { $replies } places to go.
        }
    .v3 =
        { $replies ->
            [one] If you play { $move }, they are down to { $replies } move.
           *[other] If you play { $move }, they are down to { $replies } moves.
        }
flip_few-replies_lost =
    { $replies ->
        [one] They can win if they never slip, but { $move } leaves them only { $replies } move.
       *[other] They can win if they never slip, but { $move } leaves them only { $replies } moves.
    }
flip_few-replies_comment =
    { $replies ->
        [one] The computer's { $move } leaves you only { $replies } move.
       *[other] The computer's { $move } leaves you only { $replies } moves.
    }
    .v2 =
        { $replies ->
            [one] The computer is keeping your choices few: after { $move } you have just { $replies } place to go.
           *[other] The computer is keeping your choices few: after { $move } you have just { $replies } places to go.
        }
flip_few-replies_nudge = Count where { $other } could go after each of your moves. Fewer is better!
flip_few-replies_review =
    { $replies ->
        [one] { $side } played { $move } and kept { $other }'s choices down to { $replies } move.
       *[other] { $side } played { $move } and kept { $other }'s choices down to { $replies } moves.
    }
    .v2 =
        { $replies ->
            [one] With { $move }, { $side } left { $other } { $replies } place to go.
           *[other] With { $move }, { $side } left { $other } { $replies } places to go.
        }

flip_fewest-replies_hint =
    { $replies ->
        [one] Play { $move } and they have { $replies } move to pick from, the fewest that you can leave them.
       *[other] Play { $move } and they have { $replies } moves to pick from, the fewest that you can leave them.
    }
    .v2 =
        { $replies ->
            [one] Keep their choices down: { $move } leaves them { $replies } move, as few as you can manage.
           *[other] Keep their choices down: { $move } leaves them { $replies } moves, as few as you can manage.
        }
flip_fewest-replies_lost =
    { $replies ->
        [one] They can win if they never slip, but { $move } leaves them { $replies } move, as few as you can manage.
       *[other] They can win if they never slip, but { $move } leaves them { $replies } moves, as few as you can manage.
    }
flip_fewest-replies_comment =
    { $replies ->
        [one] The computer played { $move } to give you as little choice as it could: { $replies } move.
       *[other] The computer played { $move } to give you as little choice as it could: { $replies } moves.
    }
    .v2 =
        { $replies ->
            [one] With { $move } the computer keeps your choices down to { $replies } move.
           *[other] With { $move } the computer keeps your choices down to { $replies } moves.
        }

flip_replies-over-greed_hint = Big flips are not always best: { $move } leaves them fewer moves than { $instead } does.
    .v2 = Your big flip at { $instead } would give them { $against } moves, so play { $move } and leave them just { $replies }.

flip_replies-despite-corner_hint =
    { $replies ->
        [one] It is risky so near the corner { $despite }, but { $move } keeps their choices down to { $replies } move.
       *[other] It is risky so near the corner { $despite }, but { $move } keeps their choices down to { $replies } moves.
    }
flip_replies-despite-corner_comment =
    { $replies ->
        [one] With { $move } the computer takes a risk near the corner { $despite } to keep your choices down to { $replies } move.
       *[other] With { $move } the computer takes a risk near the corner { $despite } to keep your choices down to { $replies } moves.
    }

flip_fewer-replies_nudge = The biggest flip gives { $other } lots of moves. Look for a smaller one.
flip_fewer-replies_review = { $side } skipped a bigger flip at { $instead }, because { $move } left { $other } fewer moves.

flip_safe-and-few-replies_hint =
    { $replies ->
        [one] Of your moves that keep the corners safe, { $move } leaves them the least choice: { $replies } move.
       *[other] Of your moves that keep the corners safe, { $move } leaves them the least choice: { $replies } moves.
    }
flip_safe-and-few-replies_lost =
    { $replies ->
        [one] They can win if they never slip, but { $move } risks no corner and leaves them { $replies } move.
       *[other] They can win if they never slip, but { $move } risks no corner and leaves them { $replies } moves.
    }
flip_safe-and-few-replies_comment =
    { $replies ->
        [one] The computer's { $move } risks no corner, and leaves you { $replies } move.
       *[other] The computer's { $move } risks no corner, and leaves you { $replies } moves.
    }
flip_safe-and-few-replies_nudge = Skip the moves that risk a corner. Which of the rest leaves { $other } the fewest moves?
flip_safe-and-few-replies_review =
    { $replies ->
        [one] { $side }'s { $move } risked no corner, and left { $other } { $replies } move.
       *[other] { $side }'s { $move } risked no corner, and left { $other } { $replies } moves.
    }

flip_few-safe-replies_hint = Push them towards the risky squares: after { $move }, all but { $replies } of their moves are next to an empty corner.
    .v2 = Play { $move } to leave them as few moves as you can away from the risky squares by the empty corners.
flip_few-safe-replies_lost =
    { $replies ->
        [one] They can win if they never slip, but { $move } leaves them just { $replies } move away from the empty corners.
       *[other] They can win if they never slip, but { $move } leaves them just { $replies } moves away from the empty corners.
    }
flip_few-safe-replies_comment =
    { $replies ->
        [one] With { $move } the computer leaves you { $replies } safe move, and the rest are next to an empty corner.
       *[other] With { $move } the computer leaves you { $replies } safe moves, and the rest are next to an empty corner.
    }
flip_few-safe-replies_nudge = Squares next to an empty corner are risky. Can you leave { $other } few other places to go?
flip_few-safe-replies_review = { $side }'s { $move } left { $other } the fewest moves away from the empty corners.

flip_only-risky-replies_hint = Play { $move }, and every move you leave them is right next to an empty corner.
flip_only-risky-replies_lost = They can win if they never slip, but after { $move } they have to go next to an empty corner.
flip_only-risky-replies_comment = After the computer's { $move }, every move you have is right next to an empty corner.

flip_spare-move_hint = You have a free move at { $move }: it opens up no new square for them, and then they have to go.
    .v2 = Play { $move }: then it is their turn, and you have given them no new place to go.
flip_spare-move_lost = They can win if they never slip, but { $move } gives them no new place to go.
flip_spare-move_comment = The computer had a free move at { $move }: it opens up no new square for you.
flip_spare-move_nudge = Look for a move that gives { $other } no new place to go.
flip_spare-move_review = { $side }'s { $move } was a free move: it opened up no new square for { $other }.

flip_keeps-moves_hint = Keep your choices open with { $move }: whatever they answer, you have at least { $moves } moves to pick from.
flip_keeps-moves_lost = They can win if they never slip, but { $move } leaves you at least { $moves } moves next turn.
flip_keeps-moves_comment = With { $move } the computer makes sure of at least { $moves } moves to pick from next turn.
flip_keeps-moves_nudge = Think of your next turn. Which move leaves you the most places to go?
flip_keeps-moves_review = With { $move }, { $side } made sure of at least { $moves } moves to pick from next turn.

flip_more-moves_hint = It is good to have more choices: after { $move } you have { $moves } places to go, and they have { $replies }.
flip_more-moves_lost = They can win if they never slip, but after { $move } you have { $moves } places to go and they have { $replies }.
flip_more-moves_comment = After { $move } the computer has { $moves } places to go, and you have { $replies }.
flip_more-moves_nudge = Try to have more places to go than { $other } has.
flip_more-moves_review = After { $move }, { $side } had { $moves } places to go and { $other } had { $replies }.

flip_quiet_hint =
    { $flips ->
        [one] Flip discs that are tucked in: { $move } flips the one with the fewest empty squares around.
       *[other] Flip discs that are tucked in: { $move } flips the ones with the fewest empty squares around.
    }
    .v2 = Tiptoe in with { $move }: no other move flips discs that are more tucked in.
flip_quiet_lost = They can win if they never slip, but { $move } flips the discs that are most tucked in.
flip_quiet_comment =
    { $flips ->
        [one] The computer's { $move } is quiet: it flipped the disc with the fewest empty squares around.
       *[other] The computer's { $move } is quiet: it flipped the discs with the fewest empty squares around.
    }
    .v2 =
        { $flips ->
            [one] The computer tiptoed in with { $move }, flipping the disc that was most tucked in.
           *[other] The computer tiptoed in with { $move }, flipping the discs that were most tucked in.
        }
flip_quiet_nudge = Look for a quiet move: flip discs that are tucked in, with few empty squares beside them.
flip_quiet_review = { $side }'s { $move } was quiet: it flipped the discs that were most tucked in.

flip_silent_hint =
    { $flips ->
        [one] Your move { $move } is perfectly quiet: the disc it flips touches no empty square at all.
       *[other] Your move { $move } is perfectly quiet: the discs it flips touch no empty square at all.
    }
    .v2 = Tiptoe in with { $move }: what you flip is tucked inside, with no empty square beside it.
    .v3 =
        { $flips ->
            [one] Play { $move } and you flip only an inside disc, away from every empty square.
           *[other] Play { $move } and you flip only inside discs, away from every empty square.
        }
flip_silent_lost = They can win if they never slip, but { $move } flips only discs that are tucked right inside.
flip_silent_comment =
    { $flips ->
        [one] The computer's { $move } is perfectly quiet: the disc it flipped touches no empty square.
       *[other] The computer's { $move } is perfectly quiet: the discs it flipped touch no empty square.
    }
    .v2 = The computer tiptoed in with { $move }: what it flipped has no empty square beside it.
    .v3 =
        { $flips ->
            [one] With { $move } the computer flipped only an inside disc, away from every empty square.
           *[other] With { $move } the computer flipped only inside discs, away from every empty square.
        }

flip_quiet-over-greed_hint = Big flips are not always best: { $instead } flips more, but what { $move } flips is better tucked in.
    .v2 = Your big flip at { $instead } touches more empty squares, so tiptoe in with { $move } instead.

flip_silent-over-greed_hint = You flip more with { $instead }, but what { $move } flips is tucked right inside, away from every empty square.

flip_quiet-despite-corner_hint = It is risky so near the corner { $despite }, but { $move } flips the discs that are most tucked in.
flip_quiet-despite-corner_comment = The computer risked { $move }, near the corner { $despite }, to flip the discs that were most tucked in.

flip_safe-and-quiet_hint = Keep the corners safe, then flip what is most tucked in: that makes { $move } your move.
flip_safe-and-quiet_lost = They can win if they never slip, but { $move } is the quietest move that risks no corner.
flip_safe-and-quiet_comment = The computer chose { $move }, its quietest move that risks no corner.
flip_safe-and-quiet_nudge = Skip the moves that risk a corner. Which of the rest flips discs with few empty squares beside them?
flip_safe-and-quiet_review = { $side } chose { $move }, the quietest move that risked no corner.

flip_takes-their-square_hint = Get to { $move } before they do: it would be a good, safe square for them too.
    .v2 = They would love a quiet move at { $move }, so you should get there first.
flip_takes-their-square_lost = They can win if they never slip, but get to { $move } first, as it would be a safe square for them.
flip_takes-their-square_comment = The computer got to { $move } first, a safe square that you could have used.
flip_takes-their-square_nudge = Where would { $other } like to go next? Perhaps you can get there first.
flip_takes-their-square_review = { $side } got to { $move } first, where { $other } had a good quiet move.

flip_shared-square_hint = They could play { $move } safely too, so take it while you can.
flip_shared-square_lost = They can win if they never slip, but take { $move } while you can, as they could play there too.
flip_shared-square_comment = You could have played { $move } safely too, so the computer took it while it could.
flip_shared-square_nudge = Look for a safe square where both of you could play.
flip_shared-square_review = Both sides could play { $move } safely, and { $side } got there first.

flip_no-quiet-reply_hint = Play { $move }, and they must flip a disc on the outside or put a corner at risk.
flip_no-quiet-reply_lost = They can win if they never slip, but after { $move } they must flip an outside disc or risk a corner.
flip_no-quiet-reply_comment = After the computer's { $move }, you must flip a disc on the outside or put a corner at risk.
flip_no-quiet-reply_nudge = { $other } would like to flip discs that are tucked in. Can you make that harder?
flip_no-quiet-reply_review = After { $side }'s { $move }, { $other } had to flip an outside disc or risk a corner.

flip_stays-inside_hint = Hide in the middle of the crowd: { $move } leaves the fewest of your discs on the outside.
    .v2 = They need your outside discs to jump over, so play { $move }, which leaves them the fewest.
flip_stays-inside_lost = They can win if they never slip, but { $move } leaves the fewest of your discs on the outside.
flip_stays-inside_comment = With { $move } the computer stays tucked in, with as few discs on the outside as it can.
flip_stays-inside_nudge = Discs next to empty squares give { $other } moves. Try to have as few of those as you can.
flip_stays-inside_review = With { $move }, { $side } stayed tucked in, with the fewest discs on the outside.

flip_few-openings_hint = They can only play next to your discs, and { $move } leaves the fewest empty squares there.
flip_few-openings_lost = They can win if they never slip, but { $move } leaves the fewest empty squares next to your discs.
flip_few-openings_comment = With { $move } the computer leaves as few empty squares next to its discs as it can.
flip_few-openings_nudge = { $other } can only play next to your discs. Try to leave few empty squares there.
flip_few-openings_review = { $side }'s { $move } left { $other } the fewest empty squares to aim for.

flip_most-flips_comment =
    { $flips ->
        [one] The computer played { $move } just to flip as many as it could: { $flips } disc.
       *[other] The computer played { $move } just to flip as many as it could: { $flips } discs.
    }
    .v2 =
        { $flips ->
            [one] The computer grabbed { $flips } disc with { $move }, without looking ahead.
           *[other] The computer grabbed { $flips } discs with { $move }, without looking ahead.
        }
    .v3 = The computer only counted flips, and no move had more than { $move } with { $flips }.

flip_first-move_hint = All four first moves are equally good, so you can start with { $move }.
    .v2 = You cannot go wrong yet: { $move } is just as good as the other three first moves.
    .v3 = Start with { $move }, or any move you like, since all four make the same shape.
flip_first-move_comment = The computer opened with { $move }, though all four first moves are equally good.
    .v2 = The computer starts with { $move }, which is just as good as the other three first moves.
    .v3 = All four first moves make the same shape, and the computer picked { $move }.
flip_first-move_nudge = All four first moves make the same shape, so pick any one.
flip_first-move_review = { $side } opened with { $move }; all four first moves are equally good.

flip_finishes_hint = Play { $move } and the game is over, with you the winner!
    .v2 = You can win right now: after { $move } nobody can move, and you have more discs!
    .v3 = Finish it with { $move }, which ends the game with you ahead!
flip_finishes_comment = The computer's { $move } ends the game, and it has more discs.
    .v2 = With { $move } the computer finished the game ahead.
    .v3 = After { $move } nobody can move, so the computer wins on discs.
flip_finishes_nudge = You can win the game with this very move!

flip_wins-early_hint =
    { $within ->
        [one] Play { $move }, and whatever they do, you can end the game and win with { $within } more move!
       *[other] Play { $move }, and whatever they do, you can end the game and win with { $within } more moves!
    }
flip_wins-early_comment =
    { $within ->
        [one] After { $move }, the computer can end the game and win with { $within } more move, whatever you do.
       *[other] After { $move }, the computer can end the game and win with { $within } more moves, whatever you do.
    }
flip_wins-early_nudge = { $other } is in big trouble. Can you find a way to end the game early?
flip_wins-early_review =
    { $within ->
        [one] After { $move }, { $side } could end the game and win with { $within } more move.
       *[other] After { $move }, { $side } could end the game and win with { $within } more moves.
    }

flip_forces-pass_hint = After { $move } they have no move at all, so you go again!
    .v2 = Play { $move } and they must pass, which gives you two turns in a row!
    .v3 = You can leave them stuck with { $move }, and then it is your turn again.
flip_forces-pass_lost = They can win if they never slip, but { $move } makes them pass, so you go again.
flip_forces-pass_comment = The computer's { $move } leaves you with no move, so it goes again.
    .v2 = After { $move } you have to pass, and the computer gets two turns in a row.
    .v3 = With { $move } the computer left you nowhere to go, so it plays once more.
flip_forces-pass_nudge = One of your moves leaves { $other } stuck.
flip_forces-pass_review = With { $move }, { $side } left { $other } no move, and so went again.
    .v2 = { $side } played { $move }, and { $other } had to pass.

flip_pass-coming_hint =
    { $within ->
        [one] Play { $move }, and whatever they do, you can make them miss a turn with your next move.
       *[other] Play { $move }, and whatever they do, you can make them miss a turn within two more moves.
    }
flip_pass-coming_lost = They can win if they never slip, but after { $move } you can soon make them miss a turn.
flip_pass-coming_comment =
    { $within ->
        [one] After { $move }, the computer can make you miss a turn with its next move.
       *[other] After { $move }, the computer can make you miss a turn within two more moves.
    }
flip_pass-coming_nudge = { $other } is running out of moves. Can you plan ahead to leave none at all?
flip_pass-coming_review = After { $move }, { $side } had a sure way to make { $other } miss a turn.

flip_last-move_hint = Start with { $move }, and you can get the very last move, which they can never flip back.
flip_last-move_lost = They can win if they never slip, but with { $move } you can make sure of the very last move.
flip_last-move_comment = After { $move }, the computer can make sure of the very last move of the game.
flip_last-move_nudge = Count the gaps. How can you make sure of the very last move?
flip_last-move_review = After { $move }, { $side } could make sure of the very last move.

flip_last-in-area_hint = Start with { $move }: its area has { $size } gaps, so if you take turns there, the last one is yours.
    .v2 = The area at { $move } has { $size } gaps, an odd number, so go first there and try to go last too.
flip_last-in-area_lost = They can win if they never slip, but with { $move } you can aim for the last of the { $size } gaps there.
flip_last-in-area_comment = The computer played { $move } in an area of { $size } gaps, hoping for the last move there.
    .v2 = The area round { $move } had { $size } gaps, so if you take turns there, the computer gets the last.
    .v3 = With { $move } the computer went first in an area of { $size } gaps, and aims to go last there too.
flip_last-in-area_nudge = Count the gaps in each empty area. It is good to go first where the number is odd.
flip_last-in-area_review =
    { $size ->
        [one] With { $move }, { $side } filled the last gap in that area.
       *[other] With { $move }, { $side } went first in an odd area, aiming to go last there too.
    }

flip_last-square_hint = Fill { $move }, the last gap in its area, so they cannot answer you there.
    .v2 = The gap at { $move } is all on its own, so you get the last move in that area.
flip_last-square_lost = They can win if they never slip, but { $move } gets you the last move in its area.
flip_last-square_comment = The computer filled { $move }, the last gap in its area, so you cannot answer there.
    .v2 = With { $move } the computer got the last move in that area.

flip_both-gaps_hint = Play { $move }: they cannot go in the gap beside it, so you can have { $gap } as well.
flip_both-gaps_lost = They can win if they never slip, but { $move } lets you have { $gap } too, as they cannot go there.
flip_both-gaps_comment = The computer took { $move } and can have { $gap } too, as you cannot go there.
flip_both-gaps_nudge = Look for two gaps side by side where you could get both.
flip_both-gaps_review = { $side } took { $move }, and { $other } could not answer in the gap at { $gap }.

flip_keeps-gap_hint = Play { $move } and save { $gap } for your next turn, since they cannot go there now.
flip_keeps-gap_lost = They can win if they never slip, but play { $move } and save { $gap }, where they cannot go now.
flip_keeps-gap_comment = The computer played { $move } and is saving { $gap }, where you cannot go now.
flip_keeps-gap_nudge = A gap where only you can go is a move saved up for later.
flip_keeps-gap_review = { $side } played { $move } and saved { $gap }, where { $other } could not go.

flip_even-areas_hint = Play { $move }, and they must go first in an even number of gaps, so you can try to go last there.
flip_even-areas_lost = They can win if they never slip, but after { $move } they must start in an area with an even number of gaps.
flip_even-areas_comment = After the computer's { $move }, you must start in an area with an even number of gaps, so it may go last there.
flip_even-areas_nudge = Count the gaps in each empty area. Can you leave { $other } only areas with an even number?
flip_even-areas_review = After { $side }'s { $move }, { $other } had to start in an area with an even number of gaps.

flip_safe-discs_hint = Play { $move }, and { $discs } more of your discs are safe for good.
    .v2 = With { $move } you lock in { $discs } discs that can never be flipped again.
flip_safe-discs_lost = They can win if they never slip, but { $move } makes { $discs } more of your discs safe for good.
flip_safe-discs_comment = With { $move } the computer locked in { $discs } discs that can never be flipped again.
flip_safe-discs_nudge = Look for the move that gives you the most discs that can never be flipped.
flip_safe-discs_review = With { $move }, { $side } locked in { $discs } discs that could never be flipped again.

flip_no-flip-back_hint = Play { $move }: none of their answers can flip back the discs that you win.
flip_no-flip-back_lost = They can win if they never slip, but they cannot flip back what you win with { $move } next turn.
flip_no-flip-back_comment = None of your moves can flip back the discs that the computer won with { $move }.
flip_no-flip-back_nudge = Look for discs that { $other } could not flip straight back.
flip_no-flip-back_review = { $other } had no answer that could flip back what { $side } won with { $move }.

## What goes wrong after $move. A `warning` speaks to the player, before or after the move. A `review`
## sets it beside $better, whose count is $against. A `fault` must not give $better away.

flip_harm_wipe-out_review = { $side }'s { $move } let { $other } flip every last disc; { $better } was the move to play instead.
flip_harm_wipe-out_warning = After { $move }, { $other } can flip every one of your discs, and that ends the game.
flip_harm_wipe-out_fault = { $side }'s { $move } let { $other } flip every last disc.

flip_harm_gives-corner_review = { $side }'s { $move } let { $other } take the corner { $corner }, and { $better } was the move to play instead.
flip_harm_gives-corner_warning = After { $move }, { $other } can take the corner { $corner } straight away.
    .v2 = With { $move } you let { $other } jump into the corner { $corner }.
flip_harm_gives-corner_fault = { $side }'s { $move } let { $other } take a corner straight away.

flip_harm_wedge_review = { $side }'s { $move } let { $other } into a gap on the edge, and on to the corner { $corner }; { $better } was safer.
flip_harm_wedge_warning = After { $move }, { $other } can go in between your discs at { $square }, and from there reach the corner { $corner }.
flip_harm_wedge_fault = { $side }'s { $move } let { $other } into a gap on the edge, and on to a corner.

flip_harm_corner-trap_review = After { $side }'s { $move }, { $other } had a sure way to win the corner { $corner }; { $better } was safer.
flip_harm_corner-trap_warning = After { $move }, { $other } plays { $square }, and you cannot save the corner { $corner }.
flip_harm_corner-trap_fault = { $side }'s { $move } let { $other } set a trap that wins a corner.

flip_harm_loses-corner_review = With good play, { $side }'s { $move } led to { $other } getting the corner { $corner }; { $better } was safer.
flip_harm_loses-corner_warning = If you both play well after { $move }, { $other } ends up with the corner { $corner }.
flip_harm_loses-corner_fault = With good play, { $side }'s { $move } led to { $other } getting a corner.

flip_harm_must-pass_review = After { $move }, { $side } could be left with no move and miss a turn; { $better } was safer.
flip_harm_must-pass_warning = After { $move } you run out of moves: once { $other } plays { $square }, you have to miss a turn.
flip_harm_must-pass_fault = After { $move }, { $side } could be left with no move and miss a turn.

flip_harm_even-area_review = { $side }'s { $move } went first in an area of { $size } gaps, leaving the last to { $other }; { $better } was better.
flip_harm_even-area_warning = With { $move } you go first in an area of { $size } gaps, and { $other } gets the last one, at { $square }.
flip_harm_even-area_fault = { $side }'s { $move } went first in an area of { $size } gaps, leaving the last to { $other }.

flip_harm_loses-last-move_review = { $side }'s { $move } left the very last move to { $other }; after { $better } it went to { $side }.
flip_harm_loses-last-move_warning = After { $move }, { $other } gets the very last move, at { $square }, and you cannot flip anything back.
flip_harm_loses-last-move_fault = { $side }'s { $move } left the very last move to { $other }.

flip_harm_safe-discs_review = { $side }'s { $move } let { $other } lock in { $discs } discs for good; { $better } gave away fewer.
flip_harm_safe-discs_warning = After { $move }, { $other } plays { $square } and locks in { $discs } discs that you can never flip.
flip_harm_safe-discs_fault = { $side }'s { $move } let { $other } lock in { $discs } discs for good.

flip_harm_loses-edge_review = { $side }'s { $move } let { $other } flip { $discs } edge discs; { $better } was safer.
flip_harm_loses-edge_warning = After { $move }, { $other } plays { $square } and flips { $discs } of your edge discs.
flip_harm_loses-edge_fault = { $side }'s { $move } let { $other } flip { $discs } edge discs.

flip_harm_flipped-back_review = { $side }'s { $move } let { $other } flip { $discs } discs late in the game; { $better } gave away fewer.
flip_harm_flipped-back_warning = After { $move }, { $other } plays { $square } and flips { $discs } of your discs, with little time left to win them back.
flip_harm_flipped-back_fault = { $side }'s { $move } let { $other } flip { $discs } discs late in the game.

flip_harm_diagonal_review = { $side }'s { $move } was a stepping stone for { $other } to the empty corner { $corner }; { $better } was safer.
flip_harm_diagonal_warning = Your disc on { $move } is a stepping stone for { $other } to the empty corner { $corner }.
flip_harm_diagonal_fault = { $side }'s { $move } was a stepping stone for { $other } to the empty corner { $corner }.

flip_harm_more-replies_review = { $side }'s { $move } gave { $other } { $replies } moves to pick from; { $better } would have left { $against }.
    .v2 = After { $move }, { $other } had { $replies } places to go, but { $better } would have left { $against }.
flip_harm_more-replies_warning = With { $move } you give { $other } { $replies } moves to pick from, and { $better } leaves { $against }.
    .v2 = After { $move }, { $other } has { $replies } places to go, but { $better } would leave just { $against }.
flip_harm_more-replies_fault = { $side }'s { $move } gave { $other } { $replies } moves to pick from, more than it had to.

flip_harm_few-moves_review =
    { $moves ->
        [one] After { $side }'s { $move }, { $other } could cut { $side } down to { $moves } move; { $better } kept more choices open.
       *[other] After { $side }'s { $move }, { $other } could cut { $side } down to { $moves } moves; { $better } kept more choices open.
    }
flip_harm_few-moves_warning =
    { $moves ->
        [one] After { $move }, { $other } plays { $square } and you are down to { $moves } move.
       *[other] After { $move }, { $other } plays { $square } and you are down to { $moves } moves.
    }
flip_harm_few-moves_fault =
    { $moves ->
        [one] After { $move }, { $other } could cut { $side } down to { $moves } move.
       *[other] After { $move }, { $other } could cut { $side } down to { $moves } moves.
    }

flip_harm_loses-square_review = { $side }'s { $move } let { $other } get to { $better } first, a square that both of them wanted.
flip_harm_loses-square_warning = If you play { $move }, { $other } gets to { $square } first, and that is the square you want.
flip_harm_loses-square_fault = { $side }'s { $move } let { $other } get first to a square that both of them wanted.

flip_harm_opens-square_review = { $side }'s { $move } opened up a good move for { $other } at { $square }; { $better } kept it shut.
flip_harm_opens-square_warning = With { $move } you open up { $square }, a good move that { $other } did not have before.
flip_harm_opens-square_fault = { $side }'s { $move } opened up a good new move for { $other }.

flip_harm_loud_review = { $side }'s { $move } flipped on the outside; { $better } had a flip that was better tucked in.
flip_harm_loud_warning = With { $move } you flip on the outside, but what { $better } flips is better tucked in.
flip_harm_loud_fault = { $side }'s { $move } flipped on the outside, when another flip was better tucked in.

flip_harm_beside-corner_review = { $side }'s { $move } went right next to the empty corner { $corner }; { $better } kept clear of it.
flip_harm_beside-corner_warning = Your disc on { $move } sits right next to the empty corner { $corner }, and could help { $other } reach it.
flip_harm_beside-corner_fault = { $side }'s { $move } went right next to the empty corner { $corner }.

flip_harm_missed-win_review = { $side } played { $move }, but { $better } would have won the game at once.
flip_harm_missed-win_warning = With { $move } you miss your chance to win the game at once with { $better }.
flip_harm_missed-win_fault = With { $move }, { $side } missed a chance to win the game at once.

flip_harm_missed-early-win_review = { $side } played { $move }, but { $better } was a sure way to end the game and win in a few moves.
flip_harm_missed-early-win_warning = With { $move } you let { $other } off: after { $better } you could end the game and win in a few moves.
flip_harm_missed-early-win_fault = With { $move }, { $side } missed a sure way to win in a few moves.

flip_harm_missed-corner_review = { $side } played { $move } and missed the corner { $better }, which could never be flipped.
flip_harm_missed-corner_warning = With { $move } you miss the corner { $better }, which could never be flipped.
flip_harm_missed-corner_fault = With { $move }, { $side } missed a square where a disc could never be flipped.

flip_harm_missed-corner-win_review = { $side } played { $move }, but after { $better }, { $other } could not have saved the corner { $corner }.
flip_harm_missed-corner-win_warning = With { $move } you miss your chance: after { $better }, { $other } could not save the corner { $corner }.
flip_harm_missed-corner-win_fault = With { $move }, { $side } missed a sure way to win a corner.

flip_harm_missed-pass_review = { $side } played { $move }, but { $better } would have made { $other } miss a turn.
flip_harm_missed-pass_warning = After { $move }, { $other } can still move, but with { $better } you make them miss a turn.
flip_harm_missed-pass_fault = With { $move }, { $side } missed a chance to make { $other } miss a turn.

flip_harm_missed-safe-discs_review = { $side } played { $move }, but { $better } would have locked in { $against } discs for good.
flip_harm_missed-safe-discs_warning = With { $move } you miss your chance to lock in { $against } discs for good with { $better }.
flip_harm_missed-safe-discs_fault = With { $move }, { $side } missed a chance to lock in { $against } discs for good.

flip_harm_missed-spare-move_review =
    { $replies ->
        [one] { $side }'s { $move } gave { $other } { $replies } new place to go; { $better } gave none.
       *[other] { $side }'s { $move } gave { $other } { $replies } new places to go; { $better } gave none.
    }
flip_harm_missed-spare-move_warning =
    { $replies ->
        [one] With { $move } you give { $other } { $replies } new place to go, and { $better } gives none.
       *[other] With { $move } you give { $other } { $replies } new places to go, and { $better } gives none.
    }
flip_harm_missed-spare-move_fault =
    { $replies ->
        [one] { $side }'s { $move } gave { $other } { $replies } new place to go, when there was no need.
       *[other] { $side }'s { $move } gave { $other } { $replies } new places to go, when there was no need.
    }

## What decided a game: to the winner, to the loser, and to two players at once.

flip_decided_wipe-out_won = You flipped every one of their discs!
flip_decided_wipe-out_lost =
    { $count ->
        [one] Your last disc was flipped, so next time keep a few where they are hard to reach.
       *[other] Your last discs were flipped, so next time keep a few where they are hard to reach.
    }
flip_decided_wipe-out_named = { $winner } flipped every one of { $loser }'s discs.

flip_decided_last-move_won =
    { $count ->
        [one] It came down to the last move: your { $move } flipped { $count } disc and put you ahead.
       *[other] It came down to the last move: your { $move } flipped { $count } discs and put you ahead.
    }
flip_decided_last-move_lost = It came down to the last move, { $move }, so next time try to save the last gap for yourself.
flip_decided_last-move_named =
    { $count ->
        [one] It came down to the last move: { $winner }'s { $move } flipped { $count } disc.
       *[other] It came down to the last move: { $winner }'s { $move } flipped { $count } discs.
    }

flip_decided_corners_won =
    { $count ->
        [one] You won { $count } corner, and the discs next to it had something safe to lean on.
       *[other] You won { $count } corners, and the discs next to them had something safe to lean on.
    }
flip_decided_corners_lost =
    { $count ->
        [one] { $winner } won { $count } corner, so next time take care on the squares next to an empty one.
       *[other] { $winner } won { $count } corners, so next time take care on the squares next to an empty one.
    }
flip_decided_corners_named = { $winner } won more corners than { $loser }, and corners never flip.

flip_decided_passes_won =
    { $count ->
        [one] You made { $loser } miss { $count } turn, and those extra moves counted.
       *[other] You made { $loser } miss { $count } turns, and those extra moves counted.
    }
flip_decided_passes_lost =
    { $count ->
        [one] You had to miss { $count } turn, so next time try to keep more places to go.
       *[other] You had to miss { $count } turns, so next time try to keep more places to go.
    }
flip_decided_passes_named =
    { $count ->
        [one] { $loser } ran out of moves and had to miss { $count } turn.
       *[other] { $loser } ran out of moves and had to miss { $count } turns.
    }

flip_decided_edges_won = You ended up with { $count } of the 28 edge squares, where discs are hard to flip.
flip_decided_edges_lost = { $winner } ended up with { $count } of the 28 edge squares, where discs are hard to flip.
flip_decided_edges_named = { $winner } ended up with { $count } of the 28 edge squares, where discs are hard to flip.
