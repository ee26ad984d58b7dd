### Connect Four. The format is in `docs/languages.md`, and `docs/owl-four.md` says when each line is true.

# The $move, $better or $reply of other messages. It can have forms.
four_column = column { $column }
four_refusal_full = { $move } is into a full column
four_refusal_zero = { $move } is not a column from 1 to 7; if these columns are counted from 0, add 1 to each
four_refusal_not-a-column = { $move } is not a column from 1 to 7

## The owl's ideas. $move reads "column 4", and an idea's fields are bare numbers. A `hint` speaks
## to the player, and `lost` is the hint when best play would beat them. A `nudge` keeps the move
## back, a `comment` speaks of the computer, and a `review` names the sides.

four_wins-now_nudge = You can win right now! Look for three of your discs in a line.
four_wins-now_hint = Drop your disc in { $move } and you have four in a line!
    .v2 = Look closely: { $move } makes four and wins you the game!
    .v3 = You can win right now, because { $move } finishes your line of four.
four_wins-now_comment = The computer made four in a line with { $move }.
    .v2 = With { $move } the computer finished its line of four.
    .v3 = That disc in { $move } gives the computer four in a line.

four_blocks_nudge = Look out: { $other } is ready to make four. Can you see where?
four_blocks_hint = They are ready to make four in { $move }, so get there first.
    .v2 = Block { $move } now, or their next disc makes four there.
    .v3 = Watch out: they could win in { $move }, so fill that gap yourself.
four_blocks_lost = They can win if they never slip, but block their four in { $move } and play on.
    .v2 = Their best play beats you from here, but { $move } stops one four, so keep trying.
four_blocks_comment = You could have made four in { $move }, so the computer blocked it.
    .v2 = The computer spotted your four in { $move } and filled the gap.
    .v3 = The computer took { $move }, where you were ready to win.
four_blocks_review = { $side } blocked { $move }, where { $other } could have made four.
    .v2 = { $other } was ready to win in { $move }, so { $side } got there first.

four_double-threat_nudge = One move gives you two ways to make four at once. Can you find it?
four_double-threat_hint = After { $move } you can win in two places, and they can block only one!
    .v2 = Play { $move } and you have two ways to make four, too many to stop!
    .v3 = Here is a trap: { $move } gives you two winning columns at once.
four_double-threat_comment = After { $move } the computer can win in two places, and you can block only one.
    .v2 = With { $move } the computer has two ways to make four at once.
    .v3 = The computer set a trap with { $move }: two columns would now win for it.
four_double-threat_review = With { $move }, { $side } had two ways to make four, too many to block.

four_seven_nudge = Can you make your discs look like a number seven, with one line across and one slanting?
four_seven_hint = Play { $move } to make a 7 shape, with two winning gaps in column { $column }, one above the other.
    .v2 = After { $move } your discs make a 7: if they block one gap in column { $column }, you win just above it.
four_seven_lost = They can win if they never slip, but { $move } makes a 7 shape, with two winning gaps in column { $column }.
four_seven_comment = With { $move } the computer's discs make a 7, with two winning gaps in column { $column }, one above the other.
four_seven_review = With { $move }, { $side } made a 7 shape, with two winning gaps in column { $column }.

four_stacked-threats_nudge = Can you get two winning gaps in one column, one on top of the other?
four_stacked-threats_hint = Playing { $move } gives you two winning gaps in column { $column }, one on top of the other.
    .v2 = After { $move }, blocking your lower gap in column { $column } would open another just above it.
    .v3 = Try { $move }: it stacks up two gaps in column { $column } that would each make four for you.
four_stacked-threats_lost = They can win if they never slip, but { $move } stacks two winning gaps for you in column { $column }.
    .v2 = Their best play beats you, but { $move } gives you hope: two winning gaps stacked in column { $column }.
four_stacked-threats_comment = With { $move } the computer has two winning gaps in column { $column }, one on top of the other.
    .v2 = After the computer's { $move }, two gaps stacked in column { $column } would each make four for it.
    .v3 = The computer played { $move } to stack one winning gap on another in column { $column }.
four_stacked-threats_review = With { $move }, { $side } had one winning gap right above another in column { $column }.

