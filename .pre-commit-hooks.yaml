- id: deckforge-lint
  name: deckforge lint
  description: Check a deck when its cards, rules, spreadsheets, translations, layouts, art or fonts change.
  entry: deckforge lint --changed
  language: python
  files: (?i)(^|/)(templates|art|fonts)/|\.(ya?ml|csv|tsv|txt|xls[xmb]?|ods|json|po|svg|png|jpe?g|webp)$
  exclude: (^|/)(submissions/.*\.ya?ml$|\.[^/]*(/|$))
  require_serial: true

- id: deckforge-lint-submissions
  name: deckforge lint (submissions)
  description: Check changed submissions as if they were added to their deck.
  entry: deckforge lint --changed
  language: python
  files: (^|/)submissions/.*\.ya?ml$
  require_serial: true
