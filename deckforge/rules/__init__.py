"""The rules language: a game that runs from its rules.yaml and the text of its cards."""
