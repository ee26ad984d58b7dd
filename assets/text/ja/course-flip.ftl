course_flip_intro_title = はじめの一歩
course_flip_intro_summary = 自分の石ではさむと、相手の石が返るよ。
course_flip_intro_show-1 = きみは黒。白の石を黒2つでまっすぐはさむと、返って黒になるよ。
course_flip_intro_play = さいごに石が多いほうの勝ち。このゲームはもうすぐ終わりだから、たくさん返そう！

course_flip_corners_title = すみ
course_flip_corners_summary = すみの石は返されない。だから取ろう。
course_flip_corners_show-1 = まん中の石は、かりているだけ。白がすぐに返せるよ。
course_flip_corners_show-2 = でも、すみの後ろにはだれも回れないよ。すみの石は、さいごまできみのもの。
course_flip_corners_play = つづきを打って勝とう。たくさん返すより、すみのほうが大切だよ！

course_flip_diagonal_title = あぶないX打ち
course_flip_diagonal_summary = 空いたすみの、ななめとなりには打たない。
course_flip_diagonal_show-1 = 空いたすみのななめとなりに打つのが「X打ち」。白がこれを足場にするのを見て！
course_flip_diagonal_show-2 = だから、すみが空いているうちはほかに打とう。これなら白の足場はないよ。
course_flip_diagonal_play = つづきを打って勝とう。空いたすみのそばのX打ちに気をつけて！

course_flip_look_title = 打つ前によく見よう
course_flip_look_summary = 打つ前にいつも、白の次の手を考えよう。
course_flip_look_show-1 = よさそうな手だね。でも、白は次に何ができる？ あらら、すみだ！
course_flip_look_show-2 = 打ったあとを思いうかべて、すみをひとつずつ見よう。この手なら、白はどのすみも取れないよ。
course_flip_look_play = つづきを打って勝とう。毎回、白にすみをあげないかたしかめてね。

course_flip_edges_title = 確定石（かくていせき）
course_flip_edges_summary = すみから辺（へん）にのばした石は、返されないよ。
course_flip_edges_show-1 = ばんのふちが「辺（へん）」。すみとつながる辺の石も、もう返されない確定石だよ。のばそう。
course_flip_edges_play = つづきを打って勝とう。まずは、ずっとのこる石からだよ。

course_flip_quiet_title = しずかな中わり
course_flip_quiet_summary = 外がわではなく、内がわの石を返そう。
course_flip_quiet_show-1 = これはうるさい手。空きマスのとなりの外がわを返すから、白の打てる場所がふえやすいの。
course_flip_quiet_show-2 = これはしずかな「中わり」。内がわの石を返すから、白の手はほとんどふえないよ。
course_flip_quiet_play = しずかな手をつづければ、白はゆずるしかなくなるよ。3手までにすみを取ろう！

course_flip_replies_title = 相手の手をへらそう
course_flip_replies_summary = 打てる場所が少ないと、悪い手を打つしかなくなるよ。
course_flip_replies_show-1 = はじめは、石の数より打てる場所が大切。この手だと、白はえらびほうだいだね。
course_flip_replies_show-2 = この手なら、白は2か所だけ。打てる場所が少ないと、そのうち悪い手を打つしかないの。
course_flip_replies_show-3 = 白に新しい手をひとつもあげなければ、1手かせげるよ。「お先にどうぞ」というわけ！
course_flip_replies_play = 毎回、白の打てる場所をできるだけへらそう。3手までにすみを取ってね！

course_flip_pass_title = 2回つづけて打とう
course_flip_pass_summary = 白の打つ場所をなくせば、もう一度きみの番。
course_flip_pass_show-1 = 何も返せないときはパス。この手で白は打てなくなるから、もう一度きみの番だよ！
course_flip_pass_play = つづきを打って勝とう。白をパスさせられるかな？

course_flip_wedge_title = わりこみ
course_flip_wedge_summary = 辺の石の間にわりこめば、次はすみ。
course_flip_wedge_show-1 = 辺で白と白の間に打つのが「わりこみ」。白はそれを返せなくて、きみはすみを取れるよ。
course_flip_wedge_show-2 = 辺に5つならんだ「ウイング」は弱い形。すき間がわのすみをあげて、わりこんで、反対のすみを取ろう！
course_flip_wedge_play = つづきを打って勝とう。辺に、わりこめる場所がないか見てね。

