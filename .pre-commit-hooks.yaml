- id: deckforge-lint
  name: deckforge lint
  description: Check the deck when its cards, rules, layouts, art or fonts change.
  entry: deckforge lint
  language: python
  files: ^(cards\.ya?ml$|(.*/)?[^/]*(rules|scenarios)[^/]*\.ya?ml$|templates/|art/|fonts/)
  pass_filenames: false

- id: deckforge-lint-submissions
  name: deckforge lint (submissions)
  description: Check changed submissions as if they were added to the deck.
  entry: deckforge lint
  language: python
  files: ^submissions/.*\.ya?ml$
  require_serial: true
