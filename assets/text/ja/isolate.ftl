isolate_refusal_notation = { $move }は手の書き方がちがいます。d2xd6 のように書きます
isolate_refusal_off-board = { $move }は、ばんの外に出てしまいます
isolate_refusal_still = { $move }では動いていません。ペンギンはかならず1歩進みます
isolate_refusal_far = { $move }は遠くて、1歩では行けません
isolate_refusal_sunk = { $move }は、もうしずんだ氷を使っています
isolate_refusal_occupied = { $move }は、ペンギンが立っている氷を使っています
isolate_turn = { $step }（{ $tile }をしずめる）

isolate_traps_hint = { $move-step }へ進み、{ $move-tile }をしずめよう。相手はどこにも行けなくなって、きみの勝ち！
isolate_traps_nudge = 今すぐ相手をとじこめられるよ。にげ道をよく見て。
isolate_traps_comment = 相手は{ $move-step }へ進み、{ $move-tile }をしずめたよ。きみはもう、どこにも行けないの。

isolate_forces-trap_hint = { $move-step }へ進み、{ $move-tile }をしずめよう。相手が何をしても、この手を入れて{ $turns }手でつかまえられるよ。
isolate_forces-trap_nudge = 相手が何をしても、{ $turns }手でつかまえられるよ。相手はどこへにげるかな？
isolate_forces-trap_comment = 相手は{ $move-step }へ進み、{ $move-tile }をしずめたよ。{ $turns }手でとじこめる、わなの始まりだね。
isolate_forces-trap_review = { $side }は{ $move-step }へ進み{ $move-tile }をしずめたよ。ここから{ $turns }手で、かならず相手をつかまえられるね。

isolate_last-exit_hint = { $move-step }へ進み、{ $move-tile }をしずめよう。相手が{ $exit }へにげなければ、次につかまえられるよ。
isolate_last-exit_lost = 相手がミスしなければ負けだけど、{ $move-step }へ進み、{ $move-tile }をしずめれば、相手の安全なにげ道は{ $exit }だけ。
isolate_last-exit_nudge = 相手の安全なにげ道を、ひとつだけにする手があるよ。
isolate_last-exit_comment = 相手は{ $move-step }へ進み、{ $move-tile }をしずめたよ。きみの安全なにげ道は{ $exit }だけ。
isolate_last-exit_review = { $side }は{ $move-step }へ進み{ $move-tile }をしずめたよ。{ $other }の安全なにげ道は{ $exit }だけになったね。

isolate_splits_hint = { $move-step }へ進み、{ $move-tile }をしずめて氷を分けよう。きみのほうは{ $mine }まい、相手は{ $theirs }まいだよ。
isolate_splits_lost = 相手がミスしなければ負けだけど、{ $move-step }へ進み、{ $move-tile }をしずめて、広いほうを取ろう。
isolate_splits_nudge = 氷をふたつに分けて、広いほうを取れるよ。
isolate_splits_comment = 相手は{ $move-step }へ進み、{ $move-tile }をしずめて氷を分けたよ。相手は{ $mine }まい、きみは{ $theirs }まい。
isolate_splits_review = { $side }は{ $move-step }へ進み{ $move-tile }をしずめて、氷を分けて広いほうを取ったよ。

isolate_cuts-bridge_hint = { $move-step }へ進み、{ $move-tile }をしずめよう。相手がその先の{ $tiles }まいへわたるための橋だよ。
isolate_cuts-bridge_lost = 相手がミスしなければ負けだけど、{ $move-step }へ進み、{ $move-tile }をしずめて、相手の{ $tiles }まいへの橋を落とそう。
isolate_cuts-bridge_nudge = 相手がほかの氷へわたる橋は、1まいだけ。見つけられるかな？
isolate_cuts-bridge_comment = 相手は{ $move-step }へ進み、{ $move-tile }をしずめたよ。きみがその先の{ $tiles }まいへわたる橋だったの。
isolate_cuts-bridge_review = { $side }は{ $move-step }へ進み{ $move-tile }をしずめたよ。{ $other }がその先の{ $tiles }まいへわたる橋だね。

isolate_guards-bridge_hint = { $move-step }へ進み、{ $move-tile }をしずめよう。相手がその先の{ $tiles }まいへ行く、ただひとつの道に立てるよ。
isolate_guards-bridge_lost = 相手がミスしなければ負けだけど、{ $move-step }へ進み、{ $move-tile }をしずめて、ただひとつの橋をふさごう。
isolate_guards-bridge_nudge = 相手が通りたい橋の上に、きみのペンギンが立てるよ。
isolate_guards-bridge_comment = 相手は{ $move-step }へ進み、{ $move-tile }をしずめたよ。きみがその先の{ $tiles }まいへ行く道に立っているの。
isolate_guards-bridge_review = { $side }は{ $move-step }へ進み{ $move-tile }をしずめたよ。{ $other }が{ $tiles }まいの氷へ行く、ただひとつの道をふさいだね。

isolate_avoids-trap_hint = 気をつけて。{ $instead }だとすぐとじこめられちゃう。{ $move-step }へ進み、{ $move-tile }をしずめよう。
isolate_avoids-trap_lost = 相手がミスしなければ負けだけど、{ $instead }はさけて、{ $move-step }へ進み、{ $move-tile }をしずめよう。
isolate_avoids-trap_nudge = 気をつけて。ひとつをのぞいて、どこへ進んでもわなだよ。
isolate_avoids-trap_comment = { $instead }だときみにとじこめられるから、相手は{ $move-step }へ進み、{ $move-tile }をしずめたよ。
isolate_avoids-trap_review = { $side }は{ $move-step }へ進み{ $move-tile }をしずめて、{ $instead }のわなをかわしたよ。

