//! BS (Cheat).
