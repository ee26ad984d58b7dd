### Each game's help. `help.<game>.sections` names its sections in order, and each section is a
### heading followed by paragraphs. $title is the game's title. `help_<game>_pictures` has
### the captions of the small boards.


# Data: the sections, in order.
help_flip_sections = rules
    .p2 = corners
    .p3 = choices
    .p4 = ending
    .p5 = levels
    .p6 = history
# Data: the moves that lead to each small board.
help_flip_boards = -
    .p2 = f5
help_flip_pictures = Dark can trap a light disc between two dark ones.
    .p2 = Dark plays here, and the trapped disc flips.
help_flip_rules = How to play
    .p2 = In { $title } you want the most discs when the game ends. Dark goes first, and then you take turns.
    .p3 = Put a disc on an empty square so that it traps a straight line of the other colour between itself and another of your discs. The trapped discs flip to your colour.
    .p4 = A line can run across, up and down, or diagonally, but it cannot have a gap. If your disc traps several lines, they all flip.
    .p5 = Every move must flip something. If you have no such move, you pass and the other side goes again.
    .p6 = When neither side can move, the game is over. Whoever has more discs wins, and equal counts are a draw.
help_flip_corners = Tips: corners
    .p2 = Grabbing lots of discs early is a trap, because most of them will flip back. Look for discs that you can keep.
    .p3 = A disc in a corner can never be flipped. Nor can your discs that join it in an unbroken line along the edge.
    .p4 = Stay off the square diagonal to an empty corner. A disc there is often just what the other side needs to reach that corner.
help_flip_choices = Tips: leave few choices
    .p2 = Before you move, count the replies that you would leave. A side with few moves soon has to play a bad one, and that is worth more than discs.
    .p3 = Play quietly early on. Flip discs that are tucked in the middle and touch few empty squares, because they open up few new moves.
    .p4 = Quiet does not always mean small. Flipping three inside discs can be quieter than flipping one on the outside.
help_flip_ending = Tips: the ending
    .p2 = Late in the game, the empty squares break up into separate areas. Try to play last in each one, since nobody can answer you there.
    .p3 = Count the gaps. If an area has 1, 3 or 5, go first there: when you take turns, the last gap is yours.
    .p4 = If you can leave the other side with no move, they must pass and you get two turns in a row.
help_flip_levels = The levels
    .p2 = Easy never looks ahead. About half the time it flips as many discs as it can, and otherwise it picks any move. Watch for the corners that it gives away.
    .p3 = Medium looks three moves ahead: its own, yours and its next. Once only 10 squares are empty, it plays perfectly.
    .p4 = Hard plays the very move that the owl would hint, and plays the ending perfectly.
    .p5 = Match me gets a little stronger when you win and a little gentler when you lose, so that you win about half your games.
help_flip_history = History
    .p2 = { $title } is the game known as Reversi, which was first sold in England in the 1880s. Two men, Lewis Waterman and John Mollett, each said that it was his idea.
    .p3 = The form played today, with four discs set crosswise in the middle, spread from Japan in the 1970s.
    .p4 = In 1997 a computer program called Logistello played the world champion, Takeshi Murakami, and won all six games.

# Data: the sections, in order.
help_four_sections = rules
    .p2 = building
    .p3 = traps
    .p4 = levels
    .p5 = history
# Data: the moves that lead to each small board.
help_four_boards = 445566
    .p2 = 4455667
help_four_pictures = A disc falls to the lowest gap. Red has three in a line.
    .p2 = The fourth one wins.
help_four_rules = How to play
    .p2 = In { $title } you race to get four of your discs in a line: across, up or diagonally. Red goes first, and then you take turns.
    .p3 = Choose one of the seven columns, and your disc falls to the lowest gap. A column holds six discs, and then it is full.
    .p4 = The first to make four wins, even with the very last disc. If the board fills up with no line of four, it is a draw.
help_four_building = Tips: where to build
    .p2 = Each turn, first see if you can make four. Then see if the other side could, and block them.
    .p3 = Fight for the centre column. Every line of four that runs across or diagonally has to pass through it.
    .p4 = Each disc that you drop lets the other side play just above it. Look at that spot first, and never play under a gap where they would win.
