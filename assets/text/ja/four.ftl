four_column = { $column }列目
four_refusal_full = { $move }は、列がいっぱいで入りません
four_refusal_zero = { $move }は1から7の列ではありません。列を0から数えているなら、それぞれに1を足してください
four_refusal_not-a-column = { $move }は1から7の列ではありません

four_wins-now_nudge = 今すぐ勝てるよ！ きみのコマが3つならんだところをさがそう。
four_wins-now_hint = { $move }に入れれば、4つならぶよ！
four_wins-now_comment = 相手は{ $move }で4つならべたよ。

four_blocks_nudge = 気をつけて、{ $other }がリーチだよ。どこか分かる？
four_blocks_hint = 相手は{ $move }で4つならびそう。先に入れて止めよう。
four_blocks_lost = 相手がミスしなければ負けだけど、まず{ $move }のリーチを止めて、つづけよう。
four_blocks_comment = きみが{ $move }で4つならびそうだったから、相手は止めたよ。
    .v2 = きみのリーチに気づいて、相手は{ $move }をふさいだよ。
four_blocks_review = { $side }は、{ $other }が4つならべられた{ $move }を止めたよ。

four_double-threat_nudge = 4つならぶ場所が、一度にふたつできる手があるよ。見つけられるかな？
four_double-threat_hint = { $move }でダブルリーチ！ 2か所で勝てるのに、相手は1か所しか止められないよ。
four_double-threat_comment = 相手は{ $move }でダブルリーチ。2か所のうち、止められるのは1か所だけだよ。
four_double-threat_review = { $side }は{ $move }でダブルリーチ。両方は止められないね。

four_seven_nudge = 横のラインとななめのラインで、数字の7の形を作れるかな？
four_seven_hint = { $move }で7の形を作ろう。{ $column }列目に、勝ちマスが上下にふたつ重なるよ。
four_seven_lost = 相手がミスしなければ負けだけど、{ $move }で7の形になり、{ $column }列目に勝ちマスがふたつできるよ。
four_seven_comment = 相手は{ $move }で7の形を作ったよ。{ $column }列目に、勝ちマスが上下にふたつあるの。
four_seven_review = { $side }は{ $move }で7の形を作り、{ $column }列目に勝ちマスをふたつ用意したよ。

four_stacked-threats_nudge = ひとつの列に、勝ちマスを上下にふたつ重ねられるかな？
four_stacked-threats_hint = { $move }に入れると、{ $column }列目にきみの勝ちマスが上下にふたつ重なるよ。
four_stacked-threats_lost = 相手がミスしなければ負けだけど、{ $move }で、{ $column }列目に勝ちマスがふたつ重なるよ。
four_stacked-threats_comment = { $move }で、{ $column }列目に相手の勝ちマスが上下にふたつ重なったよ。
four_stacked-threats_review = { $side }は{ $move }で、{ $column }列目に勝ちマスを上下にふたつ重ねたよ。

four_forcing-sequence_nudge = { $other }が止めるしかないリーチをかけて、そのあとを考えてみよう。
four_forcing-sequence_hint = { $move }からリーチをかけつづければ、{ $moves }手で勝てるよ！
four_forcing-sequence_comment = 相手は{ $move }から、4つならぶまでリーチをかけつづけられるよ。
four_forcing-sequence_review = { $side }は{ $move }から{ $other }にリーチをかけつづけて、{ $moves }手で勝てる形だったよ。

four_forcing-trap_hint = { $move }でリーチ。相手が止めたら、そのすぐ上で4つならぶよ！
four_forcing-trap_comment = { $move }のリーチは止めるしかないけど、相手はそのすぐ上で4つならべられるよ。

four_forces-win_nudge = あと数手で勝てるよ。ふたつのねらいを同時に進める手をさがそう。
four_forces-win_hint = { $move }に入れよう。相手が何をしても、きみは{ $moves }手で4つならべられるよ。
four_forces-win_comment = { $move }で相手のラインがふえたよ。相手がミスしなければ、止めきれないの。
four_forces-win_review = { $move }のあと、{ $other }は全部は止められず、{ $side }が{ $moves }手で勝てる形だったよ。

