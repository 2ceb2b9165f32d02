"""From layout files to the layers of any card."""
