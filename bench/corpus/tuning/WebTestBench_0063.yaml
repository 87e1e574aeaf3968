# timotheeiss/WebTestBench_dataset, web_applications_zip/WebTestBench_0063.zip
variants: [{app: WebTestBench_0063.zip}]
tasks:
  - id: find-jiangsu-opera
    goal: 你要去江苏旅行，想看一场当地的传统戏曲。找出是哪一种，并读一读它的完整介绍。
    expect:
      - url: "/heritage/kunqu-opera"
    path:
      - {action: type, target: 搜索非遗项目..., text: 戏曲}
      - {action: click, target: 全部地区}
      - {action: click, target: 江苏}
      - {action: click, target: 了解详情, near: 昆曲}
  - id: list-by-age
    goal: 你在写一篇关于江苏的文章。让列表里只剩下江苏的项目，并让最早列入名录的排在最前面。
    expect:
      - text: 共 3 个非遗项目
      - text: 按年份
      - no_text: 按名称
      - text: Kunqu Opera
    path:
      - {action: click, target: 全部地区}
      - {action: click, target: 江苏}
      - {action: click, target: 按名称}
      - {action: click, target: 按年份}
