"""A running match, between the rules and whoever shows them."""
