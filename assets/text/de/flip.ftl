flip_refusal_not-a-square = { $move } ist kein Feld
flip_refusal_taken = { $move } ist schon besetzt
flip_refusal_flips-nothing = { $move } dreht nichts um
flip_refusal_cannot-pass = { $move } ist nicht erlaubt, solange es einen Zug gibt
flip_error_board-size = ein Brett braucht 64 Felder, und dieses hat { $count }
flip_error_board-mark = auf { $square } steht { $mark }, dort gehört aber X, O oder - hin
flip_error_board-mover = nach dem Brett kommen ein Leerzeichen und die Seite am Zug, X oder O

flip_corner_hint = Nimm die Ecke { $move }! Dort kann dein Stein nie umgedreht werden.
flip_corner_lost = Dein Gegner gewinnt, wenn er nie patzt. Nimm trotzdem die Ecke { $move }, die bleibt dir für immer.
flip_corner_comment = Der Computer nimmt die Ecke { $move }. Dort kann sein Stein nie umgedreht werden.
    .v2 = Die Ecke { $move } gehört jetzt dem Computer, und zwar für immer.
flip_corner_nudge = Es gibt hier ein Feld, auf dem dein Stein nie umgedreht werden kann. Findest du es?
flip_corner_review = { $side } nahm die Ecke { $move }, die nie umgedreht werden kann.

flip_corner-and-edge_hint = Nimm die Ecke { $move }: Sie bleibt dir für immer und sichert auch { $secures } deiner Randsteine!
flip_corner-and-edge_lost = Dein Gegner gewinnt, wenn er nie patzt. Aber die Ecke { $move } sichert { $secures } deiner Randsteine.
flip_corner-and-edge_comment = Der Computer nimmt die Ecke { $move }. Sie sichert auch { $secures } seiner Randsteine.

flip_wedge_hint = Setz auf { $move } zwischen die Randsteine deines Gegners. Danach ist dir die Ecke { $corner } nicht zu nehmen.
flip_wedge_lost = Dein Gegner gewinnt, wenn er nie patzt. Setz auf { $move } zwischen seine Steine, dann kannst du Ecke { $corner } nehmen.
flip_wedge_comment = Der Computer setzt auf { $move } zwischen deine Randsteine und kann danach die Ecke { $corner } nehmen.
flip_wedge_nudge = Such am Rand eine Lücke zwischen zwei Steinen deines Gegners.
flip_wedge_review = { $side } setzte auf { $move } zwischen zwei Randsteine und hatte einen sicheren Weg zur Ecke { $corner }.

flip_wins-corner_hint = Spiel { $move }, dann kannst du in höchstens { $within } weiteren Zügen die Ecke { $corner } erobern, egal was kommt.
flip_wins-corner_lost = Dein Gegner gewinnt, wenn er nie patzt. Aber { $move } bringt dir in höchstens { $within } weiteren Zügen die Ecke { $corner }.
flip_wins-corner_comment = Nach { $move } kann der Computer in höchstens { $within } weiteren Zügen die Ecke { $corner } erobern, egal was du tust.
flip_wins-corner_nudge = Einer deiner Züge bringt dir eine Ecke, egal was { $other } tut. Siehst du, wie?
flip_wins-corner_review = { $side } spielte { $move }, und { $other } konnte die Ecke { $corner } nicht mehr retten.

flip_corner-next_hint = Spiel { $move }! Egal was dein Gegner antwortet, danach kannst du die Ecke { $corner } nehmen.
flip_corner-next_lost = Dein Gegner gewinnt, wenn er nie patzt. Aber nach { $move } kann er dich nicht von der Ecke { $corner } fernhalten.
flip_corner-next_comment = Nach { $move } kann der Computer als Nächstes die Ecke { $corner } nehmen, egal was du antwortest.

flip_best-way-to-corner_hint =
    { $replies ->
        [one] Auf zur Ecke { $corner }! { $move } ist dein schnellster Weg dorthin und lässt deinem Gegner { $replies } Zug.
       *[other] Auf zur Ecke { $corner }! { $move } ist dein schnellster Weg dorthin und lässt deinem Gegner { $replies } Züge.
    }
flip_best-way-to-corner_lost = Dein Gegner gewinnt, wenn er nie patzt. Aber { $move } ist dein schnellster Weg zur Ecke { $corner }.
flip_best-way-to-corner_comment = Der Computer spielt { $move }, seinen schnellsten Weg zur Ecke { $corner }.
flip_best-way-to-corner_nudge = Mehrere Wege führen zu einer Ecke. Welcher ist am schnellsten und lässt { $other } wenige Züge?
flip_best-way-to-corner_review = { $move } war für { $side } der schnellste Weg zur Ecke { $corner }.

flip_no-safe-reply_hint = Spiel { $move }: Dein Gegner muss ziehen, und nach jedem seiner Züge kannst du eine Ecke nehmen.
flip_no-safe-reply_lost = Dein Gegner gewinnt, wenn er nie patzt. Aber nach { $move } schenkt dir jeder seiner Züge eine Ecke.
flip_no-safe-reply_comment = Der Computer spielt { $move }. Nach jedem deiner Züge kann er jetzt eine Ecke nehmen.
flip_no-safe-reply_nudge = Kannst du { $other } nur noch Züge lassen, die dir eine Ecke schenken?
flip_no-safe-reply_review = { $side } spielte { $move }, und danach verschenkte jeder Zug von { $other } eine Ecke.

flip_unbalanced-edge_hint = { $move } ist ein Köder: Nimmt dein Gegner die Ecke { $corner }, setzt du in die Lücke { $gap } und eroberst die Ecke { $prize }.
flip_unbalanced-edge_lost = Dein Gegner gewinnt, wenn er nie patzt. Versuch { $move }: Nimmt er { $corner }, spielst du { $gap } und eroberst die Ecke { $prize }.
flip_unbalanced-edge_comment = { $move } ist ein Köder: Nimmst du die Ecke { $corner }, kann der Computer { $gap } spielen und die Ecke { $prize } erobern.
flip_unbalanced-edge_nudge = { $other } hat fünf Steine am Rand und an einem Ende eine Lücke. Taugt eine Ecke als Köder?
flip_unbalanced-edge_review = { $move } war ein Köder: Nahm { $other } die Ecke { $corner }, konnte { $side } { $gap } spielen und die Ecke { $prize } erobern.

