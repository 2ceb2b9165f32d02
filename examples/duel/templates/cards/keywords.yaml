extends: notice
layers:
  - column:
      box: [6, 15.2, 51.5, 69]
      valign: spread
      layers:
        - repeat: keywords
          column:
            gap: 0.3
            layers:
              - text: {value: "{{ item.name }}", style: rule, align: left}
              - text: {value: "{{ item.reminder }}", style: rule, align: left, size: 8.4, min_size: 7, inset: [0, 0, 0, 4.4], keywords: false}