isolate_only-safe-step_hint = { $move-step }へ進み、{ $move-tile }をしずめよう。ほかへ進むと、すぐにとじこめられちゃう。
isolate_only-safe-step_lost = 相手がミスしなければ負けだけど、{ $move-step }へ進み、{ $move-tile }をしずめて、まずわなをかわそう。
isolate_only-safe-step_nudge = 気をつけて。ひとつをのぞいて、どこへ進んでもわなだよ。
isolate_only-safe-step_comment = 相手は{ $move-step }へ進み、{ $move-tile }をしずめたよ。ほかへ進めば、きみのわなにかかるからね。
isolate_only-safe-step_review = { $side }は、ただひとつ安全な{ $move-step }を見つけて進み、{ $move-tile }をしずめたよ。

isolate_room_hint = { $move-step }へ進み、{ $move-tile }をしずめよう。そこがいちばん広くて、にげ道が{ $exits }つあるよ。
isolate_room_lost = 相手がミスしなければ負けだけど、{ $move-step }へ進み、{ $move-tile }をしずめて、にげ道を{ $exits }つ作ろう。
isolate_room_nudge = どこへ進むと、きみのにげ道がいちばん多くなるかな？
isolate_room_comment = 相手はいちばん広い{ $move-step }へ進み、{ $move-tile }をしずめたよ。にげ道は{ $exits }つ。
    .v2 = 相手は{ $move-step }へ進み、{ $move-tile }をしずめたよ。にげ道が{ $exits }つある、いちばん広い場所だね。
isolate_room_review = { $side }はいちばん広い{ $move-step }へ進み、{ $move-tile }をしずめたよ。

isolate_claims-ice_hint = 氷の取り合いだよ。それにいちばんいい{ $move-step }へ進んで、{ $move-tile }をしずめよう。
isolate_claims-ice_lost = 相手がミスしなければ負けだけど、{ $move-step }へ進み、{ $move-tile }をしずめて、氷を取り合おう。
isolate_claims-ice_nudge = どこに立てば、相手より近い氷がたくさんできるかな？
isolate_claims-ice_comment = 相手は、氷を先に取るのにいちばんいい{ $move-step }へ進み、{ $move-tile }をしずめたよ。
isolate_claims-ice_review = { $side }は、氷の取り合いにいちばんいい{ $move-step }へ進み、{ $move-tile }をしずめたよ。

isolate_blocks-exit_hint = { $move-step }へ進み、{ $move-tile }をしずめよう。通せんぼで、相手のにげ道は{ $exits }つになるよ。
isolate_blocks-exit_lost = 相手がミスしなければ負けだけど、{ $move-step }へ進み、{ $move-tile }をしずめて、通せんぼしよう。
isolate_blocks-exit_nudge = きみのペンギンで、通せんぼができるよ。
isolate_blocks-exit_comment = 相手は{ $move-step }へ進み、{ $move-tile }をしずめたよ。通せんぼされて、きみのにげ道は{ $exits }つ。
isolate_blocks-exit_review = { $side }は{ $move-step }で{ $other }を通せんぼして、{ $move-tile }をしずめたよ。

isolate_takes-exit_hint = { $move-step }へ進み、相手のすぐとなりの{ $move-tile }をしずめよう。にげ道は{ $exits }つになるよ。
isolate_takes-exit_lost = 相手がミスしなければ負けだけど、{ $move-step }へ進み、{ $move-tile }をしずめれば、相手のにげ道は{ $exits }つ。
isolate_takes-exit_nudge = 相手のにげ道が{ $exits }つになる手をさがそう。
isolate_takes-exit_comment = 相手は{ $move-step }へ進み、きみのとなりの{ $move-tile }をしずめたよ。にげ道は{ $exits }つ。
    .v2 = 相手は{ $move-step }へ進み、{ $move-tile }をしずめたよ。そのあなで、きみのにげ道は{ $exits }つになったの。
isolate_takes-exit_review = { $side }は{ $move-step }へ進み{ $move-tile }をしずめて、{ $other }のにげ道を{ $exits }つにしたよ。

isolate_takes-exit-behind_hint = { $move-step }へ進み、今いる{ $move-tile }をしずめよう。相手のにげ道は{ $exits }つになるよ。
isolate_takes-exit-behind_lost = 相手がミスしなければ負けだけど、{ $move-step }へ進み、後ろの{ $move-tile }をしずめて道をとじよう。
isolate_takes-exit-behind_comment = 相手は{ $move-step }へ進み、さっきまでいた{ $move-tile }をしずめたよ。きみのにげ道は{ $exits }つ。

isolate_best-exit_hint = { $move-step }へ進み、{ $move-tile }をしずめよう。{ $touches }まいの氷につながる、相手のいちばんのにげ道だよ。
isolate_best-exit_lost = 相手がミスしなければ負けだけど、{ $move-step }へ進み、相手のいちばんのにげ道{ $move-tile }をしずめよう。
isolate_best-exit_nudge = どれをしずめる？ 相手のにげ道で、まわりに氷がいちばん多いのはどれかな？
isolate_best-exit_comment = 相手は{ $move-step }へ進み、{ $move-tile }をしずめたよ。{ $touches }まいの氷につながる、きみのいちばんのにげ道だったの。
isolate_best-exit_review = { $side }は{ $move-step }へ進み{ $move-tile }をしずめたよ。{ $other }のいちばんのにげ道だね。

isolate_link-exit_hint = 相手のにげ道をばらばらにしよう。{ $move-step }へ進み、そのまん中の{ $move-tile }をしずめるの。
isolate_link-exit_lost = 相手がミスしなければ負けだけど、{ $move-step }へ進み、相手のにげ道のまん中、{ $move-tile }をしずめよう。
isolate_link-exit_nudge = 相手のまわりの氷を見て。ほかの氷のまん中にあるのはどれ？
isolate_link-exit_comment = 相手は{ $move-step }へ進み、{ $move-tile }をしずめて、きみのにげ道のまん中にあなをあけたよ。
isolate_link-exit_review = { $side }は{ $move-step }へ進み{ $move-tile }をしずめたよ。{ $other }のにげ道のちょうどまん中だね。

