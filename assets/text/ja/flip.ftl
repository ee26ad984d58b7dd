flip_refusal_not-a-square = { $move }はマスの名前ではありません
flip_refusal_taken = { $move }には、もう石があります
flip_refusal_flips-nothing = { $move }では何も返せません
flip_refusal_cannot-pass = { $move }は、打てる場所があるのでできません
flip_error_board-size = ばんには64マスいりますが、これは{ $count }マスです
flip_error_board-mark = ばんの{ $square }に { $mark } があります。使えるのは X、O、- です
flip_error_board-mover = ばんのあとに、スペースと手番（X か O）を書いてください

flip_corner_hint = すみの{ $move }を取ろう。すみの石は、ぜったいに返されないよ！
flip_corner_lost = 相手がミスしなければ負けだけど、すみの{ $move }はずっときみのもの。取ろう。
flip_corner_comment = 相手はすみの{ $move }を取ったよ。この石はもう返せないの。
    .v2 = すみの{ $move }は相手のものに。すみの石は、ずっとそのままだよ。
flip_corner_nudge = 打てばぜったいに返されないマスがあるよ。見つけられるかな？
flip_corner_review = { $side }はすみの{ $move }を取ったよ。もう返されない石だね。

flip_corner-and-edge_hint = すみの{ $move }を取ろう。すみも、つながる辺の{ $secures }石も、もう返されないよ！
flip_corner-and-edge_lost = 相手がミスしなければ負けだけど、すみの{ $move }で辺の{ $secures }石を守れるよ。
flip_corner-and-edge_comment = 相手はすみの{ $move }を取ったよ。つながる辺の{ $secures }石も、もう返せないの。

flip_wedge_hint = 辺の相手の石の間、{ $move }にわりこもう。次にかならず、すみの{ $corner }を取れるよ。
flip_wedge_lost = 相手がミスしなければ負けだけど、{ $move }にわりこめば、次にすみの{ $corner }を取れるよ。
flip_wedge_comment = 相手は辺の{ $move }にわりこんだよ。次にすみの{ $corner }を取れる形だね。
flip_wedge_nudge = 辺で、相手の石と石の間のすき間をさがしてみよう。
flip_wedge_review = { $side }は辺の{ $move }にわりこんで、すみの{ $corner }をかならず取れる形にしたよ。

flip_wins-corner_hint = { $move }に打とう。あと{ $within }手までに、かならずすみの{ $corner }を取れるよ。
flip_wins-corner_lost = 相手がミスしなければ負けだけど、{ $move }なら、あと{ $within }手までにすみの{ $corner }を取れるよ。
flip_wins-corner_comment = { $move }で相手は、きみがどう打っても、あと{ $within }手までにすみの{ $corner }を取れるよ。
flip_wins-corner_nudge = { $other }がどう打っても、すみを取れる手があるよ。分かるかな？
flip_wins-corner_review = { $side }の{ $move }で、{ $other }はすみの{ $corner }を守れなくなったよ。

flip_corner-next_hint = { $move }に打とう。相手がどう打っても、次にすみの{ $corner }を取れるよ！
flip_corner-next_lost = 相手がミスしなければ負けだけど、{ $move }なら、かならずすみの{ $corner }を取れるよ。
flip_corner-next_comment = { $move }で相手は、きみがどう打っても、次にすみの{ $corner }を取れるよ。

flip_best-way-to-corner_hint = すみの{ $corner }をねらおう。{ $move }がいちばんの近道で、相手の打てる場所は{ $replies }か所だよ。
flip_best-way-to-corner_lost = 相手がミスしなければ負けだけど、{ $move }がすみの{ $corner }へのいちばんの近道だよ。
flip_best-way-to-corner_comment = 相手は{ $move }。すみの{ $corner }を取る、いちばんの近道だよ。
flip_best-way-to-corner_nudge = すみの取り方はひとつじゃないよ。いちばん早くて、{ $other }の手がへるのはどれ？
flip_best-way-to-corner_review = { $side }の{ $move }は、すみの{ $corner }へのいちばんの近道だったよ。

flip_no-safe-reply_hint = { $move }に打とう。相手は打つしかなくて、どこに打ってもきみがすみを取れるよ。
flip_no-safe-reply_lost = 相手がミスしなければ負けだけど、{ $move }なら、相手がどこに打ってもすみを取れるよ。
flip_no-safe-reply_comment = 相手は{ $move }。きみがどこに打っても、相手はすみを取れるよ。
flip_no-safe-reply_nudge = { $other }の打てる場所を、すみをわたす手だけにできるかな？
flip_no-safe-reply_review = { $side }の{ $move }で、{ $other }はどこに打ってもすみをわたす形になったよ。

flip_unbalanced-edge_hint = { $move }でウイングをせめよう。すみの{ $corner }を取られても、{ $gap }にわりこめばすみの{ $prize }が取れるよ。
flip_unbalanced-edge_lost = 相手がミスしなければ負けだけど、{ $move }へ。{ $corner }を取られたら、{ $gap }ですみの{ $prize }をねらえるよ。
flip_unbalanced-edge_comment = 相手の{ $move }はさそいだよ。すみの{ $corner }を取ると、{ $gap }にわりこまれて、すみの{ $prize }を取られるの。
flip_unbalanced-edge_nudge = { $other }の石が辺に5つならび、かた方にすき間があるね。ウイングだよ。すみをおとりにできるかな？
flip_unbalanced-edge_review = { $side }の{ $move }はウイングぜめ。{ $other }がすみの{ $corner }を取れば、{ $gap }からすみの{ $prize }を取れたよ。