course_flip_win-corner_title = すみを勝ち取ろう
course_flip_win-corner_summary = 白がふせげないやり方で、すみをねらおう。
course_flip_win-corner_show-1 = すみへのななめの線が全部白だね。黒を1つ入れて切れば、すみにとびこめるよ！
course_flip_win-corner_show-2 = きみ、白のベスト、またきみ、と3手読もう。ねらいは、すみ、多くの手、少ない外がわの石。
course_flip_win-corner_play = つづきを打って勝とう。まずは、かならずすみを取れる手から。

course_flip_areas_title = 手止まり
course_flip_areas_summary = 終わりごろは、空きが1、3、5マスの場所に打とう。
course_flip_areas_show-1 = 終わりごろ、空きは小さなかたまりに分かれるよ。2マス空きに先に打つと、さいごに返すのは白。
course_flip_areas_show-2 = 1マスや3マスの「きすう」の空きなら、さいごに返すのはきみ。これが「手止まり」だよ。
course_flip_areas_play = つづきを打って勝とう。かたまりごとに空きを数えて、きすうの場所をえらんでね。

course_flip_count_title = さいごまで数えよう
course_flip_count_summary = 空きが8マスまでなら、頭の中で全部打って数えよう。
course_flip_count_show-1 = さいごは、かんにたよらないで。きみが返す数と、白が返す数を数えるの。こっちだと負け。
course_flip_count_show-2 = もう一方も数えよう。はじめに返す数は少ないけど、多くのこるね。こっちなら勝ち！
course_flip_count_play = 空きはあと6マス。ゆっくり、どの打ち方もさいごまで数えて、勝とう！

course_flip_farewell = これでレッスンはおしまい。「ふつう」に勝てるか、ためしてみて！
course_flip_answer = チェックのついたマスに打ってみて。
course_flip_task_any = きみの番！ 点のあるマスなら、どこに打ってもいいよ。
course_flip_nudge_any = 黒、白、空きマスのじゅんにならんだところをさがそう。
course_flip_task_most-flips = はさんだ石はまとめて返るよ。いくつもの向きでもね。いちばん多く返せるのはどこ？
course_flip_nudge_most-flips = それぞれの点から、たて、横、ななめを見て、白の石を数えよう。
course_flip_task_corner = ぜったいに返されない手をさがそう。
course_flip_nudge_corner = 4つのすみを全部見て。打てるすみはあるかな？
course_flip_task_no-diagonal = 白に、すみへの足場をあげない手をさがそう。
course_flip_nudge_no-diagonal = 空いたすみを見つけて、そのななめとなりには打たないようにしよう。
course_flip_task_no-corner = 打つ前によく見て。白にすみを取られない手をさがそう。
course_flip_nudge_no-corner = 返したあとを思いうかべて。空いたすみから白の石まで、黒がならんでいない？
course_flip_task_safe-edge = きみのすみにつながる石がふえる手をさがそう。
course_flip_nudge_safe-edge = きみのすみから、2本の辺をそれぞれたどってみよう。
course_flip_task_quiet = いちばんしずかな手はどれ？ 返す石のまわりに、空きマスがいちばん少ない手だよ。
course_flip_nudge_quiet = いちばん内がわにある白の石をさがそう。それだけを返す手はどれ？
course_flip_task_few-replies = 白の打てる場所が、いちばん少なくなる手をさがそう。
course_flip_nudge_few-replies = 白が打つには、外がわの黒い石がいるよ。それがいちばんふえない手はどれ？
course_flip_task_spare = 1手かせごう。白に新しい手をあげない手はどれ？
course_flip_nudge_spare = 辺の近くで、返しても白にはさまれない石をさがそう。
course_flip_task_pass = 白をパスさせる手をさがそう。
course_flip_nudge_pass = 打ったあとを思いうかべて、空きを全部、白でためそう。返せる石はある？
course_flip_task_wedge = すみを取れるわりこみをさがそう。
course_flip_nudge_wedge = それぞれの辺で、両どなりが白の1マスの空きをさがそう。
course_flip_task_win-corner = 白がどう打っても、次にすみを取れる手をさがそう。
course_flip_nudge_win-corner = 空いたすみのとなりの白をさがそう。その後ろの同じ線に、黒がほしいね。
course_flip_task_odd-area = きみが手止まりを打てるかたまりに打とう。
course_flip_nudge_odd-area = となり合う空きは、ななめでもひとつのかたまり。1マスか3マスのところをさがそう。
course_flip_task_count = 勝てる手はひとつだけ。どれもさいごまで数えてみよう！
course_flip_nudge_count = きみが返す数を足して、白が返す数を引こう。いちばん多く返す手が勝つとはかぎらないよ。
course_flip_right_any = そう！ { $move }で白をはさんで、きみの石になったね。打つときは、かならず何かを返すの。
course_flip_right_most-flips = そう、{ $move }は一度に{ $count }石返すよ。これより多い手はないの！
course_flip_wrong_most-flips = { $move }で返るのは{ $count }石。もっと多く返せる手があるよ。
course_flip_right_corner = そう！ { $move }はどの向きからもはさめないから、ずっときみの石だよ。
course_flip_wrong_corner = { $move }はすみではないよ。今すぐ取れるすみがあるの。
course_flip_wrong_flipped-back = 白は{ $reply }に打って、きみの{ $move }の石をすぐに返せるよ。
course_flip_wrong_gives-corner = { $move }だと、白がすみの{ $corner }を取るよ。
course_flip_right_no-diagonal = かしこい！ { $move }は空いたすみのななめとなりではないから、足場にならないね。
course_flip_wrong_no-diagonal = { $move }は、空いたすみ{ $corner }のななめとなり。これで白は、そのすみを取れるよ。
course_flip_right_no-corner = よく見たね！ { $move }なら、白はどのすみにも打てないよ。
course_flip_right_safe-edge = そう！ { $move }で{ $count }石がすみとつながったよ。どれも、もう返されないの。
course_flip_wrong_safe-edge = { $move }の石は、きみのすみと辺でつながっていないよ。
course_flip_right_quiet =
    { $count ->
        [0] しずかだね！ { $move }で返す石は、どの空きマスにもふれていないよ。
       *[other] しずかだね！ { $move }で返す石がふれる空きは、{ $count }マスだけだよ。
    }
