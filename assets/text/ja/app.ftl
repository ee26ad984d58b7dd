app_title = ふくろうのあそび部屋
app_motto = 3つのゲームと、わけを教えてくれるふくろう。

menu_flip = はさんで、自分の色に返そう
menu_four = コマを落として、4つならべよう
menu_isolate = 相手のペンギンをとじこめよう
menu_continue = { $title }のつづき
menu_record = 勝ち { $wins } · 負け { $losses } · 引き分け { $draws }

page_help = ヘルプ
page_help-for = { $title }のせつめい
page_lessons = レッスン
page_log = ふくろうの話
page_past-games = これまでのゲーム
page_collection = { $count }ゲーム
page_players = だれがあそぶ？
page_records = きろく
page_settings = せってい

label_described = { $name }。{ $detail }

button_another = もう1問
button_back = もどる
button_back-to-game = ゲームへ
button_back-to-review = ふり返りへ
button_change-game = 強さと手番
button_close = とじる
button_continue = つづける
button_copy-link = リンクをコピー
button_copy-text = 文字でコピー
button_dismiss = このお知らせをとじる：{ $notice }
button_done = できた
button_easier = やさしく
button_first = さいしょ
button_harder = むずかしく
button_hint = ヒント
button_home = ホーム
button_last = さいご
button_last-game = 前のゲーム
button_last-move = 直前の手
button_log = 話を読む
button_new-game = はじめから
button_new-game-with = 新しいゲーム：{ $seats }
button_next = 次へ
button_next-lesson = 次へ進む
button_past-games = りれき
button_open-file = ファイルを開く
button_paste-game = はりつける
button_pause = メニュー
button_play = あそぶ
button_play-again = もう一回
button_play-on = つづける
button_previous = 前へ
button_put-back = 元にもどす
button_quit = 終わる
button_redo = 進める
button_resume = ゲームへ
button_reveal = 教えて
button_review = ふり返り
button_save-pgn = PGNでほぞん
button_send-move = 手を送る
button_show-me = 見せて
button_skip = とばす
button_step-through = 見直す
button_stop = やめる
button_try-again = やり直す
button_turning-point = 分かれ目
button_undo = 待った
button_values = 手の点数
button_why-not = ここは？

setup_first-lesson = はじめて？ 1分でおぼえよう
setup_opponent = 相手
setup_side = きみの番
setup_first = 先手（{ $side }）
setup_second = 後手（{ $side }）
setup_hints = ふくろうのヒント
setup_random-opening = ランダムな五分五分の形から始める
setup_more = ほかのせってい
setup_more-second = ほかのせってい：きみは後手
setup_learn = 強くなろう

level_easy = やさしい
level_medium = ふつう
level_normal = ふつう
level_classic = 定番
level_hard = 強い
level_perfect = かんぺき
level_adaptive = ぴったり

about_adaptive = はしご · { $name }：{ $habit }
about_flip_easy = 先を読まずに、石をたくさん返すよ。
about_flip_medium = 3手先まで読むよ。
about_flip_hard = ふくろうとまったく同じ手を打つよ。
about_four_easy = 4つならぶ手には気づくけど、それくらい。
about_four_classic = 5手先まで読むよ。
about_four_perfect = ぜったいにまちがえないよ。
about_isolate_easy = 作せんはなし。勝つと10点。
about_isolate_normal = きみの次の手まで考えるよ。勝つと20点。
about_isolate_hard = 何手も先まで読むよ。勝つと30点。

seats_two-players = ふたりで
seats_practice = { $seats } · 練習（きろくなし）
seats_rung = { $name }（{ $rungs }だん中{ $rung }だん目）
seats_best-visit = { $seats } · ベスト：1回のあそびで{ $wins }勝
seats_guest = ゲスト
seats_you = きみ
seats_computer = ロボット

standing_exits = にげ道 { $exits }
standing_wins = { $wins }勝