flip_corner-trade_hint = { $move }で、すみの取りかえっこをさそおう。{ $corner }を取られたら、きみは{ $prize }を取れるよ。
flip_corner-trade_lost = 相手がミスしなければ負けだけど、{ $move }なら、すみの{ $corner }とすみの{ $prize }の取りかえっこをさそえるよ。
flip_corner-trade_comment = 相手の{ $move }は取りかえっこのさそい。きみがすみの{ $corner }を取ると、相手はすみの{ $prize }を取れるよ。
flip_corner-trade_nudge = すみをひとつあげて、べつのすみをもらうと、とくなこともあるよ。
flip_corner-trade_review = { $side }は{ $move }で、すみの{ $corner }とすみの{ $prize }の取りかえっこをさそったよ。

flip_gives-corner_hint = { $move }だと相手はすみの{ $corner }を取れるけど、先を読むと、それでもいちばんよさそう。
flip_gives-corner_comment = 相手が{ $move }に打ったから、きみはすみの{ $corner }を取れるよ。
flip_gives-corner_nudge = めずらしいけど、ここは{ $other }にすみをゆずるのが正しい場面だよ。
flip_gives-corner_review = { $side }は{ $move }ですみの{ $corner }をゆずったけど、とくにいい手もほかになさそうだよ。

flip_corner-can-wait_hint = 先に{ $move }に打とう。相手がどう打っても、すみの{ $corner }は次に取れるよ。
flip_corner-can-wait_lost = 相手がミスしなければ負けだけど、先に{ $move }へ。すみの{ $corner }は次でも取れるよ。
flip_corner-can-wait_comment = 相手は先に{ $move }。きみがどう打っても、すみの{ $corner }は次に取れるからね。
flip_corner-can-wait_nudge = 今すぐすみを取れるね。でも、急がなくてもいいのかも？
flip_corner-can-wait_review = { $side }は先に{ $move }に打ったよ。すみの{ $corner }は次でも取れたからね。

flip_saves-corner_hint = 相手がすみの{ $corner }をねらっているよ。{ $move }に打てば、ひとまずふせげるの。
flip_saves-corner_lost = 相手がミスしなければ負けだけど、{ $move }なら、次にすみの{ $corner }を取られずにすむよ。
flip_saves-corner_comment = きみがすみの{ $corner }を取れそうだったから、相手は{ $move }でふせいだよ。
flip_saves-corner_nudge = { $other }がすみを取ろうとしているよ。ふせげるかな？
flip_saves-corner_review = { $other }がねらっていたすみの{ $corner }を、{ $side }は{ $move }で守ったよ。

flip_spares-corner_hint = { $move }に打とう。{ $instead }だと、相手にすみの{ $corner }を取られてしまうよ。
flip_spares-corner_lost = 相手がミスしなければ負けだけど、{ $move }にしよう。{ $instead }だとすみの{ $corner }を取られるよ。
flip_spares-corner_nudge = すみがあぶなくなる手がまざっているよ。そうならない手をさがそう。
flip_spares-corner_review = { $side }は{ $move }。すみの{ $corner }があぶなくなる{ $instead }をさけたね。

flip_shuns-diagonal_hint = { $instead }ではなく{ $move }に打とう。X打ちは、空いているすみの{ $corner }への足場にされやすいの。
flip_shuns-diagonal_lost = 相手がミスしなければ負けだけど、{ $move }なら、すみの{ $corner }のそばのX打ち、{ $instead }をさけられるよ。

flip_guards-corners_hint = { $move }なら、すみはひとまず安全。{ $instead }だと、すみの{ $corner }を守れなくなるよ。
flip_guards-corners_lost = 相手がミスしなければ負けだけど、{ $move }にしよう。{ $instead }だとすみの{ $corner }を守れないよ。
flip_guards-corners_nudge = 安全そうに見えて、あとで{ $other }にすみを取られる手があるよ。相手の次の手まで考えよう。
flip_guards-corners_review = { $side }は{ $move }をえらんだよ。{ $instead }だと、{ $other }にすみの{ $corner }を取られる形だったの。

flip_cuts-diagonal_hint = すみの{ $corner }をねらおう。{ $move }で、そこへつづく長いななめの線に石が乗るよ。
flip_cuts-diagonal_lost = 相手がミスしなければ負けだけど、{ $move }で、すみの{ $corner }へのななめの線に石が乗るよ。
flip_cuts-diagonal_comment = 相手は{ $move }で、長いななめの線から、すみの{ $corner }をねらっているよ。
flip_cuts-diagonal_nudge = すみからすみへの、長いななめの線を見て。そこに石を乗せられるかな？
flip_cuts-diagonal_review = { $side }は{ $move }で、長いななめの線からすみの{ $corner }をねらったよ。

flip_holds-diagonal_hint = { $move }のX打ちができるよ。ななめの線に相手の石がないから、すみの{ $corner }はまだ取られないの。
flip_holds-diagonal_lost = 相手がミスしなければ負けだけど、{ $move }に打てるよ。すみの{ $corner }はまだ取られないの。
flip_holds-diagonal_comment = 相手は{ $move }にX打ち。ななめの線にきみの石がないから、すみの{ $corner }はまだ取れないよ。
flip_holds-diagonal_nudge = 長いななめの線に{ $other }の石がなければ、すみのとなりでも安全なことがあるよ。
flip_holds-diagonal_review = { $side }は{ $move }にX打ち。すみの{ $corner }へのななめの線に、{ $other }の石がなかったからね。