help_four_traps = Tips: setting traps
    .p2 = A threat is a gap that would give you four. One threat is easy to block, so try to make two at once.
    .p3 = Best of all, stack two threats in one column, one right above the other. Blocking the lower gap lets you win in the upper one.
    .p4 = Do not make three in a row just because you can. If one block ends it, you have used up your discs and may have put theirs in a better place.
help_four_levels = The levels
    .p2 = Easy makes four when it can and usually blocks yours. The rest of the time it plays anywhere.
    .p3 = Classic looks five moves ahead: three of its own and two of yours. It never misses a win or a block that is one move away. To beat it, build a threat high up that pays off later than it can see.
    .p4 = Perfect makes no mistakes. If you go first you can still win, but you must start in the centre and never slip.
    .p5 = Match me gets a little stronger when you win and a little gentler when you lose, so that you win about half your games.
help_four_history = History
    .p2 = Milton Bradley brought out this game in 1974. The name that it was sold under is now a trademark of Hasbro.
    .p3 = In 1988 James D. Allen and Victor Allis each solved it with a computer, working separately. They showed that whoever goes first can always win, but only by starting in the centre column.

# Data: the sections, in order.
help_isolate_sections = rules
    .p2 = room
    .p3 = walls
    .p4 = levels
    .p5 = beating
    .p6 = history
# Data: the moves that lead to each small board.
help_isolate_boards = d2xd6
    .p2 = d2xd6 c7xa1 d3xc6 b7xg1 d4xb6 a7xa2 d5xa6 b7xg2 e5xc7 a7xg3 e4xb7
help_isolate_pictures = Take one step, then sink any free tile.
    .p2 = Crest has nowhere to step, and loses.
help_isolate_rules = How to play
    .p2 = In { $title }, two penguins stand on ice tiles in the sea, and each tries to leave the other with nowhere to go. Blue Hat goes first.
    .p3 = Every turn has two parts. First, step to a tile next to yours: straight or diagonally, even between two holes. You cannot step into the sea or onto the other penguin.
    .p4 = Then sink any one tile that has no penguin on it. It can be anywhere on the board, even the one that you just left, and it never comes back.
    .p5 = A penguin that cannot step at the start of its turn loses. There are no draws.
help_isolate_room = Tips: keep your room
    .p2 = The tiles that you could step to next are your exits. Count yours and theirs on every turn.
    .p3 = Early on, keep to open ice and stay off the edges. A tile in the middle has eight exits, one on the edge has five, and a corner has only three.
    .p4 = Keep out of corners and dead ends. If you walk down a narrow path, one sunk tile can shut you in.
help_isolate_walls = Tips: what to sink
    .p2 = Sink tiles beside the other penguin, not beside your own. Take the exit that leads to the most ice.
    .p3 = A wall of holes can cut the ice into two regions, with a penguin in each. Count both sides first, and close the wall only if yours is larger.
    .p4 = Shape matters as well as size. A penguin at the end of a path seven tiles long loses to one on a little square of four, because a path is so easy to cut.
help_isolate_levels = The levels
    .p2 = Easy makes no plans. It steps onto open ice, and usually sinks a tile beside you.
    .p3 = Normal looks two turns ahead: its own and your answer.
    .p4 = Hard looks at least three turns ahead, and late in the game it sees right to the end.
    .p5 = Match me gets a little stronger when you win and a little gentler when you lose, so that you win about half your games.
help_isolate_beating = How to beat each level
    .p2 = Against Easy, count exits. Always step where you have plenty, and sink the tile that it would most like to step to. It will not notice that it is being cornered.
    .p3 = Against Normal, think about regions. It counts exits and the tiles that each penguin can reach first, but it cannot see a wall that needs several more turns. Build one slowly, and stay on the larger side.
    .p4 = Hard searches one turn deep, then two, then three and on, dropping any plan that it finds a good answer to. It looks furthest down the plans that seem best, and mostly tries sinking tiles near you.
    .p5 = So you must get ahead of Hard early, while there is too much ice for it to see the end. Take the middle, stand between it and the open ice, and always keep two ways out.
help_isolate_history = History
    .p2 = { $title } follows a board game from the 1970s called Isola, also sold as Isolation.
    .p3 = The rules are short but the choices are many: there are 235 ways to play the very first turn. That has made games like it a favourite for teaching how computers plan ahead.
