"""What sentences mean, as one typed tree. It is compiled, explained and reasoned about."""
