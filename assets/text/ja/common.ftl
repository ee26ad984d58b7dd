### 用語集。漢字は小学3年まで。例外はリバーシ用語の「辺」「確定石」「偶数理論」と人名で、ヘルプとレッスンで読みを示す。
### 共通：きみ (player)、わたし (owl)、相手 (they, the computer)、手 (move, turn)、ばん (board)、ふり返り (review)
### リバーシ：石、打つ、返す、すみ (corner)、辺 (edge)、X打ち、確定石 (safe disc)、中わり (quiet move)、手止まり、ウイング
### 四目ならべ：コマ、入れる、列 (column)、だん (row)、ライン、勝ちマス (winning gap)、リーチ (playable gap)、わな (trap)
### アイソレート：氷 (tile)、進む、しずめる、にげ道 (exit)、広い場所 (open ice)、とじこめる (trap)

flip_title = リバーシ
four_title = 四目ならべ
isolate_title = アイソレート
flip_first = 黒
flip_second = 白
four_first = 赤
four_second = 黄色
isolate_first = アオボウ
isolate_second = トサカ

refusal_game-over = { $move }は、ゲームが終わったあとの手です
refusal_other-game = { $move }は、べつのゲームの手です

error_move = { $number }手目（{ $move }）
error_that-move = その手
error_game-over = ゲームは終わっているので、次の手はありません
error_not-over = ゲームがまだ終わっていないので、勝負の決め手もまだありません
error_no-last-move = まだ1手も進んでいないので、聞ける手がありません
error_game = 「{ $name }」というゲームはありません。あるのは { $known } です
error_level = { $game }に「{ $name }」というレベルはありません。あるのは { $known } です
error_stopped = 先読みが止められました

owl_only-move_hint = えらべる手はひとつだけ。{ $move }だよ。
owl_only-move_comment = 相手の手は、{ $move }しかなかったの。
    .v2 = 相手がえらべたのは、{ $move }だけだよ。
owl_only-move_nudge = えらべる手はひとつだけ。見つけられるかな？

owl_solved-win_hint = 全部読んだよ。{ $move }なら、相手が何をしても、きみが勝てるよ。
owl_solved-win_comment = { $move }で、相手はミスしなければかならず勝てる形になったよ。
    .v2 = 相手は{ $move }。このまま正しくつづけられると、相手の勝ちだよ。
owl_solved-win_nudge = ここから勝てるよ。1手ずつ頭の中でためして、相手の次の手を考えよう。

owl_solved-draw_hint = 全部読んだよ。{ $move }なら、おたがいベストをつくすと引き分けだよ。
owl_solved-draw_comment = 相手は{ $move }。おたがいベストをつくすと引き分けだよ。
owl_solved-draw_nudge = まだ引き分けにできるよ。1手ずつ頭の中でためして、相手の次の手を考えよう。

owl_solved-loss_hint = 相手がミスしなければ負けだけど、{ $move }がいちばんねばれるよ。
owl_solved-loss_comment = 相手は{ $move }。でも、きみにはかならず勝てる道があるよ。さがしてみて。
    .v2 = 相手は{ $move }でねばるけど、正しくつづければきみの勝ちだよ。
owl_solved-loss_nudge = 苦しいところだね。{ $other }がいちばんこまる手をさがそう。

owl_lookahead_hint = 先を読んでみたよ。ためした中では{ $move }がいちばんよさそう。
owl_lookahead_comment = 相手は先を読んで、{ $move }をえらんだよ。
    .v2 = 相手はこの先を考えて、{ $move }に決めたよ。
owl_lookahead_nudge = 決める前に、その手のあと{ $other }がどうするか考えてみよう。

owl_casual_comment = 相手はあまり考えずに、{ $move }をえらんだよ。
    .v2 = 相手はなんとなく、{ $move }にしたみたい。
owl_all-equal_hint = ここはどの手も同じくらい。{ $move }でいいよ。
owl_all-equal_lost = 苦しい場面で、どの手も大きなちがいはないの。{ $move }にしてみよう。
owl_all-equal_nudge = 今はどの手も同じくらい。すきな手をえらんでね。

owl_as-good_wins-now = そう、{ $move }で勝ちだよ！
owl_as-good_same = うん、わたしも{ $move }をえらぶよ！
owl_as-good_level = { $move }でだいじょうぶ。わたしの手と同じくらいいいよ。
    .v2 = うん、{ $move }もいい手だね。
owl_as-good_win = うん、{ $move }もいいね。正しくつづければ勝てるよ。
owl_as-good_slower = { $move }でも勝てるけど、{ $better }のほうが楽だよ。
owl_as-good_lost = どの手でも{ $other }に勝ち方があるの。{ $move }も、ほかに負けないねばり方だよ。
owl_as-good_lost-sooner = どの手でも{ $other }に勝ち方があるけど、{ $better }のほうがねばれるよ。

owl_harm_solved-loss_warning = { $move }だと、見つけにくいけれど、{ $other }にかならず勝てる道ができるよ。
owl_harm_solved-loss_review = { $side }の{ $move }で、{ $other }にかくれた勝ち方ができたよ。{ $better }のほうがよかったね。
owl_harm_solved-loss_fault = { $side }の{ $move }で、{ $other }にかくれた勝ち方ができたよ。

owl_harm_solved-draw_warning = { $move }だと、{ $other }は引き分けに持ちこめるよ。もっといい手があるの。
owl_harm_solved-draw_review = { $side }の{ $move }で、{ $other }に引き分けの道ができたよ。{ $better }のほうがよかったね。
owl_harm_solved-draw_fault = { $side }の{ $move }で、{ $other }に引き分けの道ができたよ。

owl_harm_kept-win_warning = { $move }でも勝てるけど、{ $better }のほうがずっと強いよ。
owl_harm_kept-win_review = { $side }は{ $move }でも勝てたけど、{ $better }のほうが強かったね。
owl_harm_kept-win_fault = { $side }は{ $move }でも勝てたけど、もっと強い手があったよ。

owl_harm_kept-loss_warning = { $move }だと{ $other }が楽になるよ。{ $better }のほうがねばれるね。
owl_harm_kept-loss_review = { $side }の{ $move }で{ $other }が楽になったよ。{ $better }のほうがねばれたね。
owl_harm_kept-loss_fault = { $side }の{ $move }で、{ $other }が勝ちやすくなったよ。

owl_harm_lookahead_warning = 先を読むと、{ $move }は{ $better }よりそんになりそうだよ。
owl_harm_lookahead_review = 先を読むと、{ $side }の{ $move }は{ $better }よりそんだったね。
owl_harm_lookahead_fault = 先を読むと、{ $side }には{ $move }よりいい手があったよ。

owl_decided_won = 決め手はひとつにしぼれないな。どこでリードしたか、ふり返りで見てみよう。
owl_decided_lost = 決め手はひとつにしぼれないな。{ $winner }がどこでリードしたか、ふり返ってみよう。
owl_decided_named = 決め手はひとつにしぼれないな。{ $winner }がどこでリードしたか、ふり返ってみよう。
owl_decided_draw = どちらもゆずらなかったね。チャンスがあったかどうか、ふり返ってみよう。