four_forcing-sequence_nudge = Make a three that { $other } has to block, and see what you can do after that.
four_forcing-sequence_hint = Start with { $move } and keep making them block, and you win in { $moves } moves!
    .v2 = Play { $move }: they have to block you every turn, until they cannot, and you win in { $moves } moves!
four_forcing-sequence_comment = With { $move } the computer can keep you blocking until it makes four.
four_forcing-sequence_review = With { $move }, { $side } could keep { $other } blocking, and win in { $moves } moves.

four_forcing-trap_hint = Play { $move } so that they have to block, and then you make four right on top of their disc!
four_forcing-trap_comment = You have to block after { $move }, and then the computer can make four on top of your disc.

four_forces-win_nudge = You can win in a few moves. Look for a move that gets two plans going at once.
four_forces-win_hint = Play { $move }, and whatever they try, you can make four in { $moves } moves.
    .v2 = After { $move } they cannot stop all your lines, and you can win in { $moves } moves.
four_forces-win_comment = After { $move } the computer has more lines than you can stop, unless it slips.
four_forces-win_review = After { $move }, { $other } could not stop every line, and { $side } could win in { $moves } moves.

four_zugzwang_nudge = { $other } is running out of safe places to play. Can you just wait?
four_zugzwang_hint = Wait with { $move }: they run out of safe moves, and have to play under your winning gap.
    .v2 = Play { $move } and be patient: soon they must give you a step up to four.
four_zugzwang_comment = The computer waits with { $move }, because you are running out of safe moves.
four_zugzwang_review = { $side } waited with { $move }, and { $other } was running out of safe moves.

four_follow-up_nudge = What if you always played on top of { $other }? Find the move that makes that plan work.
four_follow-up_hint = Play { $move }, and then always drop your disc on top of theirs: that way you make four!
    .v2 = After { $move }, just copy their column every turn, and the spots that you need come to you.
four_follow-up_comment = After { $move } the computer can win just by playing on top of each of your discs.
four_follow-up_review = After { $move }, { $side } could keep { $other } from making four just by playing on top each turn.

four_follow-up-draw_hint = Play { $move }, and then always drop your disc on top of theirs, and they can never make four.
    .v2 = After { $move }, just copy their column every turn, and you cannot lose.
four_follow-up-draw_comment = After { $move } the computer can stop all your lines just by playing on top of your discs.

four_odd-threat_nudge = You went first, so winning gaps on the third and fifth rows suit you. Can you make one?
four_odd-threat_hint = Play { $move } for a winning gap on row { $row } of column { $column }: odd rows suit you, as you went first.
    .v2 = Try { $move }: it makes a winning gap in column { $column }, on row { $row }, and odd rows tend to come to you.
four_odd-threat_lost = They can win if they never slip, but { $move } makes a winning gap in column { $column }, on a row that suits you.
four_odd-threat_comment = The computer's { $move } makes a winning gap in column { $column }, on row { $row }, and odd rows suit it.
    .v2 = Keep an eye on column { $column }: after { $move } the computer has a winning gap there, on row { $row }.
four_odd-threat_review = With { $move }, { $side } made a winning gap on row { $row } of column { $column }, and odd rows suit { $side }.

four_even-threat_nudge = You went second, so winning gaps on the even rows suit you. Can you make one?
four_even-threat_hint = Play { $move } for a winning gap on row { $row } of column { $column }: even rows suit you, as you went second.
    .v2 = Try { $move }: it makes a winning gap in column { $column }, on row { $row }, and even rows tend to come to you.
four_even-threat_lost = They can win if they never slip, but { $move } makes a winning gap in column { $column }, on a row that suits you.
four_even-threat_comment = The computer's { $move } makes a winning gap in column { $column }, on row { $row }, and even rows suit it.
    .v2 = Keep an eye on column { $column }: after { $move } the computer has a winning gap there, on row { $row }.
four_even-threat_review = With { $move }, { $side } made a winning gap on row { $row } of column { $column }, and even rows suit { $side }.

four_waiting-threat_nudge = Line up three so that the gap is too high for { $other } to block.
four_waiting-threat_hint = Play { $move } for a winning gap up in column { $column }: if they play just under it, you win.
    .v2 = Plan ahead with { $move }: it makes a winning gap in column { $column } that is too high to block.
