"""What every scene runs on: the window, input, the scene stack, sound and tweens."""