flip_safe-edge_hint = { $move }に打とう。きみのすみ{ $corner }と辺でつながるから、もう返されないよ。
flip_safe-edge_lost = 相手がミスしなければ負けだけど、{ $move }はすみの{ $corner }とつながって、もう返されないよ。
flip_safe-edge_comment = 相手の{ $move }は、すみの{ $corner }と辺でつながったよ。もう返せない確定石だね。
flip_safe-edge_nudge = 自分のすみと辺でつながった石は、もう返されないよ。ひとつふやせるかな？
flip_safe-edge_review = { $side }の{ $move }は、すみの{ $corner }と辺でつながって、確定石になったよ。

flip_few-replies_hint = { $move }に打てば、相手の打てる場所は{ $replies }か所だけになるよ。
    .v2 = 相手の手をへらそう。{ $move }なら、打てる場所はたった{ $replies }か所。
flip_few-replies_lost = 相手がミスしなければ負けだけど、{ $move }なら、相手の打てる場所は{ $replies }か所だけだよ。
flip_few-replies_comment = 相手の{ $move }で、きみの打てる場所は{ $replies }か所だけになったよ。
    .v2 = 相手はきみの手をへらしにきたよ。{ $move }で、打てるのはたった{ $replies }か所。
flip_few-replies_nudge = それぞれの手のあと、{ $other }が打てる場所を数えよう。少ないほどいいよ！
flip_few-replies_review = { $side }は{ $move }で、{ $other }の打てる場所を{ $replies }か所におさえたよ。

flip_fewest-replies_hint = { $move }なら、相手の打てる場所は{ $replies }か所。これがいちばん少ないよ。
flip_fewest-replies_lost = 相手がミスしなければ負けだけど、{ $move }なら、相手の打てる場所がいちばん少ない{ $replies }か所になるよ。
flip_fewest-replies_comment = 相手は{ $move }で、きみの打てる場所をできるだけへらしたよ。{ $replies }か所だね。
    .v2 = 相手の{ $move }で、きみの打てる場所は{ $replies }か所におさえられたよ。

flip_replies-over-greed_hint = たくさん返せばいいとはかぎらないよ。{ $instead }より{ $move }のほうが、相手の手がへるの。
flip_replies-despite-corner_hint = すみの{ $despite }に近くてあぶないけど、{ $move }なら相手の打てる場所は{ $replies }か所だよ。
flip_replies-despite-corner_comment = 相手はあえてすみの{ $despite }のそばの{ $move }に打って、きみの手を{ $replies }か所におさえたよ。
flip_fewer-replies_nudge = いちばん多く返す手は、{ $other }の手をふやしちゃう。少なく返す手をさがそう。
flip_fewer-replies_review = { $side }は多く返せる{ $instead }をがまんしたよ。{ $move }のほうが{ $other }の手がへるからね。

flip_safe-and-few-replies_hint = すみが安全な手の中では、{ $move }がいちばん相手の手をへらせるよ。{ $replies }か所だね。
flip_safe-and-few-replies_lost = 相手がミスしなければ負けだけど、{ $move }ならすみは安全で、相手の打てる場所は{ $replies }か所だよ。
flip_safe-and-few-replies_comment = 相手の{ $move }は、すみをあぶなくしない手。きみの打てる場所は{ $replies }か所だよ。
flip_safe-and-few-replies_nudge = すみがあぶない手はのぞこう。のこりの中で、{ $other }の手がいちばんへるのはどれ？
flip_safe-and-few-replies_review = { $side }の{ $move }は、すみをあぶなくせずに、{ $other }の手を{ $replies }か所にしたよ。

flip_few-safe-replies_hint = あぶないマスへ追いこもう。{ $move }なら、相手の手は{ $replies }か所のほかは空いたすみのとなりだよ。
flip_few-safe-replies_lost = 相手がミスしなければ負けだけど、{ $move }なら、空いたすみのとなりでない相手の手は{ $replies }か所だけ。
flip_few-safe-replies_comment = 相手の{ $move }で、きみの安全な手は{ $replies }か所。ほかは空いたすみのとなりだよ。
flip_few-safe-replies_nudge = 空いたすみのとなりはあぶないマス。{ $other }がほかに打てる場所をへらせるかな？
flip_few-safe-replies_review = { $side }の{ $move }で、空いたすみのとなりでない{ $other }の手が、いちばん少なくなったよ。

flip_only-risky-replies_hint = { $move }に打とう。相手の打てる場所は、空いたすみのとなりだけになるよ。
flip_only-risky-replies_lost = 相手がミスしなければ負けだけど、{ $move }なら、相手は空いたすみのとなりに打つしかないよ。
flip_only-risky-replies_comment = 相手の{ $move }で、きみの打てる場所は、空いたすみのとなりだけになったよ。

flip_spare-move_hint = { $move }で1手かせげるよ。相手の打てる場所をふやさずに、番をわたせるの。
flip_spare-move_lost = 相手がミスしなければ負けだけど、{ $move }なら、相手に新しく打てる場所をあげずにすむよ。
flip_spare-move_comment = 相手は{ $move }で1手かせいだよ。きみに新しく打てる場所はできていないの。
flip_spare-move_nudge = { $other }に、新しく打てる場所をあげない手をさがそう。
flip_spare-move_review = { $side }は{ $move }で1手かせいだよ。{ $other }に新しく打てる場所はできなかったの。