four_waiting-threat_lost = They can win if they never slip, but { $move } gives you a winning gap up in column { $column }.
    .v2 = Their best play beats you, but after { $move } they must mind your gap up in column { $column }.
four_waiting-threat_comment = With { $move } the computer lined up three, and has a winning gap up in column { $column }.
    .v2 = After the computer's { $move }, a gap higher up column { $column } would make four for it.
    .v3 = The computer's { $move } makes a winning gap for later, so keep an eye on column { $column }.
four_waiting-threat_review = With { $move }, { $side } made a winning gap in column { $column } that was too high to block.

four_undercuts_nudge = { $other } has a winning gap. Can you get one of your own just under it?
four_undercuts_hint = Play { $move } for a winning gap in column { $column } just under theirs, so yours comes first.
    .v2 = After { $move } you have a winning gap right under theirs in column { $column }, and the lower one comes first.
four_undercuts_lost = They can win if they never slip, but { $move } gets you a winning gap under theirs in column { $column }.
four_undercuts_comment = With { $move } the computer has a winning gap just under yours in column { $column }.
four_undercuts_review = With { $move }, { $side } got a winning gap just under { $other }'s in column { $column }.

four_gains-time_nudge = Make { $other } block, and use your next move to set up a winning gap.
four_gains-time_hint = Play { $move } so that they have to block, and then column { $then } sets up a winning gap for you.
    .v2 = First make them block with { $move }, and next play column { $then } for a winning gap higher up.
four_gains-time_lost = They can win if they never slip, but { $move } makes them block, and column { $then } then sets up a winning gap.
four_gains-time_review = With { $move }, { $side } made { $other } block, and could then set up a winning gap with column { $then }.

four_readies-threat_nudge = Think two moves ahead: where could you line up three, with the gap on a row that suits you?
four_readies-threat_hint = Play { $move }, and one more disc in column { $column } would give you a winning gap on a row that suits you.
    .v2 = Build with { $move }: after that, column { $column } would line up three, with a gap too high to block.
four_readies-threat_lost = They can win if they never slip, but after { $move } a disc in column { $column } would give you a winning gap.
four_readies-threat_comment = After { $move } the computer needs one more disc, in column { $column }, to get a winning gap.
four_readies-threat_review = After { $move }, { $side } needed one more disc, in column { $column }, for a good winning gap.

four_threat_nudge = Can you line up three, with room for a fourth?
four_threat_hint = Playing { $move } lines up three, with a winning gap waiting for you up in column { $column }.
    .v2 = After { $move }, a gap higher up column { $column } would make four for you.
    .v3 = Plan ahead with { $move }: it makes a winning gap in column { $column } for later.
four_threat_lost = They can win if they never slip, but { $move } gives you a winning gap up in column { $column }.
    .v2 = Their best play beats you, but after { $move } they must mind your gap up in column { $column }.
four_threat_comment = With { $move } the computer lined up three, and has a winning gap up in column { $column }.
    .v2 = After the computer's { $move }, a gap higher up column { $column } would make four for it.
    .v3 = The computer's { $move } makes a winning gap for later, so keep an eye on column { $column }.
four_threat_review = With { $move }, { $side } lined up three, with a winning gap in column { $column }.

four_threat-now_hint = Playing { $move } lines up three, so they must block you in column { $column }.
    .v2 = After { $move } you are ready to make four in column { $column }, and they have to stop you.
    .v3 = Keep them busy with { $move }: unless they block column { $column }, you make four there.
four_threat-now_lost = They can win if they never slip, but { $move } makes them block you in column { $column } first.
    .v2 = Their best play beats you, but after { $move } they must spot the danger and block column { $column }.
four_threat-now_comment = Careful: after { $move } the computer is ready to make four in column { $column }.
    .v2 = The computer lined up three with { $move }, and its next disc could win in column { $column }.
    .v3 = With { $move } the computer needs just one more disc, in column { $column }.

four_threat-then-trap_hint = Play { $move } so they have to block, and then column { $then } gives you two ways to make four!
    .v2 = First { $move } makes them block, and then you can set a winning trap in column { $then }!
    .v3 = Here is a plan: { $move } makes them block, and next column { $then } is a trap they cannot stop.
