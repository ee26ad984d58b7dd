### Isolate's refusals and the owl's lines about it. The format is in `docs/languages.md`, and
### `docs/owl-isolate.md` says when each line is true.

## Refusals, as in `common.ftl`. $move names a whole turn: "move 3, c4xd5,".

isolate_refusal_notation = { $move } is not a turn, which is written like d2xd6
isolate_refusal_off-board = { $move } goes off the board
isolate_refusal_still = { $move } means standing still, and a penguin must take a step
isolate_refusal_far = { $move } is too far for one step
isolate_refusal_sunk = { $move } needs a tile that has already sunk
isolate_refusal_occupied = { $move } needs a tile that a penguin is standing on

## A turn where a sentence has no wording of Isolate's own.

# A whole turn, as the $move of a message in another file. Here, $move-step is the square stepped to
# and $move-tile the tile that is sunk, and so for $better and $reply.
isolate_turn = { $step } (sinking { $tile })

## The owl's ideas. $move-step is the step and $move-tile the tile that sinks. A `hint` speaks to the
## player, `lost` is the hint when best play would beat the player, a `nudge` keeps the turn back,
## a `comment` speaks of the computer, and a `review` of a side by name.

isolate_traps_hint = Step to { $move-step } and sink { $move-tile }, and their penguin has nowhere to go, so you win!
    .v2 = You can win right now: step to { $move-step } and sink { $move-tile }, and they have no step at all!
    .v3 = Step to { $move-step } and sink { $move-tile } to trap their penguin and win the game!
isolate_traps_nudge = You can trap their penguin right now, so look at its exits.
isolate_traps_comment = The computer stepped to { $move-step } and sank { $move-tile }, and your penguin has nowhere to go.
    .v2 = The computer stepped to { $move-step } and sank { $move-tile }, so you have no step left.
    .v3 = The computer stepped to { $move-step } and sank { $move-tile }, and that traps your penguin.

isolate_forces-trap_hint = Step to { $move-step } and sink { $move-tile }: whatever they do, you can trap them in { $turns } turns, counting this one.
    .v2 = Step to { $move-step } and sink { $move-tile }, and they cannot get away: you can trap them in { $turns } turns.
    .v3 = Start a trap that takes { $turns } turns, whatever they try: step to { $move-step } and sink { $move-tile }.
isolate_forces-trap_nudge = You can trap them in { $turns } turns, whatever they do. Where could they run to?
isolate_forces-trap_comment = The computer stepped to { $move-step } and sank { $move-tile }, which starts a trap that takes { $turns } turns.
    .v2 = Watch out: the computer stepped to { $move-step } and sank { $move-tile }, and can trap you in { $turns } turns.
isolate_forces-trap_review = { $side } stepped to { $move-step } and sank { $move-tile }, the start of a sure trap in { $turns } turns.

isolate_last-exit_hint = Step to { $move-step } and sink { $move-tile }: they must run to { $exit }, or you can trap them next turn.
    .v2 = Step to { $move-step } and sink { $move-tile }, and { $exit } is their last safe exit.
isolate_last-exit_lost = They can win if they never slip, but step to { $move-step } and sink { $move-tile }: { $exit } is then their only safe exit.
isolate_last-exit_nudge = One of your turns leaves them just one safe exit.
isolate_last-exit_comment = The computer stepped to { $move-step } and sank { $move-tile }, so { $exit } is your only safe exit.
    .v2 = Careful: the computer stepped to { $move-step } and sank { $move-tile }, and you have only one safe exit.
isolate_last-exit_review = { $side } stepped to { $move-step } and sank { $move-tile }, so { $exit } was { $other }'s only safe exit.

isolate_splits_hint =
    { $mine ->
        [one] Step to { $move-step } and sink { $move-tile } to split the ice: { $mine } tile on your side and { $theirs } on theirs.
       *[other] Step to { $move-step } and sink { $move-tile } to split the ice: { $mine } tiles on your side and { $theirs } on theirs.
    }
    .v2 = Step to { $move-step } and sink { $move-tile } to cut them off, and you keep the bigger piece of ice.
    .v3 =
        { $mine ->
            [one] Step to { $move-step } and sink { $move-tile } to close the wall: you get { $mine } tile and they get { $theirs }.
           *[other] Step to { $move-step } and sink { $move-tile } to close the wall: you get { $mine } tiles and they get { $theirs }.
        }
isolate_splits_lost = They can win if they never slip, but step to { $move-step } and sink { $move-tile } to keep the larger side.
isolate_splits_nudge = You can split the ice in two, and keep the larger side.
isolate_splits_comment =
    { $mine ->
        [one] The computer stepped to { $move-step } and sank { $move-tile }, splitting the ice: { $mine } tile for it and { $theirs } for you.
       *[other] The computer stepped to { $move-step } and sank { $move-tile }, splitting the ice: { $mine } tiles for it and { $theirs } for you.
    }
    .v2 = The computer stepped to { $move-step } and sank { $move-tile } to cut you off, and it has the bigger piece of ice.
    .v3 =
        { $mine ->
            [one] The computer stepped to { $move-step } and sank { $move-tile } to close a wall: { $mine } tile on its side, { $theirs } on yours.
           *[other] The computer stepped to { $move-step } and sank { $move-tile } to close a wall: { $mine } tiles on its side, { $theirs } on yours.
        }
isolate_splits_review = { $side } stepped to { $move-step } and sank { $move-tile }, splitting the ice and keeping the bigger piece.

isolate_cuts-bridge_hint = Step to { $move-step } and sink { $move-tile }, the bridge that they need to reach { $tiles } more tiles.
    .v2 = Step to { $move-step } and sink { $move-tile }: that was their only way to { $tiles } more tiles.
isolate_cuts-bridge_lost = They can win if they never slip, but step to { $move-step } and sink { $move-tile }, their bridge to { $tiles } more tiles.
isolate_cuts-bridge_nudge = One tile is their only bridge to more ice. Can you find it?
isolate_cuts-bridge_comment = The computer stepped to { $move-step } and sank { $move-tile }, your bridge to { $tiles } more tiles.
    .v2 = The computer stepped to { $move-step } and sank { $move-tile }, which cuts you off from { $tiles } more tiles.
isolate_cuts-bridge_review = { $side } stepped to { $move-step } and sank { $move-tile }, { $other }'s bridge to { $tiles } more tiles.

isolate_guards-bridge_hint = Step to { $move-step } and sink { $move-tile }: you then stand on their only way to { $tiles } more tiles.
    .v2 = Step to { $move-step } and sink { $move-tile }, and your penguin guards the bridge to { $tiles } more tiles.
isolate_guards-bridge_lost = They can win if they never slip, but step to { $move-step } and sink { $move-tile } to guard their only bridge.
isolate_guards-bridge_nudge = Your penguin can stand on a bridge that they need.
isolate_guards-bridge_comment = The computer stepped to { $move-step } and sank { $move-tile }, and now it stands on your way to { $tiles } more tiles.
    .v2 = The computer stepped to { $move-step } and sank { $move-tile }, so it guards the bridge to { $tiles } more tiles.
isolate_guards-bridge_review = { $side } stepped to { $move-step } and sank { $move-tile }, standing on { $other }'s only way to { $tiles } more tiles.

isolate_avoids-trap_hint = Careful: on { $instead } they could trap you at once, so step to { $move-step } and sink { $move-tile }.
    .v2 = Step to { $move-step } and sink { $move-tile }, because a step to { $instead } would let them trap you.
    .v3 = Keep off { $instead }, where they could trap you: step to { $move-step } and sink { $move-tile }.