four_zugzwang_nudge = { $other }は安全に入れる場所がなくなってきたよ。じっと待てるかな？
four_zugzwang_hint = { $move }で待とう。相手は安全な手がなくなって、きみの勝ちマスの下に入れるしかなくなるよ。
four_zugzwang_comment = 相手は{ $move }で待っているよ。きみの安全な手が、なくなってきたからね。
four_zugzwang_review = { $side }は{ $move }で待ったよ。{ $other }の安全な手が、なくなってきていたの。

four_follow-up_nudge = いつも{ $other }の上に重ねたら、どうなるかな？ その作せんがうまくいく手をさがそう。
four_follow-up_hint = { $move }に入れて、あとはいつも相手のコマの上に重ねよう。それで4つならぶよ！
four_follow-up_comment = { $move }のあと、相手はきみのコマの上に重ねていくだけで勝てるよ。
four_follow-up_review = { $move }のあと、{ $side }は毎回上に重ねるだけで、{ $other }の4つをふせげる形だったよ。

four_follow-up-draw_hint = { $move }に入れて、あとはいつも相手のコマの上に重ねよう。相手は4つならべられないよ。
four_follow-up-draw_comment = { $move }のあと、相手は上に重ねていくだけで、きみのラインを全部止められるよ。

four_odd-threat_nudge = きみは先手だから、3だん目と5だん目の勝ちマスがとくだよ。作れるかな？
four_odd-threat_hint = { $move }で、{ $column }列目の{ $row }だん目に勝ちマスができるよ。先手のきみは、きすうのだんがとくなの。
four_odd-threat_lost = 相手がミスしなければ負けだけど、{ $move }で、{ $column }列目のとくなだんに勝ちマスができるよ。
four_odd-threat_comment = 相手は{ $move }で、{ $column }列目の{ $row }だん目に勝ちマスを作ったよ。きすうのだんは相手がとくなの。
four_odd-threat_review = { $side }は{ $move }で、{ $column }列目の{ $row }だん目に勝ちマスを作ったよ。きすうのだんは{ $side }がとくなの。

four_even-threat_nudge = きみは後手だから、2、4、6だん目の勝ちマスがとくだよ。作れるかな？
four_even-threat_hint = { $move }で、{ $column }列目の{ $row }だん目に勝ちマスができるよ。後手のきみは、ぐうすうのだんがとくなの。
four_even-threat_lost = 相手がミスしなければ負けだけど、{ $move }で、{ $column }列目のとくなだんに勝ちマスができるよ。
four_even-threat_comment = 相手は{ $move }で、{ $column }列目の{ $row }だん目に勝ちマスを作ったよ。ぐうすうのだんは相手がとくなの。
four_even-threat_review = { $side }は{ $move }で、{ $column }列目の{ $row }だん目に勝ちマスを作ったよ。ぐうすうのだんは{ $side }がとくなの。

four_waiting-threat_nudge = 3つならべて、のこりの1マスが高くて{ $other }に止められない形を作ろう。
four_waiting-threat_hint = { $move }で、{ $column }列目の上のほうに勝ちマスができるよ。相手がそのすぐ下に入れたら、きみの勝ち。
four_waiting-threat_lost = 相手がミスしなければ負けだけど、{ $move }で、{ $column }列目の上のほうに勝ちマスができるよ。
four_waiting-threat_comment = 相手は{ $move }で3つならべて、{ $column }列目の上のほうに勝ちマスを作ったよ。
four_waiting-threat_review = { $side }は{ $move }で、{ $column }列目に、高くて止められない勝ちマスを作ったよ。

four_undercuts_nudge = { $other }に勝ちマスがあるね。そのすぐ下に、きみの勝ちマスを作れるかな？
four_undercuts_hint = { $move }で、{ $column }列目の相手の勝ちマスのすぐ下に、きみのができるよ。先に来るのはきみのほう。
four_undercuts_lost = 相手がミスしなければ負けだけど、{ $move }で、{ $column }列目の相手の勝ちマスの下にきみのができるよ。
four_undercuts_comment = 相手は{ $move }で、{ $column }列目のきみの勝ちマスのすぐ下に、勝ちマスを作ったよ。
four_undercuts_review = { $side }は{ $move }で、{ $column }列目の{ $other }の勝ちマスのすぐ下に、勝ちマスを作ったよ。

