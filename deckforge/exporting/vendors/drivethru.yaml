name: DriveThruCards
format: jpeg
front: "{number}front"
back: "{number}back"
most_cards: 130
sizes:
  poker: {card: poker, pixels: [825, 1125], safe: 0.125in}
notes: |
  1. Use the shop's image uploader, and give it all the JPEGs without renaming them. There is a
     numbered back and front for each copy.
  2. For sharper text and more cards, get the shop's ICC profile and export a PDF:
     deckforge export drivethru --icc THE-PROFILE.icc
pdfx:
  ink_limit: 240
  notes: |
    1. Upload the PDF as the print file of a card product of that size. It holds each copy's back,
       and then its front.
    2. Order a proof before you sell it.
