isolate_refusal_notation = { $move } ist kein Zug; Züge schreibt man so: d2xd6
isolate_refusal_off-board = { $move } führt vom Brett herunter
isolate_refusal_still = { $move } heißt stehen bleiben, aber ein Pinguin muss einen Schritt machen
isolate_refusal_far = { $move } ist zu weit für einen Schritt
isolate_refusal_sunk = { $move } braucht eine Scholle, die schon versunken ist
isolate_refusal_occupied = { $move } braucht eine Scholle, auf der ein Pinguin steht

isolate_turn = { $step } ({ $tile } versinkt)

isolate_traps_hint = Geh auf { $move-step } und versenke { $move-tile }. Dann kann der andere Pinguin nirgends mehr hin, und du gewinnst!
isolate_traps_nudge = Du kannst den anderen Pinguin sofort fangen. Schau dir seine Auswege an!
isolate_traps_comment = Der Computer geht auf { $move-step } und versenkt { $move-tile }. Dein Pinguin kann nirgends mehr hin.

isolate_forces-trap_hint = Geh auf { $move-step } und versenke { $move-tile }: Egal was kommt, du kannst deinen Gegner in { $turns } Zügen fangen, diesen mitgezählt.
isolate_forces-trap_nudge = Du kannst deinen Gegner in { $turns } Zügen fangen, egal was er tut. Wohin könnte er fliehen?
isolate_forces-trap_comment = Der Computer geht auf { $move-step } und versenkt { $move-tile }. So beginnt eine Falle, die in { $turns } Zügen zuschnappt.
isolate_forces-trap_review = { $side } ging auf { $move-step } und versenkte { $move-tile }: der Anfang einer sicheren Falle in { $turns } Zügen.

isolate_last-exit_hint = Geh auf { $move-step } und versenke { $move-tile }: Dein Gegner muss nach { $exit } fliehen, sonst kannst du ihn gleich fangen.
isolate_last-exit_lost = Dein Gegner gewinnt, wenn er nie patzt. Geh auf { $move-step } und versenke { $move-tile }: Dann ist für ihn nur { $exit } sicher.
isolate_last-exit_nudge = Einer deiner Züge lässt deinem Gegner nur einen sicheren Ausweg.
isolate_last-exit_comment = Der Computer geht auf { $move-step } und versenkt { $move-tile }. Jetzt ist { $exit } dein einziger sicherer Ausweg.
isolate_last-exit_review = { $side } ging auf { $move-step } und versenkte { $move-tile }. So war { $exit } der einzige sichere Ausweg für { $other }.

isolate_splits_hint =
    { $mine ->
        [one] Geh auf { $move-step } und versenke { $move-tile }. Das teilt das Eis: { $mine } Scholle für dich, { $theirs } für deinen Gegner.
       *[other] Geh auf { $move-step } und versenke { $move-tile }. Das teilt das Eis: { $mine } Schollen für dich, { $theirs } für deinen Gegner.
    }
isolate_splits_lost = Dein Gegner gewinnt, wenn er nie patzt. Geh auf { $move-step } und versenke { $move-tile }, dann hast du die größere Seite.
isolate_splits_nudge = Du kannst das Eis in zwei Teile teilen und den größeren behalten.
isolate_splits_comment =
    { $mine ->
        [one] Der Computer geht auf { $move-step } und versenkt { $move-tile }. Das teilt das Eis: { $mine } Scholle für ihn, { $theirs } für dich.
       *[other] Der Computer geht auf { $move-step } und versenkt { $move-tile }. Das teilt das Eis: { $mine } Schollen für ihn, { $theirs } für dich.
    }
isolate_splits_review = { $side } ging auf { $move-step }, versenkte { $move-tile } und behielt vom geteilten Eis das größere Stück.

isolate_cuts-bridge_hint = Geh auf { $move-step } und versenke { $move-tile }. Diese Brücke braucht dein Gegner, um { $tiles } weitere Schollen zu erreichen.
isolate_cuts-bridge_lost = Dein Gegner gewinnt, wenn er nie patzt. Geh auf { $move-step } und versenke { $move-tile }, seine Brücke zu { $tiles } weiteren Schollen.
isolate_cuts-bridge_nudge = Eine Scholle ist für deinen Gegner die einzige Brücke zu mehr Eis. Findest du sie?
isolate_cuts-bridge_comment = Der Computer geht auf { $move-step } und versenkt { $move-tile }, deine Brücke zu { $tiles } weiteren Schollen.
isolate_cuts-bridge_review = { $side } ging auf { $move-step } und versenkte { $move-tile }, für { $other } die Brücke zu { $tiles } weiteren Schollen.

isolate_guards-bridge_hint = Geh auf { $move-step } und versenke { $move-tile }: Dann versperrst du deinem Gegner den einzigen Weg zu { $tiles } weiteren Schollen.
isolate_guards-bridge_lost = Dein Gegner gewinnt, wenn er nie patzt. Geh auf { $move-step } und versenke { $move-tile }, so bewachst du seine einzige Brücke.
isolate_guards-bridge_nudge = Dein Pinguin kann sich auf eine Brücke stellen, die dein Gegner braucht.
isolate_guards-bridge_comment = Der Computer geht auf { $move-step } und versenkt { $move-tile }. Jetzt versperrt er dir den Weg zu { $tiles } weiteren Schollen.
isolate_guards-bridge_review = { $side } ging auf { $move-step }, versenkte { $move-tile } und versperrte { $other } den einzigen Weg zu { $tiles } weiteren Schollen.

isolate_avoids-trap_hint = Vorsicht: Auf { $instead } könnte dein Gegner dich sofort fangen. Geh auf { $move-step } und versenke { $move-tile }.
isolate_avoids-trap_lost = Dein Gegner gewinnt, wenn er nie patzt. Bleib weg von { $instead }: Geh auf { $move-step } und versenke { $move-tile }.
isolate_avoids-trap_nudge = Vorsicht: Alle deine Schritte bis auf einen führen in eine Falle.
isolate_avoids-trap_comment = Auf { $instead } hättest du den Computer fangen können. Darum geht er auf { $move-step } und versenkt { $move-tile }.
isolate_avoids-trap_review = { $side } ging auf { $move-step }, versenkte { $move-tile } und entkam so einer Falle auf { $instead }.

isolate_only-safe-step_hint = Geh auf { $move-step } und versenke { $move-tile }: Nach jedem anderen Schritt könnte dein Gegner dich sofort fangen.
isolate_only-safe-step_lost = Dein Gegner gewinnt, wenn er nie patzt. Weich der Falle erst einmal aus: Geh auf { $move-step } und versenke { $move-tile }.
isolate_only-safe-step_nudge = Vorsicht: Alle deine Schritte bis auf einen führen in eine Falle.
isolate_only-safe-step_comment = Der Computer geht auf { $move-step } und versenkt { $move-tile }. Nach jedem anderen Schritt hättest du ihn fangen können.
isolate_only-safe-step_review = { $side } fand den einzigen sicheren Schritt, auf { $move-step }, und versenkte { $move-tile }.