status_thinking = ロボットが考え中…
status_named-thinking = { $name }が考え中…
status_you_flip = きみの番：石を打とう
status_you_four = きみの番：コマを入れよう
status_you_isolate = きみの番：1歩進もう
status_you_isolate_half = きみの番：次は氷をしずめよう
status_named_flip = { $name }の番：石を打とう
status_named_four = { $name }の番：コマを入れよう
status_named_isolate = { $name }の番：1歩進もう
status_named_isolate_half = { $name }の番：次は氷をしずめよう
status_checking = ふくろうが考え中…
status_ending = 今のがさいごの手…
status_wrong = おしい
status_stalled = ふくろうに、もう一度考えさせてね
status_passed = よくできました！

result_win = きみの勝ち
result_loss = ロボットの勝ち
result_draw = 引き分け
result_side = { $side }の勝ち
result_named = { $name }の勝ち
result_score = { $result }（{ $a }対{ $b }）
result_practice = { $result }（練習）
result_helped = { $result }（手助けあり）

table_plays = { $side }は{ $move }
table_undone = 手をもどしたよ。
table_redone = 手をもう一度進めたよ。
table_stalled = 考えがとぎれちゃった：{ $cause }

pass_you = きみはパス。もう一度ロボットの番だよ。
pass_computer = ロボットはパス。もう一度きみの番だよ。
pass_side = { $side }はパス。もう一度{ $other }の番だよ。

owl_thinking = ええと、ちょっと待ってね…

why-not_invitation = どの手が気になる？ ばんの上でえらんでね。聞くだけで、ゲームは進まないよ。
why-not_pointing = 聞くだけ：手をえらんでね
why-not_half = 聞くだけ：次は氷をしずめてね
why-not_looking-back = その手の前のばん面

show-me_start = もしも：ここから始めるよ
show-me_move = もしも（{ $number }/{ $moves }）：{ $side }、{ $move }
show-me_move-and-pass = もしも（{ $number }/{ $moves }）：{ $side }、{ $move }。{ $other }はパス

plain_flip_refusal_taken = { $place }には、もう石があるよ。
plain_flip_refusal_flips-nothing = { $place }では何も返せないよ。点のあるマスに打とう。
plain_four_refusal_full = { $place }列目はいっぱいだよ。
plain_isolate_refusal_still = ペンギンは、かならず1歩進むよ。
plain_isolate_refusal_far = { $place }は遠くて、1歩では行けないよ。
plain_isolate_refusal_sunk = { $place }は、もうしずんでいるよ。
plain_isolate_refusal_occupied = { $place }には、ペンギンが立っているよ。

place_square = { $place }、{ $what }
place_column = { $place }列目、{ $what }
place_empty = 空き
place_playable = 空き、打てます
place_ice = 氷
place_exit = 氷、1歩で行けます
place_water = 海

greeting_flip = 自分の石ではさむと、相手の石がみんな返るよ。ヒントはいつでも聞いてね！
greeting_four = たて、横、ななめのどれかに4つならべよう。ヒントはいつでも聞いてね！
greeting_isolate = 1歩進んで、氷を1まいしずめよう。動けなくなったら負け。ヒントはいつでも聞いてね！
greeting_go-on = ゆっくりでいいよ。ヒントがほしいときは聞いてね。
greeting_practice = とちゅうから始めたゲームだから、練習だよ。きろくにはのこらないの。
greeting_two = ふたりともがんばって！ いい手が出たら、はく手するね。
greeting_head-start = { $name }にハンデがついているよ。ふたりともがんばって！
greeting_opening = はじめの何手かを進めておいたよ。まだ五分五分。さあ、どうぞ！
greeting_quiet = しずかに見ているね。楽しんで！

closing_win = おみごと！
    .v2 = ホーホー、やったね！
closing_points = { $points }点ゲットだよ！
    .v2 = ホーホー、やったね！ { $points }点をどうぞ。
closing_loss = 今回はざんねん。もう一回やる？
closing_draw = 引き分けだね！
closing_side = ふたりとも、いい勝負だったね！

marks_title = ふくろうのしるし
marks_move = おすすめの手
marks_sink = しずめる氷
marks_avoid = よくない手
marks_goal = きみのねらい目
marks_danger = 相手のねらい目
marks_reply = 相手がえらべる手
marks_mine = きみのじん地
marks_theirs = 相手のじん地

log_none = このゲームでは、まだ何も話していないよ。
log_start = はじめに
log_after = { $number }手目のあと

