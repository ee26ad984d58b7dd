### The key on the board's edge. Each stands beside a mark, three to a phone's width: 12 letters at most.

# Squares or discs that are, or would be, the player's.
legend_mine = For you
# Squares or discs that are, or would be, the other side's.
legend_theirs = For them
# A move that the other side could make.
legend_reply = Their move
legend_goal = Prize
legend_danger = Danger
# A verb: the tile to sink.
legend_sink = Sink
# In Help, beside the mark of the last move. It may be longer.
legend_last = The last move