isolate_room_hint = Geh auf { $move-step } und versenke { $move-tile }: Kein Schritt gibt dir mehr Platz. Du hast dort { $exits } Auswege.
isolate_room_lost = Dein Gegner gewinnt, wenn er nie patzt. Schaff dir Platz: Geh auf { $move-step } und versenke { $move-tile }, das gibt { $exits } Auswege.
isolate_room_nudge = Welcher Schritt gibt deinem Pinguin die meisten Auswege?
isolate_room_comment = Der Computer geht auf { $move-step } und versenkt { $move-tile }. Er will dorthin, wo am meisten Platz ist: { $exits } Auswege.
isolate_room_review = { $side } ging auf { $move-step }, wo am meisten Platz war, und versenkte { $move-tile }.

isolate_claims-ice_hint = Lauf mit deinem Gegner ums Eis um die Wette: Geh auf { $move-step }, deinen besten Platz dafür, und versenke { $move-tile }.
isolate_claims-ice_lost = Dein Gegner gewinnt, wenn er nie patzt. Kämpf ums Eis: Geh auf { $move-step } und versenke { $move-tile }.
isolate_claims-ice_nudge = Wo kannst du stehen, um näher an viel Eis zu sein als dein Gegner?
isolate_claims-ice_comment = Der Computer geht auf { $move-step }, seinen besten Platz im Wettlauf ums Eis, und versenkt { $move-tile }.
isolate_claims-ice_review = { $side } ging auf { $move-step }, den besten Platz im Wettlauf ums Eis, und versenkte { $move-tile }.

isolate_blocks-exit_hint =
    { $exits ->
        [one] Geh auf { $move-step } und versenke { $move-tile }: Du stehst deinem Gegner im Weg, und er hat noch { $exits } Ausweg.
       *[other] Geh auf { $move-step } und versenke { $move-tile }: Du stehst deinem Gegner im Weg, und er hat noch { $exits } Auswege.
    }
isolate_blocks-exit_lost = Dein Gegner gewinnt, wenn er nie patzt. Stell dich ihm in den Weg: Geh auf { $move-step } und versenke { $move-tile }.
isolate_blocks-exit_nudge = Dein Pinguin kann sich deinem Gegner in den Weg stellen.
isolate_blocks-exit_comment =
    { $exits ->
        [one] Der Computer geht auf { $move-step } und versenkt { $move-tile }. Er steht dir im Weg, und du hast noch { $exits } Ausweg.
       *[other] Der Computer geht auf { $move-step } und versenkt { $move-tile }. Er steht dir im Weg, und du hast noch { $exits } Auswege.
    }
isolate_blocks-exit_review = { $side } stellte sich auf { $move-step } in den Weg von { $other } und versenkte { $move-tile }.

isolate_takes-exit_hint =
    { $exits ->
        [one] Geh auf { $move-step } und versenke { $move-tile }, direkt neben deinem Gegner. Dann hat er noch { $exits } Ausweg.
       *[other] Geh auf { $move-step } und versenke { $move-tile }, direkt neben deinem Gegner. Dann hat er noch { $exits } Auswege.
    }
isolate_takes-exit_lost =
    { $exits ->
        [one] Dein Gegner gewinnt, wenn er nie patzt. Geh auf { $move-step } und versenke { $move-tile }, dann hat er noch { $exits } Ausweg.
       *[other] Dein Gegner gewinnt, wenn er nie patzt. Geh auf { $move-step } und versenke { $move-tile }, dann hat er noch { $exits } Auswege.
    }
isolate_takes-exit_nudge =
    { $exits ->
        [one] Such einen Zug, der deinem Gegner { $exits } Ausweg lässt.
       *[other] Such einen Zug, der deinem Gegner { $exits } Auswege lässt.
    }
isolate_takes-exit_comment =
    { $exits ->
        [one] Der Computer geht auf { $move-step } und versenkt { $move-tile }, direkt neben dir. Du hast noch { $exits } Ausweg.
       *[other] Der Computer geht auf { $move-step } und versenkt { $move-tile }, direkt neben dir. Du hast noch { $exits } Auswege.
    }
isolate_takes-exit_review =
    { $exits ->
        [one] { $side } ging auf { $move-step }, versenkte { $move-tile } und ließ { $other } noch { $exits } Ausweg.
       *[other] { $side } ging auf { $move-step }, versenkte { $move-tile } und ließ { $other } noch { $exits } Auswege.
    }

isolate_takes-exit-behind_hint =
    { $exits ->
        [one] Geh auf { $move-step } und versenke { $move-tile }, die Scholle, von der du kommst. Dann hat dein Gegner { $exits } Ausweg.
       *[other] Geh auf { $move-step } und versenke { $move-tile }, die Scholle, von der du kommst. Dann hat dein Gegner { $exits } Auswege.
    }
isolate_takes-exit-behind_lost = Dein Gegner gewinnt, wenn er nie patzt. Mach die Tür hinter dir zu: Geh auf { $move-step } und versenke { $move-tile }.
isolate_takes-exit-behind_comment =
    { $exits ->
        [one] Der Computer geht auf { $move-step } und versenkt { $move-tile }, die Scholle, von der er kam. Du hast noch { $exits } Ausweg.
       *[other] Der Computer geht auf { $move-step } und versenkt { $move-tile }, die Scholle, von der er kam. Du hast noch { $exits } Auswege.
    }

isolate_best-exit_hint =
    { $touches ->
        [one] Geh auf { $move-step } und versenke { $move-tile }, den besten Ausweg deines Gegners: Von dort geht es zu { $touches } Scholle weiter.
       *[other] Geh auf { $move-step } und versenke { $move-tile }, den besten Ausweg deines Gegners: Von dort geht es zu { $touches } Schollen weiter.
    }
isolate_best-exit_lost = Dein Gegner gewinnt, wenn er nie patzt. Geh auf { $move-step } und versenke { $move-tile }, seinen besten Ausweg.
isolate_best-exit_nudge = Überleg, was du versenkst: Welcher Ausweg deines Gegners hat am meisten Eis ringsum?
isolate_best-exit_comment =
    { $touches ->
        [one] Der Computer geht auf { $move-step } und versenkt { $move-tile }, deinen besten Ausweg. Von dort ging es zu { $touches } Scholle.
       *[other] Der Computer geht auf { $move-step } und versenkt { $move-tile }, deinen besten Ausweg. Von dort ging es zu { $touches } Schollen.
    }
isolate_best-exit_review = { $side } ging auf { $move-step } und versenkte { $move-tile }, den besten Ausweg von { $other }.

isolate_link-exit_hint = Trenn die Auswege deines Gegners: Geh auf { $move-step } und versenke { $move-tile }, genau in ihrer Mitte.
isolate_link-exit_lost = Dein Gegner gewinnt, wenn er nie patzt. Geh auf { $move-step } und versenke { $move-tile }, mitten zwischen seinen Auswegen.
isolate_link-exit_nudge = Schau dir die Schollen um den anderen Pinguin an. Welche liegt mitten zwischen den anderen?
isolate_link-exit_comment = Der Computer geht auf { $move-step } und versenkt { $move-tile }. Jetzt ist mitten zwischen deinen Auswegen ein Loch.
isolate_link-exit_review = { $side } ging auf { $move-step } und versenkte { $move-tile }, mitten zwischen den Auswegen von { $other }.

