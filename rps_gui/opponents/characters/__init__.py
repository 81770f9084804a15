"""The ladder's characters. Each has a kind of habit, and draws one variant of it from its seed."""
