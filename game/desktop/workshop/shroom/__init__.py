"""Build-a-Shroom edits a Shroom. Each of its pages has a file of the same name."""
