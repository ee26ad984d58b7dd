grade_best = ベスト
grade_good = いい手
grade_inaccuracy = おしい手
grade_mistake = ミス
grade_blunder = 大きなミス

date_shape = 「{ $date }」は YYYY-MM-DD の形の日づけではありません
date_no-such-day = { $date } という日はカレンダーにありません
error_theme = { $game }に「{ $name }」というパズルのテーマはありません。あるのは { $known } です
error_difficulty = パズルのむずかしさは1から5までです。{ $difficulty }はえらべません
error_no-puzzle = そのようなパズルは見つかりませんでした。ほかのものをためしてください
review_no-move = このゲームの{ $ply }手目には、ふり返る手がありません

summary_points = 勝負の分かれ目が{ $count }か所あったよ。どうすればもっとよかったか、見てみる？
summary_careful = ミスらしいミスはなかったよ。ていねいなゲームだったね！
summary_hastened = { $loser }は苦しかったけど、もっとねばれたよ。とくに{ $number }手目だね。
summary_small-slips = { $loser }に大きなミスはないけど、小さなミスもつもるの。{ $number }手目を見てみて。
summary_outplayed = { $loser }は毎回わたしと同じ手だったよ。{ $winner }がどう勝ったか、1手ずつ見てみよう。

theme_lookahead = 先を読む

flip_theme_corner = すみを取る
flip_theme_wins-corner = すみをねらう
flip_theme_wedge = わりこみ
flip_theme_safe-edge = 辺をのばす
flip_theme_safe-discs = 確定石
flip_theme_few-replies = 相手の手をへらす
flip_theme_no-safe-reply = 安全な手をなくす

four_theme_double-threat = ダブルリーチ
four_theme_stacked-threats = 重なる勝ちマス
four_theme_seven = 7の形
four_theme_forcing-sequence = リーチをつづける
four_theme_forces-win = 止めきれないせめ
four_theme_odd-threat = きすうのだんの勝ちマス
four_theme_even-threat = ぐうすうのだんの勝ちマス
four_theme_zugzwang = がまんくらべ
four_theme_follow-up = 上に重ねる

isolate_theme_forces-trap = とじこめる
isolate_theme_last-exit = さいごのにげ道
isolate_theme_guards-bridge = 橋をふさぐ
isolate_theme_cuts-bridge = 橋をしずめる
isolate_theme_room-and-exit = 進むのも、しずめるのも
isolate_theme_short-walk = 道を短くする

caption_win = 勝ち
caption_draw = 引分け
caption_loss = 負け
caption_ahead =
    { $amount }
    リード
caption_behind =
    { $amount }
    おくれ
caption_level = 五分
flip_caption_win =
    { $margin }石
    勝ち
flip_caption_loss =
    { $margin }石
    負け
four_caption_win =
    { $moves }手で
    勝ち
four_caption_loss =
    { $moves }手で
    負け
flip_caption_key = { $side }がさいごに何石リードするかだよ。勝ち・引分け・負けはたしかで、ほかはわたしの予想。
four_caption_key = ベストをつくしたときの{ $side }の勝ち負けだよ。数えられたら、あと何手かも出すね。
isolate_caption_key = 手ごとの{ $side }の勝ち負けだよ。勝ちと負けはたしかで、数は氷の数で表した予想。

review_prefers = わたしなら{ $better }にしたよ。
review_only-move = { $side }の手は、{ $move }しかなかったよ。
review_ends_win = { $side }は{ $move }で勝ちを決めたよ。
review_ends_draw = { $side }の{ $move }で、ゲームは引き分けになったよ。
review_ends_loss = { $side }の{ $move }でゲームは終わり、{ $other }が勝ったよ。
review_keeps_win = { $move }のあとは、{ $other }が何をしても{ $side }が勝てる形だったよ。
    .v2 = { $side }は{ $move }で、勝ちへの道を進んでいたよ。
review_keeps_draw = { $move }のあと、{ $side }はかならず引き分けにできる形だったよ。
review_keeps_loss = { $side }は{ $move }でねばったけど、{ $other }には勝ち方があったよ。
    .v2 = { $side }は{ $move }。でも、もう{ $other }が勝てる形だったの。
review_keeps_unproven = { $side }は{ $move }。何手か先まで読んでも、よさそうだよ。
    .v2 = { $side }の{ $move }は、しっかりした手だね。
