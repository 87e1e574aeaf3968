# Mefju08/Mobileappuidesign at abd8a3ebd882125fe4b879e966e856093e77ae6e; Figma Make, phone, Polish
variants: [{app: Mefju08+Mobileappuidesign.zip}]
tasks:
  - id: redact
    goal: Masz w telefonie umowę, którą chcesz komuś wysłać. Usuń z niej najpierw dane osobowe.
    expect:
      - url: /success
    path:
      - {action: click, target: Dalej}
      - {action: click, target: Dalej}
      - {action: click, target: Rozpocznij}
      - {action: click, target: Wybierz z plików}
      - {action: click, target: Anonimizuj dokument}
      - {action: click, target: Anonimizuj}
  - id: keep-stamps
    goal: Ustaw aplikację tak, żeby nie zakrywała w dokumentach pieczątek. Całą resztę ma zakrywać jak dotąd.
    expect:
      - url: /settings
      - element: ".space-y-3:has(> :nth-child(1) > [aria-checked=true]):has(> :nth-child(2) > [aria-checked=true]):has(> :nth-child(3):last-child > [aria-checked=false])"
    path:
      - {action: click, target: Dalej}
      - {action: click, target: Dalej}
      - {action: click, target: Rozpocznij}
      - {action: click, target: settings}
      - {action: click, target: Pieczątki}
