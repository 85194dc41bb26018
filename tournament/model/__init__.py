"""The records that the other layers pass around, the table of games, and the errors."""
