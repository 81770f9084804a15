"""Colours, sizes and the shapes that painted widgets share."""
