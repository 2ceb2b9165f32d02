"""Files for print shops, local printers and virtual tabletops."""
