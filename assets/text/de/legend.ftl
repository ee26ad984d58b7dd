legend_mine = Für dich
legend_theirs = Für Gegner
legend_reply = Gegenzug
legend_goal = Ziel
legend_danger = Gefahr
legend_sink = Versenken
legend_last = Der letzte Zug
