"""One round of the field game as its viewers know it: its history, previews and words."""
