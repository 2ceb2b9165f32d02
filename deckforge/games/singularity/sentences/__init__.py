"""Sentences under `effects`, read and run by the rules language. A deck that has none never imports this."""
