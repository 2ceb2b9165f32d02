layers:
  - column:
      box: safe
      gap: 3
      layers:
        - text: {value: "{{ card.name }}", size: 14, weight: bold}
        - text: {value: "{{ card.type }} · {{ card.cost }} {food}"}
        - text: {value: "{{ card.text }}", size: 11, reminders: inline}
