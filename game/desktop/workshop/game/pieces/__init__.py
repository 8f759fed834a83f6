"""The panels of the Pieces page of Build-a-Game, and the dialogs that they open."""