isolate_closes-in_hint = 相手をかこみ始めよう。{ $move-step }へ進み、相手から2歩の{ $move-tile }をしずめるの。
isolate_closes-in_lost = 相手がミスしなければ負けだけど、{ $move-step }へ進み、相手の行く手の{ $move-tile }をしずめよう。
isolate_closes-in_nudge = 相手は2歩先でどこにいたいかな？ その氷を先にしずめられるよ。
isolate_closes-in_comment = 相手は{ $move-step }へ進み、{ $move-tile }をしずめたよ。きみがもうすぐ行けた氷だね。
isolate_closes-in_review = { $side }は{ $move-step }へ進み{ $move-tile }をしずめたよ。{ $other }から2歩の氷だね。

isolate_waits_hint = あわてないで。{ $move-step }へ進み、だれも行けない{ $move-tile }をしずめて、番をわたそう。
isolate_waits_lost = 相手がミスしなければ負けだけど、{ $move-step }へ進み、遠くの{ $move-tile }をしずめて待とう。
isolate_waits_nudge = だれも行けない氷をしずめれば、1手待てるよ。
isolate_waits_comment = 相手は待っているよ。{ $move-step }へ進み、だれも行けない{ $move-tile }をしずめたの。
isolate_waits_review = { $side }は{ $move-step }へ進み、だれも行けない{ $move-tile }をしずめて待ったよ。

isolate_cramps_hint = 相手の次の1歩を考えよう。{ $move-step }へ進み、{ $move-tile }をしずめると、その先がいちばんせまくなるよ。
isolate_cramps_lost = 相手がミスしなければ負けだけど、{ $move-step }へ進み、{ $move-tile }をしずめて、相手の行き先をせまくしよう。
isolate_cramps_nudge = 相手は次にどこへ進みたいかな？ そこをせまくしてみよう。
isolate_cramps_comment = 相手は{ $move-step }へ進み、{ $move-tile }をしずめて、きみの次の行き先をできるだけせまくしたよ。
isolate_cramps_review = { $side }は{ $move-step }へ進み{ $move-tile }をしずめて、{ $other }の次の行き先をいちばんせまくしたよ。

isolate_few-roomy_hint = 広い場所は相手の味方。{ $move-step }へ進み、{ $move-tile }をしずめて、そこへ出る道をいちばん少なくしよう。
isolate_few-roomy_lost = 相手がミスしなければ負けだけど、{ $move-step }へ進み、{ $move-tile }をしずめて、相手が広い場所へ出る道をへらそう。
isolate_few-roomy_nudge = ペンギンは広い場所にいると安全。相手がそこへ出る道を、どこまでへらせるかな？
isolate_few-roomy_comment = 相手は{ $move-step }へ進み、{ $move-tile }をしずめたよ。きみが広い場所へ出る道は{ $roomy }つ。
isolate_few-roomy_review = { $side }は{ $move-step }へ進み{ $move-tile }をしずめて、{ $other }が広い場所へ出る道をいちばん少なくしたよ。

isolate_few-roomy-none_hint = { $move-step }へ進み、{ $move-tile }をしずめよう。相手は次にどこへ進んでも、せまい場所だよ。
isolate_few-roomy-none_lost = 相手がミスしなければ負けだけど、{ $move-step }へ進み、{ $move-tile }をしずめて、せまい場所へ追いこもう。
isolate_few-roomy-none_comment = 相手は{ $move-step }へ進み、{ $move-tile }をしずめたよ。きみは次にどこへ進んでも、せまい場所なの。

isolate_fences-in_hint = 相手をかこもう。{ $move-step }へ進み、{ $move-tile }をしずめれば、相手の近くの氷は{ $tiles }まいだけだよ。
isolate_fences-in_lost = 相手がミスしなければ負けだけど、{ $move-step }へ進み、{ $move-tile }をしずめて、相手をかこもう。
isolate_fences-in_nudge = 相手の近くの氷を見て。どこまで少なくできるかな？
isolate_fences-in_comment = 相手は{ $move-step }へ進み、{ $move-tile }をしずめて、きみの近くの氷をできるだけへらしたよ。
isolate_fences-in_review = { $side }は{ $move-step }へ進み{ $move-tile }をしずめて、{ $other }の近くの氷をいちばん少なくしたよ。

isolate_short-walk_hint = { $move-step }へ進み、{ $move-tile }をしずめよう。相手が引き返さずに歩けるのは、長くても{ $steps }歩だよ。
isolate_short-walk_lost = 相手がミスしなければ負けだけど、{ $move-step }へ進み、{ $move-tile }をしずめて、相手の歩ける道を{ $steps }歩にしよう。
isolate_short-walk_nudge = 相手が歩けるいちばん長い道を、指でなぞってみよう。どこまで短くできる？
isolate_short-walk_comment = 相手は{ $move-step }へ進み、{ $move-tile }をしずめたよ。きみが歩ける道は、長くても{ $steps }歩。
isolate_short-walk_review = { $side }は{ $move-step }へ進み{ $move-tile }をしずめて、{ $other }のいちばん長い道を{ $steps }歩にしたよ。

isolate_keeps-roomy_hint = 広い場所のそばにいよう。{ $move-step }へ進み、{ $move-tile }をしずめれば、そこへ出る道が{ $roomy }つあるよ。
isolate_keeps-roomy_lost = 相手がミスしなければ負けだけど、{ $move-step }へ進み、{ $move-tile }をしずめて、広い場所のそばにいよう。
isolate_keeps-roomy_nudge = 次の1歩も考えよう。どこへ進めば、となりに広い場所があるかな？
isolate_keeps-roomy_comment = 相手は{ $move-step }へ進み、{ $move-tile }をしずめて、広い場所へ出る道を{ $roomy }つのこしたよ。
isolate_keeps-roomy_review = { $side }は{ $move-step }へ進み{ $move-tile }をしずめて、広い場所のそばにのこったよ。

