# Each is a position, some moves, and what must follow. `deckforge verify` plays them all.

- name: The highest bid scores the prize
  position:
    prizes: [Prize 9, Prize 1]
    seat 1: {hand: [4, 13]}
    seat 2: {hand: [2, 11]}
  moves: [bid 4, bid 11]
  expect: {seat 1: {points: 0, hand: [13]}, seat 2: {points: 9, hand: [2]}}

- name: A tie for the highest bid scores nothing
  players: 3
  position:
    prizes: [Prize 9, Prize 1]
    seat 1: {hand: [7, 1]}
    seat 2: {hand: [7, 1]}
    seat 3: {hand: [3, 1]}
  moves: [bid 7, bid 7, bid 3]
  expect: {seat 1: {points: 0}, seat 2: {points: 0}, seat 3: {points: 0}}

- name: The game ends with the last prize
  position:
    prizes: [Prize 5]
    seat 1: {points: 40, hand: [6]}
    seat 2: {points: 43, hand: [1]}
  moves: [bid 6, bid 1]
  expect: {scores: [45, 43], winners: [1]}
