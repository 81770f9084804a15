"""Scripts that run inside the download, before main.py. rps.spec lists them."""