flip_keeps-moves_hint = { $move }で自分の手をのこそう。相手がどう打っても、少なくとも{ $moves }か所に打てるよ。
flip_keeps-moves_lost = 相手がミスしなければ負けだけど、{ $move }なら、次も少なくとも{ $moves }か所に打てるよ。
flip_keeps-moves_comment = 相手は{ $move }で、次も少なくとも{ $moves }か所に打てるようにしたよ。
flip_keeps-moves_nudge = 次の自分の番を考えよう。打てる場所がいちばん多くのこるのはどの手？
flip_keeps-moves_review = { $side }は{ $move }で、次も少なくとも{ $moves }か所に打てるようにしたよ。

flip_more-moves_hint = 打てる場所は多いほうがいいよ。{ $move }のあとは、きみが{ $moves }か所、相手が{ $replies }か所。
flip_more-moves_lost = 相手がミスしなければ負けだけど、{ $move }なら、打てる場所はきみが{ $moves }か所、相手が{ $replies }か所。
flip_more-moves_comment = { $move }のあと、打てる場所は相手が{ $moves }か所、きみが{ $replies }か所だよ。
flip_more-moves_nudge = 打てる場所が、{ $other }より多くなるようにしてみよう。
flip_more-moves_review = { $move }のあと、打てる場所は{ $side }が{ $moves }か所、{ $other }が{ $replies }か所だったよ。

flip_quiet_hint = 内がわの石を返そう。{ $move }で返す石は、まわりの空きマスがいちばん少ないよ。
flip_quiet_lost = 相手がミスしなければ負けだけど、{ $move }なら、いちばん内がわの石を返せるよ。
flip_quiet_comment = 相手の{ $move }はしずかな手。まわりの空きマスがいちばん少ない石を返したよ。
    .v2 = 相手は{ $move }で、いちばん内がわの石をそっと返したよ。
flip_quiet_nudge = 中わりをめざそう。まわりに空きマスが少ない、内がわの石を返すの。
flip_quiet_review = { $side }の{ $move }はしずかな手。いちばん内がわの石を返したよ。

flip_silent_hint = { $move }はきれいな中わりだよ。返す石が、どの空きマスにもふれていないの。
flip_silent_lost = 相手がミスしなければ負けだけど、{ $move }は中わり。すっかり内がわの石だけを返せるよ。
flip_silent_comment = 相手の{ $move }はきれいな中わり。返した石は、どの空きマスにもふれていないよ。
    .v2 = 相手は{ $move }で中わり。内がわの石だけを返したよ。

flip_quiet-over-greed_hint = 多く返せるのは{ $instead }だけど、{ $move }のほうが内がわの石を返せるよ。数より場所だね。
flip_silent-over-greed_hint = 多く返せるのは{ $instead }。でも{ $move }は、空きマスにふれない石だけを返す中わりだよ。
flip_quiet-despite-corner_hint = すみの{ $despite }に近くてあぶないけど、{ $move }ならいちばん内がわの石を返せるよ。
flip_quiet-despite-corner_comment = 相手はあえてすみの{ $despite }のそばの{ $move }に打って、いちばん内がわの石を返したよ。

flip_safe-and-quiet_hint = すみを守りながら、いちばん内がわの石を返そう。それなら{ $move }だね。
flip_safe-and-quiet_lost = 相手がミスしなければ負けだけど、すみが安全な手の中では、{ $move }がいちばんしずかだよ。
flip_safe-and-quiet_comment = 相手は{ $move }。すみが安全な手の中で、いちばんしずかな手だよ。
flip_safe-and-quiet_nudge = すみがあぶない手はのぞこう。のこりの中で、まわりに空きの少ない石を返すのはどれ？
flip_safe-and-quiet_review = { $side }は{ $move }。すみが安全な手の中で、いちばんしずかな手だったよ。

flip_takes-their-square_hint = 先に{ $move }に打とう。そこは相手にとっても、安全ないいマスなの。
flip_takes-their-square_lost = 相手がミスしなければ負けだけど、相手にも安全なマス、{ $move }を先に取ろう。
flip_takes-their-square_comment = 相手が先に{ $move }に打ったよ。きみも使えた安全なマスだね。
flip_takes-their-square_nudge = { $other }は次にどこへ打ちたいかな？ 先回りできるかもしれないよ。
flip_takes-their-square_review = { $side }は、{ $other }がしずかないい手を打てた{ $move }に、先回りしたよ。

flip_shared-square_hint = { $move }は相手も安全に打てるマス。今のうちに打っておこう。
flip_shared-square_lost = 相手がミスしなければ負けだけど、相手も打てる{ $move }に、今のうちに打とう。
flip_shared-square_comment = { $move }はきみも安全に打てたから、相手が先に打ったよ。
flip_shared-square_nudge = きみも相手も打てる、安全なマスをさがそう。
flip_shared-square_review = { $move }はどちらも安全に打てるマスで、{ $side }が先に打ったよ。

