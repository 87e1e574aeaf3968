# Japanese, model-written. See en.yaml.
labels:
  home: ホーム
  edit: 編集, 変更
  onward: 次へ, 続ける, 進む, 続行
  begin: はじめる, 始める, スタート
  commit: 確認, 確定, 送信, 保存, 完了, 作成, 支払う, 注文を確定, 予約を確定
  add: 追加, カートに入れる, カートに追加
  buy: 購入, 注文する, 今すぐ購入
  book: 予約
  browse: ショップ, 商品一覧, メニュー
  basket: カート, 買い物かご
  checkout: レジ, 購入手続き, お会計
  sign_up: 新規登録, 会員登録, 登録, アカウント作成, アカウントを作成
  log_in: ログイン, サインイン
  guest: ゲスト
  account: アカウント, マイページ
  subscribe: 購読
  search: 検索
  keep: お気に入り
  skip: スキップ, あとで
  agree: 同意, はい, 許可
  decline: 拒否, いいえ
  close: 閉じる, キャンセル
  back: 戻る, 前へ, 買い物を続ける
  undo: 削除, クリア, ログアウト
  sideshow: パスワードを忘れ, パスワードをお忘れ, 再送
goals:
  edit: 編集, 変更
  undo: 削除
  negation: 以外
  buy: 購入, 買う, 買って, 注文
  add: カートに
  book: 予約
  sign_up: 会員登録, 新規登録, アカウントを作
  log_in: ログイン
  keep: 保存
  commit: 作成, 追加, 送信, 変更
  seek: 探す, 探して, 調べ, 見つけ
  and: そして
  other: する, して, ください, 商品, 確定
fields:
  name: 名前, 氏名
  first_name: 下の名前
  last_name: 姓, 名字
  username: ユーザー名
  email: メール, メールアドレス
  password: パスワード
  phone: 電話
  street: 住所
  city: 市区町村
  postcode: 郵便番号
  country: 国名
  company: 会社
  birthday: 生年月日
  date: 日付
  time: 時間, 時刻
  card: カード番号
  expiry: 有効期限
  code: コード
  count: 数量, 人数
  amount: 価格, 金額
  title: タイトル, 件名
  message: メッセージ, 内容
  note: 備考
  promo: クーポン
  search: 検索
cues:
  missing: 見つかりません
  age: 歳以上
  offer: キャンペーン, メルマガ
  success: ありがとう, 完了しました, 確定しました, 成功, ようこそ
  added: 追加しました
  error: 必須です, エラー, 正しく, 入力してください, 一致しません
  loading: 読み込み中, 処理中
  empty: 見つかりません
  optional: 任意
  terms: 規約, 同意
  prompt: 選択
  again: 確認, 再入力
  today: 今日
  tomorrow: 明日
filler: を に の は が で へ と お ご
scripts: Hiragana Katakana
signs:
  hail: ようこそ
wording:
  back: "%sに戻る"
  onward: "%sへ"