flip_corner-trade_hint = Biete mit { $move } einen Tausch an: Nimmt dein Gegner die Ecke { $corner }, kannst du die Ecke { $prize } erobern.
flip_corner-trade_lost = Dein Gegner gewinnt, wenn er nie patzt. Biete mit { $move } einen Tausch an: Ecke { $corner } für ihn, Ecke { $prize } für dich.
flip_corner-trade_comment = Der Computer bietet mit { $move } einen Tausch an: Nimmst du die Ecke { $corner }, kann er die Ecke { $prize } erobern.
flip_corner-trade_nudge = Manchmal lohnt es sich, eine Ecke herzugeben, um eine andere zu erobern.
flip_corner-trade_review = Mit { $move } bot { $side } an, die Ecke { $corner } gegen die Ecke { $prize } zu tauschen.

flip_gives-corner_hint = Nach { $move } kann dein Gegner die Ecke { $corner } nehmen. Wenn ich vorausdenke, gefällt mir das trotzdem am besten.
flip_gives-corner_comment = Der Computer spielt { $move }. Jetzt kannst du die Ecke { $corner } nehmen.
flip_gives-corner_nudge = Hier ist es ausnahmsweise richtig, { $other } an eine Ecke zu lassen.
flip_gives-corner_review = { $side } bot mit { $move } die Ecke { $corner } an, und ich sehe nichts viel Besseres.

flip_corner-can-wait_hint = Spiel erst { $move }: Die Ecke { $corner } kannst du auch im nächsten Zug noch nehmen, egal was kommt.
flip_corner-can-wait_lost = Dein Gegner gewinnt, wenn er nie patzt. Spiel erst { $move }, denn die Ecke { $corner } kann einen Zug warten.
flip_corner-can-wait_comment = Der Computer spielt erst { $move }. Die Ecke { $corner } kann er danach noch nehmen, egal was du antwortest.
flip_corner-can-wait_nudge = Du könntest jetzt eine Ecke nehmen. Aber hat das Eile?
flip_corner-can-wait_review = { $side } spielte erst { $move }, denn die Ecke { $corner } konnte einen Zug warten.

flip_saves-corner_hint = Dein Gegner könnte gleich die Ecke { $corner } nehmen. Mit { $move } sperrst du ihn fürs Erste aus.
flip_saves-corner_lost = Dein Gegner gewinnt, wenn er nie patzt. Aber nach { $move } kann er die Ecke { $corner } nicht gleich nehmen.
flip_saves-corner_comment = Du hättest gleich die Ecke { $corner } nehmen können. Das hat der Computer mit { $move } verhindert.
flip_saves-corner_nudge = { $other } könnte gleich eine Ecke nehmen. Kannst du das verhindern?
flip_saves-corner_review = { $other } hätte gleich die Ecke { $corner } nehmen können, und { $side } verhinderte das mit { $move }.

flip_spares-corner_hint = Spiel { $move }, denn nach { $instead } kann dein Gegner die Ecke { $corner } nehmen.
flip_spares-corner_lost = Dein Gegner gewinnt, wenn er nie patzt. Versuch { $move }, denn nach { $instead } kann er die Ecke { $corner } nehmen.
flip_spares-corner_nudge = Manche deiner Züge bringen eine Ecke in Gefahr. Finde einen, der das nicht tut.
flip_spares-corner_review = { $side } spielte { $move } und mied { $instead }, denn das hätte die Ecke { $corner } in Gefahr gebracht.

flip_shuns-diagonal_hint = Spiel { $move }, nicht { $instead }: Ein Stein so nah an der leeren Ecke { $corner } kann deinem Gegner dorthin helfen.
flip_shuns-diagonal_lost = Dein Gegner gewinnt, wenn er nie patzt. Spiel { $move } und meide { $instead }, direkt neben der leeren Ecke { $corner }.

flip_guards-corners_hint = Mit { $move } sind die Ecken fürs Erste sicher. Nach { $instead } könntest du die Ecke { $corner } nicht retten.
flip_guards-corners_lost = Dein Gegner gewinnt, wenn er nie patzt. Versuch { $move }, denn nach { $instead } wäre die Ecke { $corner } nicht zu retten.
flip_guards-corners_nudge = Ein Zug sieht sicher aus, bringt { $other } aber bald eine Ecke. Denk bei jedem Zug an die Antwort.
flip_guards-corners_review = { $side } wählte { $move } statt { $instead }, denn danach hätte { $other } die Ecke { $corner } erobern können.

flip_cuts-diagonal_hint = Ziel auf die Ecke { $corner }: Mit { $move } bekommst du einen Stein auf der langen Diagonale dorthin.
flip_cuts-diagonal_lost = Dein Gegner gewinnt, wenn er nie patzt. Aber { $move } bringt dir einen Stein auf der Diagonale zur Ecke { $corner }.
flip_cuts-diagonal_comment = Mit { $move } zielt der Computer über die lange Diagonale auf die Ecke { $corner }.
flip_cuts-diagonal_nudge = Schau auf die langen Diagonalen von Ecke zu Ecke. Bekommst du dort einen Stein?
flip_cuts-diagonal_review = Mit { $move } zielte { $side } über die lange Diagonale auf die Ecke { $corner }.

flip_holds-diagonal_hint = Du kannst { $move } wagen: Dein Gegner hat keinen Stein auf der Diagonale und kommt noch nicht an die Ecke { $corner }.
flip_holds-diagonal_lost = Dein Gegner gewinnt, wenn er nie patzt. Du kannst { $move } wagen, denn er kommt noch nicht an die Ecke { $corner }.
flip_holds-diagonal_comment = Der Computer wagt { $move }: Du hast keinen Stein auf der Diagonale und kommst noch nicht an die Ecke { $corner }.
flip_holds-diagonal_nudge = Ein Feld neben einer Ecke kann sicher sein, wenn { $other } keinen Stein mehr auf der langen Diagonale hat.
flip_holds-diagonal_review = { $side } konnte { $move } wagen, denn { $other } hatte keinen Stein auf der Diagonale zur Ecke { $corner }.

flip_safe-edge_hint = Spiel { $move }: Der Stein hängt am Rand mit deiner Ecke { $corner } zusammen und kann nie umgedreht werden.
flip_safe-edge_lost = Dein Gegner gewinnt, wenn er nie patzt. Aber { $move } schließt an deine Ecke { $corner } an und ist für immer sicher.
flip_safe-edge_comment = Der Computer baut mit { $move } am Rand an seine Ecke { $corner } an. Der Stein kann nie umgedreht werden.
flip_safe-edge_nudge = Steine, die am Rand mit deiner Ecke zusammenhängen, sind für immer sicher. Kannst du einen anbauen?
flip_safe-edge_review = { $side } baute mit { $move } am Rand an die Ecke { $corner } an, für immer sicher.

