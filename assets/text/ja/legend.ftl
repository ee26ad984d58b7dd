legend_mine = きみの分
legend_theirs = 相手の分
legend_reply = 相手の手
legend_goal = ねらい目
legend_danger = あぶない
legend_sink = しずめる
legend_last = 直前の手
