"""One use case each. Settings go in and a typed result comes out."""