isolate_closes-in_hint = Fang an, deinen Gegner einzuzäunen: Geh auf { $move-step } und versenke { $move-tile }, zwei Schritte von ihm entfernt.
isolate_closes-in_lost = Dein Gegner gewinnt, wenn er nie patzt. Geh auf { $move-step } und versenke { $move-tile }, eine Scholle auf seinem Weg.
isolate_closes-in_nudge = Wo will dein Gegner in zwei Schritten sein? Diese Scholle kannst du vorher versenken.
isolate_closes-in_comment = Der Computer geht auf { $move-step } und versenkt { $move-tile }, eine Scholle, die du bald erreicht hättest.
isolate_closes-in_review = { $side } ging auf { $move-step } und versenkte { $move-tile }, zwei Schritte von { $other } entfernt.

isolate_waits_hint = Hab Geduld: Geh auf { $move-step } und versenke { $move-tile }, wo niemand hinkommt. Lass deinen Gegner ziehen.
isolate_waits_lost = Dein Gegner gewinnt, wenn er nie patzt. Warte ab: Geh auf { $move-step } und versenke { $move-tile }, weit weg.
isolate_waits_nudge = Du kannst einen Zug abwarten: Versenke eine Scholle, die niemand erreichen kann.
isolate_waits_comment = Der Computer wartet ab: Er geht auf { $move-step } und versenkt { $move-tile }, wo niemand hinkam.
isolate_waits_review = { $side } wartete ab, ging auf { $move-step } und versenkte { $move-tile }, wo niemand hinkam.

isolate_cramps_hint = Wohin geht dein Gegner als Nächstes? Geh auf { $move-step } und versenke { $move-tile }, dann hat er dort am wenigsten Platz.
isolate_cramps_lost = Dein Gegner kann gewinnen. Geh auf { $move-step } und versenke { $move-tile }, das lässt seinem nächsten Schritt am wenigsten Platz.
isolate_cramps_nudge = Wohin würde dein Gegner als Nächstes gern gehen? Mach es ihm dort ungemütlich.
isolate_cramps_comment = Der Computer geht auf { $move-step } und versenkt { $move-tile }, damit du nach deinem Schritt möglichst wenig Platz hast.
isolate_cramps_review = { $side } ging auf { $move-step }, versenkte { $move-tile } und ließ { $other } für den nächsten Schritt am wenigsten Platz.

isolate_few-roomy_hint = Freies Eis hilft deinem Gegner. Geh auf { $move-step } und versenke { $move-tile }, dann hat er die wenigsten Wege dorthin.
isolate_few-roomy_lost = Dein Gegner kann gewinnen. Geh auf { $move-step } und versenke { $move-tile }, dann hat er die wenigsten Wege aufs freie Eis.
isolate_few-roomy_nudge = Auf freiem Eis sind Pinguine sicherer. Lass deinem Gegner möglichst wenige Wege dorthin!
isolate_few-roomy_comment =
    { $roomy ->
        [one] Der Computer geht auf { $move-step } und versenkt { $move-tile }. Du hast noch { $roomy } Weg aufs freie Eis.
       *[other] Der Computer geht auf { $move-step } und versenkt { $move-tile }. Du hast noch { $roomy } Wege aufs freie Eis.
    }
isolate_few-roomy_review = { $side } ging auf { $move-step }, versenkte { $move-tile } und ließ { $other } die wenigsten Wege aufs freie Eis.

isolate_few-roomy-none_hint = Geh auf { $move-step } und versenke { $move-tile }. Wohin dein Gegner dann auch geht, es wird eng für ihn.
isolate_few-roomy-none_lost = Dein Gegner gewinnt, wenn er nie patzt. Geh auf { $move-step } und versenke { $move-tile }, so treibst du ihn in die Enge.
isolate_few-roomy-none_comment = Der Computer geht auf { $move-step } und versenkt { $move-tile }. Wohin du jetzt auch gehst, es wird eng für dich.

isolate_fences-in_hint =
    { $tiles ->
        [one] Zäun deinen Gegner ein: Geh auf { $move-step } und versenke { $move-tile }, dann hat er nur { $tiles } Scholle in der Nähe.
       *[other] Zäun deinen Gegner ein: Geh auf { $move-step } und versenke { $move-tile }, dann hat er nur { $tiles } Schollen in der Nähe.
    }
isolate_fences-in_lost = Dein Gegner gewinnt, wenn er nie patzt. Zäun ihn ein: Geh auf { $move-step } und versenke { $move-tile }.
isolate_fences-in_nudge = Schau dir das Eis rund um den anderen Pinguin an. Wie wenig kannst du ihm lassen?
isolate_fences-in_comment = Der Computer geht auf { $move-step } und versenkt { $move-tile }, um dir möglichst wenig Eis in der Nähe zu lassen.
isolate_fences-in_review = { $side } ging auf { $move-step }, versenkte { $move-tile } und ließ { $other } am wenigsten Eis in der Nähe.

isolate_short-walk_hint =
    { $steps ->
        [one] Geh auf { $move-step } und versenke { $move-tile }: Dann kommt dein Gegner höchstens { $steps } Schritt weit, bis er umkehren muss.
       *[other] Geh auf { $move-step } und versenke { $move-tile }: Dann kommt dein Gegner höchstens { $steps } Schritte weit, bis er umkehren muss.
    }
isolate_short-walk_lost =
    { $steps ->
        [one] Dein Gegner gewinnt, wenn er nie patzt. Geh auf { $move-step } und versenke { $move-tile }, dann kommt er nur { $steps } Schritt weit.
       *[other] Dein Gegner gewinnt, wenn er nie patzt. Geh auf { $move-step } und versenke { $move-tile }, dann kommt er nur { $steps } Schritte weit.
    }
isolate_short-walk_nudge = Fahr den längsten Weg deines Gegners mit dem Finger nach. Wie kurz kannst du ihn machen?
isolate_short-walk_comment =
    { $steps ->
        [one] Der Computer geht auf { $move-step } und versenkt { $move-tile }. Dein längster Weg hat jetzt { $steps } Schritt.
       *[other] Der Computer geht auf { $move-step } und versenkt { $move-tile }. Dein längster Weg hat jetzt { $steps } Schritte.
    }
isolate_short-walk_review =
    { $steps ->
        [one] { $side } ging auf { $move-step }, versenkte { $move-tile } und kürzte den längsten Weg von { $other } auf { $steps } Schritt.
       *[other] { $side } ging auf { $move-step }, versenkte { $move-tile } und kürzte den längsten Weg von { $other } auf { $steps } Schritte.
    }

isolate_keeps-roomy_hint =
    { $roomy ->
        [one] Bleib nah am freien Eis: Geh auf { $move-step } und versenke { $move-tile }, dann hast du { $roomy } Weg dorthin.
       *[other] Bleib nah am freien Eis: Geh auf { $move-step } und versenke { $move-tile }, dann hast du { $roomy } Wege dorthin.
    }