isolate_territory_hint = 氷の取り合いに勝とう。{ $move-step }へ進み、{ $move-tile }をしずめれば、きみに近い氷のほうが多くなるよ。
isolate_territory_lost = 相手がミスしなければ負けだけど、{ $move-step }へ進み、{ $move-tile }をしずめて、きみに近い氷を多くしよう。
isolate_territory_nudge = 相手よりも多くの氷に近い場所に、立てるかな？
isolate_territory_comment = 相手は{ $move-step }へ進み、{ $move-tile }をしずめたよ。きみより相手に近い氷のほうが多いね。
isolate_territory_review = { $side }は{ $move-step }へ進み{ $move-tile }をしずめて、氷の取り合いでリードしたよ。

isolate_room-and-exit_hint = 一石二鳥だよ。いちばん広い{ $move-step }へ進み、相手のいちばんのにげ道{ $move-tile }をしずめよう。
isolate_room-and-exit_lost = 相手がミスしなければ負けだけど、広い{ $move-step }へ進み、相手のいちばんのにげ道{ $move-tile }をしずめよう。
isolate_room-and-exit_nudge = まず、きみがいちばん広く立てる場所を。次に、相手のいちばんのにげ道をさがそう。
isolate_room-and-exit_comment = 相手はいちばん広い{ $move-step }へ進み、きみのいちばんのにげ道{ $move-tile }をしずめたよ。
isolate_room-and-exit_review = { $side }はいちばん広い{ $move-step }へ進み、{ $other }のいちばんのにげ道{ $move-tile }をしずめたよ。

isolate_room-and-link_hint = いちばん広い{ $move-step }へ進み、相手のにげ道のまん中、{ $move-tile }をしずめよう。
isolate_room-and-link_lost = 相手がミスしなければ負けだけど、広い{ $move-step }へ進み、相手のにげ道のまん中、{ $move-tile }をしずめよう。
isolate_room-and-link_nudge = いちばん広い場所へ進んでから、相手のにげ道のまん中にあなをあけよう。
isolate_room-and-link_comment = 相手は広い{ $move-step }へ進み、{ $move-tile }をしずめて、きみのにげ道のまん中にあなをあけたよ。
isolate_room-and-link_review = { $side }はいちばん広い{ $move-step }へ進み、{ $other }のにげ道のまん中、{ $move-tile }をしずめたよ。

isolate_ice-and-exit_hint = 一石二鳥だよ。{ $move-step }へ進んで氷を取り合い、相手のいちばんのにげ道{ $move-tile }をしずめよう。
isolate_ice-and-exit_lost = 相手がミスしなければ負けだけど、{ $move-step }で氷を取り、相手のいちばんのにげ道{ $move-tile }をしずめよう。
isolate_ice-and-exit_nudge = 氷を多く取れるほうへ進んでから、相手のいちばんのにげ道をしずめよう。
isolate_ice-and-exit_comment = 相手は氷を取りに{ $move-step }へ進み、きみのいちばんのにげ道{ $move-tile }をしずめたよ。
isolate_ice-and-exit_review = { $side }は氷を取りに{ $move-step }へ進み、{ $other }のいちばんのにげ道{ $move-tile }をしずめたよ。

isolate_exits-both_hint = { $move-step }へ進み、{ $move-tile }をしずめよう。にげ道は相手が{ $theirs }つだけ、きみは{ $mine }つのこるよ。
isolate_exits-both_lost = 相手がミスしなければ負けだけど、{ $move-step }へ進み、{ $move-tile }をしずめて、相手のにげ道をいちばん少なくしよう。
isolate_exits-both_nudge = 相手のにげ道はできるだけ少なく、自分のにげ道はできるだけ多くしよう。
isolate_exits-both_comment = 相手は{ $move-step }へ進み、{ $move-tile }をしずめたよ。にげ道はきみが{ $theirs }つ、相手が{ $mine }つ。
isolate_exits-both_review = { $side }は{ $move-step }へ進み{ $move-tile }をしずめたよ。にげ道は{ $other }が{ $theirs }つ、自分は{ $mine }つ。

isolate_roomy-both_hint = 相手が広い場所へ出る道をへらして、きみはそのそばにいよう。{ $move-step }へ進み、{ $move-tile }をしずめるの。
isolate_roomy-both_lost = 相手がミスしなければ負けだけど、{ $move-step }へ進み、{ $move-tile }をしずめて、広い場所のそばで相手を追いつめよう。
isolate_roomy-both_nudge = 相手を広い場所から遠ざけて、きみはそのそばにいよう。
isolate_roomy-both_comment = 相手は{ $move-step }へ進み、{ $move-tile }をしずめたよ。広い場所のそばにいて、きみがそこへ出る道をへらす手だね。
isolate_roomy-both_review = { $side }は{ $move-step }へ進み{ $move-tile }をしずめて、広い場所のそばから{ $other }を追いつめたよ。

isolate_roomy-both-none_hint = { $move-step }へ進み、{ $move-tile }をしずめよう。次に広い場所へ出られるのは、きみだけだよ。
isolate_roomy-both-none_lost = 相手がミスしなければ負けだけど、{ $move-step }へ進み、{ $move-tile }をしずめて、せまい場所へ追いこもう。
isolate_roomy-both-none_comment = 相手は{ $move-step }へ進み、{ $move-tile }をしずめたよ。次に広い場所へ出られるのは、相手だけなの。

isolate_cramps-and-claims_hint = 相手の行き先をいちばんせまくして、氷も取ろう。{ $move-step }へ進み、{ $move-tile }をしずめるの。
isolate_cramps-and-claims_lost = 相手がミスしなければ負けだけど、{ $move-step }へ進み、{ $move-tile }をしずめて、相手を追いつめながら氷も守ろう。
isolate_cramps-and-claims_nudge = 相手が進みたい場所をせまくして、自分の氷ものこそう。
isolate_cramps-and-claims_comment = 相手は{ $move-step }へ進み、{ $move-tile }をしずめて、きみの次の行き先をできるだけせまくしたよ。
isolate_cramps-and-claims_review = { $side }は{ $move-step }へ進み{ $move-tile }をしずめて、{ $other }を追いつめながら氷も守ったよ。

