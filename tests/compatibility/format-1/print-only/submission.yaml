name: Fork
cost: 2
suit: moon