isolate_keeps-roomy_lost = Dein Gegner gewinnt, wenn er nie patzt. Bleib nah am freien Eis: Geh auf { $move-step } und versenke { $move-tile }.
isolate_keeps-roomy_nudge = Denk auch an deinen nächsten Schritt. Wo hättest du freies Eis neben dir?
isolate_keeps-roomy_comment =
    { $roomy ->
        [one] Der Computer geht auf { $move-step } und versenkt { $move-tile }. Er behält { $roomy } Weg aufs freie Eis.
       *[other] Der Computer geht auf { $move-step } und versenkt { $move-tile }. Er behält { $roomy } Wege aufs freie Eis.
    }
isolate_keeps-roomy_review = { $side } ging auf { $move-step }, versenkte { $move-tile } und blieb nah am freien Eis.

isolate_territory_hint = Gewinn den Wettlauf ums Eis: Geh auf { $move-step } und versenke { $move-tile }. Dann bist du an mehr Schollen näher dran.
isolate_territory_lost = Dein Gegner gewinnt, wenn er nie patzt. Geh auf { $move-step } und versenke { $move-tile }, so erreichst du mehr Eis zuerst.
isolate_territory_nudge = Kannst du dich so stellen, dass du mehr Eis zuerst erreichst als dein Gegner?
isolate_territory_comment = Der Computer geht auf { $move-step } und versenkt { $move-tile }. So erreicht er mehr Eis zuerst als du.
isolate_territory_review = { $side } ging auf { $move-step }, versenkte { $move-tile } und lag im Wettlauf ums Eis vorn.

isolate_room-and-exit_hint = Geh auf { $move-step }, wo du am meisten Platz hast, und versenke { $move-tile }, den besten Ausweg deines Gegners.
isolate_room-and-exit_lost = Dein Gegner kann gewinnen. Geh auf { $move-step }, wo Platz ist, und versenke { $move-tile }, seinen besten Ausweg.
isolate_room-and-exit_nudge = Such erst den meisten Platz für deinen Pinguin und dann den besten Ausweg deines Gegners.
isolate_room-and-exit_comment = Der Computer geht auf { $move-step }, wo er am meisten Platz hat, und versenkt { $move-tile }, deinen besten Ausweg.
isolate_room-and-exit_review = { $side } ging auf { $move-step }, wo am meisten Platz war, und versenkte { $move-tile }, den besten Ausweg von { $other }.

isolate_room-and-link_hint = Geh auf { $move-step }, wo du am meisten Platz hast, und versenke { $move-tile }, mitten zwischen den Auswegen deines Gegners.
isolate_room-and-link_lost = Dein Gegner kann gewinnen. Geh auf { $move-step }, wo Platz ist, und versenke { $move-tile }, zwischen seinen Auswegen.
isolate_room-and-link_nudge = Geh dorthin, wo du am meisten Platz hast. Mach dann ein Loch mitten zwischen die Auswege deines Gegners.
isolate_room-and-link_comment = Der Computer geht auf { $move-step }, wo er Platz hat, und versenkt { $move-tile }, mitten zwischen deinen Auswegen.
isolate_room-and-link_review = { $side } ging auf { $move-step }, wo am meisten Platz war, und versenkte { $move-tile }, zwischen den Auswegen von { $other }.

isolate_ice-and-exit_hint = Zwei auf einen Streich: Geh im Wettlauf ums Eis auf { $move-step } und versenke { $move-tile }, den besten Ausweg deines Gegners.
isolate_ice-and-exit_lost = Dein Gegner kann gewinnen. Geh für mehr Eis auf { $move-step } und versenke { $move-tile }, seinen besten Ausweg.
isolate_ice-and-exit_nudge = Sichere dir mit deinem Schritt viel Eis und versenke dann den besten Ausweg deines Gegners.
isolate_ice-and-exit_comment = Der Computer geht im Wettlauf ums Eis auf { $move-step } und versenkt { $move-tile }, deinen besten Ausweg.
isolate_ice-and-exit_review = { $side } ging für mehr Eis auf { $move-step } und versenkte { $move-tile }, den besten Ausweg von { $other }.

isolate_exits-both_hint =
    { $theirs ->
        [one] Geh auf { $move-step } und versenke { $move-tile }: Dann hat dein Gegner nur { $theirs } Ausweg, und du behältst { $mine }.
       *[other] Geh auf { $move-step } und versenke { $move-tile }: Dann hat dein Gegner nur { $theirs } Auswege, und du behältst { $mine }.
    }
isolate_exits-both_lost = Dein Gegner gewinnt, wenn er nie patzt. Geh auf { $move-step } und versenke { $move-tile }, dann hat er die wenigsten Auswege.
isolate_exits-both_nudge = Lass deinem Gegner möglichst wenige Auswege und behalte selbst möglichst viele.
isolate_exits-both_comment =
    { $theirs ->
        [one] Der Computer geht auf { $move-step } und versenkt { $move-tile }. Er lässt dir { $theirs } Ausweg und behält selbst { $mine }.
       *[other] Der Computer geht auf { $move-step } und versenkt { $move-tile }. Er lässt dir { $theirs } Auswege und behält selbst { $mine }.
    }
isolate_exits-both_review =
    { $theirs ->
        [one] { $side } ging auf { $move-step } und versenkte { $move-tile }, ließ { $other } { $theirs } Ausweg und behielt selbst { $mine }.
       *[other] { $side } ging auf { $move-step } und versenkte { $move-tile }, ließ { $other } { $theirs } Auswege und behielt selbst { $mine }.
    }

isolate_roomy-both_hint = Lass deinem Gegner die wenigsten Wege aufs freie Eis und bleib selbst nah dran: Geh auf { $move-step } und versenke { $move-tile }.
isolate_roomy-both_lost = Dein Gegner kann gewinnen. Bleib nah am freien Eis und bedräng ihn: Geh auf { $move-step } und versenke { $move-tile }.
isolate_roomy-both_nudge = Versuch, deinen Gegner vom freien Eis fernzuhalten, und bleib selbst nah dran.
isolate_roomy-both_comment = Der Computer geht auf { $move-step } und versenkt { $move-tile }. Er bleibt am freien Eis und lässt dir die wenigsten Wege dorthin.
isolate_roomy-both_review = { $side } ging auf { $move-step } und versenkte { $move-tile }, blieb nah am freien Eis und bedrängte { $other }.

isolate_roomy-both-none_hint = Geh auf { $move-step } und versenke { $move-tile }: Dann kannst du als Nächstes aufs freie Eis, dein Gegner aber nicht.
isolate_roomy-both-none_lost = Dein Gegner gewinnt, wenn er nie patzt. Geh auf { $move-step } und versenke { $move-tile }, so treibst du ihn in die Enge.
isolate_roomy-both-none_comment = Der Computer geht auf { $move-step } und versenkt { $move-tile }. Er kann als Nächstes aufs freie Eis, du aber nicht.

