"""Makes the sounds, the README's film and screenshots."""