isolate_avoids-trap_lost = They can win if they never slip, but keep off { $instead }: step to { $move-step } and sink { $move-tile }.
isolate_avoids-trap_nudge = Careful: all your steps but one walk into a trap.
isolate_avoids-trap_comment = You could have trapped the computer on { $instead }, so it stepped to { $move-step } and sank { $move-tile }.
    .v2 = The computer stepped to { $move-step } and sank { $move-tile }, as a step to { $instead } would have let you trap it.
    .v3 = The computer stepped to { $move-step } and sank { $move-tile }, keeping off { $instead }, where you could trap it.
isolate_avoids-trap_review = { $side } stepped to { $move-step } and sank { $move-tile }, dodging a trap on { $instead }.

isolate_only-safe-step_hint = Step to { $move-step } and sink { $move-tile }: after any other step they could trap you at once.
    .v2 = Only one step is safe from a trap, so step to { $move-step } and sink { $move-tile }.
isolate_only-safe-step_lost = They can win if they never slip, but dodge the trap for now: step to { $move-step } and sink { $move-tile }.
isolate_only-safe-step_nudge = Careful: all your steps but one walk into a trap.
isolate_only-safe-step_comment = The computer stepped to { $move-step } and sank { $move-tile }: after any other step you could trap it.
    .v2 = The computer had one safe step, so it went to { $move-step } and sank { $move-tile }.
isolate_only-safe-step_review = { $side } found the only safe step, to { $move-step }, and sank { $move-tile }.

isolate_room_hint = Step to { $move-step } and sink { $move-tile }: no step gives you more room, with { $exits } ways to go next.
    .v2 = Give your penguin space: step to { $move-step } and sink { $move-tile }, and you have { $exits } exits.
    .v3 = Step to { $move-step }, where you have the most room, and sink { $move-tile }.
isolate_room_lost = They can win if they never slip, but get some room: step to { $move-step } and sink { $move-tile } for { $exits } exits.
isolate_room_nudge = Which step gives your penguin the most exits?
isolate_room_comment = The computer stepped to { $move-step } and sank { $move-tile }, going where there is most room: { $exits } exits.
    .v2 = The computer stepped to { $move-step } and sank { $move-tile }: it has { $exits } ways to go, and no step had more.
    .v3 = The computer looked for space: it stepped to { $move-step }, with { $exits } exits, and sank { $move-tile }.
isolate_room_review = { $side } stepped to { $move-step }, where there was most room, and sank { $move-tile }.

isolate_claims-ice_hint = Race them for the ice: step to { $move-step }, your best spot for that, and sink { $move-tile }.
    .v2 = Step to { $move-step } and sink { $move-tile }: no other step does better in the race for ice.
isolate_claims-ice_lost = They can win if they never slip, but race them for the ice: step to { $move-step } and sink { $move-tile }.
isolate_claims-ice_nudge = Where can you stand to be closer to lots of the ice than they are?
isolate_claims-ice_comment = The computer stepped to { $move-step }, its best spot for getting to the ice before you, and sank { $move-tile }.
    .v2 = The computer stepped to { $move-step } and sank { $move-tile }: no step did better in the race for ice.
isolate_claims-ice_review = { $side } stepped to { $move-step }, the best spot in the race for ice, and sank { $move-tile }.

isolate_blocks-exit_hint =
    { $exits ->
        [one] Step to { $move-step } and sink { $move-tile }: you stand in their way, and they have { $exits } exit left.
       *[other] Step to { $move-step } and sink { $move-tile }: you stand in their way, and they have { $exits } exits left.
    }
    .v2 = Step to { $move-step } and sink { $move-tile }: your penguin blocks one of their exits, leaving them { $exits }.
    .v3 =
        { $exits ->
            [one] Your penguin can be a wall too: step to { $move-step } and sink { $move-tile }, and they have { $exits } way to go.
           *[other] Your penguin can be a wall too: step to { $move-step } and sink { $move-tile }, and they have { $exits } ways to go.
        }
isolate_blocks-exit_lost = They can win if they never slip, but get in their way: step to { $move-step } and sink { $move-tile }.
isolate_blocks-exit_nudge = Your penguin can stand in their way.
isolate_blocks-exit_comment =
    { $exits ->
        [one] The computer stepped to { $move-step } and sank { $move-tile }, standing in your way, so you have { $exits } exit.
       *[other] The computer stepped to { $move-step } and sank { $move-tile }, standing in your way, so you have { $exits } exits.
    }
    .v2 = The computer stepped to { $move-step } and sank { $move-tile }, and is standing on one of your exits.
    .v3 = The computer used its penguin as a wall: it stepped to { $move-step } and sank { $move-tile }.
isolate_blocks-exit_review = { $side } stepped into { $other }'s way on { $move-step }, and sank { $move-tile }.

isolate_takes-exit_hint =
    { $exits ->
        [one] Step to { $move-step } and sink { $move-tile }, right beside them, and they have { $exits } way to go.
       *[other] Step to { $move-step } and sink { $move-tile }, right beside them, and they have { $exits } ways to go.
    }
    .v2 = Step to { $move-step } and sink { $move-tile } to take an exit away, so their penguin has { $exits } left.
    .v3 =
        { $exits ->
            [one] Step to { $move-step } and sink { $move-tile }: the new hole leaves them { $exits } tile to step on.
           *[other] Step to { $move-step } and sink { $move-tile }: the new hole leaves them { $exits } tiles to step on.
        }
isolate_takes-exit_lost =
    { $exits ->
        [one] They can win if they never slip, but step to { $move-step } and sink { $move-tile } to leave them { $exits } exit.
       *[other] They can win if they never slip, but step to { $move-step } and sink { $move-tile } to leave them { $exits } exits.
    }
isolate_takes-exit_nudge =
    { $exits ->
        [one] Look for a turn that leaves them { $exits } exit.
       *[other] Look for a turn that leaves them { $exits } exits.
    }
isolate_takes-exit_comment =
    { $exits ->
        [one] The computer stepped to { $move-step } and sank { $move-tile }, right beside you, so you have { $exits } way to go.
       *[other] The computer stepped to { $move-step } and sank { $move-tile }, right beside you, so you have { $exits } ways to go.
    }
    .v2 = The computer stepped to { $move-step } and sank { $move-tile }, one of your exits, so you have { $exits } left.
    .v3 =
        { $exits ->
            [one] The computer stepped to { $move-step } and sank { $move-tile }, and that hole leaves you { $exits } exit.
           *[other] The computer stepped to { $move-step } and sank { $move-tile }, and that hole leaves you { $exits } exits.
        }
isolate_takes-exit_review =
    { $exits ->
        [one] { $side } stepped to { $move-step } and sank { $move-tile }, leaving { $other } { $exits } exit.
       *[other] { $side } stepped to { $move-step } and sank { $move-tile }, leaving { $other } { $exits } exits.
    }
isolate_takes-exit-behind_hint =
    { $exits ->
        [one] Step to { $move-step } and sink { $move-tile }, the tile that you leave, so they have { $exits } way to go.
       *[other] Step to { $move-step } and sink { $move-tile }, the tile that you leave, so they have { $exits } ways to go.
    }
    .v2 =
        { $exits ->
            [one] Shut the door behind you: step to { $move-step } and sink { $move-tile }, and they have { $exits } exit.
           *[other] Shut the door behind you: step to { $move-step } and sink { $move-tile }, and they have { $exits } exits.
        }
    .v3 =
        { $exits ->
            [one] Step to { $move-step } and sink { $move-tile } behind you, so they cannot follow and have { $exits } exit.
           *[other] Step to { $move-step } and sink { $move-tile } behind you, so they cannot follow and have { $exits } exits.
        }
