course_four_intro_title = はじめの一歩
course_four_intro_summary = たて、横、ななめに4つならべたら勝ち。
course_four_intro_show-1 = きみは赤。列をえらぶと、コマは落ちるところまで落ちるよ。
course_four_intro_show-2 = きみのコマがまっすぐ4つならんだら、勝ち！
course_four_intro_play = 黄色が3つ重なっているよ。上に入れて止めてから、自分の4つをさがそう！

course_four_block_title = 止めよう！
course_four_block_summary = 毎回、黄色のリーチをさがして止めよう。
course_four_block_show-1 = 黄色も4つならべたいの。自分の作せんにむちゅうだと、こうなるよ。
course_four_block_show-2 = あと1手で4つならぶのが「リーチ」。毎回、黄色のリーチをさがして、先にうめよう。
course_four_block_play = 止めるときはしっかり止めて、自分の4つも見のがさないで。きっと勝てるよ！

course_four_centre_title = まん中
course_four_centre_summary = まん中に近いコマほど、多くのラインに使えるよ。
course_four_centre_show-1 = はしのコマは、4つならぶラインのうち3本にしか使えないよ。
course_four_centre_show-2 = まん中なら7本。上のほうなら、もっと多いの。だから、まん中の近くに入れよう！
course_four_centre_play = いちばん多くのラインが通るマスを取って、そのまま勝とう。

course_four_above_title = 上を見よう
course_four_above_summary = 黄色の勝ちマスへの、ふみ台を作らない。
course_four_above_show-1 = 入れば4つならぶ空きが「勝ちマス」。黄色のはまだ高いけど、すぐ下に入れるとふみ台になるよ！
course_four_above_show-2 = だから入れる前に、ひとつ上のマスを見よう。ここなら、黄色の役には立たないね。
course_four_above_play = ふみ台を作らずにいれば、黄色のほうが作るしかなくなるよ。つづけて勝とう！

course_four_two-ways_title = ダブルリーチ
course_four_two-ways_summary = 勝ちマスを一度にふたつ作れば、止められるのはひとつだけ。
course_four_two-ways_show-1 = リーチがひとつだけなら、かんたん。黄色に止められておしまい。
course_four_two-ways_show-2 = でも、この3つは両はしが空いているね。黄色がかた方を止めても、もう一方で勝てるよ！
course_four_two-ways_play = 1つのコマでダブルリーチをかけて、勝ちを決めよう。

course_four_traps_title = わなを見ぬこう
course_four_traps_summary = 入れる前にいつも、黄色の次の手を考えよう。
course_four_traps_show-1 = 黄色はまだ2つだけど、両はしが空いているよ。よそ見していると、ダブルリーチになっちゃう！
course_four_traps_show-2 = だから黄色の次の手を頭の中でひとつずつためして、わなができる前につぶそう。
course_four_traps_play = 黄色がわなをしかけようとしているよ。つぶせば、きみが勝てるの！

course_four_idle_title = 役に立つ3つならび
course_four_idle_summary = 高くて止められない勝ちマスを作って、その下には入れない。
course_four_idle_show-1 = 3つならぶと気持ちいいね。でも、すぐ止められたらそれきりで、何のとくもないの。
course_four_idle_show-2 = この勝ちマスは、高くて止められないよ。ずっとのこるから、黄色はその下に入れられないの。
course_four_idle_show-3 = きみも、自分の勝ちマスの下には入れないで。黄色にうめられちゃうよ。
course_four_idle_play = のこる勝ちマスを作って、その下には入れないようにしよう。つづけて勝ってね！

course_four_stack_title = 勝ちマスを重ねよう
course_four_stack_summary = 上下に重なった勝ちマスは、両方は止められないよ。
course_four_stack_show-1 = このコマで、勝ちマスが上下にふたつできるよ。黄色が止めたコマが、上へのふみ台になるの！
course_four_stack_show-2 = 横に3つ、ななめに3つで、数字の7みたい。この形は、角のとなりに勝ちマスがふたつ重なるよ。
course_four_stack_play = 勝ちマスをふたつ重ねてから、その列をうめていって勝とう。

