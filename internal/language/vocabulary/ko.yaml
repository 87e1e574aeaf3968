# Korean, model-written. See en.yaml.
labels:
  home: 홈
  edit: 수정, 편집, 변경
  onward: 다음, 계속, 계속하기
  begin: 시작, 시작하기
  commit: 확인, 제출, 저장, 완료, 보내기, 결제하기
  add: 추가, 담기, 장바구니 담기, 장바구니에 담기
  buy: 구매, 구매하기, 바로 구매, 주문하기
  book: 예약, 예약하기
  browse: 쇼핑, 상품, 메뉴
  basket: 장바구니
  checkout: 결제, 결제하기, 주문하기
  sign_up: 회원가입, 가입, 가입하기, 계정 만들기
  log_in: 로그인
  guest: 비회원
  account: 계정, 마이페이지
  subscribe: 구독
  search: 검색
  keep: 찜, 찜하기
  skip: 건너뛰기, 나중에
  agree: 동의, 예, 네, 허용
  decline: 거부, 아니요
  close: 닫기, 취소
  back: 뒤로, 이전, 돌아가기, 쇼핑 계속하기
  undo: 삭제, 로그아웃
  sideshow: 비밀번호 찾기, 재전송
goals:
  edit: 수정, 변경
  undo: 삭제
  negation: 말고, 없이
  buy: 구매, 구매하기, 구매하세요, 주문, 주문하기, 주문하세요
  add: 장바구니에
  book: 예약, 예약하기, 예약하세요
  sign_up: 회원가입, 가입하기, 가입하세요
  log_in: 로그인, 로그인하세요
  keep: 저장하세요
  commit: 추가하세요, 만드세요, 보내세요
  seek: 찾기, 찾으세요, 확인하세요
  and: 그리고
  other: 상품
fields:
  name: 이름, 성명
  first_name: 영문 이름
  last_name: 성
  username: 아이디
  email: 이메일
  password: 비밀번호
  phone: 전화번호, 휴대폰, 연락처
  street: 주소
  city: 도시
  postcode: 우편번호
  country: 국가
  company: 회사
  birthday: 생년월일
  date: 날짜
  time: 시간
  card: 카드 번호, 카드번호
  expiry: 유효기간
  code: 인증번호
  count: 수량, 인원
  amount: 가격, 금액
  title: 제목
  message: 내용, 메시지
  note: 메모, 요청사항
  promo: 쿠폰
  search: 검색, 검색어
cues:
  missing: 찾을 수 없
  age: 세 이상
  offer: 혜택, 할인, 마케팅
  success: 감사합니다, 완료되었습니다, 성공, 환영합니다
  added: 담았습니다
  error: 오류, 올바른, 입력해주세요, 일치하지
  loading: 로딩, 처리 중
  empty: 결과가 없습니다
  optional: 선택사항
  terms: 약관, 이용약관, 동의, 동의합니다
  prompt: 선택, 선택하세요
  again: 확인, 재입력
  today: 오늘
  tomorrow: 내일
filler: 하나 내
scripts: Hangul
signs:
  hail: 환영합니다
wording:
  back: "%s 화면으로 돌아가기"
  onward: "%s"