isolate_takes-exit-behind_lost = They can win if they never slip, but shut the door behind you: step to { $move-step } and sink { $move-tile }.
isolate_takes-exit-behind_comment =
    { $exits ->
        [one] The computer stepped to { $move-step } and sank { $move-tile }, the tile that it left, so you have { $exits } exit.
       *[other] The computer stepped to { $move-step } and sank { $move-tile }, the tile that it left, so you have { $exits } exits.
    }
    .v2 =
        { $exits ->
            [one] The computer stepped to { $move-step } and sank { $move-tile } behind it, leaving you { $exits } exit.
           *[other] The computer stepped to { $move-step } and sank { $move-tile } behind it, leaving you { $exits } exits.
        }
    .v3 = The computer shut the door behind it: it stepped to { $move-step } and sank { $move-tile }.

isolate_best-exit_hint =
    { $touches ->
        [one] Step to { $move-step } and sink { $move-tile }, their best exit: it leads on to { $touches } tile.
       *[other] Step to { $move-step } and sink { $move-tile }, their best exit: it leads on to { $touches } tiles.
    }
    .v2 = Step to { $move-step } and sink { $move-tile }, because none of their exits has more ice around it.
isolate_best-exit_lost = They can win if they never slip, but step to { $move-step } and sink { $move-tile }, their best exit.
isolate_best-exit_nudge = Think about what to sink: which of their exits has the most ice around it?
isolate_best-exit_comment =
    { $touches ->
        [one] The computer stepped to { $move-step } and sank { $move-tile }, your best exit, which led on to { $touches } tile.
       *[other] The computer stepped to { $move-step } and sank { $move-tile }, your best exit, which led on to { $touches } tiles.
    }
    .v2 = The computer stepped to { $move-step } and sank { $move-tile }: none of your exits had more ice around it.
isolate_best-exit_review = { $side } stepped to { $move-step } and sank { $move-tile }, { $other }'s best exit.

isolate_link-exit_hint = Break up their exits: step to { $move-step } and sink { $move-tile }, right in the middle of them.
    .v2 = Step to { $move-step } and sink { $move-tile } to make a hole in the middle of their exits.
isolate_link-exit_lost = They can win if they never slip, but step to { $move-step } and sink { $move-tile }, in the middle of their exits.
isolate_link-exit_nudge = Look at the tiles around their penguin. Which one is in the middle of the others?
isolate_link-exit_comment = The computer stepped to { $move-step } and sank { $move-tile }, making a hole in the middle of your exits.
    .v2 = The computer stepped to { $move-step } and sank { $move-tile }, right in the middle of your exits.
isolate_link-exit_review = { $side } stepped to { $move-step } and sank { $move-tile }, right in the middle of { $other }'s exits.

isolate_closes-in_hint = Start a fence around them: step to { $move-step } and sink { $move-tile }, two steps from their penguin.
    .v2 = Step to { $move-step } and sink { $move-tile }, two steps from them, before they can get there.
    .v3 = Think ahead: step to { $move-step } and sink { $move-tile }, a tile that they could soon walk to.
isolate_closes-in_lost = They can win if they never slip, but step to { $move-step } and sink { $move-tile }, a tile in their path.
isolate_closes-in_nudge = Where do they want to be in two steps? You can sink that tile first.
isolate_closes-in_comment = The computer stepped to { $move-step } and sank { $move-tile }, a tile that you could soon have walked to.
    .v2 = The computer stepped to { $move-step } and sank { $move-tile }, two steps from you, to fence you in.
    .v3 = The computer is building a fence: it stepped to { $move-step } and sank { $move-tile }, two steps from you.
isolate_closes-in_review = { $side } stepped to { $move-step } and sank { $move-tile }, a tile two steps from { $other }.

isolate_waits_hint = Be patient: step to { $move-step } and sink { $move-tile }, which nobody can reach, and let them go next.
    .v2 = Step to { $move-step } and sink { $move-tile }: that tile is out of reach, so the ice you share stays whole.
    .v3 = This is a waiting game, so step to { $move-step } and sink { $move-tile }, a tile that nobody can reach.
isolate_waits_lost = They can win if they never slip, but wait for a slip: step to { $move-step } and sink { $move-tile }, far away.
isolate_waits_nudge = You can wait a turn, by sinking a tile that nobody can reach.
isolate_waits_comment = The computer is waiting: it stepped to { $move-step } and sank { $move-tile }, which nobody could reach.
    .v2 = The computer stepped to { $move-step } and sank { $move-tile }, a far tile, so the ice you share stays whole.
    .v3 = The computer played for time: it stepped to { $move-step } and sank { $move-tile }, out of reach.
isolate_waits_review = { $side } waited, stepping to { $move-step } and sinking { $move-tile }, which nobody could reach.

isolate_cramps_hint = Think where they will go next: step to { $move-step } and sink { $move-tile } to leave them the least room there.
    .v2 = Look one step ahead: step to { $move-step } and sink { $move-tile }, so they get as little room as possible.
isolate_cramps_lost = They can win if they never slip, but step to { $move-step } and sink { $move-tile } to leave their next step the least room.
isolate_cramps_nudge = Where would they like to step next? Try to spoil that spot.
isolate_cramps_comment = The computer stepped to { $move-step } and sank { $move-tile }, to leave you the least room after your next step.
    .v2 = The computer stepped to { $move-step } and sank { $move-tile }, so your next step gets you as little room as possible.
isolate_cramps_review = { $side } stepped to { $move-step } and sank { $move-tile }, leaving { $other }'s next step the least room.

isolate_few-roomy_hint = Open ice helps them, so step to { $move-step } and sink { $move-tile } to leave them the fewest ways onto it.
    .v2 = Step to { $move-step } and sink { $move-tile } to leave them as few steps onto open ice as you can.
isolate_few-roomy_lost = They can win if they never slip, but step to { $move-step } and sink { $move-tile } to leave them the fewest steps onto open ice.
isolate_few-roomy_nudge = Penguins are safer on open ice. How few ways onto it can you leave them?
isolate_few-roomy_comment =
    { $roomy ->
        [one] The computer stepped to { $move-step } and sank { $move-tile }, leaving you { $roomy } way to step onto open ice.
       *[other] The computer stepped to { $move-step } and sank { $move-tile }, leaving you { $roomy } ways to step onto open ice.
    }
    .v2 = The computer stepped to { $move-step } and sank { $move-tile }, to leave you as few steps onto open ice as it could.
isolate_few-roomy_review = { $side } stepped to { $move-step } and sank { $move-tile }, leaving { $other } the fewest steps onto open ice.
isolate_few-roomy-none_hint = Step to { $move-step } and sink { $move-tile }, and wherever they step next, they are in a tight spot.
    .v2 = Push them into a tight spot: step to { $move-step } and sink { $move-tile }, and they have nowhere better to go.
isolate_few-roomy-none_lost = They can win if they never slip, but step to { $move-step } and sink { $move-tile } to push them into a tight spot.
isolate_few-roomy-none_comment = The computer stepped to { $move-step } and sank { $move-tile }, so wherever you step next, you are in a tight spot.
    .v2 = The computer stepped to { $move-step } and sank { $move-tile }, leaving you only tight spots to step to.

