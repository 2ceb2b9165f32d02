fields: {notes: {type: text, public: false}}
cards:
  - {name: Wolf, type: Beast, copies: 2, notes: weak}
  - {name: Bear, type: beast, notes: strong}
  - {name: Owl, type: Beast}
  - {name: Rain, type: Weather, back: none}
  - {name: Snow, type: Weather, back: none}
  - {name: Map}
  - {name: Draft, type: Cut, copies: 0}