flip_few-replies_hint =
    { $replies ->
        [one] Spiel { $move }, dann hat dein Gegner nur { $replies } Zug.
       *[other] Spiel { $move }, dann hat dein Gegner nur { $replies } Züge.
    }
flip_few-replies_lost =
    { $replies ->
        [one] Dein Gegner gewinnt, wenn er nie patzt. Aber { $move } lässt ihm nur { $replies } Zug.
       *[other] Dein Gegner gewinnt, wenn er nie patzt. Aber { $move } lässt ihm nur { $replies } Züge.
    }
flip_few-replies_comment =
    { $replies ->
        [one] Der Computer lässt dir mit { $move } nur { $replies } Zug.
       *[other] Der Computer lässt dir mit { $move } nur { $replies } Züge.
    }
flip_few-replies_nudge = Zähl bei jedem deiner Züge, wohin { $other } danach setzen kann. Je weniger Felder, desto besser!
flip_few-replies_review =
    { $replies ->
        [one] { $side } spielte { $move } und ließ { $other } nur { $replies } Zug.
       *[other] { $side } spielte { $move } und ließ { $other } nur { $replies } Züge.
    }

flip_fewest-replies_hint =
    { $replies ->
        [one] Nach { $move } hat dein Gegner { $replies } Zug zur Wahl. Weniger kannst du ihm nicht lassen.
       *[other] Nach { $move } hat dein Gegner { $replies } Züge zur Wahl. Weniger kannst du ihm nicht lassen.
    }
flip_fewest-replies_lost =
    { $replies ->
        [one] Dein Gegner gewinnt, wenn er nie patzt. Aber { $move } lässt ihm { $replies } Zug, und weniger geht nicht.
       *[other] Dein Gegner gewinnt, wenn er nie patzt. Aber { $move } lässt ihm { $replies } Züge, und weniger geht nicht.
    }
flip_fewest-replies_comment =
    { $replies ->
        [one] Der Computer spielt { $move }, um dir möglichst wenig Auswahl zu lassen: { $replies } Zug.
       *[other] Der Computer spielt { $move }, um dir möglichst wenig Auswahl zu lassen: { $replies } Züge.
    }

flip_replies-over-greed_hint = Viel umdrehen ist nicht immer gut: { $move } lässt deinem Gegner weniger Züge als { $instead }.

flip_replies-despite-corner_hint =
    { $replies ->
        [one] So nah an der Ecke { $despite } ist es gewagt, aber { $move } lässt deinem Gegner nur { $replies } Zug.
       *[other] So nah an der Ecke { $despite } ist es gewagt, aber { $move } lässt deinem Gegner nur { $replies } Züge.
    }
flip_replies-despite-corner_comment =
    { $replies ->
        [one] Mit { $move } wagt sich der Computer nah an die Ecke { $despite }, um dir nur { $replies } Zug zu lassen.
       *[other] Mit { $move } wagt sich der Computer nah an die Ecke { $despite }, um dir nur { $replies } Züge zu lassen.
    }

flip_fewer-replies_nudge = Wenn du die meisten Steine umdrehst, bekommt { $other } viele Züge. Such einen kleineren Zug.
flip_fewer-replies_review = { $instead } hätte mehr umgedreht, aber { $side } wählte { $move } und ließ { $other } so weniger Züge.

flip_safe-and-few-replies_hint =
    { $replies ->
        [one] Von den Zügen, die keine Ecke gefährden, lässt { $move } deinem Gegner am wenigsten Auswahl: { $replies } Zug.
       *[other] Von den Zügen, die keine Ecke gefährden, lässt { $move } deinem Gegner am wenigsten Auswahl: { $replies } Züge.
    }
flip_safe-and-few-replies_lost =
    { $replies ->
        [one] Dein Gegner gewinnt, wenn er nie patzt. Aber { $move } gefährdet keine Ecke und lässt ihm { $replies } Zug.
       *[other] Dein Gegner gewinnt, wenn er nie patzt. Aber { $move } gefährdet keine Ecke und lässt ihm { $replies } Züge.
    }
flip_safe-and-few-replies_comment =
    { $replies ->
        [one] Der Computer gefährdet mit { $move } keine Ecke und lässt dir { $replies } Zug.
       *[other] Der Computer gefährdet mit { $move } keine Ecke und lässt dir { $replies } Züge.
    }
flip_safe-and-few-replies_nudge = Lass die Züge weg, die eine Ecke gefährden. Welcher der übrigen lässt { $other } die wenigsten Züge?
flip_safe-and-few-replies_review =
    { $replies ->
        [one] { $side } gefährdete mit { $move } keine Ecke und ließ { $other } { $replies } Zug.
       *[other] { $side } gefährdete mit { $move } keine Ecke und ließ { $other } { $replies } Züge.
    }

flip_few-safe-replies_hint = Dräng deinen Gegner auf heikle Felder: Nach { $move } liegen alle seine Züge bis auf { $replies } neben einer leeren Ecke.
flip_few-safe-replies_lost =
    { $replies ->
        [one] Dein Gegner gewinnt, wenn er nie patzt. Aber { $move } lässt ihm nur { $replies } Zug abseits der leeren Ecken.
       *[other] Dein Gegner gewinnt, wenn er nie patzt. Aber { $move } lässt ihm nur { $replies } Züge abseits der leeren Ecken.
    }
flip_few-safe-replies_comment =
    { $replies ->
        [one] Mit { $move } lässt dir der Computer { $replies } sicheren Zug. Der Rest liegt neben einer leeren Ecke.
       *[other] Mit { $move } lässt dir der Computer { $replies } sichere Züge. Der Rest liegt neben einer leeren Ecke.
    }
flip_few-safe-replies_nudge = Felder neben einer leeren Ecke sind heikel. Kannst du { $other } nur wenige andere lassen?
flip_few-safe-replies_review = Mit { $move } ließ { $side } für { $other } die wenigsten Züge abseits der leeren Ecken übrig.

flip_only-risky-replies_hint = Spiel { $move }, dann kann dein Gegner nur noch direkt neben eine leere Ecke setzen.
flip_only-risky-replies_lost = Dein Gegner gewinnt, wenn er nie patzt. Aber nach { $move } muss er neben eine leere Ecke setzen.
flip_only-risky-replies_comment = Der Computer spielt { $move }. Jetzt kannst du nur noch direkt neben eine leere Ecke setzen.

