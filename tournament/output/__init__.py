"""Results as people read them: in a terminal, a spreadsheet and a browser."""
