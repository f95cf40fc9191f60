## The home page

page-home-title = Naname｜チェッカーを遊ぶ・学ぶ
page-home-description = イングリッシュ、ロシアン、ブラジリアン、国際ドラフツの4種類のルールで、コンピューターや友だちと対局できます。無料で、登録もインストールもいりません。
home-title = いますぐ、チェッカーを一局。
home-lead = ルールは4種類。登録もインストールもいりません。
home-from-position = この局面から対局を始めます。
mode = 対局相手
mode-computer = コンピューター
mode-device = この端末で2人
mode-online = オンライン
variant = ルール
variant-english-note = 英米でおなじみ。定番のチェッカー
variant-russian-note = ロシアと周辺の国々。キングが飛ぶ
variant-brazilian-note = ブラジル。キングが飛び、最多取りが必須
variant-international-note = オランダ、フランス、西アフリカ。大きな盤
variant-english-about = イギリスやアメリカで定番のルールです。マンは前の駒しか取れず、キングは1マスずつ動きます。先手は黒です。
variant-russian-about = マンは後ろの駒も取れ、キングは斜めに何マスでも飛べます。連続ジャンプの途中でも昇格します。
variant-brazilian-about = 国際ドラフツの8×8版です。キングは何マスでも飛べます。いちばん多く取れる手を選ぶ決まりです。
variant-international-about = 100マスの盤に、駒は20個ずつ。キングは何マスでも飛べます。いちばん多く取れる手を選ぶ決まりです。
side = あなたの手番
side-first = 先手
side-second = 後手
side-random = おまかせ
level = レベル
level-named = { $level }・{ $level ->
    [1] はじめて
    [2] 入門
    [3] やさしい
    [4] ほどほど
    [5] ふつう
    [6] 手ごわい
    [7] 強い
    [8] とても強い
    [9] 達人
   *[10] 全力
}
clock = 持ち時間（分＋1手ごとの加算秒）
clock-none = なし
table-top-long = 対面モード（向かい合って指す）
start-computer = 対局を始める
start-device = 対局を始める
start-online = 友だちを招待する
your-games = これまでの対局
more-games = もっと見る
remove-game = この対局を削除
remove-game-question = この対局を端末から削除しますか？

## Games on this device

page-play-title = 対局｜Naname
page-play-description = 強さを10段階から選べるコンピューターや、そばにいる友だちと、チェッカーで対局できます。
game-not-here = この対局は、この端末に保存されていません。コンピューターとの対局や1台での2人対局は、指したブラウザーにだけ保存されます。
game-damaged = 保存された対局データが壊れています。
computer-level = コンピューター レベル{ $level }
computer-thinking = コンピューターが考えています…
hint = ヒント
undo = 待った
said-undone = 手を戻しました。
draw-declined = コンピューターは引き分けを断りました。
agree-draw = 引き分け
agree-draw-question = 2人とも引き分けでよいですか？
agree-draw-confirm = 引き分けにする
resign-who = どちらが投了しますか？
resign-color = { color }が投了
table-top = 対面
pause = 一時停止
clock-paused = 時計を止めています。
play-again = もう一局
