"""The workshop has a gallery, and two editors: Build-a-Game and Build-a-Shroom."""