four_gains-time_nudge = リーチを{ $other }に止めさせて、その次の手で勝ちマスを作ろう。
four_gains-time_hint = { $move }でリーチ。相手が止めたら、{ $then }列目に入れて勝ちマスを作れるよ。
four_gains-time_lost = 相手がミスしなければ負けだけど、{ $move }を止めさせてから、{ $then }列目で勝ちマスを作れるよ。
four_gains-time_review = { $side }は{ $move }のリーチを{ $other }に止めさせて、{ $then }列目で勝ちマスを作れる形にしたよ。

four_readies-threat_nudge = 2手先を考えよう。きみがとくなだんに勝ちマスができるのは、どこに3つならべたとき？
four_readies-threat_hint = { $move }に入れよう。あと1つ{ $column }列目に入れれば、きみがとくなだんに勝ちマスができるよ。
four_readies-threat_lost = 相手がミスしなければ負けだけど、{ $move }のあと{ $column }列目に入れれば、勝ちマスができるよ。
four_readies-threat_comment = 相手は{ $move }。あと1つ{ $column }列目に入れると、勝ちマスができるよ。
four_readies-threat_review = { $move }のあと、{ $side }はあと1つ{ $column }列目に入れれば、いい勝ちマスができたよ。

four_threat_nudge = 4つ目の場所をのこして、3つならべられるかな？
four_threat_hint = { $move }で3つならんで、{ $column }列目の上のほうにきみの勝ちマスができるよ。
four_threat_lost = 相手がミスしなければ負けだけど、{ $move }で、{ $column }列目の上のほうに勝ちマスができるよ。
four_threat_comment = 相手は{ $move }で3つならべて、{ $column }列目の上のほうに勝ちマスを作ったよ。
four_threat_review = { $side }は{ $move }で3つならべて、{ $column }列目に勝ちマスを作ったよ。

four_threat-now_hint = { $move }で3つならんでリーチ。相手は{ $column }列目を止めるしかないよ。
four_threat-now_lost = 相手がミスしなければ負けだけど、{ $move }なら、相手はまず{ $column }列目を止めるしかないよ。
four_threat-now_comment = 気をつけて。相手は{ $move }でリーチ。{ $column }列目で4つならびそうだよ。

four_threat-then-trap_hint = { $move }でリーチ。相手が止めたら、{ $then }列目でダブルリーチだよ！
four_threat-then-trap_comment = { $move }のリーチは止めるしかないけど、そのあと相手は{ $then }列目でわなをしかけられるよ。

four_avoids-giveaway_nudge = 気をつけて。入れると、そのすぐ上で{ $other }が勝ってしまう列があるよ。
four_avoids-giveaway_hint = { $move }に入れよう。{ $instead }列目はだめ。きみのコマのすぐ上で、相手が勝ってしまうよ。
four_avoids-giveaway_comment = 相手は{ $move }。{ $instead }列目だと、そのすぐ上できみが勝てたからね。
four_avoids-giveaway_review = { $side }は{ $move }。すぐ上で{ $other }が勝ってしまう{ $instead }列目をさけたね。

four_only-safe-move_nudge = ひとつをのぞいて、どの手もすぐ上で{ $other }が勝ってしまうよ。安全な手をさがそう。
four_only-safe-move_hint = 安全なのは{ $move }だけ。ほかだと、きみのコマのすぐ上で4つならべられちゃう。
four_only-safe-move_lost = 相手がミスしなければ負けだけど、すぐに負けない手は、{ $move }だけだよ。
four_only-safe-move_comment = 相手は{ $move }。ほかの列だと、そのすぐ上できみが勝てたからね。
four_only-safe-move_review = { $side }は{ $move }を見つけたね。すぐ上で{ $other }に勝たれない、ただひとつの手だよ。

