"""The pages of the window's QStackedWidget. They do not import each other."""
