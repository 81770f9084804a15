"""What rounds say about a player. Nothing here touches a file or a window."""
