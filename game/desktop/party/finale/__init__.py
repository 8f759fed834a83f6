"""The end of an evening: the podium, the standings, the awards, and a picture of them all."""
