"""Text: sentences to translate, tables for a terminal, and numbers as people type them."""