four_stops-trap_nudge = { $other }はあと1手でダブルリーチだよ。じゃまできるかな？
four_stops-trap_hint = 相手はあと1手で、止められないわなができるところ。{ $move }でひとまずふせげるよ。
four_stops-trap_lost = 相手がミスしなければ負けだけど、{ $move }で、相手が用意したわなをふせげるよ。
four_stops-trap_comment = きみはあと1手でわなを作れたけど、相手の{ $move }でひとまずふせがれたよ。
four_stops-trap_review = { $other }が用意していたわなを、{ $side }は{ $move }でふせいだよ。

four_avoids-trap_nudge = 気をつけて。{ $other }にダブルリーチをゆるす手があるよ。
four_avoids-trap_hint = { $move }に入れよう。{ $instead }列目だと、相手にダブルリーチをかけられるよ。
four_avoids-trap_comment = 相手は{ $move }。{ $instead }列目だと、きみがわなをしかけられたからね。
four_avoids-trap_review = { $side }は{ $move }。{ $instead }列目だと、{ $other }がわなをしかけられたからね。

four_avoids-attack_nudge = 気をつけて。{ $other }に、止められないせめをゆるす手があるよ。
four_avoids-attack_hint = { $move }に入れよう。{ $instead }列目だと、相手のせめを止められなくなるよ。
four_avoids-attack_review = { $side }は{ $move }。{ $instead }列目だと、{ $other }がかならず4つならべられたからね。

four_stops-attack_nudge = { $other }は、数手で勝てるせめを用意しているよ。じゃまできるかな？
four_stops-attack_hint = 相手には数手でかならず4つならべる道があったの。{ $move }でじゃまできるよ。
four_stops-attack_lost = 相手がミスしなければ負けだけど、{ $move }で、相手が用意したせめを食い止められるよ。
four_stops-attack_comment = きみにはせめの用意があったけど、相手は{ $move }でじゃましたよ。
four_stops-attack_review = { $other }がかならず4つならべられる道を、{ $side }は{ $move }でじゃましたよ。

four_readies-trap_nudge = あと1手でダブルリーチ、という形を作れるかな？
four_readies-trap_hint = { $move }に入れよう。相手がふせがなければ、次は{ $column }列目でダブルリーチだよ。
four_readies-trap_lost = 相手がミスしなければ負けだけど、{ $move }で{ $column }列目にわなを用意しよう。見落とすかも。
four_readies-trap_comment = 気をつけて。相手は{ $move }で、{ $column }列目にわなを用意したよ。
four_readies-trap_review = { $side }は{ $move }で、{ $column }列目にわなを用意したよ。

four_keeps-threat_nudge = きみの勝ちマスが待っているよ。{ $other }にうめられない手をさがそう。
four_keeps-threat_hint = { $move }に入れて、{ $instead }列目はそのままに。入れると、きみの勝ちマスをふさがれちゃう。
four_keeps-threat_review = { $side }は{ $move }に入れて、{ $instead }列目の勝ちマスを取っておいたよ。

four_takes-spot_nudge = { $other }が次に3つならべられるのはどこ？ 先回りしよう。
four_takes-spot_hint = 先に{ $move }に入れよう。相手がそこに入れると、勝ちマスができてしまうの。
four_takes-spot_lost = 相手がミスしなければ負けだけど、{ $move }で、相手が勝ちマスを作れる場所を取れるよ。
four_takes-spot_comment = 相手は{ $move }を取ったよ。きみが勝ちマスを作れた場所だね。
four_takes-spot_review = { $side }は、{ $other }が勝ちマスを作れた{ $move }を先に取ったよ。

four_stops-threat_nudge = { $other }はあと1手で、高くて止められない勝ちマスを作れるよ。じゃまできるかな？
four_stops-threat_hint = 相手は{ $column }列目に入れて勝ちマスを作るところ。{ $move }でじゃまできるよ。
four_stops-threat_lost = 相手がミスしなければ負けだけど、{ $move }で、{ $column }列目から勝ちマスを作るねらいをくずせるよ。
four_stops-threat_comment = きみは{ $column }列目に入れて勝ちマスを作れたけど、相手の{ $move }でじゃまされたよ。
four_stops-threat_review = { $other }が{ $column }列目に入れて勝ちマスを作るねらいを、{ $side }は{ $move }でくずしたよ。