flip_no-quiet-reply_hint = { $move }に打とう。相手は外がわの石を返すか、すみをあぶなくするしかないよ。
flip_no-quiet-reply_lost = 相手がミスしなければ負けだけど、{ $move }なら、相手は外の石を返すか、すみをあぶなくするしかないよ。
flip_no-quiet-reply_comment = 相手の{ $move }で、きみは外がわの石を返すか、すみをあぶなくするしかないよ。
flip_no-quiet-reply_nudge = { $other }は内がわの石を返したいはず。やりにくくできるかな？
flip_no-quiet-reply_review = { $side }の{ $move }で、{ $other }は外がわの石を返すか、すみをあぶなくするしかなくなったよ。

flip_stays-inside_hint = まん中にかくれよう。{ $move }なら、外がわに出るきみの石がいちばん少ないよ。
flip_stays-inside_lost = 相手がミスしなければ負けだけど、{ $move }なら、外がわのきみの石がいちばん少ないよ。
flip_stays-inside_comment = 相手は{ $move }で、外がわの石をできるだけ少なくして、中にかくれたよ。
flip_stays-inside_nudge = 空きマスのとなりの石は、{ $other }の手をふやすの。なるべく少なくしよう。
flip_stays-inside_review = { $side }は{ $move }で、外がわの石をいちばん少なくしたよ。

flip_few-openings_hint = 相手が打てるのは、きみの石のとなりだけ。{ $move }なら、その空きマスがいちばん少ないよ。
flip_few-openings_lost = 相手がミスしなければ負けだけど、{ $move }なら、きみの石のとなりの空きマスがいちばん少ないよ。
flip_few-openings_comment = 相手は{ $move }で、自分の石のとなりの空きマスを、できるだけ少なくしたよ。
flip_few-openings_nudge = { $other }が打てるのは、きみの石のとなりだけ。そこの空きマスをへらそう。
flip_few-openings_review = { $side }の{ $move }で、{ $other }がねらえる空きマスがいちばん少なくなったよ。

flip_most-flips_comment = 相手は、とにかく多く返したくて{ $move }に打ったよ。{ $flips }石だね。
    .v2 = 相手は先を読まずに、{ $move }で{ $flips }石返したよ。

flip_first-move_hint = さいしょの4か所はどれも同じ。{ $move }から始めよう。
flip_first-move_comment = 相手は{ $move }から始めたよ。さいしょの4か所は、どれも同じなの。
flip_first-move_nudge = さいしょの4か所はどれも同じ形になるよ。すきなところをどうぞ。
flip_first-move_review = { $side }は{ $move }から始めたよ。さいしょの4か所は、どれも同じなの。

flip_finishes_hint = { $move }に打てばゲームは終わり。きみの勝ちだよ！
flip_finishes_comment = 相手の{ $move }でゲームは終わり。石は相手のほうが多いね。
flip_finishes_nudge = この1手で、勝ちを決められるよ！

flip_wins-early_hint = { $move }に打とう。相手がどう打っても、あと{ $within }手で勝ちを決められるよ！
flip_wins-early_comment = { $move }で相手は、きみがどう打っても、あと{ $within }手で勝ちを決められるよ。
flip_wins-early_nudge = { $other }は大ピンチ。早く勝負を決める道が見つかるかな？
flip_wins-early_review = { $move }のあと、{ $side }はあと{ $within }手で勝ちを決められる形だったよ。

flip_forces-pass_hint = { $move }なら相手は打つ場所がなくてパス。もう一度きみの番だよ！
flip_forces-pass_lost = 相手がミスしなければ負けだけど、{ $move }でパスさせれば、もう一度打てるよ。
flip_forces-pass_comment = 相手の{ $move }で、きみは打つ場所がなくなったよ。もう一度相手の番だね。
flip_forces-pass_nudge = { $other }がどこにも打てなくなる手があるよ。
flip_forces-pass_review = { $side }は{ $move }で{ $other }をパスさせて、つづけて打ったよ。

flip_pass-coming_hint = { $move }に打とう。相手がどう打っても、あと{ $within }手までにパスさせられるよ。
flip_pass-coming_lost = 相手がミスしなければ負けだけど、{ $move }なら、もうすぐ相手をパスさせられるよ。
flip_pass-coming_comment = { $move }で相手は、あと{ $within }手までにきみをパスさせられるよ。
flip_pass-coming_nudge = { $other }の打てる場所がへってきたよ。先を読んで、ゼロにできるかな？
flip_pass-coming_review = { $move }のあと、{ $side }はかならず{ $other }をパスさせられる形だったよ。

flip_last-move_hint = { $move }から打てば、さいごの1手はきみのもの。その石はもう返されないよ。
flip_last-move_lost = 相手がミスしなければ負けだけど、{ $move }なら、かならずさいごの1手を打てるよ。
flip_last-move_comment = { $move }で相手は、かならずさいごの1手を打てる形になったよ。
flip_last-move_nudge = 空きマスを数えよう。どうすれば、さいごの1手を打てるかな？
flip_last-move_review = { $move }のあと、{ $side }はかならずさいごの1手を打てる形だったよ。

flip_last-in-area_hint = { $move }から打とう。そこは{ $size }マス空き。こうたいで打てば、さいごの手止まりはきみだよ。
flip_last-in-area_lost = 相手がミスしなければ負けだけど、{ $move }で、{ $size }マス空きの手止まりをねらえるよ。
flip_last-in-area_comment = 相手は{ $size }マス空きの{ $move }に打ったよ。そこのさいごの1手、手止まりをねらっているの。
flip_last-in-area_nudge = 空きマスをかたまりごとに数えよう。1、3、5のようなきすうの場所には、先に打つといいよ。
flip_last-in-area_review = { $side }は{ $move }で、きすうの空きに先に打ったよ。手止まりを取る打ち方だね。

