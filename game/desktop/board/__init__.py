"""The field on screen: drawing it, animating it and picking moves on it."""
