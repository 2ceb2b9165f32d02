"""PDF/X-1a for offset and print-on-demand presses: CMYK only, within an ink limit, with no transparency."""
