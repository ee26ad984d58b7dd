course_isolate_intro_title = はじめの一歩
course_isolate_intro_summary = 1歩進んで、氷をしずめる。進めなくなったら負け。
course_isolate_intro_show-1 = きみはアオボウ。毎回、となりの氷へ1歩進んでから、空いている氷をどれか1まいしずめるよ。
course_isolate_intro_show-2 = ペンギンのとなりの氷が「にげ道」。トサカのさいごのにげ道をしずめたら、きみの勝ち！
course_isolate_intro_play = やってみよう。トサカが動けなくなるまで、毎回トサカのとなりの氷をしずめてね！

course_isolate_room_title = 広いところへ
course_isolate_room_summary = にげ道がいちばん多い氷へ進もう。
course_isolate_room_show-1 = はしっこやあなのそばは、にげ道がへるよ。この氷だと、ほんの少ししかないね。
course_isolate_room_show-2 = この氷は、まわりが全部氷。にげ道が多いほど、つかまりにくいの。
course_isolate_room_play = いちばん広い氷をえらびながら、トサカのにげ道をしずめていこう。つづけて勝ってね！

course_isolate_exits_title = いちばんのにげ道
course_isolate_exits_summary = トサカがいちばん広く動けるにげ道をしずめよう。
course_isolate_exits_show-1 = にげ道にもいろいろあるよ。これは先がほとんどないから、なくてもトサカはこまらないの。
course_isolate_exits_show-2 = こっちは、たくさんの氷につながるね。しずめれば、トサカの行き先はせまい場所だけ。
course_isolate_exits_play = 自分は広いところにいて、毎回トサカのいちばんのにげ道をしずめよう。つづけて勝ってね！

course_isolate_block_title = 通せんぼ
course_isolate_block_summary = にげ道のひとつに立って、もうひとつをしずめよう。
course_isolate_block_show-1 = トサカは、きみのいる氷には進めないよ。ひとつに立って、もうひとつをしずめれば、1回でふたつ！
course_isolate_block_play = トサカを通せんぼして、にげ道を一度にふたつ取って、勝とう！

course_isolate_look_title = 進む前によく見よう
course_isolate_look_summary = 進む前にいつも、トサカの次の手を考えよう。
course_isolate_look_show-1 = トサカも、きみをとじこめにくるよ！ にげ道をひとつしかのこさないと、こうなるの。
course_isolate_look_show-2 = だから、まずにげ道を数えよう。ふたつはいるよ。トサカがにげ道に立てるほど近ければ、3つ。
course_isolate_look_play = 気をつけて、安全な行き先はひとつだけ。それを見つけて、勝とう！

course_isolate_dead-ends_title = すみと行き止まり
course_isolate_dead-ends_summary = 2歩先まで見て、広い場所へ向かおう。
course_isolate_dead-ends_show-1 = もう1歩先まで見よう。こっちは行き止まり。2歩進んでも、行ける氷はほんの少しだよ。
course_isolate_dead-ends_show-2 = こっちは先が開けているね。行ける場所がずっと多いよ。
course_isolate_dead-ends_play = 行き止まりをさけながら、トサカのにげ道をしずめていこう。つづけて勝ってね！

course_isolate_ice_title = 氷を取り合おう
course_isolate_ice_summary = 先に行ける氷はきみのもの。トサカより多く取ろう。
course_isolate_ice_show-1 = トサカより先に行ける氷は、きみのもの。はなれると、ほとんどトサカのものになっちゃう。
course_isolate_ice_show-2 = 反対にトサカのほうへ進めば、きみの後ろの氷は全部きみのものだよ。
course_isolate_ice_play = 氷をいちばん多く取ってから、トサカを追いつめて勝とう。

course_isolate_walls_title = かべをとじよう
course_isolate_walls_summary = あなのかべは、自分のほうが広いときだけとじよう。
course_isolate_walls_show-1 = あながつながると、かべになるよ。まず両方を数えて！ せまいほうでとじると、自分がこまるの。
course_isolate_walls_show-2 = こっちでとじれば、せまいのはトサカのほう。先に氷がなくなるのはトサカだよ。
course_isolate_walls_play = トサカをせまいほうにかこってから、にげ道をしずめていって勝とう。

course_isolate_bridges_title = 橋をしずめよう
course_isolate_bridges_summary = 細いところの1まいで、たくさんの氷を切りはなせるよ。
course_isolate_bridges_show-1 = トサカの島の橋は、はばが1まいだけ。しずめれば、トサカはその先の氷へ行けなくなるよ！
course_isolate_bridges_play = 橋をしずめて、きみの氷がなくなる前にトサカをつかまえよう。