flip_last-square_hint = { $move }は、そのあたりのさいごの空き。手止まりだから、相手はそこで打ち返せないよ。
flip_last-square_lost = 相手がミスしなければ負けだけど、{ $move }で、そのあたりの手止まりを打てるよ。
flip_last-square_comment = 相手は{ $move }で手止まり。そのあたりのさいごの空きだから、そこでは打ち返せないよ。

flip_both-gaps_hint = { $move }に打とう。となりの{ $gap }には相手が打てないから、そこもきみのものだよ。
flip_both-gaps_lost = 相手がミスしなければ負けだけど、{ $move }なら、相手の打てない{ $gap }にもつづけて打てるよ。
flip_both-gaps_comment = 相手は{ $move }。きみは{ $gap }に打てないから、相手はそこも取れるよ。
flip_both-gaps_nudge = ならんだ2マスの空きで、両方とも打てるところをさがそう。
flip_both-gaps_review = { $side }は{ $move }。{ $other }は、となりの{ $gap }に打ち返せなかったよ。

flip_keeps-gap_hint = { $move }に打って、{ $gap }は次に取っておこう。相手は今、そこに打てないの。
flip_keeps-gap_lost = 相手がミスしなければ負けだけど、{ $move }に打って、相手が今打てない{ $gap }は取っておこう。
flip_keeps-gap_comment = 相手は{ $move }。きみが今打てない{ $gap }は、あとに取っておくつもりだよ。
flip_keeps-gap_nudge = 自分だけが打てる空きは、あとで使えるちょ金の1手だよ。
flip_keeps-gap_review = { $side }は{ $move }に打って、{ $other }の打てない{ $gap }を取っておいたよ。

flip_even-areas_hint = { $move }なら、相手はぐうすうの空きに先に打つしかないよ。きみは手止まりをねらえるね。
flip_even-areas_lost = 相手がミスしなければ負けだけど、{ $move }なら、相手はぐうすうの空きに先に打つしかないよ。
flip_even-areas_comment = 相手の{ $move }で、きみはぐうすうの空きに先に打つしかないよ。手止まりは相手かも。
flip_even-areas_nudge = 空きマスをかたまりごとに数えよう。{ $other }に、2、4、6のようなぐうすうの場所だけのこせる？
flip_even-areas_review = { $side }の{ $move }で、{ $other }はぐうすうの空きに先に打つしかなくなったよ。

flip_safe-discs_hint = { $move }に打とう。もう返されない確定石が、{ $discs }石ふえるよ。
flip_safe-discs_lost = 相手がミスしなければ負けだけど、{ $move }で、もう返されない石が{ $discs }石ふえるよ。
flip_safe-discs_comment = 相手は{ $move }で、もう返せない確定石を{ $discs }石ふやしたよ。
flip_safe-discs_nudge = もう返されない石が、いちばんふえる手をさがそう。
flip_safe-discs_review = { $side }は{ $move }で、もう返されない確定石を{ $discs }石ふやしたよ。

flip_no-flip-back_hint = { $move }に打とう。相手は次にどう打っても、きみが取った石を返せないよ。
flip_no-flip-back_lost = 相手がミスしなければ負けだけど、{ $move }で取る石は、次の手では返されないよ。
flip_no-flip-back_comment = 相手が{ $move }で取った石は、きみが今どこに打っても返せないよ。
flip_no-flip-back_nudge = { $other }がすぐには取り返せない石をさがそう。
flip_no-flip-back_review = { $side }が{ $move }で取った石を、{ $other }はすぐには返せなかったよ。

flip_harm_wipe-out_review = { $side }の{ $move }で、{ $other }は石を全部返せる形になったよ。{ $better }のほうがよかったね。
flip_harm_wipe-out_fault = { $side }の{ $move }で、{ $other }は石を全部返せる形になったよ。
flip_harm_wipe-out_warning = { $move }だと、{ $other }にきみの石を全部返されて、ゲームが終わってしまうよ。

flip_harm_gives-corner_review = { $side }の{ $move }で、{ $other }はすみの{ $corner }を取れるようになったよ。ここは{ $better }だったね。
flip_harm_gives-corner_warning = { $move }だと、{ $other }にすぐすみの{ $corner }を取られるよ。
flip_harm_gives-corner_fault = { $side }の{ $move }で、{ $other }はすぐにすみを取れるようになったよ。

flip_harm_wedge_review = { $side }の{ $move }で、{ $other }は辺にわりこんで、すみの{ $corner }へ行ける形に。{ $better }のほうが安全だったね。
flip_harm_wedge_warning = { $move }だと、{ $other }に{ $square }へわりこまれて、すみの{ $corner }を取られるよ。
flip_harm_wedge_fault = { $side }の{ $move }で、{ $other }は辺にわりこんで、すみへ行ける形になったよ。

flip_harm_corner-trap_review = { $side }の{ $move }で、{ $other }はかならずすみの{ $corner }を取れる形に。{ $better }のほうが安全だったね。
flip_harm_corner-trap_warning = { $move }だと、{ $other }に{ $square }と打たれて、すみの{ $corner }を守れないよ。
flip_harm_corner-trap_fault = { $side }の{ $move }で、{ $other }はすみを取るわなをしかけられるようになったよ。