isolate_fences-and-keeps_hint = 相手をかこみながら、自分も守ろう。{ $move-step }へ進み、{ $move-tile }をしずめれば、きみのにげ道は{ $exits }つ。
isolate_fences-and-keeps_lost = 相手がミスしなければ負けだけど、{ $move-step }へ進み、{ $move-tile }をしずめてかこもう。きみのにげ道は{ $exits }つ。
isolate_fences-and-keeps_nudge = 自分のにげ道をなくさずに、相手をできるだけせまくかこもう。
isolate_fences-and-keeps_comment = 相手は{ $move-step }へ進み、{ $move-tile }をしずめて、きみをかこんだよ。相手のにげ道は{ $exits }つ。
isolate_fences-and-keeps_review = { $side }は{ $move-step }へ進み{ $move-tile }をしずめて{ $other }をかこみ、自分のにげ道は{ $exits }つのこしたよ。

isolate_roams-and-cramps_hint = 近くの氷をできるだけ多くして、相手も追いつめよう。{ $move-step }へ進み、{ $move-tile }をしずめるの。
isolate_roams-and-cramps_lost = 相手がミスしなければ負けだけど、{ $move-step }へ進み、{ $move-tile }をしずめて、にげる場所をのこそう。
isolate_roams-and-cramps_nudge = まわりに氷がいちばん多いところへ進んでから、相手の行きたい場所をせまくしよう。
isolate_roams-and-cramps_comment = 相手は{ $move-step }へ進み、{ $move-tile }をしずめて、自分の近くの氷をできるだけ多くしたよ。
isolate_roams-and-cramps_review = { $side }は{ $move-step }へ進み{ $move-tile }をしずめて、にげる場所をいちばん広くのこしたよ。

isolate_ice-race_hint = 氷の取り合いだよ。{ $move-step }へ進み、{ $move-tile }をしずめれば、相手よりきみに近い氷は{ $mine }まい。
isolate_ice-race_lost = 相手がミスしなければ負けだけど、{ $move-step }へ進み、{ $move-tile }をしずめて、氷を取り合おう。
isolate_ice-race_nudge = 氷の取り合いだよ。広いほうへ進んで、相手がそこへ向かう道の氷をしずめよう。
isolate_ice-race_comment = 相手は{ $move-step }へ進み、きみの近くの{ $move-tile }をしずめたよ。氷の取り合いだね。
    .v2 = 相手は{ $move-step }へ進み、{ $move-tile }をしずめたよ。きみより相手に近い氷は{ $mine }まい。
isolate_ice-race_review = { $side }は{ $move-step }へ進み、{ $other }の近くの{ $move-tile }をしずめたよ。氷の取り合いだね。

isolate_range_hint = 相手の近くの氷をへらそう。{ $move-step }へ進み、{ $move-tile }をしずめれば、のこりは{ $theirs }まいだよ。
isolate_range_lost = 相手がミスしなければ負けだけど、{ $move-step }へ進み、相手の近くの{ $move-tile }をしずめよう。
isolate_range_nudge = 広いほうへ進んで、相手の近くの氷をしずめよう。
isolate_range_comment = 相手は{ $move-step }へ進み、{ $move-tile }をしずめたよ。きみの近くの氷は、のこり{ $theirs }まい。
isolate_range_review = { $side }は{ $move-step }へ進み{ $move-tile }をしずめて、{ $other }の近くの氷をへらしたよ。

isolate_range-and-ice_hint = 近くの氷は、にげる場所になるよ。{ $move-step }へ進み、{ $move-tile }をしずめれば、きみの近くに{ $mine }まい。
isolate_range-and-ice_lost = 相手がミスしなければ負けだけど、{ $move-step }へ進み、{ $move-tile }をしずめて、近くの氷を{ $mine }まいのこそう。
isolate_range-and-ice_nudge = まわりが氷でいっぱいの場所をさがして、相手にはあまりのこさないようにしよう。
isolate_range-and-ice_comment = 相手は{ $move-step }へ進み、{ $move-tile }をしずめたよ。相手の近くには、にげられる氷が{ $mine }まい。
isolate_range-and-ice_review = { $side }は{ $move-step }へ進み{ $move-tile }をしずめて、近くの氷を{ $mine }まいのこしたよ。

isolate_harm_no-exit_warning = それだと、きみのにげ道がひとつもなくなって、負けてしまうよ。
isolate_harm_no-exit_review = { $side }は{ $move-step }へ進み{ $move-tile }をしずめて、にげ道がなくなったよ。おすすめは{ $better-step }へ進み{ $better-tile }をしずめる手。
isolate_harm_no-exit_fault = { $side }は{ $move-step }へ進み{ $move-tile }をしずめて、にげ道がなくなったよ。

isolate_harm_trapped-now_warning = すると{ $other }は{ $reply-step }へ進み、{ $reply-tile }をしずめて、きみはどこにも行けなくなるよ。
isolate_harm_trapped-now_review = { $side }は{ $move-step }へ進み{ $move-tile }をしずめて、{ $other }がとじこめて勝てる形に。おすすめは{ $better-step }へ進み{ $better-tile }をしずめる手。
isolate_harm_trapped-now_fault = { $side }は{ $move-step }へ進み{ $move-tile }をしずめて、{ $other }がすぐとじこめて勝てる形になったよ。

isolate_harm_trapped_warning = すると{ $other }は{ $reply-step }へ進み、{ $reply-tile }をしずめるよ。きみが何をしても、{ $turns }手でとじこめられちゃう。
isolate_harm_trapped_review = { $side }は{ $move-step }へ進み{ $move-tile }をしずめて、{ $other }に{ $turns }手のわなをゆるしたよ。おすすめは{ $better-step }へ進み{ $better-tile }をしずめる手。
isolate_harm_trapped_fault = { $side }は{ $move-step }へ進み{ $move-tile }をしずめて、{ $other }に{ $turns }手でかならず決まるわなをゆるしたよ。