flip_spare-move_hint = { $move } ist ein Freizug: Er öffnet deinem Gegner kein neues Feld, und dann muss der ziehen.
flip_spare-move_lost = Dein Gegner gewinnt, wenn er nie patzt. Aber { $move } öffnet ihm kein neues Feld.
flip_spare-move_comment = Der Computer hatte mit { $move } einen Freizug: Er öffnet dir kein neues Feld.
flip_spare-move_nudge = Such einen Zug, der { $other } kein neues Feld öffnet.
flip_spare-move_review = { $move } war für { $side } ein Freizug: Er öffnete { $other } kein neues Feld.

flip_keeps-moves_hint = Mit { $move } bleibst du beweglich: Egal was kommt, du hast danach mindestens { $moves } Züge zur Wahl.
flip_keeps-moves_lost = Dein Gegner gewinnt, wenn er nie patzt. Aber nach { $move } hast du nächstes Mal mindestens { $moves } Züge.
flip_keeps-moves_comment = Mit { $move } sichert sich der Computer fürs nächste Mal mindestens { $moves } Züge zur Wahl.
flip_keeps-moves_nudge = Denk an deinen nächsten Zug. Womit behältst du die größte Auswahl?
flip_keeps-moves_review = Mit { $move } sicherte sich { $side } fürs nächste Mal mindestens { $moves } Züge zur Wahl.

flip_more-moves_hint = Mehr Auswahl ist gut: Nach { $move } hast du { $moves } Felder zum Setzen und dein Gegner { $replies }.
flip_more-moves_lost = Dein Gegner gewinnt, wenn er nie patzt. Aber nach { $move } hast du { $moves } Felder zum Setzen und er { $replies }.
flip_more-moves_comment = Nach { $move } hat der Computer { $moves } Felder zum Setzen, und du hast { $replies }.
flip_more-moves_nudge = Versuch, mehr Felder zum Setzen zu haben als { $other }.
flip_more-moves_review = Nach { $move } hatte { $side } { $moves } Felder zum Setzen und { $other } { $replies }.

flip_quiet_hint =
    { $flips ->
        [one] Dreh Steine um, die innen liegen: { $move } dreht den mit den wenigsten leeren Feldern ringsum.
       *[other] Dreh Steine um, die innen liegen: { $move } dreht die mit den wenigsten leeren Feldern ringsum.
    }
flip_quiet_lost = Dein Gegner gewinnt, wenn er nie patzt. Aber { $move } dreht die Steine um, die am weitesten innen liegen.
flip_quiet_comment =
    { $flips ->
        [one] { $move } ist ein leiser Zug: Der Computer dreht den Stein mit den wenigsten leeren Feldern ringsum.
       *[other] { $move } ist ein leiser Zug: Der Computer dreht die Steine mit den wenigsten leeren Feldern ringsum.
    }
flip_quiet_nudge = Such einen leisen Zug: Dreh Steine um, die innen liegen und nur wenige leere Felder neben sich haben.
flip_quiet_review = { $move } war ein leiser Zug: { $side } drehte die Steine um, die am weitesten innen lagen.

flip_silent_hint =
    { $flips ->
        [one] { $move } ist mucksmäuschenleise: Der Stein, den du umdrehst, berührt kein einziges leeres Feld.
       *[other] { $move } ist mucksmäuschenleise: Die Steine, die du umdrehst, berühren kein einziges leeres Feld.
    }
flip_silent_lost = Dein Gegner gewinnt, wenn er nie patzt. Aber { $move } dreht nur Steine um, die ganz innen liegen.
flip_silent_comment =
    { $flips ->
        [one] Der Computer spielt { $move } ganz leise: Der umgedrehte Stein berührt kein leeres Feld.
       *[other] Der Computer spielt { $move } ganz leise: Die umgedrehten Steine berühren kein leeres Feld.
    }

flip_quiet-over-greed_hint = Viel umdrehen ist nicht immer gut: { $instead } dreht mehr um, aber was { $move } umdreht, liegt weiter innen.

flip_silent-over-greed_hint = { $instead } dreht mehr um. Aber was { $move } umdreht, liegt ganz innen und berührt kein leeres Feld.

flip_quiet-despite-corner_hint = So nah an der Ecke { $despite } ist es gewagt, aber { $move } dreht die Steine um, die am weitesten innen liegen.
flip_quiet-despite-corner_comment = Der Computer wagt { $move }, nah an der Ecke { $despite }, um die Steine umzudrehen, die am weitesten innen liegen.

flip_safe-and-quiet_hint = Gefährde keine Ecke und dreh dann um, was am weitesten innen liegt: So kommst du auf { $move }.
flip_safe-and-quiet_lost = Dein Gegner gewinnt, wenn er nie patzt. Aber { $move } ist der leiseste Zug, der keine Ecke gefährdet.
flip_safe-and-quiet_comment = Der Computer wählt { $move }, seinen leisesten Zug, der keine Ecke gefährdet.
flip_safe-and-quiet_nudge = Lass die Züge weg, die eine Ecke gefährden. Welcher der übrigen dreht Steine um, die weit innen liegen?
flip_safe-and-quiet_review = { $side } wählte { $move }, den leisesten Zug, der keine Ecke gefährdete.

flip_takes-their-square_hint = Sei vor deinem Gegner auf { $move }: Das wäre auch für ihn ein gutes, sicheres Feld.
flip_takes-their-square_lost = Dein Gegner gewinnt, wenn er nie patzt. Sei vor ihm auf { $move }, denn das wäre ein sicheres Feld für ihn.
flip_takes-their-square_comment = Der Computer war zuerst auf { $move }. Dieses sichere Feld hättest du auch brauchen können.
flip_takes-their-square_nudge = Wohin würde { $other } als Nächstes gern setzen? Vielleicht bist du zuerst dort.
flip_takes-their-square_review = { $side } war zuerst auf { $move }, wo { $other } einen guten leisen Zug hatte.

flip_shared-square_hint = Auch dein Gegner könnte gefahrlos { $move } spielen. Nimm das Feld, solange es geht.
flip_shared-square_lost = Dein Gegner gewinnt, wenn er nie patzt. Nimm { $move }, solange es geht, denn er könnte auch dorthin.
flip_shared-square_comment = Auch du hättest gefahrlos { $move } spielen können. Darum hat der Computer schnell zugegriffen.
flip_shared-square_nudge = Such ein sicheres Feld, auf das ihr beide setzen könntet.
flip_shared-square_review = Beide konnten gefahrlos { $move } spielen, und { $side } war zuerst dort.

