"""Drives the real window through every page, for screenshots, benchmarks and tests."""