course_isolate_two-turns_title = 2手のわな
course_isolate_two-turns_summary = 次につかまえられるにげ道だけを、トサカにのこそう。
course_isolate_two-turns_show-1 = トサカのにげ道を、頭の中でひとつずつためそう。安全なほうをしずめれば、のこりはわな！
course_isolate_two-turns_play = 2手でトサカをつかまえられるよ。2手とも考えてから、勝とう！

course_isolate_wait_title = 待つ手
course_isolate_wait_summary = 近くの氷が全部いるときは、遠くの氷をしずめよう。
course_isolate_wait_show-1 = 小さな島にいっしょにいると、しずめた氷が、あとで自分にいる氷だったりするよ。
course_isolate_wait_show-2 = しずめるのはどの氷でもいいから、遠くのをえらんで待とう。今度はトサカの行き場がなくなるよ。
course_isolate_wait_play = まず待つ手から。トサカの行き場がなくなったら、つかまえよう。

course_isolate_count_title = さいごまで数えよう
course_isolate_count_summary = 氷が少なくなったら、頭の中で全部動かしてみよう。
course_isolate_count_show-1 = さいごは、1手むだにすると負けるきょうそう。おたがい、あと何歩進めるか数えよう。
course_isolate_count_show-2 = 広さより形が大切。氷はトサカのほうが多いけど、これをしずめれば、きみのほうが長くもつよ！
course_isolate_count_play = 行ける氷はあと8まい。ゆっくり、どの進み方もさいごまで数えて、勝とう！

course_isolate_farewell = これでレッスンはおしまい。「ふつう」に勝てるか、ためしてみて！
course_isolate_answer = チェックの氷へ進んでから、矢じるしの氷をしずめてね。
course_isolate_task_any = きみの番！ となりの氷へ進んでから、しずめる氷をえらんでね。
course_isolate_nudge_any = まず、アオボウのとなりの氷をえらぼう。そのあと、空いている氷をどれかえらぶの。
course_isolate_task_exit = 1歩進んでから、トサカのにげ道をひとつしずめよう。
course_isolate_nudge_exit = トサカのとなりの氷は、ななめでも全部にげ道だよ。
course_isolate_task_trap = トサカのにげ道はあとひとつ。1歩進んでから、それをしずめよう！
course_isolate_nudge_trap = トサカのまわりを、ななめまでぐるっと見て。ペンギンは、あなとあなの間も通れるよ。
course_isolate_task_room = にげ道がいちばん多い氷へ進んでから、トサカのとなりの氷をしずめよう。
course_isolate_nudge_room = 行き先ごとに、まわりの氷を数えよう。今いる氷も数に入るよ。
course_isolate_task_best-exit = にげ道がいちばん多い氷へ進んでから、トサカのいちばんのにげ道をしずめよう。
course_isolate_nudge_best-exit = トサカがそれぞれのにげ道に立ったと思って、そのまわりの氷を数えよう。
course_isolate_task_block = 1回の番で、トサカのにげ道をふたつ取ろう。
course_isolate_nudge_block = 2羽の両方にとなり合う氷へ進もう。それから、べつのにげ道をしずめるの。
course_isolate_task_safe = トサカにつかまらない氷へ進んでから、トサカのとなりの氷をしずめよう。
course_isolate_nudge_safe = 進んだあとのにげ道を数えよう。トサカはひとつしずめて、もうひとつに立つかもしれないよ。
course_isolate_task_range = あと2歩で行ける氷がいちばん多いところへ進もう。それから、トサカのとなりをしずめてね。
course_isolate_nudge_range = それぞれの道を目でたどってみよう。先が開けているのはどれ？
course_isolate_task_ice = トサカから氷をいちばん多く取れるところへ進もう。それから、トサカのとなりをしずめてね。
course_isolate_nudge_ice = どちらも行ける氷を見つけて、その氷とトサカの間に入ろう。
course_isolate_task_wall = きみの氷がトサカより多くなるように、かべをとじよう。
course_isolate_nudge_wall = 両がわをつなぐ1まいをさがそう。しずめるときは、広いほうにいてね。
course_isolate_task_bridge = 1歩進んでから、トサカの氷がいちばん少なくなる1まいをしずめよう。
course_isolate_nudge_bridge = トサカの氷をたどって、はばが1まいのところをさがそう。橋はトサカのとなりとはかぎらないよ。
course_isolate_task_two-turns = トサカが何をしても、次の番でつかまえられる手をさがそう。
course_isolate_nudge_two-turns = トサカが進んだあとも、にげ道がふたつのこるのはどこ？ そこを取ってしまおう。
course_isolate_task_wait = この島の氷は、全部きみにいる氷だよ。待って勝てる手をさがそう。
course_isolate_nudge_wait = トサカにとじこめられないところへ進んで、どちらも行けない氷をしずめよう。
course_isolate_task_count = きょうそうをさいごまで数えて、勝てる手をさがそう。
course_isolate_nudge_count = 頭の中で、きみが進んでしずめる、トサカが進んでしずめる。先に動けなくなるのはどっち？
course_isolate_right_any = これで1回の番だよ。{ $move }へ進んで、{ $sunk }をしずめたね。しずんだ氷はもうもどらないの！
course_isolate_wrong_trapped = { $move }へ進んで{ $sunk }をしずめると、トサカに行き場をなくされちゃうよ。
course_isolate_right_exit = いいね！ { $sunk }がなくなって、トサカの行き先がひとつへったよ。
course_isolate_wrong_no-exit = { $move }へ進むのはいいけど、{ $sunk }はトサカのにげ道ではなかったよ。
course_isolate_right_trap = { $sunk }がなくなって、トサカはどこにも行けないよ。きみの勝ち！
course_isolate_wrong_trap = { $sunk }をしずめたけど、トサカはまだ{ $reply }へ進めるよ。
course_isolate_right_room = そう！ { $move }ならにげ道は{ $count }つ。これより多い行き先はないよ。
course_isolate_wrong_room = { $move }だと、にげ道は{ $count }つ。もっと広い行き先があるよ。
course_isolate_right_best-exit = そう！ { $sunk }へ行けば、トサカのにげ道は{ $count }つあったの。その道をふさいだね。
course_isolate_wrong_best-exit = { $sunk }へ行っても、トサカのにげ道は{ $count }つだったよ。もっといい行き先がのこっているの。
course_isolate_right_block =
    { $count ->
        [0] { $move }に立って{ $sunk }をしずめたから、トサカは動けないよ。きみの勝ち！
       *[other] 一度にふたつ！ { $move }に立って{ $sunk }をしずめたから、トサカのにげ道はあと{ $count }つ。
    }
