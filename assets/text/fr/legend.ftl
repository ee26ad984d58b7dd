legend_mine = Pour toi
legend_theirs = Pour l'autre
legend_reply = Son coup
legend_goal = Trésor
legend_danger = Danger
legend_sink = À couler
legend_last = Le dernier coup