four_threat-then-trap_comment = You have to block after { $move }, and then the computer can set a trap in column { $then }.
    .v2 = The computer's { $move } forces you to block, and next it has a trap in column { $then }.
    .v3 = With { $move } the computer makes you block, and then column { $then } gives it two ways to win.

four_avoids-giveaway_nudge = Careful: there is a column where { $other } would win right on top of your disc.
four_avoids-giveaway_hint = Play { $move }, and keep out of column { $instead }: they would win right on top of your disc.
    .v2 = Choose { $move }, because a disc in column { $instead } would let them make four just above it.
    .v3 = Column { $instead } would give them a step up to four, so go for { $move } instead.
four_avoids-giveaway_comment = The computer chose { $move }, since in column { $instead } you would have won on top of its disc.
    .v2 = The computer played { $move } and kept out of column { $instead }, which would give you a step up to four.
    .v3 = Column { $instead } would have let you make four just above, so the computer took { $move }.
four_avoids-giveaway_review = { $side } played { $move }, not column { $instead }, where { $other } would win on top.

four_only-safe-move_nudge = All but one of your moves let { $other } win on top. Find the safe one.
four_only-safe-move_hint = Only { $move } is safe: anywhere else, they make four right on top of your disc.
four_only-safe-move_lost = They can win if they never slip, but { $move } is the one move that does not let them win at once.
four_only-safe-move_comment = The computer chose { $move }, since anywhere else you would have won on top of its disc.
four_only-safe-move_review = { $side } found { $move }, the one move that did not let { $other } win on top.

four_stops-trap_nudge = { $other } is one move from having two ways to make four. Can you get in the way?
four_stops-trap_hint = They were one move from a trap that you could not block, and { $move } stops that for now.
    .v2 = Play { $move }, because they were about to get two ways to make four.
    .v3 = They had a trap ready, with two ways to make four, and { $move } gets in first.
four_stops-trap_lost = They can win if they never slip, but { $move } stops the trap that they had ready.
    .v2 = Their best play beats you, but { $move } keeps them from setting a trap next move.
four_stops-trap_comment = You were one move from a trap, and the computer's { $move } stops it for now.
    .v2 = The computer played { $move } just as you were about to get two ways to make four.
    .v3 = You had a trap ready, but the computer got in first with { $move }.
four_stops-trap_review = { $other } had a trap ready, and { $side } stopped it with { $move }.

four_avoids-trap_nudge = Careful: one of your moves lets { $other } get two ways to make four.
four_avoids-trap_hint = Play { $move }, not column { $instead }, which would let them get two ways to make four.
    .v2 = Column { $instead } would walk into a trap that you could not block, so choose { $move }.
    .v3 = Go for { $move }: after column { $instead } they could set a trap and win.
four_avoids-trap_comment = The computer chose { $move }, since column { $instead } would have let you set a trap.
    .v2 = After column { $instead } you could have had two ways to make four, so the computer took { $move }.
    .v3 = The computer played { $move }, as column { $instead } would have walked into your trap.
four_avoids-trap_review = { $side } played { $move }, as column { $instead } would let { $other } set a trap.

four_avoids-attack_nudge = Careful: one of your moves lets { $other } start an attack that you cannot stop.
four_avoids-attack_hint = Play { $move }, not column { $instead }, which lets them start an attack that you cannot stop.
    .v2 = After column { $instead } you could not stop them making four, so choose { $move }.
four_avoids-attack_review = { $side } played { $move }, as column { $instead } would give { $other } a sure way to make four.

four_stops-attack_nudge = { $other } has an attack ready that would win in a few moves. Can you get in the way?
four_stops-attack_hint = They had a sure way to make four in a few moves, and { $move } gets in the way.
four_stops-attack_lost = They can win if they never slip, but { $move } holds off the attack that they had ready.
four_stops-attack_comment = You had an attack ready, and the computer got in the way with { $move }.
four_stops-attack_review = { $other } had a sure way to make four, and { $side } got in the way with { $move }.

