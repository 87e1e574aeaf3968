# maulana-99/Hrismobileappui at 7ccdbda380613d706103cf71532c723796a1f12d; Figma Make, phone, Indonesian
variants: [{app: maulana-99+Hrismobileappui.zip}]
tasks:
  - id: emergency-number
    goal: Istri Anda ganti nomor HP. Pastikan kantor punya nomor barunya kalau terjadi sesuatu pada Anda.
    data:
      email: demo@company.com
      kata sandi: password123
      nomor baru: "+62 811-2233-4455"
    expect:
      - text: Profil berhasil diperbarui
    path:
      - {action: type, target: Email, text: demo@company.com}
      - {action: type, target: Password, text: password123}
      - {action: click, target: Masuk}
      - {action: click, target: menu}
      - {action: click, target: Profil}
      - {action: click, target: square-pen}
      - {action: type, target: Nomor Telepon Darurat, text: "+62 811-2233-4455"}
      - {action: click, target: Simpan Perubahan}
  - id: find-claim
    goal: Bulan Desember Anda meminta kantor mengganti uang pembelian monitor. Cari tahu apakah permintaan itu sudah dikabulkan.
    data:
      email: demo@company.com
      kata sandi: password123
    expect:
      - text: Riwayat Reimburse
      - text: monitor eksternal
    path:
      - {action: type, target: Email, text: demo@company.com}
      - {action: type, target: Password, text: password123}
      - {action: click, target: Masuk}
      - {action: click, target: Reimburse}
