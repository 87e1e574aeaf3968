# Antonenko-O/miy-sad at e9f349bf712d0ce1058e0c63e08b31f8c8ead74d; Figma Make, phone, Ukrainian
variants: [{app: Antonenko-O+miy-sad.zip}]
tasks:
  - id: add-plant
    goal: Ви щойно посадили аґрус. Запишіть його до своїх рослин.
    expect:
      - text: Аґрус звичайний
      - text: Додано до саду
      - text: Прибрати
    path:
      - {action: click, target: Каталог}
      - {action: type, target: Пошук рослин..., text: аґрус}
      - {action: click, target: Аґрус звичайний}
      - {action: click, target: Додати до мого саду}
  - id: find-cure
    goal: Ваш самшит об’їдає якась гусінь. Дізнайтеся, що це таке і як її позбутися.
    expect:
      - text: Самшитова вогнівка
      - text: Лікування
      - text: Вражає рослини
    path:
      - {action: click, target: Каталог}
      - {action: click, target: Хвороби}
      - {action: click, target: Шкідники}
      - {action: click, target: Самшитова вогнівка}
