### The twelve opponents of the ladder.
### A `habit` is a label of two to four words under a portrait, with the opponent as its unspoken subject.
### A `tip` is said by the owl, in at most 110 characters. Use the names below in it.

## Short, friendly pet names. Choose ones that suit each animal in your language.

ladder_name_duckling = Dilly
ladder_name_magpie = Mags
ladder_name_rabbit = Hops
ladder_name_hedgehog = Bramble
ladder_name_frog = Puddle
ladder_name_squirrel = Hazel
ladder_name_otter = Ripple
ladder_name_badger = Digby
ladder_name_tortoise = Mossy
ladder_name_fox = Rusty
ladder_name_heron = Stilts
ladder_name_wolf = Luna

## Flip Discs

ladder_flip_duckling_habit = Walks past corners
ladder_flip_duckling_tip = Dilly the duckling often walks right past a corner. Take it yourself: it can never be flipped!
ladder_flip_magpie_habit = Grabs discs
ladder_flip_magpie_tip = Mags the magpie grabs all the discs it can. Let it! Go for the corners, and win them back later.
ladder_flip_rabbit_habit = Hops beside corners
ladder_flip_rabbit_tip = Hops the rabbit likes to hop next to an empty corner. When it does, see if you can take the corner!
ladder_flip_hedgehog_habit = Hugs the edges
ladder_flip_hedgehog_tip = Bramble the hedgehog loves the edges. Wait until it creeps up to a corner, then see if you can take it.
ladder_flip_frog_habit = Misses diagonals
ladder_flip_frog_tip = Puddle the frog often misses moves that only flip diagonally. Check every diagonal, and you will see more!
ladder_flip_squirrel_habit = Builds walls
ladder_flip_squirrel_tip = Hazel the squirrel flips the outside discs. Keep yours in the middle, and it will run short of moves.
ladder_flip_otter_habit = Avoids the edges
ladder_flip_otter_tip = Ripple the otter stays away from the edges. That leaves safe edge squares for you when you need one.
ladder_flip_badger_habit = Digs into holes
ladder_flip_badger_tip = Digby the badger likes the snug gaps between discs. If a gap is good for you, get there first.
ladder_flip_tortoise_habit = Flips very few
ladder_flip_tortoise_tip = Mossy the tortoise flips only a few discs at a time. Don't trust your lead: count your moves instead.
ladder_flip_fox_habit = Takes your moves away
ladder_flip_fox_tip = Rusty the fox tries to leave you very few moves. Keep a safe one spare for later.
ladder_flip_heron_habit = Makes quiet moves
ladder_flip_heron_tip = Stilts the heron loves quiet moves in among the discs. Spot them first, and take them or spoil them.
ladder_flip_wolf_habit = Counts to the end
ladder_flip_wolf_tip = Luna the wolf counts the last 18 squares perfectly. You need to be ahead before then!

## Connect Four

ladder_four_duckling_habit = Forgets to block
ladder_four_duckling_tip = Dilly the duckling scatters its discs and forgets to block. Just line up four of yours!
ladder_four_magpie_habit = Grabs high perches
ladder_four_magpie_tip = Mags the magpie likes the tallest column. Build your line low down while it is busy up there.
ladder_four_rabbit_habit = Hops on your discs
ladder_four_rabbit_tip = Hops the rabbit likes to hop on top of your discs. So build your line sideways!
ladder_four_hedgehog_habit = Hugs the sides
ladder_four_hedgehog_tip = Bramble the hedgehog likes the columns at the sides. Take the middle, where there are more ways to win.
ladder_four_frog_habit = Misses diagonals
ladder_four_frog_tip = Puddle the frog blocks lines that go across or up, but never spots your diagonals. Try one!
ladder_four_squirrel_habit = Builds towers
ladder_four_squirrel_tip = Hazel the squirrel builds towers, and never looks at the space above. Leave a winning gap up there!
ladder_four_otter_habit = Dives down the middle
ladder_four_otter_tip = Ripple the otter loves the middle column. Take your share of it early, before it fills up!
ladder_four_badger_habit = Digs in low
ladder_four_badger_tip = Digby the badger likes to fill the lowest spaces. Make your threes higher up, and wait.
ladder_four_tortoise_habit = Blocks early
ladder_four_tortoise_tip = Mossy the tortoise likes to spoil your lines early. Build two at once: it can only spoil one.
ladder_four_fox_habit = Loves making threes
ladder_four_fox_tip = Rusty the fox makes a three whenever it can. Stay calm, and see if your block builds a line too.
ladder_four_heron_habit = Sets waiting traps
ladder_four_heron_tip = Stilts the heron makes threes with a gap high up, then waits. Spoil those lines early!
ladder_four_wolf_habit = Counts to the end
ladder_four_wolf_tip = Luna the wolf can soon count to the very end. Start in the middle, and make every disc matter.

## Isolate, where each opponent moves a penguin

ladder_isolate_duckling_habit = Sinks faraway tiles
ladder_isolate_duckling_tip = Dilly the duckling mostly sinks tiles far from you. Sink the ones right beside its penguin!
ladder_isolate_magpie_habit = Grabs the middle tiles
ladder_isolate_magpie_tip = Mags the magpie sinks the tiles in the middle. Walk round the hole, and sink the tiles by its penguin.
ladder_isolate_rabbit_habit = Hops diagonally
ladder_isolate_rabbit_tip = Hops the rabbit likes to hop diagonally. Sink the tiles where it would land!
ladder_isolate_hedgehog_habit = Hugs the edge
ladder_isolate_hedgehog_tip = Bramble the hedgehog likes the edge of the ice. Sink the tiles ahead of it, and shut it in a corner.
ladder_isolate_frog_habit = Sinks tiles behind it
ladder_isolate_frog_tip = Puddle the frog often sinks the tile it just left. Sink the tiles ahead, and it has no way back!
ladder_isolate_squirrel_habit = Runs away
ladder_isolate_squirrel_tip = Hazel the squirrel likes to run away from you. Walk towards it, and chase it into a corner.
ladder_isolate_otter_habit = Follows you about
ladder_isolate_otter_tip = Ripple the otter likes to follow you. Lead it somewhere narrow, but keep a way out for yourself.
ladder_isolate_badger_habit = Digs long walls
ladder_isolate_badger_tip = Digby the badger sinks tiles beside holes to make walls. Get to the bigger side before one closes.
ladder_isolate_tortoise_habit = Walks straight
ladder_isolate_tortoise_tip = Mossy the tortoise likes straight steps more than diagonal ones. Sink the tiles straight ahead of it.
ladder_isolate_fox_habit = Sinks tiles ahead
ladder_isolate_fox_tip = Rusty the fox likes to sink tiles two steps from you. Check where each path leads before you go.
ladder_isolate_heron_habit = Stands in the middle
ladder_isolate_heron_tip = Stilts the heron heads for the middle of the ice. Get there first, or sink the tiles on its way.
ladder_isolate_wolf_habit = Counts to the end
ladder_isolate_wolf_tip = Luna the wolf counts to the end once the ice is small. Win the bigger share of it early!
