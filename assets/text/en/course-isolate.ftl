### The course in Isolate. The learner is always the penguin Blue Hat, and the computer is the penguin Crest.
### A lesson has a `title` of at most 25 characters, a `summary` for the map, the owl's `show` lines, which
### she says while she marks a turn and plays it, and `play`, which sets the closing game.
### An "exit" is a tile that a penguin can step to.

course_isolate_intro_title = First steps
course_isolate_intro_summary = Step, then sink a tile. A penguin that cannot step loses.
course_isolate_intro_show-1 = You are Blue Hat. Each turn you step to a tile next to you, and then sink any empty tile.
course_isolate_intro_show-2 = The tiles next to a penguin are its exits. Sink Crest's last exit, and you win!
course_isolate_intro_play = Now play it out. Sink a tile next to Crest on every turn, until it is stuck!

course_isolate_room_title = Room to move
course_isolate_room_summary = Step to the tile with the most exits.
course_isolate_room_show-1 = Edges and holes take your exits away. On this tile you would have very few.
course_isolate_room_show-2 = This tile has ice all around. The more exits you have, the harder you are to trap.
course_isolate_room_play = Keep to the roomiest tiles and keep sinking Crest's exits. Play on and win!

course_isolate_exits_title = Take the best exit
course_isolate_exits_summary = Sink the exit that would give Crest the most room.
course_isolate_exits_show-1 = Not all exits are alike. This one leads nowhere much, so Crest will not miss it.
course_isolate_exits_show-2 = This one leads to lots of ice. Sink it, and Crest has only cramped tiles to step to.
course_isolate_exits_play = Keep your own room, and sink Crest's best exit each turn. Play on and win!

course_isolate_block_title = Stand in the way
course_isolate_block_summary = Stand on one exit and sink another: two in one turn.
course_isolate_block_show-1 = Crest cannot step onto your tile. So stand on one exit and sink the other: two in one turn!
course_isolate_block_play = Get in Crest's way, take two exits at once, and win!

course_isolate_look_title = Look before you step
course_isolate_look_summary = Before every turn, ask what Crest could do next.
course_isolate_look_show-1 = Crest can trap you too! If you have just one exit after your turn, this happens.
course_isolate_look_show-2 = So count your exits first. You need two, or three if Crest is close enough to stand on one.
course_isolate_look_play = Careful: only one step is safe. Find it, and go on to win!

course_isolate_dead-ends_title = Corners and dead ends
course_isolate_dead-ends_summary = Look two steps ahead, and head for open ice.
course_isolate_dead-ends_show-1 = Look one step further. This way is a dead end: even two steps reach very few tiles.
course_isolate_dead-ends_show-2 = This way opens out. You have far more places to go from here.
course_isolate_dead-ends_play = Keep out of dead ends, and keep sinking Crest's exits. Play on and win!

course_isolate_ice_title = Claim the ice
course_isolate_ice_summary = The tiles that you can reach first are yours. Get more than Crest.
course_isolate_ice_show-1 = A tile is yours if you can reach it before Crest. Step away, and most of the ice goes to Crest.
course_isolate_ice_show-2 = Step towards Crest instead, and all the ice behind you is yours.
course_isolate_ice_play = Claim the most ice, and then squeeze Crest until you win.

course_isolate_walls_title = Closing the wall
course_isolate_walls_summary = Close a wall of holes only when your side is the larger one.
course_isolate_walls_show-1 = Holes make walls. Count both sides first! If yours is the smaller one, closing the wall shuts you in.
course_isolate_walls_show-2 = Close it here instead, and Crest has the small side. Now Crest will run out of ice first.
course_isolate_walls_play = Wall Crest in on the smaller side, and then sink its exits until you win.

course_isolate_bridges_title = Sink the bridge
course_isolate_bridges_summary = One narrow tile can cut off a lot of ice.
course_isolate_bridges_show-1 = Crest's island has a bridge just one tile wide. Sink it, and all the ice beyond is lost to Crest!
course_isolate_bridges_play = Sink the bridge, and then finish Crest off before your own ice runs out.

