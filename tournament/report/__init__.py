"""Results as people read them: in a terminal, a spreadsheet, a log and a browser."""
