"""The browser table of a game with a rules file, and the page that a table with no rules shares."""
