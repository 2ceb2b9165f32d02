"""The built-in rulesets, one package each."""