four_readies-trap_nudge = Can you get one move away from having two ways to make four?
four_readies-trap_hint = Play { $move }, and unless they stop you, column { $column } will give you two ways to make four.
    .v2 = Playing { $move } gets a trap ready: watch for your chance in column { $column } next.
    .v3 = Try { $move }: then one more disc, in column { $column }, would give you two ways to make four.
four_readies-trap_lost = They can win if they never slip, but { $move } gets a trap ready in column { $column }, and they may miss it.
    .v2 = Their best play beats you, but after { $move } they must spot your trap in column { $column }.
four_readies-trap_comment = Careful: after { $move } the computer has a trap ready in column { $column }.
    .v2 = After { $move }, one more disc in column { $column } would give the computer two ways to make four.
    .v3 = The computer's { $move } gets a trap ready, so look hard at column { $column }.
four_readies-trap_review = With { $move }, { $side } got a trap ready in column { $column }.

four_keeps-threat_nudge = You have a winning gap waiting. Find a move that does not let { $other } fill it.
four_keeps-threat_hint = Play { $move } and leave column { $instead } alone, or they could block your winning gap there.
    .v2 = Be patient with { $move }: a disc in column { $instead } would let them fill your winning gap.
    .v3 = Choose { $move }, and save your winning gap in column { $instead } by not playing under it.
four_keeps-threat_review = { $side } played { $move }, saving a winning gap in column { $instead }.

four_takes-spot_nudge = Where could { $other } line up three next? Get there first.
four_takes-spot_hint = Take { $move } before they do, or their disc there would set up a winning gap.
    .v2 = They would love { $move }, where they could line up three with a high gap, so get there first.
four_takes-spot_lost = They can win if they never slip, but { $move } takes a spot where they could set up a winning gap.
four_takes-spot_comment = The computer took { $move }, where you could have set up a winning gap.
four_takes-spot_review = { $side } took { $move }, where { $other } could have set up a winning gap.

four_stops-threat_nudge = { $other } is one move from a winning gap that is too high to block. Can you spoil that plan?
four_stops-threat_hint = They were about to set up a winning gap by playing column { $column }, and { $move } spoils that plan.
four_stops-threat_lost = They can win if they never slip, but { $move } spoils their plan to play column { $column } for a winning gap.
four_stops-threat_comment = You could have set up a winning gap with column { $column }, and the computer's { $move } spoils that plan.
four_stops-threat_review = { $side }'s { $move } spoilt { $other }'s plan to set up a winning gap with column { $column }.

four_avoids-threat_nudge = Careful: some moves help { $other } to line up three. Find one that does not.
four_avoids-threat_hint = Play { $move }, because column { $instead } would let them set up a winning gap on a row that suits them.
four_avoids-threat_review = { $side } played { $move }, as column { $instead } would let { $other } set up a winning gap.

four_most-lines_nudge = Look for the spot where the most lines of four are still open to you.
four_most-lines_hint = Play { $move }: your disc there can be part of { $lines } lines of four, more than anywhere else.
    .v2 = Try { $move }, where { $lines } lines of four are still open to you, the most of any move.
four_most-lines_lost = They can win if they never slip, but { $move } gives you the most room, with { $lines } lines still open.
four_most-lines_comment = The computer chose { $move }, where it has the most lines of four still open.
four_most-lines_review = { $side } chose { $move }, where { $lines } lines of four were still open, the most of any move.

four_centre_nudge = Which column has the most lines of four running through it?
four_centre_hint = Take { $move }: more lines of four run through the middle than through any other column.
    .v2 = Try { $move }, because every line across or slanting needs a disc in the middle.
    .v3 = Go for { $move }, since the middle is where the most lines of four cross.
four_centre_lost = They can win if they never slip, but try { $move }, as the most lines of four cross the middle.
    .v2 = Only careful play beats you from here, so try { $move }, where the most lines of four cross.
four_centre_comment = The computer took { $move }, where the most lines of four cross.
    .v2 = The computer went for { $move }, since every line across or slanting needs the middle.
    .v3 = With { $move } the computer put a disc in the middle, the column with the most lines.
four_centre_review = { $side } played { $move }, the centre, where most lines of four cross.
    .v2 = { $side } went for { $move }: no column is part of more lines.

