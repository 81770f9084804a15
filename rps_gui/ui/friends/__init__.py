"""Matches between people at one computer."""
