"""Measures speed, fairness and safety. The manual's figures come from here."""