isolate_cramps-and-claims_hint = Lass deinem Gegner für seinen Schritt möglichst wenig Platz und sichere dir Eis: Geh auf { $move-step } und versenke { $move-tile }.
isolate_cramps-and-claims_lost = Dein Gegner gewinnt, wenn er nie patzt. Bedräng ihn und behalte etwas Eis: Geh auf { $move-step } und versenke { $move-tile }.
isolate_cramps-and-claims_nudge = Mach es dort eng, wo dein Gegner hinwill, und behalte etwas Eis für dich.
isolate_cramps-and-claims_comment = Der Computer geht auf { $move-step } und versenkt { $move-tile }, damit du nach deinem Schritt möglichst wenig Platz hast.
isolate_cramps-and-claims_review = { $side } ging auf { $move-step } und versenkte { $move-tile }, bedrängte { $other } und behielt etwas Eis.

isolate_fences-and-keeps_hint = Zäun deinen Gegner ein, aber achte auf deine Auswege: Geh auf { $move-step } und versenke { $move-tile }, dann behältst du { $exits }.
isolate_fences-and-keeps_lost =
    { $exits ->
        [one] Dein Gegner kann gewinnen. Zäun ihn ein und behalte { $exits } Ausweg: Geh auf { $move-step } und versenke { $move-tile }.
       *[other] Dein Gegner kann gewinnen. Zäun ihn ein und behalte { $exits } Auswege: Geh auf { $move-step } und versenke { $move-tile }.
    }
isolate_fences-and-keeps_nudge = Zäun deinen Gegner so eng wie möglich ein, ohne deine eigenen Auswege zu verlieren.
isolate_fences-and-keeps_comment =
    { $exits ->
        [one] Der Computer geht auf { $move-step } und versenkt { $move-tile }. Er zäunt dich ein und behält selbst { $exits } Ausweg.
       *[other] Der Computer geht auf { $move-step } und versenkt { $move-tile }. Er zäunt dich ein und behält selbst { $exits } Auswege.
    }
isolate_fences-and-keeps_review =
    { $exits ->
        [one] { $side } ging auf { $move-step } und versenkte { $move-tile }, zäunte { $other } ein und behielt { $exits } Ausweg.
       *[other] { $side } ging auf { $move-step } und versenkte { $move-tile }, zäunte { $other } ein und behielt { $exits } Auswege.
    }

isolate_roams-and-cramps_hint = Behalte möglichst viel Eis in deiner Nähe und bedräng dann deinen Gegner: Geh auf { $move-step } und versenke { $move-tile }.
isolate_roams-and-cramps_lost = Dein Gegner gewinnt, wenn er nie patzt. Behalte Platz zum Laufen: Geh auf { $move-step } und versenke { $move-tile }.
isolate_roams-and-cramps_nudge = Geh dorthin, wo du am meisten Eis um dich hast. Mach es dann dort eng, wo dein Gegner hinwill.
isolate_roams-and-cramps_comment = Der Computer geht auf { $move-step } und versenkt { $move-tile }, um möglichst viel Eis in seiner Nähe zu behalten.
isolate_roams-and-cramps_review = { $side } ging auf { $move-step }, versenkte { $move-tile } und behielt am meisten Platz zum Laufen.

isolate_ice-race_hint =
    { $mine ->
        [one] Wettlauf ums Eis! Geh auf { $move-step } und versenke { $move-tile }, dann erreichst du { $mine } Scholle vor deinem Gegner.
       *[other] Wettlauf ums Eis! Geh auf { $move-step } und versenke { $move-tile }, dann erreichst du { $mine } Schollen vor deinem Gegner.
    }
isolate_ice-race_lost = Dein Gegner gewinnt, wenn er nie patzt. Kämpf ums Eis: Geh auf { $move-step } und versenke { $move-tile }.
isolate_ice-race_nudge = Es ist ein Wettlauf ums Eis: Geh auf freie Schollen zu und versenke eine auf dem Weg deines Gegners.
isolate_ice-race_comment = Im Wettlauf ums Eis geht der Computer auf { $move-step } und versenkt { $move-tile }, eine Scholle in deiner Nähe.
isolate_ice-race_review = Im Wettlauf ums Eis ging { $side } auf { $move-step } und versenkte { $move-tile }, nah bei { $other }.

isolate_range_hint =
    { $theirs ->
        [one] Nimm deinem Gegner Eis weg: Geh auf { $move-step } und versenke { $move-tile }, dann hat er noch { $theirs } Scholle in der Nähe.
       *[other] Nimm deinem Gegner Eis weg: Geh auf { $move-step } und versenke { $move-tile }, dann hat er noch { $theirs } Schollen in der Nähe.
    }
isolate_range_lost = Dein Gegner gewinnt, wenn er nie patzt. Geh auf { $move-step } und versenke { $move-tile }, nah bei seinem Pinguin.
isolate_range_nudge = Geh auf freies Eis zu und versenke eine Scholle nah beim anderen Pinguin.
isolate_range_comment =
    { $theirs ->
        [one] Der Computer geht auf { $move-step } und versenkt { $move-tile }, nah bei dir. Du hast noch { $theirs } Scholle in der Nähe.
       *[other] Der Computer geht auf { $move-step } und versenkt { $move-tile }, nah bei dir. Du hast noch { $theirs } Schollen in der Nähe.
    }
isolate_range_review = { $side } ging auf { $move-step }, versenkte { $move-tile } und nahm so Eis in der Nähe von { $other } weg.

isolate_range-and-ice_hint =
    { $mine ->
        [one] Eis um dich herum ist Platz zum Laufen: Geh auf { $move-step } und versenke { $move-tile }, dann hast du { $mine } Scholle in der Nähe.
       *[other] Eis um dich herum ist Platz zum Laufen: Geh auf { $move-step } und versenke { $move-tile }, dann hast du { $mine } Schollen in der Nähe.
    }
isolate_range-and-ice_lost =
    { $mine ->
        [one] Dein Gegner kann gewinnen. Geh auf { $move-step } und versenke { $move-tile }, dann hast du { $mine } Scholle in der Nähe.
       *[other] Dein Gegner kann gewinnen. Geh auf { $move-step } und versenke { $move-tile }, dann hast du { $mine } Schollen in der Nähe.
    }
isolate_range-and-ice_nudge = Such einen Platz mit Eis ringsum und lass deinem Gegner möglichst wenig davon.
isolate_range-and-ice_comment =
    { $mine ->
        [one] Der Computer geht auf { $move-step } und versenkt { $move-tile }. Er hat { $mine } Scholle zum Laufen in der Nähe.
       *[other] Der Computer geht auf { $move-step } und versenkt { $move-tile }. Er hat { $mine } Schollen zum Laufen in der Nähe.
    }
isolate_range-and-ice_review =
    { $mine ->
        [one] { $side } ging auf { $move-step }, versenkte { $move-tile } und behielt { $mine } Scholle in der Nähe.
       *[other] { $side } ging auf { $move-step }, versenkte { $move-tile } und behielt { $mine } Schollen in der Nähe.
    }

isolate_harm_no-exit_warning = Dann hat dein Pinguin gar keinen Ausweg mehr, und du würdest verlieren.
isolate_harm_no-exit_review = { $side } ging auf { $move-step }, versenkte { $move-tile } und hatte keinen Ausweg mehr. Besser: auf { $better-step } gehen, { $better-tile } versenken.
isolate_harm_no-exit_fault = { $side } ging auf { $move-step }, versenkte { $move-tile } und hatte keinen Ausweg mehr.

