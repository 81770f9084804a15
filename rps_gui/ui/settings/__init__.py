"""Settings and Help, and the pages that look after the save."""