course_four_forcing_title = リーチをつづけよう
course_four_forcing_summary = 黄色は止めるしかないから、ずっと先まで読めるよ。
course_four_forcing_show-1 = リーチをかければ、黄色の次の手は分かるね。止める手だよ。ここではそれでダブルリーチができるの！
course_four_forcing_play = 4つならぶまで、毎回リーチをかけて黄色に止めさせよう。

course_four_zugzwang_title = がまんくらべ
course_four_zugzwang_summary = パスはできないよ。さいごの安全な手を取ろう。
course_four_zugzwang_show-1 = パスはできないよ。さいごの安全な手を取れば、黄色はきみの勝ちマスの下に入れるしかないの！
course_four_zugzwang_play = きみには勝ちマスがあるよ。黄色の安全な手がなくなるまで、ほかの列で待とう。

course_four_rows_title = きすうとぐうすうのだん
course_four_rows_summary = 勝ちマスは、先手なら3、5だん目に。後手なら2、4、6だん目に。
course_four_rows_show-1 = だんは下から数えるよ。2、4、6のぐうすうのだんは、うまっていくと黄色に回りやすいの。
course_four_rows_show-2 = 先手のきみは、きすうの3か5だん目に勝ちマスを。あとは黄色の上に重ねれば、回ってくるよ！
course_four_rows_play = きすうのだんに勝ちマスを作ろう。あとは勝つまで、黄色のコマの上に重ねてね。

course_four_count_title = さいごまで数えよう
course_four_count_summary = 空きが少なくなったら、頭の中で全部入れてみよう。
course_four_count_show-1 = さいごは、かんにたよらないで。自分、黄色、自分、黄色と頭の中でうめるの。こっちだと引き分け。
course_four_count_show-2 = もう一方も数えよう。今度は、ほしいマスがきみに回ってくるよ！
course_four_count_play = 空きはあと10マス。ゆっくり、どの入れ方もさいごまで数えて、勝とう！

course_four_farewell = これでレッスンはおしまい。「定番」に勝てるか、ためしてみて！
course_four_answer = チェックのついた列に入れてみて。
course_four_task_four = 4つならべよう！ たて、横、ななめのどれでもいいよ。
course_four_nudge_four = 赤が3つあるラインをさがそう。空きは、はしにあることも、間にあることもあるよ。
course_four_task_block = 黄色が4つならびそう。止めて！
course_four_nudge_block = 黄色が3つあるラインをさがそう。ななめや、間の空きもわすれずに。
course_four_task_most-lines = まだ使えるラインが、いちばん多く通るマスをさがそう。
course_four_nudge_most-lines = まん中の近くで、まわりに黄色が少ないマスを見てみよう。
course_four_task_above = 黄色には、まだとどかない勝ちマスがあるよ。ふみ台を作らない手をさがそう。
course_four_nudge_above = きみのコマの上に、黄色が乗ったところを思いうかべて。4つならばない？
course_four_task_two-ways = ダブルリーチになる手をさがそう。
course_four_nudge_two-ways = 両はしが空いた3つならびか、きみの2つならびが交わるマスをさがそう。
course_four_task_stop-trap = 黄色はあと1手でダブルリーチ。わなをつぶそう！
course_four_nudge_stop-trap = 黄色の番だと思ってみて。どこに入れたら勝ちマスがふたつできる？ それをじゃましよう。
course_four_task_lasting = 3つならべて、高くて黄色に止められない勝ちマスを作ろう。
course_four_nudge_lasting = 下が空いたマスで終わるラインをさがそう。ななめに多いよ。
course_four_task_keep-gap = 高いところに、きみの勝ちマスがあるよ。それをだめにしない手をさがそう。
course_four_nudge_keep-gap = 入れば4つならぶマスを見つけて、そのすぐ下には入れないようにしよう。
course_four_task_stack = 勝ちマスが上下にふたつ重なる手をさがそう。
course_four_nudge_stack = 同じ列で終わる、きみの2本のラインをさがそう。
course_four_task_chain = 勝つまで黄色に止めさせつづけられる、さいしょのリーチをかけよう。
course_four_nudge_chain = 頭の中でリーチをかけて、黄色に止めさせてみて。そのあと何ができる？
course_four_task_no-safe-move = 黄色の安全な手がなくなる手をさがそう。
course_four_nudge_no-safe-move = きみの勝ちマスはどこ？ その下のほかに黄色が入れられる場所を、先に取ろう。
course_four_task_odd-gap = きすうのだんに勝ちマスを作ろう。下から3だん目か5だん目だよ。
course_four_nudge_odd-gap = 3だん目と5だん目で、赤2つと同じラインにある空きマスをさがそう。
course_four_task_count = 勝てる手はひとつだけ。どれもさいごまで数えてみよう！
course_four_nudge_count = 4つならびそうなマスを見つけて、頭の中でこうたいに入れよう。そこはだれに回る？
course_four_right_four = そう！ { $move }列目で4つならんで、きみの勝ち。
course_four_wrong_four = { $move }列目では4つならばないよ。ほかの列でならぶの。
course_four_right_block = 止めたね！ 黄色がほしかったのは、{ $move }列目のそのマスだよ。
course_four_wrong_block = { $move }列目だと、黄色が{ $reply }列目で4つならべるよ。
course_four_right_above = セーフ！ { $move }列目のきみのコマに黄色が乗っても、4つはならばないよ。
course_four_wrong_above = { $move }列目はふみ台になるよ。黄色がその上に乗って、4つならべるの。
course_four_right_most-lines = そう！ { $move }列目のそのコマは、{ $count }本のラインに使えるよ。
course_four_wrong_most-lines =
    { $count ->
        [0] { $move }列目のそのコマは、もうどのラインにも使えないよ。
       *[other] { $move }列目のそのコマが使えるラインは{ $count }本。もっと多いマスがあるよ。
    }
