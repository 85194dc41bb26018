"""From the paths an organiser gives to the bots that will play: find, copy, screen."""