isolate_harm_walled-in_warning = すると{ $other }は{ $reply-step }へ進み、{ $reply-tile }をしずめて、きみはせまいほうの氷に取りのこされるよ。
isolate_harm_walled-in_review = { $side }は{ $move-step }へ進み{ $move-tile }をしずめて、{ $mine }まいの氷に取りのこされる形に。おすすめは{ $better-step }へ進み{ $better-tile }をしずめる手。
isolate_harm_walled-in_fault = { $side }は{ $move-step }へ進み{ $move-tile }をしずめて、{ $mine }まいの氷に取りのこされる形になったよ。

isolate_harm_cornered_warning = すると{ $other }は{ $reply-step }へ進み、{ $reply-tile }をしずめて、きみのにげ道は{ $exits }つになるよ。
isolate_harm_cornered_review = { $side }は{ $move-step }へ進み{ $move-tile }をしずめて、にげ道を{ $exits }つにされる形に。おすすめは{ $better-step }へ進み{ $better-tile }をしずめる手。
isolate_harm_cornered_fault = { $side }は{ $move-step }へ進み{ $move-tile }をしずめて、にげ道を{ $exits }つにされる形になったよ。

isolate_harm_leaves-tile_warning = すると{ $other }が{ $tile }へ進めるよ。きみがしずめておけた、いい氷なの。
isolate_harm_leaves-tile_review = { $side }は{ $move-step }へ進み{ $move-tile }をしずめて、{ $other }に{ $tile }をのこしたよ。おすすめは{ $better-step }へ進み{ $better-tile }をしずめる手。
isolate_harm_leaves-tile_fault = { $side }は{ $move-step }へ進み{ $move-tile }をしずめて、{ $other }が進めるいい氷をのこしたよ。

isolate_harm_loses-tile_warning = すると{ $other }が{ $tile }をしずめるよ。きみが立てたはずの、いい氷なの。
isolate_harm_loses-tile_review = { $side }は{ $move-step }へ進み{ $move-tile }をしずめて、{ $other }に{ $tile }をしずめられる形に。おすすめは{ $better-step }へ進み{ $better-tile }をしずめる手。
isolate_harm_loses-tile_fault = { $side }は{ $move-step }へ進み{ $move-tile }をしずめて、もっといい足場を{ $other }にしずめられる形になったよ。

isolate_harm_missed-trap-now_warning = それだと{ $other }ににげられちゃう。今すぐ勝てる手があるよ。
isolate_harm_missed-trap-now_review = { $side }は{ $move-step }へ進み{ $move-tile }をしずめて、すぐ勝てるわなをのがしたよ。おすすめは{ $better-step }へ進み{ $better-tile }をしずめる手。
isolate_harm_missed-trap-now_fault = { $side }は{ $move-step }へ進み{ $move-tile }をしずめて、すぐ勝てるわなをのがしたよ。

isolate_harm_missed-trap_warning = それだと{ $other }ににげるひまをあげちゃう。{ $turns }手でかならずつかまえられるのに。
isolate_harm_missed-trap_review = { $side }は{ $move-step }へ進み{ $move-tile }をしずめて、{ $turns }手で決まるわなをのがしたよ。おすすめは{ $better-step }へ進み{ $better-tile }をしずめる手。
isolate_harm_missed-trap_fault = { $side }は{ $move-step }へ進み{ $move-tile }をしずめて、{ $turns }手で決まるわなをのがしたよ。

isolate_harm_missed-wall_warning = それより、氷をふたつに分けて、広いほうを取れるよ。
isolate_harm_missed-wall_review = { $side }は{ $move-step }へ進み{ $move-tile }をしずめて、{ $other }をかこいそこねたよ。おすすめは{ $better-step }へ進み{ $better-tile }をしずめる手。
isolate_harm_missed-wall_fault = { $side }は{ $move-step }へ進み{ $move-tile }をしずめて、{ $other }をかこいそこねたよ。

isolate_harm_sinks-own-exit_warning = { $tile }は、きみ自身のにげ道だよ。あとでいるかもしれないのに！
isolate_harm_sinks-own-exit_review = { $side }は{ $move-step }へ進み{ $move-tile }をしずめて、自分のにげ道をへらしたよ。おすすめは{ $better-step }へ進み{ $better-tile }をしずめる手。
isolate_harm_sinks-own-exit_fault = { $side }は{ $move-step }へ進み{ $move-tile }をしずめて、自分のにげ道をへらしたよ。

isolate_harm_wrong-exit_warning = { $other }には、まわりに氷がもっと多いにげ道があるよ。そっちをしずめよう。
isolate_harm_wrong-exit_review = { $side }は{ $move-step }へ進み{ $move-tile }をしずめて、{ $other }のいちばんのにげ道をのこしたよ。おすすめは{ $better-step }へ進み{ $better-tile }をしずめる手。
isolate_harm_wrong-exit_fault = { $side }は{ $move-step }へ進み{ $move-tile }をしずめたけど、{ $other }にはもっとしずめたいにげ道があったよ。

isolate_harm_my-exits_warning = それだと、きみのにげ道は{ $count }つ。{ $against }つにできる手があるよ。
isolate_harm_my-exits_review = { $side }は{ $move-step }へ進み{ $move-tile }をしずめて、にげ道は{ $against }つでなく{ $count }つに。おすすめは{ $better-step }へ進み{ $better-tile }をしずめる手。
isolate_harm_my-exits_fault = { $side }は{ $move-step }へ進み{ $move-tile }をしずめて、にげ道は{ $against }つでなく{ $count }つになったよ。

isolate_harm_my-roomy_warning = 広い場所のそばにいよう。そこへ出る道が、もっと多くなる手があるよ。
isolate_harm_my-roomy_review = { $side }は{ $move-step }へ進み{ $move-tile }をしずめて、広い場所への道が少なめに。おすすめは{ $better-step }へ進み{ $better-tile }をしずめる手。
isolate_harm_my-roomy_fault = { $side }は{ $move-step }へ進み{ $move-tile }をしずめたけど、広い場所への道をもっとのこせたよ。