isolate_fences-in_hint =
    { $tiles ->
        [one] Fence them in: step to { $move-step } and sink { $move-tile }, and they have just { $tiles } tile close by.
       *[other] Fence them in: step to { $move-step } and sink { $move-tile }, and they have just { $tiles } tiles close by.
    }
    .v2 = Step to { $move-step } and sink { $move-tile } to leave as little ice near their penguin as you can.
isolate_fences-in_lost = They can win if they never slip, but fence them in: step to { $move-step } and sink { $move-tile }.
isolate_fences-in_nudge = Look at the ice near their penguin. How little can you leave them?
isolate_fences-in_comment = The computer stepped to { $move-step } and sank { $move-tile }, to leave as little ice near you as it could.
    .v2 =
        { $tiles ->
            [one] The computer stepped to { $move-step } and sank { $move-tile }, fencing you in with { $tiles } tile close by.
           *[other] The computer stepped to { $move-step } and sank { $move-tile }, fencing you in with { $tiles } tiles close by.
        }
isolate_fences-in_review = { $side } stepped to { $move-step } and sank { $move-tile }, leaving the least ice near { $other }.

isolate_short-walk_hint =
    { $steps ->
        [one] Step to { $move-step } and sink { $move-tile }: their longest walk is then { $steps } step, before they must turn back.
       *[other] Step to { $move-step } and sink { $move-tile }: their longest walk is then { $steps } steps, before they must turn back.
    }
    .v2 =
        { $steps ->
            [one] Step to { $move-step } and sink { $move-tile }, and they can walk just { $steps } step without using a tile twice.
           *[other] Step to { $move-step } and sink { $move-tile }, and they can walk just { $steps } steps without using a tile twice.
        }
isolate_short-walk_lost =
    { $steps ->
        [one] They can win if they never slip, but step to { $move-step } and sink { $move-tile } to cut their walk to { $steps } step.
       *[other] They can win if they never slip, but step to { $move-step } and sink { $move-tile } to cut their walk to { $steps } steps.
    }
isolate_short-walk_nudge = Trace their longest walk with your finger. How short can you make it?
isolate_short-walk_comment =
    { $steps ->
        [one] The computer stepped to { $move-step } and sank { $move-tile }, so your longest walk is { $steps } step.
       *[other] The computer stepped to { $move-step } and sank { $move-tile }, so your longest walk is { $steps } steps.
    }
    .v2 =
        { $steps ->
            [one] The computer stepped to { $move-step } and sank { $move-tile }: you can walk { $steps } step before you must turn back.
           *[other] The computer stepped to { $move-step } and sank { $move-tile }: you can walk { $steps } steps before you must turn back.
        }
isolate_short-walk_review =
    { $steps ->
        [one] { $side } stepped to { $move-step } and sank { $move-tile }, cutting { $other }'s longest walk to { $steps } step.
       *[other] { $side } stepped to { $move-step } and sank { $move-tile }, cutting { $other }'s longest walk to { $steps } steps.
    }

isolate_keeps-roomy_hint =
    { $roomy ->
        [one] Stay near open ice: step to { $move-step } and sink { $move-tile }, and you have { $roomy } way to step onto it.
       *[other] Stay near open ice: step to { $move-step } and sink { $move-tile }, and you have { $roomy } ways to step onto it.
    }
    .v2 = Step to { $move-step } and sink { $move-tile } to keep as many steps onto open ice as you can.
isolate_keeps-roomy_lost = They can win if they never slip, but stay near open ice: step to { $move-step } and sink { $move-tile }.
isolate_keeps-roomy_nudge = Think about your next step too. Where would you have open ice beside you?
isolate_keeps-roomy_comment =
    { $roomy ->
        [one] The computer stepped to { $move-step } and sank { $move-tile }, keeping { $roomy } way to step onto open ice.
       *[other] The computer stepped to { $move-step } and sank { $move-tile }, keeping { $roomy } ways to step onto open ice.
    }
    .v2 = The computer stepped to { $move-step } and sank { $move-tile }, to stay near open ice.
isolate_keeps-roomy_review = { $side } stepped to { $move-step } and sank { $move-tile }, staying near open ice.

isolate_territory_hint = Win the race for ice: step to { $move-step } and sink { $move-tile }, and you are closer to more tiles than they are.
    .v2 = Step to { $move-step } and sink { $move-tile }, and you can get to more of the ice first.
    .v3 = Step to { $move-step } and sink { $move-tile }, so more of the ice is closer to you than to them.
isolate_territory_lost = They can win if they never slip, but step to { $move-step } and sink { $move-tile } to be closer to more of the ice.
isolate_territory_nudge = Can you stand closer to more of the ice than they do?
isolate_territory_comment = The computer stepped to { $move-step } and sank { $move-tile }, so it is closer to more of the ice than you are.
    .v2 = The computer stepped to { $move-step } and sank { $move-tile }, and can get to more of the ice first.
    .v3 = The computer stepped to { $move-step } and sank { $move-tile }, and is ahead in the race for ice.
isolate_territory_review = { $side } stepped to { $move-step } and sank { $move-tile }, and was ahead in the race for ice.

isolate_room-and-exit_hint = Do two jobs: step to { $move-step }, where you have the most room, and sink { $move-tile }, their best exit.
    .v2 = Step to { $move-step } for { $exits } exits of your own, and sink { $move-tile }, the best of theirs.
isolate_room-and-exit_lost = They can win if they never slip, but step to { $move-step } for room and sink { $move-tile }, their best exit.
isolate_room-and-exit_nudge = First find the most room for your penguin. Then look for their best exit.
isolate_room-and-exit_comment = The computer stepped to { $move-step }, where it has the most room, and sank { $move-tile }, your best exit.
    .v2 = The computer stepped to { $move-step } for { $exits } exits of its own, and sank { $move-tile }, the best of yours.
isolate_room-and-exit_review = { $side } stepped to { $move-step } for the most room, and sank { $move-tile }, { $other }'s best exit.

isolate_room-and-link_hint = Step to { $move-step }, where you have the most room, and sink { $move-tile }, in the middle of their exits.
    .v2 = Do two jobs: step to { $move-step } for room, and sink { $move-tile } to make a hole in the middle of their exits.
isolate_room-and-link_lost = They can win if they never slip, but step to { $move-step } for room and sink { $move-tile }, among their exits.
isolate_room-and-link_nudge = Step where you have the most room, then make a hole in the middle of their exits.
isolate_room-and-link_comment = The computer stepped to { $move-step } for room, and sank { $move-tile } to make a hole in the middle of your exits.
    .v2 = The computer stepped to { $move-step }, where it has most room, and sank { $move-tile }, in the middle of your exits.
isolate_room-and-link_review = { $side } stepped to { $move-step } for the most room, and sank { $move-tile }, in the middle of { $other }'s exits.

isolate_ice-and-exit_hint = Do two jobs: step to { $move-step } to race them for the ice, and sink { $move-tile }, their best exit.
    .v2 = Step to { $move-step }, your best spot for getting to the ice first, and sink { $move-tile }, their best exit.
isolate_ice-and-exit_lost = They can win if they never slip, but step to { $move-step } for more ice and sink { $move-tile }, their best exit.
isolate_ice-and-exit_nudge = Race them for the ice with your step, then sink their best exit.
isolate_ice-and-exit_comment = The computer stepped to { $move-step } to race you for the ice, and sank { $move-tile }, your best exit.
    .v2 = The computer did two jobs: it stepped to { $move-step } for more ice, and sank { $move-tile }, your best exit.
