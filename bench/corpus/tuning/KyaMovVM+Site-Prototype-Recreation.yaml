# KyaMovVM/Site-Prototype-Recreation at 14f7d5f0ec28ad668a4cc02a3944f518f35ebc72; Figma Make, Japanese
variants: [{app: KyaMovVM+Site-Prototype-Recreation.zip}]
tasks:
  - id: record-results
    goal: 手作業で3つの項目を確認しました。APIへの接続とデータベースの構造は問題なく、モーダルは正しく動きませんでした。この3件の結果をサイトに記録してください。
    expect:
      - text: "2 合格"
      - text: "1 失敗"
      - text: "66.7%"
    path:
      - {action: click, target: 手動テスト}
      - {action: click, target: 合格としてマーク, near: API}
      - {action: click, target: 失敗としてマーク, near: モーダル ウィンドウ}
      - {action: click, target: データベース 1}
      - {action: click, target: 合格としてマーク}