four_avoids-threat_nudge = 気をつけて。{ $other }が3つならべるのを助けてしまう手があるよ。そうでない手をさがそう。
four_avoids-threat_hint = { $move }に入れよう。{ $instead }列目だと、相手がとくなだんに勝ちマスを作られるよ。
four_avoids-threat_review = { $side }は{ $move }。{ $instead }列目だと、{ $other }が勝ちマスを作れたからね。

four_most-lines_nudge = 4つならべられるラインが、いちばん多くのこっている場所をさがそう。
four_most-lines_hint = { $move }に入れよう。そこを通るラインは{ $lines }本。どこよりも多いよ。
four_most-lines_lost = 相手がミスしなければ負けだけど、{ $move }なら、使えるラインがいちばん多い{ $lines }本だよ。
four_most-lines_comment = 相手は{ $move }。4つならべられるラインが、いちばん多い場所だよ。
    .v2 = 相手は、使えるラインがいちばん多い{ $move }をえらんだよ。
four_most-lines_review = { $side }は{ $move }。使えるラインが{ $lines }本で、どの手よりも多かったよ。

four_centre_nudge = 4つならぶラインが、いちばん多く通る列はどこかな？
four_centre_hint = { $move }に入れよう。まん中は、どの列よりもたくさんのラインが通るよ。
four_centre_lost = 相手がミスしなければ負けだけど、ラインがいちばん多く通る、まん中の{ $move }にしよう。
four_centre_comment = 相手は{ $move }を取ったよ。ラインがいちばん多く通る列だね。
    .v2 = 相手はまん中の{ $move }。たくさんのラインが通る場所だよ。
four_centre_review = { $side }はまん中の{ $move }。ラインがいちばん多く通る列だね。

four_spoils-line_nudge = { $other }のコマが2つあるラインがあるね。じゃまできるかな？
four_spoils-line_hint = { $move }に入れると、相手のコマが2つあるラインをつぶせるよ。
four_spoils-line_lost = 相手がミスしなければ負けだけど、{ $move }で、相手のコマが2つあるラインをつぶせるよ。
four_spoils-line_comment = 相手は{ $move }で、きみのコマが2つあるラインをつぶしたよ。
four_spoils-line_review = { $side }は{ $move }で、{ $other }のコマが2つあるラインをつぶしたよ。

four_builds-line_nudge = きみのコマが1つあって、あと3つ入る空きのあるラインをさがそう。
four_builds-line_hint = { $move }に入れると、ラインにきみのコマが2つ。4つまでのばせるよ。
four_builds-line_lost = 相手がミスしなければ負けだけど、{ $move }で、4つまでのばせるラインにコマが2つになるよ。
four_builds-line_comment = 相手は{ $move }で、4つまでのばせるラインにコマを2つそろえたよ。
four_builds-line_review = { $side }は{ $move }で、4つまでのばせるラインにコマを2つそろえたよ。

four_harm_missed-block_warning = { $move }だとリーチを止めていないから、{ $other }が{ $column }列目で4つならべるよ。
four_harm_missed-block_review = { $side }の{ $move }は、{ $other }のリーチを止めていないよ。{ $better }なら止められたね。
four_harm_missed-block_fault = { $side }は{ $move }に入れて、{ $other }のリーチをそのままにしたよ。

four_harm_giveaway_warning = { $move }に入れると{ $other }のふみ台になって、すぐ上で4つならべられるよ。
four_harm_giveaway_review = { $side }の{ $move }で、{ $other }はそのすぐ上で4つならべられる形になったよ。{ $better }のほうがよかったね。
four_harm_giveaway_fault = { $side }の{ $move }で、{ $other }はそのすぐ上で4つならべられる形になったよ。

four_harm_allows-trap_warning = { $move }だと、{ $other }が{ $column }列目でダブルリーチ。両方は止められないよ。
four_harm_allows-trap_review = { $side }の{ $move }は、{ $other }に{ $column }列目のダブルリーチをゆるしたよ。{ $better }のほうがよかったね。
four_harm_allows-trap_fault = { $side }の{ $move }は、{ $other }にダブルリーチをゆるしたよ。