four_spoils-line_nudge = { $other } has two discs in a line. Can you get in the way?
four_spoils-line_hint = Playing { $move } spoils a line where they already have two discs.
    .v2 = They have two discs in a line, and { $move } stops that line from ever making four.
    .v3 = Get in their way with { $move }, which takes the gap where they could line up three.
four_spoils-line_lost = They can win if they never slip, but { $move } spoils a line where they have two discs.
    .v2 = Their best play beats you, but { $move } gets in the way of one of their lines, so play on.
four_spoils-line_comment = The computer's { $move } spoils a line where you had two discs.
    .v2 = With { $move } the computer took a gap where you could have lined up three.
    .v3 = The computer got in the way of one of your lines with { $move }.
four_spoils-line_review = With { $move }, { $side } spoilt a line where { $other } had two discs.

four_builds-line_nudge = Look for a line where you have one disc and room for three more.
four_builds-line_hint = Playing { $move } gives you two discs in a line, with room to grow it to four.
    .v2 = Build with { $move }: it pairs up with another of your discs in a line that is still open.
    .v3 = Try { $move }, which puts a second disc of yours in a line that they have not blocked.
four_builds-line_lost = They can win if they never slip, but { $move } gives you two in a line, with room for four.
    .v2 = Their best play beats you, but { $move } builds up a line of your own, so play on.
four_builds-line_comment = With { $move } the computer has two discs in a line, with room for four.
    .v2 = The computer's { $move } pairs up with another of its discs in an open line.
    .v3 = The computer is building a line with { $move }, and has two discs in it so far.
four_builds-line_review = With { $move }, { $side } had two discs in an open line.

## What goes wrong after a worse move. A `warning` speaks to the player, before or after the move.
## A `review` names the sides and the better move, which a `fault` keeps back.

four_harm_missed-block_warning = After { $move }, { $other } makes four in column { $column }, because you have not blocked it.
four_harm_missed-block_review = { $side }'s { $move } left { $other } free to make four; { $better } would have blocked it.
four_harm_missed-block_fault = { $side } played { $move }, and left { $other } free to make four.

four_harm_giveaway_warning = A disc in { $move } is a step up for { $other }, who makes four right on top of it.
four_harm_giveaway_review = { $side }'s { $move } let { $other } make four right on top of it; { $better } was better.
four_harm_giveaway_fault = { $side }'s { $move } let { $other } make four right on top of it.

four_harm_allows-trap_warning = After { $move }, { $other } plays column { $column } and has two ways to make four, too many to block.
four_harm_allows-trap_review = { $side }'s { $move } let { $other } get two ways to make four with column { $column }; { $better } was better.
four_harm_allows-trap_fault = { $side }'s { $move } let { $other } get two ways to make four.

four_harm_allows-forcing_warning = After { $move }, { $other } plays { $reply } and keeps you blocking, and wins in { $moves } moves.
four_harm_allows-forcing_review = After { $move }, { $other } could keep { $side } blocking and win in { $moves } moves; { $better } was better.
four_harm_allows-forcing_fault = After { $move }, { $other } could keep { $side } blocking and win in { $moves } moves.

four_harm_allows-zugzwang_warning = After { $move }, { $other } just waits until you run out of safe moves, and then makes four.
four_harm_allows-zugzwang_review = After { $move }, { $side } would run out of safe moves before { $other }; { $better } was better.
four_harm_allows-zugzwang_fault = After { $move }, { $side } would run out of safe moves before { $other }.

four_harm_allows-attack_warning = After { $move }, { $other } plays { $reply }, and you cannot stop every line, so { $other } wins in { $moves } moves.
four_harm_allows-attack_review = After { $move }, { $side } could not stop { $other } making four in { $moves } moves; { $better } was better.
four_harm_allows-attack_fault = After { $move }, { $side } could not stop { $other } making four in { $moves } moves.

four_harm_wastes-threat_warning = A disc in { $move } goes right under your own winning gap, so { $other } can fill it.
four_harm_wastes-threat_review = { $side }'s { $move } let { $other } fill { $side }'s own winning gap; { $better } was better.
four_harm_wastes-threat_fault = { $side }'s { $move } let { $other } fill { $side }'s own winning gap.

