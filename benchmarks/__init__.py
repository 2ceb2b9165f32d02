"""Speed and memory, measured as whole processes. `make bench` runs them all."""
