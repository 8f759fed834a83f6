"""The table's cards, dice and Shroomiez on screen, for every scene that shows them."""
