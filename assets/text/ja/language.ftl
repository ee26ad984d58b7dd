language_name = 日本語
language_title = ことば
language_automatic = このきかいと同じ
language_loading = ことばを読みこんでいるよ…
language_no-load = ことばを読みこめなかったよ。ネットにつながっているかたしかめて、もう一度えらんでね。
language_unknown = ことばをかえられないよ：{ $cause }
language_no-letter = ごめんね、その文字は表せないの。ほかの書き方をためしてね。

error_language = 「{ $name }」ということばはありません。えらべるのは { $known } です
text_forgotten = ここで何か言ったんだけど、わすれちゃった。
text_then = { $first }{ $second }
text_list = { $first }、{ $second }
