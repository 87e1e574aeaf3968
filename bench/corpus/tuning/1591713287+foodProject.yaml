# 1591713287/foodProject at 66407264d5ea71f0b16cb14eaec4fcd94c95c120; Figma Make, phone, Chinese
variants: [{app: 1591713287+foodProject.zip}]
max_steps: 40
tasks:
  - id: keep-dish
    goal: 你已经有账号了。把过桥米线存起来留着以后看，再去你存下的东西里确认它在。
    data:
      手机号: "13800138000"
      密码: meishi2027
    expect:
      - url: /favorites
      - text: 过桥米线
    path:
      - {action: click, target: 登录}
      - {action: type, target: 请输入手机号或账号, text: "13800138000"}
      - {action: type, target: "请输入密码（至少6位）", text: meishi2027}
      - {action: click, target: 登录}
      - {action: click, target: search}
      - {action: type, target: "搜索省份、美食", text: 过桥米线}
      - {action: click, target: 过桥米线}
      - {action: click, target: heart}
      - {action: click, target: arrow-left}
      - {action: click, target: 我的}
      - {action: click, target: 我的收藏}
  - id: rename
    goal: 你已经有账号了。把应用里显示的名字换成“小林爱吃”。
    data:
      手机号: "13800138000"
      密码: meishi2027
      新名字: 小林爱吃
    expect:
      - url: /profile
      - text: 小林爱吃
    path:
      - {action: click, target: 登录}
      - {action: type, target: 请输入手机号或账号, text: "13800138000"}
      - {action: type, target: "请输入密码（至少6位）", text: meishi2027}
      - {action: click, target: 登录}
      - {action: click, target: 我的}
      - {action: click, target: 编辑}
      - {action: type, target: 昵称, text: 小林爱吃}
      - {action: click, target: 保存}