course_isolate_two-turns_title = A trap in two turns
course_isolate_two-turns_summary = Leave Crest only exits where you can trap it next.
course_isolate_two-turns_show-1 = Try each of Crest's exits in your head. Sink the one where it would be safe, and the other is a trap!
course_isolate_two-turns_play = You can trap Crest in two turns. Plan them both, and win!

course_isolate_wait_title = A waiting turn
course_isolate_wait_summary = When you need every tile near you, sink one far away.
course_isolate_wait_show-1 = On a tiny island that you share, the tile that you sink may be one that you need yourself.
course_isolate_wait_show-2 = You may sink any tile, so pick one far away and wait. Now it is Crest who runs out of room.
course_isolate_wait_play = Start with a waiting turn, and trap Crest when it runs out of room.

course_isolate_count_title = Count it out
course_isolate_count_summary = With a few tiles left, play every turn in your head.
course_isolate_count_show-1 = At the end it is a race, and one wasted turn loses it. Count how many steps each of you can still take.
course_isolate_count_show-2 = Shape matters more than size. Crest has more tiles, but sink this one and you last longer!
course_isolate_count_play = Eight tiles are in reach. Take your time, count each way to the end, and win!

course_isolate_farewell = That was my last lesson. Now see if you can beat Normal!
# She marks the answer on the board.
course_isolate_answer = Step to the tick, and then sink the tile with the arrow.

## Each kind of task: what she asks, and her nudge after two misses.

course_isolate_task_any = Now you! Step to a tile next to you, and then pick a tile to sink.
course_isolate_nudge_any = Pick a tile that touches Blue Hat first. After that, pick any empty tile.
course_isolate_task_exit = Take a step, and then sink one of Crest's exits.
course_isolate_nudge_exit = Any tile that touches Crest is an exit, even at a slant.
course_isolate_task_trap = Crest has one exit left. Take a step, and then sink it!
course_isolate_nudge_trap = Look all round Crest, at a slant too. A penguin can slip between two holes.
course_isolate_task_room = Step to the tile with the most exits, and then sink a tile next to Crest.
course_isolate_nudge_room = For each step, count the tiles around it. The one that you leave counts too.
course_isolate_task_best-exit = Step to the tile with the most exits, and then sink Crest's best exit.
course_isolate_nudge_best-exit = Picture Crest on each of its exits, and count the tiles around it there.
course_isolate_task_block = Take two of Crest's exits in one turn.
course_isolate_nudge_block = Find a tile that touches both penguins, and step onto it. Then sink another exit.
course_isolate_task_safe = Find the step where Crest cannot trap you, and then sink a tile next to Crest.
course_isolate_nudge_safe = Count your exits after each step. Crest can sink one, and may stand on another.
course_isolate_task_range = Step to where two more steps reach the most tiles. Then sink a tile next to Crest.
course_isolate_nudge_range = Follow each path with your eyes. Which one opens out?
course_isolate_task_ice = Step to where you claim the most ice from Crest. Then sink a tile next to Crest.
course_isolate_nudge_ice = Find the ice that you both could reach, and get between it and Crest.
course_isolate_task_wall = Close the wall, so that you have more ice than Crest.
course_isolate_nudge_wall = Find the one tile that joins the two sides. Be on the larger side when you sink it.
course_isolate_task_bridge = Take a step, and then sink the tile that leaves Crest the least ice.
course_isolate_nudge_bridge = Follow Crest's ice to where it is one tile wide. The bridge may not be next to Crest.
course_isolate_task_two-turns = Find the turn that lets you trap Crest next turn, whatever it does.
course_isolate_nudge_two-turns = On which exit would Crest still have two ways out? Take that one away.
course_isolate_task_wait = You need every tile on this island. Find a waiting turn that wins.
course_isolate_nudge_wait = Step to where Crest cannot shut you in, and sink a tile that neither of you can reach.
course_isolate_task_count = Count the race to the end, and find a turn that wins it.
course_isolate_nudge_count = Take turns in your head: you step and sink, Crest steps and sinks. Who is stuck first?

## What she says of the learner's turn. $move is the tile stepped to, such as c4, $sunk is the tile that
## sank, and $reply is a step of Crest's.

