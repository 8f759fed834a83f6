"""Holds what every package needs: errors, files, the background worker and the crash log."""