flip_harm_loses-corner_review = { $side }の{ $move }からうまく打ち合うと、すみの{ $corner }は{ $other }のもの。{ $better }のほうが安全だったね。
flip_harm_loses-corner_warning = { $move }からおたがいうまく打つと、すみの{ $corner }は{ $other }のものになるよ。
flip_harm_loses-corner_fault = { $side }の{ $move }からうまく打ち合うと、{ $other }にすみを取られるよ。

flip_harm_must-pass_review = { $move }のあと、{ $side }はパスに追いこまれる形だったよ。{ $better }のほうが安全だったね。
flip_harm_must-pass_warning = { $move }だと手がなくなるよ。{ $other }に{ $square }と打たれると、きみはパスなの。
flip_harm_must-pass_fault = { $move }のあと、{ $side }はパスに追いこまれる形だったよ。

flip_harm_even-area_review = { $side }は{ $move }で{ $size }マス空きに先に打ち、手止まりを{ $other }にわたしたよ。{ $better }のほうがよかったね。
flip_harm_even-area_fault = { $side }は{ $move }で{ $size }マス空きに先に打ち、手止まりを{ $other }にわたしたよ。
flip_harm_even-area_warning = { $move }は{ $size }マス空きに先に打つ手。手止まりの{ $square }は、{ $other }のものになるよ。

flip_harm_loses-last-move_review = { $side }の{ $move }で、さいごの1手は{ $other }のものに。{ $better }なら{ $side }が打てたよ。
flip_harm_loses-last-move_warning = { $move }だと、さいごの1手{ $square }は{ $other }が打つよ。きみはもう返せないの。
flip_harm_loses-last-move_fault = { $side }の{ $move }で、さいごの1手を{ $other }にわたしてしまったよ。

flip_harm_safe-discs_review = { $side }の{ $move }で、{ $other }は確定石を{ $discs }石ふやせる形に。{ $better }ならもっと少なくてすんだよ。
flip_harm_safe-discs_warning = { $move }だと、{ $other }に{ $square }と打たれて、もう返せない石が{ $discs }石ふえるよ。
flip_harm_safe-discs_fault = { $side }の{ $move }で、{ $other }は確定石を{ $discs }石ふやせる形になったよ。

flip_harm_loses-edge_review = { $side }の{ $move }で、{ $other }は辺の{ $discs }石を返せる形に。{ $better }のほうが安全だったね。
flip_harm_loses-edge_warning = { $move }だと、{ $other }に{ $square }と打たれて、辺の{ $discs }石を返されるよ。
flip_harm_loses-edge_fault = { $side }の{ $move }で、{ $other }は辺の{ $discs }石を返せる形になったよ。

flip_harm_flipped-back_review = { $side }の{ $move }で、{ $other }は終わり近くに{ $discs }石返せる形に。{ $better }ならもっと少なくてすんだよ。
flip_harm_flipped-back_warning = { $move }だと、{ $other }の{ $square }で{ $discs }石返されるよ。取り返す時間はあまりないの。
flip_harm_flipped-back_fault = { $side }の{ $move }で、{ $other }は終わり近くに{ $discs }石返せる形になったよ。

flip_harm_diagonal_review = { $side }の{ $move }はX打ち。{ $other }がすみの{ $corner }へ行く足場になるよ。{ $better }のほうが安全だったね。
flip_harm_diagonal_warning = { $move }はX打ち。{ $other }が、空いているすみの{ $corner }へ行く足場になるよ。
flip_harm_diagonal_fault = { $side }の{ $move }はX打ち。{ $other }が、空いているすみの{ $corner }へ行く足場になるよ。

flip_harm_more-replies_review = { $side }の{ $move }で、{ $other }の打てる場所は{ $replies }か所に。{ $better }なら{ $against }か所だったよ。
flip_harm_more-replies_warning = { $move }だと、{ $other }の打てる場所は{ $replies }か所。{ $better }なら{ $against }か所だよ。
flip_harm_more-replies_fault = { $side }の{ $move }で、{ $other }の打てる場所は{ $replies }か所に。もっとへらせたよ。

flip_harm_few-moves_review = { $move }のあと、{ $other }は{ $side }の手を{ $moves }か所にへらせたよ。{ $better }ならもっとのこせたね。
flip_harm_few-moves_warning = { $move }だと、{ $other }に{ $square }と打たれて、きみの打てる場所は{ $moves }か所になるよ。
flip_harm_few-moves_fault = { $move }のあと、{ $other }は{ $side }の打てる場所を{ $moves }か所にへらせたよ。

flip_harm_loses-square_review = { $side }の{ $move }で、どちらも打ちたい{ $better }に、{ $other }が先に打てるようになったよ。
flip_harm_loses-square_warning = { $move }だと、きみが打ちたい{ $square }に、{ $other }が先に打ってしまうよ。
flip_harm_loses-square_fault = { $side }の{ $move }で、どちらも打ちたいマスに、{ $other }が先に打てるようになったよ。

flip_harm_opens-square_review = { $side }の{ $move }で、{ $other }に{ $square }といういい手ができたよ。{ $better }ならふせげたね。
flip_harm_opens-square_warning = { $move }だと、{ $other }に今までなかったいい手、{ $square }ができるよ。
flip_harm_opens-square_fault = { $side }の{ $move }で、{ $other }に新しくいい手ができたよ。

