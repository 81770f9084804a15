"""The rules and values of the game. Nothing here touches a file or a window."""
