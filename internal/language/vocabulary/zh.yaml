# Chinese, model-written. See en.yaml.
labels:
  home: 首页, 首頁
  edit: 编辑, 編輯, 修改
  onward: 下一步, 继续, 繼續
  begin: 开始, 開始, 立即体验
  commit: 确认, 確認, 确定, 確定, 提交, 发送, 保存, 完成, 创建, 支付, 付款
  add: 添加, 新增, 加入购物车, 加入購物車
  buy: 购买, 購買, 立即购买, 下单
  book: 预约, 預約, 预订, 立即预约
  browse: 商店, 商城, 菜单
  basket: 购物车, 購物車
  checkout: 结算, 去结算, 结账, 結帳
  sign_up: 注册, 註冊, 立即注册, 创建账户, 创建账号
  log_in: 登录, 登入
  guest: 游客, 访客
  account: 账户, 个人中心
  subscribe: 订阅
  search: 搜索, 搜尋
  keep: 收藏
  skip: 跳过, 跳過, 稍后
  agree: 同意, 接受, 知道了, 允许
  decline: 拒绝, 不同意
  close: 关闭, 關閉, 取消
  back: 返回, 上一步, 继续购物
  undo: 删除, 刪除, 清空, 退出
  sideshow: 忘记密码, 重新发送
goals:
  edit: 修改, 更改, 换成, 改成
  undo: 删除, 删掉, 移除
  negation: 不要, 不是, 别
  buy: 购买, 購買, 买, 下单, 订购
  add: 加入购物车
  book: 预约, 預約, 预订
  sign_up: 注册, 註冊, 创建账户
  log_in: 登录, 登入
  keep: 收藏
  commit: 创建, 添加, 发送, 修改
  seek: 找到, 查找, 查看, 了解
  and: 和, 并
  other: 订单, 确认, 一个, 一杯, 一份, 一件
fields:
  name: 姓名
  first_name: 名字
  last_name: 姓氏
  username: 用户名, 账号
  email: 邮箱, 电子邮件, 電子郵件
  password: 密码, 密碼
  phone: 手机, 电话, 手機, 電話
  street: 地址
  city: 城市
  postcode: 邮编
  country: 国家
  company: 公司
  birthday: 生日, 出生日期
  date: 日期
  time: 时间
  card: 卡号
  expiry: 有效期
  code: 验证码, 驗證碼
  count: 数量, 人数
  amount: 价格, 金额
  title: 标题
  message: 留言, 描述
  note: 备注
  promo: 优惠码
  search: 搜索, 搜尋
cues:
  missing: 页面不存在
  age: 年满
  offer: 优惠, 促销
  success: 谢谢, 感谢, 成功, 已确认, 欢迎
  added: 已添加, 已加入
  error: 不能为空, 错误, 无效, 不正确, 不一致, 至少
  loading: 加载中, 处理中
  empty: 没有找到, 暂无结果
  optional: 选填, 可选
  terms: 条款, 协议
  prompt: 请选择, 請選擇
  again: 确认, 再次
  today: 今天
  tomorrow: 明天
filler: 的 了 请 我 你 在 把
scripts: Han
signs:
  hail: 欢迎
wording:
  back: "返回%s"
  onward: "前往%s"