flip_harm_loud_review = { $side }の{ $move }は外がわの石を返したね。{ $better }なら、もっと内がわを返せたよ。
flip_harm_loud_warning = { $move }は外がわの石を返してしまうよ。{ $better }なら、もっと内がわを返せるの。
flip_harm_loud_fault = { $side }の{ $move }は外がわの石を返したね。もっと内がわを返す手があったよ。

flip_harm_beside-corner_review = { $side }の{ $move }は、空いたすみ{ $corner }のすぐとなり。{ $better }ならはなれていられたね。
flip_harm_beside-corner_warning = { $move }は、空いたすみ{ $corner }のすぐとなり。{ $other }がすみを取る助けになるかも。
flip_harm_beside-corner_fault = { $side }の{ $move }は、空いたすみ{ $corner }のすぐとなりだったよ。

flip_harm_missed-win_review = { $side }は{ $move }に打ったけど、{ $better }ならその場で勝ちだったよ。
flip_harm_missed-win_warning = { $move }だともったいない！ { $better }なら、今すぐ勝てるよ。
flip_harm_missed-win_fault = { $side }は{ $move }で、その場で勝てるチャンスをのがしたよ。

flip_harm_missed-early-win_review = { $side }は{ $move }に打ったけど、{ $better }なら数手でかならず勝ちを決められたよ。
flip_harm_missed-early-win_warning = { $move }だと{ $other }をにがしちゃう。{ $better }なら、数手で勝ちを決められるよ。
flip_harm_missed-early-win_fault = { $side }は{ $move }で、数手でかならず勝てる道をのがしたよ。

flip_harm_missed-corner_review = { $side }は{ $move }に打って、ぜったいに返されないすみの{ $better }をのがしたよ。
flip_harm_missed-corner_warning = { $move }だと、ぜったいに返されないすみの{ $better }をのがすよ。
flip_harm_missed-corner_fault = { $side }は{ $move }で、ぜったいに返されないマスをのがしたよ。

flip_harm_missed-corner-win_review = { $side }は{ $move }に打ったけど、{ $better }なら{ $other }はすみの{ $corner }を守れなかったよ。
flip_harm_missed-corner-win_warning = { $move }だともったいない！ { $better }なら、{ $other }はすみの{ $corner }を守れないよ。
flip_harm_missed-corner-win_fault = { $side }は{ $move }で、かならずすみを取れる道をのがしたよ。

flip_harm_missed-pass_review = { $side }は{ $move }に打ったけど、{ $better }なら{ $other }をパスさせられたよ。
flip_harm_missed-pass_warning = { $move }だと{ $other }はまだ打てるけど、{ $better }ならパスさせられるよ。
flip_harm_missed-pass_fault = { $side }は{ $move }で、{ $other }をパスさせるチャンスをのがしたよ。

flip_harm_missed-safe-discs_review = { $side }は{ $move }に打ったけど、{ $better }なら確定石を{ $against }石ふやせたよ。
flip_harm_missed-safe-discs_warning = { $move }だともったいない！ { $better }なら、確定石を{ $against }石ふやせるよ。
flip_harm_missed-safe-discs_fault = { $side }は{ $move }で、確定石を{ $against }石ふやすチャンスをのがしたよ。

flip_harm_missed-spare-move_review = { $side }の{ $move }で、{ $other }に新しく打てる場所が{ $replies }か所できたよ。{ $better }ならゼロだったね。
flip_harm_missed-spare-move_warning = { $move }だと、{ $other }に新しく打てる場所が{ $replies }か所できるよ。{ $better }ならゼロなの。
flip_harm_missed-spare-move_fault = { $side }の{ $move }は、{ $other }に新しい手を{ $replies }か所あげてしまったよ。あげずにすんだのにね。

flip_decided_wipe-out_won = 相手の石を、ひとつのこらず返したね！
flip_decided_wipe-out_lost = 石を全部返されちゃったね。次は、返されにくい場所に少しのこしておこう。
flip_decided_wipe-out_named = { $winner }が、{ $loser }の石をひとつのこらず返したよ。

flip_decided_last-move_won = 勝負はさいごの1手で決まったよ。きみの{ $move }が{ $count }石返して、前に出たね。
flip_decided_last-move_lost = 勝負はさいごの1手、{ $move }で決まったよ。次は、さいごの空きを自分にのこそう。
flip_decided_last-move_named = 勝負はさいごの1手で決まったよ。{ $winner }の{ $move }が{ $count }石返したの。

flip_decided_corners_won = すみを{ $count }つ取ったね。となりの石も、すみをささえにできたよ。
flip_decided_corners_lost = { $winner }がすみを{ $count }つ取ったよ。次は、空いたすみのとなりに気をつけよう。
flip_decided_corners_named = { $winner }は{ $loser }より多くすみを取ったよ。すみは返されないものね。

flip_decided_passes_won = { $loser }を{ $count }回パスさせたね。そのぶん多く打てたのがきいたよ。
flip_decided_passes_lost = { $count }回パスになっちゃったね。次は、打てる場所を多くのこそう。
flip_decided_passes_named = { $loser }は打つ場所がなくなって、{ $count }回パスしたよ。

flip_decided_edges_won = 返されにくい辺の28マスのうち、{ $count }マスがきみのものになったね。
flip_decided_edges_lost = 返されにくい辺の28マスのうち、{ $count }マスが{ $winner }のものになったよ。
flip_decided_edges_named = 返されにくい辺の28マスのうち、{ $count }マスが{ $winner }のものになったよ。