course_flip_wrong_quiet = { $move }で返す石は、{ $count }マスの空きにふれるよ。もっとしずかな手があるの。
course_flip_right_few-replies = そう！ { $move }のあと、白の打てる場所は{ $count }か所だけだよ。
course_flip_wrong_few-replies = { $move }のあと、白の打てる場所は{ $count }か所。もっとへらせるよ。
course_flip_right_spare = そう！ { $move }のあと、白は打つしかないのに、新しい手はひとつもないよ。
course_flip_wrong_spare = { $move }だと、白は今まで打てなかった{ $reply }に打てるよ。
course_flip_right_pass = そう！ { $move }のあと、白は何も返せないから、もう一度きみの番だよ。
course_flip_wrong_pass = { $move }だと、白はまだ{ $reply }に打てるよ。
course_flip_right_wedge = わりこみだね！ 白は{ $move }を返せないし、どう打たれても、きみは次にすみを取れるよ。
course_flip_wrong_wedge = { $move }は辺の白と白の間ではないから、わりこみではないよ。
course_flip_right_win-corner = そう！ { $move }のあと、白がどこに打っても、きみはすみを取れるよ。
course_flip_wrong_win-corner = { $move }だと、白に{ $reply }と打たれて、すみにとどかないよ。
course_flip_right_odd-area =
    { $count ->
        [1] そう！ { $move }は1マスだけの空きだから、白はそこで打ち返せないよ。
       *[other] そう！ { $move }は{ $count }マス空き。きみ、白と打っていって、さいごはきみだね。
    }
course_flip_wrong_odd-area = { $move }は{ $count }マス空きだから、そこの手止まりは白に打たれるよ。
course_flip_right_count = よく数えたね！ { $move }からおたがいベストをつくすと、{ $mine }対{ $theirs }できみの勝ち。
course_flip_wrong_count = { $move }からおたがいベストをつくすと、きみが{ $mine }石、白が{ $theirs }石になるよ。
