# Vietnamese, model-written. See en.yaml.
labels:
  home: trang chủ
  edit: chỉnh sửa, thay đổi
  onward: tiếp, tiếp tục, tiếp theo, kế tiếp
  begin: bắt đầu, khám phá ngay
  commit: xác nhận, gửi, đăng, đăng bài, lưu, hoàn tất, hoàn thành, tạo, xong, xác thực, thanh toán, đặt hàng
  add: thêm, thêm vào giỏ, thêm vào giỏ hàng
  buy: mua, mua ngay, đặt hàng, đặt món
  book: đặt, đặt lịch, đặt ngay, đặt chỗ, đặt bàn, đặt phòng, đặt dịch vụ
  browse: cửa hàng, sản phẩm, thực đơn
  basket: giỏ, giỏ hàng
  checkout: thanh toán, tiến hành thanh toán
  sign_up: đăng ký, đăng kí, tạo tài khoản, chưa có tài khoản
  log_in: đăng nhập, đã có tài khoản
  guest: không cần đăng nhập
  account: tài khoản, hồ sơ
  subscribe: nhận bản tin
  search: tìm, tìm kiếm
  keep: yêu thích, lưu
  skip: bỏ qua, để sau
  agree: đồng ý, chấp nhận, cho phép, đã hiểu
  decline: từ chối
  close: đóng, hủy, huỷ
  back: quay lại, trở lại, trở về, quay về, tiếp tục mua sắm
  undo: xóa, xoá, đăng xuất
  sideshow: quên mật khẩu, gửi lại, tiếp tục với google, đăng nhập với google
goals:
  edit: chỉnh sửa, thay đổi, đổi, cập nhật
  undo: xóa, xoá
  negation: không, đừng
  buy: mua, đặt hàng, đặt mua, gọi món
  add: vào giỏ, vào giỏ hàng
  book: đặt, đặt lịch, đặt bàn, đặt phòng
  sign_up: đăng ký, tạo tài khoản
  log_in: đăng nhập
  keep: lưu
  commit: tạo, thêm, gửi, đổi
  seek: tìm, xem, tìm hiểu, bao nhiêu
  and: và
  other: xác nhận, đơn hàng, sản phẩm, dịch vụ
fields:
  name: tên, họ tên, họ và tên
  first_name: tên gọi
  last_name: họ
  username: tên đăng nhập
  email: thư điện tử, địa chỉ email
  password: mật khẩu
  phone: điện thoại, số điện thoại, sđt
  street: địa chỉ
  city: thành phố, tỉnh
  postcode: mã bưu chính
  country: quốc gia
  company: công ty
  birthday: ngày sinh
  date: ngày
  time: giờ, thời gian
  card: số thẻ
  expiry: hết hạn, ngày hết hạn
  code: mã, mã xác thực
  count: số lượng, số người
  amount: giá, số tiền
  title: tiêu đề
  message: tin nhắn, mô tả, nội dung
  note: ghi chú
  promo: mã giảm giá, khuyến mãi
  search: tìm, tìm kiếm
cues:
  missing: không tìm thấy trang
  age: đủ 18, trên 18
  offer: ưu đãi, khuyến mãi
  success: cảm ơn, thành công, đã xác nhận, đã gửi, chào mừng
  added: đã thêm
  error: bắt buộc, không hợp lệ, lỗi, vui lòng nhập, vui lòng chọn, vui lòng điền, ít nhất, không khớp, không đúng
  loading: đang tải, đang xử lý, đang tìm, vui lòng đợi
  empty: không tìm thấy
  optional: tùy chọn, tuỳ chọn, không bắt buộc
  terms: điều khoản, đồng ý
  prompt: chọn
  again: xác nhận, nhập lại
  today: hôm nay
  tomorrow: ngày mai
filler: một các những của cho với tại ở để tôi bạn hãy ngay này
numbers: hai ba bốn năm sáu
common: và của bạn các với không được hãy cho một
signs:
  error: không
  hail: xin chào, chào mừng
  none: chưa có
  vacant: trống, đang trống
  owner: của, bạn
  stage: bước
wording:
  back: "Quay lại %s"
  onward: "%s"
  unnaming: chào, xin chào, cảm ơn, bước
