"""The scenes of a party: the lobby, signing in, a round, votes and the round's end."""
