"""The grown-ups' pages. `routes` lists every one, with who may ask for it."""