isolate_ice-and-exit_review = { $side } stepped to { $move-step } for more ice, and sank { $move-tile }, { $other }'s best exit.

isolate_exits-both_hint =
    { $theirs ->
        [one] Step to { $move-step } and sink { $move-tile }: that leaves them just { $theirs } exit, and you keep { $mine }.
       *[other] Step to { $move-step } and sink { $move-tile }: that leaves them just { $theirs } exits, and you keep { $mine }.
    }
    .v2 =
        { $theirs ->
            [one] Step to { $move-step } and sink { $move-tile } to cut them down to { $theirs } exit, while you still have { $mine }.
           *[other] Step to { $move-step } and sink { $move-tile } to cut them down to { $theirs } exits, while you still have { $mine }.
        }
isolate_exits-both_lost = They can win if they never slip, but step to { $move-step } and sink { $move-tile } to leave them the fewest exits.
isolate_exits-both_nudge = Leave them as few exits as you can, and keep as many of your own.
isolate_exits-both_comment =
    { $theirs ->
        [one] The computer stepped to { $move-step } and sank { $move-tile }, leaving you { $theirs } exit while it keeps { $mine }.
       *[other] The computer stepped to { $move-step } and sank { $move-tile }, leaving you { $theirs } exits while it keeps { $mine }.
    }
    .v2 =
        { $theirs ->
            [one] The computer stepped to { $move-step } and sank { $move-tile }: you have { $theirs } way to go, and it has { $mine }.
           *[other] The computer stepped to { $move-step } and sank { $move-tile }: you have { $theirs } ways to go, and it has { $mine }.
        }
isolate_exits-both_review =
    { $theirs ->
        [one] { $side } stepped to { $move-step } and sank { $move-tile }, leaving { $other } { $theirs } exit and keeping { $mine }.
       *[other] { $side } stepped to { $move-step } and sank { $move-tile }, leaving { $other } { $theirs } exits and keeping { $mine }.
    }

isolate_roomy-both_hint = Leave them the fewest ways onto open ice, and stay next to it yourself: step to { $move-step } and sink { $move-tile }.
    .v2 = Step to { $move-step } and sink { $move-tile } to leave them the fewest steps onto open ice, while you stay next to it.
isolate_roomy-both_lost = They can win if they never slip, but stay near open ice and crowd them: step to { $move-step } and sink { $move-tile }.
isolate_roomy-both_nudge = Try to keep them off the open ice, and stay next to it yourself.
isolate_roomy-both_comment = The computer stepped to { $move-step } and sank { $move-tile }, to stay near open ice and leave you the fewest steps onto it.
    .v2 =
        { $theirs ->
            [one] The computer stepped to { $move-step } and sank { $move-tile }: you have { $theirs } way to step onto open ice, and it has { $mine }.
           *[other] The computer stepped to { $move-step } and sank { $move-tile }: you have { $theirs } ways to step onto open ice, and it has { $mine }.
        }
isolate_roomy-both_review = { $side } stepped to { $move-step } and sank { $move-tile }, staying near open ice and crowding { $other }.
isolate_roomy-both-none_hint = Step to { $move-step } and sink { $move-tile }: you can step onto open ice next, and they cannot.
    .v2 = Step to { $move-step } and sink { $move-tile }, so they must step into a tight spot while you still have room.
isolate_roomy-both-none_lost = They can win if they never slip, but step to { $move-step } and sink { $move-tile } to push them into a tight spot.
isolate_roomy-both-none_comment = The computer stepped to { $move-step } and sank { $move-tile }: it can step onto open ice next, and you cannot.
    .v2 = The computer stepped to { $move-step } and sank { $move-tile }, so you must step into a tight spot while it still has room.

isolate_cramps-and-claims_hint = Leave their next step the least room, then race them for the ice: step to { $move-step } and sink { $move-tile }.
    .v2 = Step to { $move-step } and sink { $move-tile } to crowd their next step and keep some ice for yourself.
isolate_cramps-and-claims_lost = They can win if they never slip, but crowd them and keep some ice: step to { $move-step } and sink { $move-tile }.
isolate_cramps-and-claims_nudge = Spoil the spot where they want to step, and keep some ice for yourself.
isolate_cramps-and-claims_comment = The computer stepped to { $move-step } and sank { $move-tile }, to leave your next step the least room.
    .v2 = The computer stepped to { $move-step } and sank { $move-tile }, to crowd you and keep some ice for itself.
isolate_cramps-and-claims_review = { $side } stepped to { $move-step } and sank { $move-tile }, crowding { $other } and keeping some ice.

isolate_fences-and-keeps_hint = Fence them in, but mind your own exits: step to { $move-step } and sink { $move-tile }, and you keep { $exits }.
    .v2 =
        { $exits ->
            [one] Step to { $move-step } and sink { $move-tile } to leave the least ice near them, while you keep { $exits } exit.
           *[other] Step to { $move-step } and sink { $move-tile } to leave the least ice near them, while you keep { $exits } exits.
        }
isolate_fences-and-keeps_lost =
    { $exits ->
        [one] They can win if they never slip, but fence them in and keep { $exits } exit: step to { $move-step } and sink { $move-tile }.
       *[other] They can win if they never slip, but fence them in and keep { $exits } exits: step to { $move-step } and sink { $move-tile }.
    }
isolate_fences-and-keeps_nudge = Fence them in as tightly as you can, without losing your own exits.
isolate_fences-and-keeps_comment =
    { $exits ->
        [one] The computer stepped to { $move-step } and sank { $move-tile }, fencing you in while it keeps { $exits } exit.
       *[other] The computer stepped to { $move-step } and sank { $move-tile }, fencing you in while it keeps { $exits } exits.
    }
    .v2 = The computer stepped to { $move-step } and sank { $move-tile }, to leave the least ice near you and mind its own exits.
isolate_fences-and-keeps_review =
    { $exits ->
        [one] { $side } stepped to { $move-step } and sank { $move-tile }, fencing { $other } in and keeping { $exits } exit.
       *[other] { $side } stepped to { $move-step } and sank { $move-tile }, fencing { $other } in and keeping { $exits } exits.
    }

isolate_roams-and-cramps_hint = Keep all the ice you can near you, then try to crowd them: step to { $move-step } and sink { $move-tile }.
    .v2 = Give yourself room to run: step to { $move-step } and sink { $move-tile } to keep as much ice near you as you can.
isolate_roams-and-cramps_lost = They can win if they never slip, but keep room to run: step to { $move-step } and sink { $move-tile }.
isolate_roams-and-cramps_nudge = Step where you have the most ice around you, then spoil the spot where they want to go.
isolate_roams-and-cramps_comment = The computer stepped to { $move-step } and sank { $move-tile }, to keep as much ice near it as it could.
    .v2 = The computer stepped to { $move-step } and sank { $move-tile }, to give itself room to run.
isolate_roams-and-cramps_review = { $side } stepped to { $move-step } and sank { $move-tile }, keeping the most room to run.

isolate_ice-race_hint =
    { $mine ->
        [one] Race them for the ice: step to { $move-step } and sink { $move-tile }, and { $mine } tile is closer to you than to them.
       *[other] Race them for the ice: step to { $move-step } and sink { $move-tile }, and { $mine } tiles are closer to you than to them.
    }
    .v2 = Sink ice before they can get to it: step to { $move-step } and sink { $move-tile }, close to their penguin.
