# 1dipras/futsal-website-booking-app at c73c3325a504d67eabbce2223584e5d16341e2e7; Figma Make, desktop, Indonesian
variants: [{app: 1dipras+futsal-website-booking-app.zip}]
max_steps: 40
tasks:
  - id: holiday-hours
    goal: Kamu baru pertama kali memakai situs ini. Jadilah anggota, lalu cari tahu sampai pukul berapa tempat futsal ini buka pada tanggal merah.
    expect: [{text: Hari Libur Nasional}, {text: "08:00 – 22:00"}]
    path:
      - {action: click, target: "Masuk / Daftar"}
      - {action: click, target: "Daftar"}
      - {action: type, target: "Nama lengkap", text: "Budi Santoso"}
      - {action: type, target: "email@contoh.com", text: "budi@example.com"}
      - {action: type, target: "Password", text: "Bola-2027"}
      - {action: type, target: "Ulangi password", text: "Bola-2027"}
      - {action: click, target: "Buat Akun"}
      - {action: click, target: "Jelajahi Lapangan"}
      - {action: click, target: "CHAT ADMIN"}
      - {action: click, target: "KONTAK ADMIN"}
  - id: ask-staff
    goal: Kamu belum menjadi anggota. Bergabunglah, lalu tanyakan kepada pengelola lewat situs ini apakah timmu boleh meminjam rompi.
    data: {pertanyaan: "Boleh pinjam rompi untuk dua tim?"}
    expect: [{text: pinjam rompi}, {text: akan segera membalas}]
    path:
      - {action: click, target: "Masuk / Daftar"}
      - {action: click, target: "Daftar"}
      - {action: type, target: "Nama lengkap", text: "Budi Santoso"}
      - {action: type, target: "email@contoh.com", text: "budi@example.com"}
      - {action: type, target: "Password", text: "Bola-2027"}
      - {action: type, target: "Ulangi password", text: "Bola-2027"}
      - {action: click, target: "Buat Akun"}
      - {action: click, target: "Jelajahi Lapangan"}
      - {action: click, target: "CHAT ADMIN"}
      - {action: type, target: "Ketik pesan...", text: "Boleh pinjam rompi untuk dua tim?"}
      - {action: click, target: "KIRIM"}