course_four_right_two-ways = そう！ { $move }列目でダブルリーチ。黄色はかた方しか止められないよ。
course_four_wrong_blocked = { $move }列目で3つならぶけど、黄色に{ $reply }列目で止められるだけだよ。
course_four_wrong_no-threat = { $move }列目ではリーチにならないから、黄色は何も止めなくていいの。
course_four_right_stop-trap = よく気づいたね！ { $move }列目なら、黄色はダブルリーチをかけられないよ。
course_four_wrong_stop-trap = { $move }列目だと、黄色が{ $reply }列目に入れて、勝ちマスを両方は止められないよ。
course_four_right_lasting = そう！ { $column }列目の勝ちマスは高くて止められないから、黄色はその下に入れられないよ。
course_four_wrong_no-gap = { $move }列目では新しく3つならばないから、勝ちマスはふえないよ。
course_four_right_keep-gap = いいね！ { $move }列目なら、黄色はきみの勝ちマスにとどかないよ。
course_four_wrong_keep-gap = { $move }列目のそのコマは、きみの勝ちマスのすぐ下。黄色にうめられちゃうよ。
course_four_right_stack = 重なったね！ { $column }列目に勝ちマスがふたつ。下を止められても、上にとどくよ。
course_four_wrong_stack = { $move }列目で3つならぶけど、勝ちマスは上下に重なっていないよ。
course_four_right_chain = そう！ { $move }列目から黄色は毎回止めるしかなくて、あと{ $count }手できみの勝ち。
course_four_wrong_chain = { $move }列目でリーチだけど、{ $reply }列目で止められると、リーチをつづけてすぐには勝てないよ。
course_four_right_no-safe-move = そう！ { $move }列目のあとは、黄色がどこに入れても、きみが4つならべられるよ。
course_four_wrong_no-safe-move = { $move }列目だと、黄色は{ $reply }列目に安全に入れられるよ。
course_four_right_odd-gap = そう！ { $column }列目の勝ちマスは{ $row }だん目。きすうのだんは、先手がとくだよ。
course_four_wrong_odd-gap = { $column }列目のその勝ちマスは{ $row }だん目。ぐうすうのだんは、後手の黄色がとくなの。
course_four_right_count = よく数えたね！ { $move }列目なら、黄色が何をしても、きみが4つならべられるよ。
course_four_wrong_count = { $move }列目だと、きみが何をしても、黄色が4つならべるよ。
course_four_wrong_count-draw = { $move }列目だと、黄色にラインを全部止められて、引き分けになるよ。
