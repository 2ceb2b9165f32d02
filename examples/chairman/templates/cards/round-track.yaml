extends: slip
let:
  rounds: "{{ [rules.round_limit, 20] | min }}"
layers:
  - rect: {box: [5.7, 6, 16.4, 16.4], fill: "{{ green }}"}
  - text: {box: [5.7, 6, 16.4, 16.4], value: Round, style: engraved, size: 10, color: "{{ paper }}"}
  - repeat: rounds
    group:
      box: ["{{ 5.7 + item % 7 * 17 }}", "{{ 6 + item // 7 * 17 }}", 16.4, 16.4]
      layers:
        - rect: {fill: "{{ red if item == rules.round_limit else gold | mix(paper, 0.8) }}", stroke: "{{ gold }}"}
        - text: {value: "{{ item }}", style: engraved, font: Jost, weight: medium, size: 16, color: "{{ paper if item == rules.round_limit else green }}"}
  - text:
      box: [9, 57.2, 112, 4]
      value: "{{ 'After 20, go round again. ' if rules.round_limit > 20 else '' }}{{ card.styled_rule }}"
      style: body
      size: 7.5
      align: center
      valign: middle
