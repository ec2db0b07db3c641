"""A plain tally: the table works out each amount, and the sheet adds them up."""
