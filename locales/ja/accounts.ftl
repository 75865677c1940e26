## Getting in

account = アカウント
sign-up = アカウントを作る
sign-in = ログイン
sign-out = ログアウト
sign-up-help = 対局にアカウントは不要です。作っておくと、対局と学習の記録をどの端末でも使え、レート戦も打てます。メールアドレスは要りません。
sign-up-whose = この端末には、すでに対局、棋譜帳、大会、学習の記録などがあります。あなたのものですか？
sign-up-bring = はい。自分のアカウントに引き継ぎます。
sign-up-joined = 記録を共有しているほかの端末{ $count }台もログインした状態になります。
sign-up-leave = いいえ、または一部だけです。この端末に残し、ログアウトしたら元に戻します。
signed-out = この端末はログアウトされています。対局がアカウントにある場合は、ログインするとまた見られます。
sign-up-closed = このサーバーは新しいアカウントを受け付けていません。
sign-in-bring = この端末の対局と学習の記録を、自分のアカウントに加える。共用のパソコンではオフのままにしてください。
username = ユーザー名
password = パスワード
password-current = 現在のパスワード
password-new = 新しいパスワード
username-rule = ユーザー名は、半角の英数字、_、-で{ $least }〜{ $most }文字です。最初は英数字にしてください。
password-rule = パスワードは{ $least }〜{ $most }文字です。
plain-http = この接続は暗号化されていないため、同じネットワークの人にパスワードを読まれるおそれがあります。ほかでは使っていないものにしてください。
recover = パスワードを忘れたとき
recover-help = アカウントを作ったときに表示された復旧コードを入力してください。それもなくしたときは、このサーバーの管理者が再発行できます。
recovery-code = 復旧コード
recovery-help = ログインしました。このコードを書き留めるか、パスワードと一緒に保存してください。パスワードを忘れたときに使います。表示されるのは今回だけです。
secret-kept = 控えました

## Looking after it

your-profile = あなたのプロフィール
download-data = すべてのデータをダウンロード
sign-ins = ログイン中の端末
device-this = この端末
device-unknown = その他のブラウザーやプログラム
device-end = 終了
device-ended = そのログインを終了しました。
password-change = パスワードを変更
password-changed = パスワードを変更し、ほかのログインをすべて終了しました。
devices-help-account = コードを使うと、パスワードを入力せずにほかの端末でログインでき、その端末の対局もアカウントに加わります。
account-delete = アカウントを削除
forget-account = アカウントとレーティングも削除され、ユーザー名はほかの人が使えるようになります。
account-closed = このアカウントは、サーバーの管理者によって停止されています。

## Bots

bot-make = このアカウントをボットにする
bot-new-token = ボットのトークンを作り直す
bot-help = ボットは、プログラムがトークンを使って打つアカウントです。挑戦は受けられますが、相手探し、大会、ランキングには入れません。対局のないアカウントだけがボットになれ、元には戻せません。
bot-get-token = トークンを発行
bot-token = ボットのトークン
bot-token-help = 表示されるのは今回だけです。<code>OUTFLANK_TOKEN</code>に設定して、<code>outflank bot { $url } --gtp COMMAND</code>を実行してください。

## Refusals

problem-password = ユーザー名かパスワードが違います。
problem-recovery = ユーザー名か復旧コードが違います。
problem-password-username = ユーザー名と同じパスワードは使えません。
problem-username-taken = そのユーザー名はすでに使われています。
problem-no-account = そのユーザー名のアカウントはありません。
problem-account-needed = その操作には、アカウントへのログインが必要です。
problem-signed-in = この端末はアカウントにログインしています。先にログアウトしてください。
problem-token = そのトークンは間違っているか、無効になっています。
problem-not-for-bots = ボットはその操作をできません。
problem-has-played = このアカウントには対局があるため、ボットにできません。対局のないブラウザーで新しいアカウントを作ってください。