isolate_harm_my-roomy-none_warning = それだと、次にどこへ進んでも、せまい場所だよ。
isolate_harm_my-roomy-none_review = { $side }は{ $move-step }へ進み{ $move-tile }をしずめて、行き先がせまい場所だけに。おすすめは{ $better-step }へ進み{ $better-tile }をしずめる手。
isolate_harm_my-roomy-none_fault = { $side }は{ $move-step }へ進み{ $move-tile }をしずめて、行き先がせまい場所だけになったよ。

isolate_harm_my-range_warning = にげる場所をのこそう。近くの氷がもっと多くなる手があるよ。
isolate_harm_my-range_review = { $side }は{ $move-step }へ進み{ $move-tile }をしずめて、にげる場所がせまめに。おすすめは{ $better-step }へ進み{ $better-tile }をしずめる手。
isolate_harm_my-range_fault = { $side }は{ $move-step }へ進み{ $move-tile }をしずめたけど、にげる場所をもっと広くのこせたよ。

isolate_harm_my-territory_warning = 氷の取り合いだよ。{ $other }より先に、もっと多くの氷へ行ける手があるの。
isolate_harm_my-territory_review = { $side }は{ $move-step }へ進み{ $move-tile }をしずめて、先に行ける氷が少なめに。おすすめは{ $better-step }へ進み{ $better-tile }をしずめる手。
isolate_harm_my-territory_fault = { $side }は{ $move-step }へ進み{ $move-tile }をしずめたけど、もっと多くの氷へ先に行けたよ。

isolate_harm_their-exits_warning = それだと、{ $other }のにげ道は{ $count }つ。{ $against }つにへらせる手があるよ。
isolate_harm_their-exits_review = { $side }は{ $move-step }へ進み{ $move-tile }をしずめて、{ $other }のにげ道は{ $against }つでなく{ $count }つに。おすすめは{ $better-step }へ進み{ $better-tile }をしずめる手。
isolate_harm_their-exits_fault = { $side }は{ $move-step }へ進み{ $move-tile }をしずめて、{ $other }のにげ道は{ $count }つに。{ $against }つにへらせたよ。

isolate_harm_their-roomy_warning = { $other }を広い場所に出さないで。そこへの道を、もっとへらせる手があるよ。
isolate_harm_their-roomy_review = { $side }は{ $move-step }へ進み{ $move-tile }をしずめて、{ $other }に広い場所への道を多くのこしたよ。おすすめは{ $better-step }へ進み{ $better-tile }をしずめる手。
isolate_harm_their-roomy_fault = { $side }は{ $move-step }へ進み{ $move-tile }をしずめたけど、{ $other }が広い場所へ出る道をもっとへらせたよ。

isolate_harm_their-roomy-none_warning = それだと{ $other }は広い場所へ出られるよ。せまい場所だけにできるのに。
isolate_harm_their-roomy-none_review = { $side }は{ $move-step }へ進み{ $move-tile }をしずめて、{ $other }に広い場所への道をのこしたよ。おすすめは{ $better-step }へ進み{ $better-tile }をしずめる手。
isolate_harm_their-roomy-none_fault = { $side }は{ $move-step }へ進み{ $move-tile }をしずめて、{ $other }に広い場所への道をのこしたよ。

isolate_harm_their-range_warning = { $other }をかこもう。その近くの氷を、もっとへらせる手があるよ。
isolate_harm_their-range_review = { $side }は{ $move-step }へ進み{ $move-tile }をしずめて、{ $other }のにげる場所が広めに。おすすめは{ $better-step }へ進み{ $better-tile }をしずめる手。
isolate_harm_their-range_fault = { $side }は{ $move-step }へ進み{ $move-tile }をしずめたけど、{ $other }のにげる場所をもっとせまくできたよ。

isolate_harm_their-territory_warning = それだと、いい手とくらべて、{ $other }に多くの氷を先に取られるよ。
isolate_harm_their-territory_review = { $side }は{ $move-step }へ進み{ $move-tile }をしずめて、{ $other }に氷を多くわたしたよ。おすすめは{ $better-step }へ進み{ $better-tile }をしずめる手。
isolate_harm_their-territory_fault = { $side }は{ $move-step }へ進み{ $move-tile }をしずめたけど、{ $other }の氷をもっとへらせたよ。

isolate_decided_no-exit_won = { $loser }は自分のさいごのにげ道{ $tile }をしずめて、動けなくなったよ。
isolate_decided_no-exit_lost = { $tile }は、きみのさいごのにげ道だったの。次は、しずめる前にたしかめよう！
isolate_decided_no-exit_named = { $loser }は自分のさいごのにげ道{ $tile }をしずめて、動けなくなったよ。

isolate_decided_thrown_won = { $loser }が{ $step }へ進み{ $tile }をしずめたのが分かれ目。きみはそれをのがさなかったね。
isolate_decided_thrown_lost = { $step }へ進んで{ $tile }をしずめるまでは、きみに勝ち方があったんだよ。
isolate_decided_thrown_named = { $step }へ進んで{ $tile }をしずめるまでは、{ $loser }に勝ち方があったんだよ。

isolate_decided_wall_won = { $tile }がしずんで氷が分かれ、きみが広いほうを取ったね。{ $more }まい対{ $fewer }まい。
isolate_decided_wall_lost = { $tile }がしずんで氷が分かれ、きみはせまいほうだったね。{ $fewer }まい対{ $more }まい。
isolate_decided_wall_named = { $tile }がしずんで氷が分かれ、{ $winner }が広いほうを取ったよ。{ $more }まい対{ $fewer }まい。

isolate_decided_last-tile_won = 氷がなくなって、さいごの1歩はきみだったね。
isolate_decided_last-tile_lost = 氷がなくなって、さいごの1歩は{ $winner }だったよ。
isolate_decided_last-tile_named = 氷がなくなって、さいごの1歩は{ $winner }だったよ。

isolate_decided_edge_won = にげ道の少ないはしっこの{ $tile }で、{ $loser }をつかまえたね。
isolate_decided_edge_lost = はしっこの{ $tile }でつかまっちゃったね。まん中のほうが、にげ道は多いよ！
isolate_decided_edge_named = { $winner }は、にげ道の少ないはしっこの{ $tile }で{ $loser }をつかまえたよ。