four_harm_allows-forcing_warning = { $move }だと、{ $other }が{ $reply }からリーチをかけつづけて、{ $moves }手で勝つよ。
four_harm_allows-forcing_review = { $side }の{ $move }で、{ $other }はリーチをつづけて{ $moves }手で勝てる形になったよ。{ $better }のほうがよかったね。
four_harm_allows-forcing_fault = { $side }の{ $move }で、{ $other }はリーチをつづけて{ $moves }手で勝てる形になったよ。

four_harm_allows-zugzwang_warning = { $move }だと、{ $other }はきみの安全な手がなくなるまで待って、4つならべるよ。
four_harm_allows-zugzwang_review = { $move }だと、{ $side }は{ $other }より先に安全な手がなくなるよ。{ $better }のほうがよかったね。
four_harm_allows-zugzwang_fault = { $move }だと、{ $side }は{ $other }より先に安全な手がなくなるよ。

four_harm_allows-attack_warning = { $move }だと、{ $other }に{ $reply }と入れられて止めきれないよ。{ $moves }手で負けてしまうの。
four_harm_allows-attack_review = { $move }だと、{ $other }が{ $moves }手で4つならべるのを{ $side }は止められないよ。{ $better }のほうがよかったね。
four_harm_allows-attack_fault = { $move }だと、{ $other }が{ $moves }手で4つならべるのを{ $side }は止められないよ。

four_harm_wastes-threat_warning = { $move }は、きみの勝ちマスのすぐ下。{ $other }に勝ちマスをうめられちゃうよ。
four_harm_wastes-threat_review = { $side }の{ $move }で、{ $other }は{ $side }の勝ちマスをうめられるようになったよ。{ $better }のほうがよかったね。
four_harm_wastes-threat_fault = { $side }の{ $move }で、{ $other }は{ $side }の勝ちマスをうめられるようになったよ。

four_harm_wastes-threat-later_warning = { $move }だと{ $other }は{ $reply }。{ $column }列目のきみの勝ちマスを、もうすぐうめられちゃうよ。
four_harm_wastes-threat-later_review = { $move }だと、{ $other }は{ $column }列目の{ $side }の勝ちマスをじきにうめられるよ。{ $better }のほうがよかったね。
four_harm_wastes-threat-later_fault = { $move }だと、{ $other }は{ $side }の勝ちマスをじきにうめられるよ。

four_harm_allows-stack_warning = { $move }だと、{ $other }が{ $reply }に入れて、{ $column }列目に勝ちマスを上下にふたつ重ねるよ。
four_harm_allows-stack_review = { $side }の{ $move }で、{ $other }は{ $column }列目に勝ちマスをふたつ重ねられる形に。{ $better }のほうがよかったね。
four_harm_allows-stack_fault = { $side }の{ $move }で、{ $other }はひとつの列に勝ちマスをふたつ重ねられる形になったよ。

four_harm_allows-stack-later_warning = { $move }だと{ $other }は{ $reply }。そのうち{ $column }列目に、勝ちマスをふたつ重ねられちゃうよ。
four_harm_allows-stack-later_review = { $move }だと、{ $other }はやがて{ $column }列目に勝ちマスをふたつ重ねられるよ。{ $better }のほうがよかったね。
four_harm_allows-stack-later_fault = { $move }だと、{ $other }はやがて勝ちマスをふたつ重ねられるよ。

four_harm_allows-threat_warning = { $move }だと、{ $other }が{ $reply }に入れて、{ $column }列目に高くて止められない勝ちマスを作るよ。
four_harm_allows-threat_review = { $side }の{ $move }で、{ $other }は{ $column }列目の上に勝ちマスを作れる形に。{ $better }のほうがよかったね。
four_harm_allows-threat_fault = { $side }の{ $move }で、{ $other }は高くて止められない勝ちマスを作れる形になったよ。

