### The openings that have a customary name in this language. The rest keep their names in
### src/notation/openings.txt, which in lower case and with hyphens are the keys here.
### Written by a language model, and not yet checked by a native speaker.

opening =
    .perpendicular = 縦取り
    .parallel = 並び取り
    .diagonal = 斜め取り
    .tiger = 虎定石
    .cat = 猫定石
    .horse = 馬定石
    .cow = 牛定石
    .snake = 蛇定石
    .raccoon-dog = 狸定石
    .swallow = 燕定石
    .buffalo = バッファロー
    .hokuriku-buffalo = 北陸バッファロー
    .tanida-buffalo = 谷田バッファロー
    .maruoka-buffalo = 丸岡バッファロー
    .heath = 飛び出し
    .chimney = 煙突
    .bat = こうもり
    .aircraft = 飛行機
    .sailboat = ヨット
    .rose = ローズ
    .rose-bill = ローズビル
    .flat = フラットローズ
    .stephenson = スティーブンソン
    .comp-oth = コンポス
    .no-kung = ノーカン
    .brightwell = ブライトウェル
    .leader-s-tiger = リーダーズタイガー
    .italian = イタリアン
    .shaman = シャーマン
    .tamenori = 為則
    .ishii = 石井
    .inoue = 井上
    .tanida = 谷田
    .maruoka = 丸岡