flip_no-quiet-reply_hint = Spiel { $move }, dann muss dein Gegner einen Außenstein umdrehen oder eine Ecke gefährden.
flip_no-quiet-reply_lost = Dein Gegner gewinnt, wenn er nie patzt. Aber nach { $move } muss er außen umdrehen oder eine Ecke gefährden.
flip_no-quiet-reply_comment = Der Computer spielt { $move }. Jetzt musst du einen Außenstein umdrehen oder eine Ecke gefährden.
flip_no-quiet-reply_nudge = { $other } würde gern Steine umdrehen, die innen liegen. Kannst du das schwerer machen?
flip_no-quiet-reply_review = { $side } spielte { $move }, und { $other } musste einen Außenstein umdrehen oder eine Ecke gefährden.

flip_stays-inside_hint = Versteck dich mitten im Gedränge: Nach { $move } liegen die wenigsten deiner Steine außen.
flip_stays-inside_lost = Dein Gegner gewinnt, wenn er nie patzt. Aber nach { $move } liegen die wenigsten deiner Steine außen.
flip_stays-inside_comment = Mit { $move } bleibt der Computer innen und hat so wenige Außensteine wie möglich.
flip_stays-inside_nudge = Steine neben leeren Feldern geben { $other } Züge. Versuch, möglichst wenige davon zu haben.
flip_stays-inside_review = Mit { $move } blieb { $side } innen und hatte so wenige Außensteine wie möglich.

flip_few-openings_hint = Dein Gegner kann nur neben deine Steine setzen, und { $move } lässt dort die wenigsten Felder frei.
flip_few-openings_lost = Dein Gegner gewinnt, wenn er nie patzt. Aber { $move } lässt neben deinen Steinen die wenigsten Felder frei.
flip_few-openings_comment = Mit { $move } lässt der Computer neben seinen Steinen so wenige Felder frei wie möglich.
flip_few-openings_nudge = { $other } kann nur neben deine Steine setzen. Versuch, dort wenige Felder frei zu lassen.
flip_few-openings_review = Mit { $move } ließ { $side } für { $other } die wenigsten leeren Felder zum Angreifen übrig.

flip_most-flips_comment =
    { $flips ->
        [one] Der Computer spielt { $move }, nur um möglichst viel umzudrehen: { $flips } Stein.
       *[other] Der Computer spielt { $move }, nur um möglichst viel umzudrehen: { $flips } Steine.
    }

flip_first-move_hint = Alle vier ersten Züge sind gleich gut. Fang ruhig mit { $move } an.
flip_first-move_comment = Der Computer beginnt mit { $move }. Alle vier ersten Züge sind gleich gut.
flip_first-move_nudge = Alle vier ersten Züge ergeben dieselbe Form. Such dir einen aus!
flip_first-move_review = { $side } begann mit { $move }. Alle vier ersten Züge sind gleich gut.

flip_finishes_hint = Spiel { $move }, dann ist die Partie vorbei, und du hast gewonnen!
flip_finishes_comment = Der Computer beendet mit { $move } die Partie und hat mehr Steine.
flip_finishes_nudge = Mit diesem einen Zug kannst du die Partie gewinnen!

flip_wins-early_hint =
    { $within ->
        [one] Spiel { $move }! Egal was kommt, du kannst die Partie mit { $within } weiteren Zug beenden und gewinnen.
       *[other] Spiel { $move }! Egal was kommt, du kannst die Partie mit { $within } weiteren Zügen beenden und gewinnen.
    }
flip_wins-early_comment =
    { $within ->
        [one] Nach { $move } kann der Computer die Partie mit { $within } weiteren Zug gewinnen, egal was du tust.
       *[other] Nach { $move } kann der Computer die Partie mit { $within } weiteren Zügen gewinnen, egal was du tust.
    }
flip_wins-early_nudge = { $other } steckt tief in der Klemme. Kannst du die Partie vorzeitig beenden?
flip_wins-early_review =
    { $within ->
        [one] Nach { $move } konnte { $side } die Partie mit { $within } weiteren Zug beenden und gewinnen.
       *[other] Nach { $move } konnte { $side } die Partie mit { $within } weiteren Zügen beenden und gewinnen.
    }

flip_forces-pass_hint = Nach { $move } hat dein Gegner keinen Zug, und du bist gleich wieder dran!
flip_forces-pass_lost = Dein Gegner gewinnt, wenn er nie patzt. Aber nach { $move } muss er aussetzen, und du bist wieder dran.
flip_forces-pass_comment = Nach { $move } hast du keinen Zug, also ist der Computer gleich wieder dran.
flip_forces-pass_nudge = Nach einem deiner Züge sitzt { $other } fest.
flip_forces-pass_review = Mit { $move } ließ { $side } für { $other } keinen Zug übrig und war gleich wieder dran.

flip_pass-coming_hint =
    { $within ->
        [one] Spiel { $move }, dann kannst du deinen Gegner mit dem nächsten Zug zum Aussetzen zwingen.
       *[other] Spiel { $move }, dann kannst du deinen Gegner in höchstens zwei weiteren Zügen zum Aussetzen zwingen.
    }
flip_pass-coming_lost = Dein Gegner gewinnt, wenn er nie patzt. Aber nach { $move } kannst du ihn bald zum Aussetzen zwingen.
flip_pass-coming_comment =
    { $within ->
        [one] Nach { $move } kann dich der Computer mit seinem nächsten Zug zum Aussetzen zwingen.
       *[other] Nach { $move } kann dich der Computer in höchstens zwei weiteren Zügen zum Aussetzen zwingen.
    }
flip_pass-coming_nudge = { $other } gehen die Züge aus. Kannst du so planen, dass gar keiner übrig bleibt?
flip_pass-coming_review = Nach { $move } konnte { $side } dafür sorgen, dass { $other } aussetzen muss.

flip_last-move_hint = Beginne mit { $move }, dann kannst du den allerletzten Zug bekommen. Den dreht niemand mehr zurück.
flip_last-move_lost = Dein Gegner gewinnt, wenn er nie patzt. Aber mit { $move } kannst du dir den allerletzten Zug sichern.
flip_last-move_comment = Nach { $move } kann sich der Computer den allerletzten Zug der Partie sichern.
flip_last-move_nudge = Zähl die Lücken. Wie sicherst du dir den allerletzten Zug?
flip_last-move_review = Nach { $move } konnte sich { $side } den allerletzten Zug sichern.