isolate_harm_trapped-now_warning = Dann geht { $other } auf { $reply-step } und versenkt { $reply-tile }, und du kannst nirgends mehr hin.
isolate_harm_trapped-now_review = { $side } ging auf { $move-step } und versenkte { $move-tile }. So konnte { $other } sofort siegen. Besser: auf { $better-step } gehen, { $better-tile } versenken.
isolate_harm_trapped-now_fault = { $side } ging auf { $move-step } und versenkte { $move-tile }. So konnte { $other } sofort mit einer Falle gewinnen.

isolate_harm_trapped_warning = Dann geht { $other } auf { $reply-step }, versenkt { $reply-tile } und kann dich in { $turns } Zügen fangen, egal was du tust.
isolate_harm_trapped_review = { $side } ging auf { $move-step } und versenkte { $move-tile }. { $other } konnte in { $turns } Zügen siegen. Besser: auf { $better-step } gehen, { $better-tile } versenken.
isolate_harm_trapped_fault = { $side } ging auf { $move-step } und versenkte { $move-tile }. So hatte { $other } eine sichere Falle in { $turns } Zügen.

isolate_harm_walled-in_warning = Dann geht { $other } auf { $reply-step } und versenkt { $reply-tile }, und du sitzt auf dem kleineren Stück Eis fest.
isolate_harm_walled-in_review = { $side } ging auf { $move-step }, versenkte { $move-tile } und riskierte eine { $mine }-Schollen-Insel. Besser: auf { $better-step } gehen, { $better-tile } versenken.
isolate_harm_walled-in_fault =
    { $mine ->
        [one] { $side } ging auf { $move-step }, versenkte { $move-tile } und konnte auf { $mine } Scholle eingesperrt werden.
       *[other] { $side } ging auf { $move-step }, versenkte { $move-tile } und konnte auf { $mine } Schollen eingesperrt werden.
    }

isolate_harm_cornered_warning =
    { $exits ->
        [one] Dann geht { $other } auf { $reply-step } und versenkt { $reply-tile }, und du hast nur noch { $exits } Ausweg.
       *[other] Dann geht { $other } auf { $reply-step } und versenkt { $reply-tile }, und du hast nur noch { $exits } Auswege.
    }
isolate_harm_cornered_review =
    { $exits ->
        [one] { $side } ging auf { $move-step }, versenkte { $move-tile } und riskierte, nur { $exits } Ausweg zu haben. Besser: auf { $better-step } gehen, { $better-tile } versenken.
       *[other] { $side } ging auf { $move-step }, versenkte { $move-tile } und riskierte, nur { $exits } Auswege zu haben. Besser: auf { $better-step } gehen, { $better-tile } versenken.
    }
isolate_harm_cornered_fault =
    { $exits ->
        [one] { $side } ging auf { $move-step }, versenkte { $move-tile } und riskierte, nur noch { $exits } Ausweg zu haben.
       *[other] { $side } ging auf { $move-step }, versenkte { $move-tile } und riskierte, nur noch { $exits } Auswege zu haben.
    }

isolate_harm_leaves-tile_warning = Dann kann { $other } auf { $tile } gehen. Diese gute Scholle hättest du versenken können.
isolate_harm_leaves-tile_review = { $side } ging auf { $move-step }, versenkte { $move-tile } und ließ { $tile } für { $other } übrig. Besser: auf { $better-step } gehen, { $better-tile } versenken.
isolate_harm_leaves-tile_fault = { $side } ging auf { $move-step }, versenkte { $move-tile } und ließ für { $other } eine gute Scholle übrig.

isolate_harm_loses-tile_warning = Dann versenkt { $other } { $tile }, die gute Scholle, auf der du hättest stehen können.
isolate_harm_loses-tile_review = { $side } ging auf { $move-step } und versenkte { $move-tile }. So konnte { $other } { $tile } versenken. Besser: auf { $better-step } gehen, { $better-tile } versenken.
isolate_harm_loses-tile_fault = { $side } ging auf { $move-step } und versenkte { $move-tile }. So konnte { $other } einen besseren Platz versenken.

isolate_harm_missed-trap-now_warning = So entwischt { $other }, dabei könntest du sofort gewinnen.
isolate_harm_missed-trap-now_review = { $side } ging auf { $move-step }, versenkte { $move-tile } und übersah den sofortigen Sieg. Besser: auf { $better-step } gehen, { $better-tile } versenken.
isolate_harm_missed-trap-now_fault = { $side } ging auf { $move-step }, versenkte { $move-tile } und übersah eine Falle, die sofort gewonnen hätte.

isolate_harm_missed-trap_warning = So hat { $other } Zeit zu fliehen, dabei hast du eine sichere Falle in { $turns } Zügen.
isolate_harm_missed-trap_review = { $side } ging auf { $move-step }, versenkte { $move-tile } und übersah eine Falle in { $turns } Zügen. Besser: auf { $better-step } gehen, { $better-tile } versenken.
isolate_harm_missed-trap_fault = { $side } ging auf { $move-step }, versenkte { $move-tile } und übersah eine sichere Falle in { $turns } Zügen.

isolate_harm_missed-wall_warning = Du könntest stattdessen das Eis teilen und das größere Stück behalten.
isolate_harm_missed-wall_review = { $side } ging auf { $move-step } und versenkte { $move-tile }, statt { $other } einzusperren. Besser: auf { $better-step } gehen, { $better-tile } versenken.
isolate_harm_missed-wall_fault = { $side } ging auf { $move-step }, versenkte { $move-tile } und verpasste die Chance, { $other } einzusperren.

isolate_harm_sinks-own-exit_warning = So versenkst du { $tile }, einen deiner eigenen Auswege. Den brauchst du vielleicht noch!
isolate_harm_sinks-own-exit_review = { $side } ging auf { $move-step } und versenkte { $move-tile }, einen eigenen Ausweg. Besser: auf { $better-step } gehen, { $better-tile } versenken.
isolate_harm_sinks-own-exit_fault = { $side } ging auf { $move-step } und versenkte { $move-tile }, einen eigenen Ausweg.

isolate_harm_wrong-exit_warning = { $other } hat einen besseren Ausweg, mit mehr Eis ringsum. Versenke lieber den!
isolate_harm_wrong-exit_review = { $side } ging auf { $move-step }, versenkte { $move-tile } und ließ { $other } den besseren Ausweg. Besser: auf { $better-step } gehen, { $better-tile } versenken.
isolate_harm_wrong-exit_fault = { $side } ging auf { $move-step } und versenkte { $move-tile }, aber { $other } hatte einen besseren Ausweg zum Versenken.

isolate_harm_my-exits_warning =
    { $count ->
        [one] So hast du { $count } Ausweg, dabei könntest du { $against } haben.
       *[other] So hast du { $count } Auswege, dabei könntest du { $against } haben.
    }
isolate_harm_my-exits_review =
    { $count ->
        [one] { $side } ging auf { $move-step }, versenkte { $move-tile } und behielt { $count } Ausweg statt { $against }. Besser: auf { $better-step } gehen, { $better-tile } versenken.
       *[other] { $side } ging auf { $move-step }, versenkte { $move-tile } und behielt { $count } Auswege statt { $against }. Besser: auf { $better-step } gehen, { $better-tile } versenken.
    }
