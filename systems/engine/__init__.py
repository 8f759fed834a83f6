"""What every game shares: the world, the schedule, luck and sight."""
