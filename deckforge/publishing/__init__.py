"""`deckforge publish`: the site, pushed to GitHub Pages."""