isolate_harm_my-exits_fault =
    { $count ->
        [one] { $side } ging auf { $move-step }, versenkte { $move-tile } und behielt { $count } Ausweg statt { $against }.
       *[other] { $side } ging auf { $move-step }, versenkte { $move-tile } und behielt { $count } Auswege statt { $against }.
    }

isolate_harm_my-roomy_warning = Bleib nah am freien Eis: Ein besserer Zug gibt dir mehr Wege dorthin.
isolate_harm_my-roomy_review = { $side } ging auf { $move-step }, versenkte { $move-tile } und verlor Wege aufs freie Eis. Besser: auf { $better-step } gehen, { $better-tile } versenken.
isolate_harm_my-roomy_fault = { $side } ging auf { $move-step } und versenkte { $move-tile }, hätte aber mehr Wege aufs freie Eis behalten können.

isolate_harm_my-roomy-none_warning = Wohin du danach auch gehst, es wird eng für dich.
isolate_harm_my-roomy-none_review = { $side } ging auf { $move-step }, versenkte { $move-tile } und konnte nur noch in die Enge. Besser: auf { $better-step } gehen, { $better-tile } versenken.
isolate_harm_my-roomy-none_fault = { $side } ging auf { $move-step }, versenkte { $move-tile } und konnte nur noch dorthin, wo es eng ist.

isolate_harm_my-range_warning = Lass dir Platz zum Laufen: Mit einem besseren Zug hast du mehr Eis in der Nähe.
isolate_harm_my-range_review = { $side } ging auf { $move-step }, versenkte { $move-tile } und behielt weniger Platz. Besser: auf { $better-step } gehen, { $better-tile } versenken.
isolate_harm_my-range_fault = { $side } ging auf { $move-step } und versenkte { $move-tile }, hätte aber mehr Platz zum Laufen behalten können.

isolate_harm_my-territory_warning = Es ist ein Wettlauf ums Eis, und mit einem besseren Zug erreichst du mehr davon vor { $other }.
isolate_harm_my-territory_review = { $side } ging auf { $move-step }, versenkte { $move-tile } und erreichte weniger Eis zuerst. Besser: auf { $better-step } gehen, { $better-tile } versenken.
isolate_harm_my-territory_fault = { $side } ging auf { $move-step } und versenkte { $move-tile }, hätte aber mehr Eis zuerst erreichen können.

isolate_harm_their-exits_warning =
    { $count ->
        [one] So lässt du { $other } { $count } Ausweg, ein besserer Zug lässt nur { $against }.
       *[other] So lässt du { $other } { $count } Auswege, ein besserer Zug lässt nur { $against }.
    }
isolate_harm_their-exits_review =
    { $count ->
        [one] { $side } ging auf { $move-step }, versenkte { $move-tile } und ließ { $other } { $count } Ausweg statt { $against }. Besser: auf { $better-step } gehen, { $better-tile } versenken.
       *[other] { $side } ging auf { $move-step }, versenkte { $move-tile } und ließ { $other } { $count } Auswege statt { $against }. Besser: auf { $better-step } gehen, { $better-tile } versenken.
    }
isolate_harm_their-exits_fault =
    { $count ->
        [one] { $side } ging auf { $move-step }, versenkte { $move-tile } und ließ { $other } { $count } Ausweg statt { $against }.
       *[other] { $side } ging auf { $move-step }, versenkte { $move-tile } und ließ { $other } { $count } Auswege statt { $against }.
    }

isolate_harm_their-roomy_warning = Halte { $other } vom freien Eis fern: Ein besserer Zug lässt weniger Wege dorthin.
isolate_harm_their-roomy_review = { $side } ging auf { $move-step }, versenkte { $move-tile } und ließ { $other } mehr Wege ins Freie. Besser: auf { $better-step } gehen, { $better-tile } versenken.
isolate_harm_their-roomy_fault = { $side } ging auf { $move-step } und versenkte { $move-tile }, hätte { $other } aber weniger Wege aufs freie Eis lassen können.

isolate_harm_their-roomy-none_warning = So kommt { $other } aufs freie Eis, dabei könntest du nur enge Stellen übrig lassen.
isolate_harm_their-roomy-none_review = { $side } ging auf { $move-step }, versenkte { $move-tile } und ließ { $other } aufs freie Eis. Besser: auf { $better-step } gehen, { $better-tile } versenken.
isolate_harm_their-roomy-none_fault = { $side } ging auf { $move-step }, versenkte { $move-tile } und ließ { $other } einen Weg aufs freie Eis.

isolate_harm_their-range_warning = Zäun { $other } ein: Ein besserer Zug lässt diesem Pinguin weniger Eis in der Nähe.
isolate_harm_their-range_review = { $side } ging auf { $move-step }, versenkte { $move-tile } und ließ { $other } mehr Platz. Besser: auf { $better-step } gehen, { $better-tile } versenken.
isolate_harm_their-range_fault = { $side } ging auf { $move-step } und versenkte { $move-tile }, hätte { $other } aber weniger Platz zum Laufen lassen können.

isolate_harm_their-territory_warning = So erreicht { $other } mehr Eis vor dir als nach einem besseren Zug.
isolate_harm_their-territory_review = { $side } ging auf { $move-step }, versenkte { $move-tile } und überließ { $other } mehr Eis. Besser: auf { $better-step } gehen, { $better-tile } versenken.
isolate_harm_their-territory_fault = { $side } ging auf { $move-step } und versenkte { $move-tile }, hätte { $other } aber weniger Eis überlassen können.

isolate_decided_no-exit_won = { $loser } hat den letzten eigenen Ausweg versenkt, { $tile }, und konnte nirgends mehr hin.
isolate_decided_no-exit_lost = Mit { $tile } hast du deinen letzten Ausweg versenkt. Zähl nächstes Mal vorher deine Auswege!
isolate_decided_no-exit_named = { $loser } hat den letzten eigenen Ausweg versenkt, { $tile }, und konnte nirgends mehr hin.

isolate_decided_thrown_won = Die Partie kippte, als { $loser } auf { $step } ging und { $tile } versenkte. Danach hast du nicht mehr lockergelassen.
isolate_decided_thrown_lost = Du hattest einen Weg zum Sieg, bis du auf { $step } gegangen bist und { $tile } versenkt hast.
isolate_decided_thrown_named = { $loser } hatte einen Weg zum Sieg, ging dann aber auf { $step } und versenkte { $tile }.

isolate_decided_wall_won =
    { $more ->
        [one] Als { $tile } versank, war das Eis geteilt, und du hattest die größere Seite: { $more } Scholle gegen { $fewer }.
       *[other] Als { $tile } versank, war das Eis geteilt, und du hattest die größere Seite: { $more } Schollen gegen { $fewer }.
    }
isolate_decided_wall_lost =
    { $fewer ->
        [one] Als { $tile } versank, war das Eis geteilt, und du hattest die kleinere Seite: { $fewer } Scholle gegen { $more }.
       *[other] Als { $tile } versank, war das Eis geteilt, und du hattest die kleinere Seite: { $fewer } Schollen gegen { $more }.
    }
