page_ladder = はしご
page_puzzles = パズル
page_mistakes = ミスノート
page_wardrobe = きせかえ
button_mistakes = ミス直し
button_players = あそぶ人
today_puzzles = パズル
today_solved = { $solved }/{ $all } クリア
today_due = あと{ $count }問

animal_cat = ネコ
animal_dog = イヌ
animal_panda = パンダ
animal_lion = ライオン
animal_koala = コアラ
animal_mouse = ネズミ
animal_pig = ブタ
animal_elephant = ゾウ

players_about = ゲーム、レッスン、パズル、メダルは、ひとりずつべつべつにのこるよ。
players_new = 新しい人
players_edit = 名前と動物
players_animal = 動物をえらんでね
players_rename = 名前をかえる
players_typing = 名前：{ $name }_
players_no-name = 先に名前を入れてね。
players_delete = 消す
players_gone = そのあそぶ人は、ほかのウィンドウでけされたよ。
players_keep = のこす
players_ask-to-delete = { $name }を消す？
players_deleting = ゲーム、レッスン、メダルもいっしょに消えるよ。{ $days }日間は、あそぶ人のリストから元にもどせるよ。
players_bring-back = { $name }を元にもどす

climb_rung = { $rung }. { $name }
climb_own = { $rung }だん目：{ $name }。きみは今ここ。
climb_beaten = { $rung }だん目：{ $name }。メダルを持っているよ。
climb_unbeaten = { $rung }だん目：{ $name }。
climb_habit = { $name }：{ $habit }
climb_casual = { $name }は、なんとなくその手にしたみたい。
    .v2 = { $name }はあまり考えなかったみたい。チャンスはあるかな？
    .v3 = { $name }は作せんなしの手だったよ。きみの作せんは？
climb_play = { $name }と勝負
climb_about = 今いるだんで勝つと上へ、負けると下へ。どの相手でも、勝てばその子のメダルがもらえるよ。

map_title = レッスン：{ $done }/{ $all }
map_next = 次：{ $title }
map_finished = レッスンを全部クリアしたよ！

puzzle_rating = パズルレート：{ $rating }
puzzle_count =
    { $count ->
        [0] とくほど上がるよ。
       *[other] 1回でとけたパズル：{ $count }問
    }
puzzle_for-me = ぴったりのパズル
puzzle_by-idea = テーマをえらんで練習

mistakes_none = 1手で勝負が分かれたら、あとでやり直せるように、ふくろうがここに取っておくよ。
mistakes_due = きみのゲームから、やり直せる手が{ $count }問あるよ。
mistakes_later = 今日はお休み。次の問題は{ $days }日後だよ。
mistakes_try = やり直す
mistakes_ideas = 練習したいテーマ
mistakes_missed = 見のがし{ $count }回。レッスン{ $number }で習えるよ。
mistakes_climb = はしごのきろく
mistakes_no-climb = スタートは{ $name }。「ぴったり」であそぶと、ここにきろくが出るよ。
mistakes_climbed = さい近の{ $games }ゲームで、{ $from }だん目から{ $to }だん目になったよ。

records_medals = メダル：{ $medals }/{ $all }
records_no-medals = 相手に勝つと、その子のメダルがもらえるよ。
records_results = せいせき
card_medal = 新しいメダル！
card_unlocked = 新しいメダル！「きろく」にお楽しみがふえたよ。
card_next = 次：{ $name }
wardrobe_about =
    { $medals ->
        [0] 相手に勝つとメダルがもらえるよ。集めると、ぼうしやばんがふえるの。
       *[other] メダルは{ $medals }まい。集めると、ぼうしやばんがふえるよ。
    }
wardrobe_price = メダル{ $medals }まい
wardrobe_hats = ふくろうのぼうし

hat_none = ぼうしなし
hat_party = パーティー
hat_pirate = 海ぞく
hat_top = シルクハット
hat_wizard = まほう使い
hat_crown = 王かん

board_flip_0 = 緑のフェルト
board_flip_1 = 青いビロード
board_flip_2 = カエデ
board_four_0 = 青
board_four_1 = 木
board_four_2 = 星空
board_isolate_0 = 昼
board_isolate_1 = サンゴの海
board_isolate_2 = オーロラ

match_terms = { $name }と{ $games }番勝負
match_terms-with-start = { $name }と{ $games }番勝負（ハンデあり）
match_length = ゲームの数
match_best-of = { $games }番勝負
match_head-start = ハンデをもらう人
match_nobody = なし
match_start_1 = 小
match_start_2 = 中
match_start_3 = 大
match_start_flip = その人は、すみを1つから3つ持って始めるよ。
match_start_four = その人は、いちばんいい場所にコマをおいて始めるよ。
match_start_isolate = その人は、氷を多く持って始めるよ。
match_score = { $first } { $a }–{ $b } { $second }
match_standing = { $games }番勝負：{ $score }
match_won = { $a }対{ $b }で、この勝負は{ $name }の勝ち！
match_next-game = 次のゲーム
match_other-pad = もうひとつのゲームパッドの番だよ。
