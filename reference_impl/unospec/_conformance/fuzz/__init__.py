"""`unospec fuzz`: an engine and the reference play the same games."""
