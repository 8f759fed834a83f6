"""Parts that scenes are put together from."""