puzzle_daily = 今日のパズル
puzzle_with-streak = 今日のパズル：{ $days }日れんぞく
puzzle_extra = おまけのパズル { $number }
puzzle_loading = いい問題をさがしてくるね…
puzzle_task = きみは{ $side }。ここから勝てるけど、ほとんどの手ではだめなの。勝ち方が分かるかな？
puzzle_holds = 正かい！ さいごまでやってみよう。
    .v2 = その調子！ つづけてね。
puzzle_fails = それだと、勝ちがにげちゃうよ。
puzzle_go-on = まだ勝てるよ。次の手が分かるかな？
puzzle_lost = 今回は勝ちがにげちゃったね。もう一度やってみる？
puzzle_difficulty = むずかしさ { $level }/{ $levels }
puzzle_solved = とけたね！ きみのパズルレートは{ $rating }だよ。
puzzle_daily-solved = とけたね！ 明日は新しいパズルがとどくよ。
puzzle_theme = ポイント：{ $theme }

lesson_to-do = { $number }. { $title }
lesson_done = { $number }. { $title }（クリア）

settings_sound = 音
settings_volume = 音の大きさ
settings_music = 音楽
settings_text-size = 文字の大きさ
settings_contrast = 色をくっきり
settings_motion = 動きをへらす
settings_hint-at-once = ヒントですぐに手を教える
settings_read-aloud = ふくろうが声で読む
settings_voice-test = こんにちは！ これからは声に出して読むね。
settings_progress = ゲームときろく
settings_back-up = バックアップ
settings_restore = ふく元
settings_muted = 音を消したよ。Mでまた鳴るよ。
settings_unmuted = 音が鳴るようにしたよ。
settings_pace = ロボットの速さ
settings_full-screen = 全画面
settings_percent = { $value }％
settings_less = { $setting }を{ $value }から下げる
settings_more = { $setting }を{ $value }から上げる

pace_slow = ゆっくり
pace_normal = ふつう
pace_quick = 速い

records_streak = れん勝 { $streak } · さい高 { $best }
records_streak-and-help = 手助けあり { $help } · れん勝 { $streak } · さい高 { $best }
records_best-visit = ベスト：1回のあそびで{ $wins }勝。
records_leaderboard = ランキング
records_rank = { $rank }. { $name }
records_points = { $points }点
records_wins = { $wins }勝
records_how-points = アイソレートで勝つと、「やさしい」は10点、「ふつう」は20点、「強い」は30点もらえるよ。

keyboard_letters = あいうえおかきくけこさしすせそたちつてとなにぬねのはひふへほまみむめもやゆよらりるれろわをんぁぃぅぇぉっゃゅょ ゛゜ー アイウエオカキクケコサシスセソタチツテトナニヌネノハヒフヘホマミムメモヤユヨラリルレロワヲンァィゥェォッャュョ abcdefghijklmnopqrstuvwxyz
keyboard_space = スペース
keyboard_erase = 消す

games_none = あそんだゲームはここにのこるよ。1手ずつ見直したり、ふり返ったりできるの。
games_unfinished = とちゅう
games_heading = { $title }：{ $result }
games_past = { $date } · { $seats } · { $moves }手
games_numbered = ゲーム { $number }
games_players = { $first } 対 { $second }
games_nobody = 名前なし
games_moves = { $moves }手
games_search = さがす
games_searching = さがす：{ $words }_
games_found = { $words }：{ $found }ゲーム
games_none-found = そのことばが全部入った名前、大会、日づけはないよ。
games_left-out = のぞいた数：{ $count }
games_more-left-out = ほかに{ $count }こ。
games_leaf = { $leaf } / { $leaves }
games_back = 前のページ
games_on = 次のページ
games_far-back = ずっと前のページ
games_far-on = ずっと先のページ