flip_last-in-area_hint = Beginne mit { $move }: Das Gebiet hat { $size } Lücken. Setzt ihr dort abwechselnd, gehört die letzte dir.
flip_last-in-area_lost = Dein Gegner gewinnt, wenn er nie patzt. Aber mit { $move } zielst du auf die letzte der { $size } Lücken dort.
flip_last-in-area_comment = Der Computer spielt { $move } in einem Gebiet mit { $size } Lücken und hofft dort auf den letzten Zug.
flip_last-in-area_nudge = Zähl die Lücken in jedem leeren Gebiet. Wo die Zahl ungerade ist, fängst du am besten an.
flip_last-in-area_review =
    { $size ->
        [one] Mit { $move } füllte { $side } die letzte Lücke in diesem Gebiet.
       *[other] Mit { $move } begann { $side } in einem ungeraden Gebiet, um dort auch zuletzt zu setzen.
    }

flip_last-square_hint = Füll { $move }, die letzte Lücke in diesem Gebiet. Dann kann dein Gegner dort nicht antworten.
flip_last-square_lost = Dein Gegner gewinnt, wenn er nie patzt. Aber mit { $move } hast du den letzten Zug in diesem Gebiet.
flip_last-square_comment = Der Computer füllt { $move }, die letzte Lücke in diesem Gebiet. Dort kannst du nicht mehr antworten.

flip_both-gaps_hint = Spiel { $move }: Dein Gegner kann nicht in die Lücke daneben, also kannst du auch { $gap } bekommen.
flip_both-gaps_lost = Dein Gegner gewinnt, wenn er nie patzt. Aber nach { $move } kannst du auch { $gap } haben, denn dort kann er nicht hin.
flip_both-gaps_comment = Der Computer nimmt { $move } und kann auch { $gap } bekommen, denn dort kannst du nicht hin.
flip_both-gaps_nudge = Such zwei Lücken nebeneinander, die du beide bekommen kannst.
flip_both-gaps_review = { $side } nahm { $move }, und { $other } konnte in der Lücke { $gap } nicht antworten.

flip_keeps-gap_hint = Spiel { $move } und heb dir { $gap } für den nächsten Zug auf. Dein Gegner kann gerade nicht dorthin.
flip_keeps-gap_lost = Dein Gegner gewinnt, wenn er nie patzt. Spiel { $move } und heb dir { $gap } auf, wo er gerade nicht hinkann.
flip_keeps-gap_comment = Der Computer spielt { $move } und hebt sich { $gap } auf, wo du gerade nicht hinkannst.
flip_keeps-gap_nudge = Eine Lücke, in die nur du setzen kannst, ist ein Zug auf Vorrat.
flip_keeps-gap_review = { $side } spielte { $move } und hob sich { $gap } auf, wo { $other } nicht hinkonnte.

flip_even-areas_hint = Nach { $move } muss dein Gegner bei einer geraden Zahl von Lücken anfangen. Versuch, dort zuletzt zu setzen.
flip_even-areas_lost = Dein Gegner gewinnt, wenn er nie patzt. Aber nach { $move } muss er in einem Gebiet mit gerader Lückenzahl anfangen.
flip_even-areas_comment = Nach { $move } musst du in einem Gebiet mit gerader Lückenzahl anfangen. Zuletzt setzt dort vielleicht der Computer.
flip_even-areas_nudge = Zähl die Lücken in jedem leeren Gebiet. Kannst du { $other } nur Gebiete mit gerader Zahl lassen?
flip_even-areas_review = { $side } spielte { $move }, und { $other } musste in einem Gebiet mit gerader Lückenzahl anfangen.

flip_safe-discs_hint = Spiel { $move }, dann sind { $discs } weitere deiner Steine für immer sicher.
flip_safe-discs_lost = Dein Gegner gewinnt, wenn er nie patzt. Aber { $move } macht { $discs } weitere deiner Steine für immer sicher.
flip_safe-discs_comment = Mit { $move } sichert sich der Computer { $discs } Steine, die nie mehr umgedreht werden können.
flip_safe-discs_nudge = Such den Zug, der dir die meisten Steine bringt, die nie mehr umgedreht werden können.
flip_safe-discs_review = Mit { $move } sicherte sich { $side } { $discs } Steine, die nie mehr umgedreht werden konnten.

flip_no-flip-back_hint = Spiel { $move }: Keine Antwort deines Gegners kann die Steine zurückdrehen, die du gewinnst.
flip_no-flip-back_lost = Dein Gegner gewinnt, wenn er nie patzt. Aber was du mit { $move } gewinnst, kann er nicht gleich zurückdrehen.
flip_no-flip-back_comment = Keiner deiner Züge kann die Steine zurückdrehen, die der Computer mit { $move } gewonnen hat.
flip_no-flip-back_nudge = Such Steine, die { $other } nicht gleich zurückdrehen kann.
flip_no-flip-back_review = Was { $side } mit { $move } gewann, konnte { $other } mit keiner Antwort zurückdrehen.

flip_harm_wipe-out_review = { $side } spielte { $move }, und { $other } konnte alle Steine umdrehen. { $better } war besser.
flip_harm_wipe-out_warning = Nach { $move } kann { $other } alle deine Steine umdrehen, und dann ist die Partie vorbei.
flip_harm_wipe-out_fault = { $side } spielte { $move }, und { $other } konnte alle Steine umdrehen.

flip_harm_gives-corner_review = { $side } spielte { $move }, und { $other } konnte die Ecke { $corner } nehmen. { $better } war besser.
flip_harm_gives-corner_warning = Nach { $move } kann { $other } sofort die Ecke { $corner } nehmen.
flip_harm_gives-corner_fault = { $side } spielte { $move }, und { $other } konnte sofort eine Ecke nehmen.

flip_harm_wedge_review = { $side } spielte { $move }, und { $other } konnte in eine Lücke am Rand und weiter zur Ecke { $corner }. { $better } war sicherer.
flip_harm_wedge_warning = Nach { $move } kann { $other } auf { $square } zwischen deine Steine setzen und von dort die Ecke { $corner } erreichen.
flip_harm_wedge_fault = { $side } spielte { $move }, und { $other } konnte in eine Lücke am Rand und weiter zu einer Ecke.

flip_harm_corner-trap_review = { $side } spielte { $move }, und { $other } hatte einen sicheren Weg zur Ecke { $corner }. { $better } war sicherer.
flip_harm_corner-trap_warning = Nach { $move } spielt { $other } { $square }, und du kannst die Ecke { $corner } nicht retten.
flip_harm_corner-trap_fault = { $side } spielte { $move }, und { $other } konnte eine Falle stellen, die eine Ecke bringt.