isolate_decided_wall_named =
    { $more ->
        [one] Als { $tile } versank, war das Eis geteilt, und { $winner } hatte die größere Seite: { $more } Scholle gegen { $fewer }.
       *[other] Als { $tile } versank, war das Eis geteilt, und { $winner } hatte die größere Seite: { $more } Schollen gegen { $fewer }.
    }

isolate_decided_last-tile_won = Das Eis ging aus, und du hattest den letzten Schritt.
isolate_decided_last-tile_lost = Das Eis ging aus, und { $winner } hatte den letzten Schritt.
isolate_decided_last-tile_named = Das Eis ging aus, und { $winner } hatte den letzten Schritt.

isolate_decided_edge_won = Du hast { $loser } auf { $tile } gefangen, am Rand, wo es weniger Auswege gibt.
isolate_decided_edge_lost = Du wurdest auf { $tile } gefangen, am Rand. In der Mitte gibt es mehr Auswege!
isolate_decided_edge_named = { $winner } hat { $loser } auf { $tile } gefangen, am Rand, wo es weniger Auswege gibt.

isolate_decided_ring_won = Du hast rund um { $tile } einen Ausweg nach dem anderen geschlossen, bis { $loser } keinen mehr hatte.
isolate_decided_ring_lost = Rund um { $tile } verschwand ein Ausweg nach dem anderen. Lauf nächstes Mal früher aufs freie Eis!
isolate_decided_ring_named = Rund um { $tile } verschwand ein Ausweg nach dem anderen, bis { $loser } keinen mehr hatte.

isolate_owl_solved-win_hint = Geh auf { $move-step } und versenke { $move-tile }: Ich habe jede Antwort geprüft, und du kannst gewinnen, egal was kommt.
isolate_owl_solved-win_comment = Der Computer geht auf { $move-step } und versenkt { $move-tile }. Er gewinnt sicher, wenn er nicht patzt.
isolate_owl_solved-loss_hint = Dein Gegner gewinnt, wenn er nie patzt. Dein bester Versuch: Geh auf { $move-step } und versenke { $move-tile }.
isolate_owl_solved-loss_comment = Der Computer geht auf { $move-step } und versenkt { $move-tile }, aber du kannst gewinnen. Findest du den Weg?
isolate_owl_lookahead_hint = Einen einfachen Trick gibt es nicht. Ich habe vorausgedacht und würde auf { $move-step } gehen und { $move-tile } versenken.
isolate_owl_lookahead_comment = Der Computer denkt voraus, geht auf { $move-step } und versenkt { $move-tile }.
    .v2 = Der Computer hat überlegt, wie es weitergeht: Er geht auf { $move-step } und versenkt { $move-tile }.
isolate_owl_casual_comment = Der Computer geht auf { $move-step } und versenkt { $move-tile }, ohne lange nachzudenken.
    .v2 = Ganz ohne Plan geht der Computer auf { $move-step } und versenkt { $move-tile }.
isolate_owl_all-equal_hint = Deine Züge sind hier alle etwa gleich gut. Geh einfach auf { $move-step } und versenke { $move-tile }.
isolate_owl_all-equal_lost = Dein Gegner kann gewinnen. Kein Zug ist viel besser als die anderen: Geh auf { $move-step } und versenke { $move-tile }.
isolate_owl_as-good_same = Ja, ich würde auch auf { $move-step } gehen und { $move-tile } versenken!
isolate_owl_as-good_level = Ja, du kannst auf { $move-step } gehen und { $move-tile } versenken. Das ist etwa so gut wie meine Wahl.
isolate_owl_as-good_win = Ja, du kannst auf { $move-step } gehen und { $move-tile } versenken. Wenn du aufpasst, gewinnst du auch so.
isolate_owl_as-good_wins-now = Ja, geh auf { $move-step } und versenke { $move-tile }, dann hast du gewonnen!
isolate_owl_as-good_slower = So kannst du noch gewinnen. Schneller geht es, wenn du auf { $better-step } gehst und { $better-tile } versenkst.
isolate_owl_as-good_lost = { $other } kann gewinnen, egal was du tust. Da ist das so gut wie jeder andere Versuch.
isolate_owl_as-good_lost-sooner = { $other } kann so oder so gewinnen. Du hältst aber länger durch, wenn du auf { $better-step } gehst und { $better-tile } versenkst.

isolate_owl_harm_solved-loss_warning = Dann geht { $other } auf { $reply-step } und versenkt { $reply-tile }. Das ist ein sicherer Weg zum Sieg, wenn auch gut versteckt.
isolate_owl_harm_solved-loss_review = { $side } ging auf { $move-step } und versenkte { $move-tile }. So konnte { $other } gewinnen. Besser: auf { $better-step } gehen, { $better-tile } versenken.
isolate_owl_harm_solved-loss_fault = { $side } ging auf { $move-step }, versenkte { $move-tile } und öffnete { $other } einen versteckten Weg zum Sieg.

isolate_owl_harm_kept-win_warning = So kannst du noch gewinnen. Schneller geht es, wenn du auf { $better-step } gehst und { $better-tile } versenkst.
isolate_owl_harm_kept-win_review = { $side } ging auf { $move-step } und versenkte { $move-tile }, ein Umweg zum Sieg. Besser: auf { $better-step } gehen, { $better-tile } versenken.
isolate_owl_harm_kept-win_fault = { $side } ging auf { $move-step } und versenkte { $move-tile }. Das war ein Umweg zum Sieg.

isolate_owl_harm_kept-loss_warning = So hat es { $other } leichter. Du hältst länger durch, wenn du auf { $better-step } gehst und { $better-tile } versenkst.
isolate_owl_harm_kept-loss_review = { $side } ging auf { $move-step }, versenkte { $move-tile } und machte es { $other } leichter. Besser: auf { $better-step } gehen, { $better-tile } versenken.
isolate_owl_harm_kept-loss_fault = { $side } ging auf { $move-step }, versenkte { $move-tile } und machte es { $other } damit leichter.

isolate_owl_harm_lookahead_warning = Wenn ich vorausdenke, ist es besser, auf { $better-step } zu gehen und { $better-tile } zu versenken.
isolate_owl_harm_lookahead_review = { $side } ging auf { $move-step } und versenkte { $move-tile }. Das sieht später schlechter aus. Besser: auf { $better-step } gehen, { $better-tile } versenken.
isolate_owl_harm_lookahead_fault = { $side } ging auf { $move-step } und versenkte { $move-tile }. Das sieht ein paar Züge später schlechter aus.

isolate_review_prefers = Ich würde auf { $better-step } gehen und { $better-tile } versenken.
isolate_review_ends_win = { $side } ging auf { $move-step } und versenkte { $move-tile }. So war { $other } gefangen und die Partie gewonnen.
isolate_review_keeps_win = { $side } ging auf { $move-step }, versenkte { $move-tile } und konnte gewinnen, egal was { $other } versuchte.
isolate_review_keeps_loss = { $side } ging auf { $move-step } und versenkte { $move-tile }, doch { $other } konnte schon gewinnen.
isolate_review_keeps_unproven = { $side } ging auf { $move-step } und versenkte { $move-tile }. Das sieht auch ein paar Züge später noch gut aus.
