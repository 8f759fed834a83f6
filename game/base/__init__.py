"""What every other package needs: errors, file reading, the background worker and the crash log."""