course_isolate_right_any = That is one whole turn: you stepped to { $move } and sank { $sunk }. It never comes back!
course_isolate_wrong_trapped = After you step to { $move } and sink { $sunk }, Crest can leave you with nowhere to go.
course_isolate_right_exit = Good! With { $sunk } gone, Crest has one place fewer to go.
course_isolate_wrong_no-exit = The step to { $move } is fine, but { $sunk } was not one of Crest's exits.
course_isolate_right_trap = With { $sunk } gone, Crest has nowhere to go, so you win!
course_isolate_wrong_trap = You sank { $sunk }, but Crest can still step to { $reply }.
# $count is 2 or more.
course_isolate_right_room = Yes! The tile { $move } gives you { $count } exits, and no step gives you more.
course_isolate_wrong_room =
    { $count ->
        [one] The tile { $move } gives you just one exit. Another step has more room.
       *[other] The tile { $move } gives you { $count } exits. Another step has more room.
    }
# $count is 2 or more.
course_isolate_right_best-exit = Yes! On { $sunk }, Crest would have had { $count } exits. Now that way is shut.
course_isolate_wrong_best-exit =
    { $count ->
        [one] On { $sunk }, Crest would have had just one exit. It has a better place to go.
       *[other] On { $sunk }, Crest would have had { $count } exits. It has a better place to go.
    }
course_isolate_right_block =
    { $count ->
        [0] You stand on { $move } and sank { $sunk }, so Crest is stuck. You win!
        [one] Two at once! You stand on { $move } and sank { $sunk }, so Crest has one exit left.
       *[other] Two at once! You stand on { $move } and sank { $sunk }, so Crest has { $count } exits left.
    }
course_isolate_wrong_block =
    { $count ->
        [one] After you step to { $move } and sink { $sunk }, Crest still has an exit.
       *[other] After you step to { $move } and sink { $sunk }, Crest still has { $count } exits.
    }
course_isolate_right_safe = Safe! On { $move } you have more exits than Crest can take in one turn.
# $count is 2 or more.
course_isolate_right_range = Yes! From { $move }, two steps reach { $count } tiles. That is no dead end.
course_isolate_wrong_range =
    { $count ->
        [one] From { $move }, two steps reach just one tile. Another way opens out more.
       *[other] From { $move }, two steps reach { $count } tiles. Another way opens out more.
    }
# $count and $theirs count the tiles that each penguin reaches first.
course_isolate_right_ice = Yes! The step to { $move } splits the ice: { $count } for you and { $theirs } for Crest.
course_isolate_wrong_ice = The step to { $move } splits the ice: { $count } for you and { $theirs } for Crest. You can do better.
# $count and $theirs count the tiles on each side of the wall.
course_isolate_right_wall = The wall is closed at { $sunk }, and you lead on ice by { $count } to { $theirs }!
course_isolate_wrong_wall = That closes the wall, but count the tiles: { $count } for you and { $theirs } for Crest.
course_isolate_wrong_open = After you step to { $move } and sink { $sunk }, Crest can still get through to your ice.
course_isolate_right_bridge =
    { $count ->
        [one] Yes! With the bridge { $sunk } gone, Crest has just one tile left.
       *[other] Yes! With the bridge { $sunk } gone, Crest has just { $count } tiles left.
    }
# $count is 2 or more.
course_isolate_wrong_bridge = With { $sunk } gone, Crest can still reach { $count } tiles. You can cut off more.
course_isolate_right_two-turns = Yes! With { $sunk } gone, you can trap Crest next turn wherever it steps.
course_isolate_wrong_two-turns = You sank { $sunk }, so Crest can step to { $reply }, and you cannot trap it next turn.
course_isolate_right_wait = Well waited! You did not need { $sunk }, and now Crest runs out of room first.
course_isolate_wrong_wait = The tile { $sunk } was part of your own island, and without it you run out of room first.
course_isolate_right_count = Well counted! After you step to { $move } and sink { $sunk }, Crest gets stuck first, whatever it does.
course_isolate_wrong_count = After you step to { $move } and sink { $sunk }, Crest can make you run out of steps first.
