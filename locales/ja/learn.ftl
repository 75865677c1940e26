### 学ぶ：今日の課題、問題、復習。レッスンの本文は lessons.ftl にあります。

today = 今日の課題
lessons = レッスン
puzzles = 問題
task-done = 完了
task-lesson = レッスン：{ $lesson }
task-level = { $level }に勝つ
exercise-turn = { $side }の番
see-lesson = レッスン「<a href="{ $link }">{ $lesson }</a>」で学べます。

idea =
    .wipe_out = 全滅
    .loses_corner = 隅を守る
    .forced_corner = 隅を取り切る
    .misses_corner = 隅を取る
    .x_square = X打ち
    .c_square = C打ち
    .wedge = 割り込み
    .unbalanced_edge = ウイング
    .diagonal = 対角線
    .few_moves = 打てる場所の数
    .no_safe_moves = 安全な手
    .misses_pass = パスさせる
    .wall = 壁
    .frontier = 中割り
    .tempo = 手得
    .parity = 偶数理論
    .swindle = 連打
    .stable_discs = 確定石

lessons-help = どのレッスンも、盤上で数手を見つけるだけです。数分で終わります。
lessons-done = { $total }件中{ $done }件を終えました。
lessons-completed = レッスンは{ $total }件中{ $done }件を終えました。
step-of = { $number }／{ $total }
step-continue = 次へ
completed-lesson = レッスン完了
next-lesson = 次のレッスン
all-lessons = レッスン一覧
play-a-game = 対局する

puzzle = 問題
puzzles-help = どの問題も、正しい初手は一つだけです。終盤の問題は最後の一石まで打ちます。
puzzles-suited = あなたに合った問題
puzzles-first = やさしい問題から始まり、成績に合わせて変わります。
puzzles-by-size = 空きの数で選ぶ
puzzles-size = { $from }〜{ $to }個空き
puzzles-by-theme = テーマで選ぶ
puzzles-rating-help = レーティングが変わるのは、各問題の最初の挑戦だけです。
daily-puzzle = 今日の問題
daily-help = 全員に同じ問題が、毎日1問出ます。
daily-streak = { $days }日連続で正解しています。
puzzle-rated = レーティング{ $rating }
puzzle-goal =
    .win = { $side }番、勝ってください
    .draw = { $side }番、引き分けにしてください
    .best = { $side }番、最善手を見つけてください
puzzle-about-endgame = { $count }個空きです。正しい初手は一つだけです。
puzzle-about-tactic = 他よりはるかに良い手が一つあります。
puzzle-go-on = ここまで正解です。続けてください。
puzzle-hint = ヒント
puzzle-hinted = 正解の手は、印のある{ $square }の石を返します。
puzzle-solution = 解答
puzzle-answer = 正解は{ $square }です。手順をたどって理由を確かめましょう。
puzzle-help-counts = ヒントや解答を見ると不正解になります。
puzzle-tried = 最初の挑戦は記録済みです。レーティングはもう変わりません。
puzzle-wrong =
    .win = { $square }では勝てません。最善の応手をたどって理由を確かめましょう。
    .draw = { $square }では負けになります。最善の応手をたどって理由を確かめましょう。
    .best = { $square }よりずっと良い手があります。この後の手順をたどってみましょう。
puzzle-solved-heading = 正解
puzzle-solved =
    .win = 最善の応手に勝ち切りました。
    .draw = 最善の応手を相手に引き分けました。
    .best = { $square }は他よりはるかに良い手です。手順をたどって理由を確かめましょう。
puzzle-idea = テーマ：<a href="{ $link }">{ $idea }</a>
puzzle-analyse = <a href="{ $link }" rel="nofollow">この局面を解析する</a>
puzzle-counted-solved = 最初の挑戦は正解として記録しました。
puzzle-counted-missed = 最初の挑戦は不正解として記録しました。
puzzle-gained = 最初の挑戦で{ $points }点上がりました。
puzzle-lost = 最初の挑戦で{ $points }点下がりました。
next-puzzle = 次の問題
rating-settled = あなたの問題レーティングは{ $rating }です。
rating-provisional = あなたの問題レーティングは約{ $rating }です（暫定）。

your-mistakes = 悪手の復習
practice-due = あなたの対局から、復習できる局面が{ $count }件あります。
practice-later = 次の復習は{ $days }日後です。
practice-left = 今日の残り{ $count }件
practice-played = あなたは{ $side }です。実戦では印のある{ $square }に打ちました。
practice-turned = マスではなく考え方を覚えられるよう、盤を回転または反転しています。
practice-returns = この局面は{ $days }日後にまた出ます。
practice-learnt = この局面は身につきました。もう出題されません。
practice-finish = 今日の復習を終える

progress = 上達の様子
progress-habit = 最近の対局でいちばん多い悪手は「{ $idea }」に関するもので、{ $count }回ありました。
progress-phases = 最近の対局での1手あたりの石損です。少ないほど良い値です。
phase =
    .opening = 序盤
    .midgame = 中盤
    .endgame = 終盤
progress-trend = 1手あたりの石損の推移です。点一つが{ $games }局分です。
progress-trend-summary = 1手あたりの石損は、最初が{ $first }、現在が{ $last }です。
progress-as-table = 表で見る
progress-until = この日までの対局
progress-wants-games = あと{ $count }局の解析が済むと、どこで石を損しているかがここに出ます。
progress-wants-more = あと{ $count }局の解析が済むと、上達の推移がここに出ます。

problem-no-puzzle = その問題はありません。リンクから来た場合は、問題集から外された可能性があります。
problem-no-mistake = その局面は復習中の悪手に含まれていません。
problem-not-our-reply = { $square }は問題が返した応手ではありません。
problem-no-new-move = 手順は解答者の新しい一手で終わる必要があります。
problem-not-solvers-turn = 手順は解答者の手番で終わる必要があります。
problem-puzzle-over = 問題は{ $square }の時点で終わっています。