isolate_ice-race_lost = They can win if they never slip, but race them for the ice: step to { $move-step } and sink { $move-tile }.
isolate_ice-race_nudge = It is a race for the ice: step towards open tiles, and sink one on their way there.
isolate_ice-race_comment = The computer stepped to { $move-step } and sank { $move-tile }, a tile near you, in the race for ice.
    .v2 =
        { $mine ->
            [one] The computer stepped to { $move-step } and sank { $move-tile }, so { $mine } tile is closer to it than to you.
           *[other] The computer stepped to { $move-step } and sank { $move-tile }, so { $mine } tiles are closer to it than to you.
        }
isolate_ice-race_review = { $side } stepped to { $move-step } and sank { $move-tile }, near { $other }, in the race for ice.

isolate_range_hint =
    { $theirs ->
        [one] Sink the ice near them: step to { $move-step } and sink { $move-tile }, and they have { $theirs } tile left close by.
       *[other] Sink the ice near them: step to { $move-step } and sink { $move-tile }, and they have { $theirs } tiles left close by.
    }
    .v2 =
        { $mine ->
            [one] Ice near you is room to run: step to { $move-step } and sink { $move-tile }, and you have { $mine } tile close by.
           *[other] Ice near you is room to run: step to { $move-step } and sink { $move-tile }, and you have { $mine } tiles close by.
        }
isolate_range_lost = They can win if they never slip, but step to { $move-step } and sink { $move-tile }, a tile near their penguin.
isolate_range_nudge = Step towards open ice, and sink a tile near their penguin.
isolate_range_comment =
    { $theirs ->
        [one] The computer stepped to { $move-step } and sank { $move-tile }, near you, so you have { $theirs } tile left close by.
       *[other] The computer stepped to { $move-step } and sank { $move-tile }, near you, so you have { $theirs } tiles left close by.
    }
    .v2 = The computer stepped to { $move-step } and sank { $move-tile }, taking away some of the ice near you.
isolate_range_review = { $side } stepped to { $move-step } and sank { $move-tile }, taking away ice near { $other }.

isolate_range-and-ice_hint =
    { $mine ->
        [one] Ice near you is room to run: step to { $move-step } and sink { $move-tile }, and you have { $mine } tile close by.
       *[other] Ice near you is room to run: step to { $move-step } and sink { $move-tile }, and you have { $mine } tiles close by.
    }
    .v2 = Keep ice around you, and try not to leave them much: step to { $move-step } and sink { $move-tile }.
isolate_range-and-ice_lost =
    { $mine ->
        [one] They can win if they never slip, but step to { $move-step } and sink { $move-tile } to keep { $mine } tile near you.
       *[other] They can win if they never slip, but step to { $move-step } and sink { $move-tile } to keep { $mine } tiles near you.
    }
isolate_range-and-ice_nudge = Find a spot with ice all around it, and try not to leave them much.
isolate_range-and-ice_comment =
    { $mine ->
        [one] The computer stepped to { $move-step } and sank { $move-tile }, and has { $mine } tile close by to run to.
       *[other] The computer stepped to { $move-step } and sank { $move-tile }, and has { $mine } tiles close by to run to.
    }
    .v2 =
        { $mine ->
            [one] The computer stepped to { $move-step } and sank { $move-tile }, keeping { $mine } tile near its penguin.
           *[other] The computer stepped to { $move-step } and sank { $move-tile }, keeping { $mine } tiles near its penguin.
        }
isolate_range-and-ice_review =
    { $mine ->
        [one] { $side } stepped to { $move-step } and sank { $move-tile }, keeping { $mine } tile close by.
       *[other] { $side } stepped to { $move-step } and sank { $move-tile }, keeping { $mine } tiles close by.
    }

## Harms. A `warning` answers "why not here?". A `review` gives the $better turn, and a `fault`
## keeps it back. $reply is the other side's answer.

isolate_harm_no-exit_warning = That leaves your penguin with no exit at all, so you would lose.
isolate_harm_no-exit_review = { $side } stepped to { $move-step } and sank { $move-tile }, and had no exit left. Better: step to { $better-step } and sink { $better-tile }.
isolate_harm_no-exit_fault = { $side } stepped to { $move-step } and sank { $move-tile }, and had no exit left.
isolate_harm_trapped-now_warning = Then { $other } steps to { $reply-step } and sinks { $reply-tile }, and you have nowhere to go.
isolate_harm_trapped-now_review = { $side } stepped to { $move-step } and sank { $move-tile }, so { $other } could win with a trap. Better: step to { $better-step } and sink { $better-tile }.
isolate_harm_trapped-now_fault = { $side } stepped to { $move-step } and sank { $move-tile }, so { $other } could win with a trap at once.
isolate_harm_trapped_warning = Then { $other } steps to { $reply-step } and sinks { $reply-tile }, and can trap you in { $turns } turns, whatever you do.
isolate_harm_trapped_review = { $side } stepped to { $move-step } and sank { $move-tile }, so { $other } had a sure trap in { $turns } turns. Better: step to { $better-step } and sink { $better-tile }.
isolate_harm_trapped_fault = { $side } stepped to { $move-step } and sank { $move-tile }, so { $other } had a sure trap in { $turns } turns.
isolate_harm_walled-in_warning = Then { $other } steps to { $reply-step } and sinks { $reply-tile }, and you are stuck on the smaller piece of ice.
isolate_harm_walled-in_review =
    { $mine ->
        [one] { $side } stepped to { $move-step } and sank { $move-tile }, and could be walled in with { $mine } tile. Better: step to { $better-step } and sink { $better-tile }.
       *[other] { $side } stepped to { $move-step } and sank { $move-tile }, and could be walled in with { $mine } tiles. Better: step to { $better-step } and sink { $better-tile }.
    }
isolate_harm_walled-in_fault =
    { $mine ->
        [one] { $side } stepped to { $move-step } and sank { $move-tile }, and could be walled in with { $mine } tile.
       *[other] { $side } stepped to { $move-step } and sank { $move-tile }, and could be walled in with { $mine } tiles.
    }
isolate_harm_cornered_warning =
    { $exits ->
        [one] Then { $other } steps to { $reply-step } and sinks { $reply-tile }, and you are down to { $exits } exit.
       *[other] Then { $other } steps to { $reply-step } and sinks { $reply-tile }, and you are down to { $exits } exits.
    }
isolate_harm_cornered_review =
    { $exits ->
        [one] { $side } stepped to { $move-step } and sank { $move-tile }, and could be cut down to { $exits } exit. Better: step to { $better-step } and sink { $better-tile }.
       *[other] { $side } stepped to { $move-step } and sank { $move-tile }, and could be cut down to { $exits } exits. Better: step to { $better-step } and sink { $better-tile }.
    }
isolate_harm_cornered_fault =
    { $exits ->
        [one] { $side } stepped to { $move-step } and sank { $move-tile }, and could be cut down to { $exits } exit.
       *[other] { $side } stepped to { $move-step } and sank { $move-tile }, and could be cut down to { $exits } exits.
    }
