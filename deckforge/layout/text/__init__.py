"""From marked-up text to lines of positioned glyphs."""