four_harm_allows-threat-later_warning = { $move }だと{ $other }は{ $reply }。そのうち{ $column }列目の上のほうに、勝ちマスを作られちゃうよ。
four_harm_allows-threat-later_review = { $move }だと、{ $other }はやがて{ $column }列目の上に勝ちマスを作れるよ。{ $better }のほうがよかったね。
four_harm_allows-threat-later_fault = { $move }だと、{ $other }はやがて、高くて止められない勝ちマスを作れるよ。

four_harm_allows-follow-up_warning = { $move }だと{ $other }は{ $reply }。そのうち、きみのコマの上に重ねるだけで勝ててしまうよ。
four_harm_allows-follow-up_review = { $move }だと、{ $other }は上に重ねていけば、さいごに勝てるよ。{ $better }のほうがよかったね。
four_harm_allows-follow-up_fault = { $move }だと、{ $other }は上に重ねていけば、さいごに勝てるよ。

four_harm_allows-follow-up-draw_warning = { $move }だと{ $other }は{ $reply }。上に重ねていけば、きみのラインを全部止められるの。
four_harm_allows-follow-up-draw_review = { $move }だと、{ $other }は上に重ねていけば、引き分けにできるよ。{ $better }のほうがよかったね。
four_harm_allows-follow-up-draw_fault = { $move }だと、{ $other }は上に重ねていけば、引き分けにできるよ。

four_harm_idle-three_warning = { $move }のリーチはよさそうだけど、{ $other }に{ $column }列目で止められておしまいだよ。
four_harm_idle-three_review = { $side }の{ $move }は、{ $other }がかんたんに止められるリーチだったよ。{ $better }のほうがよかったね。
four_harm_idle-three_fault = { $side }の{ $move }は、{ $other }がかんたんに止められるリーチだったよ。

four_harm_step-up_warning = { $move }に入れると{ $other }のふみ台になって、その上で3つならべられるよ。
four_harm_step-up_review = { $side }の{ $move }は、{ $other }が3つならべるふみ台になったよ。{ $better }のほうがよかったね。
four_harm_step-up_fault = { $side }の{ $move }は、{ $other }が3つならべるふみ台になったよ。

four_harm_missed-win_warning = { $move }だともったいない！ { $better }なら、今すぐ4つならぶよ。
four_harm_missed-win_review = { $side }は{ $move }に入れたけど、{ $better }ならその場で4つならんだよ。
four_harm_missed-win_fault = { $side }は{ $move }に入れたけど、その場で勝てる手があったよ。

four_harm_missed-trap_warning = { $move }だともったいない！ { $better }なら、ダブルリーチだよ。
four_harm_missed-trap_review = { $side }は{ $move }に入れて、{ $better }のダブルリーチをのがしたよ。
four_harm_missed-trap_fault = { $side }は{ $move }に入れて、ダブルリーチの手をのがしたよ。

four_harm_missed-attack_warning = { $move }だともったいない！ { $better }からせめれば、{ $moves }手で4つならぶよ。
four_harm_missed-attack_review = { $side }は{ $move }に入れて、{ $better }から{ $moves }手でかならず勝てる道をのがしたよ。
four_harm_missed-attack_fault = { $side }は{ $move }に入れて、{ $moves }手でかならず勝てる道をのがしたよ。

four_harm_missed-stack_warning = { $move }だともったいない！ { $better }なら、{ $column }列目に勝ちマスがふたつ重なるよ。
four_harm_missed-stack_review = { $side }は{ $move }に入れたけど、{ $better }なら{ $column }列目に勝ちマスがふたつ重なったよ。
four_harm_missed-stack_fault = { $side }は{ $move }に入れて、勝ちマスをふたつ重ねるチャンスをのがしたよ。

four_harm_missed-threat_warning = { $move }だともったいない！ { $better }なら、{ $column }列目の上のほうに勝ちマスができるよ。
four_harm_missed-threat_review = { $side }は{ $move }に入れたけど、{ $better }なら{ $column }列目の上のほうに勝ちマスができたよ。
four_harm_missed-threat_fault = { $side }は{ $move }に入れて、高くて止められない勝ちマスを作るチャンスをのがしたよ。

