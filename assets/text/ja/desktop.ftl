desktop_no-dialog = このコンピューターには、ファイルをえらぶウィンドウがないよ。ファイルをゲームの上にドロップするか、zenity を入れてね。
desktop_disabled = 今は使えません
