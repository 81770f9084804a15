"""The ladder's characters. Each has a kind of tell, and draws one variant of it from its seed."""