share_copied-text = ゲームを文字でコピーしたよ。
share_copied-link = このゲームのリンクをコピーしたよ。
share_copied-move = リンクをコピーしたよ。友だちに送って、次の手を決めてもらってね。
share_computer = ロボット（{ $level }）
share_saved = { $path } にほぞんしたよ。
share_not-saved = ファイルをほぞんできなかったよ：{ $cause }
share_reading = 読んでいるところ…
share_closed = そのゲームはもう開いていません。もう一度開いてください。
share_nothing = はりつけるものがないよ。先にゲームの手じゅんかリンクをコピーしてね。
share_no-clipboard = クリップボードが使えないよ：{ $cause }
share_unreadable = 読めなかったよ：{ $cause }

launch_refused = そのリンクではゲームを開けないよ：{ $cause }
launch_continued = とちゅうだったゲームだよ。メニューの「はじめから」をえらぶと、「{ $seats }」で始められるよ。
launch_no-game = レベル、手じゅん、シード、手番には、ゲームの指定もいります
launch_seed = シード「{ $seed }」は、0から18446744073709551615までの整数ではありません
launch_side = 「{ $side }」という手番はありません。あるのは first、second です

date_today = 今日
date_yesterday = きのう
date_this-year = { $month }{ $day }日
date_other-year = { $year }年{ $month }{ $day }日
date_months = 1月
    .p2 = 2月
    .p3 = 3月
    .p4 = 4月
    .p5 = 5月
    .p6 = 6月
    .p7 = 7月
    .p8 = 8月
    .p9 = 9月
    .p10 = 10月
    .p11 = 11月
    .p12 = 12月

trouble_cannot-start = 「ふくろうのあそび部屋」を起動できません：{ $cause }
trouble_no-display = ウィンドウを開く画面がありません。デスクトップから起動するか、DISPLAY か WAYLAND_DISPLAY をたしかめてください。
trouble_no-adapter = 使えるグラフィックスアダプターがありません。Vulkan ドライバーを入れてください（Debian や Ubuntu では mesa-vulkan-drivers）。
trouble_lost-adapter = グラフィックスアダプターが使えなくなったので、「ふくろうのあそび部屋」をとじます。ゲームはほぞんしてあります。もう一度起動すると、つづきからあそべます。
trouble_no-voice = 使える声がないので、読み上げができないよ。Linux では speech-dispatcher と open-jtalk を入れてね。
trouble_no-keyboard-library = ライブラリ libxkbcommon-x11 がありません（Debian や Ubuntu では libxkbcommon-x11-0）。

prompt_keyboard_move = 矢じるし
    .p2 = 動かす
prompt_keyboard_choose = Enter
    .p2 = 決定
prompt_keyboard_hint = ?
prompt_keyboard_why-not = W
prompt_keyboard_show-me = S
prompt_keyboard_undo = U
prompt_keyboard_redo = R
prompt_keyboard_pause = P
    .p2 = メニュー
prompt_gamepad_move = 十字キー
    .p2 = 動かす
prompt_gamepad_choose = A
    .p2 = 決定
prompt_gamepad_hint = Y
prompt_gamepad_why-not = X
prompt_gamepad_show-me = RT
prompt_gamepad_undo = LB
prompt_gamepad_redo = RB
prompt_gamepad_pause = Start
    .p2 = メニュー
prompt_mouse_menu = ゲームをクリックして始めよう
prompt_mouse_table = マウスを合わせて見て、クリックで決定
prompt_mouse_aside = 今はクリックしてもゲームは進まないよ
prompt_touch_aside = 今はタップしてもゲームは進まないよ
prompt_mouse_over = ボタンをクリックして次へ
prompt_touch_over = ボタンをタップして次へ
prompt_touch_menu = ゲームをタップして始めよう
prompt_touch_table = ばんをタップしてあそぼう

controls_help = そうさ
    .p2 = マウス・タッチ：えらびたい場所をクリックかタップ。
    .p3 = キーボード：矢じるしキーでカーソルが動くよ。マスの名前や列の番号を入力してもいいよ。Enter か Space で決定。? か F1 でヒント、W で「ここは？」、S で「見せて」。U で待った、R で進める。N で新しいゲーム、P でメニュー、M で音を消す、Esc でもどる、F11 で全画面。
    .p4 = ゲームパッド：十字キーかスティックで動かして、A で決定、B でもどる。Y でヒント、X で「ここは？」、右トリガーで「見せて」。LB で待った、RB で進める。Start でメニューが開くよ。