course_isolate_wrong_block = { $move }へ進んで{ $sunk }をしずめても、トサカのにげ道はまだ{ $count }つあるよ。
course_isolate_right_safe = セーフ！ { $move }なら、トサカが1回では取りきれないだけのにげ道があるよ。
course_isolate_right_range = そう！ { $move }からは、2歩で{ $count }まいの氷へ行けるよ。行き止まりではないね。
course_isolate_wrong_range = { $move }から2歩で行ける氷は{ $count }まい。もっと開けた道があるよ。
course_isolate_right_ice = そう！ { $move }へ進むと、氷はきみが{ $count }まい、トサカが{ $theirs }まいに分かれるよ。
course_isolate_wrong_ice = { $move }へ進むと、氷はきみが{ $count }まい、トサカが{ $theirs }まい。もっといい手があるよ。
course_isolate_right_wall = { $sunk }でかべがとじたよ。氷は{ $count }まい対{ $theirs }まいで、きみのリード！
course_isolate_wrong_wall = かべはとじたけど、数えてみて。きみが{ $count }まい、トサカが{ $theirs }まいだよ。
course_isolate_wrong_open = { $move }へ進んで{ $sunk }をしずめても、トサカはまだきみの氷へ来られるよ。
course_isolate_right_bridge = そう！ 橋の{ $sunk }がなくなって、トサカの氷はあと{ $count }まいだけ。
course_isolate_wrong_bridge = { $sunk }がなくなっても、トサカはまだ{ $count }まいの氷へ行けるよ。もっと切りはなせるの。
course_isolate_right_two-turns = そう！ { $sunk }がなくなったから、トサカがどこへ進んでも、次につかまえられるよ。
course_isolate_wrong_two-turns = { $sunk }をしずめると、トサカは{ $reply }へ進めて、次の番ではつかまえられないよ。
course_isolate_right_wait = よく待てたね！ { $sunk }はいらない氷。これで、先に行き場がなくなるのはトサカだよ。
course_isolate_wrong_wait = { $sunk }は、きみの島の氷だったよ。それがないと、きみの行き場が先になくなるの。
course_isolate_right_count = よく数えたね！ { $move }へ進んで{ $sunk }をしずめれば、何をしてもトサカが先に動けなくなるよ。
course_isolate_wrong_count = { $move }へ進んで{ $sunk }をしずめると、トサカは、きみを先に動けなくできるよ。