isolate_decided_ring_won = { $tile }のまわりのにげ道をひとつずつふさいで、{ $loser }をとじこめたね。
isolate_decided_ring_lost = { $tile }のまわりのにげ道が、ひとつずつなくなったね。次は早めに広い場所へにげよう！
isolate_decided_ring_named = { $tile }のまわりのにげ道がひとつずつなくなって、{ $loser }は動けなくなったよ。

isolate_owl_solved-win_hint = { $move-step }へ進み、{ $move-tile }をしずめよう。全部読んだよ。相手が何をしても、きみが勝てるの。
isolate_owl_solved-win_comment = 相手は{ $move-step }へ進み、{ $move-tile }をしずめたよ。ミスしなければ、かならず相手が勝つ形だね。
isolate_owl_solved-loss_hint = 相手がミスしなければ負けだけど、{ $move-step }へ進み、{ $move-tile }をしずめるのが、いちばんねばれるよ。
isolate_owl_solved-loss_comment = 相手は{ $move-step }へ進み、{ $move-tile }をしずめたよ。でも、きみには勝ち方があるの。さがしてみて。
isolate_owl_lookahead_hint = かんたんなコツはない場面。先を読むと、わたしなら{ $move-step }へ進み、{ $move-tile }をしずめるよ。
isolate_owl_lookahead_comment = 相手は先を読んで、{ $move-step }へ進み、{ $move-tile }をしずめたよ。
isolate_owl_casual_comment = 相手はあまり考えずに、{ $move-step }へ進み、{ $move-tile }をしずめたよ。
isolate_owl_all-equal_hint = ここはどの手も同じくらい。{ $move-step }へ進み、{ $move-tile }をしずめればいいよ。
isolate_owl_all-equal_lost = 相手がミスしなければ負けだけど、どの手もにたようなもの。{ $move-step }へ進み、{ $move-tile }をしずめよう。

isolate_owl_as-good_same = うん、わたしも{ $move-step }へ進み、{ $move-tile }をしずめるよ！
isolate_owl_as-good_level = うん、{ $move-step }へ進み、{ $move-tile }をしずめてもいいね。わたしの手と同じくらいいいよ。
isolate_owl_as-good_win = うん、{ $move-step }へ進み、{ $move-tile }をしずめてもいいね。正しくつづければ、それでも勝てるよ。
isolate_owl_as-good_wins-now = そう、{ $move-step }へ進み、{ $move-tile }をしずめれば、きみの勝ち！
isolate_owl_as-good_slower = それでも勝てるけど、{ $better-step }へ進み、{ $better-tile }をしずめるほうが早いよ。
isolate_owl_as-good_lost = どの手でも{ $other }に勝ち方があるの。その手も、ほかに負けないねばり方だよ。
isolate_owl_as-good_lost-sooner = どの手でも{ $other }に勝ち方があるけど、{ $better-step }へ進み、{ $better-tile }をしずめるほうがねばれるよ。

isolate_owl_harm_solved-loss_warning = すると{ $other }は{ $reply-step }へ進み、{ $reply-tile }をしずめるよ。見つけにくいけれど、かならず勝てる道ができるの。
isolate_owl_harm_solved-loss_review = { $side }は{ $move-step }へ進み{ $move-tile }をしずめて、{ $other }にかくれた勝ち方ができたよ。おすすめは{ $better-step }へ進み{ $better-tile }をしずめる手。
isolate_owl_harm_solved-loss_fault = { $side }は{ $move-step }へ進み{ $move-tile }をしずめて、{ $other }にかくれた勝ち方ができたよ。

isolate_owl_harm_kept-win_warning = それでも勝てるけど、{ $better-step }へ進み、{ $better-tile }をしずめるほうが早いよ。
isolate_owl_harm_kept-win_review = { $side }は{ $move-step }へ進み{ $move-tile }をしずめて、勝つまで遠回りになったよ。おすすめは{ $better-step }へ進み{ $better-tile }をしずめる手。
isolate_owl_harm_kept-win_fault = { $side }は{ $move-step }へ進み{ $move-tile }をしずめて、勝つまで遠回りになったよ。

isolate_owl_harm_kept-loss_warning = それだと{ $other }が楽になるよ。{ $better-step }へ進み、{ $better-tile }をしずめるほうがねばれるね。
isolate_owl_harm_kept-loss_review = { $side }は{ $move-step }へ進み{ $move-tile }をしずめて、{ $other }を楽にしてしまったよ。おすすめは{ $better-step }へ進み{ $better-tile }をしずめる手。
isolate_owl_harm_kept-loss_fault = { $side }は{ $move-step }へ進み{ $move-tile }をしずめて、{ $other }を楽にしてしまったよ。

isolate_owl_harm_lookahead_warning = 先を読むと、{ $better-step }へ進み、{ $better-tile }をしずめるほうがよさそうだよ。
isolate_owl_harm_lookahead_review = { $side }は{ $move-step }へ進み{ $move-tile }をしずめたけど、先を読むとそん。おすすめは{ $better-step }へ進み{ $better-tile }をしずめる手。
isolate_owl_harm_lookahead_fault = { $side }は{ $move-step }へ進み{ $move-tile }をしずめたけど、何手か先を読むとそんみたい。

isolate_review_prefers = わたしなら、{ $better-step }へ進み、{ $better-tile }をしずめたよ。
isolate_review_ends_win = { $side }は{ $move-step }へ進み{ $move-tile }をしずめて、{ $other }をとじこめて勝ったよ。
isolate_review_keeps_win = { $side }は{ $move-step }へ進み{ $move-tile }をしずめたよ。{ $other }が何をしても、{ $side }が勝てる形だね。
isolate_review_keeps_loss = { $side }は{ $move-step }へ進み{ $move-tile }をしずめたけど、もう{ $other }が勝てる形だったよ。
isolate_review_keeps_unproven = { $side }は{ $move-step }へ進み{ $move-tile }をしずめたよ。何手か先まで読んでも、よさそうだね。
