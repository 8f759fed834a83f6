"""What every game must do, with mods or without: the suite behind `sporefield check`."""
