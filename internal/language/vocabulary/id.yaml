# Indonesian, model-written. See en.yaml.
labels:
  home: beranda
  edit: ubah, sunting
  onward: lanjut, lanjutkan, berikutnya, selanjutnya
  begin: mulai
  commit: konfirmasi, kirim, simpan, selesai, buat, bayar, verifikasi, buat pesanan
  add: tambah, tambahkan, tambah ke keranjang, masukkan keranjang
  buy: beli, pesan
  book: pesan, reservasi, jadwalkan
  browse: toko, produk, belanja
  basket: keranjang
  checkout: pembayaran
  sign_up: daftar, buat akun, belum punya akun
  log_in: masuk, sudah punya akun
  guest: tamu
  account: akun, profil
  subscribe: berlangganan
  search: cari
  keep: favorit, simpan
  skip: lewati, nanti
  agree: setuju, terima, ya, mengerti
  decline: tolak, tidak
  close: tutup, batal
  back: kembali, sebelumnya, lanjut belanja
  undo: hapus, keluar
  sideshow: lupa, kirim ulang, masuk dengan google
goals:
  edit: ubah, ganti, perbarui
  undo: hapus
  negation: tidak, bukan, tanpa, jangan
  buy: beli, membeli, pesan, memesan
  add: ke keranjang
  book: reservasi, jadwalkan
  sign_up: daftar, mendaftar, buat akun
  log_in: masuk
  keep: simpan
  commit: buat, tambah, tambahkan, kirim, ubah
  seek: cari, temukan, lihat, berapa
  and: dan
  other: pesanan, produk
fields:
  name: nama, nama lengkap
  first_name: nama depan
  last_name: nama belakang
  username: nama pengguna
  email: surel, alamat email
  password: kata sandi, sandi
  phone: telepon, nomor hp, ponsel
  street: alamat
  city: kota
  postcode: kode pos
  country: negara
  company: perusahaan
  birthday: tanggal lahir
  date: tanggal
  time: waktu
  card: nomor kartu
  expiry: masa berlaku
  code: kode
  count: jumlah
  amount: harga
  title: judul
  message: pesan, deskripsi
  note: catatan
  promo: kode promo
  search: cari
cues:
  missing: tidak ditemukan
  age: berusia 18
  offer: penawaran, diskon
  success: terima kasih, berhasil, sukses, selamat datang
  added: ditambahkan
  error: wajib, tidak valid, salah, gagal, harus, minimal
  loading: memuat, memproses
  empty: tidak ditemukan
  optional: opsional
  terms: syarat, ketentuan, setuju
  prompt: pilih
  again: konfirmasi, ulangi
  today: hari ini
  tomorrow: besok
filler: yang ke dari untuk dengan sebuah satu saya anda sekarang
numbers: dua tiga empat lima enam
common: dan yang untuk dengan anda saya ini dari ke lihat bantuan kamu sudah
signs:
  error: tidak
  hail: halo, selamat datang
  none: belum ada, tidak ada
  vacant: kosong, masih kosong
  owner: anda
  stage: langkah
wording:
  back: "Kembali ke %s"
  onward: "Ke %s"
  verbs: buat, tambah, pilih, masuk, daftar, bayar
  unnaming: selamat, halo, terima kasih