isolate_harm_leaves-tile_warning = Then { $other } gets to step to { $tile }, a good tile that you could have sunk.
isolate_harm_leaves-tile_review = { $side } stepped to { $move-step } and sank { $move-tile }, leaving { $tile } for { $other }. Better: step to { $better-step } and sink { $better-tile }.
isolate_harm_leaves-tile_fault = { $side } stepped to { $move-step } and sank { $move-tile }, leaving { $other } a good tile to step to.
isolate_harm_loses-tile_warning = Then { $other } sinks { $tile }, the good tile that you could have stood on.
isolate_harm_loses-tile_review = { $side } stepped to { $move-step } and sank { $move-tile }, so { $other } could sink { $tile }. Better: step to { $better-step } and sink { $better-tile }.
isolate_harm_loses-tile_fault = { $side } stepped to { $move-step } and sank { $move-tile }, so { $other } could sink a better place to stand.
isolate_harm_missed-trap-now_warning = That lets { $other } get away, when you could win right now.
isolate_harm_missed-trap-now_review = { $side } stepped to { $move-step } and sank { $move-tile }, missing a trap that won at once. Better: step to { $better-step } and sink { $better-tile }.
isolate_harm_missed-trap-now_fault = { $side } stepped to { $move-step } and sank { $move-tile }, missing a trap that won at once.
isolate_harm_missed-trap_warning = That gives { $other } time to run, when you have a sure trap in { $turns } turns.
isolate_harm_missed-trap_review = { $side } stepped to { $move-step } and sank { $move-tile }, missing a sure trap in { $turns } turns. Better: step to { $better-step } and sink { $better-tile }.
isolate_harm_missed-trap_fault = { $side } stepped to { $move-step } and sank { $move-tile }, missing a sure trap in { $turns } turns.
isolate_harm_missed-wall_warning = You could split the ice in two instead, and keep the bigger piece.
isolate_harm_missed-wall_review = { $side } stepped to { $move-step } and sank { $move-tile }, missing a chance to wall { $other } in. Better: step to { $better-step } and sink { $better-tile }.
isolate_harm_missed-wall_fault = { $side } stepped to { $move-step } and sank { $move-tile }, missing a chance to wall { $other } in.
isolate_harm_sinks-own-exit_warning = That sinks { $tile }, one of your own exits, and you may need it!
isolate_harm_sinks-own-exit_review = { $side } stepped to { $move-step } and sank { $move-tile }, one of its own exits. Better: step to { $better-step } and sink { $better-tile }.
isolate_harm_sinks-own-exit_fault = { $side } stepped to { $move-step } and sank { $move-tile }, one of its own exits.
isolate_harm_wrong-exit_warning = { $other } has a better exit for you to sink, with more ice around it.
isolate_harm_wrong-exit_review = { $side } stepped to { $move-step } and sank { $move-tile }, not { $other }'s best exit. Better: step to { $better-step } and sink { $better-tile }.
isolate_harm_wrong-exit_fault = { $side } stepped to { $move-step } and sank { $move-tile }, but { $other } had a better exit to sink.
isolate_harm_my-exits_warning =
    { $count ->
        [one] That leaves you { $count } exit, when you could have { $against }.
       *[other] That leaves you { $count } exits, when you could have { $against }.
    }
isolate_harm_my-exits_review =
    { $count ->
        [one] { $side } stepped to { $move-step } and sank { $move-tile }, keeping { $count } exit instead of { $against }. Better: step to { $better-step } and sink { $better-tile }.
       *[other] { $side } stepped to { $move-step } and sank { $move-tile }, keeping { $count } exits instead of { $against }. Better: step to { $better-step } and sink { $better-tile }.
    }
isolate_harm_my-exits_fault =
    { $count ->
        [one] { $side } stepped to { $move-step } and sank { $move-tile }, keeping { $count } exit instead of { $against }.
       *[other] { $side } stepped to { $move-step } and sank { $move-tile }, keeping { $count } exits instead of { $against }.
    }
isolate_harm_my-roomy_warning = Stay near open ice: a better move gives you more ways to step onto it.
isolate_harm_my-roomy_review = { $side } stepped to { $move-step } and sank { $move-tile }, and kept fewer ways to open ice. Better: step to { $better-step } and sink { $better-tile }.
isolate_harm_my-roomy_fault = { $side } stepped to { $move-step } and sank { $move-tile }, but could have kept more ways to open ice.
isolate_harm_my-roomy-none_warning = Then wherever you step next, you are in a tight spot.
isolate_harm_my-roomy-none_review = { $side } stepped to { $move-step } and sank { $move-tile }, with only tight spots to go to. Better: step to { $better-step } and sink { $better-tile }.
isolate_harm_my-roomy-none_fault = { $side } stepped to { $move-step } and sank { $move-tile }, with only tight spots to go to.
isolate_harm_my-range_warning = Give yourself room to run: a better move keeps more ice near you.
isolate_harm_my-range_review = { $side } stepped to { $move-step } and sank { $move-tile }, and kept less room to run. Better: step to { $better-step } and sink { $better-tile }.
isolate_harm_my-range_fault = { $side } stepped to { $move-step } and sank { $move-tile }, but could have kept more room to run.
isolate_harm_my-territory_warning = It is a race for the ice, and a better move gets you to more of it before { $other }.
isolate_harm_my-territory_review = { $side } stepped to { $move-step } and sank { $move-tile }, and got to less of the ice first. Better: step to { $better-step } and sink { $better-tile }.
isolate_harm_my-territory_fault = { $side } stepped to { $move-step } and sank { $move-tile }, but could have got to more of the ice first.
isolate_harm_their-exits_warning =
    { $count ->
        [one] That leaves { $other } { $count } exit, when you could leave just { $against }.
       *[other] That leaves { $other } { $count } exits, when you could leave just { $against }.
    }
isolate_harm_their-exits_review =
    { $count ->
        [one] { $side } stepped to { $move-step } and sank { $move-tile }, leaving { $other } { $count } exit instead of { $against }. Better: step to { $better-step } and sink { $better-tile }.
       *[other] { $side } stepped to { $move-step } and sank { $move-tile }, leaving { $other } { $count } exits instead of { $against }. Better: step to { $better-step } and sink { $better-tile }.
    }
isolate_harm_their-exits_fault =
    { $count ->
        [one] { $side } stepped to { $move-step } and sank { $move-tile }, leaving { $other } { $count } exit instead of { $against }.
       *[other] { $side } stepped to { $move-step } and sank { $move-tile }, leaving { $other } { $count } exits instead of { $against }.
    }
isolate_harm_their-roomy_warning = Keep { $other } off the open ice: a better move leaves fewer ways to step onto it.
isolate_harm_their-roomy_review = { $side } stepped to { $move-step } and sank { $move-tile }, leaving { $other } more ways to open ice. Better: step to { $better-step } and sink { $better-tile }.
isolate_harm_their-roomy_fault = { $side } stepped to { $move-step } and sank { $move-tile }, but could have left { $other } fewer ways to open ice.
isolate_harm_their-roomy-none_warning = That lets { $other } step onto open ice, when you could leave only tight spots.
isolate_harm_their-roomy-none_review = { $side } stepped to { $move-step } and sank { $move-tile }, leaving { $other } a way to open ice. Better: step to { $better-step } and sink { $better-tile }.
isolate_harm_their-roomy-none_fault = { $side } stepped to { $move-step } and sank { $move-tile }, leaving { $other } a way to open ice.
isolate_harm_their-range_warning = Fence { $other } in: a better move leaves less ice near that penguin.
isolate_harm_their-range_review = { $side } stepped to { $move-step } and sank { $move-tile }, leaving { $other } more room to run. Better: step to { $better-step } and sink { $better-tile }.
isolate_harm_their-range_fault = { $side } stepped to { $move-step } and sank { $move-tile }, but could have left { $other } less room to run.
isolate_harm_their-territory_warning = That lets { $other } beat you to more of the ice than a better move would.
isolate_harm_their-territory_review = { $side } stepped to { $move-step } and sank { $move-tile }, giving away more ice to { $other }. Better: step to { $better-step } and sink { $better-tile }.
isolate_harm_their-territory_fault = { $side } stepped to { $move-step } and sank { $move-tile }, but could have left less ice for { $other }.

