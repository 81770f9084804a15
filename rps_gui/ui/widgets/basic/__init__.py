"""Buttons, labels, fields, layouts and small pictures, which all pages use."""
