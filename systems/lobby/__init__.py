"""The lobby: who is here, who sits and whose time is up."""