flip_harm_loses-corner_review = { $side } spielte { $move }, und bei gutem Spiel ging die Ecke { $corner } an { $other }. { $better } war sicherer.
flip_harm_loses-corner_warning = Wenn ihr nach { $move } beide gut spielt, bekommt { $other } am Ende die Ecke { $corner }.
flip_harm_loses-corner_fault = { $side } spielte { $move }, und bei gutem Spiel ging eine Ecke an { $other }.

flip_harm_must-pass_review = Nach { $move } konnte es passieren, dass { $side } aussetzen muss. { $better } war sicherer.
flip_harm_must-pass_warning = Nach { $move } gehen dir die Züge aus: Spielt { $other } { $square }, musst du aussetzen.
flip_harm_must-pass_fault = Nach { $move } konnte es passieren, dass { $side } keinen Zug hat und aussetzen muss.

flip_harm_even-area_review = Mit { $move } begann { $side } in einem Gebiet mit { $size } Lücken und überließ { $other } die letzte. { $better } war besser.
flip_harm_even-area_warning = Mit { $move } beginnst du in einem Gebiet mit { $size } Lücken, und { $other } bekommt die letzte, auf { $square }.
flip_harm_even-area_fault = Mit { $move } begann { $side } in einem Gebiet mit { $size } Lücken und überließ { $other } die letzte.

flip_harm_loses-last-move_review = Mit { $move } ging der allerletzte Zug an { $other }. Nach { $better } hätte { $side } ihn bekommen.
flip_harm_loses-last-move_warning = Nach { $move } bekommt { $other } den allerletzten Zug, auf { $square }, und du kannst nichts mehr zurückdrehen.
flip_harm_loses-last-move_fault = { $side } spielte { $move } und überließ { $other } den allerletzten Zug.

flip_harm_safe-discs_review = { $side } spielte { $move }, und { $other } konnte sich { $discs } Steine für immer sichern. { $better } gab weniger her.
flip_harm_safe-discs_warning = Nach { $move } spielt { $other } { $square } und sichert sich { $discs } Steine, die du nie mehr umdrehen kannst.
flip_harm_safe-discs_fault = { $side } spielte { $move }, und { $other } konnte sich { $discs } Steine für immer sichern.

flip_harm_loses-edge_review = { $side } spielte { $move }, und { $other } konnte { $discs } Randsteine umdrehen. { $better } war sicherer.
flip_harm_loses-edge_warning = Nach { $move } spielt { $other } { $square } und dreht { $discs } deiner Randsteine um.
flip_harm_loses-edge_fault = { $side } spielte { $move }, und { $other } konnte { $discs } Randsteine umdrehen.

flip_harm_flipped-back_review = { $side } spielte { $move }, und { $other } konnte kurz vor Schluss { $discs } Steine umdrehen. { $better } gab weniger her.
flip_harm_flipped-back_warning = Nach { $move } spielt { $other } { $square } und dreht { $discs } deiner Steine um. Zum Zurückholen bleibt kaum Zeit.
flip_harm_flipped-back_fault = { $side } spielte { $move }, und { $other } konnte kurz vor Schluss { $discs } Steine umdrehen.

flip_harm_diagonal_review = Mit { $move } baute { $side } für { $other } ein Sprungbrett zur leeren Ecke { $corner }. { $better } war sicherer.
flip_harm_diagonal_warning = Dein Stein auf { $move } ist für { $other } ein Sprungbrett zur leeren Ecke { $corner }.
flip_harm_diagonal_fault = Mit { $move } baute { $side } für { $other } ein Sprungbrett zur leeren Ecke { $corner }.

flip_harm_more-replies_review = { $side } spielte { $move } und ließ { $other } { $replies } Züge zur Wahl. Nach { $better } wären es nur { $against } gewesen.
flip_harm_more-replies_warning = Mit { $move } lässt du { $other } { $replies } Züge zur Wahl, mit { $better } nur { $against }.
flip_harm_more-replies_fault = { $side } spielte { $move } und ließ { $other } { $replies } Züge zur Wahl, mehr als nötig.

flip_harm_few-moves_review =
    { $moves ->
        [one] Nach { $move } konnte { $other } dafür sorgen, dass { $side } nur { $moves } Zug hat. { $better } ließ mehr Auswahl.
       *[other] Nach { $move } konnte { $other } dafür sorgen, dass { $side } nur { $moves } Züge hat. { $better } ließ mehr Auswahl.
    }
flip_harm_few-moves_warning =
    { $moves ->
        [one] Nach { $move } spielt { $other } { $square }, und du hast nur noch { $moves } Zug.
       *[other] Nach { $move } spielt { $other } { $square }, und du hast nur noch { $moves } Züge.
    }
flip_harm_few-moves_fault =
    { $moves ->
        [one] Nach { $move } konnte { $other } dafür sorgen, dass { $side } nur { $moves } Zug hat.
       *[other] Nach { $move } konnte { $other } dafür sorgen, dass { $side } nur { $moves } Züge hat.
    }

flip_harm_loses-square_review = { $side } spielte { $move }, und { $other } konnte zuerst auf { $better } setzen. Dieses Feld wollten beide.
flip_harm_loses-square_warning = Spielst du { $move }, ist { $other } zuerst auf { $square }, und genau dieses Feld willst du haben.
flip_harm_loses-square_fault = { $side } spielte { $move }, und { $other } konnte zuerst auf ein Feld setzen, das beide wollten.

flip_harm_opens-square_review = Mit { $move } öffnete { $side } für { $other } das gute Feld { $square }. Mit { $better } wäre es zu geblieben.
flip_harm_opens-square_warning = Mit { $move } öffnest du { $square }, einen guten Zug, den { $other } vorher nicht hatte.
flip_harm_opens-square_fault = Mit { $move } öffnete { $side } für { $other } einen guten neuen Zug.

flip_harm_loud_review = Mit { $move } drehte { $side } außen um. { $better } hätte weiter innen umgedreht.
flip_harm_loud_warning = Mit { $move } drehst du außen um. Was { $better } umdreht, liegt weiter innen.
flip_harm_loud_fault = Mit { $move } drehte { $side } außen um. Ein anderer Zug hätte weiter innen umgedreht.

flip_harm_beside-corner_review = { $side } setzte auf { $move } direkt neben die leere Ecke { $corner }. { $better } hielt Abstand.
flip_harm_beside-corner_warning = Dein Stein auf { $move } liegt direkt neben der leeren Ecke { $corner } und kann { $other } dorthin helfen.
flip_harm_beside-corner_fault = { $side } setzte auf { $move } direkt neben die leere Ecke { $corner }.