four_harm_wastes-threat-later_warning = After { $move }, { $other } plays { $reply }, and soon gets to fill your winning gap in column { $column }.
four_harm_wastes-threat-later_review = After { $move }, { $other } could soon fill { $side }'s winning gap in column { $column }; { $better } was better.
four_harm_wastes-threat-later_fault = After { $move }, { $other } could soon fill { $side }'s winning gap.

four_harm_allows-stack_warning = After { $move }, { $other } plays { $reply } and has two winning gaps in column { $column }, one above the other.
four_harm_allows-stack_review = { $side }'s { $move } let { $other } stack two winning gaps in column { $column }; { $better } was better.
four_harm_allows-stack_fault = { $side }'s { $move } let { $other } stack two winning gaps in one column.

four_harm_allows-stack-later_warning = After { $move }, { $other } plays { $reply }, and can go on to stack two winning gaps in column { $column }.
four_harm_allows-stack-later_review = After { $move }, { $other } could go on to stack two winning gaps in column { $column }; { $better } was better.
four_harm_allows-stack-later_fault = After { $move }, { $other } could go on to stack two winning gaps.

four_harm_allows-threat_warning = After { $move }, { $other } plays { $reply } and has a winning gap in column { $column } that is too high to block.
four_harm_allows-threat_review = { $side }'s { $move } let { $other } make a winning gap up in column { $column }; { $better } was better.
four_harm_allows-threat_fault = { $side }'s { $move } let { $other } make a winning gap too high to block.

four_harm_allows-threat-later_warning = After { $move }, { $other } plays { $reply }, and can go on to get a winning gap up in column { $column }.
four_harm_allows-threat-later_review = After { $move }, { $other } could go on to get a winning gap up in column { $column }; { $better } was better.
four_harm_allows-threat-later_fault = After { $move }, { $other } could go on to get a winning gap too high to block.

four_harm_allows-follow-up_warning = After { $move }, { $other } plays { $reply }, and can win in the end just by playing on top of your discs.
four_harm_allows-follow-up_review = After { $move }, { $other } could win in the end by playing on top of each disc; { $better } was better.
four_harm_allows-follow-up_fault = After { $move }, { $other } could win in the end by playing on top of each disc.

four_harm_allows-follow-up-draw_warning = After { $move }, { $other } plays { $reply }, and can stop all your lines by playing on top of your discs.
four_harm_allows-follow-up-draw_review = After { $move }, { $other } could hold a draw by playing on top of each disc; { $better } was better.
four_harm_allows-follow-up-draw_fault = After { $move }, { $other } could hold a draw by playing on top of each disc.

four_harm_idle-three_warning = Your three after { $move } looks good, but { $other } just blocks it in column { $column }, and it is gone.
four_harm_idle-three_review = { $side }'s { $move } made a three that { $other } could simply block; { $better } was better.
four_harm_idle-three_fault = { $side }'s { $move } made a three that { $other } could simply block.

four_harm_step-up_warning = A disc in { $move } is a step up for { $other }, who plays on top of it and lines up three.
four_harm_step-up_review = { $side }'s { $move } gave { $other } a step up to a line of three; { $better } was better.
four_harm_step-up_fault = { $side }'s { $move } gave { $other } a step up to a line of three.

four_harm_missed-win_warning = With { $move } you miss a win: { $better } makes four at once!
four_harm_missed-win_review = { $side } played { $move }, but { $better } would have made four on the spot.
four_harm_missed-win_fault = { $side } played { $move }, but could have won on the spot.

four_harm_missed-trap_warning = With { $move } you miss a trap: { $better } gives you two ways to make four.
four_harm_missed-trap_review = { $side } played { $move }, and missed { $better }, which made two ways to get four.
four_harm_missed-trap_fault = { $side } played { $move }, and missed a move with two ways to make four.

four_harm_missed-attack_warning = With { $move } you miss an attack: starting in { $better }, you can make four in { $moves } moves.
four_harm_missed-attack_review = { $side } played { $move }, and missed a sure way to make four in { $moves } moves, starting in { $better }.
four_harm_missed-attack_fault = { $side } played { $move }, and missed a sure way to make four in { $moves } moves.

