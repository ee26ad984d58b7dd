legend_mine = Para ti
legend_theirs = Del rival
legend_reply = Su jugada
legend_goal = Premio
legend_danger = Peligro
legend_sink = Hundir
legend_last = La última jugada
