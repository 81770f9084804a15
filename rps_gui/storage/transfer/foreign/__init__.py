"""Reading the pickles and tables that other games and spreadsheets write."""
