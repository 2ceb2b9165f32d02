"""Chairman: a game of talk, secret proposals and blind votes, after Matthew David Moss (1993)."""
