# Trungnc273/Handygowebappdesign at 87d0da0bb5cddab5be8cc8f56ee8cada706ed46d; Figma Make, Vietnamese
variants: [{app: Trungnc273+Handygowebappdesign.zip}]
tasks:
  - id: post-request
    goal: Bồn rửa nhà bạn bị rò nước. Hãy viết một tin lên trang cộng đồng để tìm thợ đến sửa.
    data:
      khu vực: Quận 10
      lời nhắn: Cần thợ sửa bồn rửa bị rò nước
    expect:
      - text: Vừa xong
      - text: Quận 10
      - text: Cần thợ sửa bồn rửa bị rò nước
    path:
      - {action: click, target: Bảng tin}
      - {action: click, target: plus}
      - {action: click, target: Danh mục dịch vụ}
      - {action: click, target: Sửa chữa}
      - {action: type, target: Nhập địa điểm của bạn, text: Quận 10}
      - {action: type, target: Nội dung, text: Cần thợ sửa bồn rửa bị rò nước}
      - {action: click, target: Đăng bài}
  - id: rate-helper
    goal: Chị Sarah vừa dọn xong nhà cho bạn. Hãy báo là việc đã xong và chấm điểm cho chị ấy, kèm lời khen là chị không đến trễ.
    expect:
      - text: Cảm ơn phản hồi của bạn
    path:
      - {action: click, target: Công việc của tôi}
      - {action: click, target: Đánh dấu hoàn thành}
      - {action: click, target: star}
      - {action: click, target: Đúng giờ}
      - {action: click, target: Gửi đánh giá}
