"""The grown-ups' pages. Each module ends with its own, and who may ask for them."""