four_harm_missed-follow-up_warning = { $move }だともったいない！ { $better }なら、あとは{ $other }の上に重ねるだけで勝てるよ。
four_harm_missed-follow-up_review = { $side }は{ $move }に入れたけど、{ $better }なら毎回{ $other }の上に重ねるだけで勝てたよ。
four_harm_missed-follow-up_fault = { $side }は{ $move }に入れて、毎回{ $other }の上に重ねるだけで勝てる道をのがしたよ。

four_harm_missed-centre_warning = { $move }だと、まん中を{ $other }にゆずることになるよ。ラインがいちばん多く通るのは{ $better }なの。
four_harm_missed-centre_review = { $side }は{ $move }に入れたけど、{ $better }ならラインがいちばん多く通るまん中を取れたよ。
four_harm_missed-centre_fault = { $side }は{ $move }に入れたけど、もっと多くのラインが通る列があったよ。

four_harm_missed-spoil_warning = { $move }だと、{ $other }のコマが2つあるラインがのびちゃう。{ $better }ならつぶせるよ。
four_harm_missed-spoil_review = { $side }の{ $move }は、{ $other }のコマが2つあるラインをのこしたよ。{ $better }ならつぶせたね。
four_harm_missed-spoil_fault = { $side }は{ $move }に入れて、{ $other }のコマが2つあるラインをのこしたよ。

four_harm_fewer-lines_warning = { $move }で使えるラインは{ $lines }本。{ $better }なら{ $against }本あるよ。
four_harm_fewer-lines_review = { $side }の{ $move }で使えるラインは{ $lines }本。{ $better }なら{ $against }本あったよ。
four_harm_fewer-lines_fault = { $side }の{ $move }は、使えるラインがほかより少ない場所だったよ。

four_decided_missed-win_won = あぶなかった！ きみが勝つ直前に、{ $loser }は{ $column }列目で4つならべられたんだよ。
four_decided_missed-win_lost = { $column }列目で4つならべられたんだよ！ 毎回まず、自分が勝てるかたしかめよう。
four_decided_missed-win_named = { $loser }は{ $column }列目で4つならべられたのに、見のがしたよ。そのすぐあと{ $winner }が勝ったの。

four_decided_double-threat_won = きみのダブルリーチを、{ $loser }はかた方しか止められなかったね。
four_decided_double-threat_lost = { $winner }のダブルリーチだったね。次は、そのわなに1手早く気づこう。
four_decided_double-threat_named = { $winner }のダブルリーチを、{ $loser }はかた方しか止められなかったよ。

four_decided_stacked-threats_won = { $column }列目にきみの勝ちマスがふたつ。ひとつ止められても、その上で勝てたね。
four_decided_stacked-threats_lost = { $column }列目に{ $winner }の勝ちマスがふたつ。ひとつ止めても、その上があったの。
four_decided_stacked-threats_named = { $column }列目に{ $winner }の勝ちマスがふたつ。ひとつ止めても、その上があったの。

four_decided_missed-block_won = きみが3つならべて、{ $loser }は{ $column }列目を止めなかったね。
four_decided_missed-block_lost = { $winner }が3つならべていたから、{ $column }列目を止めないといけなかったの。毎回たしかめよう。
four_decided_missed-block_named = { $winner }が3つならべて、{ $loser }は{ $column }列目を止めなかったよ。

four_decided_zugzwang_won = { $loser }の安全な手がなくなるまで待って、{ $column }列目の勝ちマスで決めたね。
four_decided_zugzwang_lost = 安全な手がなくなって、{ $column }列目の{ $winner }の勝ちマスの下に入れるしかなかったね。
four_decided_zugzwang_named = { $loser }は安全な手がなくなり、{ $column }列目の{ $winner }の勝ちマスの下に入れるしかなかったよ。

four_decided_giveaway_won = { $loser }が{ $column }列目のきみの勝ちマスの下に入れたのを、見のがさなかったね。
four_decided_giveaway_lost = { $column }列目のコマが{ $winner }のふみ台になったよ。入れる前に、ひとつ上のマスを見よう。
four_decided_giveaway_named = { $loser }の{ $column }列目のコマが、{ $winner }が4つならべるふみ台になったよ。