## What decided a game, for the player who `won` or `lost`, or with both sides `named`.

isolate_decided_no-exit_won = { $loser } sank its own last exit, { $tile }, and had nowhere to go.
isolate_decided_no-exit_lost = Sinking { $tile } took your own last exit. Next time, check your exits before you sink!
isolate_decided_no-exit_named = { $loser } sank its own last exit, { $tile }, and had nowhere to go.
isolate_decided_thrown_won = The game turned when { $loser } stepped to { $step } and sank { $tile }, and you never let go.
isolate_decided_thrown_lost = You had a way to win until you stepped to { $step } and sank { $tile }.
isolate_decided_thrown_named = { $loser } had a way to win until it stepped to { $step } and sank { $tile }.
isolate_decided_wall_won =
    { $more ->
        [one] The ice split when { $tile } sank, and you had the larger side: { $more } tile to { $fewer }.
       *[other] The ice split when { $tile } sank, and you had the larger side: { $more } tiles to { $fewer }.
    }
isolate_decided_wall_lost =
    { $fewer ->
        [one] The ice split when { $tile } sank, and you had the smaller side: { $fewer } tile to { $more }.
       *[other] The ice split when { $tile } sank, and you had the smaller side: { $fewer } tiles to { $more }.
    }
isolate_decided_wall_named =
    { $more ->
        [one] The ice split when { $tile } sank, and { $winner } had the larger side: { $more } tile to { $fewer }.
       *[other] The ice split when { $tile } sank, and { $winner } had the larger side: { $more } tiles to { $fewer }.
    }
isolate_decided_last-tile_won = The ice ran out, and you had the last step.
isolate_decided_last-tile_lost = The ice ran out, and { $winner } had the last step.
isolate_decided_last-tile_named = The ice ran out, and { $winner } had the last step.
isolate_decided_edge_won = You caught { $loser } on { $tile }, at the edge, where there are fewer exits.
isolate_decided_edge_lost = You were caught on { $tile }, at the edge. The middle has more ways out!
isolate_decided_edge_named = { $winner } caught { $loser } on { $tile }, at the edge, where there are fewer exits.
isolate_decided_ring_won = You closed the exits round { $tile } one by one, until { $loser } had none.
isolate_decided_ring_lost = The exits round { $tile } closed one by one. Next time, run for open ice sooner!
isolate_decided_ring_named = The exits round { $tile } closed one by one, until { $loser } had none.

## In place of the sentences that all games share, so that a turn is spoken as two things to do.

isolate_owl_solved-win_hint = Step to { $move-step } and sink { $move-tile }: I checked every answer, and you can win whatever they try.
    .v2 = Step to { $move-step } and sink { $move-tile }, and keep playing well: nothing can stop you winning.
isolate_owl_solved-win_comment = The computer stepped to { $move-step } and sank { $move-tile }, and has a sure way to win unless it slips.
isolate_owl_solved-loss_hint = They can win if they never slip, but your best try is to step to { $move-step } and sink { $move-tile }.
isolate_owl_solved-loss_comment = The computer stepped to { $move-step } and sank { $move-tile }, but you have a way to win if you can find it.
isolate_owl_lookahead_hint = There is no simple trick here, but looking ahead I would step to { $move-step } and sink { $move-tile }.
    .v2 = Step to { $move-step } and sink { $move-tile }: when I think a few turns on, that works out best.
isolate_owl_lookahead_comment = The computer looked ahead, then stepped to { $move-step } and sank { $move-tile }.
isolate_owl_casual_comment = The computer stepped to { $move-step } and sank { $move-tile } without much thought.
    .v2 = The computer stepped to { $move-step } and sank { $move-tile }, just for fun.
    .v3 = The computer had no plan when it stepped to { $move-step } and sank { $move-tile }.
isolate_owl_all-equal_hint = All your turns are about as good as each other here, so just step to { $move-step } and sink { $move-tile }.
isolate_owl_all-equal_lost = They can win if they never slip, and no turn is much better than another: step to { $move-step } and sink { $move-tile }.
isolate_owl_as-good_same = Yes, I would step to { $move-step } and sink { $move-tile } too!
isolate_owl_as-good_level = Yes, you can step to { $move-step } and sink { $move-tile }: that is about as good as my choice.
isolate_owl_as-good_win = Yes, you can step to { $move-step } and sink { $move-tile }: with careful play that wins too.
isolate_owl_as-good_wins-now = Yes, step to { $move-step } and sink { $move-tile }, and you win the game!
isolate_owl_as-good_slower = You can still win that way, but it is quicker to step to { $better-step } and sink { $better-tile }.
isolate_owl_as-good_lost = { $other } can win whatever you do, and that is as good a try as any.
isolate_owl_as-good_lost-sooner = { $other } can win whatever you do, but you last longer if you step to { $better-step } and sink { $better-tile }.
isolate_owl_harm_solved-loss_warning = Then { $other } steps to { $reply-step } and sinks { $reply-tile }, and has a sure way to win, though it is hard to see.
isolate_owl_harm_solved-loss_review = { $side } stepped to { $move-step } and sank { $move-tile }, giving { $other } a hidden way to win. Better: step to { $better-step } and sink { $better-tile }.
isolate_owl_harm_solved-loss_fault = { $side } stepped to { $move-step } and sank { $move-tile }, giving { $other } a hidden way to win.
isolate_owl_harm_kept-win_warning = You can still win that way, but it is quicker to step to { $better-step } and sink { $better-tile }.
isolate_owl_harm_kept-win_review = { $side } stepped to { $move-step } and sank { $move-tile }, which was a slow way to win. Better: step to { $better-step } and sink { $better-tile }.
isolate_owl_harm_kept-win_fault = { $side } stepped to { $move-step } and sank { $move-tile }, which was a slow way to win.
isolate_owl_harm_kept-loss_warning = That makes it easier for { $other }: you last longer if you step to { $better-step } and sink { $better-tile }.
isolate_owl_harm_kept-loss_review = { $side } stepped to { $move-step } and sank { $move-tile }, which made it easier for { $other }. Better: step to { $better-step } and sink { $better-tile }.
isolate_owl_harm_kept-loss_fault = { $side } stepped to { $move-step } and sank { $move-tile }, which made it easier for { $other }.
isolate_owl_harm_lookahead_warning = When I look ahead, it works out better to step to { $better-step } and sink { $better-tile }.
isolate_owl_harm_lookahead_review = { $side } stepped to { $move-step } and sank { $move-tile }, which looks worse a few turns on. Better: step to { $better-step } and sink { $better-tile }.
isolate_owl_harm_lookahead_fault = { $side } stepped to { $move-step } and sank { $move-tile }, which looks worse a few turns on.
# A whole sentence, which follows a remark if there is room.
isolate_review_prefers = I would step to { $better-step } and sink { $better-tile }.
isolate_review_ends_win = { $side } stepped to { $move-step } and sank { $move-tile }, trapping { $other } to win the game.
isolate_review_keeps_win = { $side } stepped to { $move-step } and sank { $move-tile }, and could win whatever { $other } tried.
isolate_review_keeps_loss = { $side } stepped to { $move-step } and sank { $move-tile }, in a game that { $other } could already win.
isolate_review_keeps_unproven = { $side } stepped to { $move-step } and sank { $move-tile }, which still looks good a few turns on.
