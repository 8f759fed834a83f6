"""A game of one person against rivals, which is a party of one round with no clock."""
