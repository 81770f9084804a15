"""rps.dat itself: opening it, its tables, and the SQL for players and matches."""