flip_harm_missed-win_review = { $side } spielte { $move }, aber { $better } hätte die Partie sofort gewonnen.
flip_harm_missed-win_warning = Mit { $move } verpasst du die Chance, mit { $better } sofort zu gewinnen.
flip_harm_missed-win_fault = Mit { $move } verpasste { $side } die Chance, sofort zu gewinnen.

flip_harm_missed-early-win_review = { $side } spielte { $move }, aber { $better } war ein sicherer Weg, in wenigen Zügen zu gewinnen.
flip_harm_missed-early-win_warning = Mit { $move } lässt du { $other } entwischen: Nach { $better } könntest du in wenigen Zügen gewinnen.
flip_harm_missed-early-win_fault = Mit { $move } verpasste { $side } einen sicheren Sieg in wenigen Zügen.

flip_harm_missed-corner_review = { $side } spielte { $move } und verpasste die Ecke { $better }, die nie umgedreht werden kann.
flip_harm_missed-corner_warning = Mit { $move } verpasst du die Ecke { $better }, die nie umgedreht werden kann.
flip_harm_missed-corner_fault = Mit { $move } verpasste { $side } ein Feld, auf dem ein Stein nie umgedreht werden kann.

flip_harm_missed-corner-win_review = { $side } spielte { $move }, aber nach { $better } hätte { $other } die Ecke { $corner } nicht retten können.
flip_harm_missed-corner-win_warning = Mit { $move } verpasst du deine Chance: Nach { $better } könnte { $other } die Ecke { $corner } nicht retten.
flip_harm_missed-corner-win_fault = Mit { $move } verpasste { $side } einen sicheren Weg zu einer Ecke.

flip_harm_missed-pass_review = { $side } spielte { $move }, aber nach { $better } hätte { $other } aussetzen müssen.
flip_harm_missed-pass_warning = Nach { $move } kann { $other } noch ziehen. Nach { $better } müsste { $other } aussetzen.
flip_harm_missed-pass_fault = Mit { $move } verpasste { $side } die Chance, { $other } zum Aussetzen zu zwingen.

flip_harm_missed-safe-discs_review = { $side } spielte { $move }, aber { $better } hätte { $against } Steine für immer gesichert.
flip_harm_missed-safe-discs_warning = Mit { $move } verpasst du die Chance, dir mit { $better } { $against } Steine für immer zu sichern.
flip_harm_missed-safe-discs_fault = Mit { $move } verpasste { $side } die Chance, sich { $against } Steine für immer zu sichern.

flip_harm_missed-spare-move_review =
    { $replies ->
        [one] Mit { $move } öffnete { $side } für { $other } { $replies } neues Feld. { $better } hätte keins geöffnet.
       *[other] Mit { $move } öffnete { $side } für { $other } { $replies } neue Felder. { $better } hätte keins geöffnet.
    }
flip_harm_missed-spare-move_warning =
    { $replies ->
        [one] Mit { $move } öffnest du { $other } { $replies } neues Feld, mit { $better } keins.
       *[other] Mit { $move } öffnest du { $other } { $replies } neue Felder, mit { $better } keins.
    }
flip_harm_missed-spare-move_fault =
    { $replies ->
        [one] Mit { $move } öffnete { $side } für { $other } ohne Not { $replies } neues Feld.
       *[other] Mit { $move } öffnete { $side } für { $other } ohne Not { $replies } neue Felder.
    }

flip_decided_wipe-out_won = Du hast alle Steine deines Gegners umgedreht!
flip_decided_wipe-out_lost =
    { $count ->
        [one] Dein letzter Stein wurde umgedreht. Behalte nächstes Mal ein paar dort, wo man schwer hinkommt.
       *[other] Deine letzten Steine wurden umgedreht. Behalte nächstes Mal ein paar dort, wo man schwer hinkommt.
    }
flip_decided_wipe-out_named = { $winner } hat alle Steine von { $loser } umgedreht.

flip_decided_last-move_won =
    { $count ->
        [one] Der letzte Zug hat entschieden: Mit { $move } hast du { $count } Stein umgedreht und lagst vorn.
       *[other] Der letzte Zug hat entschieden: Mit { $move } hast du { $count } Steine umgedreht und lagst vorn.
    }
flip_decided_last-move_lost = Der letzte Zug hat entschieden: { $move }. Versuch nächstes Mal, dir die letzte Lücke aufzuheben.
flip_decided_last-move_named =
    { $count ->
        [one] Der letzte Zug hat entschieden: Mit { $move } drehte { $winner } { $count } Stein um.
       *[other] Der letzte Zug hat entschieden: Mit { $move } drehte { $winner } { $count } Steine um.
    }

flip_decided_corners_won =
    { $count ->
        [one] Du hast { $count } Ecke erobert, und die Steine daneben hatten einen sicheren Halt.
       *[other] Du hast { $count } Ecken erobert, und die Steine daneben hatten einen sicheren Halt.
    }
flip_decided_corners_lost =
    { $count ->
        [one] { $winner } hat { $count } Ecke erobert. Pass nächstes Mal auf den Feldern neben leeren Ecken gut auf.
       *[other] { $winner } hat { $count } Ecken erobert. Pass nächstes Mal auf den Feldern neben leeren Ecken gut auf.
    }
flip_decided_corners_named = { $winner } hat mehr Ecken erobert als { $loser }, und Ecken werden nie umgedreht.

flip_decided_passes_won =
    { $count ->
        [one] { $loser } musste einmal aussetzen, und deine Extrazüge haben sich gelohnt.
       *[other] { $loser } musste { $count }-mal aussetzen, und deine Extrazüge haben sich gelohnt.
    }
flip_decided_passes_lost =
    { $count ->
        [one] Du musstest einmal aussetzen. Versuch nächstes Mal, dir mehr Züge offenzuhalten.
       *[other] Du musstest { $count }-mal aussetzen. Versuch nächstes Mal, dir mehr Züge offenzuhalten.
    }
flip_decided_passes_named =
    { $count ->
        [one] { $loser } gingen die Züge aus, und so hieß es einmal aussetzen.
       *[other] { $loser } gingen die Züge aus, und so hieß es { $count }-mal aussetzen.
    }

flip_decided_edges_won = Am Ende hattest du { $count } der 28 Randfelder, wo Steine schwer umzudrehen sind.
flip_decided_edges_lost = Am Ende hatte { $winner } { $count } der 28 Randfelder, wo Steine schwer umzudrehen sind.
flip_decided_edges_named = Am Ende hatte { $winner } { $count } der 28 Randfelder, wo Steine schwer umzudrehen sind.