four_harm_missed-stack_warning = With { $move } you miss a chance: { $better } stacks two winning gaps for you in column { $column }.
four_harm_missed-stack_review = { $side } played { $move }, but { $better } would have stacked two winning gaps in column { $column }.
four_harm_missed-stack_fault = { $side } played { $move }, and missed a chance to stack two winning gaps.

four_harm_missed-threat_warning = With { $move } you miss a chance: { $better } gives you a winning gap up in column { $column }.
four_harm_missed-threat_review = { $side } played { $move }, but { $better } would have made a winning gap up in column { $column }.
four_harm_missed-threat_fault = { $side } played { $move }, and missed a chance to make a winning gap too high to block.

four_harm_missed-follow-up_warning = With { $move } you miss a plan: after { $better } you win just by playing on top of { $other }.
four_harm_missed-follow-up_review = { $side } played { $move }, but after { $better } could win by playing on top of { $other } each turn.
four_harm_missed-follow-up_fault = { $side } played { $move }, and missed a way to win by playing on top of { $other } each turn.

four_harm_missed-centre_warning = With { $move } you leave the middle to { $other }, and most lines of four run through { $better }.
four_harm_missed-centre_review = { $side } played { $move }, but { $better } took the middle, where the most lines cross.
four_harm_missed-centre_fault = { $side } played { $move }, but another column had more lines of four running through it.

four_harm_missed-spoil_warning = With { $move } you leave { $other }'s line of two to grow, and { $better } would spoil it.
four_harm_missed-spoil_review = { $side }'s { $move } left { $other }'s line of two to grow; { $better } would have spoilt it.
four_harm_missed-spoil_fault = { $side } played { $move }, and left { $other }'s line of two to grow.

four_harm_fewer-lines_warning =
    { $lines ->
        [one] Your disc in { $move } is on { $lines } open line of four, but in { $better } it would be on { $against } lines.
       *[other] Your disc in { $move } is on { $lines } open lines of four, but in { $better } it would be on { $against } lines.
    }
four_harm_fewer-lines_review =
    { $lines ->
        [one] { $side } played { $move }, with { $lines } open line of four; { $better } had { $against }.
       *[other] { $side } played { $move }, with { $lines } open lines of four; { $better } had { $against }.
    }
four_harm_fewer-lines_fault = { $side } played { $move }, where fewer lines of four were open than elsewhere.

## What decided the game, said to the winner, to the loser, or to both.

four_decided_missed-win_won = That was close: { $loser } could have made four in column { $column } just before you did.
four_decided_missed-win_lost = You had four ready in column { $column }! Each turn, look first for a win of your own.
four_decided_missed-win_named = { $loser } had four ready in column { $column }, and missed it just before { $winner } won.
four_decided_double-threat_won = You had two ways to make four at once, and { $loser } could block only one.
four_decided_double-threat_lost = { $winner } had two ways to make four at once, so next time look for that trap a move sooner.
four_decided_double-threat_named = { $winner } had two ways to make four at once, and { $loser } could block only one.
four_decided_stacked-threats_won = You had two winning gaps in column { $column }, so blocking one only opened the other.
four_decided_stacked-threats_lost = { $winner } had two winning gaps in column { $column }, so blocking one only opened the other.
four_decided_stacked-threats_named = { $winner } had two winning gaps in column { $column }, so blocking one only opened the other.
four_decided_missed-block_won = You lined up three, and { $loser } did not block column { $column }.
four_decided_missed-block_lost = { $winner } had three in a line, and column { $column } needed a block. Check for that every turn.
four_decided_missed-block_named = { $winner } had three in a line, and { $loser } did not block column { $column }.
four_decided_zugzwang_won = You waited until { $loser } had no safe move left, and your gap in column { $column } did the rest.
four_decided_zugzwang_lost = You ran out of safe moves, and had to play under { $winner }'s winning gap in column { $column }.
four_decided_zugzwang_named = { $loser } ran out of safe moves, and had to play under { $winner }'s winning gap in column { $column }.
four_decided_giveaway_won = { $loser } played under your winning gap in column { $column }, and you spotted it.
four_decided_giveaway_lost = Your disc in column { $column } was a step up for { $winner }. Look at the spot above before you drop.
four_decided_giveaway_named = { $loser }'s disc in column { $column } gave { $winner } the step up to four.
