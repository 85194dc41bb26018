"""Rule-based opponents for a league. Each table draws its own habits, so no two play alike."""
