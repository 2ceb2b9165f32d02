"""A deck that is being edited, drawn a few cards at a time. Use it from one thread only."""
